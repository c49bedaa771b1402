"""The ground that one journey is made over, and the quickest routes across it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from math import lcm

from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import DistanceField, HexMap
from travelkit.region.land import Place, Terrain, hex_of
from travelkit.region.model import Region
from travelkit.region.party import Pace
from travelkit.region.rules import Rules
from travelkit.region.zones import Zone
from travelkit.routing.speed import Way, choose_way, step_speed


class NoWay(Exception):
    """There is no route from the journey's stop number `leg`, counted from 0, to the next."""

    def __init__(self, leg: int) -> None:
        super().__init__(leg)
        self.leg = leg


class Ground(ABC):
    """Hexes as one journey sees them: at its pace, and with its own ports."""

    rules: Rules
    pace: Pace
    hex_size: Fraction
    stops: tuple[Hex, ...]  # from, each via, to
    ports: Collection[Hex]  # those that it may enter though their terrain is impassable

    @abstractmethod
    def terrain(self, at: Hex) -> Terrain | None:
        """None off the map."""

    @abstractmethod
    def zone(self, at: Hex) -> Zone | None: ...

    @abstractmethod
    def places(self, at: Hex) -> Sequence[Place]: ...

    @abstractmethod
    def road_and_river(self, origin: Hex, to: Hex) -> tuple[bool, bool]:
        """Whether a road, and whether a river, runs from one hex to its neighbour."""

    @abstractmethod
    def quickest_route(self, origin: Hex, stop: int) -> list[Hex] | None:
        """The hexes to enter to reach stop number `stop` soonest in fair weather. None if it cannot be."""

    def has_trail(self, origin: Hex, to: Hex) -> bool:
        """Whether one of the map's trails runs from one hex to its neighbour."""
        return False

    def hex_checks(self, trail: Sequence[Hex]) -> int:
        """With a check for each hex, how many are due by the end of this trail."""
        return len(trail) - 1

    def safe_place(self, at: Hex) -> Place | None:
        return next((place for place in self.places(at) if place.safe), None)

    def way(self, origin: Hex, to: Hex) -> Way:
        """How the party would step from one hex to its neighbour."""
        terrain = self.terrain(to)
        if terrain is None:
            return Way.OFF_ROAD
        road, river = self.road_and_river(origin, to)
        return choose_way(
            self.rules, self.pace, terrain, road, river, to in self.ports, self.has_trail(origin, to)
        )

    def speed(self, origin: Hex, to: Hex) -> Fraction:
        """The speed of one step in fair weather; 0 if it cannot be taken."""
        terrain = self.terrain(to)
        return step_speed(self.rules, self.pace, terrain, self.way(origin, to)) if terrain else Fraction(0)

    def way_through(self, at: Hex) -> Way | None:
        """The road, or else the river that the pace can use, which runs through this hex."""
        roads, rivers = zip(*(self.road_and_river(at, to) for to in at.neighbours()), strict=True)
        if any(roads):
            return Way.ROAD
        return Way.RIVER if any(rivers) and self.pace.river else None


class MapGround(Ground):
    """Raises NoWay unless each stop can be reached from the one before. The usual ports are its stops.

    With `hex_by_hex`, a stop that is next to the one before is stepped into, though a way round be quicker.
    """

    def __init__(
        self,
        region: Region,
        hexmap: HexMap,
        stops: Sequence[Hex],
        pace: Pace,
        ports: Collection[Hex] | None = None,
        hex_by_hex: bool = False,
    ) -> None:
        self.rules = region.rules
        self.pace = pace
        self.hex_size = region.land.hex_size
        self.stops = tuple(stops)
        self.ports = frozenset(stops if ports is None else ports)
        self._hex_by_hex = hex_by_hex
        self._land = region.land
        self._map = hexmap
        self._steps = steps = _steps_on(hexmap, self.rules, pace, tuple(region.land.terrain.values()))
        self._hours_per_cost = self.rules.travel_hours * self.hex_size / (region.pace * steps.scale)
        self._opened = frozenset(filter(steps.needs_port, self.ports))
        self._fields = [steps.field(stop, self._opened) for stop in self.stops]
        for leg, origin in enumerate(self.stops[:-1]):
            if self._fields[leg + 1].cost_from(origin) is None:
                raise NoWay(leg)

    def hours_from(self, origin: Hex, stop: int) -> Fraction | None:
        """The time that `quickest_route` takes."""
        cost = self._fields[stop].cost_from(origin)
        return None if cost is None else self._hours_per_cost * cost

    def has_way_round(self, origin: Hex, stop: int) -> bool:
        """Whether the stop is one step away, and some other route to it is quicker."""
        goal = self.stops[stop]
        step = self._steps.cost(origin, goal, goal in self._opened) if origin.steps_to(goal) == 1 else None
        return step is not None and step != self._fields[stop].cost_from(origin)

    def terrain(self, at: Hex) -> Terrain | None:
        return self._land.terrain[self._map.terrain[at]] if at in self._map.terrain else None

    def zone(self, at: Hex) -> Zone | None:
        return self._land.zone_at.get(at)

    def places(self, at: Hex) -> Sequence[Place]:
        return self._land.places_at.get(at, ())

    def road_and_river(self, origin: Hex, to: Hex) -> tuple[bool, bool]:
        return (origin, to) in self._map.road_steps, (origin, to) in self._map.river_steps

    def has_trail(self, origin: Hex, to: Hex) -> bool:
        return (origin, to) in self._map.trail_steps

    def quickest_route(self, origin: Hex, stop: int) -> list[Hex] | None:
        field = self._fields[stop]
        if field.cost_from(origin) is None:
            return None
        if self._hex_by_hex and origin == self.stops[stop - 1] and self.has_way_round(origin, stop):
            return [self.stops[stop]]
        left = field.settled
        goal = self.stops[stop]
        at = origin
        route = []
        while at != goal:
            here = left[at]
            quickest = [
                to
                for to in at.neighbours()
                if left.get(to, here) < here
                and self._steps.cost(at, to, to in self._opened) == here - left[to]
            ]
            at = min(quickest, key=goal.squared_distance)
            route.append(at)
        return route


class _Steps:
    """What each step on a map costs at one pace, and the searches made so far. All its grounds share them."""

    def __init__(self, hexmap: HexMap, rules: Rules, pace: Pace, terrains: tuple[Terrain, ...]) -> None:
        self._map, self._rules, self._pace = hexmap, rules, pace
        self._terrains = {terrain.id: terrain for terrain in terrains}
        self._on_a_line = hexmap.road_hexes | hexmap.river_hexes | hexmap.trail_hexes
        speeds = {(it.id, way): step_speed(rules, pace, it, way) for it in terrains for way in Way}
        # A cost is a step's time scaled to a whole number, which a search adds five times faster.
        self.scale = lcm(*(speed.numerator for speed in speeds.values() if speed))
        self._costs = {step: int(self.scale / speed) for step, speed in speeds.items() if speed}
        self._into = cache(self._steps_into)
        self.field = lru_cache(maxsize=32)(self._field)

    def needs_port(self, at: Hex) -> bool:
        return at in self._map.terrain and (self._map.terrain[at], Way.OFF_ROAD) not in self._costs

    def cost(self, origin: Hex, to: Hex, port: bool) -> int | None:
        hexmap, step, id = self._map, (origin, to), self._map.terrain[to]
        road, river = step in hexmap.road_steps, step in hexmap.river_steps
        trail = step in hexmap.trail_steps
        return self._costs.get(
            (id, choose_way(self._rules, self._pace, self._terrains[id], road, river, port, trail))
        )

    def _field(self, goal: Hex, ports: frozenset[Hex]) -> DistanceField[Hex]:
        return DistanceField(goal, lambda to: self._into(to, to in ports))

    def _steps_into(self, to: Hex, port: bool) -> list[tuple[Hex, int]]:
        terrain = self._map.terrain
        origins = [at for at in to.neighbours() if at in terrain]
        if port or to in self._on_a_line:
            return [(at, cost) for at in origins if (cost := self.cost(at, to, port))]
        cost = self._costs.get((terrain[to], Way.OFF_ROAD))
        return [(at, cost) for at in origins] if cost else []


# Play asks for the same routes at every click, in a region that is made afresh for each day.
_steps_on = lru_cache(maxsize=8)(_Steps)


def impassable_terrain_at(position: Place | Hex, region: Region) -> str | None:
    """The id of its terrain, if no pace, road, trail, river or port could have brought the party there."""
    land = region.land
    if not land.map or isinstance(position, Place):
        return None
    stops = {hex_of(stop) for journey in region.journeys for stop in journey.stops}
    rivers = land.map.river_hexes if any(pace.river for pace in land.paces) else frozenset()
    if position in land.map.road_hexes | land.map.trail_hexes | rivers | stops | land.places_at.keys():
        return None
    terrain = land.terrain[land.map.terrain[position]]
    return None if any(terrain.speed_at(pace) for pace in land.paces) else terrain.id
