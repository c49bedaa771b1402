"""A land's map as printed sheets. Hexes too small to number go on tiles, behind an overview."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.labels import Box, Caption, badge_box, badges, place_name
from travelkit.drawing.maps import entries
from travelkit.drawing.maps.contents import HexContents
from travelkit.drawing.maps.crawls import crawl_sheets
from travelkit.drawing.maps.frame import (
    KeyEntry,
    MapFrame,
    MapKey,
    MapSheet,
    Scale,
    Size,
    frames_and_key_sheets,
    key_sheets,
)
from travelkit.drawing.maps.grid import HexGrid, extent, least_radius, room_for, span
from travelkit.drawing.maps.layer import LIGHT, HexLayer
from travelkit.drawing.svg import ACCENT, drawing, stroke
from travelkit.geography.hexes import Hex, Layout
from travelkit.geography.hexmap import HexMap
from travelkit.region.land import Land, Place
from travelkit.words import Words

_SPARSE = 0.4
_LARGEST_RADIUS = 19
_MARGIN = 2.5
_TILE_MARGIN = 5  # holds the numbers of the sheets next door
_MOST_OVERVIEW_PLACES = 40
_BLANK_RADIUS = 8.5  # room for a pencil sketch


def map_sheets(land: Land, words: Words, upright: Size, turned: Size) -> list[MapSheet]:
    """`upright` is the room on a portrait page, and `turned` the room on a landscape one."""
    if land.map:
        return hex_sheets(land, land.map, words, upright, turned)
    return crawl_sheets(land, words, upright, turned) if land.links else []


class Tile(NamedTuple):
    columns: range
    rows: range

    @classmethod
    def round(cls, layout: Layout, hexes: Collection[Hex]) -> "Tile":
        return cls(*layout.bounds(hexes))

    def hexes(self, layout: Layout) -> Iterator[Hex]:
        return (layout.hex_at(column, row) for column in self.columns for row in self.rows)

    def has(self, column: int, row: int) -> bool:
        return column in self.columns and row in self.rows


def cuts(whole: range, most: int) -> list[range]:
    """As few runs as will do, all of one length."""
    steps = len(whole) - 1
    count = ceil(steps / (most - 1))
    if count <= 1:
        return [whole]
    length = ceil(steps / count) + 1
    starts = (n * (len(whole) - length) // (count - 1) for n in range(count))
    return [whole[start : start + length] for start in starts]


def tiling(layout: Layout, hexes: Collection[Hex], columns: int, rows: int) -> list[Tile]:
    """In reading order. Any two neighbours are together on some tile."""
    whole = Tile.round(layout, hexes)

    def held(tile: Tile) -> list[Hex]:
        return [at for at in tile.hexes(layout) if at in hexes]

    tiles = []
    sparse = []
    for down, across in product(cuts(whole.rows, rows), cuts(whole.columns, columns)):
        tile = Tile(across, down)
        own = held(tile)
        if len(own) >= _SPARSE * len(across) * len(down):
            tiles.append(tile)
        elif own:
            # On a ragged edge, slide inland as far as the tile's own hexes allow.
            needed = Tile.round(layout, own)
            slid = product(
                _slides(across, needed.columns, whole.columns), _slides(down, needed.rows, whole.rows)
            )
            tiles.append(max((Tile(*option) for option in slid), key=lambda option: len(held(option))))
            sparse.append(tiles[-1])
    for tile in sorted(sparse, key=lambda tile: len(held(tile))):
        position = tiles.index(tile)
        if _shown_by(tiles[:position] + tiles[position + 1 :], layout, set(held(tile))):
            del tiles[position]
    return tiles


def _slides(run: range, needed: range, whole: range) -> list[range]:
    first = max(needed.stop - len(run), whole.start)
    last = min(needed.start, whole.stop - len(run))
    return [range(start, start + len(run)) for start in dict.fromkeys((run.start, first, last))]


def _shown_by(tiles: list[Tile], layout: Layout, hexes: set[Hex]) -> bool:
    pairs = ((at, other) for at in hexes for other in (at, *at.neighbours()) if other in hexes)
    return all(
        any(all(tile.has(*layout.column_and_row(at)) for at in pair) for tile in tiles) for pair in pairs
    )


def hex_sheets(land: Land, hexmap: HexMap, words: Words, upright: Size, turned: Size) -> list[MapSheet]:
    """The map, then any sheets of its key and of the places that it had no room to name."""
    places = [place for at, here in land.places_at.items() if at in hexmap.terrain for place in here]
    keyed = [
        *entries.terrain_entries(land, set(hexmap.terrain.values()), words),
        *entries.unexplored_entries(hexmap, words),
        *entries.way_entries(land, hexmap, hexmap.terrain, words),
        *entries.secrecy_entries(places, words),
    ]
    options, overflow = frames_and_key_sheets(upright, turned, MapKey(keyed, 0, scaled=True), words)
    hex_map = _HexSheets(land, hexmap, words, options, unnamed={})
    sheets = list(hex_map.sheets())
    index = [_index_entry(place, where) for place, where in hex_map.unnamed.items()]
    return [*sheets, *overflow, *key_sheets(index, upright, words.plain("map-unnamed-places"))]


def _index_entry(place: Place, where: str) -> KeyEntry:
    return KeyEntry(Caption((where,), 7.5).draw, place_name(place.name, 8).wrapped(48, 40))


def _workable(layout: Layout) -> float:
    """The radius of the smallest hex that a GM can still mark in pencil."""
    return max(5.5, least_radius(layout))


def _radius(frame: MapFrame, size: Size, margin: float) -> float:
    room = frame.field.grown(-margin)
    return min(room.width / size[0], room.height / size[1], _LARGEST_RADIUS)


@dataclass(frozen=True)
class _HexSheets:
    land: Land
    map: HexMap
    words: Words
    options: Sequence[MapFrame]
    unnamed: dict[Place, str]  # with the numbers of their hexes

    def sheets(self) -> Iterator[MapSheet]:
        layout = self.map.layout
        hexes = self.map.terrain
        whole = extent(layout, hexes)
        size = whole.width, whole.height
        frame = max(self.options, key=lambda option: _radius(option, size, _MARGIN))
        radius = _radius(frame, size, _MARGIN)
        frame = frame.trimmed(whole.height * radius + 2 * _MARGIN)
        grid = HexGrid.centred(layout, radius, hexes, frame.field.centre)
        contents = HexContents(self.land, grid, hexes, frame.field, numbered=radius >= _workable(layout))
        if contents.numbered:
            frame = frame.with_extras(entries.place_entries(self.land.places.values(), self.words))
            yield self._detailed(frame, contents, self.words.plain("map-title"))
            return
        tile_frame, tiles = self._tiles()
        yield self._overview(frame, contents, tiles)
        for number in range(len(tiles)):
            yield self._tile(tile_frame, tiles, number)

    def _sheet(self, frame: MapFrame, contents: HexContents, title: str, parts: list[Markup]) -> MapSheet:
        return frame.sheet(title, parts, Scale(contents.grid.radius, self.land, self.words))

    def _detailed(
        self, frame: MapFrame, contents: HexContents, title: str, over: Markup | None = None
    ) -> MapSheet:
        contents.mark_places(at for at in contents.hexes if at in self.land.places_at)
        contents.name_places(min(9, max(7, round(4.5 + contents.grid.radius * 0.32))))
        self.unnamed.update(
            {place: self.map.layout.label(place.hex) for place in contents.unnamed if place.hex}
        )
        layer = HexLayer(self.map, contents)
        parts = [layer.ground(), layer.numbers(contents.hexes), layer.places(), over or Markup()]
        return self._sheet(frame, contents, title, parts)

    def _tiles(self) -> tuple[MapFrame, list[Tile]]:
        """The fewest sheets and, of those, the largest hexes."""
        layout = self.map.layout
        whole = Tile.round(layout, self.map.terrain)

        def fits(frame: MapFrame) -> tuple[int, int]:
            room = frame.field.grown(-_TILE_MARGIN)
            columns, rows = room_for(layout, _workable(layout) + 0.2, room.width, room.height)
            return max(columns, 2), max(rows, 2)

        def merit(frame: MapFrame) -> tuple[int, float]:
            across, down = map(cuts, whole, fits(frame))
            size = span(layout, len(across[0]), len(down[0]))
            return -len(across) * len(down), _radius(frame, size, _TILE_MARGIN)

        frame = max(self.options, key=merit)
        return frame, tiling(layout, self.map.terrain, *fits(frame))

    def _tile(self, frame: MapFrame, tiles: Sequence[Tile], number: int) -> MapSheet:
        layout = self.map.layout
        tile = tiles[number]
        size = span(layout, len(tile.columns), len(tile.rows))
        radius = _radius(frame, size, _TILE_MARGIN)
        frame = frame.trimmed(size[1] * radius + 2 * _TILE_MARGIN)
        block = list(tile.hexes(layout))
        grid = HexGrid.centred(layout, radius, block, frame.field.centre)
        shown = {at: self.map.terrain[at] for at in block if at in self.map.terrain}
        contents = HexContents(self.land, grid, shown, frame.field)
        signs = list(_signposts(tiles, tile, frame.field.grown(-2.2)))
        for sign in signs:
            contents.occupancy.add(badge_box(*sign))
        first, last = layout.label(block[0]), layout.label(block[-1])
        title = self.words.plain("map-hex-sheet", number=number + 1, count=len(tiles), first=first, last=last)
        return self._detailed(frame, contents, title, badges(signs, ACCENT))

    def _overview(self, frame: MapFrame, contents: HexContents, tiles: Sequence[Tile]) -> MapSheet:
        layout = self.map.layout
        grid = contents.grid
        boxes = [Box.round(map(grid.centre, tile.hexes(layout))) for tile in tiles]
        numbers = [(replace(_sheet_number(n), points=9), box.centre) for n, box in enumerate(boxes)]
        for number in numbers:
            contents.occupancy.add(badge_box(*number))
        sites = [at for at in self.land.places_at if at in contents.hexes]
        sites.sort(key=lambda at: not self.land.places_at[at][0].known)
        contents.mark_places(sites[:_MOST_OVERVIEW_PLACES])
        contents.name_places(7)
        outlines = stroke((box.outline for box in boxes), 0.25, ACCENT)
        layer = HexLayer(self.map, contents, LIGHT)
        parts = [layer.ground(), outlines, layer.places(), badges(numbers, ACCENT)]
        return self._sheet(frame, contents, self.words.plain("map-overview", count=len(tiles)), parts)


def _sheet_number(index: int) -> Caption:
    return Caption((str(index + 1),), 7.5, bold=True, colour=ACCENT)


def _signposts(tiles: Sequence[Tile], tile: Tile, edge: Box) -> Iterator[tuple[Caption, complex]]:
    """The number of the sheet that carries on from the middle of each side."""
    columns, rows = tile
    middle = edge.centre
    column = columns[len(columns) // 2]
    row = rows[len(rows) // 2]
    for beyond, spot in (
        ((column, rows.start - 1), complex(middle.real, edge.top)),
        ((column, rows.stop), complex(middle.real, edge.bottom)),
        ((columns.start - 1, row), complex(edge.left + 0.5, middle.imag)),
        ((columns.stop, row), complex(edge.right - 0.5, middle.imag)),
    ):
        if found := [n for n, other in enumerate(tiles) if other.has(*beyond)]:
            yield _sheet_number(found[0]), spot


def hex_sheet(layout: Layout, width: float, height: float, words: Words) -> Markup:
    """Empty, numbered hexes for the players to map on."""
    columns, rows = (max(1, count) for count in room_for(layout, _BLANK_RADIUS, width - 1, height - 1))
    across, down = span(layout, columns, rows)
    radius = min((width - 1) / across, (height - 1) / down)
    hexes = dict.fromkeys(Tile(range(1, columns + 1), range(1, rows + 1)).hexes(layout))
    size = complex(across * radius + 1, down * radius + 1)
    grid = HexGrid.centred(layout, radius, hexes, size / 2)
    parts = [grid.outlines(hexes), stroke(grid.rim(hexes, hexes), 0.35), grid.numbers(hexes)]
    return drawing(size.real, size.imag, words.plain("map-blank-picture"), parts)
