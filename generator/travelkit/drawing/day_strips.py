"""A day of a way, drawn to scale against the clock, so that hours are read off and not added up."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.maps.zones import zone_letter
from travelkit.drawing.svg import (
    ACCENT,
    FAINT,
    GREY,
    INK,
    POINT,
    TINT,
    drawing,
    label,
    polyline,
    solid,
    stroke,
)
from travelkit.drawing.symbols.map_symbols import terrain_glyphs, terrain_symbols
from travelkit.drawing.text_metrics import text_width
from travelkit.region.land import Terrain
from travelkit.region.model import Region
from travelkit.region.zones import Zone
from travelkit.words import capitalised, words_for

_NAME, _NUMBER = 9, 7  # in points
_NIGHT = 16  # the width of its box
_RULER, _BOX, _GAP = 3.2, 6.6, 0.6  # heights
_PAD = 0.6
_ICON = 3.2
_FAIR_RULER = 3.6  # its height
_TICKS = {1: 1.4, 2: 1, 4: 0.6}  # the heights of an hour's, a half's and a quarter's
_TICKS_APART, _FIGURES_APART = 1.5, 6  # at least
_RULER_STEPS = [Fraction(quarters, 4) for quarters in (1, 2, 4, 8, 20, 40, 80)]  # in hours
_FEW_HOURS = 3  # if a day's travel comes to fewer, the quarters are numbered too
_NAME_BASELINE, _NUMBER_BASELINE = 3.6, 5.9


class Stay(NamedTuple):
    """The time that the party spends in one hex, or on one link. Hours count from that day's dawn."""

    start: Fraction
    terrain: Terrain
    hex: str = ""
    by_road: bool = False  # whether the step out of it follows a road or a river
    by_trail: bool = False
    zone: Zone | None = None


class StripDay(NamedTuple):
    stays: Sequence[Stay]  # the last is where the party spends the night
    arrives: bool
    notes: Sequence[tuple[Fraction, str]] = ()  # each ends at its hour, and is left out if it has no room
    goal: str = ""  # on arrival, in place of the terrain's name, where there is room


class DayStrips:
    """All of one width, so that each lines up under the `clock`."""

    def __init__(self, region: Region, width: float) -> None:
        self._words = words_for(region.rules)
        self._land = region.land
        self._glyphs = terrain_glyphs(region.land)
        self._hours = region.rules.travel_hours
        self._width = width
        self._dusk = width - _NIGHT

    def has_room_for(self, hours: Fraction) -> bool:
        """Whether a step as short as this still shows its terrain."""
        return self._x(hours) - self._x(0) >= _ICON + 2 * _PAD

    def clock(self) -> Markup:
        times = (
            label(self._words.time(hour), (self._x(hour), _RULER - 0.7), _NUMBER, bold=True, align=align)
            for hour in range(self._hours + 1)
            for align in ("centre" if hour else "left",)
        )
        night = label(capitalised(self._words.night), (self._width, _RULER - 0.7), _NUMBER, align="right")
        return drawing(self._width, _RULER, self._words.plain("strip-clock"), [*times, night])

    def blank(self, speed: Fraction | None = None) -> Markup:
        """For the GM to pencil a day into. Given the weather's `speed`, it has a ruler of fair-day hours."""
        end = self._width - _PAD
        outline = stroke([self._box(self._x(0), end), self._upright(self._dusk)], 0.2, GREY)
        # A step can take so many hours and a quarter, and is counted off here by hand.
        quarters = (self._upright(self._x(Fraction(n, 4)), bottom=0.7) for n in range(1, self._hours * 4, 2))
        marks = stroke(quarters, 0.15, GREY) + self._marks(self._hours)
        parts = [outline, marks, *(self._fair_hours(speed) if speed else ())]
        return self._drawing(self._words.plain("strip-blank"), parts, _FAIR_RULER if speed else 0)

    def _fair_hours(self, speed: Fraction) -> Iterator[Markup]:
        """Under the lower edge, so that today's hours and a signpost's are read one off the other."""
        wide, whole_day = self._x(1 / speed) - self._x(0), self._hours * speed

        def every(least_apart: float, finest: Fraction) -> list[Fraction]:
            step = next(it for it in _RULER_STEPS if it >= finest and it * wide >= least_apart)
            return [step * n for n in range(1, whole_day // step + 1)]

        ticks = (
            self._upright(self._x(it / speed), _BOX, _BOX + _TICKS[it.denominator])
            for it in every(_TICKS_APART, Fraction(0))
        )
        yield stroke(ticks, 0.2, GREY)
        for it in every(_FIGURES_APART, Fraction(whole_day >= _FEW_HOURS)):
            at = (self._x(it / speed), _BOX + _FAIR_RULER)
            yield label(self._words.roughly(it), at, _NUMBER, colour=GREY, align="centre")

    def day(self, day: StripDay, title: str) -> Markup:
        *_, last = day.stays
        stays = [*day.stays] if day.arrives else [*day.stays, last._replace(start=Fraction(self._hours))]
        edges = [*(self._x(stay.start) for stay in stays), self._width - _PAD]
        boxes = list(zip(stays, edges, edges[1:], strict=False))
        *moving, (_, stop, end) = boxes
        runs = [list(run) for _, run in groupby(moving, lambda box: box[0].terrain)]
        roads = (polyline([(a, _BOX), (b, _BOX)]) for stay, a, b in moving if stay.by_road and a < b)
        trails = (polyline([(a, _BOX), (b, _BOX)]) for stay, a, b in moving if stay.by_trail and a < b)
        off_road = (
            polyline([(a, _BOX), (b, _BOX)]) for stay, a, b in moving if not (stay.by_road or stay.by_trail)
        )
        top = polyline([(edges[0], _PAD / 2), (stop, _PAD / 2)])
        colour = ACCENT if day.arrives else INK
        parts = [
            stroke([top, *off_road], 0.2, GREY),
            stroke(
                (self._upright(a, _NAME_BASELINE + 0.4) for run in runs for _, a, _ in run[1:]), 0.2, GREY
            ),
            stroke((self._upright(run[0][1]) for run in runs), 0.3),
            stroke(roads, 0.55, ACCENT, "1.4 1", cap="butt"),
            stroke(trails, 0.6, ACCENT, "0.05 1.2"),
            stroke([self._upright(stop)], 0.8 if day.arrives else 0.3, colour, cap="butt"),
            self._marks(stays[-1].start),
            *(self._name(run[0][0].terrain, run[0][1], run[-1][2], INK) for run in runs),
            self._name(last.terrain, stop + _PAD / 2, end + _PAD, colour, day.goal * day.arrives),
            *self._numbers(boxes, day.notes),
        ]
        # The last box can run for most of the strip, and would take a lot of ink.
        zoned = (self._box(left, min(right, stop + _NIGHT)) for stay, left, right in boxes if stay.zone)
        return self._drawing(title, [solid(zoned, TINT), *parts])

    def _name(self, terrain: Terrain, left: float, right: float, colour: str, instead: str = "") -> Markup:
        """Its symbol stands in where there is no room."""
        room = right - left - 2 * _PAD
        for name, size in ((instead, _NAME), (instead, _NUMBER), (str(terrain.name), _NAME)):
            if name and text_width(name, size * POINT) <= room:
                return label(name, (left + _PAD, _NAME_BASELINE), size, colour=colour)
        glyph = self._glyphs.get(terrain.id)
        centre = complex(left + _PAD + _ICON / 2, _NAME_BASELINE - 1)
        return terrain_symbols([(glyph, centre, _ICON)], colour) if glyph and room >= _ICON else Markup()

    def _numbers(
        self, boxes: Sequence[tuple[Stay, float, float]], notes: Sequence[tuple[Fraction, str]]
    ) -> Iterator[Markup]:
        taken: list[tuple[float, float]] = []
        for stay, left, right in boxes:
            width = text_width(stay.hex, _NUMBER * POINT)
            if stay.hex and width + _PAD <= right - left:
                left += min(_PAD * 1.5, (right - left - width) / 2)
                taken.append((left, left + width))
                yield label(stay.hex, (left, _NUMBER_BASELINE), _NUMBER)
            if stay.zone:
                letter = zone_letter(self._land, stay.zone)
                after = taken[-1][1] if taken and taken[-1][0] >= left else left
                if after + letter.width + 2 * _PAD <= right:
                    taken.append((after, after + _PAD + letter.width))
                    yield label(letter.lines[0], (after + _PAD, _NUMBER_BASELINE), _NUMBER, bold=True)
        for hour, note in notes:
            right = self._x(hour) - _PAD
            left = right - text_width(note, _NUMBER * POINT)
            if left > self._x(0) and all(end + 1 < left or right + 1 < start for start, end in taken):
                taken.append((left, right))
                yield label(note, (left, _NUMBER_BASELINE), _NUMBER, colour=GREY)

    def _marks(self, until: Fraction | int) -> Markup:
        """One for each hour, and a fainter one for each half."""
        hours, halves = (
            [self._upright(self._x(Fraction(n, 2)), bottom=end) for n in range(first, int(until * 2) + 1, 2)]
            for first, end in ((2, 1.4), (1, 0.9))
        )
        return stroke(hours, 0.3) + stroke(halves, 0.2, FAINT)

    def _x(self, hour: Fraction | int) -> float:
        return _PAD + (self._dusk - _PAD) * float(hour) / self._hours

    @staticmethod
    def _upright(x: float, top: float = _PAD / 2, bottom: float = _BOX) -> str:
        return polyline([(x, top), (x, bottom)])

    @staticmethod
    def _box(left: float, right: float) -> str:
        return polyline([(left, _PAD / 2), (right, _PAD / 2), (right, _BOX), (left, _BOX)]) + "Z"

    def _drawing(self, title: str, parts: Sequence[Markup], under: float = 0) -> Markup:
        return drawing(self._width, _BOX + under + _GAP, title, parts)
