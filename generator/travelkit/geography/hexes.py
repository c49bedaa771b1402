"""Hexes in axial coordinates. Only a Layout knows about columns, rows, labels and the compass."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

# A side of a hex: 0 to 5, clockwise from north (from north-east when hexes are pointy).
Face = int
_OFFSETS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
_FACE_OF = {offset: face for face, offset in enumerate(_OFFSETS)}


class Hex(NamedTuple):
    """One hex. `q` counts to the right, and `r` down."""

    q: int
    r: int

    def neighbour(self, face: Face) -> "Hex":
        q, r = _OFFSETS[face % 6]
        return Hex(self.q + q, self.r + r)

    def neighbours(self) -> list["Hex"]:
        return [Hex(self.q + q, self.r + r) for q, r in _OFFSETS]

    def face_to(self, neighbour: "Hex") -> Face:
        return _FACE_OF[neighbour.q - self.q, neighbour.r - self.r]

    def steps_to(self, other: "Hex") -> int:
        q = other.q - self.q
        r = other.r - self.r
        return max(abs(q), abs(r), abs(q + r))

    def squared_distance(self, other: "Hex") -> int:
        q = other.q - self.q
        r = other.r - self.r
        return q * q + q * r + r * r


def line(start: Hex, end: Hex) -> list[Hex]:
    """The hexes along a straight line, both ends included."""
    steps = start.steps_to(end)
    hexes = [start]
    for n in range(1, steps + 1):
        # Scaled by `steps`, the points on the line have whole coordinates.
        point = Hex(start.q * (steps - n) + end.q * n, start.r * (steps - n) + end.r * n)
        nearer = [near for near in hexes[-1].neighbours() if near.steps_to(end) == steps - n]
        misses = [point.squared_distance(Hex(near.q * steps, near.r * steps)) for near in nearer]
        hexes.append(nearer[misses.index(min(misses))])
    return hexes


@dataclass(frozen=True)
class Layout:
    """A pointy map is a flat one turned 30 degrees clockwise, so faces need no second set of offsets."""

    pointy: bool = False
    even_shifted: bool = True  # even columns sit lower; when pointy, even rows sit further right
    digits: int = 2  # of the column and of the row in a label

    def _shift(self, line_number: int) -> int:
        return (line_number + 1) // 2 if self.even_shifted else line_number // 2

    def hex_at(self, column: int, row: int) -> Hex:
        if self.pointy:
            q = column - self._shift(row)
            return Hex(q + row, -q)
        return Hex(column, row - self._shift(column))

    def column_and_row(self, at: Hex) -> tuple[int, int]:
        if self.pointy:
            row = at.q + at.r
            return self._shift(row) - at.r, row
        return at.q, at.r + self._shift(at.q)

    def bounds(self, hexes: Iterable[Hex]) -> tuple[range, range]:
        """The columns and the rows of the smallest block that holds them."""
        columns, rows = zip(*map(self.column_and_row, hexes), strict=True)
        return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)

    def label(self, at: Hex) -> str:
        column, row = self.column_and_row(at)
        return str(column).zfill(self.digits + (column < 0)) + str(row).zfill(self.digits + (row < 0))

    def compass(self, face: Face) -> str:
        names = ("NE", "E", "SE", "SW", "W", "NW") if self.pointy else ("N", "NE", "SE", "S", "SW", "NW")
        return names[face % 6]

    def centre(self, at: Hex) -> tuple[float, float]:
        """Right and down, for hexes whose corners are 1 from their centre."""
        if self.pointy:
            return sqrt(3) * (at.q - at.r) / 2, 1.5 * (at.q + at.r)
        return 1.5 * at.q, sqrt(3) * (at.r + at.q / 2)
