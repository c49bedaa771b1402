"""The lines of one of the example's days."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from markupsafe import Markup

from travelkit.dice.checks import Check
from travelkit.procedures.travel.events import (
    Arrived,
    DayRecord,
    Event,
    HazardStruck,
    HexEntered,
    NavigationChecked,
    WrongTurnDue,
)
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.wording.events import EventSentences, hazard_costs


class ExampleLine(NamedTuple):
    event: Event
    text: Markup
    check: Check | None  # the Navigator's
    is_wrong_turn: bool
    delay: str  # what a hazard costs


def example_lines(day: DayRecord, plan: JourneyPlan) -> Iterator[ExampleLine]:
    region = plan.region
    sentences = EventSentences(region, plan.ground)
    # A point crawl's steps are too small to tell one by one.
    hides_a_step = Arrived if region.on_hexes else Arrived | HexEntered
    events = [event for event in day.events if sentences.of(event)]
    for event, after in zip_longest(events, events[1:]):
        if isinstance(event, HexEntered) and isinstance(after, hides_a_step):
            continue
        yield ExampleLine(
            event,
            sentences.of(event),
            check=event.check if isinstance(event, NavigationChecked) else None,
            is_wrong_turn=isinstance(event, WrongTurnDue) and not event.no_effect,
            delay=hazard_costs(event, region.rules).speed if isinstance(event, HazardStruck) else "",
        )
