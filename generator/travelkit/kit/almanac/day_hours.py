"""How long the going takes in one day's weather, at each pace."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from travelkit.kit.almanac.days import Terrains
from travelkit.lists import grouped
from travelkit.procedures.conditions import Conditions, hours_along
from travelkit.region.land import Link, Terrain
from travelkit.region.model import Region
from travelkit.region.party import Pace
from travelkit.region.weather import Weather
from travelkit.routing.speed import Way, link_way

Hours = Fraction | None  # None where there is no moving


class WayHours(NamedTuple):
    """The time to enter a hex by a road, a trail, a river or a port."""

    way: Way
    hours: Hours
    exceptions: dict[Terrain, Hours]


class HexHours(NamedTuple):
    """The time to enter a hex at one pace."""

    pace: Pace
    off_road: dict[Terrain, Hours]
    other_ways: list[WayHours]


class LinkHours(NamedTuple):
    """For each terrain, the time that each length of link takes."""

    pace: Pace
    way: Way
    by_terrain: dict[Terrain, dict[Fraction, Hours]]


def hex_hours(region: Region, weather: Weather, terrains: Terrains) -> Iterator[HexHours]:
    """For each pace, the hours in these terrains and by any road, trail, river or port."""
    land = region.land
    for pace in region.paces:
        everywhere = [Conditions(region, terrain, weather, pace) for terrain in land.terrain.values()]
        shown = [there for there in everywhere if there.terrain in terrains]
        ways = {
            Way.ROAD: [there for there in shown if there.terrain.id in land.with_roads or not land.map],
            Way.TRAIL: [there for there in shown if there.terrain.id in land.with_trails],
            Way.RIVER: [there for there in shown if there.terrain.id in land.with_rivers and pace.river],
            Way.PORT: [
                there for there in everywhere if there.terrain.id in land.with_places and not there.speed()
            ],
        }
        yield HexHours(
            pace,
            {there.terrain: there.hours() for there in shown},
            [_way_hours(way, conditions) for way, conditions in ways.items() if conditions],
        )


def _way_hours(way: Way, conditions: Sequence[Conditions]) -> WayHours:
    hours = {there.terrain: there.hours(way) for there in conditions}
    alike = grouped(hours, hours.__getitem__)
    usual = max(alike, key=lambda time: len(alike[time]))
    return WayHours(way, usual, {terrain: time for terrain, time in hours.items() if time != usual})


def link_hours(region: Region, weather: Weather, links: Sequence[Link]) -> Iterator[LinkHours]:
    """For each pace, and each way that one of these links is travelled."""
    land = region.land
    for pace in region.paces:
        rows: dict[Way, dict[Terrain, dict[Fraction, Hours]]] = {way: {} for way in Way}
        for link in sorted(links, key=lambda link: link.distance):
            way = link_way(region.rules, pace, land, link)
            times = rows[way].setdefault(land.terrain[link.terrain], {})
            times[link.distance] = hours_along(region, link, weather, pace)
        yield from (LinkHours(pace, way, by_terrain) for way, by_terrain in rows.items() if by_terrain)
