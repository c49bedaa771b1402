"""The example's days, told with every die in view."""

from fractions import Fraction
from typing import NamedTuple

from travelkit.dice.checks import Check
from travelkit.procedures.events import (
    Arrived,
    CourseErrorCame,
    DayRecord,
    EncounterChecked,
    Event,
    HazardStruck,
    HexEntered,
    NavigationChecked,
    PartyFound,
)
from travelkit.procedures.journey_plan import JourneyPlan
from travelkit.region.rules import TRAVEL_HOURS
from travelkit.region.weather import Cause
from travelkit.rendering.logs.whereabouts import Whereabouts
from travelkit.wording.labels import label
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import counted


class ExampleLine(NamedTuple):
    hour: Fraction
    text: str


def shown_roll(check: Check, total: int) -> str:
    if check.sides != 20:
        return f"{total} on the d{check.sides} against {check.label}"
    return f"{total - check.bonus} + {check.bonus} = {total} against {check.label}"


def example_lines(day: DayRecord, plan: JourneyPlan) -> list[ExampleLine]:
    return [ExampleLine(event.hour, text) for event in day.events if (text := _told(event, day, plan))]


def _told(event: Event, day: DayRecord, plan: JourneyPlan) -> str:
    party = words_for(plan.region.rules.mode).party
    where = Whereabouts(plan.region.land, plan.ground)
    here = where.short(event.at)
    match event:
        case NavigationChecked(check=Check() as check):
            result = "pass" if event.passed else "failure"
            return f"The Navigator rolls {shown_roll(check, event.total)}: a {result}."
        case HexEntered() if event.believed != event.at:
            return f"Enters {here}, taking it for {where.short(event.believed)}."
        case HexEntered():
            return f"Enters {here}."
        case CourseErrorCame(cause=Cause() as cause):
            return (
                f"The d{TRAVEL_HOURS} showed {day.rolls.error_hour}, so the error comes now. The d6 shows "
                f"{event.error.value}: {label(event.error)}. {cause.text}"
            )
        case HazardStruck():
            return f"A hazard. {event.rolled.hazard.name} costs {counted(event.hours_lost, 'hour', 'hours')}."
        case PartyFound():
            return f"The {party} learns that it is in {here}, and plans again from there."
        case EncounterChecked() if event.encounter:
            return f"An encounter check turns up {event.encounter.name}."
        case Arrived():
            return f"The {party} has arrived."
    return ""
