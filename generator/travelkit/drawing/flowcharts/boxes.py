"""What is inside a chart's shapes. Each is planned with its top at 0, and moved down into place later."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from travelkit.drawing.lettering import SANS, SERIF, text_width, wrap
from travelkit.drawing.svg import ACCENT, INK, POINT, Point
from travelkit.wording.steps import RuleStep

LEADING = 3.75
PADDING = 1.9
INSET = 3
NUMBER_ROOM = 5
# Under this width a title goes above its text, not beside it.
NARROW = 120


@dataclass(frozen=True)
class ChartStyle:
    points: float = 9
    family: str = SANS
    bold: bool = False
    colour: str = INK

    def width(self, text: str) -> float:
        return text_width(text, self.points * POINT, self.family, self.bold)

    def wrap(self, text: str, width: float) -> list[str]:
        return wrap(text, width, self.points * POINT, self.family, self.bold)


BODY = ChartStyle()
STRONG = ChartStyle(bold=True)
ANSWER = ChartStyle(bold=True, colour=ACCENT)
TITLE = ChartStyle(11.5, SERIF, bold=True)
NUMBER = replace(TITLE, colour=ACCENT)


@dataclass(frozen=True)
class ChartLabel:
    """One line of text, LEADING high."""

    text: str
    left: float
    top: float
    style: ChartStyle = BODY

    @property
    def baseline(self) -> Point:
        return self.left, self.top + LEADING * 0.76


class Shape(Enum):
    STEP = auto()
    QUESTION = auto()
    END = auto()


@dataclass(frozen=True)
class ChartBox:
    shape: Shape
    left: float
    right: float
    height: float
    labels: tuple[ChartLabel, ...]
    hairlines: tuple[tuple[Point, Point], ...] = ()
    top: float = 0

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> float:
        return self.top + self.height / 2

    def lowered(self, by: float) -> "ChartBox":
        return replace(
            self,
            top=self.top + by,
            labels=tuple(replace(label, top=label.top + by) for label in self.labels),
            hairlines=tuple(((a[0], a[1] + by), (b[0], b[1] + by)) for a, b in self.hairlines),
        )


def stacked(
    lines: Sequence[str], x: float, top: float, style: ChartStyle, shift: float = 0
) -> list[ChartLabel]:
    """`shift` is the share of each line that lies left of `x`."""
    return [
        ChartLabel(line, x - shift * style.width(line), top + row * LEADING, style)
        for row, line in enumerate(lines)
    ]


def step_box(step: RuleStep, number: int | None, left: float, right: float, title_room: float) -> ChartBox:
    """The last step has no number."""
    narrow = right - left < NARROW
    title_left = left + INSET + (NUMBER_ROOM if number or not narrow else 0)
    text_left = left + INSET if narrow else title_left + title_room + INSET
    text_top = PADDING + narrow * (LEADING + 1.2)
    labels = stacked(BODY.wrap(step.text, right - INSET - text_left), text_left, text_top, BODY)
    bottom = labels[-1].top + LEADING
    hairlines = []
    for row, cells in enumerate(step.grid):
        bottom += 0.4 if row else 1
        hairlines.append(((text_left, bottom), (right - INSET, bottom)))
        in_row = _grid_row(cells, text_left, right - INSET, bottom + 0.4, row == 0, not step.grid[0][0])
        labels += in_row
        bottom = max(label.top for label in in_row) + LEADING
    height = bottom + PADDING
    title_top = PADDING + 0.4 if narrow else (height - LEADING) / 2
    labels.insert(0, ChartLabel(step.title, title_left, title_top, TITLE))
    if number:
        labels.insert(0, ChartLabel(str(number), left + INSET, title_top, NUMBER))
    if not narrow:
        divide = text_left - INSET * 0.8
        hairlines.append(((divide, PADDING), (divide, height - PADDING)))
    return ChartBox(Shape.STEP if number else Shape.END, left, right, height, tuple(labels), tuple(hairlines))


def _grid_row(
    cells: Sequence[str], left: float, right: float, top: float, heading: bool, row_headings: bool
) -> list[ChartLabel]:
    width, labels = (right - left) / len(cells), []
    for column, cell in enumerate(cells):
        style = STRONG if heading or (row_headings and not column) else BODY
        if cell:
            labels += stacked(style.wrap(cell, width - 1), left + column * width, top, style)
    return labels


def question_box(question: str, centre: float, room: float) -> ChartBox:
    """A long hexagon, which takes far less height than a diamond."""
    lines = STRONG.wrap(question, room)
    height = len(lines) * LEADING + 2.4
    reach = max(map(STRONG.width, lines)) / 2 + 2 + point_length(height)
    labels = stacked(lines, centre, 1.2, STRONG, shift=0.5)
    return ChartBox(Shape.QUESTION, centre - reach, centre + reach, height, tuple(labels))


def point_length(height: float) -> float:
    """Of each end of a question's hexagon."""
    return min(height * 0.45, 3.5)
