"""The earliest arrival at every spot of a map or a point crawl, through days whose weather is known."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, product
from math import ceil, inf
from typing import NamedTuple, TypeVar

from travelkit.procedures.conditions import Conditions
from travelkit.procedures.travel.day_rolls import DayRolls, RolledHazard, hazard_roll
from travelkit.region.land import Link, Terrain
from travelkit.region.model import Region
from travelkit.region.terms import WrongTurn
from travelkit.region.weather import Weather
from travelkit.routing.speed import choose_way
from travelkit.routing.strip import hidden_hex_size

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


Days = Sequence[tuple[DayRolls, Weather]]
_VEERS = (WrongTurn.VEER_LEFT, WrongTurn.VEER_RIGHT)


def quickest_hours(
    region: Region,
    terrain: Terrain,
    days: Days,
    road: bool = False,
    river: bool = False,
    port: bool = False,
    trail: bool = False,
) -> StepHours:
    """The time to enter one hex on each day, at whichever pace is quickest."""
    ways = {pace: choose_way(region.rules, pace, terrain, road, river, port, trail) for pace in region.paces}
    return tuple(
        min(float(Conditions(region, terrain, weather, pace).hours(way) or inf) for pace, way in ways.items())
        for _, weather in days
    )


def hidden_hex_hours(region: Region, link: Link, days: Days) -> StepHours:
    """Along the link or beside it, since a lost party that has left a slow road can be quicker."""
    terrain = region.land.terrain[link.terrain]
    along = quickest_hours(region, terrain, days, link.road, link.river)
    beside = quickest_hours(region, terrain, days)
    share_of_a_hex = float(hidden_hex_size(region) / region.land.hex_size)
    return tuple(hours * share_of_a_hex for hours in map(min, along, beside))


def possible_veers(region: Region, days: Days) -> Iterator[Moment]:
    """Each moment at which a failed check or a hazard could make the party veer, wherever it is."""
    terrains = region.land.terrain.values()
    for day, (rolls, weather) in enumerate(days):
        everywhere = (Conditions(region, t, weather, pace) for t, pace in product(terrains, region.paces))
        if rolls.wrong_turn in _VEERS and any(there.goes_wrong(rolls.navigation) for there in everywhere):
            yield Moment(day, rolls.wrong_turn_hour)
        anywhere = product(terrains, (None, *region.land.zone_terrains))
        tables = (
            roll.table for terrain, zone in anywhere if (roll := hazard_roll(region, terrain, rolls, zone))
        )
        hazards = (hazard for table in tables for hazard in table.odds)
        detour = next((hazard for hazard in hazards if hazard.course), None)
        if detour and RolledHazard.rolled(detour, rolls.key.at("hazard")).wrong_turn in _VEERS:
            yield Moment(day, rolls.hazard_hour)
            yield Moment(day, rolls.wrong_turn_hour)
