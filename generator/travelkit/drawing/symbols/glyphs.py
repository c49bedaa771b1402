"""Small drawings, ten units across with 0 0 in the middle, to be stamped anywhere at any size."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from travelkit.drawing.paths import circle, solid, stroke, xy
from travelkit.drawing.svg import PAPER

UNITS = 10


@dataclass(frozen=True)
class Glyph:
    """Each part is path data in absolute M, L, Q, C and Z, with `O x y radius` for a circle."""

    line: str = ""
    fine: str = ""  # hatching and other detail, in a thinner pen
    solid: str = ""

    @property
    def parts(self) -> tuple[str, str, str]:
        return self.line, self.fine, self.solid

    def __add__(self, other: "Glyph") -> "Glyph":
        return Glyph(*(mine + theirs for mine, theirs in zip(self.parts, other.parts, strict=True)))

    def at(self, *spots: complex, scale: float = 1) -> "Glyph":
        """A copy at each spot."""
        return Glyph(*("".join(_moved(part, spot, scale) for spot in spots) for part in self.parts))


Stamp = tuple[Glyph, complex, float]  # what, where and how wide


def _commands(path: str) -> Iterator[tuple[str, list[complex]]]:
    for letter, written in re.findall(r"([A-Z])([^A-Z]*)", path):
        numbers = [float(word) for word in written.split()]
        if letter == "O":
            yield from _commands(circle(complex(*numbers[:2]), numbers[2]))
            continue
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if letter in "ML":
            yield letter, points[:1]
            yield from (("L", [point]) for point in points[1:])
        else:
            yield letter, points


def _moved(path: str, spot: complex, scale: float) -> str:
    return "".join(
        letter + " ".join(xy(spot + point * scale) for point in points) for letter, points in _commands(path)
    )


@lru_cache(maxsize=1024)
def _relative(path: str, size: float) -> tuple[complex, str]:
    """Where the path starts, and the rest in relative steps, which are the same for every copy."""
    steps = []
    pen = 0j
    opening = 0j
    start = None
    for letter, points in _commands(_moved(path, 0j, size / UNITS)):
        if start is None:
            start = points[0]
        else:
            steps.append(letter.lower() + " ".join(xy(point - pen) for point in points))
        pen = points[-1] if points else opening
        opening = pen if letter == "M" else opening
    return start or 0j, "".join(steps)


def stamped(stamps: Iterable[Stamp], weight: float, colour: str, halo: bool = False) -> Markup:
    """Three elements, however many stamps. A halo clears the paper under and round each one."""
    layers: tuple[list[str], ...] = ([], [], [])
    for glyph, centre, size in stamps:
        for layer, part in zip(layers, glyph.parts, strict=True):
            if part:
                start, steps = _relative(part, size)
                layer.append(f"M{xy(centre + start)}{steps}")
    lines, fine, solids = layers
    cleared = stroke(lines + solids, weight + 1.1, PAPER, fill=PAPER) if halo else Markup()
    return (
        cleared + stroke(lines, weight, colour) + stroke(fine, weight * 0.6, colour) + solid(solids, colour)
    )
