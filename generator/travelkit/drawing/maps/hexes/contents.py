"""What stands in each hex of a drawing: its number, its terrain's symbol, and its places with their names."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from itertools import pairwise
from math import ceil, inf

from markupsafe import Markup

from travelkit.drawing.labels.captions import place_name
from travelkit.drawing.labels.occupancy import HEX_NUMBER, Box, Occupancy
from travelkit.drawing.labels.placing import Label, draw_labels, set_beside
from travelkit.drawing.maps.hexes.grid import HexGrid
from travelkit.drawing.maps.hexes.lines import hex_lines
from travelkit.drawing.maps.hexes.terrain_spots import SymbolSpot, TerrainSpots
from travelkit.drawing.maps.secrecy import is_secret_place
from travelkit.drawing.symbols.glyphs import Stamp
from travelkit.drawing.symbols.map_symbols import RING, place_symbols, rings, terrain_glyphs
from travelkit.drawing.symbols.place_art import PLACE_ART
from travelkit.geography.hexes import Hex
from travelkit.region.land import Land, Place

# How bad it is for a name to cover each.
_NUMBER_COST = 9
_SYMBOL_COST = 1.5
_SYMBOL_EDGE_COST = 0.4
_LINE_COST = 0.3  # for each millimetre or so
_MOST_SYMBOLS = 6  # in one hex; any more would be too small to tell apart


class HexContents:
    """No name covers the number or the symbol of a hex that is `needed`."""

    def __init__(
        self,
        land: Land,
        grid: HexGrid,
        hexes: Mapping[Hex, str],
        bounds: Box,
        numbered: bool = True,
        needed: Collection[Hex] = (),
    ) -> None:
        self.land = land
        self.grid = grid
        self.hexes = hexes
        self.numbered = numbered
        self.needed = needed
        assert land.map is not None
        self.lines = hex_lines(land, land.map, grid, hexes)
        self.occupancy = Occupancy(bounds)
        self.sites: dict[Hex, Box] = {}  # what the symbols take up in each hex with a place
        self.labels: list[Label] = []
        self.unnamed: list[Place] = []
        self.beside_places: list[Stamp] = []  # the terrain of those hexes
        self.symbols: dict[Place, Box] = {}

    @cached_property
    def _symbols(self) -> TerrainSpots:
        hexes = (at for at, terrain in self.hexes.items() if terrain and at not in self.sites)
        lines = self.lines.rivers + self.lines.canyons + self.lines.roads
        return TerrainSpots(self.grid, hexes, self.occupancy.bounds, lines)

    def symbol_spot(self, grid: HexGrid, at: Hex) -> SymbolSpot:
        """`grid` may be a coarser one, if the hexes have no numbers."""
        return self._symbols.spots[at] if self.numbered else SymbolSpot.usual(grid, at, numbered=False)

    def mark_places(self, hexes: Iterable[Hex]) -> None:
        """Call this first. At a small scale, a place with no room is left out."""
        for at in hexes:
            self._mark(at)
        if self.numbered and (self.sites or self.needed):
            for at in self.hexes:
                cost = inf if at in self.needed else _NUMBER_COST
                self.occupancy.add(self.grid.number_box(at), cost, HEX_NUMBER)

    def _mark(self, at: Hex) -> None:
        """A hex's places stand in a row with its terrain. Three or more stand in two rows."""
        radius = self.grid.radius
        places = self.land.places_at[at][:_MOST_SYMBOLS]
        columns = ceil(len(places) / 2) if places[2:] else len(places)
        scale = min(1, (1.2 if places[2:] else 1.4) / columns)
        widths = {place: self._width(place) * scale for place in places}
        rows = [row for row in (places[:columns], places[columns:]) if row]
        width = max(sum(widths[place] for place in row) for row in rows)
        row_height = max(widths.values())
        glyph = terrain_glyphs(self.land).get(self.hexes[at]) if self.numbered else None
        inset = max(radius * 1.36 + 0.8 - width, radius * 0.4) if glyph else 0
        centre = SymbolSpot.usual(self.grid, at, self.numbered).centre
        box = Box.at(centre, width + inset, max(row_height * len(rows), inset * 0.75))
        if not self.numbered and self.occupancy.cost(box):
            return
        self.sites[at] = box
        self.occupancy.add(box, owner=box)
        for number, row in enumerate(rows):
            left = complex(box.left, centre.imag + (number - (len(rows) - 1) / 2) * row_height)
            for place in row:
                self.symbols[place] = Box.at(left + widths[place] / 2, widths[place], widths[place])
                left += widths[place]
        if glyph:
            self.beside_places.append(
                (glyph, complex(box.left + width + inset * 0.53, centre.imag), inset * 0.92)
            )

    def _width(self, place: Place) -> float:
        """The plain marker says little, so it leaves more of the hex to the terrain."""
        radius = self.grid.radius
        share = 0.62 if place.symbol == "site" else 1
        if is_secret_place(self.land, place):
            share += 0.14
        return share * max(3.6, min(radius * 0.78, 5 + radius * 0.3))

    def name_places(self, points: float) -> None:
        if self.numbered and self.sites:
            self._reserve_symbols()
        for at in self.sites:
            for place in self.land.places_at[at]:
                if place in self.symbols and (found := self._name(place, at, points)):
                    self.labels.append(found)
                    if self.numbered:
                        self._symbols.make_room(found.box)
                else:
                    self.unnamed.append(place)

    def _name(self, place: Place, at: Hex, points: float) -> Label | None:
        shapes = list(place_name(place.name, points, is_secret_place(self.land, place)).shapes())
        others = [self.symbols[other] for other in self.land.places_at[at][:_MOST_SYMBOLS] if other != place]
        thing = self.symbols[place] if others else self.sites[at]
        return set_beside(self.occupancy, thing, shapes, allowed=self._leaves_symbols, among=others)

    def _reserve_symbols(self) -> None:
        for centre, size in self._symbols.spots.values():
            self.occupancy.add(Box.at(centre, size * 0.86, size * 0.52), _SYMBOL_EDGE_COST)
            self.occupancy.add(Box.at(centre, size * 0.35, size * 0.26), _SYMBOL_COST)
        for run in self.lines.rivers + self.lines.roads:
            for start, end in pairwise(run):
                self.occupancy.add_line(start, end, _LINE_COST)

    def _leaves_symbols(self, name: Box) -> bool:
        if not self.numbered:
            return True
        return all(spot or at not in self.needed for at, spot in self._symbols.moves_for(name))

    def draw_places(self, colour: str) -> Markup:
        stamps = {place: self._stamp(place, box) for place, box in self.symbols.items()}
        secret = [stamp for place, stamp in stamps.items() if is_secret_place(self.land, place)]
        symbols = place_symbols(list(stamps.values()), colour)
        return rings(secret, secret=True) + symbols + draw_labels(self.labels)

    def _stamp(self, place: Place, box: Box) -> Stamp:
        size = box.width / (2 * RING) if is_secret_place(self.land, place) else box.width
        return PLACE_ART[place.symbol], box.centre, size
