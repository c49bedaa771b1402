"""A drawing with its key, scale and compass in a ruled frame, on an upright or a turned page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import ceil, sqrt

from markupsafe import Markup

from travelkit.drawing.labels import Box, Caption
from travelkit.drawing.svg import ACCENT, INK, drawing, joined, solid, straight, stroke
from travelkit.drawing.symbols.glyphs import Glyph, stamped
from travelkit.drawing.text_metrics import SERIF
from travelkit.region.land import Land
from travelkit.words import Words

_COMPASS = Glyph(
    "M0 -5 .9 -.9 4 0 .9 .9 0 4 -.9 .9 -4 0 -.9 -.9 Z",
    "O0 0 2.7",
    "M0 -5 .9 -.9 0 0 Z M4 0 .9 .9 0 0 Z M0 4 -.9 .9 0 0 Z M-4 0 -.9 -.9 0 0 Z",
)
SAMPLE = 8  # the width of an entry's picture
_GAP = 1.8
_BEARINGS = 52 + 17j  # the room that the scale and compass take side by side
Size = tuple[float, float]
_FRAME = 1.4
_PAD = 2.6
_SIDE_KEY = 47


@dataclass(frozen=True)
class Scale:
    hex_radius: float  # on paper
    land: Land
    words: Words

    def draw(self, box: Box) -> Markup:
        """The bar is a round number of hexes long; the compass stands to its right."""
        room = box.width - 15
        hex_width = self.hex_radius * sqrt(3)
        count = next((n for n in (200, 100, 50, 20, 10, 5, 4, 3, 2) if n * hex_width <= room), 1)
        hexes = Fraction(count, 1 if hex_width <= room else 2)
        length = float(hexes) * hex_width
        parts = min(max(count, 2), 5)
        left = box.left + 1
        y = box.centre.imag
        bar = Box(left, y - 0.55, left + length, y + 0.55)
        blocks = (
            bar._replace(left=left + length * n / parts, right=left + length * (n + 1) / parts)
            for n in range(0, parts, 2)
        )
        far = Caption((self.words.amount(hexes * self.land.hex_size),), 7)
        each = Caption((hex_size(self.land, self.words),), 7.5)
        each = each.wrapped(room + 2, 2)
        north = Caption((self.words.plain("map-north"),), 8, SERIF, bold=True, colour=ACCENT)
        compass = complex(box.right - 5, y + 2)
        return joined([
            stroke([bar.outline], 0.2), solid(block.outline for block in blocks),
            Caption(("0",), 7).draw(complex(left, y - 2.4)), far.draw(complex(bar.right, y - 2.4)),
            each.draw(complex(left - 0.4, y + 1.6 + each.height / 2), flush_left=True),
            stamped([(_COMPASS, compass, 12)], 0.2, INK),
            north.draw(compass - 7.8j),
        ])  # fmt: skip


def hex_size(land: Land, words: Words) -> str:
    return words.plain("map-hex-size", size=words.distance(land.hex_size, land.unit))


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


@dataclass(frozen=True)
class MapSheet:
    svg: Markup
    title: str
    landscape: bool


@dataclass(frozen=True)
class MapFrame:
    """The room for one map, shared between the drawing and its key."""

    width: float
    height: float
    key: MapKey
    landscape: bool = False
    key_beside: bool = False

    @classmethod
    def key_below(cls, size: Size, key: MapKey, landscape: bool = False) -> "MapFrame":
        return cls(*size, replace(key, width=size[0] - 2 * (_FRAME + _PAD)), landscape)

    @classmethod
    def key_to_right(cls, size: Size, key: MapKey, landscape: bool = False) -> list["MapFrame"]:
        """One frame, or none if the key will not go there."""
        key = replace(key, width=_SIDE_KEY)
        return (
            [cls(*size, key, landscape, key_beside=True)]
            if 0 < key.height < size[1] - 2 * (_FRAME + _PAD)
            else []
        )

    @property
    def _key_depth(self) -> float:
        return self.key.height + _PAD if self.key.height else 0

    @property
    def field(self) -> Box:
        """Where the drawing and its labels may go."""
        inside = Box(0, 0, self.width, self.height).grown(-_FRAME - 0.6)
        if self.key_beside:
            return inside._replace(right=inside.right - self.key.width - 2 * _PAD)
        return inside._replace(bottom=inside.bottom - self._key_depth)

    def with_extras(self, entries: Iterable[KeyEntry]) -> "MapFrame":
        """A key at the side takes these too, if it has the room."""
        fuller = replace(self.key, entries=[*self.key.entries, *entries], least_row=5.8)
        options = (
            MapFrame.key_to_right((self.width, self.height), fuller, self.landscape)
            if self.key_beside
            else []
        )
        return options[0] if options else self

    def with_entries(self, entries: Sequence[KeyEntry]) -> "MapFrame":
        """The same field, with another key that is no longer."""
        changed = replace(self, key=replace(self.key, entries=entries))
        return replace(changed, height=self.height + self.field.height - changed.field.height)

    def trimmed(self, height: float) -> "MapFrame":
        """No taller than a field of this height needs."""
        needed = self.height - self.field.height + height
        if self.key_beside:
            needed = max(needed, self.key.height + 2 * (_FRAME + _PAD))
        return replace(self, height=min(self.height, needed))

    def draw(self, title: str, parts: Iterable[Markup], scale: Scale | None = None) -> Markup:
        whole = Box(0, 0, self.width, self.height)
        inner = whole.grown(-_FRAME)
        field = self.field.grown(0.6)
        if self.key_beside:
            rule = straight(complex(field.right, inner.top), complex(field.right, inner.bottom))
            corner = complex(field.right + _PAD, inner.top + _PAD)
        else:
            rule = straight(complex(inner.left, field.bottom), complex(inner.right, field.bottom))
            corner = complex(inner.left + _PAD, field.bottom + _PAD / 2)
        border = stroke([whole.grown(-0.35).outline], 0.55) + stroke([inner.outline, rule], 0.18)
        return drawing(
            self.width,
            self.height,
            title,
            [border, *parts, self.key.draw(corner, scale, inner.bottom - _PAD / 2)],
        )

    def sheet(self, title: str, parts: Iterable[Markup], scale: Scale | None = None) -> MapSheet:
        return MapSheet(self.draw(title, parts, scale), title, self.landscape)


def frame_options(upright: Size, turned: Size, key: MapKey) -> list[MapFrame]:
    """The ways to share a page with this key, upright first. None, if it would crowd the drawing out."""
    options = [MapFrame.key_below(upright, key), MapFrame.key_below(turned, key, landscape=True)]
    options = [frame for frame in options if frame.key.height < frame.height * 0.5 or not key.entries]
    return options + MapFrame.key_to_right(turned, key, landscape=True)


def key_sheets(entries: Sequence[KeyEntry], upright: Size, title: str) -> Iterator[MapSheet]:
    """For what there was no room for on the map itself."""
    width, height = upright
    for key in MapKey(entries, width).pages(height):
        yield MapSheet(drawing(width, key.height, title, [key.draw(0j)]), title, landscape=False)


def frames_and_key_sheets(
    upright: Size, turned: Size, key: MapKey, words: Words
) -> tuple[list[MapFrame], list[MapSheet]]:
    """A key too long to share a page gets pages of its own."""
    if options := frame_options(upright, turned, key):
        return options, []
    sheets = list(key_sheets(key.entries, upright, words.plain("map-key")))
    return frame_options(upright, turned, replace(key, entries=())), sheets
