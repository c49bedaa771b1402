"""What stays the same however often a journey is run: its ground, its plans and the cost of each step."""

from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import ceil, lcm
from typing import NamedTuple

from travelkit.geography.hexes import Face, Hex
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.course_errors import circle_leg
from travelkit.procedures.events import Barrier
from travelkit.region.land import Terrain
from travelkit.region.model import Journey, Region
from travelkit.region.party import SPARE_FOOD
from travelkit.region.rules import GIVE_UP_EXTRA, GIVE_UP_FACTOR, TRAVEL_HOURS
from travelkit.region.weather import FAIR, Weather
from travelkit.routing.journey_ground import ground_for


class PlannedRoute(NamedTuple):
    hexes: tuple[Hex, ...]  # from where it was made
    faces: tuple[Face, ...]
    next_stop: tuple[int, ...]  # at each hex, the number of the stop then being made for


class HexStep(NamedTuple):
    to: Hex
    ticks: int
    by_road: bool
    conditions: Conditions


class JourneyPlan:
    """Time is kept exactly, in ticks so small that steps are whole numbers of them: Fractions are slow."""

    def __init__(self, region: Region, journey: Journey) -> None:
        self.region, self.journey = region, journey
        self.ground = ground_for(region, journey)
        self.last_stop = len(self.ground.stops) - 1
        self.leg = circle_leg(region.pace, self.ground.hex_size)
        # A thousand runs ask the same questions; these memories go when the course does.
        self.conditions = cache(self._conditions)
        self.step = cache(self._step)
        self.plan = cache(self._plan)
        self.ticks_per_hour = self._ticks_in_an_hour()
        self.first_plan = self.plan(self.ground.stops[0], 1)
        hexes, faces, _ = self.first_plan
        steps = [self.step(at, face, FAIR) for at, face in zip(hexes[:-1], faces, strict=True)]
        self.planned_hours = Fraction(
            sum(step.ticks for step in steps if isinstance(step, HexStep)), self.ticks_per_hour
        )
        self.planned_days = ceil(self.planned_hours / TRAVEL_HOURS)
        self.most_days = GIVE_UP_FACTOR * self.planned_days + GIVE_UP_EXTRA
        carried = region.party.days_of_food
        self.food = self.planned_days + SPARE_FOOD if carried is None else carried

    def _ticks_in_an_hour(self) -> int:
        region = self.region
        hours = [
            Conditions(region, terrain, weather).hours(self.ground.hex_size, speed)
            for terrain in region.land.terrain.values()
            for weather in (FAIR, *region.weather.values())
            for speed in (terrain.speed or Fraction(1), region.rules.road_speed)
        ]
        # The numerators and the square let an unfinished step nearly always change speed and stay whole.
        return lcm(*(time.numerator * time.denominator for time in hours if time)) ** 2

    def _conditions(self, terrain: Terrain, weather: Weather) -> Conditions:
        return Conditions(self.region, terrain, weather)

    def terrain(self, at: Hex) -> Terrain:
        terrain = self.ground.terrain(at)
        assert terrain is not None, "the party never leaves the map"
        return terrain

    def _step(self, origin: Hex, face: Face, weather: Weather) -> HexStep | Barrier:
        to = origin.neighbour(face)
        if self.ground.terrain(to) is None:
            return Barrier.EDGE
        speed, conditions = self.ground.speed(origin, to), self.conditions(self.terrain(to), weather)
        # Off the side of a bridge may lie an island with no way back.
        one_way = speed and not self.ground.speed(to, origin)
        if not speed or (one_way and self.ground.way(to, self.last_stop) is None):
            return Barrier.IMPASSABLE
        hours = conditions.hours(self.ground.hex_size, speed)
        if hours is None:
            return Barrier.WEATHER
        return HexStep(to, int(hours * self.ticks_per_hour), self.ground.along_road(origin, to), conditions)

    def _plan(self, origin: Hex, first_stop: int) -> PlannedRoute:
        hexes, next_stop = [origin], [first_stop]
        for stop in range(first_stop, self.last_stop + 1):
            next_stop[-1] = stop
            way = self.ground.way(hexes[-1], stop) or []
            hexes += way
            next_stop += [stop] * len(way)
        return PlannedRoute(
            tuple(hexes), tuple(at.face_to(to) for at, to in pairwise(hexes)), tuple(next_stop)
        )
