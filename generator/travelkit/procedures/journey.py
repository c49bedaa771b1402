"""A journey is travel days, one after another, until the party arrives or is given up on."""

from typing import NamedTuple

from travelkit.dice.keyed import Key
from travelkit.procedures.course import Course
from travelkit.procedures.day import TravelDay
from travelkit.procedures.day_rolls import DayRolls
from travelkit.procedures.events import Day, Event
from travelkit.procedures.trek import Trek


class Run(NamedTuple):
    trek: Trek  # as it ended
    length: int
    days: tuple[Day, ...]  # empty unless it was logged


def run_journey(course: Course, run: int, logged: bool = True) -> Run:
    journey = course.journey
    key = Key(course.region.seed).at("journey", journey.id, journey.seed, run)
    trek, weather, number, days = Trek(course), None, 0, []
    while not trek.arrived and number < course.most_days:
        number += 1
        rolls = DayRolls.rolled(key.at(number))
        weather = rolls.weather(journey.season, weather)
        start, began_lost = trek.at, trek.lost
        events: list[Event] | None = [] if logged else None
        TravelDay(trek, rolls, weather, events).run()
        if events is not None:
            days.append(
                Day(
                    number=number,
                    rolls=rolls,
                    weather=weather,
                    start=start,
                    end=trek.at,
                    believed=trek.believed,
                    began_lost=began_lost,
                    lost=trek.lost,
                    food=trek.food,
                    events=tuple(events),
                )
            )
    return Run(trek, number, tuple(days))
