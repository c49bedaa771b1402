"""Where hexes lie on the paper, with their outlines and numbers."""

from cmath import rect
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, floor, radians, sqrt

from markupsafe import Markup

from travelkit.drawing.labels import Box
from travelkit.drawing.svg import FAINT, GREY, POINT, element, number, straight, stroke, xy
from travelkit.drawing.text_metrics import SANS, text_width
from travelkit.geography.hexes import Face, Hex, Layout
from travelkit.geography.hexmap import HexMap

LEAST_POINTS = 5.1  # a shade over 5, so that rounding never takes a number below it


def spacing(layout: Layout) -> tuple[float, float]:
    """From column to column and from row to row, in radii."""
    return (sqrt(3), 1.5) if layout.pointy else (1.5, sqrt(3))


def span(layout: Layout, columns: int, rows: int) -> tuple[float, float]:
    """The width and height of a block of hexes, in radii."""
    across, down = spacing(layout)
    if layout.pointy:
        return across * (columns + 0.5), down * rows + 0.5
    return across * columns + 0.5, down * (rows + 0.5)


def room_for(layout: Layout, radius: float, width: float, height: float) -> tuple[int, int]:
    """How many columns and rows fit."""
    across, down = spacing(layout)
    left, top = span(layout, 0, 0)
    return floor((width / radius - left) / across), floor((height / radius - top) / down)


def least_radius(layout: Layout, points: float = LEAST_POINTS) -> float:
    """Of a hex that holds a legible number and a symbol."""
    return text_width("00" * layout.digits, points * POINT) + 1.3


def extent(layout: Layout, hexes: Iterable[Hex]) -> Box:
    """In radii."""
    across, down = (sqrt(3) / 2, 1) if layout.pointy else (1, sqrt(3) / 2)
    return Box.round(complex(*layout.centre(at)) for at in hexes).grown(across, down)


@lru_cache(maxsize=4)
def _whole(hexmap: HexMap) -> Box:
    return extent(hexmap.layout, hexmap.terrain).grown(0.4)


@dataclass(frozen=True)
class HexGrid:
    """Hexes of one size on the paper. `origin` is the centre of hex (0, 0)."""

    layout: Layout
    radius: float
    origin: complex = 0j
    least_points: float = LEAST_POINTS  # of its numbers

    @classmethod
    def centred(cls, layout: Layout, radius: float, hexes: Iterable[Hex], on: complex) -> "HexGrid":
        return cls(layout, radius, on - extent(layout, hexes).centre * radius)

    @classmethod
    def looking_at(cls, hexmap: HexMap, radius: float, part: Box, window: Box) -> "HexGrid":
        """With this part of the map in the window, and as little as may be of the blank beyond its edge."""
        whole = _whole(hexmap)
        across = (whole.width - window.width / radius) / 2
        down = (whole.height - window.height / radius) / 2
        middle = Box.at(whole.centre, 2 * max(across, 0), 2 * max(down, 0)).nearest(part.centre)
        return cls(hexmap.layout, radius, window.centre - middle * radius)

    def centre(self, at: Hex) -> complex:
        return self.origin + complex(*self.layout.centre(at)) * self.radius

    @cached_property
    def _spokes(self) -> list[complex]:
        return [rect(self.radius, radians(60 * face - 120 + 30 * self.layout.pointy)) for face in range(6)]

    def edge(self, at: Hex, face: Face) -> tuple[complex, complex]:
        """Its ends, clockwise."""
        centre = self.centre(at)
        return centre + self._spokes[face % 6], centre + self._spokes[(face + 1) % 6]

    def shape(self, at: Hex) -> str:
        centre = self.centre(at)
        return straight(*(centre + spoke for spoke in self._spokes)) + "Z"

    def within(self, box: Box) -> Iterator[Hex]:
        """Every hex that lies wholly in the box."""
        across, down = (step * self.radius for step in spacing(self.layout))
        inner = box.grown(-self.radius * 0.99)
        origin = self.origin
        rows = range(floor((box.top - origin.imag) / down), ceil((box.bottom - origin.imag) / down) + 1)
        for column in range(
            floor((box.left - origin.real) / across), ceil((box.right - origin.real) / across) + 1
        ):
            hexes = (self.layout.hex_at(column, row) for row in rows)
            yield from (at for at in hexes if inner.has(self.centre(at)))

    def rim(self, hexes: Collection[Hex], among: Collection[Hex]) -> Iterator[str]:
        """The edges of `hexes` that have none of `among` beyond them."""
        for at in hexes:
            for face, beyond in enumerate(at.neighbours()):
                if beyond not in among:
                    yield straight(*self.edge(at, face))

    def between(self, hexes: Iterable[Hex], others: Collection[Hex]) -> Iterator[str]:
        """The edges of `hexes` that have one of the `others` beyond them."""
        for at in hexes if others else ():
            for face, beyond in enumerate(at.neighbours()):
                if beyond in others:
                    yield straight(*self.edge(at, face))

    def outlines(self, hexes: Collection[Hex], colour: str = FAINT) -> Markup:
        """Each hex draws three sides and leaves the others to its neighbours, if it has them."""
        spokes = self._spokes
        three_sides = "".join(f"l{xy(spokes[face + 1] - spokes[face])}" for face in range(3))
        paths = []
        for at in hexes:
            paths.append(f"M{xy(self.centre(at) + spokes[0])}{three_sides}")
            paths += (straight(*self.edge(at, face)) for face in (3, 4, 5) if at.neighbour(face) not in hexes)
        return stroke(paths, 0.18, colour)

    @cached_property
    def type_size(self) -> float:
        return min(9, max(self.least_points, self.radius * 0.88)) * POINT

    @cached_property
    def _number_boxes(self) -> dict[Hex, Box]:
        return {}

    def number_box(self, at: Hex) -> Box:
        if at not in self._number_boxes:
            size = self.type_size
            rise = self.radius * (0.7 if self.layout.pointy else 0.77) - size * 0.42
            width = text_width(self.layout.label(at), size)
            self._number_boxes[at] = Box.at(self.centre(at) - rise * 1j, width, size * 0.7)
        return self._number_boxes[at]

    def numbers(self, hexes: Iterable[Hex], colour: str = GREY) -> Markup:
        """Written out directly, as there may be tens of thousands and they hold only digits."""
        texts = []
        for at in hexes:
            box = self.number_box(at)
            texts.append(
                f'<text x="{number(box.left)}" y="{number(box.bottom)}">{self.layout.label(at)}</text>'
            )
        return element(
            "g",
            Markup("".join(texts)),
            font_family=f"{SANS}, sans-serif",
            font_size=self.type_size,
            fill=colour,
        )
