"""Text on a drawing, and finding room for it where nothing else is."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import starmap
from math import ceil, floor, inf
from typing import Any, NamedTuple

from markupsafe import Markup

from travelkit.drawing.svg import INK, PAPER, POINT, circle, joined, label, straight, stroke
from travelkit.drawing.text_metrics import SANS, SERIF, text_width, wrap

_CELL = 10
HEX_NUMBER = "hex number"  # the owner of every one
LEAST_POINTS = 7
_LEADING = 1.08
_LONGEST_NAME = 120
# Where a label may go, and how much worse that is than underneath.
_SIDES = (
    (1j, 0), (1, 1), (-1, 1.1), (-1j, 1.2), (0.6 + 1j, 1.3), (-0.6 + 1j, 1.4), (0.6 - 1j, 2), (-0.6 - 1j, 2),
    (1 + 0.5j, 2), (-1 + 0.5j, 2), (1 - 0.5j, 2.2), (-1 - 0.5j, 2.2), (1 + 1j, 4), (-1 + 1j, 4),
)  # fmt: skip
# How far off it may stand, on a leader line, and how much worse that is.
_GAPS = ((0, 0), (1.2, 1.5), (4, 7), (8, 10), (13, 14))
_LEADER_FROM = 2.6
_LONGEST_SLIDE = 2.4


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def at(cls, centre: complex, width: float, height: float) -> "Box":
        x = centre.real
        y = centre.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def round(cls, points: Iterable[complex]) -> "Box":
        xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    @property
    def outline(self) -> str:
        left, top, right, bottom = self
        return (
            straight(complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom))
            + "Z"
        )

    def grown(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def moved(self, by: complex) -> "Box":
        return Box(self.left + by.real, self.top + by.imag, self.right + by.real, self.bottom + by.imag)

    def has(self, point: complex) -> bool:
        return self.left <= point.real <= self.right and self.top <= point.imag <= self.bottom

    def holds(self, other: "Box") -> bool:
        return self.has(complex(other.left, other.top)) and self.has(complex(other.right, other.bottom))

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right
            and self.top < other.bottom and other.top < self.bottom
        )  # fmt: skip

    def nearest(self, point: complex) -> complex:
        return complex(
            min(max(point.real, self.left), self.right), min(max(point.imag, self.top), self.bottom)
        )


def dots(start: complex, end: complex, width: float) -> Iterator[Box]:
    """A line, as small boxes along it."""
    steps = max(1, ceil(abs(end - start) / 1.2))
    return (Box.at(start + (end - start) * n / steps, width, width) for n in range(steps + 1))


class Occupancy:
    """Things are filed by square, so a look-up takes no longer on a crowded drawing."""

    def __init__(self, bounds: Box) -> None:
        self.bounds = bounds
        self._things: list[tuple[Box, float, object]] = []
        self._squares: defaultdict[tuple[int, int], list[int]] = defaultdict(list)

    def add(self, box: Box, cost: float = inf, owner: object = None) -> None:
        """`cost` is how bad it is to cover this."""
        for square in _squares(box):
            self._squares[square].append(len(self._things))
        self._things.append((box, cost, owner))

    def add_line(self, start: complex, end: complex, cost: float = inf, owner: object = None) -> None:
        for dot in dots(start, end, 1.2):
            self.add(dot, cost, owner)

    def cost(self, box: Box, ignoring: object = ...) -> float:
        if not self.bounds.holds(box):
            return inf
        return sum(cost for _, cost, owner in self._under(box) if owner != ignoring)

    def free(self, box: Box, ignoring: object = ...) -> bool:
        return self.cost(box, ignoring) < inf

    def numbers_under(self, box: Box) -> list[Box]:
        return [number for number, _, owner in self._under(box) if owner == HEX_NUMBER]

    def owners_under(self, box: Box) -> list[Any]:
        return [owner for _, _, owner in self._under(box)]

    def site_at(self, point: complex) -> Box | None:
        """The symbol that stands here."""
        return next((box for box, _, owner in self._under(Box.at(point, 0.1, 0.1)) if owner == box), None)

    def _under(self, box: Box) -> Iterator[tuple[Box, float, object]]:
        near = sorted({index for square in _squares(box) for index in self._squares.get(square, ())})
        return (self._things[index] for index in near if box.meets(self._things[index][0]))


def _squares(box: Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (floor(side / _CELL) for side in box)
    return ((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))


@dataclass(frozen=True)
class Caption:
    lines: tuple[str, ...]
    points: float = 8
    family: str = SANS
    bold: bool = False
    italic: bool = False
    colour: str = INK

    def width_of(self, line: str) -> float:
        return text_width(line, self.points * POINT, self.family, self.bold, self.italic)

    @cached_property
    def width(self) -> float:
        return max(map(self.width_of, self.lines))

    @property
    def leading(self) -> float:
        return self.points * POINT * _LEADING

    @property
    def height(self) -> float:
        return self.leading * len(self.lines)

    def wrapped(self, width: float, most_lines: int | None = None) -> "Caption":
        lines = wrap(" ".join(self.lines), width, self.points * POINT, self.family, self.bold)
        if most_lines and lines[most_lines:]:
            lines[most_lines - 1 :] = [lines[most_lines - 1][:-2] + "…"]
        return replace(self, lines=tuple(lines))

    def shapes(self) -> Iterator[tuple["Caption", float]]:
        """Ways to set it without breaking a word, each with how much worse it is than one line."""
        text = " ".join(self.lines)
        for points in dict.fromkeys((self.points, LEAST_POINTS)):
            whole = replace(self, lines=(text,), points=points)
            upright = replace(whole, italic=False)  # the font that `wrap` measures in
            longest_word = min(max(map(upright.width_of, text.split()), default=0), 38)
            widths = (min(max(upright.width * share, longest_word) + 0.5, 44) for share in (1, 0.66, 0.45))
            for shape in dict.fromkeys(map(whole.wrapped, widths)):
                yield shape, 0.5 * (len(shape.lines) - 1) + (self.points - points) + shape.width / 30

    def middles(self, centre: complex) -> Iterator[tuple[str, complex]]:
        for n, line in enumerate(self.lines):
            yield line, centre + (n + 0.5 - len(self.lines) / 2) * self.leading * 1j

    def draw(self, centre: complex, flush_left: bool = False) -> Markup:
        """With `flush_left`, `centre` is the middle of the left side."""
        return joined(
            label(
                line, (at.real, at.imag + self.points * POINT * 0.3), self.points, family=self.family,
                align="left" if flush_left else "centre", bold=self.bold, italic=self.italic,
                colour=self.colour,
            )
            for line, at in self.middles(centre)
        )  # fmt: skip

    def clearing(self, centre: complex) -> Markup:
        """Bare paper to stand on: half the work of a halo, and the PDF's text is not doubled."""
        halves = (
            (at, max(self.width_of(line) / 2 + 0.45 - self.leading / 2, 0.1))
            for line, at in self.middles(centre)
        )
        return stroke((straight(at - half, at + half) for at, half in halves), self.leading, PAPER)


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "…"


def place_name(name: object, points: float, secret: bool = False) -> Caption:
    return Caption((str(name),), points, SERIF, bold=not secret, italic=secret)


def badge_box(caption: Caption, centre: complex) -> Box:
    height = caption.height + 0.9
    return Box.at(centre, max(height, caption.width + 1.6), height)


def badges(numbers: Sequence[tuple[Caption, complex]], colour: str = INK) -> Markup:
    """Numbers in rings, which stretch to hold a long one."""
    outlines = (
        circle(box.centre, box.height / 2, box.width - box.height) for box in starmap(badge_box, numbers)
    )
    return stroke(outlines, 0.3, colour, fill=PAPER) + joined(
        caption.draw(centre) for caption, centre in numbers
    )


@dataclass(frozen=True)
class Label:
    caption: Caption
    box: Box
    leader: tuple[complex, complex] | None = None


def set_beside(
    occupancy: Occupancy,
    thing: Box,
    shapes: Sequence[tuple[Caption, float]],
    *,
    above: bool = False,
    padding: float = 0,
    reach: float = inf,
    allowed: Callable[[Box], bool] = lambda box: True,
    among: Sequence[Box] = (),
) -> Label | None:
    """Takes the best free spot, if there is one. `thing` must be in `occupancy` as its own owner.

    If it stands `among` others, the label keeps to its side of them, and a line always joins it to `thing`.
    """
    owner = occupancy.site_at(thing.centre) if among else thing
    options = sorted(
        (shape_cost + side_cost + gap_cost, n, side.real, -side.imag if above else side.imag, gap)
        for n, (_, shape_cost) in enumerate(shapes)
        for side, side_cost in _SIDES
        for gap, gap_cost in _GAPS
        if gap <= reach and (gap or not among)
    )
    best = None
    least = inf
    for usual_cost, n, across, down, gap in options:
        if usual_cost >= least:
            break
        caption = shapes[n][0]
        usual = _box_beside(thing, caption, complex(across, down), gap, padding)
        for slide in _slides(occupancy, usual):
            box = usual.moved(slide * 1j)
            cost = usual_cost + abs(slide) / 2 + occupancy.cost(box)
            if cost >= least:
                continue
            leader = _leader(thing, box, 0 if among else _LEADER_FROM)
            if among and not (leader and _is_plainly_for(thing, box, leader, among)):
                continue
            if allowed(box) and not (leader and _blocked(occupancy, leader, owner)):
                best = Label(caption, box, leader)
                least = cost
    if best:
        occupancy.add(best.box)
        if best.leader:
            occupancy.add_line(*best.leader)
    return best


def _box_beside(thing: Box, caption: Caption, side: complex, gap: float, padding: float) -> Box:
    across = thing.width / 2 + caption.width / 2 + 0.9 + gap + padding / 2
    down = thing.height / 2 + caption.height / 2 + 0.3 + gap + padding / 2
    centre = thing.centre + complex(side.real * across, side.imag * down)
    return Box.at(centre, caption.width + 1 + padding, caption.height + padding)


def _slides(occupancy: Occupancy, box: Box) -> Iterator[float]:
    """Not at all, or just far enough up or down to clear the numbers in the way."""
    yield 0
    if numbers := occupancy.numbers_under(box):
        up = min(number.top for number in numbers) - box.bottom - 0.05
        down = max(number.bottom for number in numbers) - box.top + 0.05
        yield from (slide for slide in (up, down) if abs(slide) <= _LONGEST_SLIDE)


def _leader(thing: Box, label: Box, shortest: float) -> tuple[complex, complex] | None:
    end = label.nearest(thing.centre)
    start = thing.nearest(end)
    return (start, end) if abs(end - start) > shortest else None


def _is_plainly_for(thing: Box, label: Box, leader: tuple[complex, complex], others: Sequence[Box]) -> bool:
    return all(
        abs(label.centre - thing.centre) < abs(label.centre - other.centre)
        and not any(other.meets(dot) for dot in dots(*leader, 0.8))
        for other in others
    )


def _blocked(occupancy: Occupancy, leader: tuple[complex, complex], owner: Box | None) -> bool:
    return not all(occupancy.free(dot, ignoring=owner) for dot in dots(*leader, 0.4))


def leaders(labels: Sequence[Label]) -> Markup:
    return stroke((straight(*each.leader) for each in labels if each.leader), 0.2)


def draw_labels(labels: Sequence[Label]) -> Markup:
    cleared = joined(each.caption.clearing(each.box.centre) for each in labels)
    return cleared + leaders(labels) + joined(each.caption.draw(each.box.centre) for each in labels)
