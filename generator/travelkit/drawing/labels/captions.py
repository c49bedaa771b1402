"""A few words or a number, measured and ready to draw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import starmap

from markupsafe import Markup

from travelkit.drawing.labels.occupancy import Box
from travelkit.drawing.paths import circle, joined, straight, stroke
from travelkit.drawing.svg import INK, PAPER, POINT, label
from travelkit.drawing.text_metrics import SANS, SERIF, text_width, wrap

LEAST_POINTS = 7
_LEADING = 1.08
_LONGEST_NAME = 120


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
