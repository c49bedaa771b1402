"""The example's days, told with every die in view."""

from collections.abc import Iterator
from typing import NamedTuple

from travelkit.dice.checks import Check
from travelkit.geography.hexes import Layout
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
from travelkit.region.rules import TRAVEL_HOURS, Rules
from travelkit.region.weather import Cause
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import clock, counted
from travelkit.wording.phrases import error_name


class Beat(NamedTuple):
    when: str
    text: str


def shown_roll(check: Check, total: int) -> str:
    if check.sides != 20:
        return f"{total} on the d{check.sides} against {check.label}"
    return f"{total - check.bonus} + {check.bonus} = {total} against {check.label}"


def day_beats(day: DayRecord, rules: Rules, layout: Layout) -> Iterator[Beat]:
    for event in day.events:
        if text := _told(event, day, rules, layout):
            yield Beat(clock(event.hour, rules.dawn), text)
    checks = [event for event in day.events if isinstance(event, EncounterChecked)]
    if empty := sum(not check.encounter for check in checks):
        yield Beat("Also", f"{counted(empty, 'encounter check')} turned up nothing.")


def _told(event: Event, day: DayRecord, rules: Rules, layout: Layout) -> str:
    party, here = words_for(rules.mode).party, layout.label(event.at)
    match event:
        case NavigationChecked(check=Check() as check):
            result = "pass" if event.passed else "failure"
            return f"The Navigator rolls {shown_roll(check, event.total)}: a {result}."
        case HexEntered() if event.believed != event.at:
            return f"Enters {here}, taking it for {layout.label(event.believed)}."
        case HexEntered():
            return f"Enters {here}."
        case CourseErrorCame(cause=Cause() as cause):
            return (
                f"The d{TRAVEL_HOURS} showed {day.rolls.error_hour}, so the error comes now. The d6 shows "
                f"{event.error.value}: {error_name(event.error)}. {cause.text}"
            )
        case HazardStruck():
            return f"A hazard. {event.rolled.hazard.name} costs {counted(event.hours_lost, 'hour')}."
        case PartyFound():
            return f"The {party} learns that it is in {here}, and plans again from there."
        case EncounterChecked() if event.encounter:
            return f"An encounter check turns up {event.encounter.name}."
        case Arrived():
            return f"The {party} has arrived."
    return ""
