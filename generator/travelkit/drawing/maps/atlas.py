"""A hex map on one sheet or, if its numbers would be too small, on tiles behind an overview."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from travelkit.drawing.maps import key
from travelkit.drawing.maps.grid import HexGrid, extent, least_radius, room_for, span
from travelkit.drawing.maps.hex_layer import FULL, LIGHT, HexLayer
from travelkit.drawing.maps.labels import Caption, badge_box, badges, place_name
from travelkit.drawing.maps.map_frame import MapFrame, MapSheet, Size, key_sheets, plates_and_overflow
from travelkit.drawing.maps.occupancy import Box
from travelkit.drawing.maps.pen import stroke
from travelkit.drawing.maps.scale import Scale
from travelkit.drawing.maps.tiles import Tile, cuts, tiling
from travelkit.drawing.svg import ACCENT
from travelkit.geography.hexes import Layout
from travelkit.geography.hexmap import HexMap
from travelkit.region.land import Land, Place
from travelkit.wording.modes import Words

_LARGEST_RADIUS = 19
_MARGIN = 2.5
_TILE_MARGIN = 5  # holds the numbers of the sheets next door
_MOST_OVERVIEW_PLACES = 40


def hex_sheets(land: Land, hexmap: HexMap, words: Words, upright: Size, turned: Size) -> list[MapSheet]:
    places = [place for at, here in land.places_at.items() if at in hexmap.terrain for place in here]
    entries = [
        *key.terrain_entries(land, set(hexmap.terrain.values())),
        *key.way_entries(hexmap, words),
        *key.secrecy_entries(places),
    ]
    options, overflow = plates_and_overflow(upright, turned, key.MapKey(entries, 0, scaled=True))
    atlas = _Atlas(land, hexmap, words, options, unnamed={})
    sheets = list(atlas.sheets())
    index = [_index_entry(place, where) for place, where in atlas.unnamed.items()]
    return [*sheets, *overflow, *key_sheets(index, upright, "Places with no room for a name")]


def _index_entry(place: Place, where: str) -> key.KeyEntry:
    return key.KeyEntry(Caption((where,), 7.5).draw, place_name(place.name, 8).wrapped(48, 40))


def _workable(layout: Layout) -> float:
    """The radius of the smallest hex that a GM can still mark in pencil."""
    return max(5.5, least_radius(layout) + 0.3)


def _radius(plate: MapFrame, size: Size, margin: float) -> float:
    room = plate.field.grown(-margin)
    return min(room.width / size[0], room.height / size[1], _LARGEST_RADIUS)


@dataclass(frozen=True)
class _Atlas:
    land: Land
    map: HexMap
    words: Words
    options: Sequence[MapFrame]
    unnamed: dict[Place, str]  # with the numbers of their hexes

    def sheets(self) -> Iterator[MapSheet]:
        layout, hexes = self.map.layout, self.map.terrain
        whole = extent(layout, hexes)
        size = whole.width, whole.height
        plate = max(self.options, key=lambda option: _radius(option, size, _MARGIN))
        radius = _radius(plate, size, _MARGIN)
        plate = plate.trimmed(whole.height * radius + 2 * _MARGIN)
        grid = HexGrid.centred(layout, radius, hexes, plate.field.centre)
        country = HexLayer(
            self.land, self.map, grid, hexes, plate.field, numbered=radius >= _workable(layout)
        )
        if country.numbered:
            plate = plate.with_extras(key.place_entries(self.land.places.values()))
            yield self._detailed(plate, country, "Map")
            return
        tile_plate, tiles = self._tiles()
        yield self._overview(plate, country, tiles)
        for number in range(len(tiles)):
            yield self._tile(tile_plate, tiles, number)

    def _sheet(self, plate: MapFrame, country: HexLayer, title: str, parts: list[Markup]) -> MapSheet:
        return plate.sheet(title, parts, Scale(country.grid.radius, self.land, self.words))

    def _detailed(
        self, plate: MapFrame, country: HexLayer, title: str, over: Markup | None = None
    ) -> MapSheet:
        country.mark_places(at for at in country.hexes if at in self.land.places_at)
        country.name_places(min(9, max(7, round(4.5 + country.grid.radius * 0.32))))
        self.unnamed.update(
            {place: self.map.layout.label(place.hex) for place in country.unnamed if place.hex}
        )
        return self._sheet(
            plate, country, title, [country.ground(FULL), country.places(FULL), over or Markup()]
        )

    def _tiles(self) -> tuple[MapFrame, list[Tile]]:
        """The fewest sheets and, of those, the largest hexes."""
        layout = self.map.layout
        whole = Tile.round(layout, self.map.terrain)

        def fits(plate: MapFrame) -> tuple[int, int]:
            room = plate.field.grown(-_TILE_MARGIN)
            columns, rows = room_for(layout, _workable(layout) + 0.2, room.width, room.height)
            return max(columns, 2), max(rows, 2)

        def merit(plate: MapFrame) -> tuple[int, float]:
            across, down = map(cuts, whole, fits(plate))
            size = span(layout, len(across[0]), len(down[0]))
            return -len(across) * len(down), _radius(plate, size, _TILE_MARGIN)

        plate = max(self.options, key=merit)
        return plate, tiling(layout, self.map.terrain, *fits(plate))

    def _tile(self, plate: MapFrame, tiles: Sequence[Tile], number: int) -> MapSheet:
        layout, tile = self.map.layout, tiles[number]
        size = span(layout, len(tile.columns), len(tile.rows))
        radius = _radius(plate, size, _TILE_MARGIN)
        plate = plate.trimmed(size[1] * radius + 2 * _TILE_MARGIN)
        block = list(tile.hexes(layout))
        grid = HexGrid.centred(layout, radius, block, plate.field.centre)
        shown = [at for at in block if at in self.map.terrain]
        country = HexLayer(self.land, self.map, grid, shown, plate.field)
        signs = list(_signposts(tiles, tile, plate.field.grown(-2.2)))
        for sign in signs:
            country.board.add(badge_box(*sign))
        title = f"Sheet {number + 1} of {len(tiles)}: {layout.label(block[0])} to {layout.label(block[-1])}"
        return self._detailed(plate, country, title, badges(signs, ACCENT))

    def _overview(self, plate: MapFrame, country: HexLayer, tiles: Sequence[Tile]) -> MapSheet:
        layout, grid = self.map.layout, country.grid
        boxes = [Box.round(map(grid.centre, tile.hexes(layout))) for tile in tiles]
        numbers = [(replace(_sheet_number(n), points=9), box.centre) for n, box in enumerate(boxes)]
        for number in numbers:
            country.board.add(badge_box(*number))
        sites = [at for at in self.land.places_at if at in country.hexes]
        sites.sort(key=lambda at: not self.land.places_at[at][0].known)
        country.mark_places(sites[:_MOST_OVERVIEW_PLACES])
        country.name_places(7)
        outlines = stroke((box.outline for box in boxes), 0.25, ACCENT)
        parts = [country.ground(LIGHT), outlines, country.places(LIGHT), badges(numbers, ACCENT)]
        return self._sheet(plate, country, f"Overview of {len(tiles)} sheets", parts)


def _sheet_number(index: int) -> Caption:
    return Caption((str(index + 1),), 7.5, bold=True, colour=ACCENT)


def _signposts(tiles: Sequence[Tile], tile: Tile, edge: Box) -> Iterator[tuple[Caption, complex]]:
    """The number of the sheet that carries on from the middle of each side."""
    (columns, rows), middle = tile, edge.centre
    column, row = columns[len(columns) // 2], rows[len(rows) // 2]
    for beyond, spot in (
        ((column, rows.start - 1), complex(middle.real, edge.top)),
        ((column, rows.stop), complex(middle.real, edge.bottom)),
        ((columns.start - 1, row), complex(edge.left + 0.5, middle.imag)),
        ((columns.stop, row), complex(edge.right - 0.5, middle.imag)),
    ):
        if found := [n for n, other in enumerate(tiles) if other.has(*beyond)]:
            yield _sheet_number(found[0]), spot
