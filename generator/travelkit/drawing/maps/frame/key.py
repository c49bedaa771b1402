"""A map's key: its entries, and how they are set out beside the scale."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from markupsafe import Markup

from travelkit.drawing.labels.captions import Caption, place_name
from travelkit.drawing.labels.occupancy import Box
from travelkit.drawing.maps.frame.scale import Scale
from travelkit.drawing.maps.secrecy import has_secrets
from travelkit.drawing.paths import joined
from travelkit.drawing.svg import ACCENT
from travelkit.drawing.symbols import ways
from travelkit.drawing.symbols.glyphs import Glyph, stamped
from travelkit.drawing.symbols.map_symbols import place_symbols, rings, terrain_glyphs, terrain_symbols
from travelkit.drawing.symbols.place_art import PLACE_ART
from travelkit.geography.hexmap import HexMap
from travelkit.region.land import Land, Place, Terrain
from travelkit.wording.modes import Words

SAMPLE = 8  # the width of an entry's picture
_GAP = 1.8
_WIDEST_WORDS = 36
_BEARINGS = 52 + 17j  # the room that the scale and compass take side by side


@dataclass(frozen=True)
class KeyEntry:
    picture: Callable[[complex], Markup]
    caption: Caption


def entry(picture: Callable[[complex], Markup], words: str) -> KeyEntry:
    return KeyEntry(picture, Caption((words,)).wrapped(_WIDEST_WORDS, 4))


def line_entry(draw: Callable[[Sequence[ways.Run]], Markup], words: str) -> KeyEntry:
    return entry(lambda at: draw([[at - SAMPLE / 2 + 0.4, at + SAMPLE / 2 - 0.4]]), words)


def terrain_entries(land: Land, shown: Collection[str]) -> Iterator[KeyEntry]:
    def one(glyph: Glyph, terrain: Terrain) -> KeyEntry:
        name = f"{terrain.name}" if terrain.speed else f"{terrain.name} (impassable)"
        return entry(lambda at: terrain_symbols([(glyph, at, 7)]), name)

    return (one(glyph, land.terrain[id]) for id, glyph in terrain_glyphs(land).items() if id in shown)


def way_entries(hexmap: HexMap, words: Words) -> Iterator[KeyEntry]:
    if hexmap.roads:
        yield line_entry(lambda runs: ways.road(runs, 1), words.road.capitalize())
    if hexmap.rivers:
        yield line_entry(lambda runs: ways.river([ways.meandering(runs[0], 1)], 1), "River")
    if hexmap.canyons:
        yield line_entry(lambda runs: ways.canyon(runs, 1), "Canyon")
    if hexmap.borders:
        yield line_entry(lambda runs: ways.border(runs, 1), "Border")


def secrecy_entries(places: Collection[Place], ringed: bool = False) -> Iterator[KeyEntry]:
    """`ringed` is for drawings on which known places have rings too."""

    def one(secret: bool, words: str) -> KeyEntry:
        def picture(at: complex) -> Markup:
            stamps = [(PLACE_ART["site"], at, 4.0)]
            return rings(stamps if secret or ringed else [], secret) + stamped(stamps, 0.25, ACCENT)

        return KeyEntry(picture, place_name(words, 8, secret))

    if has_secrets(places):
        yield one(False, "Known place")
        yield one(True, "Secret place")


def place_entries(places: Collection[Place]) -> Iterator[KeyEntry]:
    def one(symbol: str) -> KeyEntry:
        return entry(lambda at: place_symbols([(PLACE_ART[symbol], at, 4.6)]), symbol.capitalize())

    symbols = {place.symbol for place in places}
    return (one(symbol) for symbol in PLACE_ART if symbol in symbols)


@dataclass(frozen=True)
class MapKey:
    """Entries run down columns. The scale goes to their right or, in a narrow key, under them."""

    entries: Sequence[KeyEntry]
    width: float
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
        parts, x = [], corner.real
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
