"""The entries of a map's key."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from markupsafe import Markup

from travelkit.drawing.labels.captions import Caption, place_name
from travelkit.drawing.maps.frame.key import SAMPLE, KeyEntry
from travelkit.drawing.maps.hexes.grid import HexGrid
from travelkit.drawing.maps.secrecy import has_secrets, is_secret_link
from travelkit.drawing.svg import ACCENT
from travelkit.drawing.symbols import ways
from travelkit.drawing.symbols.glyphs import Glyph, stamped
from travelkit.drawing.symbols.map_symbols import place_symbols, rings, terrain_glyphs, terrain_symbols
from travelkit.drawing.symbols.place_art import PLACE_ART
from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap, Line
from travelkit.lists import listed
from travelkit.region.land import Land, Link, Place, Terrain
from travelkit.wording import maps as say
from travelkit.wording.modes import Words

_WIDEST_WORDS = 36


def entry(picture: Callable[[complex], Markup], words: str) -> KeyEntry:
    return KeyEntry(picture, Caption((words,)).wrapped(_WIDEST_WORDS, 4))


def line_entry(draw: Callable[[Sequence[ways.Run]], Markup], words: str) -> KeyEntry:
    return entry(lambda at: draw([[at - SAMPLE / 2 + 0.4, at + SAMPLE / 2 - 0.4]]), words)


def terrain_entries(land: Land, shown: Collection[str]) -> Iterator[KeyEntry]:
    def one(glyph: Glyph, terrain: Terrain) -> KeyEntry:
        return entry(lambda at: terrain_symbols([(glyph, at, 7)]), _terrain_name(land, terrain))

    return (one(glyph, land.terrain[id]) for id, glyph in terrain_glyphs(land).items() if id in shown)


def unexplored_entries(hexmap: HexMap) -> Iterator[KeyEntry]:
    """Only for a players' map that shows some of its terrain, but not all."""
    if len({bool(id) for id in hexmap.terrain.values()}) == 2:
        yield entry(lambda at: HexGrid(hexmap.layout, 3, at).outlines([Hex(0, 0)]), say.UNEXPLORED)


def _terrain_name(land: Land, terrain: Terrain) -> str:
    if terrain.speed:
        return str(terrain.name)
    if paces := [pace.name for pace in land.paces if terrain.speed_at(pace)]:
        return say.ONLY_AT_PACE.format(terrain=terrain.name, paces=listed(paces, "or"))
    return say.IMPASSABLE.format(terrain=terrain.name)


def _river_name(land: Land) -> str:
    paces = [pace.name for pace in land.paces if pace.river]
    return say.RIVER_AS_ROUTE.format(paces=listed(paces, "or")) if paces else say.RIVER


def way_entries(land: Land, hexmap: HexMap, shown: Collection[Hex], words: Words) -> Iterator[KeyEntry]:
    """For the roads, rivers, canyons and borders that pass through the hexes shown."""

    def drawn(lines: Sequence[Line]) -> bool:
        return any(at in shown for line in lines for at in line)

    if drawn(hexmap.roads):
        yield line_entry(lambda runs: ways.road(runs, 1), words.fill(say.ROAD))
    if drawn(hexmap.rivers):
        river = ways.river_style(land)
        yield line_entry(lambda runs: river([ways.meandering(runs[0], 1)], 1), _river_name(land))
    if drawn(hexmap.canyons):
        yield line_entry(lambda runs: ways.canyon(runs, 1), say.CANYON)
    if drawn(hexmap.borders):
        yield line_entry(lambda runs: ways.border(runs, 1), say.BORDER)


def link_entries(land: Land, links: Collection[Link], words: Words) -> Iterator[KeyEntry]:
    """Each kind of line that these links are drawn with, and the unit of their lengths."""
    for secret, route, road, river in (
        (False, say.LINK, say.ROAD, _river_name(land)),
        (True, say.SECRET_LINK, say.SECRET_ROAD, say.SECRET_RIVER),
    ):
        alike = [link for link in links if is_secret_link(land, link) == secret]
        if any(not link.road and not link.river for link in alike):
            yield line_entry(partial(ways.link_lines, secret=secret), words.fill(route))
        if any(link.road for link in alike):
            yield line_entry(partial(ways.link_lines, road=True, secret=secret), words.fill(road))
        if any(link.river for link in alike):
            yield line_entry(partial(ways.link_lines, river=True, secret=secret), river)
    yield entry(Caption(("12",), bold=True).draw, say.DISTANCES.format(unit=land.unit))


def secrecy_entries(places: Collection[Place], ringed: bool = False) -> Iterator[KeyEntry]:
    """`ringed` is for drawings on which known places have rings too."""
    if has_secrets(places):
        yield secrecy_entry(secret=False, ringed=ringed)
        yield secrecy_entry(secret=True)


def secrecy_entry(secret: bool, ringed: bool = True, size: float = 4) -> KeyEntry:
    def picture(at: complex) -> Markup:
        stamps = [(PLACE_ART["site"], at, size)]
        return rings(stamps if ringed else [], secret) + stamped(stamps, 0.25, ACCENT)

    return KeyEntry(picture, place_name(say.SECRET_PLACE if secret else say.KNOWN_PLACE, 8, secret))


def place_entries(places: Collection[Place]) -> Iterator[KeyEntry]:
    def one(symbol: str) -> KeyEntry:
        return entry(lambda at: place_symbols([(PLACE_ART[symbol], at, 4.6)]), say.PLACE_SYMBOLS[symbol])

    symbols = {place.symbol for place in places}
    return (one(symbol) for symbol in PLACE_ART if symbol in symbols)
