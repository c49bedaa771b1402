"""Which drawing stands for each terrain and place, and what is marked as secret."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from markupsafe import Markup

from travelkit.drawing.svg import ACCENT, INK, PAPER, circle, drawing, stroke
from travelkit.drawing.symbols.glyphs import MARKS, PLACE_ART, TERRAIN_ART, Glyph, Stamp, stamped
from travelkit.region.land import Land, Link, Place
from travelkit.words import Words

RING = 0.66  # a ring's radius, for a symbol 1 wide
IN_RING = 0.86  # what a symbol shrinks to, to stand clear of its ring
_PLACE_PEN = 1.4  # times that of terrain
_SECRET_DASH = "0.7 0.75"
# No coast is drawn between any two of these, so a fog bank or a nebula is not taken for an island.
_AFLOAT = {"water", "shallows", "reef", "current", "space", "nebula", "asteroids", "debris"}
_AFLOAT_AT_SEA = {"swamp", "ice"}


@lru_cache(maxsize=8)
def waters(land: Land) -> frozenset[str]:
    """The terrain outside the coast. It goes by symbol, as the players' map knows nothing of speeds."""
    afloat = {id for id, terrain in land.terrain.items() if terrain.symbol in _AFLOAT}
    if land.map and 2 * sum(id in afloat for id in land.map.terrain.values()) > len(land.map.terrain):
        afloat |= {id for id, terrain in land.terrain.items() if terrain.symbol in _AFLOAT_AT_SEA}
    return frozenset(afloat)


@lru_cache(maxsize=8)
def terrain_glyphs(land: Land) -> dict[str, Glyph]:
    """Terrain on the map takes its marks first, so that the players' map and the GM's agree."""
    mapped = set(land.map.terrain.values()) if land.map else {link.terrain for link in land.links}
    sharing: Counter[str] = Counter()
    glyphs = {}
    for terrain in sorted(land.terrain.values(), key=lambda terrain: terrain.id not in mapped):
        if terrain.symbol:
            glyphs[terrain.id] = _marked(TERRAIN_ART[terrain.symbol], sharing[terrain.symbol])
            sharing[terrain.symbol] += 1
    return glyphs


def _marked(glyph: Glyph, variant: int) -> Glyph:
    """Each mark alone, then every pair of them, and so on."""
    marks = []
    while variant:
        variant, which = divmod(variant - 1, len(MARKS))
        marks.append(MARKS[which])
    if marks:
        glyph = glyph.at(-0.5j, scale=0.9)
    for n, mark in enumerate(marks):
        glyph += mark.at(2.4 * (n - (len(marks) - 1) / 2) + 3.9j, scale=1.15)
    return glyph


def _pen_for(stamps: Sequence[Stamp]) -> float:
    """Lines thicken more slowly than the symbols grow."""
    return 0.12 + 0.014 * max((size for *_, size in stamps), default=0)


def terrain_symbols(stamps: Sequence[Stamp], colour: str = INK, halo: bool = False) -> Markup:
    return stamped(stamps, _pen_for(stamps), colour, halo)


def place_symbols(stamps: Sequence[Stamp], colour: str = ACCENT) -> Markup:
    return stamped(stamps, _PLACE_PEN * _pen_for(stamps), colour, halo=True)


def rings(stamps: Sequence[Stamp], secret: bool) -> Markup:
    circles = (circle(centre, size * RING) for _, centre, size in stamps)
    return stroke(circles, 0.25, INK, _SECRET_DASH if secret else None, fill=PAPER)


def terrain_icon(land: Land, terrain_id: str, size: float) -> Markup:
    """Empty for terrain whose symbol is kept from the players."""
    glyph = terrain_glyphs(land).get(terrain_id)
    if glyph is None:
        return Markup()
    art = terrain_symbols([(glyph, size * (0.5 + 0.5j), size * 0.92)])
    return drawing(size, size, str(land.terrain[terrain_id].name), [art])


def place_icon(symbol: str, size: float, words: Words) -> Markup:
    stamps = [(PLACE_ART[symbol], size * (0.5 + 0.5j), size * 0.9)]
    art = stamped(stamps, _PLACE_PEN * _pen_for(stamps), INK)
    return drawing(size, size, words.plain(f"map-symbol-{symbol}"), [art])


def has_secrets(things: Iterable[Place | Link]) -> bool:
    return len({thing.known for thing in things}) == 2


def is_secret_place(land: Land, place: Place) -> bool:
    return not place.known and any(other.known for other in land.places.values())


def is_secret_link(land: Land, link: Link) -> bool:
    return not link.known and any(other.known for other in land.links)
