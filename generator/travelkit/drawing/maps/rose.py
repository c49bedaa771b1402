"""The d6 of course errors, drawn on hexes with the intended heading straight up."""

from itertools import accumulate, islice

from markupsafe import Markup

from travelkit.drawing.maps.glyphs import Glyph, stamped
from travelkit.drawing.maps.grid import Grid, extent
from travelkit.drawing.maps.labels import Caption, Label, badge_box, badges, lettered
from travelkit.drawing.maps.pen import PAPER, arrowhead, circle, curve, joined, solid, straight, stroke, unit
from travelkit.drawing.svg import ACCENT, GREY, INK, drawing
from travelkit.geography.hexes import Hex, Layout
from travelkit.procedures.errors import error_faces
from travelkit.region.terms import CourseError

_START = Hex(0, 0)
_E = CourseError
_NAMES = {
    _E.FORWARD: ("Stop",),
    _E.VEER_RIGHT: ("Veer", "right"),
    _E.CIRCLE_RIGHT: ("Circle", "right"),
    _E.BACKWARD: ("Back",),
    _E.CIRCLE_LEFT: ("Circle", "left"),
    _E.VEER_LEFT: ("Veer", "left"),
}
_ARROWS = {
    _E.FORWARD: Glyph("M0 4.2 0 -.6 M-3.4 -3.6 3.4 -3.6", solid="M0 -3 2.4 .8 -2.4 .8 Z"),
    _E.VEER_RIGHT: Glyph("M-3 4.2 -3 1.8 1.4 -2", solid="M4 -4.2 2.6 .6 -1 -3.6 Z"),
    _E.CIRCLE_RIGHT: Glyph("M-2.2 2.8 C-5.6 0 -3.4 -3.9 0 -3.8 C2.4 -3.7 3.6 -1.8 3 .8", solid="M1.4 4.6 .4 -.4 5 1.2 Z"),
    _E.BACKWARD: Glyph("M0 -4.2 0 1", solid="M0 4.7 2.7 .2 -2.7 .2 Z"),
    _E.CIRCLE_LEFT: Glyph("M2.2 2.8 C5.6 0 3.4 -3.9 0 -3.8 C-2.4 -3.7 -3.6 -1.8 -3 .8", solid="M-1.4 4.6 -.4 -.4 -5 1.2 Z"),
    _E.VEER_LEFT: Glyph("M3 4.2 3 1.8 -1.4 -2", solid="M-4 -4.2 -2.6 .6 1 -3.6 Z"),
}  # fmt: skip


def error_arrow(error: CourseError, size: float) -> Markup:
    art = stamped([(_ARROWS[error], size * (0.5 + 0.5j), size * 0.96)], size * 0.12, INK)
    return drawing(size, size, " ".join(_NAMES[error]), [art])


def path_of(error: CourseError, steps: int) -> list[Hex]:
    return list(accumulate(islice(error_faces(error, 0, 1), steps), Hex.neighbour, initial=_START))


def error_rose(size: float, labels: bool = True) -> Markup:
    """The two circles go opposite ways round one ring, so only the start of each is drawn."""
    paths = {error: path_of(error, 1 if error is _E.BACKWARD else 3 + labels) for error in CourseError}
    del paths[_E.FORWARD]
    walked = [at for path in paths.values() for at in path]
    around = (
        at for centre in (_START, _START.neighbour(0), _START.neighbour(3)) for at in centre.neighbours()
    )
    hexes = dict.fromkeys([*walked, *around])
    whole = extent(Layout(), hexes)
    radius = (size - 0.6) / max(whole.width, whole.height)
    height = whole.height * radius + 0.6
    grid = Grid.centred(Layout(), radius, hexes, complex(size, height) / 2)
    start, weight, head = grid.centre(_START), 0.25 + radius * 0.06, 0.9 + radius * 0.3

    lines, heads, spots = [], [], {}
    for error, path in paths.items():
        points = [grid.centre(at) for at in path]
        spots[error] = points[1 if error is _E.BACKWARD else 2 - error.turns_back]
        if error is _E.BACKWARD:
            spots[error] += radius * (0.02j if labels else 0.3j)
            points[-1] -= radius * (0.4j if labels else 0.28j)
        elif error.turns_back and labels:
            # One passes outside the other.
            hub, swing = grid.centre(_START.neighbour(3)), 1.18 if error is _E.CIRCLE_RIGHT else 0.86
            points[2:] = [hub + (point - hub) * swing for point in points[2:]]
        elif error.turns_back:
            points[-1] += (points[-2] - points[-1]) * 0.14
        heading = unit(points[-1] - points[-2])
        heads.append(arrowhead(points[-1], heading, head))
        lines.append(
            curve([*points[:-1], points[-1] - heading * head * 0.6], 0.36 if error.turns_back else 0.25)
        )
    bar = start - radius * 0.62j
    lines += [straight(start, bar), straight(bar - radius * 0.36, bar + radius * 0.36)]
    spots[_E.FORWARD] = start - radius * 1.45j
    tip = grid.centre(Hex(0, -2)) - radius * 0.7j
    numbers = [
        (Caption((str(int(error)),), 9 if labels else 7, bold=True), spots[error]) for error in CourseError
    ]
    parts = [
        grid.outlines(hexes),
        stroke([straight(bar, tip + head * 0.7j)], weight * 0.7, GREY, "0.8 1")
        + solid([arrowhead(tip, -1j, head)], GREY),
        stroke(lines, weight, ACCENT) + solid(heads, ACCENT),
        stroke([circle(start, radius * 0.2)], weight, PAPER) + solid([circle(start, radius * 0.2)]),
        _names(numbers, tip) if labels else Markup(),
        badges(numbers),
    ]
    return drawing(size, height, "Course errors, on a d6", [joined(parts)])


def _names(numbers: list[tuple[Caption, complex]], tip: complex) -> Markup:
    heading = Caption(("Intended heading",), 8, italic=True, colour=GREY)
    labels = [Label(heading, badge_box(heading, tip - 2j))]
    for error, number in zip(CourseError, numbers, strict=True):
        name, badge = Caption(_NAMES[error], 8, bold=True), badge_box(*number)
        side = 1 if error <= _E.CIRCLE_RIGHT else -1
        centre = badge.centre + side * (badge.width / 2 + name.width / 2 + 1.2)
        if error is _E.FORWARD:
            centre = badge.centre - 4j
        elif error is _E.BACKWARD:
            centre = badge.centre + 3.6j
        elif not error.turns_back:
            centre += 2j
        labels.append(Label(name, badge_box(name, centre)))
    return lettered(labels)
