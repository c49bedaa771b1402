"""Improves a layout of places and links, one place at a time."""

from cmath import rect
from collections.abc import Collection, Sequence
from itertools import combinations
from math import inf, pi, sqrt
from random import Random

from travelkit.drawing.labels.occupancy import Box
from travelkit.drawing.paths import unit

Edge = tuple[int, int]
# How bad each is.
_CROSSING = 12
_DRIFT = 16  # of a pinned place, by the usual space between two


def _cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether c and d lie on either side of the line ab, and a and b on either side of cd."""
    ab = (b - a).conjugate()
    cd = (d - c).conjugate()
    astride_ab = (ab * (c - a)).imag * (ab * (d - a)).imag < 0
    return astride_ab and (cd * (a - c)).imag * (cd * (b - c)).imag < 0


def crossings(spots: Sequence[complex], edges: Sequence[Edge]) -> int:
    pairs = (one + other for one, other in combinations(edges, 2))
    return sum(_cross(*(spots[end] for end in ends)) for ends in pairs if len(set(ends)) == 4)


def clearance(point: complex, start: complex, end: complex) -> float:
    """How far the point is from the line between the other two."""
    along = ((point - start) / (end - start)).real if start != end else 0
    return abs(point - start - (end - start) * (0 if along < 0 else 1 if along > 1 else along))


class Tidier:
    """Moves one place at a time, to undo crossings and to open up room for the labels."""

    def __init__(
        self, spots: list[complex], edges: Sequence[Edge], room: Box, dice: Random, pinned: Collection[int]
    ) -> None:
        self.spots = spots
        self.edges = edges
        self.room = room
        self.dice = dice
        self.homes = {place: spots[place] for place in pinned}
        self.space = min(42, sqrt(room.width * room.height / len(spots)) * 1.05)

    def tidied(self) -> list[complex]:
        for reach in (1.6, 1.2, 0.8, 0.5, 0.35, 0.25, 0.15):
            for place in range(len(self.spots)):
                self._move(place, reach * self.space)
        return self.spots

    def _move(self, place: int, reach: float) -> None:
        near = [a + b - place for a, b in self.edges if place in (a, b)]
        least = self._awkwardness(place, self.spots[place], near, inf)
        tangled = least >= _CROSSING
        for _ in range(0 if least < 0.05 else 30 if tangled else 8):
            start = self.spots[place]
            if tangled and near:
                start = self.spots[near[int(self.dice.random() * len(near))]]
            step = rect(
                (1.5 * self.space if tangled else reach) * self.dice.random(), 2 * pi * self.dice.random()
            )
            spot = self.room.nearest(start + step)
            if (cost := self._awkwardness(place, spot, near, least)) < least:
                self.spots[place] = spot
                least = cost

    def _awkwardness(self, place: int, spot: complex, near: Sequence[int], limit: float) -> float:
        """Stops counting at `limit`."""
        spots = self.spots
        space = self.space
        others = [n for n in range(len(spots)) if n != place]
        cost = sum(_short_of(abs(spot - spots[n]), space * (1.1 if n in near else 0.85)) for n in others)
        cost += sum(max(0, abs(spot - spots[n]) / space - 2) ** 2 / 4 for n in near)
        cost += _DRIFT * (abs(spot - self.homes.get(place, spot)) / space) ** 2
        headings = [unit(spots[n] - spot) for n in near]
        cost += sum(_short_of(abs(a - b), 0.6) / 3 for a, b in combinations(headings, 2))
        for a, b in self.edges:
            if cost >= limit:
                break
            if place in (a, b):
                far = a + b - place
                cost += sum(
                    _short_of(clearance(spots[n], spot, spots[far]), space / 2) for n in others if n != far
                )
            else:
                cost += _short_of(clearance(spot, spots[a], spots[b]), space / 2)
                cost += _CROSSING * sum(
                    _cross(spot, spots[n], spots[a], spots[b]) for n in near if a != n != b
                )
        return cost


def _short_of(distance: float, wanted: float) -> float:
    return 0 if distance >= wanted else 30 * (1 - distance / wanted) ** 2
