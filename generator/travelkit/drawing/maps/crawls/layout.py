"""Lays out places and the links between them, with as few crossings as it can find."""

from cmath import rect
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import inf, pi, sqrt
from random import Random
from statistics import median

from travelkit.drawing.labels.occupancy import Box
from travelkit.drawing.maps.crawls.tidying import Edge, Tidier, crossings
from travelkit.drawing.paths import unit

_STARTS = 10
_KEPT = 3
_LONGEST_USUAL_LINK = 56
_MOST_STRETCH = 1.5
_HOPELESS_CROSSINGS_A_LINK = 0.5

Homes = Mapping[int, complex]  # where another drawing has some of the places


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
