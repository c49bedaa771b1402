"""A journey is travel days one after another, on its own dice or the almanac's."""

from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import NamedTuple

from travelkit.dice.keyed import DiceKey
from travelkit.geography.hexes import Hex
from travelkit.procedures.travel.calendar_days import CalendarDay, calendar_days
from travelkit.procedures.travel.day import TravelDay
from travelkit.procedures.travel.day_rolls import DayRolls
from travelkit.procedures.travel.events import DayRecord, Event
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.procedures.travel.party_state import PartyState
from travelkit.region.model import Region
from travelkit.region.weather import Weather
from travelkit.routing.resuming import way_ahead


class JourneyRun(NamedTuple):
    """One making of a journey. Its `length` is in days."""

    party: PartyState  # as it ended
    length: int
    days: tuple[DayRecord, ...]  # empty unless it was logged


def run_journey(plan: JourneyPlan, run: int, logged: bool = True) -> JourneyRun:
    """Makes the journey with the dice of run number `run`. A forecast is quicker for not being logged."""
    days = _own_days(plan, run)
    if dated := shared_days(plan, run):
        days = ((day.rolls, day.weather) for day in dated)
    return travel_through(plan, islice(days, plan.most_days), logged)


def shared_days(plan: JourneyPlan, run: int) -> Iterator[CalendarDay] | None:
    """The almanac's days, if this run uses them: the first run of a journey that has a `start`."""
    journey = plan.journey
    return calendar_days(plan.region, journey.season, journey.start) if journey.start and run == 1 else None


def travel_through(
    plan: JourneyPlan,
    days: Iterable[tuple[DayRolls, Weather]],
    logged: bool = True,
    party: PartyState | None = None,
    ends_on_arrival: bool = True,
) -> JourneyRun:
    """Sends a party through these days, until it arrives or they run out.

    Without `ends_on_arrival`, the last day's log goes on to tell what the party meets while it rests.
    """
    party = party or PartyState(plan)
    records = []
    number = 0
    for number, (rolls, weather) in enumerate(days, 1):
        if logged:
            records.append(_logged_day(party, number, rolls, weather, ends_on_arrival))
        else:
            TravelDay(party, rolls, weather, events=None).run()
        if party.arrived:
            break
    return JourneyRun(party, number, tuple(records))


def carry_on(region: Region, days: Iterable[CalendarDay], ends_on_arrival: bool = True) -> JourneyRun | None:
    """Sends the party of `campaign` on through these days. None if it is heading for nowhere."""
    way = way_ahead(region)
    if not way:
        return None
    plan = JourneyPlan(region, way.journey, way.ground)
    party = PartyState.resumed(plan, way.progress, region.campaign.food)
    dice = ((day.rolls, day.weather) for day in days)
    return travel_through(plan, dice, party=party, ends_on_arrival=ends_on_arrival)


def _own_days(plan: JourneyPlan, run: int) -> Iterator[tuple[DayRolls, Weather]]:
    journey = plan.journey
    key = DiceKey(plan.region.seed).at("journey", journey.id, journey.seed, run)
    weather = None
    for number in count(1):
        rolls = DayRolls.rolled(key.at(number), plan.region.rules, journey.season.id)
        weather = rolls.weather(journey.season, weather)
        yield rolls, weather


def _logged_day(
    party: PartyState, number: int, rolls: DayRolls, weather: Weather, ends_on_arrival: bool
) -> DayRecord:
    start = party.at
    began_lost = party.lost
    events: list[Event] = []
    TravelDay(party, rolls, weather, events, ends_on_arrival=ends_on_arrival).run()
    return day_record(party, number, rolls, weather, start, began_lost, events)


def day_record(
    party: PartyState,
    number: int,
    rolls: DayRolls,
    weather: Weather,
    start: Hex,
    began_lost: bool,
    events: list[Event],
) -> DayRecord:
    """Of a day that has brought the party to where it now is."""
    return DayRecord(
        number=number,
        rolls=rolls,
        weather=weather,
        start=start,
        end=party.at,
        believed=party.believed,
        began_lost=began_lost,
        lost=party.lost,
        food=party.food,
        progress=party.progress,
        used_up=tuple(sorted(party.cannot_meet.difference(party.plan.region.campaign.gone))),
        events=tuple(events),
    )
