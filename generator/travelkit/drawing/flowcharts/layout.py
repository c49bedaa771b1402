"""Steps go down one column. Skips run in lanes on its right and loops on its left, so nothing crosses."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from travelkit.drawing.flowcharts.boxes import (
    ANSWER,
    LEADING,
    TITLE,
    ChartBox,
    ChartLabel,
    question_box,
    stacked,
    step_box,
)
from travelkit.drawing.svg import Point
from travelkit.wording.steps import Fork, RuleStep

EDGE = 0.5  # keeps strokes inside the drawing
FIRST_LANE = 4.6
LANE = 2.6
GAP = 3.4
# What a gap may grow by to fill the page, and what it grows by when there is no page to fill.
MOST_STRETCH = 5.5
FREE_STRETCH = 2


@dataclass(frozen=True)
class Arrow:
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Chart:
    width: float
    height: float
    boxes: tuple[ChartBox, ...]
    arrows: tuple[Arrow, ...]
    answers: tuple[ChartLabel, ...]


@dataclass(frozen=True)
class _Jump:
    fork: Fork
    origin: int  # places in the column
    target: int

    @property
    def back(self) -> bool:
        return self.target < self.origin

    def lane(self, jumps: Sequence["_Jump"]) -> int:
        """One further out than any jump that it passes by. Jumps to one step share a lane."""
        first, last = sorted((self.origin, self.target))
        passed = [
            other
            for other in jumps
            if other.back == self.back and first < other.origin < last and first < other.target < last
        ]
        return max((other.lane(jumps) + 1 for other in passed), default=0)


def lay_out(steps: Sequence[RuleStep], width: float, height: float | None) -> Chart:
    """The chart is taller than `height` only if its text cannot fit."""
    jumps = _jumps(steps)
    left, right = (
        EDGE + FIRST_LANE + LANE * max(jump.lane(jumps) for jump in jumps if jump.back == back)
        for back in (True, False)
    )
    boxes = _spaced(_column(steps, left, width - right), {jump.origin for jump in jumps}, height)
    centre = (left + width - right) / 2
    arrows = [Arrow(((centre, a.bottom), (centre, b.top))) for a, b in pairwise(boxes)]
    answers = []
    for jump in jumps:
        question, below = boxes[jump.origin], boxes[jump.origin + 1]
        arrows.append(_round_the_side(question, boxes[jump.target], jump.back, jump.lane(jumps)))
        onward_top = (question.bottom + below.top - LEADING) / 2 - 0.2
        answers += [ChartLabel(jump.fork.onward, centre + 2, onward_top, ANSWER)]
        answers += _beside(question, jump, room=question.left - left - 1.5)
    return Chart(
        width, max(height or 0, boxes[-1].bottom + EDGE), tuple(boxes), tuple(arrows), tuple(answers)
    )


def _jumps(steps: Sequence[RuleStep]) -> list[_Jump]:
    column = [part for step in steps for part in (step.key, step.fork) if part]
    return [
        _Jump(part, at, column.index(part.to)) for at, part in enumerate(column) if isinstance(part, Fork)
    ]


def _column(steps: Sequence[RuleStep], left: float, right: float) -> list[ChartBox]:
    title_room = max(TITLE.width(step.title) for step in steps) + 1.5
    boxes = []
    for number, step in enumerate(steps, 1):
        boxes.append(step_box(step, number if number < len(steps) else None, left, right, title_room))
        if step.fork:
            boxes.append(question_box(step.fork.question, (left + right) / 2, (right - left) * 0.4))
    return boxes


def _spaced(boxes: Sequence[ChartBox], questions: set[int], height: float | None) -> list[ChartBox]:
    """The gap under a question holds its answer."""
    gaps = [GAP + (at in questions) * 1.6 for at in range(len(boxes) - 1)]
    stretch: float = FREE_STRETCH
    if height:
        spare = height - 2 * EDGE - sum(gaps) - sum(box.height for box in boxes)
        stretch = max(0, min(MOST_STRETCH, spare / len(gaps) - 1e-9))
    placed = [boxes[0].lowered(EDGE)]
    for box, gap in zip(boxes[1:], gaps, strict=True):
        placed.append(box.lowered(placed[-1].bottom + gap + stretch))
    return placed


def _round_the_side(question: ChartBox, target: ChartBox, back: bool, lane: int) -> Arrow:
    start, end, out = (question.left, target.left, -1) if back else (question.right, target.right, 1)
    x = end + out * (FIRST_LANE + lane * LANE)
    return Arrow(((start, question.middle), (x, question.middle), (x, target.middle), (end, target.middle)))


def _beside(question: ChartBox, jump: _Jump, room: float) -> list[ChartLabel]:
    """Sits on the line that leaves the question."""
    lines = ANSWER.wrap(jump.fork.jump, room)
    top = question.middle - 0.4 - len(lines) * LEADING
    if jump.back:
        return stacked(lines, question.left - 1.5, top, ANSWER, shift=1)
    return stacked(lines, question.right + 1.5, top, ANSWER)
