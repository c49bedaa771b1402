"""The earliest arrival at every spot of a map or a point crawl, through days whose weather is known."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import count
from math import ceil, inf
from typing import NamedTuple, TypeVar

Spot = TypeVar("Spot", bound=Hashable)
StepHours = tuple[float, ...]  # what one step takes on each of the days; inf when it cannot be taken

# Floats keep a large map quick. Shortening every step a little keeps rounding from making the party late.
SHORTENED = 1 - 1e-9


class Moment(NamedTuple):
    """Moments compare in time order."""

    day: int  # 0 for the first of the days
    hour: float  # from dawn


START = Moment(0, 0)


@dataclass(frozen=True)
class EarliestArrivals:
    """Inside the search, a time is the hours of travel since the first dawn, with the nights left out."""

    travel_hours: int
    veers: Sequence[Moment]  # when a party could veer, keeping the share of a step that it has made

    def moments(
        self, start: Spot, steps_from: Callable[[Spot], Sequence[tuple[Spot, StepHours]]]
    ) -> tuple[dict[Spot, Moment], dict[Spot, Moment]]:
        """When each spot can first be entered, and when a step into it can first be begun, in time order."""
        entered: dict[Spot, Moment] = {}
        begun: dict[Spot, Moment] = {}
        order = count()
        frontier = [(0.0, next(order), start)]
        while frontier:
            time, _, at = heappop(frontier)
            if at in entered:
                continue
            entered[at] = self._moment(time)
            steps = steps_from(at)
            ends = self._step_ends(time, {hours for _, hours in steps})
            for to, hours in steps:
                if to not in begun and min(hours) < inf:
                    begun[to] = entered[at]
                if to not in entered and ends[hours] < inf:
                    heappush(frontier, (ends[hours], next(order), to))
        return entered, begun

    @cached_property
    def _veer_times(self) -> list[float]:
        return sorted(day * self.travel_hours + hour for day, hour in self.veers)

    def _step_ends(self, time: float, steps: set[StepHours]) -> dict[StepHours, float]:
        """When each of the steps out of one spot can be finished, by a party that is there at `time`."""
        ends = {hours: self._step_end(time, hours) for hours in steps}
        next_veer = bisect_left(self._veer_times, time)
        if len(steps) < 2 or next_veer == len(self._veer_times):
            return ends
        # A party can make most of a quick step, and then veer into a slow one that is as nearly done.
        by_veering = max(self._veer_times[next_veer], self._step_end(time, tuple(map(min, *steps))))
        return {hours: min(end, by_veering) if min(hours) < inf else end for hours, end in ends.items()}

    def _step_end(self, time: float, hours: StepHours) -> float:
        """inf if the days run out first. What is left of a step at dusk carries over as a share of it."""
        left = SHORTENED
        for day in range(self._moment(time).day, len(hours)):
            dusk = (day + 1) * self.travel_hours
            if time + left * hours[day] <= dusk:
                return time + left * hours[day]
            left -= (dusk - time) / hours[day]
            time = dusk
        return inf

    def _moment(self, time: float) -> Moment:
        day = max(0, ceil(time / self.travel_hours) - 1)
        return Moment(day, time - day * self.travel_hours)
