"""Travel times and navigation targets, by terrain and weather."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from travelkit.dice.checks import Check
from travelkit.lists import grouped
from travelkit.procedures.conditions import Conditions, terrain_round
from travelkit.region.land import Link, Terrain
from travelkit.region.model import Region
from travelkit.region.paces import USUAL_PACE, Pace
from travelkit.region.rules import TRAVEL_HOURS
from travelkit.region.weather import Weather
from travelkit.routing.speed import choose_way, link_way
from travelkit.routing.strip import travelled_length


class TravelTime(NamedTuple):
    hours: Fraction | None  # for a hex, or in a point crawl for one unit of distance; None if pinned
    navigation: Check | None

    @property
    def a_day(self) -> Fraction:
        return TRAVEL_HOURS / self.hours if self.hours else Fraction(0)


class PaceRow(NamedTuple):
    terrain: Terrain | None  # None for a road or a port in any terrain that has no such row of its own
    road: bool
    going: tuple[TravelTime, ...]


@dataclass(frozen=True)
class PaceTable:
    columns: tuple[tuple[Weather, ...], ...]  # weather that is all the same to travel in shares a column
    rows: tuple[PaceRow, ...]


def step_hours(conditions: Conditions, distance: Fraction, road: bool) -> Fraction | None:
    """Impassable terrain is entered only at a port."""
    region = conditions.region
    way = choose_way(region.rules, conditions.pace, conditions.terrain, road, port=True)
    return conditions.hours(way, distance)


def weather_columns(region: Region, weather: Iterable[Weather]) -> list[tuple[Weather, ...]]:
    """Easiest first."""

    def hindrance(kind: Weather) -> tuple[tuple[Fraction, int], ...]:
        return tuple((-kind.on(id).speed, kind.on(id).harder.navigation) for id in region.land.terrain)

    groups = grouped(dict.fromkeys(weather), hindrance)
    return [tuple(groups[key]) for key in sorted(groups)]


def pace_table(region: Region, columns: Iterable[tuple[Weather, ...]]) -> PaceTable:
    land, columns = region.land, tuple(columns)
    unit = Fraction(1) if land.links else land.hex_size

    def across(terrain: Terrain) -> list[Conditions]:
        return [Conditions(region, terrain, column[0]) for column in columns]

    def row(terrain: Terrain, road: bool) -> PaceRow:
        going = (
            TravelTime(step_hours(c, unit, road), None if road else c.navigation) for c in across(terrain)
        )
        return PaceRow(terrain, road, tuple(going))

    rows = [row(terrain, road=False) for terrain in land.travelled if terrain.speed]
    sites = dict.fromkeys(terrain_round(region, place) for place in land.places.values())
    rows += _merged(row(terrain, road=False) for terrain in sites if not terrain.speed)
    rows += _merged(row(terrain, road=True) for terrain in land.travelled if terrain.id in land.with_roads)
    return PaceTable(columns, tuple(rows))


def _merged(rows: Iterable[PaceRow]) -> list[PaceRow]:
    """One row for the commonest going, and then the exceptions."""
    groups = sorted(grouped(rows, lambda row: row.going).values(), key=len, reverse=True)
    if not groups:
        return []
    usual, *exceptions = groups
    return [usual[0]._replace(terrain=None), *chain(*exceptions)]


def link_hours(region: Region, weather: Weather, pace: Pace = USUAL_PACE) -> tuple[Fraction | None, ...]:
    """For each link, end to end; None where there is no moving."""

    def hours(link: Link) -> Fraction | None:
        conditions = Conditions(region, region.land.terrain[link.terrain], weather, pace)
        way = link_way(region.rules, pace, region.land, link)
        return conditions.hours(way, travelled_length(region, link))

    return tuple(map(hours, region.land.links))
