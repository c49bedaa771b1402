"""Makes each journey as many times as the region asks, within the limit of logged days."""

from travelkit.problems import Problem, Refusal
from travelkit.procedures.travel.journey import JourneyRun, run_journey
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.region.model import Region

MOST_LOGGED_DAYS = 20_000


def run_journeys(region: Region) -> dict[JourneyPlan, list[JourneyRun]]:
    """The runs of every journey. They come before slower work, so too many days are refused quickly."""
    runs: dict[JourneyPlan, list[JourneyRun]] = {
        JourneyPlan(region, journey): [] for journey in region.journeys
    }
    days = sum(plan.planned_days * plan.journey.runs for plan in runs)
    _refuse_long_logs(region, days)
    for plan, made in runs.items():
        for number in range(1, plan.journey.runs + 1):
            made.append(run_journey(plan, number))
            days += max(0, made[-1].length - plan.planned_days)
            _refuse_long_logs(region, days)
    return runs


def _refuse_long_logs(region: Region, days: int) -> None:
    if days > MOST_LOGGED_DAYS:
        message = (
            f"the journeys of '{region.id}' come to {days:,} days or more, past the limit of"
            f" {MOST_LOGGED_DAYS:,} logged days in a region; lower 'runs', or shorten the journeys"
        )
        raise Refusal(Problem(message))
