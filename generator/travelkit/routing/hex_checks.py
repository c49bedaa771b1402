"""How many encounter checks a day can bring, with `checks: hex`."""

from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache
from math import ceil

from travelkit.region.land import Terrain
from travelkit.region.model import Region
from travelkit.region.rules import Cadence
from travelkit.region.weather import Weather
from travelkit.routing.speed import choose_way, step_speed
from travelkit.routing.strip import travelled_length


def most_hex_checks(region: Region, weather: Weather, within: Collection[Terrain] | None = None) -> int:
    """As many as the quickest pace allows with a step carried overnight. `within` limits the terrain."""
    if region.rules.cadence is not Cadence.HEX:
        return 0
    land = region.land
    speeds = (
        speed * weather.on(terrain.id).speed
        for terrain, speed in _top_speeds(region).items()
        if within is None or terrain in within
    )
    speed = max(speeds, default=Fraction(0))
    if not land.map and not land.links:
        # The engine moves through hidden hexes, one to the usual hour, and checks as it finishes them.
        speed = Fraction(ceil(speed * region.rules.travel_hours), region.rules.travel_hours)
    shortest = min((travelled_length(region, link) for link in land.links), default=land.hex_size)
    return max(1, ceil(region.pace * speed / shortest))


@lru_cache(maxsize=1)
def _top_speeds(region: Region) -> dict[Terrain, Fraction]:
    """The speed of the quickest step into each terrain, in fair weather."""
    land = region.land
    by_road = {link.terrain for link in land.links if link.road}
    by_river = {link.terrain for link in land.links if link.river}
    ports = set()
    if land.map:
        by_road = {land.map.terrain.get(at, "") for at in land.map.road_hexes}
        by_river = {land.map.terrain.get(at, "") for at in land.map.river_hexes}
        ports = {land.map.terrain[at] for at in region.port_hexes}
    return {
        terrain: max(
            step_speed(region.rules, pace, terrain, way)
            for pace in land.paces
            for way in (
                choose_way(region.rules, pace, terrain, port=id in ports),
                choose_way(region.rules, pace, terrain, road=id in by_road, river=id in by_river),
                choose_way(region.rules, pace, terrain, trail=id in land.with_trails),
            )
        )
        for id, terrain in land.terrain.items()
    }
