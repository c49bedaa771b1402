"""The example's days, told with every die in view."""

from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from travelkit.dice.checks import Check
from travelkit.procedures.events import (
    CourseErrorCame,
    DayRecord,
    Event,
    HazardStruck,
    NavigationChecked,
)
from travelkit.procedures.journey_plan import JourneyPlan
from travelkit.region.rules import TRAVEL_HOURS
from travelkit.region.weather import Cause
from travelkit.wording.events import EventSentences
from travelkit.wording.hazard_costs import hazard_costs


class ExampleLine(NamedTuple):
    hour: Fraction
    text: str


def shown_roll(check: Check, total: int) -> str:
    if check.sides != 20:
        return f"{total} on the d{check.sides} against {check.label}"
    return f"{total - check.bonus} + {check.bonus} = {total} against {check.label}"


def example_lines(day: DayRecord, plan: JourneyPlan) -> list[ExampleLine]:
    """The log's own sentences, each after the dice behind it."""
    sentences = EventSentences(plan.region, plan.ground)
    return [
        ExampleLine(event.hour, Markup(" ").join([*_dice(event, day), text, *_costs(event, plan)]))
        for event in day.events
        if (text := sentences.of(event))
    ]


def _dice(event: Event, day: DayRecord) -> list[str]:
    match event:
        case NavigationChecked(check=Check() as check):
            return [f"The roll is {shown_roll(check, event.total)}."]
        case CourseErrorCame(cause=Cause()):
            return [
                f"The d{TRAVEL_HOURS} shows {day.rolls.error_hour}, and the d6 shows {event.error.value}."
            ]
    return []


def _costs(event: Event, plan: JourneyPlan) -> list[str]:
    return (
        list(filter(None, hazard_costs(event, plan.region.rules))) if isinstance(event, HazardStruck) else []
    )
