"""Small drawings, ten units across with 0 0 in the middle, to be stamped anywhere at any size."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from travelkit.drawing.svg import PAPER, circle, solid, stroke, xy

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


_DOT = Glyph("M0 0 .06 0")
_TUFT = Glyph("M0 0 0 -1.7 M-.5 0 Q-.6 -.8 -1.2 -1.2 M.5 0 Q.6 -.8 1.2 -1.2")
_WAVE = Glyph("M-2.4 0 Q-1.4 .3 -.8 -.6 Q0 .6 .8 -.6 Q1.4 .3 2.4 0")
_TREE = Glyph(
    "M-.9 .9 C-2.1 .9 -2.1 -.6 -1.2 -.7 C-1.3 -2.3 1.3 -2.3 1.2 -.7 C2.1 -.6 2.1 .9 .9 .9 Z M0 .3 0 2",
    "M.6 .4 1.1 -.1",
)
_PINE = Glyph(
    "M0 -2.6 .9 -.8 .5 -.8 1.5 1.2 -1.5 1.2 -.5 -.8 -.9 -.8 Z M0 1.2 0 2",
    "",
    "M0 -2.6 .9 -.8 .5 -.8 1.5 1.2 .2 1.2 Z",
)
_PALM = Glyph(
    "M-.4 3 Q-.6 .6 0 -1.4",
    solid="M0 -1.4 Q-2 -2.6 -2.9 -.3 Q-1.6 -1.5 0 -1.4 Q2 -2.6 2.9 -.3 Q1.6 -1.5 0 -1.4"
    "Q-.6 -3.4 -2.4 -2.8 Q-1 -2.5 0 -1.4 Q.6 -3.4 2.4 -2.8 Q1 -2.5 0 -1.4"
    "Q1.8 -1.1 1.6 .9 Q1 -.5 0 -1.4 Q-1.9 -1.1 -1.8 .8 Q-1.1 -.5 0 -1.4 Z",
)
_REEDS = Glyph(
    "M0 0 0 -2.4 M-.6 0 Q-.7 -1.3 -1.5 -2 M.6 0 Q.7 -1.3 1.5 -2 M-2 0 2 0",
    "M-1.2 .7 1.2 .7",
    "M0 -3.7 C.55 -3.7 .55 -2 0 -2 C-.55 -2 -.55 -3.7 0 -3.7 Z",
)
_FLAKE = Glyph("M0 -1 0 1 M-.87 -.5 .87 .5 M-.87 .5 .87 -.5")
_STAR = Glyph(solid="M0 -1.5 Q.15 -.15 1.5 0 Q.15 .15 0 1.5 Q-.15 .15 -1.5 0 Q-.15 -.15 0 -1.5 Z")
_BUSH = Glyph(
    "M-1.5 0 C-2.2 -1 -1.1 -1.6 -.7 -1 C-.6 -2.1 .7 -2.1 .7 -1 C1.2 -1.6 2.2 -1 1.5 0", "M-2.1 0 2.1 0"
)
_ROCK = Glyph("M0 -.7 0 .7 M-.7 0 .7 0")

TERRAIN_ART = {
    "plain": _TUFT.at(-2.6 + 0.2j, 2.5 - 0.6j, 0.3 + 2.8j, scale=0.9),
    "hills": Glyph(
        "M-5 2.6 C-3.6 1.4 -3 -1 -1.5 -1 C0 -1 .8 1.6 2.2 2.6 M-.2 -1.2 C.5 -2 1 -2.7 1.9 -2.7"
        "C3.2 -2.7 3.8 -.2 5 .8",
        "M-.9 -.2 -1.2 .6 M-.3 .5 -.7 1.5 M.3 1.3 0 2.1 M2.5 -1.9 2.2 -1.1 M3.1 -1.2 2.7 -.2 M3.6 -.4 3.3 .4",
    ),
    "mountains": Glyph(
        "M-5 3 -3.2 .2 -2.7 .1 -.9 -3.6 .4 -1.3 .9 -1 3 3 M1.3 -.3 2.6 -2 5 2.2",
        "M-.9 -3.6 -1.1 -1.4 -.4 -.2 -.9 1.2 -.3 2.8 M-.9 -1.6 -.2 -2.2 M-.5 -.8 .3 -1.4 M-.3 .1 .9 -.8"
        "M-.6 1.3 1.3 -.1"
        "M-.3 2 1.7 .6 M.3 2.6 2 1.3 M2.6 -2 2.6 -.2 3.1 1.2 M2.7 -.6 3.1 -1 M2.9 .2 3.5 -.3 M3.2 1 3.9 .4",
    ),
    "water": _WAVE.at(-1.2 - 0.9j, 1.2 + 1.7j),
    "forest": _TREE.at(-3.1 + 1.2j, -1.4j, 3.1 + 1.2j, scale=0.95),
    "jungle": _PALM.at(-1.9 - 0.1j, scale=1.05)
    + _PALM.at(2.8 + 1j, scale=0.72)
    + Glyph(fine="M-4 3.1 4 3.1"),
    "swamp": _REEDS.at(-2.3 + 0.6j, 2.3 + 2.2j) + Glyph(fine="M1 -2.2 3.4 -2.2 M-3.6 2.6 -1 2.6"),
    "desert": Glyph(
        "M-5 .4 Q-3 -.2 -1.4 -2 Q.2 -.6 2 -.4 M-1.6 2.9 Q.8 2.3 2.2 .7 Q3.4 1.9 5 2.1",
        "M-1.4 -2 Q-.8 -.6 -1.8 .4 M2.2 .7 Q2.7 1.9 1.9 2.8",
    )
    + _DOT.at(
        -0.4 - 0.3j, 0.4 + 0.2j, -0.6 + 0.5j, 3.2 + 2.4j, 3.9 + 2.8j, -3.4 + 2j, -2.4 + 1.6j, 3.2 - 1.6j
    ),
    "tundra": _FLAKE.at(-2 - 1.2j, 2.3 + 0.3j)
    + Glyph("M-4.4 1 -1.6 1 M-.8 1 -.2 1 M-1.8 2.7 1.6 2.7 M2.4 2.7 3.6 2.7", "M.4 -1.8 3 -1.8"),
    "space": _STAR.at(-1.4 - 0.4j, scale=0.9)
    + _STAR.at(2.4 + 1.8j, scale=0.5)
    + _DOT.at(2 - 1.8j, -3.4 + 2j, 2.6j),
    "fields": Glyph(
        "M-3.2 -2 -4.4 1.8 M-2.2 -2 -3.4 1.8 M-1.2 -2 -2.4 1.8 M-.2 -2 -1.4 1.8"
        "M.8 -1.2 4.4 -1.2 M.45 -.1 4.05 -.1 M.1 1 3.7 1 M-.25 2.1 3.35 2.1"
    ),
    "pines": _PINE.at(-3 + 1.2j, -0.8j, 3 + 1.2j),
    "heath": _BUSH.at(-2.2 - 0.2j, 2 + 2.4j) + _DOT.at(1.8 - 1.4j, 3 - 1j, 2.6 - 2.1j, -3 + 2j, -1.8 + 2.4j),
    "volcano": Glyph(
        "M-4.6 3.2 Q-2 1.6 -1.2 -1.2 Q0 -.5 1.2 -1.2 Q2 1.6 4.6 3.2 M0 -1.7 C-1 -2.8 .8 -2.6 .5 -3.6",
        "M-.9 -1.9 -1.8 -3 M1 -1.9 2 -2.9 M1.2 .6 1.6 2 M1.9 1.7 2.7 2.9",
        "M-1.2 -1.2 Q0 -.5 1.2 -1.2 L.8 .2 .4 -.1 .1 1.8 -.4 0 -1 .6 Z",
    ),
    # A sandbank, with one wave off it.
    "shallows": Glyph(
        "M-4.4 2.2 C-3.4 -1 3.4 -1 4.4 2.2 Z", solid="O-2 1.3 .3 O-.7 .7 .3 O0 1.5 .3 O.8 .7 .3 O2 1.3 .3"
    )
    + _WAVE.at(-2j, scale=0.9),
    "reef": Glyph(
        "M-4.2 1 4.2 1", solid="M-3.2 1 -2.3 -1 -1.6 0 -.6 -2.4 .5 -.2 1.1 -.8 1.8 .4 2.5 -.3 3.2 1 Z"
    )
    + _ROCK.at(-2 + 2.5j, 1.8 + 2.5j, 3 - 1.9j, scale=0.85),
    "current": Glyph("M-4 0 C-2 -2 0 1.4 2.6 -.3", solid="M4 -1.2 2.7 .6 1.8 -.9 Z").at(-1.1j, 1.9j),
    "ice": Glyph(
        "M-4.6 -.4 -3 -2.4 -.2 -2.2 .4 -.6 -1.8 .6 Z M1.6 -1.4 3.4 -1.8 4.6 0 2 .2 Z"
        "M-1.4 1.8 1 .8 2.8 1.6 1.6 2.9 -.6 2.9 Z",
        "M-4.6 -.4 -4.5 .3 -1.8 1.2 -1.8 .6 M-2.6 -1.6 -1.9 -1 -1 -1.3",
    ),
    "nebula": Glyph(
        "M.2 .1 C1.4 -1 -1.4 -1.8 -2.2 -.2 C-3 1.8 1.6 3.4 4.6 .4 M-.4 0 C-1.2 1.1 1.6 1.7 2.2 .1"
        "C3 -1.9 -1.6 -3.4 -4.6 -.4"
    )
    + _DOT.at(-3.6 + 1.4j, 3.6 - 1.4j, -2.2 + 2.6j, 2.2 - 2.6j),
    "asteroids": Glyph(
        "M-4 -.6 -3 -2.3 -1 -2.5 .3 -1.1 -.2 .8 -2.4 1.3 Z M1.4 1 2.8 .3 4.1 1.3 3.5 2.8 1.8 2.6 Z",
        "O-2.3 -1 .55 M-1.3 .4 -.6 -.3 M2.8 2.1 3.3 1.5",
        "M2 -2.2 3 -2.5 3.5 -1.5 2.5 -1 Z M-1.2 2.2 -.3 2 -.1 2.9 -1 3 Z",
    ),
    "debris": Glyph(
        "M-4.4 -.2 -1.4 -2.6 -.6 -1.6 -1.4 -1.4 -1.6 -.5 -2.6 -.4 -3.6 .8 Z M.6 .4 4 1.8 M.2 1.4 3 2.6"
        "M.6 .4 1.2 1.8 2 1 2.6 2.4",
        "M-3.4 -1 -2.8 -.2 M-2.4 -1.8 -1.8 -1",
        "M1.4 -2.4 3.6 -1.8 2 -.8 Z M-2.4 2 -1.2 1.6 -1.5 2.9 Z",
    ),
}

# Set under a symbol, to tell apart the terrains that share it.
MARKS = (
    Glyph(solid="O0 0 .62"),
    Glyph("M-.55 -.55 .55 .55 M-.55 .55 .55 -.55"),
    Glyph("M0 -.65 .7 .55 -.7 .55 Z"),
    Glyph(solid="M-.9 -.3 .9 -.3 .9 .3 -.9 .3 Z"),
    Glyph("O0 0 .6"),
)


_HOUSE = Glyph(
    "M-1.7 -.2 -1.7 2 1.7 2 1.7 -.2", solid="M-2.4 0 0 -2.4 2.4 0 Z M-.45 2 -.45 .7 .45 .7 .45 2 Z"
)
_DOOR = Glyph(solid="M-.9 0 -.9 -1.6 C-.9 -2.9 .9 -2.9 .9 -1.6 L.9 0 Z")
_SLIT = Glyph(solid="M-.3 -.7 .3 -.7 .3 .7 -.3 .7 Z")
_GROUND = Glyph("M-4.6 4 4.6 4")
_SEA = Glyph("M-4.8 3.6 Q-3.6 4.6 -2.4 3.4 Q-1.2 4.6 0 3.4 Q1.2 4.6 2.4 3.4 Q3.6 4.6 4.8 3.6")

PLACE_ART = {
    "site": Glyph("M0 -3.6 3.6 0 0 3.6 -3.6 0 Z", solid="M0 -1.8 1.8 0 0 1.8 -1.8 0 Z"),
    "house": _HOUSE.at(0.4j, scale=1.6) + Glyph(solid="M1.5 -3 2.4 -3 2.4 -.5 1.5 -.5 Z"),
    "village": _HOUSE.at(-2.5 + 0.2j, 2.5 + 1.8j, scale=1.02),
    "town": _HOUSE.at(-3.2 + 2.4j, 3.2 + 2.4j, scale=0.8)
    + _GROUND
    + _SLIT.at(0.2j)
    + Glyph("M-1.2 -1.4 -1.2 4 1.2 4 1.2 -1.4", solid="M-1.7 -1.2 0 -5 1.7 -1.2 Z"),
    "city": _DOOR.at(4j, scale=0.9)
    + Glyph(
        "M-4.8 4 -4.8 .8 4.8 .8 4.8 4 Z M-4.2 .8 -4.2 -1.6 -2.6 -1.6 -2.6 .8 M2.6 .8 2.6 -1.6 4.2 -1.6 4.2 .8"
        "M-1.6 .8 -1.6 -1.4 1.6 -1.4 1.6 .8 M0 -3.6 0 -5",
        "M-4.8 2.4 -1.4 2.4 M1.4 2.4 4.8 2.4",
        "M-4.6 -1.5 -3.4 -4.2 -2.2 -1.5 Z M2.2 -1.5 3.4 -4.2 4.6 -1.5 Z M-1.8 -1.4"
        "C-1.8 -4.4 1.8 -4.4 1.8 -1.4 Z",
    ),
    "tower": _DOOR.at(4.2j, scale=0.8)
    + _SLIT.at(-0.6j)
    + Glyph(
        "M-2 4.2 -1.5 -2.2 -2.3 -2.9 -2.3 -4.6 -1.3 -4.6 -1.3 -3.7 -.5 -3.7 -.5 -4.6 .5 -4.6 .5 -3.7 1.3 -3.7"
        "L1.3 -4.6 2.3 -4.6 2.3 -2.9 1.5 -2.2 2 4.2 Z M-3.2 4.2 3.2 4.2",
        "M-1.5 -2.2 1.5 -2.2",
    ),
    "keep": _DOOR.at(4j)
    + _SLIT.at(-1.9 + 0.4j, 1.9 + 0.4j)
    + Glyph(
        "M-3.4 4 -3.4 -2.4 -2 -2.4 -2 -1.3 -.7 -1.3 -.7 -2.4 .7 -2.4 .7 -1.3 2 -1.3 2 -2.4 3.4 -2.4 "
        "3.4 4 Z M0 -2.4 0 -5",
        solid="M0 -5.1 2.6 -4.3 0 -3.4 Z",
    ),
    "castle": _DOOR.at(3.8j, scale=1.2)
    + _SLIT.at(-3.4 - 0.4j, 3.4 - 0.4j)
    + Glyph(
        "M-4.8 3.8 -4.8 -3.4 -3.9 -3.4 -3.9 -2.4 -2.9 -2.4 -2.9 -3.4 -2 -3.4 -2 -.4 -.6 -.4 -.6 "
        "-1.3 .6 -1.3 .6 -.4"
        "L2 -.4 2 -3.4 2.9 -3.4 2.9 -2.4 3.9 -2.4 3.9 -3.4 4.8 -3.4 4.8 3.8 Z",
        "M-2 -.4 -2 3.8 M2 -.4 2 3.8",
    ),
    "shrine": Glyph(
        "M-2 -1.6 -2 1.8 2 1.8 2 -1.6 M-.7 1.8 -.7 4 .7 4 .7 1.8 M-2.4 4 2.4 4",
        solid="M-3.6 -1.2 Q-1.2 -2.2 0 -4.6 Q1.2 -2.2 3.6 -1.2 Z M0 -.8 C1.4 .8 .6 1.3 0 1.3"
        "C-.6 1.3 -1.4 .8 0 -.8 Z",
    ),
    "temple": _GROUND
    + Glyph(
        "M-3.3 -1.2 -3.3 2.9 3.3 2.9 3.3 -1.2 M-1.1 -1.2 -1.1 2.9 M1.1 -1.2 1.1 2.9 M-4 2.9 4 2.9",
        solid="M-4.8 -1.1 0 -4.2 4.8 -1.1 Z",
    ),
    "pyramid": Glyph(
        "M-4.8 3 0 -4 4.8 2.4 1.4 3.8 Z",
        "M-3.5 1.1 1 1.6 M-2.3 -.7 .7 -.4 M-1.1 -2.4 .3 -2.2",
        "M0 -4 4.8 2.4 1.4 3.8 Z",
    ),
    "ruin": _GROUND
    + _DOOR.at(-1.7 + 4j)
    + Glyph(
        "M-3.8 4 -3.8 -3.8 -2.4 -3 -2.2 -1.6 -1 -2 -.4 -.2 .6 .2 .8 4 M2.2 4 2.2 .2 3 1.2 3.8 .8 3.8 4",
        "M-3.8 -1.2 -2.8 -1.2 M-3.8 .3 -1.6 .3 M-.2 1.8 .7 1.8",
    ),
    "cave": Glyph(
        "M-4.8 3.2 -4 .2 -2.6 -2.4 -.6 -3.4 1.8 -2.8 3.6 -.6 4.8 3.2 Z",
        "M-2.8 -.4 -2 -1.4 M2 -1.4 2.8 .2",
        "M-2.2 3.2 C-2.2 -2.4 2.2 -2.4 2.2 3.2 Z",
    ),
    "mine": Glyph(
        "M-3.6 4 2.4 -2.4 M3.6 4 -2.4 -2.4",
        solid="M-.2 -4.2 Q4 -3.8 4.6 .4 Q2.6 -2.4 -.2 -4.2 Z M-4.6 -1.6 -1.8 -4.3 -.6 -3 -3.4 -.3 Z",
    ),
    "camp": Glyph("M-4.2 3.6 0 -2.8 4.2 3.6 Z M-1 -4.3 0 -2.8 1 -4.3", solid="M-1.6 3.6 0 -.4 1.6 3.6 Z"),
    "bridge": Glyph(
        "M-4.8 -.8 Q0 -3.8 4.8 -.8 L4.8 2.6 2.6 2.6 C2.6 -1.6 -2.6 -1.6 -2.6 2.6 L-4.8 2.6 Z",
        "M-1.6 2.8 1.6 2.8 M-.9 3.7 .9 3.7",
        "M-4.8 -.8 Q0 -3.8 4.8 -.8 L4.8 -1.8 Q0 -4.8 -4.8 -1.8 Z",
    ),
    "stones": _GROUND
    + Glyph(
        "M-3.4 4 -3 -1.8 -1.3 -1.8 -1.1 4 Z M1.1 4 1.4 -1.8 3 -1.8 3.5 4 Z",
        solid="M-4.2 -1.6 -3.9 -3.6 3.7 -3.9 4.3 -1.7 Z",
    ),
    "port": Glyph(
        "O0 -3.5 1 M0 -2.5 0 4 M-2 -1.4 2 -1.4 M-3.6 1.4 Q-2.8 3.8 0 4 Q2.8 3.8 3.6 1.4",
        solid="M-4.2 -.2 -2.3 1.6 -4.4 2.3 Z M4.2 -.2 2.3 1.6 4.4 2.3 Z",
    ),
    "lighthouse": Glyph(
        "M-2 4.2 -1 -1.8 -1 -3.3 1 -3.3 1 -1.8 2 4.2 Z M-1.7 -1.8 1.7 -1.8 M-3.2 4.2 3.2 4.2",
        "M2 -3 4.4 -4 M2.2 -2.4 4.6 -1.8 M-2 -3 -4.4 -4 M-2.2 -2.4 -4.6 -1.8",
        "M-1.5 -3.3 0 -4.9 1.5 -3.3 Z M-1.3 .2 1.2 -.6 1.4 .9 -1.6 1.8 Z",
    ),
    "wreck": _SEA
    + Glyph(
        "M-.4 1.4 1.8 -4.4 M-.8 -3.8 3.4 -2.2",
        solid="M-4.6 -1.6 -2.6 -.2 3.8 2.8 -2.4 2.8 Q-4.4 1.4 -4.6 -1.6 Z",
    ),
    "station": Glyph("O0 0 4 M0 -4 0 4 M-4 0 4 0", "O0 0 3", "O0 0 1.4"),
    "planet": Glyph(
        "O0 0 3 M-2.9 -.4 C-8.4 3.6 -1.6 2.6 .4 1.2 C4.4 -.6 7.6 -4 2.2 -2.1",
        solid="M2.9 -.2 C3 2.6 0 3.8 -1.8 2.3 Q1 1.4 2.9 -.2 Z",
    ),
    "derelict": Glyph(
        "M-1.4 -1.6 L.8 -1.6 .2 -.6 1 .1 .4 1.6 -1.4 1.6 Z M-1.4 -.9 -2.4 -.9 M-1.4 .9 -2.4 .9"
        "M2.2 -2.4 4.2 -3 4.9 -1.9 4.4 -.4 2.8 .6 2.9 -.7 1.9 -1.2 Z",
        "M1.6 2 2.4 2.8 M3 1.8 3.8 2 M1.2 -2.8 1 -3.8 M3.4 -1.9 4.1 -2.1",
        "M-4.8 -3.4 -2 -3.4 -.6 -1.6 -4 -1.6 Z M-4.8 3.4 -2 3.4 -.6 1.6 -4 1.6 Z"
        "M-3.9 -1 -2.3 -1.3 -2.3 1.3 -3.9 1 Z",
    ),
    "beacon": Glyph(
        "M-1.8 4.2 0 -1.6 1.8 4.2 Z M-1.9 -3.2 Q-2.8 -1.8 -1.9 -.4 M1.9 -3.2 Q2.8 -1.8 1.9 -.4"
        "M-3.2 -4.2 Q-4.8 -1.8 -3.2 .6 M3.2 -4.2 Q4.8 -1.8 3.2 .6",
        "M-1 1.8 1 1.8",
        "O0 -1.8 1.1",
    ),
    "gate": _GROUND
    + Glyph(
        "M-3.8 4 -3.8 -.4 C-3.8 -5.4 3.8 -5.4 3.8 -.4 L3.8 4 2.2 4 2.2 -.4 C2.2 -3.3 -2.2 -3.3 -2.2 -.4"
        "L-2.2 4 Z",
        solid="M-.9 -4.9 .9 -4.9 .6 -2.4 -.6 -2.4 Z M0 -1 1.1 1.2 0 3.2 -1.1 1.2 Z",
    ),
}
