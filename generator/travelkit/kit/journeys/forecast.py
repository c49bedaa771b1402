"""How a journey tends to go, from many runs of the engine that writes its logs."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from travelkit.procedures.travel.journey import run_journey
from travelkit.procedures.travel.journey_plan import JourneyPlan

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
