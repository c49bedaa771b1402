"""Journey logs: the engine's days with their text rolled, their cards dealt and their costs added up."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from travelkit.geography.hexes import Hex
from travelkit.kit.cards.card import Card
from travelkit.kit.cards.rolling import roll_card
from travelkit.kit.journeys.forecast import Forecast, forecast
from travelkit.kit.text.own_rolls import roll_each_day, roll_events
from travelkit.kit.text.rolled import (
    WeatherText,
    cause_with_rolled_text,
    hazard_with_rolled_text,
    rolled_weather_text,
)
from travelkit.procedures.travel.calendar_days import CalendarDay
from travelkit.procedures.travel.day_rolls import RolledHazard
from travelkit.procedures.travel.events import DayRecord, EncounterChecked, Event, HazardStruck, WrongTurnDue
from travelkit.procedures.travel.journey import JourneyRun, shared_days
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.region.model import Journey, Region
from travelkit.region.rules import Cadence
from travelkit.region.text import Text
from travelkit.region.weather import Cause
from travelkit.routing.ground import Ground


class LoggedDay(NamedTuple):
    """One day of a log, with its text rolled and its cards dealt."""

    day: DayRecord
    weather_text: WeatherText
    cards: dict[int, Card]  # by position among the day's events
    own_rolls: dict[str, Text]  # rules.each_day
    dated: CalendarDay | None  # if the log uses the almanac's own days
    calendar_events: tuple[Text, ...]


class CostsOverPlan(NamedTuple):
    """Against the plan; negative when the party did better."""

    days: int
    food: int
    checks: int


@dataclass(frozen=True)
class JourneyLog:
    """One run of a journey, day by day."""

    run: int
    days: tuple[LoggedDay, ...]
    trail: tuple[Hex, ...]
    arrived: bool
    costs: CostsOverPlan


@dataclass(frozen=True)
class LoggedJourney:
    """A journey with its plan, its forecast and a log for each run."""

    journey: Journey
    ground: Ground
    plan: tuple[Hex, ...]
    planned_hours: Fraction
    planned_days: int
    food: int
    forecast: Forecast
    logs: tuple[JourneyLog, ...]


def logged_journey(plan: JourneyPlan, runs: list[JourneyRun]) -> LoggedJourney:
    """Turns the engine's runs into logs, and adds the forecast."""
    logs = tuple(
        JourneyLog(
            number,
            _logged_days(plan, number, run),
            tuple(run.party.trail),
            run.party.arrived,
            _costs(plan, run),
        )
        for number, run in enumerate(runs, 1)
    )
    return LoggedJourney(
        plan.journey,
        plan.ground,
        plan.first_route.hexes,
        plan.planned_hours,
        plan.planned_days,
        plan.food,
        forecast(plan),
        logs,
    )


def _logged_days(plan: JourneyPlan, number: int, run: JourneyRun) -> tuple[LoggedDay, ...]:
    dated = shared_days(plan, number)
    return tuple(_logged(plan.region, day, next(dated) if dated else None) for day in run.days)


def _logged(region: Region, day: DayRecord, dated: CalendarDay | None) -> LoggedDay:
    cards = {
        position: roll_card(
            event.encounter, event.key, event.conditions, night=event.night, in_camp=event.in_camp
        )
        for position, event in enumerate(day.events)
        if isinstance(event, EncounterChecked) and event.encounter
    }
    events = (_with_rolled_text(region, day, event, cards.get(n)) for n, event in enumerate(day.events))
    return LoggedDay(
        day=replace(day, events=tuple(events)),
        weather_text=rolled_weather_text(region, day.weather, day.rolls),
        cards=cards,
        own_rolls=roll_each_day(region, day.rolls),
        dated=dated,
        calendar_events=roll_events(region, dated) if dated else (),
    )


def _with_rolled_text(region: Region, day: DayRecord, event: Event, card: Card | None) -> Event:
    match event:
        case EncounterChecked() if card:
            return replace(event, encounter=card.encounter)
        case HazardStruck():
            return replace(event, rolled=hazard_with_rolled_text(region, event.rolled))
        case WrongTurnDue(cause=RolledHazard() as hazard):
            return replace(event, cause=hazard_with_rolled_text(region, hazard))
        case WrongTurnDue(cause=Cause() as cause):
            return replace(event, cause=cause_with_rolled_text(region, cause, day.rolls.key))
    return event


def _costs(plan: JourneyPlan, run: JourneyRun) -> CostsOverPlan:
    made = sum(isinstance(event, EncounterChecked) for day in run.days for event in day.events)
    planned = plan.planned_days
    return CostsOverPlan(
        run.length - planned, run.party.food_used - planned, made - _planned_checks(plan, run)
    )


def _planned_checks(plan: JourneyPlan, run: JourneyRun) -> int:
    """The encounter checks these same days would have held, had the party kept to its plan."""
    rules = plan.region.rules
    ground = plan.ground
    entered = plan.first_route.hexes[1:]
    checks = sum(place.encounters is not None for at in entered for place in ground.places(at))
    if rules.cadence is Cadence.HEX:
        checks += ground.hex_checks(plan.first_route.hexes)
    days_before = plan.planned_days - 1
    last_day = run.days[min(days_before, run.length - 1)].rolls.timed_checks(rules)
    arrival = plan.planned_hours - days_before * rules.travel_hours
    return checks + days_before * len(last_day) + sum(check.hour < arrival for check in last_day)
