"""What stands in each hex of a drawing: its number, its terrain's symbol, and its places with their names."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, pairwise
from math import ceil, inf
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.labels import HEX_NUMBER, Box, Label, Occupancy, draw_labels, place_name, set_beside
from travelkit.drawing.maps.grid import HexGrid
from travelkit.drawing.symbols.glyphs import PLACE_ART, Stamp
from travelkit.drawing.symbols.map_symbols import (
    RING,
    is_secret_place,
    place_symbols,
    rings,
    terrain_glyphs,
    waters,
)
from travelkit.drawing.symbols.ways import Run, runs_through
from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap, Line
from travelkit.region.land import Land, Place

# Where a symbol may go instead, in radii, and its size there. The largest come first.
_MOVES = (
    (0.3j, 0.85), (-0.12j, 0.8), (-0.26 + 0.08j, 0.8), (0.26 + 0.08j, 0.8), (0.5j, 0.68), (-0.2j, 0.64),
    (-0.42 + 0.08j, 0.64), (0.42 + 0.08j, 0.64), (-0.28 - 0.18j, 0.6), (0.28 - 0.18j, 0.6),
    (-0.24 + 0.46j, 0.6), (0.24 + 0.46j, 0.6), (0.58j, 0.58),
)  # fmt: skip
# How bad it is for a name to cover each.
_NUMBER_COST = 9
_SYMBOL_COST = 1.5
_SYMBOL_EDGE_COST = 0.4
# For each millimetre or so. Where a road runs decides the hours, and a river is easy to follow past a name.
_RIVER_COST, _ROAD_COST = 0.3, 2
_CROWDED = 0.25  # the share of hexes with a secret place, above which they would hide the terrain
_FEWEST_IN_A_CROWD = 30
_MOST_SYMBOLS = 6  # in one hex; any more would be too small to tell apart


class HexLines(NamedTuple):
    borders: list[Run]
    canyons: list[Run]
    rivers: list[Run]
    roads: list[Run]
    trails: list[Run]


def hex_lines(land: Land, hexmap: HexMap, grid: HexGrid, shown: Collection[Hex]) -> HexLines:
    """Each kind keeps to its own part of a hex, so that a road beside a river hides neither."""

    def runs(lines: Iterable[Line], offset: float, stops_at: Collection[str] = ()) -> list[Run]:
        shift = offset * grid.radius * (1j if grid.layout.pointy else 1)
        found: list[Run] = []
        for line in lines:
            if inside := {at for at in line if at in shown}:
                wet = {at for at in line if hexmap.terrain.get(at) in stops_at}
                wet = wet if wet != set(line) else set()
                # Shifted the other way in the water, a river's mouth falls on the coast.
                spots = {at: grid.centre(at) + (-shift if at in wet else shift) for at in line}
                found += runs_through(line, (inside - wet).__contains__, spots.__getitem__)
        return found

    return HexLines(
        borders=runs(hexmap.borders, -0.44),
        canyons=runs(hexmap.canyons, -0.3),
        rivers=runs(hexmap.rivers, 0.4, stops_at=waters(land)),
        roads=runs(hexmap.roads, 0),
        trails=runs(hexmap.trails, 0),
    )


class SymbolSpot(NamedTuple):
    centre: complex
    size: float

    @classmethod
    def usual(cls, grid: HexGrid, at: Hex, numbered: bool = True) -> "SymbolSpot":
        """A little low, if it is under a number."""
        drop = grid.radius * 0.08j if numbered else 0
        return cls(grid.centre(at) + drop, min(grid.radius * 1.16, 6 + grid.radius * 0.62))

    @property
    def box(self) -> Box:
        """Terrain symbols are wider than they are tall."""
        return Box.at(self.centre, self.size * 0.86, self.size * 0.62)


class TerrainSpots:
    def __init__(self, grid: HexGrid, hexes: Iterable[Hex], bounds: Box, lines: Sequence[Run]) -> None:
        self.grid = grid
        self.spots = {at: SymbolSpot.usual(grid, at) for at in hexes}
        self._names: list[Box] = []
        self._lines = Occupancy(bounds.grown(grid.radius))
        self._by_area = Occupancy(bounds)
        for run in lines:
            for start, end in pairwise(run):
                self._lines.add_line(start, end, cost=1)
        for at, usual in self.spots.items():
            self._by_area.add(Box.at(usual.centre, 2 * grid.radius, 2 * grid.radius), owner=at)
            if self._lines.cost(usual.box):
                self.spots[at] = self._best(at, []) or usual

    def moves_for(self, name: Box) -> Iterator[tuple[Hex, SymbolSpot | None]]:
        """For each symbol that this name would cover, where it could go, if anywhere."""
        for at in self._by_area.owners_under(name):
            if self.spots[at].box.meets(name):
                yield at, self._best(at, [name, *self._names])

    def make_room(self, name: Box) -> None:
        self.spots |= {at: spot for at, spot in self.moves_for(name) if spot}
        self._names.append(name)

    def _best(self, at: Hex, names: Sequence[Box]) -> SymbolSpot | None:
        """Clear of the names, and as clear of the lines as it can be."""
        size = SymbolSpot.usual(self.grid, at).size
        centre = self.grid.centre(at)
        spots = (SymbolSpot(centre + by * self.grid.radius, size * share) for by, share in _MOVES)
        clear = (spot for spot in spots if not any(map(spot.box.meets, names)))
        return min(clear, key=lambda spot: self._lines.cost(spot.box), default=None)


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
        self._dotted: dict[Hex, None] = {}  # those whose secret places have only a small mark

    @cached_property
    def _symbols(self) -> TerrainSpots:
        hexes = (at for at, terrain in self.hexes.items() if terrain and at not in self.sites)
        lines = self.lines.rivers + self.lines.canyons + self.lines.roads + self.lines.trails
        return TerrainSpots(self.grid, hexes, self.occupancy.bounds, lines)

    def symbol_spot(self, grid: HexGrid, at: Hex) -> SymbolSpot:
        """`grid` may be a coarser one, if the hexes have no numbers."""
        return self._symbols.spots[at] if self.numbered else SymbolSpot.usual(grid, at, numbered=False)

    def mark_places(self, hexes: Iterable[Hex]) -> None:
        """Call this first. At a small scale, a place with no room is left out."""
        hexes = list(hexes)
        secret = [at for at in hexes if all(is_secret_place(self.land, it) for it in self.land.places_at[at])]
        if self.numbered and len(secret) > max(_FEWEST_IN_A_CROWD, _CROWDED * len(self.hexes)):
            self._dotted = dict.fromkeys(secret)
        for at in hexes:
            if at not in self._dotted:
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

    def keep_clear(self, box: Box) -> None:
        """For a mark of the caller's own: names avoid it, and terrain symbols move aside."""
        self.occupancy.add(box)
        self._symbols.make_room(box)

    def name_places(self, points: float) -> None:
        if self.numbered and self.sites:
            self._reserve_symbols()
        for at in self.sites:
            for place in (it for it in self.land.places_at[at] if it.is_named):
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
        lines = self.lines
        for runs, cost in ((lines.rivers, _RIVER_COST), (lines.roads + lines.trails, _ROAD_COST)):
            for start, end in chain.from_iterable(map(pairwise, runs)):
                self.occupancy.add_line(start, end, cost)

    def _leaves_symbols(self, name: Box) -> bool:
        if not self.numbered:
            return True
        return all(spot or at not in self.needed for at, spot in self._symbols.moves_for(name))

    def draw_places(self, colour: str) -> Markup:
        stamps = {place: self._stamp(place, box) for place, box in self.symbols.items()}
        secret = [stamp for place, stamp in stamps.items() if is_secret_place(self.land, place)]
        radius = self.grid.radius
        dots = [
            (PLACE_ART["site"], self.grid.centre(at) + radius * 0.62j, radius * 0.3) for at in self._dotted
        ]
        symbols = place_symbols([*stamps.values(), *dots], colour)
        return rings(secret + dots, secret=True) + symbols + draw_labels(self.labels)

    def _stamp(self, place: Place, box: Box) -> Stamp:
        size = box.width / (2 * RING) if is_secret_place(self.land, place) else box.width
        return PLACE_ART[place.symbol], box.centre, size
