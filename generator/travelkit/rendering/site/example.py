"""The worked example: one journey and one meeting, rolled by the engine under a region's own rules."""

from dataclasses import dataclass

from markupsafe import Markup

from travelkit.drawing.maps.routes.route_map import route_maps
from travelkit.drawing.maps.routes.strip_map import strip_map
from travelkit.drawing.maps.routes.tracks import JourneyTracks
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter.checks import BracketChecks
from travelkit.procedures.travel.events import HazardStruck, HexEntered, WayBarred, WrongTurnDue
from travelkit.procedures.travel.journey import JourneyRun, run_journey
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.rendering.site.example_day import ExampleLine, example_lines
from travelkit.rendering.site.example_encounter import ExampleEncounter, example_encounter
from travelkit.rendering.site.example_region import example_region, raiders
from travelkit.rendering.site.local_rules import LocalRules
from travelkit.routing.strip import HexStrip
from travelkit.wording.example import EXAMPLE_WORDS
from travelkit.words import words_for

RUNS_TRIED = 100
MAP_SIZE = (96, 100)


@dataclass(frozen=True)
class WorkedExample:
    plan: JourneyPlan
    conditions: Conditions
    days: list[list[ExampleLine]]
    figure: Markup
    encounter: ExampleEncounter


def worked_example(local_rules: LocalRules) -> WorkedExample:
    region = example_region(local_rules)
    (journey,) = region.journeys
    (terrain,) = region.land.terrain.values()
    plan = JourneyPlan(region, journey)
    run = _instructive_run(plan)
    conditions = Conditions(region, terrain)
    checks = BracketChecks(conditions, raiders(EXAMPLE_WORDS[region.rules.mode]))
    days = [list(example_lines(day, plan)) for day in run.days]
    return WorkedExample(plan, conditions, days, _map(plan, run), example_encounter(checks))


def _instructive_run(plan: JourneyPlan) -> JourneyRun:
    """The first run that has every lesson in it, or else the nearest."""
    tried = []
    for number in range(1, RUNS_TRIED + 1):
        tried.append(run_journey(plan, number))
        if all(_lessons(tried[-1])):
            break
    return max(tried, key=_lessons)


def _lessons(run: JourneyRun) -> tuple[bool, ...]:
    """What makes a run worth reading, the most important first."""
    events = [event for day in run.days for event in day.events]
    return (
        run.party.arrived,
        any(isinstance(event, HexEntered) and event.astray for event in run.days[0].events),
        sum(isinstance(event, WrongTurnDue | WayBarred) for event in events) == 1,
        any(isinstance(event, HazardStruck) for event in events),
    )


def _map(plan: JourneyPlan, run: JourneyRun) -> Markup:
    land = plan.region.land
    words = words_for(plan.region.rules)
    camps = [(day.number, day.end) for day in run.days[:-1]]
    tracks = JourneyTracks(plan.first_route.hexes, run.party.trail, believed=[], camps=camps)
    if isinstance(plan.ground, HexStrip):
        return strip_map(plan.ground, land, words, MAP_SIZE[0], tracks).svg
    return route_maps(land, words, MAP_SIZE, tracks)[0].svg
