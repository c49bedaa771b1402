"""Where each hex's terrain symbol stands. It moves aside, and shrinks, for a line or a name."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from travelkit.drawing.labels.occupancy import Box, Occupancy
from travelkit.drawing.maps.hexes.grid import HexGrid
from travelkit.drawing.symbols.ways import Run
from travelkit.geography.hexes import Hex

# Where a symbol may go instead, in radii, and its size there. The largest come first.
_MOVES = (
    (0.3j, 0.85), (-0.12j, 0.8), (-0.26 + 0.08j, 0.8), (0.26 + 0.08j, 0.8), (0.5j, 0.68), (-0.2j, 0.64),
    (-0.42 + 0.08j, 0.64), (0.42 + 0.08j, 0.64), (-0.28 - 0.18j, 0.6), (0.28 - 0.18j, 0.6),
    (-0.24 + 0.46j, 0.6), (0.24 + 0.46j, 0.6), (0.58j, 0.58),
)  # fmt: skip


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
