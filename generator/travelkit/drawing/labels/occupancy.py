"""Keeps track of what is where on a drawing, so that labels can go where nothing else is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import ceil, floor, inf
from typing import Any, NamedTuple

from travelkit.drawing.paths import straight

_CELL = 10
HEX_NUMBER = "hex number"  # the owner of every one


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
