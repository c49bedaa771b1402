"""A journey is travel days, one after another, until the party arrives or is given up on."""

from typing import NamedTuple

from travelkit.dice.keyed import DiceKey
from travelkit.procedures.day import TravelDay
from travelkit.procedures.day_rolls import DayRolls
from travelkit.procedures.events import DayRecord, Event
from travelkit.procedures.journey_plan import JourneyPlan
from travelkit.procedures.party_state import PartyState


class JourneyRun(NamedTuple):
    party: PartyState  # as it ended
    length: int
    days: tuple[DayRecord, ...]  # empty unless it was logged


def run_journey(course: JourneyPlan, run: int, logged: bool = True) -> JourneyRun:
    journey = course.journey
    key = DiceKey(course.region.seed).at("journey", journey.id, journey.seed, run)
    party, weather, number, days = PartyState(course), None, 0, []
    while not party.arrived and number < course.most_days:
        number += 1
        rolls = DayRolls.rolled(key.at(number))
        weather = rolls.weather(journey.season, weather)
        start, began_lost = party.at, party.lost
        events: list[Event] | None = [] if logged else None
        TravelDay(party, rolls, weather, events).run()
        if events is not None:
            days.append(
                DayRecord(
                    number=number,
                    rolls=rolls,
                    weather=weather,
                    start=start,
                    end=party.at,
                    believed=party.believed,
                    began_lost=began_lost,
                    lost=party.lost,
                    food=party.food,
                    events=tuple(events),
                )
            )
    return JourneyRun(party, number, tuple(days))
