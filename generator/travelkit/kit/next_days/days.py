"""The next game's days: the almanac's own, with whatever the party can reach already rolled and numbered."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from typing import NamedTuple

from travelkit.kit.almanac.day_rows import (
    DayRow,
    RowKind,
    day_rows,
    rows_of,
    with_own_trail,
    wrong_turn_reasons,
)
from travelkit.kit.almanac.days import AlmanacDay, almanac_day
from travelkit.kit.journeys import LoggedDay, logged_day
from travelkit.kit.next_days.earliest import Moment, Spot
from travelkit.kit.next_days.entries import DayEntries, day_entries
from travelkit.kit.next_days.reach import HeadStart, Reach, reach_from
from travelkit.kit.next_days.signposts import Signposts, signposts
from travelkit.kit.text import RolledEvent, roll_events
from travelkit.procedures.travel.calendar_days import CalendarDay, calendar_days
from travelkit.procedures.travel.events import EncounterChecked, Event, HazardStruck
from travelkit.procedures.travel.journey import carry_on
from travelkit.region.land import Terrain
from travelkit.region.model import Journey, Region
from travelkit.region.text import Text
from travelkit.routing.ground import Ground
from travelkit.routing.part_way import share_done

# Once there are this many, no more days are added.
MOST_CARDS = 1000
_LATELY_DAYS = 30
_LATELY_EVENTS = 3


@dataclass(frozen=True)
class NextDay:
    """One day of the next game. Its rows name its cards and hazards by number."""

    day: AlmanacDay  # compared with the terrain in reach by its end
    entries: DayEntries
    reasons: dict[Terrain, Text | None]  # for the day's wrong turn, by the terrain ahead
    forage: dict[Terrain, int]


class ToldDay(NamedTuple):
    """One day of the way to `campaign.heading_for`, as a log tells it."""

    logged: LoggedDay
    ground: Ground
    journey: Journey
    numbers: dict[int, int]  # of the day's cards and hazards, by position among its events


class NextDays(NamedTuple):
    """The days of the next game, and how far the party can get in them."""

    reach: Reach
    days: tuple[NextDay, ...]
    signposts: Signposts
    lately: tuple[tuple[CalendarDay, RolledEvent], ...]  # the last few before today
    way: tuple[ToldDay, ...]  # to the end of the day on which the party arrives, if it is heading anywhere
    first_day: ToldDay | None  # as a log has it, with nothing after an arrival


def next_days(region: Region) -> NextDays:
    """`campaign.ahead` days from `campaign.day`, for a party that starts at `campaign.at`."""
    campaign = region.campaign
    coming = list(islice(calendar_days(region, campaign.season, campaign.day), campaign.ahead))
    head_start = HeadStart(campaign.toward, share_done(region)) if campaign.toward else None
    reach = reach_from(region, campaign.at, [(dated.rolls, dated.weather) for dated in coming], head_start)
    days: list[NextDay] = []
    for offset, dated in enumerate(coming):
        if sum(len(day.entries.cards) for day in days) < MOST_CARDS:
            numbered = sum(len(day.entries.cards) + len(day.entries.hazards) for day in days)
            days.append(_next_day(region, reach, offset, dated, numbered + 1))
    return NextDays(
        reach,
        tuple(days),
        signposts(region, reach.places),
        _lately(region),
        way=tuple(_way(region, days, ends_on_arrival=False)),
        first_day=next(_way(region, days[:1], ends_on_arrival=True), None),
    )


def _way(region: Region, days: Sequence[NextDay], ends_on_arrival: bool) -> Iterator[ToldDay]:
    run = carry_on(region, [each.day.dated for each in days], ends_on_arrival)
    if not run:
        return
    plan = run.party.plan
    for day, each in zip(run.days, days, strict=False):
        numbers = {n: entry_number(each.entries, plan.ground, event) for n, event in enumerate(day.events)}
        logged = logged_day(region, day, each.day.dated)
        yield ToldDay(logged, plan.ground, plan.journey, {n: it for n, it in numbers.items() if it})


def entry_number(entries: DayEntries, ground: Ground, event: Event) -> int | None:
    """The number of the card or hazard that a party meets at this event of that day, if it meets one."""
    if isinstance(event, HazardStruck):
        rows = rows_of(RowKind.HAZARD, entries.rows)
        ids = {number: rolled.hazard.id for number, rolled in entries.hazards.items()}
        met = event.rolled.hazard.id
    elif isinstance(event, EncounterChecked) and event.encounter:
        rows = [row for row in entries.rows if row.key and row.key.rolls() == event.key.rolls()]
        ids = {number: card.encounter.id for number, card in entries.cards.items()}
        met = event.encounter.id
    else:
        return None
    here = ground.terrain(event.at)
    rows = [row for row in rows if row.zone is event.zone] or [row for row in rows if not row.zone]
    number = next((n for row in rows for terrain, n in row.numbers.items() if terrain is here), None)
    if isinstance(event, EncounterChecked) and event.place:
        number = entries.places.get(event.place)
    while number and ids[number] != met:
        number = entries.if_met.get(number)
    return number


def _next_day(region: Region, reach: Reach, offset: int, dated: CalendarDay, first_number: int) -> NextDay:
    near = _earliest_hours(reach.terrain, offset) | _earliest_hours(reach.heading_into, offset)
    terrains = tuple(terrain for terrain in region.land.visited if terrain in near)
    day = almanac_day(region, dated, terrains)
    rows = [_in_reach(region, row, reach, offset) for row in day_rows(region, day)]
    entering = _earliest_hours(reach.places, offset)
    entries = day_entries(region, dated, rows, [it for it in day.places if it in entering], first_number)
    goes_wrong = bool(rows_of(RowKind.WRONG_TURN, rows))
    ahead = (terrain for terrain in terrains if near[terrain] <= dated.rolls.wrong_turn_hour)
    return NextDay(
        day=day,
        entries=replace(entries, rows=with_own_trail(region, day, entries.rows, entries.hazards.values())),
        reasons=wrong_turn_reasons(region, day, ahead) if goes_wrong else {},
        forage={terrain: dated.rolls.forage(terrain) for terrain in terrains},
    )


def _earliest_hours(moments: Mapping[Spot, Moment], offset: int) -> dict[Spot, float]:
    """The first hour of one day at which the party could be at each spot that it can reach by dusk."""
    return {
        spot: moment.hour if moment.day == offset else 0
        for spot, moment in moments.items()
        if moment.day <= offset
    }


def _in_reach(region: Region, row: DayRow, reach: Reach, offset: int) -> DayRow:
    """The row with no encounter or hazard in a terrain that the party cannot have reached by then."""
    if row.kind is RowKind.HEX_ENCOUNTER:
        near = _terrain_of_hex_check(region, row.hex_number, reach, offset)
    elif row.kind in (RowKind.ENCOUNTER, RowKind.HAZARD):
        near = {each.id for each, hour in _earliest_hours(reach.terrain, offset).items() if hour <= row.hour}
    else:
        return row
    if row.zone:
        latest = region.rules.travel_hours if row.kind is RowKind.HEX_ENCOUNTER else row.hour
        inside = _earliest_hours(reach.zones, offset)
        near &= {it.id for (zone, it), hour in inside.items() if zone is row.zone and hour <= latest}
        row = replace(row, within=tuple(each for each in row.within if each.id in near))
    return replace(row, terrains=tuple(each for each in row.terrains if each.id in near))


def _terrain_of_hex_check(region: Region, number: int, reach: Reach, offset: int) -> set[str]:
    """The ids of the terrain in which the day's check with this number could be made."""
    if number > reach.hex_checks[offset]:
        return set()
    if region.land.links:
        return {link.terrain for link in _earliest_hours(reach.halfway, offset)}
    if region.land.map and offset == 0:
        start = next(iter(reach.hexes))
        today = _earliest_hours(reach.hexes, offset)
        return {region.land.map.terrain[at] for at in today if start.steps_to(at) <= number}
    return {terrain.id for terrain in _earliest_hours(reach.terrain, offset)}


def _lately(region: Region) -> tuple[tuple[CalendarDay, RolledEvent], ...]:
    """Routine events would crowd out the news, and one that lasts is told only on its latest day."""
    campaign = region.campaign
    first = max(1, campaign.day - _LATELY_DAYS)
    count = campaign.day - first if region.events else 0
    days = list(islice(calendar_days(region, campaign.season, first), count))
    return tuple(
        (day, rolled)
        for day, after in zip_longest(days, days[1:])
        for event, rolled in zip(day.events, roll_events(region, day), strict=True)
        if not (event.when.are_routine or (after and event in after.events))
    )[-_LATELY_EVENTS:]
