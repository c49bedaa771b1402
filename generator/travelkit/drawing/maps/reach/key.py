"""A small key that runs along under the map like lines of text."""

from collections.abc import Iterable
from dataclasses import replace

from markupsafe import Markup

from travelkit.drawing.maps.frame.key import KeyEntry
from travelkit.drawing.paths import joined

_POINTS = 7
_ROW = 4.2
_GAP = 0.9
_SPACE = 2.8
_INDENT = 0.3  # keeps a thick line inside the drawing


class RunningKey:
    def __init__(self, entries: Iterable[KeyEntry], width: float) -> None:
        self._placed: list[tuple[KeyEntry, complex]] = []
        at = 0j
        for each in entries:
            caption = replace(each.caption, points=_POINTS).wrapped(width - each.picture_width - _GAP, 1)
            length = each.picture_width + _GAP + caption.width
            if _INDENT + at.real + length > width:
                at = (at.imag + _ROW) * 1j
            self._placed.append((replace(each, caption=caption), at))
            at += length + _SPACE
        self.height = at.imag + _ROW

    def draw(self, top: float) -> Markup:
        parts = []
        for each, at in self._placed:
            left = at + complex(_INDENT, top + _ROW / 2)
            parts.append(each.picture(left + each.picture_width / 2))
            parts.append(each.caption.draw(left + each.picture_width + _GAP, flush_left=True))
        return joined(parts)
