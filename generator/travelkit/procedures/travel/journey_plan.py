"""What stays the same however often a journey is run: its ground, its routes and the time of each step."""

from fractions import Fraction
from functools import cache
from itertools import accumulate, pairwise
from math import ceil, lcm
from typing import NamedTuple

from travelkit.geography.hexes import Face, Hex
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.travel.events import StopReason
from travelkit.procedures.travel.wrong_turns import circle_leg
from travelkit.region.land import Terrain
from travelkit.region.model import Journey, Region
from travelkit.region.party import SPARE_FOOD
from travelkit.region.rules import GIVE_UP_EXTRA, GIVE_UP_FACTOR
from travelkit.region.weather import FAIR, Weather
from travelkit.routing.ground import Ground
from travelkit.routing.journey_ground import ground_for
from travelkit.routing.speed import Way


class PlannedRoute(NamedTuple):
    """The hexes that the party means to enter, and the face that it leaves each by."""

    hexes: tuple[Hex, ...]  # the first is where it was planned
    faces: tuple[Face, ...]
    next_stop: tuple[int, ...]  # at each hex, the number of the stop that the party is then making for


class HexStep(NamedTuple):
    """One step into a neighbouring hex, in one weather."""

    to: Hex
    ticks: int
    way: Way
    conditions: Conditions  # in the hex being entered


class JourneyPlan:
    """Time is kept exactly, in ticks so small that steps are whole numbers of them: Fractions are slow."""

    def __init__(self, region: Region, journey: Journey, ground: Ground | None = None) -> None:
        self.region = region
        self.journey = journey
        self.ground = ground or ground_for(region, journey)
        self.last_stop = len(self.ground.stops) - 1
        self.circle_leg = circle_leg(region.rules, region.pace, self.ground.hex_size)
        # A thousand runs ask the same questions. These caches are freed with the plan.
        self.conditions = cache(self._conditions)
        self.step = cache(self._step)
        self._ticks = cache(self._ticks_to_enter)
        self.route_from = cache(self._route_from)
        self.way_through = cache(self.ground.way_through)
        self.ticks_per_hour = self._ticks_per_hour()
        self.first_route = self.route_from(self.ground.stops[0], 1)
        self.planned_times = self._fair_weather_times(self.first_route)  # the hour of each hex of it
        self.planned_hours = self.planned_times[-1]
        self.planned_days = ceil(self.planned_hours / region.rules.travel_hours)
        self.most_days = GIVE_UP_FACTOR * self.planned_days + GIVE_UP_EXTRA
        carried = region.party.days_of_food
        self.food = self.planned_days + SPARE_FOOD if carried is None else carried

    def terrain(self, at: Hex) -> Terrain:
        terrain = self.ground.terrain(at)
        assert terrain is not None, "the party never leaves the map"
        return terrain

    def _ticks_per_hour(self) -> int:
        weathers = FAIR, *self.region.weather.values()
        # Most kinds of weather share a speed, and one of each speed is enough.
        hours = [
            self.conditions(terrain, weather).hours(way, self.ground.hex_size)
            for terrain in self.region.land.terrain.values()
            for weather in {it.on(terrain.id).speed: it for it in weathers}.values()
            for way in Way
        ]
        # The numerators and the square let an unfinished step nearly always change speed and stay whole.
        return lcm(*(time.numerator * time.denominator for time in hours if time)) ** 2

    def _fair_weather_times(self, route: PlannedRoute) -> list[Fraction]:
        steps = [self.step(at, face, FAIR) for at, face in zip(route.hexes[:-1], route.faces, strict=True)]
        ticks = accumulate((step.ticks if isinstance(step, HexStep) else 0 for step in steps), initial=0)
        return [Fraction(time, self.ticks_per_hour) for time in ticks]

    def _conditions(self, terrain: Terrain, weather: Weather) -> Conditions:
        return Conditions(self.region, terrain, weather, self.journey.pace)

    def _step(self, origin: Hex, face: Face, weather: Weather) -> HexStep | StopReason:
        ground = self.ground
        to = origin.neighbour(face)
        if ground.terrain(to) is None:
            return StopReason.EDGE
        if not ground.speed(origin, to):
            return StopReason.IMPASSABLE
        # Off the side of a bridge may lie an island with no way back.
        if not ground.speed(to, origin) and ground.quickest_route(to, self.last_stop) is None:
            return StopReason.IMPASSABLE
        way = ground.way(origin, to)
        conditions = self.conditions(self.terrain(to), weather)
        ticks = self._ticks(conditions, way)
        return StopReason.WEATHER if ticks is None else HexStep(to, ticks, way, conditions)

    def _ticks_to_enter(self, conditions: Conditions, way: Way) -> int | None:
        hours = conditions.hours(way, self.ground.hex_size)
        return None if hours is None else int(hours * self.ticks_per_hour)

    def _route_from(self, origin: Hex, first_stop: int) -> PlannedRoute:
        hexes = [origin]
        next_stop = [first_stop]
        for stop in range(first_stop, self.last_stop + 1):
            next_stop[-1] = stop
            leg = self.ground.quickest_route(hexes[-1], stop) or []
            hexes += leg
            next_stop += [stop] * len(leg)
        faces = tuple(at.face_to(to) for at, to in pairwise(hexes))
        return PlannedRoute(tuple(hexes), faces, tuple(next_stop))
