"""A map of hexes, with its roads and rivers."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from travelkit.geography.hexes import Hex, Layout

# Each hex is a neighbour of the one before. A line may run off the map.
Line = tuple[Hex, ...]


@dataclass(frozen=True, eq=False)
class HexMap:
    layout: Layout
    terrain: Mapping[Hex, str]  # a terrain's id; empty on a map that keeps it from the players
    roads: tuple[Line, ...] = ()
    rivers: tuple[Line, ...] = ()
    canyons: tuple[Line, ...] = ()
    borders: tuple[Line, ...] = ()

    @cached_property
    def road_steps(self) -> frozenset[tuple[Hex, Hex]]:
        return _steps_both_ways(self.roads)

    @cached_property
    def river_steps(self) -> frozenset[tuple[Hex, Hex]]:
        return _steps_both_ways(self.rivers)

    @cached_property
    def road_hexes(self) -> frozenset[Hex]:
        return frozenset(at for road in self.roads for at in road)

    @cached_property
    def river_hexes(self) -> frozenset[Hex]:
        return frozenset(at for river in self.rivers for at in river)


def _steps_both_ways(lines: tuple[Line, ...]) -> frozenset[tuple[Hex, Hex]]:
    steps = [step for line in lines for step in pairwise(line)]
    return frozenset(steps + [(to, origin) for origin, to in steps])
