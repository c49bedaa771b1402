"""The d6 of course errors, drawn on hexes with the intended heading straight up."""

from itertools import accumulate, chain, islice

from markupsafe import Markup

from travelkit.drawing.labels.captions import Caption, badge_box, badges
from travelkit.drawing.labels.placing import Label, draw_labels
from travelkit.drawing.maps.hexes.grid import HexGrid, extent
from travelkit.drawing.paths import arrowhead, circle, curve, solid, straight, stroke, unit
from travelkit.drawing.svg import ACCENT, GREY, INK, drawing
from travelkit.drawing.symbols.glyphs import Glyph, stamped
from travelkit.geography.hexes import Hex, Layout
from travelkit.procedures.course_errors import error_faces
from travelkit.region.terms import CourseError
from travelkit.wording.labels import label
from travelkit.wording.tables import WRONG_TURNS

_START = Hex(0, 0)
_AHEAD, _BEHIND = _START.neighbour(0), _START.neighbour(3)
_E = CourseError
_ARROWS = {
    _E.FORWARD: Glyph("M0 4.2 0 -.6 M-3.4 -3.6 3.4 -3.6", solid="M0 -3 2.4 .8 -2.4 .8 Z"),
    _E.VEER_RIGHT: Glyph("M-3 4.2 -3 1.8 1.4 -2", solid="M4 -4.2 2.6 .6 -1 -3.6 Z"),
    _E.CIRCLE_RIGHT: Glyph(
        "M-2.2 2.8 C-5.6 0 -3.4 -3.9 0 -3.8 C2.4 -3.7 3.6 -1.8 3 .8", solid="M1.4 4.6 .4 -.4 5 1.2 Z"
    ),
    _E.BACKWARD: Glyph("M0 -4.2 0 1", solid="M0 4.7 2.7 .2 -2.7 .2 Z"),
    _E.CIRCLE_LEFT: Glyph(
        "M2.2 2.8 C5.6 0 3.4 -3.9 0 -3.8 C-2.4 -3.7 -3.6 -1.8 -3 .8", solid="M-1.4 4.6 -.4 -.4 -5 1.2 Z"
    ),
    _E.VEER_LEFT: Glyph("M3 4.2 3 1.8 -1.4 -2", solid="M-4 -4.2 -2.6 .6 1 -3.6 Z"),
}


def error_arrow(error: CourseError, size: float) -> Markup:
    art = stamped([(_ARROWS[error], size * (0.5 + 0.5j), size * 0.96)], size * 0.12, INK)
    return drawing(size, size, label(error).capitalize(), [art])


def path_of(error: CourseError, steps: int) -> list[Hex]:
    return list(accumulate(islice(error_faces(error, 0, 1), steps), Hex.neighbour, initial=_START))


def wrong_turn_rose(size: float, labels: bool = True) -> Markup:
    """The two circles go opposite ways round one ring, so only the first legs of each are drawn."""
    steps = 4 if labels else 3
    paths = {error: path_of(error, 1 if error is _E.BACKWARD else steps) for error in CourseError}
    around = (at for centre in (_START, _AHEAD, _BEHIND) for at in centre.neighbours())
    hexes = dict.fromkeys(chain(around, *paths.values()))
    whole = extent(Layout(), hexes)
    radius = (size - 0.6) / max(whole.width, whole.height)
    height = whole.height * radius + 0.6
    grid = HexGrid.centred(Layout(), radius, hexes, complex(size, height) / 2)
    start, tip = grid.centre(_START), grid.centre(_AHEAD.neighbour(0)) - radius * 0.7j
    bar, weight = start - radius * 0.62j, 0.25 + radius * 0.06
    runs = [_points(grid, error, path, labels) for error, path in paths.items() if path[1:]]
    numbers = [
        (Caption((str(int(error)),), 9 if labels else 7, bold=True), _number_spot(grid, error, path, labels))
        for error, path in paths.items()
    ]
    parts = [
        grid.outlines(hexes),
        _arrows([[bar, tip]], radius, weight * 0.7, GREY, "0.8 1"),
        _arrows(runs, radius, weight, ACCENT),
        stroke([straight(start, bar), straight(bar - radius * 0.36, bar + radius * 0.36)], weight, ACCENT),
        solid([circle(start, radius * 0.22)]),
        _names(numbers, tip) if labels else Markup(),
        badges(numbers),
    ]
    return drawing(size, height, WRONG_TURNS, parts)


def _points(grid: HexGrid, error: CourseError, path: list[Hex], labels: bool) -> list[complex]:
    points, hub = [grid.centre(at) for at in path], grid.centre(_BEHIND)
    if error is _E.BACKWARD:
        points[-1] -= grid.radius * (0.4j if labels else 0.28j)
    elif error.turns_back and labels:
        # One circle passes outside the other.
        swing = 1.18 if error is _E.CIRCLE_RIGHT else 0.86
        points[2:] = [hub + (point - hub) * swing for point in points[2:]]
    elif error.turns_back:
        points[-1] += (points[-2] - points[-1]) * 0.14
    return points


def _number_spot(grid: HexGrid, error: CourseError, path: list[Hex], labels: bool) -> complex:
    if error is _E.FORWARD:
        return grid.centre(_START) - grid.radius * 1.45j
    if error is _E.BACKWARD:
        return grid.centre(_BEHIND) + grid.radius * (0.02j if labels else 0.3j)
    return grid.centre(path[1 if error.turns_back else 2])


def _arrows(
    runs: list[list[complex]], radius: float, weight: float, ink: str, dash: str | None = None
) -> Markup:
    head = 0.9 + radius * 0.3
    shafts = (curve([*run[:-1], run[-1] - unit(run[-1] - run[-2]) * head * 0.6]) for run in runs)
    heads = (arrowhead(run[-1], run[-1] - run[-2], head) for run in runs)
    return stroke(shafts, weight, ink, dash) + solid(heads, ink)


def _names(numbers: list[tuple[Caption, complex]], tip: complex) -> Markup:
    heading = Caption(("Intended heading",), 8, italic=True, colour=GREY)
    labels = [Label(heading, badge_box(heading, tip - 2j))]
    for error, number in zip(CourseError, numbers, strict=True):
        two_lines = tuple(label(error).capitalize().rsplit(" ", 1))
        name, badge = Caption(two_lines, 8, bold=True), badge_box(*number)
        side = 1 if error.turns_right else -1
        centre = badge.centre + side * (badge.width / 2 + name.width / 2 + 1.2)
        if error is _E.FORWARD:
            centre = badge.centre - 5.6j
        elif error is _E.BACKWARD:
            centre = badge.centre + 5.4j
        elif not error.turns_back:
            centre += 2j
        labels.append(Label(name, badge_box(name, centre)))
    return draw_labels(labels)
