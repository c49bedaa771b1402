"""Lays out places and the links between them, with as few crossings as it can find."""

from cmath import rect
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from math import inf, pi, sqrt
from random import Random
from statistics import median

from travelkit.drawing.labels import Box
from travelkit.drawing.svg import unit

_STARTS = 10
_KEPT = 3
_LONGEST_USUAL_LINK = 56
_MOST_STRETCH = 1.5
_HOPELESS_CROSSINGS_A_LINK = 0.5

Edge = tuple[int, int]
Homes = Mapping[int, complex]  # where another drawing has some of the places
# How bad each is.
_CROSSING = 12
_DRIFT = 16  # of a pinned place, by the usual space between two


def arrange(
    count: int,
    lengths: dict[Edge, float],
    room: Box,
    attempt: int = 0,
    homes: Homes | None = None,
    pin: bool = False,
) -> list[complex]:
    """A spot in the room for each place. Longer links come out longer, but not to scale.

    The layout is turned to agree with any `homes`. With `pin`, it is built round them.
    """
    if count == 1:
        return [room.centre]
    # Only `random` is called, which gives the same numbers in every version of Python.
    dice = Random(count + 1000 * attempt)
    apart = _distances(count, lengths)
    edges = list(lengths)
    homes = _in_usual_links(homes or {}, apart)
    pinned = homes if pin else {}
    trials = [_relaxed(apart, dice, pinned) for _ in range(_STARTS)]
    trials.sort(key=lambda spots: (crossings(spots, edges), round(_strain(spots, apart), 3)))

    def fitted(spots: Sequence[complex]) -> list[complex]:
        turned = _turned_to_agree(spots, homes) if homes else _turned_to_fill(spots, room)
        return _stretched(turned, room)

    # Tidying is slow where links are many, and cannot undo so many crossings. The caller splits the sheet.
    if crossings(trials[0], edges) > len(edges) * _HOPELESS_CROSSINGS_A_LINK:
        return fitted(trials[0])
    tidied = []
    for trial in trials[:_KEPT]:
        tidied.append(Tidier(fitted(trial), edges, room, dice, pinned).tidied())
        if not crossings(tidied[-1], edges):
            break
    return min(tidied, key=lambda spots: crossings(spots, edges))


def _in_usual_links(homes: Homes, apart: list[list[float]]) -> Homes:
    """Empty if there are too few to tell which way round they lie."""
    if len(homes) < 2:
        return {}
    usual = median(abs(homes[a] - homes[b]) / apart[a][b] for a, b in combinations(homes, 2))
    middle = sum(homes.values()) / len(homes)
    return {place: (home - middle) / usual for place, home in homes.items()}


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


def _relaxed(apart: list[list[float]], dice: Random, pinned: Homes) -> list[complex]:
    """Pulls each pair towards its proper distance, hard at first and then ever more gently."""
    spots = [pinned.get(n, complex(dice.random(), dice.random())) for n in range(len(apart))]
    pairs = [(a, b, apart[a][b]) for a, b in combinations(range(len(apart)), 2)]
    pull = max(map(max, apart)) ** 2
    easing = (0.1 / pull) ** (1 / 19)
    for _ in range(20):
        pairs.sort(key=lambda _: dice.random())
        for a, b, proper in pairs:
            between = spots[a] - spots[b]
            shift = between * (1 - proper / (abs(between) or 1)) * min(1, pull / proper**2) / 2
            spots[a] = pinned.get(a, spots[a] - shift)
            spots[b] = pinned.get(b, spots[b] + shift)
        pull *= easing
    return spots


def _strain(spots: Sequence[complex], apart: list[list[float]]) -> float:
    return sum(
        (abs(spots[a] - spots[b]) / apart[a][b] - 1) ** 2 for a, b in combinations(range(len(spots)), 2)
    )


def _turned_to_fill(spots: Sequence[complex], room: Box) -> list[complex]:
    def merit(turned: Sequence[complex]) -> tuple[float, float]:
        across, down = _scales(turned, room)
        return round(across * down), -Box.round(turned).height

    return max(([spot * rect(1, pi * n / 18) for spot in spots] for n in range(18)), key=merit)


def _turned_to_agree(spots: Sequence[complex], homes: Homes) -> list[complex]:
    """Turned, and mirrored if that is better. The homes are centred on 0."""

    def turn(option: Sequence[complex]) -> complex:
        return sum((home * option[place].conjugate() for place, home in homes.items()), 0j)

    best = max(spots, [spot.conjugate() for spot in spots], key=lambda option: abs(turn(option)))
    towards = unit(turn(best)) or 1
    return [spot * towards for spot in best]


def _scales(spots: Sequence[complex], room: Box) -> tuple[float, float]:
    box = Box.round(spots)
    across = min(room.width / (box.width + 1e-6), _LONGEST_USUAL_LINK)
    down = min(room.height / (box.height + 1e-6), _LONGEST_USUAL_LINK)
    return min(across, down * _MOST_STRETCH), min(down, across * _MOST_STRETCH)


def _stretched(spots: Sequence[complex], room: Box) -> list[complex]:
    return scaled(spots, *_scales(spots, room), room.centre)


def scaled(spots: Sequence[complex], across: float, down: float, centre: complex) -> list[complex]:
    middle = Box.round(spots).centre
    return [centre + complex((spot - middle).real * across, (spot - middle).imag * down) for spot in spots]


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
