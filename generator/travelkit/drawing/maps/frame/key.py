"""How a map's key is set out beside the scale."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from markupsafe import Markup

from travelkit.drawing.labels.captions import Caption
from travelkit.drawing.labels.occupancy import Box
from travelkit.drawing.maps.frame.scale import Scale
from travelkit.drawing.paths import joined

SAMPLE = 8  # the width of an entry's picture
_GAP = 1.8
_BEARINGS = 52 + 17j  # the room that the scale and compass take side by side


@dataclass(frozen=True)
class KeyEntry:
    picture: Callable[[complex], Markup]
    caption: Caption
    picture_width: float = SAMPLE  # in a key of lines; columns give every picture the same


@dataclass(frozen=True)
class MapKey:
    """Entries run down columns. The scale goes to their right or, in a narrow key, under them."""

    entries: Sequence[KeyEntry]
    width: float  # set by the frame
    scaled: bool = False
    least_row: float = 6.6

    @property
    def _narrow(self) -> bool:
        return self.width < 2.2 * _BEARINGS.real

    def _columns(self) -> list[Sequence[KeyEntry]]:
        """As few rows as will fit."""
        room = self.width - (_BEARINGS.real + 2) * (self.scaled and not self._narrow)
        count = len(self.entries)
        for rows in range(max(1, ceil(count / 12)), count + 1):
            columns = [self.entries[n : n + rows] for n in range(0, count, rows)]
            if sum(map(_column_width, columns)) - 3 <= room:
                return columns
        return [self.entries]

    def _row(self, each: KeyEntry) -> float:
        return max(self.least_row, each.caption.height + 1.2)

    @cached_property
    def _depth(self) -> float:
        return max(sum(map(self._row, column)) for column in self._columns())

    @property
    def height(self) -> float:
        entries = self._depth
        scale = _BEARINGS.imag * self.scaled
        return entries + scale if self._narrow else max(entries, scale)

    def draw(self, corner: complex, scale: Scale | None = None, bottom: float = 0) -> Markup:
        """The scale stands on `bottom`."""
        parts = []
        x = corner.real
        for column in self._columns():
            y = corner.imag + (0 if self._narrow else self.height - self._depth) / 2
            for each in column:
                middle = complex(x, y + self._row(each) / 2)
                parts += [each.picture(middle + SAMPLE / 2), each.caption.draw(middle + SAMPLE + _GAP, True)]
                y += self._row(each)
            x += _column_width(column)
        if scale:
            right = corner.real + self.width
            left = max(corner.real, right - _BEARINGS.real)
            parts.append(scale.draw(Box(left, bottom - _BEARINGS.imag, right, bottom)))
        return joined(parts)

    def pages(self, height: float) -> Iterator["MapKey"]:
        """Cut into keys of at most this height."""
        left = self.entries
        while left:
            count = min(len(left), 160)
            while count > 1 and replace(self, entries=left[:count]).height > height:
                count -= 1
            yield replace(self, entries=left[:count])
            left = left[count:]


def _column_width(column: Sequence[KeyEntry]) -> float:
    return SAMPLE + _GAP + max((each.caption.width for each in column), default=0) + 4.5
