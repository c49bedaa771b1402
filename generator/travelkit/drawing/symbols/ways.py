"""Roads, trails, rivers, canyons, borders and links."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise

from markupsafe import Markup

from travelkit.drawing.svg import ACCENT, INK, PAPER, curve, solid, straight, stroke, unit
from travelkit.geography.hexes import Hex
from travelkit.region.land import Land

Run = Sequence[complex]
# Draws runs of points, at a weight where 1 suits a hex of middling size, in an ink and an accent.
Style = Callable[[Sequence[Run], float, str, str], Markup]
_HALF_WAVE = 1.8
_JAGS = (0.35, -0.3, 0.15, -0.45, 0.4, -0.1, 0.3, -0.4)


def road(runs: Sequence[Run], weight: float, ink: str = INK, accent: str = ACCENT) -> Markup:
    paths = [curve(run) for run in runs]
    return stroke(paths, 1.5 * weight, PAPER) + stroke(paths, 0.6 * weight, accent, _dash(weight, 1.6, 1.2))


def trail(runs: Sequence[Run], weight: float, ink: str = INK, accent: str = ACCENT) -> Markup:
    paths = [curve(run) for run in runs]
    return stroke(paths, 1.3 * weight, PAPER) + stroke(paths, 0.65 * weight, accent, _dash(weight, 0.05, 1.2))


def river(runs: Sequence[Run], weight: float, ink: str = INK, accent: str = ACCENT) -> Markup:
    paths = [curve(run, 0.4) for run in runs]
    return (
        stroke(paths, 1.9 * weight, PAPER)
        + stroke(paths, 1.05 * weight, ink)
        + stroke(paths, 0.55 * weight, PAPER)
    )


def canyon(runs: Sequence[Run], weight: float, ink: str = INK, accent: str = ACCENT) -> Markup:
    """A jagged crack that closes at both ends."""
    cracks = []
    for run in runs:
        left: list[complex] = []
        right: list[complex] = []
        for start, end in pairwise(run):
            count = max(2, round(abs(end - start) / (1.5 * weight)))
            across = unit(end - start) * 1j * weight
            for n in range(count):
                spot = start + (end - start) * (n + 0.5) / count + across * _JAGS[len(left) % len(_JAGS)]
                left.append(spot - across * (0.25, 0.6, 0.4)[n % 3])
                right.append(spot + across * (0.55, 0.3)[n % 2])
        cracks.append(straight(run[0], *left, run[-1], *reversed(right)) + "Z")
    return stroke(cracks, weight, PAPER) + solid(cracks, ink)


def border(runs: Sequence[Run], weight: float, ink: str = INK, accent: str = ACCENT) -> Markup:
    paths = [straight(*run) for run in runs]
    return stroke(paths, 1.2 * weight, PAPER) + stroke(
        paths, 0.45 * weight, ink, _dash(weight, 2.6, 1, 0.1, 1, 0.1, 1)
    )


def river_route(runs: Sequence[Run], weight: float, ink: str = INK, accent: str = ACCENT) -> Markup:
    """A river that can be travelled: wider, with a road's dashes down the middle."""
    dashes = stroke((curve(run, 0.4) for run in runs), 0.35 * weight, accent, _dash(weight, 1, 1.2))
    return river(runs, weight * 1.4, ink) + dashes


def river_style(land: Land) -> Callable[..., Markup]:
    return river_route if any(pace.river for pace in land.paces) else river


def link_lines(
    runs: Sequence[Run], road: bool = False, river: bool = False, secret: bool = False, colour: str = INK
) -> Markup:
    """A single line, a double one for a road, or a wavy one for a river, which runs beside any road."""
    paths = [curve(run) for run in runs]
    waves = [curve(_wavy(run, 2 if road else 0)) for run in runs if river]
    lines = stroke(waves, 0.55, colour, "4.2 1.6" if secret else None)
    if road:
        lines += stroke(paths, 1.5, colour, "1.8 1" if secret else None, cap="butt")
        lines += stroke(paths, 0.8, PAPER)
    elif not river:
        lines += stroke(paths, 0.45, colour, "1.2 1.3" if secret else None)
    return lines


def _wavy(run: Run, aside: float) -> Run:
    points: list[complex] = []
    for start, end in pairwise(run):
        count = max(1, round(abs(end - start) / _HALF_WAVE))
        across = unit(end - start) * 1j
        for n in range(count):
            swing = 0.5 if len(points) % 2 else -0.5
            points.append(start + (end - start) * n / count + across * (aside + swing))
    return [*points, run[-1] + across * aside]


def _dash(weight: float, *lengths: float) -> str:
    return " ".join(f"{length * weight:.2f}" for length in lengths)


def runs_through(
    line: Sequence[Hex], shown: Callable[[Hex], bool], spot: Callable[[Hex], complex]
) -> Iterator[Run]:
    """The parts of a line that are shown, each carried on to the edge of its first and last hex."""
    for inside, group in groupby(range(len(line)), lambda n: shown(line[n])):
        if not inside:
            continue
        numbers = list(group)
        points = [spot(line[n]) for n in numbers]
        if numbers[0]:
            points.insert(0, (points[0] + spot(line[numbers[0] - 1])) / 2)
        if numbers[-1] + 1 < len(line):
            points.append((points[-1] + spot(line[numbers[-1] + 1])) / 2)
        if points[1:]:
            yield points


def meandering(run: Run, radius: float) -> Run:
    """Swings to one side and then the other between each point and the next."""
    points = [run[0]]
    for start, end in pairwise(run):
        swing = (end - start) * 0.06j
        if abs(end - start) > radius:
            points += [start + (end - start) / 3 + swing, end - (end - start) / 3 - swing]
        points.append(end)
    return points
