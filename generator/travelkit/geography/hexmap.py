"""A map of hexes with its roads, trails and rivers, and the quickest ways between hexes or places."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import Generic, TypeVar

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
    trails: tuple[Line, ...] = ()
    # What the program that drew the map marks as the GM's alone.
    secret_hexes: frozenset[Hex] = frozenset()
    secret_lines: frozenset[tuple[str, Line]] = frozenset()  # each with its kind, such as roads

    def public_lines(self, kind: str) -> tuple[Line, ...]:
        return tuple(line for line in getattr(self, kind) if (kind, line) not in self.secret_lines)

    @cached_property
    def rectangle(self) -> tuple[Hex, ...]:
        """Every hex within its bounds, whether or not there is land there."""
        columns, rows = self.layout.bounds(self.terrain)
        return tuple(self.layout.hex_at(column, row) for row in rows for column in columns)

    @cached_property
    def road_steps(self) -> frozenset[tuple[Hex, Hex]]:
        return _steps_both_ways(self.roads)

    @cached_property
    def river_steps(self) -> frozenset[tuple[Hex, Hex]]:
        return _steps_both_ways(self.rivers)

    @cached_property
    def trail_steps(self) -> frozenset[tuple[Hex, Hex]]:
        return _steps_both_ways(self.trails)

    @cached_property
    def trail_hexes(self) -> frozenset[Hex]:
        return frozenset(at for trail in self.trails for at in trail)

    @cached_property
    def road_hexes(self) -> frozenset[Hex]:
        return frozenset(at for road in self.roads for at in road)

    @cached_property
    def river_hexes(self) -> frozenset[Hex]:
        return frozenset(at for river in self.rivers for at in river)


def _steps_both_ways(lines: tuple[Line, ...]) -> frozenset[tuple[Hex, Hex]]:
    steps = [step for line in lines for step in pairwise(line)]
    return frozenset(steps + [(to, origin) for origin, to in steps])


Node = TypeVar("Node", bound=Hashable)


class DistanceField(Generic[Node]):
    """The least cost from anywhere to one goal, spread only as far as it is asked about.

    One field serves every replanning towards that goal. Costs are whole numbers, for speed.
    """

    def __init__(self, goal: Node, ways_into: Callable[[Node], Iterable[tuple[Node, int]]]) -> None:
        self._ways_into = ways_into
        self._order = count(1)
        self._frontier = [(0, 0, goal)]
        self.settled: dict[Node, int] = {}

    def cost_from(self, start: Node) -> int | None:
        """Also settles everything that is nearer to the goal. None if there is no way."""
        while start not in self.settled and self._frontier:
            cost, _, node = heappop(self._frontier)
            if node not in self.settled:
                self.settled[node] = cost
                for origin, step in self._ways_into(node):
                    if origin not in self.settled:
                        heappush(self._frontier, (cost + step, next(self._order), origin))
        return self.settled.get(start)
