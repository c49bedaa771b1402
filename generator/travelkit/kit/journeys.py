"""Each journey made as often as the region asks: its logs, their costs, and its forecast."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import ceil
from typing import NamedTuple

from travelkit.geography.hexes import Hex
from travelkit.kit.cards.card import Card
from travelkit.kit.cards.rolling import roll_card
from travelkit.kit.text import (
    RolledEvent,
    WeatherText,
    cause_with_rolled_text,
    hazard_with_rolled_text,
    roll_each_day,
    roll_events,
    rolled_weather_text,
)
from travelkit.problems import Problem, Refusal
from travelkit.procedures.travel.calendar_days import CalendarDay
from travelkit.procedures.travel.day_rolls import RolledHazard
from travelkit.procedures.travel.events import DayRecord, EncounterChecked, Event, HazardStruck, WrongTurnDue
from travelkit.procedures.travel.journey import JourneyRun, run_journey, shared_days
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.region.model import Journey, Region
from travelkit.region.rules import Cadence
from travelkit.region.text import Text
from travelkit.region.weather import Reason
from travelkit.routing.ground import Ground

RUNS = 1000
FEWEST_RUNS = 20
# Planned days, over all runs: a journey longer than twenty days gets fewer of them.
DAYS_TO_SPEND = 20_000
USUALLY = Fraction(9, 10)


@dataclass(frozen=True)
class Forecast:
    """How long a journey takes and how often it goes wrong, over many runs."""

    runs: int
    days: dict[int, int]  # how many runs took each number of days
    median_days: int
    usual_days: int  # enough nine times in ten
    usual_food: int  # the same, between places with supplies
    lost: Fraction
    given_up: Fraction


def forecast(plan: JourneyPlan) -> Forecast:
    """Runs the journey many times, and counts the days and the food that it takes."""
    runs = max(FEWEST_RUNS, min(RUNS, DAYS_TO_SPEND // plan.planned_days))
    days = []
    food = []
    lost = 0
    arrived = 0
    for number in range(1, runs + 1):
        party, length, _ = run_journey(plan, number, logged=False)
        days.append(length)
        food.append(party.food_needed)
        if party.ever_lost:
            lost += 1
        if party.arrived:
            arrived += 1
    return Forecast(
        runs=runs,
        days=dict(sorted(Counter(days).items())),
        median_days=_enough(days, Fraction(1, 2)),
        usual_days=_enough(days, USUALLY),
        usual_food=_enough(food, USUALLY),
        lost=Fraction(lost, runs),
        given_up=Fraction(runs - arrived, runs),
    )


def _enough(values: list[int], share: Fraction) -> int:
    return sorted(values)[ceil(share * len(values)) - 1]


MOST_LOGGED_DAYS = 20_000


def run_journeys(region: Region) -> dict[JourneyPlan, list[JourneyRun]]:
    """The runs of every journey. They come before slower work, so too many days are refused quickly."""
    runs: dict[JourneyPlan, list[JourneyRun]] = {
        JourneyPlan(region, journey): [] for journey in region.journeys
    }
    days = sum(plan.planned_days * plan.journey.runs for plan in runs)
    _refuse_long_logs(region, days)
    for plan, made in runs.items():
        for number in range(1, plan.journey.runs + 1):
            made.append(run_journey(plan, number))
            days += max(0, made[-1].length - plan.planned_days)
            _refuse_long_logs(region, days)
    return runs


def _refuse_long_logs(region: Region, days: int) -> None:
    if days > MOST_LOGGED_DAYS:
        message = (
            f"the journeys of '{region.id}' come to {days:,} days or more, past the limit of"
            f" {MOST_LOGGED_DAYS:,} logged days in a region; lower 'runs', or shorten the journeys"
        )
        raise Refusal(Problem(message))


class LoggedDay(NamedTuple):
    """One day of a log, with its text rolled and its cards dealt."""

    day: DayRecord
    weather_text: WeatherText
    cards: dict[int, Card]  # by position among the day's events
    own_rolls: dict[str, Text]  # rules.each_day
    dated: CalendarDay | None  # if the log uses the almanac's own days
    calendar_events: tuple[RolledEvent, ...]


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
    make_forecast: Callable[[], Forecast]
    logs: tuple[JourneyLog, ...]

    @cached_property
    def forecast(self) -> Forecast:
        """It is slow to make, so it waits until it is wanted."""
        return self.make_forecast()


def logged_journey(
    plan: JourneyPlan, runs: list[JourneyRun], forecasts: Callable[[], Mapping[str, Forecast]]
) -> LoggedJourney:
    """Turns the engine's runs into logs. `forecasts` gives any that have been made elsewhere, by journey."""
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
        lambda: forecasts().get(plan.journey.id) or forecast(plan),
        logs,
    )


def _logged_days(plan: JourneyPlan, number: int, run: JourneyRun) -> tuple[LoggedDay, ...]:
    dated = shared_days(plan, number)
    return tuple(logged_day(plan.region, day, next(dated) if dated else None) for day in run.days)


def logged_day(region: Region, day: DayRecord, dated: CalendarDay | None) -> LoggedDay:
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
        case WrongTurnDue(cause=Reason() as cause):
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
    entered = list(zip(plan.planned_times, plan.first_route.hexes, strict=True))[1:]
    visits = {(ceil(hour / rules.travel_hours), place) for hour, at in entered for place in ground.places(at)}
    checks = sum(place.encounters is not None for _, place in visits)
    if rules.cadence is Cadence.HEX:
        checks += ground.hex_checks(plan.first_route.hexes)
    days_before = plan.planned_days - 1
    last_day = run.days[min(days_before, run.length - 1)].rolls.timed_checks(rules)
    arrival = plan.planned_hours - days_before * rules.travel_hours
    return checks + days_before * len(last_day) + sum(check.hour < arrival for check in last_day)
