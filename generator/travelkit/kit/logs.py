"""Journey logs: the engine's days with their text rolled, their cards dealt and their costs added up."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from travelkit.geography.hexes import Hex
from travelkit.kit.cards import Card, deal
from travelkit.kit.forecast import Forecast, forecast
from travelkit.kit.told import Sky, told_cause, told_hazard, told_sky
from travelkit.procedures.course import Course
from travelkit.procedures.day_rolls import RolledHazard
from travelkit.procedures.events import Checked, Day, Event, HazardStruck, WentWrong
from travelkit.procedures.journey import Run
from travelkit.region.ground import Ground
from travelkit.region.model import Journey, Region
from travelkit.region.rules import TRAVEL_HOURS, Cadence
from travelkit.region.weather import Cause


class LoggedDay(NamedTuple):
    day: Day
    sky: Sky
    cards: dict[int, Card]  # by position among the day's events


class Costs(NamedTuple):
    """Against the plan; negative when the party did better."""

    days: int
    food: int
    checks: int


@dataclass(frozen=True)
class Log:
    run: int
    days: tuple[LoggedDay, ...]
    trail: tuple[Hex, ...]
    arrived: bool
    costs: Costs


@dataclass(frozen=True)
class JourneyLogs:
    journey: Journey
    ground: Ground
    plan: tuple[Hex, ...]
    planned_hours: Fraction
    planned_days: int
    food: int
    forecast: Forecast
    logs: tuple[Log, ...]


def journey_logs(course: Course, runs: list[Run]) -> JourneyLogs:
    logs = tuple(
        Log(
            number,
            tuple(_logged(course.region, day) for day in run.days),
            tuple(run.trek.trail),
            run.trek.arrived,
            _costs(course, run),
        )
        for number, run in enumerate(runs, 1)
    )
    return JourneyLogs(
        course.journey,
        course.ground,
        course.first_plan.hexes,
        course.planned_hours,
        course.planned_days,
        course.food,
        forecast(course),
        logs,
    )


def _logged(region: Region, day: Day) -> LoggedDay:
    cards = {
        position: deal(event.encounter, event.key, event.conditions, night=event.night, in_camp=event.in_camp)
        for position, event in enumerate(day.events)
        if isinstance(event, Checked) and event.encounter
    }
    told = replace(day, events=tuple(_told(region, day, event) for event in day.events))
    return LoggedDay(told, told_sky(region, day.weather, day.rolls), cards)


def _told(region: Region, day: Day, event: Event) -> Event:
    match event:
        case HazardStruck():
            return replace(event, rolled=told_hazard(region, event.rolled))
        case WentWrong(cause=RolledHazard() as hazard):
            return replace(event, cause=told_hazard(region, hazard))
        case WentWrong(cause=Cause() as cause):
            return replace(event, cause=told_cause(region, cause, day.rolls.key))
    return event


def _costs(course: Course, run: Run) -> Costs:
    made = sum(isinstance(event, Checked) for day in run.days for event in day.events)
    planned = course.planned_days
    return Costs(run.length - planned, run.trek.food_used - planned, made - _planned_checks(course, run))


def _planned_checks(course: Course, run: Run) -> int:
    """The encounter checks these same days would have held, had the party kept to its plan."""
    rules, ground, entered = course.region.rules, course.ground, course.first_plan.hexes[1:]
    checks = sum(place.encounters is not None for at in entered for place in ground.places(at))
    if rules.cadence is Cadence.HEX:
        checks += ground.hex_checks(course.first_plan.hexes)
    days_before = course.planned_days - 1
    last_day = run.days[min(days_before, run.length - 1)].rolls.timed_checks(rules)
    arrival = course.planned_hours - days_before * TRAVEL_HOURS
    return checks + days_before * len(last_day) + sum(check.hour < arrival for check in last_day)
