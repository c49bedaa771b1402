"""The ground that one journey is made over, and the quickest routes across it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from copy import copy
from fractions import Fraction
from math import lcm

from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import DistanceField, HexMap
from travelkit.region.land import Place, Terrain
from travelkit.region.model import Region
from travelkit.region.party import Pace
from travelkit.region.rules import Rules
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
    def places(self, at: Hex) -> Sequence[Place]: ...

    @abstractmethod
    def road_and_river(self, origin: Hex, to: Hex) -> tuple[bool, bool]:
        """Whether a road, and whether a river, runs from one hex to its neighbour."""

    @abstractmethod
    def quickest_route(self, origin: Hex, stop: int) -> list[Hex] | None:
        """The hexes to enter to reach stop number `stop` soonest in fair weather. None if it cannot be."""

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
        return choose_way(self.rules, self.pace, terrain, road, river, port=to in self.ports)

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
    """Raises NoWay unless each stop can be reached from the one before. The usual ports are its stops."""

    def __init__(
        self,
        region: Region,
        hexmap: HexMap,
        stops: Sequence[Hex],
        pace: Pace,
        ports: Collection[Hex] | None = None,
    ) -> None:
        self.rules = region.rules
        self.pace = pace
        self.hex_size = region.land.hex_size
        self.stops = tuple(stops)
        self.ports = frozenset(stops if ports is None else ports)
        self._land = region.land
        self._map = hexmap
        self._special_hexes = hexmap.road_hexes | hexmap.river_hexes | self.ports
        speeds = {
            (terrain.id, way): step_speed(self.rules, pace, terrain, way)
            for terrain in region.land.terrain.values()
            for way in Way
        }
        # A cost is a step's time scaled to a whole number, which a search adds five times faster.
        scale = lcm(*(speed.numerator for speed in speeds.values() if speed))
        self._costs = {step: int(scale / speed) for step, speed in speeds.items() if speed}
        self._hours_per_cost = self.rules.travel_hours * self.hex_size / (region.pace * scale)
        self._known_steps: dict[Hex, list[tuple[Hex, int]]] = {}
        self._fields = [DistanceField(stop, self._steps_into) for stop in self.stops]
        for leg, origin in enumerate(self.stops[:-1]):
            if self._fields[leg + 1].cost_from(origin) is None:
                raise NoWay(leg)

    def towards(self, goal: Hex) -> "MapGround":
        """For a ground with no ports: the same with one stop. All such share the work of costing steps."""
        ground = copy(self)
        ground.stops, ground.ports = (goal,), frozenset([goal])
        ground._special_hexes = self._special_hexes | ground.ports
        ground._fields = [DistanceField(goal, ground._steps_into)]
        return ground

    def hours_from(self, origin: Hex, stop: int) -> Fraction | None:
        """The time that `quickest_route` takes."""
        cost = self._fields[stop].cost_from(origin)
        return None if cost is None else self._hours_per_cost * cost

    def terrain(self, at: Hex) -> Terrain | None:
        return self._land.terrain[self._map.terrain[at]] if at in self._map.terrain else None

    def places(self, at: Hex) -> Sequence[Place]:
        return self._land.places_at.get(at, ())

    def road_and_river(self, origin: Hex, to: Hex) -> tuple[bool, bool]:
        return (origin, to) in self._map.road_steps, (origin, to) in self._map.river_steps

    def _cost(self, origin: Hex, to: Hex) -> int | None:
        way = self.way(origin, to) if to in self._special_hexes else Way.OFF_ROAD
        return self._costs.get((self._map.terrain[to], way))

    def _steps_into(self, to: Hex) -> list[tuple[Hex, int]]:
        known = {} if to in self.ports else self._known_steps
        if to not in known:
            origins = (at for at in to.neighbours() if at in self._map.terrain)
            known[to] = [(at, cost) for at in origins if (cost := self._cost(at, to))]
        return known[to]

    def quickest_route(self, origin: Hex, stop: int) -> list[Hex] | None:
        field = self._fields[stop]
        if field.cost_from(origin) is None:
            return None
        left = field.settled
        goal = self.stops[stop]
        at = origin
        route = []
        while at != goal:
            here = left[at]
            quickest = [
                to
                for to in at.neighbours()
                if left.get(to, here) < here and self._cost(at, to) == here - left[to]
            ]
            at = min(quickest, key=goal.squared_distance)
            route.append(at)
        return route
