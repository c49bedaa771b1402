"""A journey over links, drawn from left to right and, if it is long, on several lines."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise
from math import ceil

from markupsafe import Markup

from travelkit.drawing.labels import Box, Caption, Occupancy, draw_labels, place_name, set_beside
from travelkit.drawing.maps.entries import line_entry
from travelkit.drawing.maps.frame import MapFrame, MapKey, MapSheet
from travelkit.drawing.maps.routes import tracks
from travelkit.drawing.svg import GREY, INK, circle, joined, solid, straight, stroke
from travelkit.drawing.symbols.glyphs import PLACE_ART
from travelkit.drawing.symbols.map_symbols import (
    IN_RING,
    RING,
    place_symbols,
    rings,
    terrain_glyphs,
    terrain_symbols,
)
from travelkit.drawing.symbols.ways import Run, link_lines, runs_through
from travelkit.geography.hexes import Hex, Layout
from travelkit.region.land import Land
from travelkit.routing.strip import HexStrip
from travelkit.words import Words

_LEAST_STRETCH = 22
_LEAST_STEP = 1.1
_MOST_LINES = 4
_MOST_DEPTH = 56  # of all the wandering, over all the lines
_END_ROOM = 12
_SYMBOL = 5.6
_ABOVE = 11
_BELOW = 9.5
_RULER = 12.5


def strip_map(
    strip: HexStrip, land: Land, words: Words, width: float, journey: tracks.JourneyTracks
) -> MapSheet:
    entries = list(tracks.key_entries(journey, words))
    grey = partial(link_lines, colour=GREY)
    if any(stretch.road for stretch in strip.stretches):
        entries.append(line_entry(partial(grey, road=True), words.plain("map-road", secret=False)))
    if any(stretch.river for stretch in strip.stretches):
        entries.append(line_entry(partial(grey, river=True), words.plain("map-river", secret=False)))
    frame = MapFrame.key_below((width, 1000), MapKey(entries, 0, least_row=tracks.KEY_ROW))
    field = frame.field
    count = len(strip.stretches)
    needed = max(count * _LEAST_STRETCH, strip.marks[-1] * _LEAST_STEP)
    lines = min(_MOST_LINES, count, ceil(needed / (field.width - 2 * _END_ROOM)))
    parts = []
    top = field.top
    for first, last in pairwise(count * n // lines for n in range(lines + 1)):
        line = _StripRow.fitted(
            strip, range(first, last), journey.true_track, field._replace(top=top), _MOST_DEPTH / lines
        )
        parts += line.parts(land, words, journey)
        top = line.box.bottom
    return frame.trimmed(top - field.top).sheet(words.plain("map-route-diagram"), parts)


def _onward_and_aside(at: Hex) -> tuple[float, float]:
    """In hexes, along the strip and to the right of it."""
    x, y = Layout().centre(at)
    return -y / 3**0.5, x / 3**0.5


@dataclass(frozen=True)
class _StripRow:
    strip: HexStrip
    numbers: range  # of the stretches on this line
    knots: Sequence[tuple[float, float]]  # how far along the strip, and where that is across the paper
    level: float
    aside: float  # mm for each hex off the line
    box: Box

    @classmethod
    def fitted(
        cls, strip: HexStrip, numbers: range, track: Sequence[Hex], room: Box, depth: float
    ) -> "_StripRow":
        """Every stretch gets room for its caption, and the rest is shared out by length."""
        marks: list[float] = [*strip.marks[numbers.start : numbers.stop + 1]]
        here = [_onward_and_aside(at) for at in track if strip.stretch_number(at) in numbers]
        onward, aside = zip(*here, (marks[0], 0), (marks[-1], 0), strict=True)
        marks = [min(onward) - 0.01, *marks, max(onward) + 0.01]
        usable = room.width - 2 * _END_ROOM
        least = min(_LEAST_STRETCH, usable * 0.9 / len(numbers))
        lengths = [b - a for a, b in pairwise(marks)]
        to_scale = min(lengths[1:-1]) * usable / sum(lengths) >= least
        floors = [0, *[0 if to_scale else least] * len(numbers), 0]
        each = (usable - sum(floors)) / sum(lengths)
        across = accumulate(
            (f + n * each for f, n in zip(floors, lengths, strict=True)), initial=room.left + _END_ROOM
        )
        scale = min(max(usable / sum(lengths), 3.5), 7, depth / (max(aside) - min(aside) or 1))
        level = room.top + max(_ABOVE + 2, 5 - min(aside) * scale)
        bottom = level + max(_BELOW, 3.5 + max(aside) * scale) + _RULER
        return cls(
            strip, numbers, list(zip(marks, across, strict=True)), level, scale, room._replace(bottom=bottom)
        )

    def spot(self, at: Hex) -> complex:
        onward, aside = _onward_and_aside(at)
        onward = min(max(onward, self.knots[0][0]), self.knots[-1][0])
        n = bisect_left(self.knots, (onward,), 1, len(self.knots) - 1)
        (start, left), (end, right) = self.knots[n - 1 : n + 1]
        return complex(
            left + (right - left) * (onward - start) / (end - start), self.level + aside * self.aside
        )

    def _has(self, at: Hex) -> bool:
        return self.strip.stretch_number(at) in self.numbers

    def _runs(self, track: Sequence[Hex], offset: float) -> list[Run]:
        return [tracks.keeping_right(run, offset) for run in runs_through(track, self._has, self.spot)]

    def parts(self, land: Land, words: Words, journey: tracks.JourneyTracks) -> list[Markup]:
        occupancy = Occupancy(self.box._replace(bottom=self.box.bottom - _RULER))
        ends = [complex(x, self.level) for _, x in self.knots[1:-1]]
        stretches = [self.strip.stretches[n] for n in self.numbers]
        size = min(_SYMBOL, min(abs(b - a) for a, b in pairwise(ends)) * 0.7)
        places = [stretches[0].origin, *(stretch.to for stretch in stretches)]
        sites = [
            (p, Box.at(end, 2 * RING * size, 2 * RING * size))
            for p, end in zip(places, ends, strict=True)
            if p
        ]
        for _, site in sites:
            occupancy.add(site, owner=site)
        planned = self._runs(journey.plan, 0)
        true = self._runs(journey.true_track, 1.3)
        tracks.reserve(occupancy, planned + true)
        shapes = [list(place_name(place.name, 8).wrapped(36, 3).shapes()) for place, _ in sites]
        names = [
            set_beside(occupancy, site, shape, above=True)
            for (_, site), shape in zip(sites, shapes, strict=True)
        ]
        nights = tracks.CampMarks(
            occupancy, [camp for camp in journey.camps if self._has(camp[1])], self.spot
        )
        stamps = [(PLACE_ART[place.symbol], site.centre, size) for place, site in sites]
        return [
            *self._ruler(land, words, ends),
            tracks.plan_line(planned),
            joined(
                link_lines([run], s.road, s.river, colour=GREY)
                for s, run in zip(stretches, pairwise(ends), strict=True)
                if s.road or s.river
            ),
            tracks.believed_line([run for each in journey.believed for run in self._runs(each, -1.3)]),
            tracks.true_line(true),
            solid(circle(end, 1) for end in ends),
            nights.dots(),
            rings(stamps, secret=False),
            place_symbols([(glyph, centre, size * IN_RING) for glyph, centre, _ in stamps], INK),
            draw_labels([name for name in names if name]),
            nights.numbers(),
        ]

    def _ruler(self, land: Land, words: Words, ends: Sequence[complex]) -> Iterator[Markup]:
        """Under the line: each stretch's terrain and length, with as much of that as there is room for."""
        y = self.box.bottom - _RULER + 1
        feet = [complex(end.real, y) for end in ends]
        yield stroke(
            [straight(feet[0], feet[-1]), *(straight(foot - 1j, foot + 1j) for foot in feet)], 0.2, GREY
        )
        stamps = []
        for number, (left, right) in zip(self.numbers, pairwise(feet), strict=True):
            stretch = self.strip.stretches[number]
            middle = (left + right) / 2
            room = abs(right - left) - 1
            length = Caption((words.distance(stretch.distance, land.unit),), 7.5, bold=True)
            beside = room - 7.5
            if length.width > beside:
                length = Caption((words.amount(stretch.distance),), 7.5, bold=True)
            if length.width > beside:
                yield length.draw(middle + 3j) if length.width <= room else Markup()
                continue
            most_lines = 3 if beside > 11 else 1
            name = Caption((str(stretch.terrain.name),), 7, italic=True).wrapped(beside, most_lines)
            start = middle - (7.5 + max(length.width, name.width)) / 2
            stamps.append((terrain_glyphs(land)[stretch.terrain.id], start + 3.2 + 4.2j, 6.4))
            yield length.draw(start + 7.5 + 2.6j, flush_left=True)
            yield name.draw(start + 7.5 + (3.9 + name.height / 2) * 1j, flush_left=True)
        yield terrain_symbols(stamps)
