"""A flowchart being drawn: its boxes, arrows and lettering, in millimetres."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import dist
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.svg import ACCENT, GREY, INK, POINT, Point, element, number, polyline
from travelkit.drawing.text_metrics import SANS, SERIF, text_width, wrap

EDGE = 0.5  # keeps strokes inside the drawing
_NARROW = 120  # a chart under this width is for a phone, and has smaller type
_ARROWHEAD = 2.4
_BEND = 2.0
_LEAST_GAP = 5.5
_MOST_GAP = 14


@dataclass(frozen=True)
class ChartStyle:
    points: float
    family: str = SANS
    bold: bool = False
    colour: str = INK

    @property
    def leading(self) -> float:
        return self.points * POINT * 1.16

    def width(self, text: str) -> float:
        return text_width(text, self.points * POINT, self.family, self.bold)

    def wrap(self, text: str, width: float) -> list[str]:
        return wrap(text, width, self.points * POINT, self.family, self.bold) if text else []


class ChartLabel(NamedTuple):
    text: str
    baseline: Point  # of its left end
    style: ChartStyle


class BoxShape(Enum):
    STEP = auto()
    QUESTION = auto()


class Lane(NamedTuple):
    left: float
    right: float

    @property
    def width(self) -> float:
        return self.right - self.left


class BoxPlan(NamedTuple):
    title: str
    note: str
    lane: Lane
    colour: str = INK
    shape: BoxShape = BoxShape.STEP


class ChartBox(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


class Chart:
    """Drawn from the top down, with `gap` between one row of boxes and the next."""

    def __init__(self, width: float, gap: float) -> None:
        self.width = width
        self.height = 0.0
        self.gap = gap
        self.narrow = width < _NARROW
        self.title = ChartStyle(10.5 if self.narrow else 14, SERIF, bold=True)
        self.note = ChartStyle(9 if self.narrow else 10.5)
        self.strong = replace(self.note, bold=True)
        self.answer = replace(self.strong, colour=ACCENT)
        self.quiet = replace(self.note, colour=GREY)
        self.padding = 1.6 if self.narrow else 2.2
        self.whole = Lane(4 if self.narrow else 9, width - EDGE)  # leaves room for the way back to the top
        self.shapes: list[Markup] = []
        self.labels: list[ChartLabel] = []
        self.boxes: list[ChartBox] = []

    def write(self, text: str, at: Point, style: ChartStyle, room: float = 1000, shift: float = 0.5) -> float:
        """Letters from `at` down, and gives the bottom. `shift` is the share of a line left of `at`."""
        x, y = at
        for line in style.wrap(text, room):
            self.labels.append(
                ChartLabel(line, (x - shift * style.width(line), y + style.leading * 0.76), style)
            )
            y += style.leading
        self.height = max(self.height, y + EDGE)
        return y

    def box(self, top: float, plan: BoxPlan) -> ChartBox:
        return self.row(top, plan)[0]

    def row(self, top: float, *plans: BoxPlan) -> list[ChartBox]:
        """Boxes of one height, side by side."""
        bottom = top + max(map(self._text_height, plans)) + 2 * self.padding
        drawn = []
        for plan in plans:
            box = self.frame(ChartBox(plan.lane.left, top, plan.lane.right, bottom), plan.shape, plan.colour)
            y = box.middle - self._text_height(plan) / 2
            y = self.write(plan.title, (box.centre, y), self.title, self._room(plan))
            self.write(plan.note, (box.centre, y), self.note, self._room(plan))
            drawn.append(box)
        return drawn

    def _text_height(self, plan: BoxPlan) -> float:
        title = self.title.wrap(plan.title, self._room(plan))
        note = self.note.wrap(plan.note, self._room(plan))
        return len(title) * self.title.leading + len(note) * self.note.leading

    def _room(self, plan: BoxPlan) -> float:
        return plan.lane.width - (4 if plan.shape is BoxShape.QUESTION else 2) * self.padding

    def frame(self, box: ChartBox, shape: BoxShape = BoxShape.STEP, colour: str = INK) -> ChartBox:
        left, top, right, bottom = box
        point = 2 * self.padding if shape is BoxShape.QUESTION else 0
        corners = [
            (left, box.middle), (left + point, top), (right - point, top),
            (right, box.middle), (right - point, bottom), (left + point, bottom),
        ]  # fmt: skip
        self.stroke(polyline(corners) + "Z", colour, 0.6 if point else 0.35)
        self.boxes.append(box)
        self.height = max(self.height, bottom + EDGE)
        return box

    def stroke(self, path: str, colour: str = INK, weight: float = 0.35, dashes: str | None = None) -> None:
        self.shapes.append(
            element("path", d=path, fill="none", stroke=colour, stroke_width=weight, stroke_dasharray=dashes)
        )

    def fill(self, corners: Sequence[Point], colour: str = INK) -> None:
        self.shapes.append(element("path", d=polyline(corners) + "Z", fill=colour))

    def arrow(self, *points: Point, colour: str = INK, weight: float = 0.45, bend: float = _BEND) -> None:
        """Through `points`, with rounded corners. Its head is a shape, as WeasyPrint marks no curved path."""
        head = _ARROWHEAD + 2 * (weight - 0.45)
        path = polyline(points[:1])
        for before, corner, after in zip(points, points[1:], points[2:], strict=False):
            curve = (*_towards(corner, before, bend), *corner, *_towards(corner, after, bend))
            path += "L{} {}Q{} {} {} {}".format(*map(number, curve))
        tip = points[-1]
        self.stroke(path + "L{} {}".format(*map(number, _towards(tip, points[-2], head / 2))), colour, weight)
        x, y = _towards(tip, points[-2], head)
        across = (y - tip[1]) * 0.42
        down = (tip[0] - x) * 0.42
        self.fill([tip, (x + across, y + down), (x - across, y - down)], colour)
        self.height = max(self.height, *(y + EDGE for _, y in points))

    def down(self, upper: ChartBox, lower: ChartBox, answer: str = "", colour: str = INK) -> None:
        """A straight arrow, from the middle of whichever box is narrower."""
        x = min(upper, lower, key=lambda box: box.right - box.left).centre
        self.arrow((x, upper.bottom), (x, lower.top), colour=colour)
        self.write(answer, (x + 2, upper.bottom + 0.6), self.answer, shift=0)


def fitted(draw: Callable[[Chart], object], width: float, height: float | None) -> Chart:
    """Spreads the chart's rows to fill `height`. It is taller than that only if its words cannot fit."""

    def with_gap(gap: float) -> Chart:
        chart = Chart(width, gap)
        draw(chart)
        return chart

    tight = with_gap(_LEAST_GAP)
    growth = with_gap(_LEAST_GAP + 1).height - tight.height
    spare = (height - tight.height - 0.01) / growth if height else 2
    return with_gap(min(_MOST_GAP, _LEAST_GAP + max(0, spare)))


def _towards(origin: Point, to: Point, length: float) -> Point:
    share = length / dist(origin, to)
    return origin[0] + (to[0] - origin[0]) * share, origin[1] + (to[1] - origin[1]) * share
