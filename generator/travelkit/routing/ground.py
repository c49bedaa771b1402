"""The ground one journey is made over, and the quickest ways across it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import lcm

from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.geography.routes import DistanceField
from travelkit.region.land import Place, Terrain
from travelkit.region.model import Region


class NoWay(Exception):
    """There is no route from the journey's stop number `leg`, counted from 0, to the next."""

    def __init__(self, leg: int) -> None:
        super().__init__(leg)
        self.leg = leg


class Ground(ABC):
    hex_size: Fraction
    stops: tuple[Hex, ...]  # from, each via, to
    road_speed: Fraction

    @abstractmethod
    def terrain(self, at: Hex) -> Terrain | None:
        """None off the map."""

    @abstractmethod
    def places(self, at: Hex) -> Sequence[Place]: ...

    @abstractmethod
    def has_road(self, at: Hex) -> bool: ...

    @abstractmethod
    def along_road(self, origin: Hex, to: Hex) -> bool: ...

    @abstractmethod
    def way(self, origin: Hex, stop: int) -> list[Hex] | None:
        """The hexes to enter on the quickest way to one of the stops, in fair weather."""

    def hex_checks(self, trail: Sequence[Hex]) -> int:
        """With a check for each hex, how many are due by the end of this trail."""
        return len(trail) - 1

    def speed(self, origin: Hex, to: Hex) -> Fraction:
        """Of one step in fair weather; 0 if it cannot be taken."""
        terrain = self.terrain(to)
        if terrain is None:
            return Fraction(0)
        if self.along_road(origin, to):
            return self.road_speed
        if terrain.speed:
            return terrain.speed
        return Fraction(1 if to in self.stops else 0)  # a port can be entered, whatever lies round it


def _effort_scale(region: Region) -> int:
    """Divided by any fair-weather speed in the region, this gives a whole number."""
    speeds = [region.rules.road_speed, *(terrain.speed for terrain in region.land.terrain.values())]
    return lcm(*(speed.numerator for speed in speeds if speed))


class MapGround(Ground):
    def __init__(self, region: Region, hexmap: HexMap, stops: Sequence[Hex]) -> None:
        self.hex_size, self.road_speed = region.land.hex_size, region.rules.road_speed
        self.stops = tuple(stops)
        self._land, self._map = region.land, hexmap
        self._scale = scale = _effort_scale(region)
        self._road_effort = int(scale / self.road_speed)
        self._efforts = {t.id: int(scale / t.speed) for t in region.land.terrain.values() if t.speed}
        self._fields = [DistanceField(stop, self._ways_into) for stop in self.stops]
        for leg, origin in enumerate(self.stops[:-1]):
            if self._fields[leg + 1].cost_from(origin) is None:
                raise NoWay(leg)

    def terrain(self, at: Hex) -> Terrain | None:
        return self._land.terrain[self._map.terrain[at]] if at in self._map.terrain else None

    def places(self, at: Hex) -> Sequence[Place]:
        return self._land.places_at.get(at, ())

    def has_road(self, at: Hex) -> bool:
        return at in self._map.road_hexes

    def along_road(self, origin: Hex, to: Hex) -> bool:
        return (origin, to) in self._map.road_steps

    def _effort(self, origin: Hex, to: Hex) -> int | None:
        """`speed` turned over and in whole numbers, which a search adds five times faster."""
        if self.along_road(origin, to):
            return self._road_effort
        return self._efforts.get(self._map.terrain[to], self._scale if to in self.stops else None)

    def _ways_into(self, to: Hex) -> Iterator[tuple[Hex, int]]:
        for origin in to.neighbours():
            if origin in self._map.terrain and (effort := self._effort(origin, to)):
                yield origin, effort

    def way(self, origin: Hex, stop: int) -> list[Hex] | None:
        field, goal = self._fields[stop], self.stops[stop]
        if field.cost_from(origin) is None:
            return None
        left, at, hexes = field.settled, origin, []
        while at != goal:
            quickest = [
                to for to in at.neighbours() if to in left and self._effort(at, to) == left[at] - left[to]
            ]
            at = min(quickest, key=goal.squared_distance)
            hexes.append(at)
        return hexes
