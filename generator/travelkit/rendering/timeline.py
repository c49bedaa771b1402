"""A logged day as the rows of its timeline."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import zip_longest
from math import ceil

from markupsafe import Markup

from travelkit.geography.hexes import Hex
from travelkit.kit.cards.card import Card
from travelkit.kit.journeys import LoggedDay
from travelkit.procedures.travel.events import Arrived, Event, HazardStruck, HexEntered
from travelkit.region.encounters import Hazard
from travelkit.region.rules import Rules
from travelkit.routing.ground import Ground
from travelkit.routing.strip import HexStrip
from travelkit.wording.events import EventSentences, HazardCosts, hazard_costs

# With more steps than this in a day, those through one terrain share a row.
_MOST_STEP_ROWS = 8


@dataclass(frozen=True)
class TimelineRow:
    hour: Fraction | int
    text: Markup
    card: Card | None = None
    card_number: int = 0  # among the day's cards
    hazard: Hazard | None = None
    costs: HazardCosts | None = None
    position: int | None = None  # among the day's events
    entered: Hex | None = None

    def watch(self, rules: Rules) -> int:
        return max(1, ceil(self.hour / rules.watch_hours))


def timeline(logged: LoggedDay, sentences: EventSentences, ground: Ground, rules: Rules) -> list[TimelineRow]:
    """From dawn to the end of the night, with a row for each event that has a sentence."""
    day = logged.day
    events = list(event_rows(logged, sentences, ground, rules))
    at_dawn = [sentences.dawn(day), *(row.text for row in events if row.hour == 0)]
    rows = [TimelineRow(0, Markup(" ").join(at_dawn)), *(row for row in events if row.hour > 0)]
    if not any(isinstance(event, Arrived) for event in day.events):
        rows.append(TimelineRow(rules.travel_hours, sentences.dusk(day)))
    return sorted(rows, key=lambda row: row.hour)


def event_rows(
    logged: LoggedDay, sentences: EventSentences, ground: Ground, rules: Rules, each_hex: bool = False
) -> Iterator[TimelineRow]:
    card_numbers = {position: number for number, position in enumerate(logged.cards, 1)}
    events = {n: event for n, event in enumerate(logged.day.events) if sentences.of(event)}
    steps = sum(isinstance(event, HexEntered) for event in events.values())
    merging = isinstance(ground, HexStrip) or (steps > _MOST_STEP_ROWS and not each_hex)
    passed: list[Hex] = []
    for (position, event), after in zip_longest(events.items(), list(events.values())[1:]):
        if isinstance(event, HexEntered):
            if merging and _carries_on(event, after, ground):
                passed.append(event.at)
            elif (passed and not isinstance(ground, HexStrip)) or not _is_told_again(event, after, ground):
                yield TimelineRow(
                    event.hour, sentences.step(event, passed), position=position, entered=event.at
                )
                passed = []
        elif isinstance(event, HazardStruck):
            costs = hazard_costs(event, rules)
            yield TimelineRow(
                event.hour, sentences.of(event), hazard=event.rolled.hazard, costs=costs, position=position
            )
        else:
            card = logged.cards.get(position)
            yield TimelineRow(
                event.hour, sentences.of(event), card, card_numbers.get(position, 0), position=position
            )


def _carries_on(step: HexEntered, after: Event | None, ground: Ground) -> bool:
    """Whether the next event is just another such step."""
    if not isinstance(after, HexEntered) or ground.places(step.at):
        return False
    same_terrain = ground.terrain(step.at) is ground.terrain(after.at)
    return same_terrain and (step.astray, step.way) == (after.astray, after.way)


def _is_told_again(step: HexEntered, after: Event | None, ground: Ground) -> bool:
    """Whether the next row gives the same position: on arriving or, along a link, at dusk."""
    last_by_day = after is None or after.hour > ground.rules.travel_hours
    on_a_link = isinstance(ground, HexStrip) and not ground.places(step.at)
    return isinstance(after, Arrived) or (last_by_day and on_a_link)
