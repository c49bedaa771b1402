"""The entries of a map's key."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from markupsafe import Markup

from travelkit.drawing.labels import Caption, place_name
from travelkit.drawing.maps.frame import SAMPLE, KeyEntry
from travelkit.drawing.maps.grid import HexGrid
from travelkit.drawing.maps.zones import zone_entries
from travelkit.drawing.svg import ACCENT
from travelkit.drawing.symbols import ways
from travelkit.drawing.symbols.glyphs import PLACE_ART, Glyph, stamped
from travelkit.drawing.symbols.map_symbols import (
    has_secrets,
    is_secret_link,
    place_symbols,
    rings,
    terrain_glyphs,
    terrain_symbols,
)
from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap, Line
from travelkit.region.land import Land, Link, Place, Terrain
from travelkit.words import Words

_WIDEST_WORDS = 36


def entry(picture: Callable[[complex], Markup], text: str) -> KeyEntry:
    return KeyEntry(picture, Caption((text,)).wrapped(_WIDEST_WORDS, 4))


def line_entry(draw: Callable[[Sequence[ways.Run]], Markup], text: str) -> KeyEntry:
    return entry(lambda at: draw([[at - SAMPLE / 2 + 0.4, at + SAMPLE / 2 - 0.4]]), text)


def terrain_entries(land: Land, shown: Collection[str], words: Words) -> Iterator[KeyEntry]:
    def one(glyph: Glyph, terrain: Terrain) -> KeyEntry:
        return entry(lambda at: terrain_symbols([(glyph, at, 7)]), _terrain_name(land, terrain, words))

    return (one(glyph, land.terrain[id]) for id, glyph in terrain_glyphs(land).items() if id in shown)


def unexplored_entries(hexmap: HexMap, words: Words) -> Iterator[KeyEntry]:
    """Only for a players' map that shows some of its terrain, but not all."""
    if len({bool(id) for id in hexmap.terrain.values()}) == 2:
        yield entry(
            lambda at: HexGrid(hexmap.layout, 3, at).outlines([Hex(0, 0)]), words.plain("map-unexplored")
        )


def _terrain_name(land: Land, terrain: Terrain, words: Words) -> str:
    if terrain.speed:
        return str(terrain.name)
    if paces := [pace.name for pace in land.paces if terrain.speed_at(pace)]:
        return words.plain("map-only-at-pace", terrain=terrain.name, paces=words.either(paces))
    return words.plain("map-impassable", terrain=terrain.name)


def _river_name(land: Land, words: Words, secret: bool = False) -> str:
    paces = [pace.name for pace in land.paces if pace.river]
    if paces and not secret:
        return words.plain("map-river-as-route", paces=words.either(paces))
    return words.plain("map-river", secret=secret)


def way_entries(land: Land, hexmap: HexMap, shown: Collection[Hex], words: Words) -> Iterator[KeyEntry]:
    """For the roads, trails, rivers, canyons and borders that pass through the hexes shown."""

    def drawn(lines: Sequence[Line]) -> bool:
        return any(at in shown for line in lines for at in line)

    if drawn(hexmap.roads):
        yield line_entry(lambda runs: ways.road(runs, 1), words.plain("map-road", secret=False))
    if drawn(hexmap.trails):
        yield line_entry(lambda runs: ways.trail(runs, 1), words.plain("map-trail"))
    if drawn(hexmap.rivers):
        river = ways.river_style(land)
        yield line_entry(lambda runs: river([ways.meandering(runs[0], 1)], 1), _river_name(land, words))
    if drawn(hexmap.canyons):
        yield line_entry(lambda runs: ways.canyon(runs, 1), words.plain("map-canyon"))
    if drawn(hexmap.borders):
        yield line_entry(lambda runs: ways.border(runs, 1), words.plain("map-border"))
    yield from zone_entries(land, hexes=shown)


def link_entries(
    land: Land, links: Collection[Link], words: Words, hours: bool = False
) -> Iterator[KeyEntry]:
    """Each kind of line that these links are drawn with, and the unit of their lengths."""
    for secret in (False, True):
        lines = partial(ways.link_lines, secret=secret)
        alike = [link for link in links if is_secret_link(land, link) == secret]
        if any(not link.road and not link.river for link in alike):
            yield line_entry(lines, words.plain("map-link", secret=secret))
        if any(link.road for link in alike):
            yield line_entry(partial(lines, road=True), words.plain("map-road", secret=secret))
        if any(link.river for link in alike):
            yield line_entry(partial(lines, river=True), _river_name(land, words, secret))
    yield from zone_entries(land, links=links)
    example = words.plain("map-link-hours", hours=words.roughly(Fraction(6)), length="12") if hours else "12"
    length = Caption((example,), bold=True)
    meaning = words.plain("map-hours-and-distances" if hours else "map-distances", unit=land.unit)
    yield replace(entry(length.draw, meaning), picture_width=length.width)


def secrecy_entries(places: Collection[Place], words: Words, ringed: bool = False) -> Iterator[KeyEntry]:
    """`ringed` is for drawings on which known places have rings too."""
    if has_secrets(places):
        yield secrecy_entry(words, secret=False, ringed=ringed)
        yield secrecy_entry(words, secret=True)


def secrecy_entry(words: Words, secret: bool, ringed: bool = True, size: float = 4) -> KeyEntry:
    def picture(at: complex) -> Markup:
        stamps = [(PLACE_ART["site"], at, size)]
        return rings(stamps if ringed else [], secret) + stamped(stamps, 0.25, ACCENT)

    return KeyEntry(picture, place_name(words.plain("map-place", secret=secret), 8, secret))


def place_entries(places: Collection[Place], words: Words) -> Iterator[KeyEntry]:
    def one(symbol: str) -> KeyEntry:
        name = words.plain(f"map-symbol-{symbol}")
        return entry(lambda at: place_symbols([(PLACE_ART[symbol], at, 4.6)]), name)

    symbols = {place.symbol for place in places}
    return (one(symbol) for symbol in PLACE_ART if symbol in symbols)
