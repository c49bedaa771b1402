"""Roads, rivers, canyons, borders, links and shores."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby, pairwise

from markupsafe import Markup

from travelkit.drawing.maps.hexes.grid import HexGrid
from travelkit.drawing.paths import curve, solid, straight, stroke, unit, xy
from travelkit.drawing.svg import ACCENT, INK, PAPER
from travelkit.geography.hexes import Face, Hex

Run = Sequence[complex]
# Draws runs of points, at a weight where 1 suits a hex of middling size, in an ink and an accent.
Style = Callable[[Sequence[Run], float, str, str], Markup]
_JAGS = (0.35, -0.3, 0.15, -0.45, 0.4, -0.1, 0.3, -0.4)


def road(runs: Sequence[Run], weight: float, ink: str = INK, accent: str = ACCENT) -> Markup:
    paths = [curve(run) for run in runs]
    return stroke(paths, 1.5 * weight, PAPER) + stroke(paths, 0.6 * weight, accent, _dash(weight, 1.6, 1.2))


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
            count, across = max(2, round(abs(end - start) / (1.5 * weight))), unit(end - start) * 1j * weight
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


def link_lines(runs: Sequence[Run], road: bool, secret: bool = False, colour: str = INK) -> Markup:
    paths = [curve(run) for run in runs]
    if road:
        return stroke(paths, 1.5, colour, "1.8 1" if secret else None, cap="butt") + stroke(paths, 0.8, PAPER)
    return stroke(paths, 0.45, colour, "1.2 1.3" if secret else None)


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


def shores(grid: HexGrid, wet: Collection[Hex], dry: Collection[Hex], ink: str) -> tuple[Markup, Markup]:
    """A rounded coast, and the finer lines that echo it out in the water."""
    edges = [(at, face) for at in wet for face, beyond in enumerate(at.neighbours()) if beyond in dry]
    weight = min(0.55, 0.2 + grid.radius * 0.03)

    def line(offshore: float, share: float) -> Markup:
        bends = (_bend(grid, at, face, wet, dry, offshore * min(grid.radius, 11)) for at, face in edges)
        return stroke(bends, weight * share, ink)

    return line(0, 1), line(0.085, 0.36) + line(0.19, 0.24)


def _bend(
    grid: HexGrid, at: Hex, face: Face, wet: Collection[Hex], dry: Collection[Hex], offshore: float
) -> str:
    """From the middle of one edge of the coast, clockwise round the water, to the middle of the next."""
    start, corner = grid.edge(at, face)
    out = unit(corner - start) * 1j * offshore
    middle, before, beyond = (start + corner) / 2 + out, at.neighbour(face - 1), at.neighbour(face + 1)
    path = f"M{xy(middle)}" if before in wet or before in dry else straight(start + out, middle)
    if beyond not in wet and beyond not in dry:
        return f"{path}L{xy(corner + out)}"
    _, end = grid.edge(at, face + 1) if beyond in dry else grid.edge(beyond, face - 1)
    next_out = unit(end - corner) * 1j * offshore
    return f"{path}Q{xy(corner + (out + next_out) / 1.5)} {xy((corner + end) / 2 + next_out)}"
