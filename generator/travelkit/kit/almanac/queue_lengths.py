"""How many cards and hazards the almanac prints for each terrain."""

from collections import Counter
from fractions import Fraction
from math import ceil, sqrt
from operator import add
from typing import NamedTuple

from travelkit.region.land import Land, Terrain
from travelkit.region.model import Region
from travelkit.region.rules import Cadence

# Over all terrain, beyond the usual lengths. It keeps a long almanac with many checks printable.
MOST_ADDED = 600


class ListLengths(NamedTuple):
    """How many entries each of one terrain's queues has."""

    cards: int
    night_cards: int
    hazards: int


def half_length(region: Region) -> int:
    """For a place's own table, and the least for a night table."""
    return ceil(region.almanac.cards_per_terrain / 2)


def queue_lengths(region: Region) -> dict[Terrain, ListLengths]:
    """A length counts only where there is a table. The campaign and the party's bonuses change none."""
    almanac = region.almanac
    least = ListLengths(almanac.cards_per_terrain, half_length(region), almanac.cards_per_terrain)
    lengths = dict.fromkeys(region.land.visited, least)
    if not almanac.queues_grow:
        return lengths
    days = almanac.days * len(almanac.seasons)
    added: dict[Terrain, list[int]] = {}
    for terrain, share in _likely_shares(region.land).items():
        needed = [_enough_for(days * share * daily) for daily in _used_daily(region, terrain)]
        added[terrain] = [max(0, length - usual) for length, usual in zip(needed, least, strict=True)]
    wanted = max(MOST_ADDED, sum(map(sum, added.values())))
    for terrain, extra in added.items():
        allowed = [more * MOST_ADDED // wanted for more in extra]
        lengths[terrain] = ListLengths(*map(add, least, allowed))
    return lengths


def _enough_for(average: float) -> int:
    """One standard deviation above the average."""
    return ceil(average + sqrt(average))


def _likely_shares(land: Land) -> dict[Terrain, float]:
    """A party keeps to one part of the land, so a terrain that is a quarter of it may take half the days."""
    size: Counter[str] = Counter(land.map.terrain.values() if land.map else ())
    for link in land.links:
        size[link.terrain] += ceil(link.distance)
    # Ground that takes a road or a boat to cross says nothing by its size.
    open_sizes = {terrain: size[terrain.id] for terrain in land.travelled if terrain.speed}
    total = sum(open_sizes.values())
    return {
        terrain: sqrt(open_sizes[terrain] / total if total and terrain.speed else 1 / len(land.travelled))
        for terrain in land.travelled
    }


def _used_daily(region: Region, terrain: Terrain) -> tuple[Fraction, Fraction, Fraction]:
    """The cards, night cards and hazards of an average day spent wholly in one terrain."""
    day_checks, night_checks = _checks_daily(region, terrain)
    tables = region.land.tables_in(terrain)
    none = Fraction(0)
    by_day = day_checks * tables.encounter_chance.odds if tables.encounters else none
    by_night = night_checks * tables.night_chance.odds if tables.night_encounters else none
    hazards = tables.hazard_chance.odds if tables.hazards else none
    return (by_day, by_night, hazards) if tables.has_night_table else (by_day + by_night, none, hazards)


def _checks_daily(region: Region, terrain: Terrain) -> tuple[Fraction | int, Fraction | int]:
    rules = region.rules
    if rules.cadence is Cadence.COUNTED:
        return rules.day_checks, rules.night_checks
    if rules.cadence is Cadence.WATCH:
        return Fraction(rules.travel_hours, rules.watch_hours), Fraction(rules.night_hours, rules.watch_hours)
    links = [link.distance for link in region.land.links if link.terrain == terrain.id]
    apart = Fraction(sum(links), len(links)) if links else region.land.hex_size
    return region.pace * (terrain.speed or 1) / apart, 1
