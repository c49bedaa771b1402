"""What the next days' hex map and point crawl share: the marks for the party, and a key in one line."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.labels import Caption
from travelkit.drawing.maps import entries
from travelkit.drawing.maps.frame import KeyEntry
from travelkit.drawing.svg import ACCENT, INK, PAPER, joined, solid, straight, stroke, unit
from travelkit.geography.hexes import Hex
from travelkit.region.land import Place, Terrain
from travelkit.words import Words

_RUNNING_POINTS = (8, 7)
_RUNNING_ROW = 5
_RUNNING_GAP = 1
_RUNNING_SPACE = 2.6
_RUNNING_INDENT = 0.5  # keeps a thick line inside the drawing
MARK_WIDTH = 4.4  # in the key
# An arrow 1 long that points right, from its tip round one side.
_HALF_ARROW = (0.5, -0.08 + 0.38j, -0.08 + 0.14j, -0.5 + 0.14j)


class MapSpot(NamedTuple):
    centre: complex
    outline: str  # path data


class ReachMap(NamedTuple):
    svg: Markup
    width: float
    height: float
    terrains: tuple[Terrain, ...]  # those shown, in the region's order
    left_out: str = ""  # a sentence or two, if there is no room for everything
    spots: Mapping[Hex | Place, MapSpot] = {}  # where each hex, or each place of a point crawl, is drawn


def party_outline(shape: str, pen: float = 1) -> Markup:
    return stroke([shape], pen, INK)


def believed_outline(shape: str, pen: float = 1) -> Markup:
    """Dotted, so that a photocopy still tells it from the party's."""
    return stroke([shape], pen * 1.1, PAPER) + stroke([shape], pen, ACCENT, f"0.01 {pen * 1.5:.2f}")


def party_arrow(centre: complex, heading: complex, length: float) -> Markup:
    corners = (*_HALF_ARROW, *(corner.conjugate() for corner in reversed(_HALF_ARROW)))
    shape = straight(*(centre + corner * unit(heading) * length for corner in corners)) + "Z"
    return stroke([shape], 0.7, PAPER) + solid([shape])


def arrow_entry(text: str) -> KeyEntry:
    return KeyEntry(lambda at: party_arrow(at, 1, MARK_WIDTH), Caption((text,)), MARK_WIDTH)


def secret_entry(words: Words) -> KeyEntry:
    return replace(entries.secrecy_entry(words, secret=True, size=2.9), picture_width=MARK_WIDTH)


class RunningKey:
    """Goes on to a second line only if it must."""

    def __init__(self, entries: Iterable[KeyEntry], width: float) -> None:
        entries = list(entries)
        for points in _RUNNING_POINTS:
            self._set(entries, width, points)
            if self.height == _RUNNING_ROW:
                break

    def _set(self, entries: Iterable[KeyEntry], width: float, points: float) -> None:
        self._placed: list[tuple[KeyEntry, complex]] = []
        at = 0j
        for each in entries:
            caption = replace(each.caption, points=points).wrapped(
                width - each.picture_width - _RUNNING_GAP, 1
            )
            length = each.picture_width + _RUNNING_GAP + caption.width
            if _RUNNING_INDENT + at.real + length > width:
                at = (at.imag + _RUNNING_ROW) * 1j
            self._placed.append((replace(each, caption=caption), at))
            at += length + _RUNNING_SPACE
        self.height: float = at.imag + _RUNNING_ROW

    def draw(self, top: float) -> Markup:
        parts = []
        for each, at in self._placed:
            left = at + complex(_RUNNING_INDENT, top + _RUNNING_ROW / 2)
            parts.append(each.picture(left + each.picture_width / 2))
            parts.append(each.caption.draw(left + each.picture_width + _RUNNING_GAP, flush_left=True))
        return joined(parts)
