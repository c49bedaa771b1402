"""What a hazard costs, as whole sentences, on a logged day."""

from typing import NamedTuple

from travelkit.procedures.travel.events import HazardStruck
from travelkit.region.rules import Rules
from travelkit.wording import wrong_turns
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import counted

_COSTS_FOOD = "It costs {days} of {w.food}."
_FORCES_TURN = "It forces a wrong turn."


class HazardCosts(NamedTuple):
    """Each is empty if the hazard has no such threat."""

    food: str
    speed: str  # for a disaster that can cost either, the course too
    course: str


def hazard_costs(event: HazardStruck, rules: Rules) -> HazardCosts:
    """What it really cost the party on a logged day."""
    hazard = event.rolled.hazard
    blanks = {
        "w": words_for(rules.mode),
        "days": counted(event.food_lost, "day", "days"),
        "hours": counted(event.rolled.hours, "hour", "hours"),
        "turn": wrong_turns.what_happens(event.rolled.wrong_turn, rules),
    }
    speed = _shelter_or_detour(event) if hazard.shelter_or_detour else _delay(event)
    course = _FORCES_TURN if event.detour and hazard.always_turns else ""
    return HazardCosts(_food(event).format(**blanks), speed.format(**blanks), course)


def _food(event: HazardStruck) -> str:
    if not event.rolled.food:
        return ""
    if event.food_lost == event.rolled.food:
        return _COSTS_FOOD
    if event.food_lost:
        return "It costs {days} of {w.food}, which is all there was."
    return "The {w.party} has no {w.food} left for it to spoil."


def _delay(event: HazardStruck) -> str:
    if not event.rolled.hours:
        return ""
    if event.hours_lost == event.rolled.hours:
        return "The {w.party} must stop for {hours}."
    if event.hours_lost:
        return "The {w.party} must stop for the rest of the day."
    return "It costs no time, as the day’s travel is over."


def _shelter_or_detour(event: HazardStruck) -> str:
    if event.detour:
        return (
            "Going round it forces a wrong turn. The players could instead stop and {w.shelter} for {hours}."
        )
    delay = _delay(event) or "It costs no time."
    if event.rolled.hours and not event.hours_lost:
        return delay
    return f"{delay} The players could instead go round, which forces a wrong turn. {{turn}}"
