"""Lays out places and the links between them, with as few crossings as it can find."""

from cmath import rect
from collections.abc import Sequence
from itertools import combinations
from math import inf, pi, sqrt
from random import Random
from statistics import median

from travelkit.drawing.labels.occupancy import Box
from travelkit.drawing.paths import unit

Edge = tuple[int, int]
_STARTS = 10
_KEPT = 3
_LONGEST_USUAL_LINK = 56
_MOST_STRETCH = 1.5
_CROSSING = 12
_HOPELESS_CROSSINGS_A_LINK = 0.5


def arrange(count: int, lengths: dict[Edge, float], room: Box, attempt: int = 0) -> list[complex]:
    """A spot in the room for each place. Longer links come out longer, but not to scale."""
    if count == 1:
        return [room.centre]
    # Only `random` is called, which gives the same numbers in every version of Python.
    dice = Random(count + 1000 * attempt)
    apart, edges = _distances(count, lengths), list(lengths)
    trials = [_relaxed(apart, dice) for _ in range(_STARTS)]
    trials.sort(key=lambda spots: (crossings(spots, edges), round(_strain(spots, apart), 3)))
    # Tidying is slow where links are many, and cannot undo so many crossings. The caller splits the sheet.
    if crossings(trials[0], edges) > len(edges) * _HOPELESS_CROSSINGS_A_LINK:
        return _fitted(trials[0], room)
    best, fewest = trials[0], inf
    for trial in trials[:_KEPT]:
        spots = _Tidier(_fitted(trial, room), edges, room, dice).tidied()
        if (found := crossings(spots, edges)) < fewest:
            best, fewest = spots, found
        if not fewest:
            break
    return best


def _distances(count: int, lengths: dict[Edge, float]) -> list[list[float]]:
    """By the shortest way, in usual links. Places with no way between them keep a short way apart."""
    usual = median(lengths.values() or [1])
    apart = [[0 if a == b else inf for a in range(count)] for b in range(count)]
    for (a, b), length in lengths.items():
        apart[a][b] = apart[b][a] = min(1.5, max(0.8, sqrt(length / usual)))
    for via in range(count):
        for row in apart:
            row[:] = map(min, row, (row[via] + onward for onward in apart[via]))
    reach = [max(d for d in row if d < inf) for row in apart]
    return [
        [d if d < inf else 1 + (reach[a] + reach[b]) * 0.4 for b, d in enumerate(row)]
        for a, row in enumerate(apart)
    ]


def _relaxed(apart: list[list[float]], dice: Random) -> list[complex]:
    """Pulls each pair towards its proper distance, hard at first and then ever more gently."""
    spots = [complex(dice.random(), dice.random()) for _ in apart]
    pairs = [(a, b, apart[a][b]) for a, b in combinations(range(len(apart)), 2)]
    pull = max(map(max, apart)) ** 2
    easing = (0.1 / pull) ** (1 / 19)
    for _ in range(20):
        pairs.sort(key=lambda _: dice.random())
        for a, b, proper in pairs:
            between = spots[a] - spots[b]
            shift = between * (1 - proper / (abs(between) or 1)) * min(1, pull / proper**2) / 2
            spots[a] -= shift
            spots[b] += shift
        pull *= easing
    return spots


def _strain(spots: Sequence[complex], apart: list[list[float]]) -> float:
    return sum(
        (abs(spots[a] - spots[b]) / apart[a][b] - 1) ** 2 for a, b in combinations(range(len(spots)), 2)
    )


def _fitted(spots: Sequence[complex], room: Box) -> list[complex]:
    """Turned whichever way fills the room best, and stretched a little."""

    def scales(turned: Sequence[complex]) -> tuple[float, float]:
        box = Box.round(turned)
        across = min(room.width / (box.width + 1e-6), _LONGEST_USUAL_LINK)
        down = min(room.height / (box.height + 1e-6), _LONGEST_USUAL_LINK)
        return min(across, down * _MOST_STRETCH), min(down, across * _MOST_STRETCH)

    def merit(turned: Sequence[complex]) -> tuple[float, float]:
        across, down = scales(turned)
        return round(across * down), -Box.round(turned).height

    best = max(([spot * rect(1, pi * n / 18) for spot in spots] for n in range(18)), key=merit)
    (across, down), middle = scales(best), Box.round(best).centre
    return [room.centre + complex((s - middle).real * across, (s - middle).imag * down) for s in best]


def _cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether c and d lie on either side of the line ab, and a and b on either side of cd."""
    ab, cd = (b - a).conjugate(), (d - c).conjugate()
    astride_ab = (ab * (c - a)).imag * (ab * (d - a)).imag < 0
    return astride_ab and (cd * (a - c)).imag * (cd * (b - c)).imag < 0


def crossings(spots: Sequence[complex], edges: Sequence[Edge]) -> int:
    pairs = (one + other for one, other in combinations(edges, 2))
    return sum(_cross(*(spots[end] for end in ends)) for ends in pairs if len(set(ends)) == 4)


def clearance(point: complex, start: complex, end: complex) -> float:
    along = ((point - start) / (end - start)).real if start != end else 0
    return abs(point - start - (end - start) * (0 if along < 0 else 1 if along > 1 else along))


class _Tidier:
    """Moves one place at a time, to undo crossings and to open up room for the labels."""

    def __init__(self, spots: list[complex], edges: Sequence[Edge], room: Box, dice: Random) -> None:
        self.spots, self.edges, self.room, self.dice = spots, edges, room, dice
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
                self.spots[place], least = spot, cost

    def _awkwardness(self, place: int, spot: complex, near: Sequence[int], limit: float) -> float:
        """Stops counting at `limit`."""
        spots, space = self.spots, self.space
        others = [n for n in range(len(spots)) if n != place]
        cost = sum(_short_of(abs(spot - spots[n]), space * (1.1 if n in near else 0.85)) for n in others)
        cost += sum(max(0, abs(spot - spots[n]) / space - 2) ** 2 / 4 for n in near)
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
