"""A journey's lines and camps, over any ground."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from statistics import fmean
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.labels import Box, Caption, Label, Occupancy, badge_box, badges, leaders, set_beside
from travelkit.drawing.maps.entries import entry, line_entry
from travelkit.drawing.maps.frame import KeyEntry
from travelkit.drawing.svg import ACCENT, INK, PAPER, arrowhead, circle, curve, solid, stroke, unit
from travelkit.drawing.symbols.ways import Run
from travelkit.geography.hexes import Hex
from travelkit.lists import runs_among
from travelkit.words import Words

KEY_ROW = 5.6
_BAND = "#dcd8d1"
_ARROW = 2.1
_ARROW_SPACING = 8
_CAMP_SPACING = 8
_FEW_CAMPS = 8
_FURTHEST_FROM_CAMP = 8


class JourneyTracks(NamedTuple):
    """Each track starts with the hex it sets out from."""

    plan: Sequence[Hex]
    true_track: Sequence[Hex]
    believed: Sequence[Sequence[Hex]]
    camps: Sequence[tuple[int, Hex]]  # the day, and where it ended


def plan_line(runs: Sequence[Run]) -> Markup:
    return stroke(map(curve, runs), 2.6, _BAND)


def believed_line(runs: Sequence[Run]) -> Markup:
    """Ends in a small ring, where the party last thought it was."""
    ends = stroke((circle(run[-1], 0.75) for run in runs), 0.35, fill=PAPER)
    return stroke(map(curve, runs), 0.7, INK, "0.01 1.25") + ends


def true_line(runs: Sequence[Run]) -> Markup:
    paths = [curve(run) for run in runs]
    heads = [head for run in runs for head in _arrows(run)]
    return stroke(paths, 1.2, PAPER) + stroke(paths, 0.6, ACCENT) + solid(heads, ACCENT)


def start_dot(runs: Sequence[Run]) -> Markup:
    return solid((circle(run[0], 1) for run in runs[:1]), ACCENT)


def _arrows(run: Run) -> Iterator[str]:
    """At the middle of a step, where the curve keeps closest to the straight line."""
    since = _ARROW_SPACING * 0.7
    ways = [unit(end - start) for start, end in pairwise(run)]
    for n, (start, end) in enumerate(pairwise(run)):
        since += abs(end - start)
        if since >= _ARROW_SPACING and abs(end - start) > 0.3:
            leaving = unit(ways[max(n - 1, 0)] + ways[n])
            arriving = unit(ways[n] + ways[min(n + 1, len(ways) - 1)])
            middle = (start + end) / 2 + (leaving - arriving) * abs(end - start) / 8
            heading = unit(3 * ways[n] - (leaving + arriving) / 2)
            yield arrowhead(middle + heading * _ARROW / 2, heading, _ARROW)
            since = 0


def keeping_right(run: Run, offset: float) -> Run:
    """Moved to the right of the way it goes, so that the way back does not hide the way out."""
    points = [point for point, _ in groupby(run)]
    ways = [unit(end - start) for start, end in pairwise(points)]
    if not ways:
        return points
    moved = []
    for point, before, after in zip(points, [ways[0], *ways], [*ways, ways[-1]], strict=True):
        if abs(before + after) < 0.5:
            moved += [point + before * offset * 1j, point + before * offset, point + after * offset * 1j]
        else:
            moved.append(point + unit(before + after) * offset * 1j)
    return moved


def reserve(occupancy: Occupancy, runs: Sequence[Run]) -> None:
    """Labels would sooner not cover these."""
    for start, end in dict.fromkeys(step for run in runs for step in pairwise(run)):
        occupancy.add_line(start, end, 2.5)


def _days(days: Sequence[int]) -> Caption:
    runs = runs_among(days, range(min(days), max(days) + 1))
    text = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    if len(text) > 18:
        text = f"{days[0]} … {days[-1]}"
    return Caption((text,), 7.5, bold=True)


def _interval(spots: Sequence[complex]) -> int:
    """Every how many days to number a camp, if the numbers are not to bury the track."""
    if len(spots) <= _FEW_CAMPS:
        return 1
    apart = fmean(abs(b - a) for a, b in pairwise(spots))
    return next((days for days in (1, 2, 5, 10, 20, 50) if days * apart >= _CAMP_SPACING), 100)


class CampMarks:
    """Each is numbered on the spot, or else close by. In a crowd, some are only a dot."""

    def __init__(
        self, occupancy: Occupancy, camps: Sequence[tuple[int, Hex]], spot: Callable[[Hex], complex]
    ) -> None:
        nights: dict[Hex, list[int]] = {}
        for day, at in camps:
            nights.setdefault(at, []).append(day)
        self._spots = [spot(at) for at in nights]
        self._labels: list[Label] = []
        crowded = []
        every = _interval(self._spots)
        for point, days in zip(self._spots, nights.values(), strict=True):
            if all(day % every for day in days):
                continue
            box = badge_box(caption := _days(days), point)
            if occupancy.free(box):
                occupancy.add(box)
                self._labels.append(Label(caption, box))
            else:
                crowded.append((caption, point))
        for caption, point in crowded:
            site = occupancy.site_at(point) or Box.at(point, 1, 1)
            if found := set_beside(occupancy, site, [(caption, 0)], padding=1.4, reach=_FURTHEST_FROM_CAMP):
                end = found.box.nearest(site.centre)
                self._labels.append(Label(caption, found.box, (site.nearest(end), found.box.centre)))

    def dots(self) -> Markup:
        return solid(circle(point, 0.5) for point in self._spots)

    def numbers(self) -> Markup:
        return leaders(self._labels) + badges([(each.caption, each.box.centre) for each in self._labels])


def key_entries(journey: JourneyTracks, words: Words) -> Iterator[KeyEntry]:
    yield line_entry(plan_line, words.plain("map-planned-route"))
    yield line_entry(true_line, words.plain("map-true-route"))
    if any(journey.believed):
        yield line_entry(believed_line, words.plain("map-believed-route"))
    if journey.camps:
        yield entry(lambda at: badges([(_days([1]), at)]), words.plain("map-end-of-day"))
