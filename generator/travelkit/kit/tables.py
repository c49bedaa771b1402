"""The numbers behind the reference tables: travel times, and the exact odds of what is met."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import chain
from math import prod
from typing import NamedTuple

from travelkit.dice.checks import Check, GroupCheck
from travelkit.kit.row_odds import chance_range, has_limits
from travelkit.kit.zones import alike_for_cards
from travelkit.lists import grouped
from travelkit.procedures.conditions import Conditions, terrain_around
from travelkit.procedures.encounter.brackets import AIMS, Ending
from travelkit.procedures.encounter.checks import BracketChecks
from travelkit.procedures.encounter.odds import encounter_odds, escape_odds, split_odds
from travelkit.region.encounters import Encounter
from travelkit.region.land import Terrain
from travelkit.region.model import Region
from travelkit.region.party import USUAL_PACE, Pace
from travelkit.region.terms import NOTHING, Stance
from travelkit.region.weather import Weather
from travelkit.region.zones import Zone
from travelkit.routing.speed import Way


class TravelTimeCell(NamedTuple):
    """One cell: how long the going takes, and the Navigator's check."""

    # For a hex, or in a point crawl for one unit of distance. None if there is no moving.
    hours: Fraction | None
    navigation: Check | None


class TravelTimeRow(NamedTuple):
    """One terrain and way, in each column's weather."""

    terrain: Terrain | None  # None for a road, river or port in any terrain that has no such row of its own
    way: Way
    times: tuple[TravelTimeCell, ...]


@dataclass(frozen=True)
class TravelTimeTable:
    """The travel times at one pace."""

    columns: tuple[tuple[Weather, ...], ...]  # weather that is all the same to travel in shares a column
    rows: tuple[TravelTimeRow, ...]


def weather_columns(region: Region, weather: Iterable[Weather]) -> list[tuple[Weather, ...]]:
    """Easiest first."""

    def hindrance(kind: Weather) -> tuple[tuple[Fraction, int], ...]:
        return tuple((-kind.on(id).speed, kind.on(id).harder.navigation) for id in region.land.terrain)

    groups = grouped(dict.fromkeys(weather), hindrance)
    return [tuple(groups[key]) for key in sorted(groups)]


def travel_time_table(
    region: Region, columns: Iterable[tuple[Weather, ...]], pace: Pace = USUAL_PACE
) -> TravelTimeTable:
    """A row for each terrain that is open at this pace, then for its ports, roads, trails and rivers."""
    land = region.land
    columns = tuple(columns)
    distance = Fraction(1) if land.links else land.hex_size

    def row(terrain: Terrain, way: Way) -> TravelTimeRow:
        across = [Conditions(region, terrain, column[0], pace) for column in columns]
        times = (
            TravelTimeCell(it.hours(way, distance), None if way.shows_the_way else _target(it))
            for it in across
        )
        return TravelTimeRow(terrain, way, tuple(times))

    rows = [row(terrain, Way.OFF_ROAD) for terrain in land.travelled if terrain.speed_at(pace)]
    sites = dict.fromkeys(terrain_around(region, place) for place in land.places.values())
    rows += _merged(row(terrain, Way.PORT) for terrain in sites if not terrain.speed_at(pace))
    rows += _merged(row(terrain, Way.ROAD) for terrain in land.travelled if terrain.id in land.with_roads)
    trails = [row(terrain, Way.TRAIL) for terrain in land.travelled if terrain.id in land.with_trails]
    # A trail has its terrain's target, so none of them is the usual one.
    rows += trails if len({it.times for it in trails}) > 1 else _merged(trails)
    if pace.river:
        rows += _merged(
            row(terrain, Way.RIVER) for terrain in land.travelled if terrain.id in land.with_rivers
        )
    return TravelTimeTable(columns, tuple(rows))


def _target(conditions: Conditions) -> Check | None:
    """Players who roll a d20 are given a DC, even while their bonus is 0."""
    rules = conditions.region.rules
    target = conditions.navigation_target
    if target and rules.players_roll and rules.rolls_perception and target.sides == 20:
        return replace(target, bonus=conditions.region.party.navigator)
    return conditions.navigation


def _merged(rows: Iterable[TravelTimeRow]) -> list[TravelTimeRow]:
    """One row for the commonest times, and then the exceptions."""
    groups = sorted(grouped(rows, lambda row: row.times).values(), key=len, reverse=True)
    if not groups:
        return []
    usual, *exceptions = groups
    return [usual[0]._replace(terrain=None), *chain(*exceptions)]


class EncounterOdds(NamedTuple):
    """How likely one encounter is on a terrain's table, and how it ends for each stance."""

    encounter: Encounter
    chance: Fraction
    ends: dict[Stance, dict[Ending, Fraction]]  # for a party that stays together; empty with no disposition
    # That at least one member gets within range, or away, if each goes on alone. Halting has no entry.
    split: dict[Stance, Fraction]
    # Where some rows come only sometimes, `chance` is of one throw, and this is the least and the most.
    varies: tuple[Fraction, Fraction] | None = None


@dataclass(frozen=True)
class TerrainOdds:
    """The odds of one terrain's encounters and chases, by day in fair weather."""

    terrain: Terrain
    encounters: tuple[EncounterOdds, ...]
    movement: GroupCheck
    escape: Fraction  # from a chase, for a party that stays together
    escape_split: Fraction  # for at least one member, if each goes on alone
    zone: Zone | None = None  # if they are for that zone's own table
    serves: tuple[Terrain, ...] = ()  # the terrains of that zone in which they hold


def zone_odds(region: Region) -> Iterator[TerrainOdds]:
    for zone in (zone for zone in region.land.zone_terrains if zone.encounters):
        for terrains in alike_for_cards(region, zone):
            yield replace(terrain_odds(region, terrains[0], zone), zone=zone, serves=tuple(terrains))


def _endings(checks: BracketChecks) -> tuple[dict[Stance, dict[Ending, Fraction]], dict[Stance, Fraction]]:
    return {it: encounter_odds(checks, it) for it in Stance}, {it: split_odds(checks, it) for it in AIMS}


def terrain_odds(region: Region, terrain: Terrain, zone: Zone | None = None) -> TerrainOdds:
    conditions = Conditions(region, terrain)
    table = region.land.tables_in(terrain, zone).encounters
    shares = table.odds if table else {}
    limited = table and has_limits(table)
    encounters = []
    alike: dict[object, BracketChecks] = {}
    endings = cache(_endings)
    # Rows that differ only in the number appearing are one encounter.
    for same in grouped((met for met in shares if met.id != NOTHING), lambda met: met.id).values():
        checks = BracketChecks(conditions, same[0])
        # A bestiary's creatures mostly have the same numbers, and so the same endings.
        checks = alike.setdefault((same[0].disposition, same[0].perception, same[0].harder), checks)
        ends, split = endings(checks) if same[0].disposition else ({}, {})
        chance = sum((shares[each] for each in same), Fraction(0))
        part = {it: shares[it] for it in same}
        varies = chance_range(region, [(table, part)]) if limited and table else None
        encounters.append(EncounterOdds(same[0], chance, ends, split, varies))
    movement = region.rules.movement(region.party, conditions.harder.movement)
    sight = conditions.sight()
    all_caught = prod((1 - escape_odds(check.odds, sight) for _, check in movement.checks), start=Fraction(1))
    return TerrainOdds(
        terrain, tuple(encounters), movement, escape_odds(movement.odds, sight), 1 - all_caught
    )
