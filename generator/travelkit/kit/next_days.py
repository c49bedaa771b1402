"""The next game's days: the almanac's own, with whatever the party can reach already rolled and numbered."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from math import inf
from typing import NamedTuple

from travelkit.kit.almanac import AlmanacDay, almanac_day
from travelkit.kit.cards import Card
from travelkit.kit.day_rows import DayRow, RowKind, day_rows, with_own_trail
from travelkit.kit.earliest import Moment, Spot
from travelkit.kit.next_entries import EntryRoller
from travelkit.kit.reach import Reach, reach_from
from travelkit.kit.rolled_text import cause_with_rolled_text
from travelkit.procedures.almanac_days import CalendarDay, almanac_days
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.day_rolls import RolledHazard
from travelkit.region.land import Place, Terrain
from travelkit.region.model import Region
from travelkit.region.rules import TRAVEL_HOURS
from travelkit.region.text import Text


@dataclass(frozen=True)
class NextDay:
    day: AlmanacDay  # compared with the terrain in reach by its end
    rows: list[DayRow]
    places: dict[Place, int]  # the card that entering each one brings
    cards: dict[int, Card]
    hazards: dict[int, RolledHazard]
    reasons: dict[Terrain, Text]  # for the day's wrong turn, by the terrain ahead
    forage: dict[Terrain, int]


class NextDays(NamedTuple):
    reach: Reach
    days: tuple[NextDay, ...]


def next_days(region: Region) -> NextDays:
    """`campaign.ahead` days from `campaign.day`, for a party that starts at `campaign.at`."""
    campaign = region.campaign
    coming = list(islice(almanac_days(region, campaign.season, campaign.day), campaign.ahead))
    reach = reach_from(region, campaign.at, [(dated.rolls, dated.weather) for dated in coming])
    roller = EntryRoller(region)
    days = (_next_day(region, reach, offset, dated, roller) for offset, dated in enumerate(coming))
    return NextDays(reach, tuple(days))


def _next_day(region: Region, reach: Reach, offset: int, dated: CalendarDay, roller: EntryRoller) -> NextDay:
    near = _earliest_hours(reach.terrain, offset) | _earliest_hours(reach.heading_into, offset)
    terrains = tuple(terrain for terrain in region.land.visited if terrain in near)
    day = almanac_day(region, dated, terrains)
    rows = [_in_reach(row, reach, offset) for row in day_rows(region, day)]
    entering = _earliest_hours(reach.places, offset)
    entries = roller.roll_day(
        dated, rows, {place: entering[place] for place in day.places if place in entering}
    )
    goes_wrong = any(row.kind is RowKind.WRONG_TURN for row in rows)
    return NextDay(
        day=day,
        rows=with_own_trail(region, day, entries.rows, entries.hazards.values()),
        places=entries.places,
        cards=entries.cards,
        hazards=entries.hazards,
        reasons=dict(_reasons(region, day)) if goes_wrong else {},
        forage={terrain: dated.rolls.forage(terrain) for terrain in terrains},
    )


def _earliest_hours(moments: Mapping[Spot, Moment], offset: int) -> dict[Spot, float]:
    """The first hour of one day at which the party could be at each spot that it can reach by dusk."""
    return {
        spot: moment.hour if moment.day == offset else 0
        for spot, moment in moments.items()
        if moment.day <= offset
    }


def _in_reach(row: DayRow, reach: Reach, offset: int) -> DayRow:
    """The row with no encounter or hazard in a terrain that the party cannot have reached by then."""
    if row.kind is RowKind.HEX_ENCOUNTER:
        hour = TRAVEL_HOURS if row.hex_number <= reach.hex_checks[offset] else -1
    elif row.kind in (RowKind.ENCOUNTER, RowKind.HAZARD):
        hour = row.hour
    else:
        return row
    earliest = _earliest_hours(reach.terrain, offset)
    return replace(row, terrains=tuple(each for each in row.terrains if earliest.get(each, inf) <= hour))


def _reasons(region: Region, day: AlmanacDay) -> Iterator[tuple[Terrain, Text]]:
    rolls = day.dated.rolls
    weather = day.dated.weather
    for terrain in day.terrains:
        if terrain in day.weather_causes:
            yield terrain, day.weather_causes[terrain]
        elif any(Conditions(region, terrain, weather, pace).navigation for pace in region.paces) and (
            cause := rolls.cause(terrain.causes, weather)
        ):
            yield terrain, cause_with_rolled_text(region, cause, rolls.key).text
