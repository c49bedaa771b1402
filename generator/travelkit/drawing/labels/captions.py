"""Names set beside the things they name, clear of each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import starmap
from math import inf

from markupsafe import Markup

from travelkit.drawing.labels.occupancy import Box, Occupancy, dots
from travelkit.drawing.paths import circle, joined, straight, stroke
from travelkit.drawing.svg import INK, PAPER, POINT, label
from travelkit.drawing.text_metrics import SANS, SERIF, text_width, wrap

LEAST_POINTS = 7
_LEADING = 1.08
# Where a label may go, and how much worse that is than underneath.
_SIDES = (
    (1j, 0), (1, 1), (-1, 1.1), (-1j, 1.2), (0.6 + 1j, 1.3), (-0.6 + 1j, 1.4), (0.6 - 1j, 2), (-0.6 - 1j, 2),
    (1 + 0.5j, 2), (-1 + 0.5j, 2), (1 - 0.5j, 2.2), (-1 - 0.5j, 2.2), (1 + 1j, 4), (-1 + 1j, 4),
)  # fmt: skip
# How far off it may stand, on a leader line, and how much worse that is.
_GAPS = ((0, 0), (1.2, 1.5), (4, 7), (8, 10), (13, 14))
_LEADER_FROM = 2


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


def place_name(name: object, points: float, secret: bool = False) -> Caption:
    return Caption((str(name),), points, SERIF, bold=not secret, italic=secret)


@dataclass(frozen=True)
class Label:
    caption: Caption
    box: Box
    leader: tuple[complex, complex] | None = None


def _beside(thing: Box, caption: Caption, side: complex, gap: float, padding: float) -> Label:
    across = thing.width / 2 + caption.width / 2 + 0.9 + gap + padding / 2
    down = thing.height / 2 + caption.height / 2 + 0.3 + gap + padding / 2
    centre = thing.centre + complex(side.real * across, side.imag * down)
    box = Box.at(centre, caption.width + 1 + padding, caption.height + padding)
    end = box.nearest(thing.centre)
    return Label(caption, box, (thing.nearest(end), end) if gap > _LEADER_FROM else None)


def set_beside(
    occupancy: Occupancy,
    thing: Box,
    shapes: Sequence[tuple[Caption, float]],
    *,
    above: bool = False,
    padding: float = 0,
    reach: float = inf,
) -> Label | None:
    """Takes the best free spot, if there is one. `thing` must be on the occupancy as its own owner."""
    options = sorted(
        (shape_cost + side_cost + gap_cost, n, side.real, -side.imag if above else side.imag, gap)
        for n, (_, shape_cost) in enumerate(shapes)
        for side, side_cost in _SIDES
        for gap, gap_cost in _GAPS
        if gap <= reach
    )
    best, least = None, inf
    for cost, n, across, down, gap in options:
        if cost >= least:
            break
        option = _beside(thing, shapes[n][0], complex(across, down), gap, padding)
        cost += occupancy.cost(option.box)
        if cost < least and not (option.leader and _blocked(occupancy, option.leader, thing)):
            best, least = option, cost
    if best:
        occupancy.add(best.box)
        if best.leader:
            occupancy.add_line(*best.leader)
    return best


def _blocked(occupancy: Occupancy, leader: tuple[complex, complex], thing: Box) -> bool:
    return not all(occupancy.free(dot, ignoring=thing) for dot in dots(*leader, 0.4))


def leaders(labels: Sequence[Label]) -> Markup:
    return stroke((straight(*each.leader) for each in labels if each.leader), 0.2)


def draw_labels(labels: Sequence[Label]) -> Markup:
    cleared = joined(each.caption.clearing(each.box.centre) for each in labels)
    return cleared + leaders(labels) + joined(each.caption.draw(each.box.centre) for each in labels)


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
