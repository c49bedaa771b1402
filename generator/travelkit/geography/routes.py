"""Quickest ways, between hexes or between places."""

from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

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
