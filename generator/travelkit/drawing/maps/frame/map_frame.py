"""A drawing and its key in a ruled frame, on an upright or a turned page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from travelkit.drawing.labels.occupancy import Box
from travelkit.drawing.maps.frame.key import KeyEntry, MapKey
from travelkit.drawing.maps.frame.scale import Scale
from travelkit.drawing.paths import straight, stroke
from travelkit.drawing.svg import drawing
from travelkit.wording import maps as say

Size = tuple[float, float]
_FRAME = 1.4
_PAD = 2.6
_SIDE_KEY = 47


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


def frames_and_key_sheets(upright: Size, turned: Size, key: MapKey) -> tuple[list[MapFrame], list[MapSheet]]:
    """A key too long to share a page gets pages of its own."""
    if options := frame_options(upright, turned, key):
        return options, []
    return frame_options(upright, turned, replace(key, entries=())), list(
        key_sheets(key.entries, upright, say.KEY)
    )
