"""Which drawing stands for each terrain and place, on maps and as icons."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from travelkit.drawing.maps.glyphs import Glyph, Stamp, stamped
from travelkit.drawing.maps.pen import PAPER, circle, stroke
from travelkit.drawing.maps.place_art import PLACE_ART
from travelkit.drawing.maps.terrain_art import MARKS, TERRAIN_ART
from travelkit.drawing.svg import ACCENT, INK, drawing
from travelkit.region.land import Land

RING = 0.66  # a ring's radius, for a symbol 1 wide
SECRET_DASH = "0.7 0.75"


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


def pen_for(size: float) -> float:
    """Lines thicken more slowly than the symbol grows."""
    return 0.12 + 0.014 * size


def terrain_symbols(stamps: Sequence[Stamp], colour: str = INK) -> Markup:
    return stamped(stamps, pen_for(max((size for *_, size in stamps), default=0)), colour)


def place_symbols(stamps: Sequence[Stamp], colour: str = ACCENT) -> Markup:
    return stamped(stamps, 1.4 * pen_for(max((size for *_, size in stamps), default=0)), colour, halo=True)


def rings(stamps: Sequence[Stamp], secret: bool) -> Markup:
    circles = (circle(centre, size * RING) for _, centre, size in stamps)
    return stroke(circles, 0.25, INK, SECRET_DASH if secret else None, fill=PAPER)


def terrain_icon(land: Land, terrain_id: str, size: float) -> Markup:
    """Empty for terrain whose symbol is kept from the players."""
    glyph = terrain_glyphs(land).get(terrain_id)
    if glyph is None:
        return Markup()
    art = terrain_symbols([(glyph, size * (0.5 + 0.5j), size * 0.92)])
    return drawing(size, size, str(land.terrain[terrain_id].name), [art])


def place_icon(symbol: str, size: float) -> Markup:
    art = stamped([(PLACE_ART[symbol], size * (0.5 + 0.5j), size * 0.9)], 1.4 * pen_for(size), INK)
    return drawing(size, size, symbol, [art])
