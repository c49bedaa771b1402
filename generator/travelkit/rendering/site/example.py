"""The worked example: one journey and one meeting in a made-up country, under a region's own rules."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple

from markupsafe import Markup

from travelkit.dice.checks import Check
from travelkit.dice.expression import Dice
from travelkit.dice.table import Table
from travelkit.drawing.maps.routes.route_map import route_maps
from travelkit.drawing.maps.routes.strip_map import strip_map
from travelkit.drawing.maps.routes.tracks import JourneyTracks
from travelkit.geography.hexes import Layout
from travelkit.geography.hexmap import HexMap
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter.checks import BracketChecks
from travelkit.procedures.travel.events import (
    Arrived,
    DayRecord,
    Event,
    HazardStruck,
    HexEntered,
    NavigationChecked,
    WayBarred,
    WrongTurnDue,
)
from travelkit.procedures.travel.journey import JourneyRun, run_journey
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.region.encounters import Disposition, Encounter, Hazard, LookoutReading
from travelkit.region.land import Land, Link, Place, Tables, Terrain
from travelkit.region.model import AlmanacSettings, Journey, Region
from travelkit.region.terms import DC, Mode, Stance
from travelkit.region.text import Text
from travelkit.region.weather import ALWAYS_FAIR, Reason
from travelkit.rendering.site.example_encounter import ExampleEncounter, example_encounter
from travelkit.rendering.site.local_rules import LocalRules
from travelkit.routing.strip import HexStrip
from travelkit.wording.events import EventSentences, hazard_costs
from travelkit.words import Words, words_for

RUNS_TRIED = 100
MAP_SIZE = (96, 100)
SEED = "a worked example"
PLANNED_DAYS = Fraction(3, 2)
FEWEST_HEXES = 2
MOST_HEXES = 10
MOST_DAYS_A_HEX = 2
_SYMBOLS = {Mode.FOOT: "hills", Mode.SHIP: "water", Mode.STARSHIP: "space"}


class ExampleLine(NamedTuple):
    event: Event
    text: Markup
    check: Check | None  # the Navigator's
    is_wrong_turn: bool
    delay: str  # what a hazard costs


@dataclass(frozen=True)
class WorkedExample:
    plan: JourneyPlan
    conditions: Conditions
    days: list[list[ExampleLine]]
    figure: Markup
    encounter: ExampleEncounter


def worked_example(local_rules: LocalRules) -> WorkedExample:
    region = _example_region(local_rules)
    (journey,) = region.journeys
    (terrain,) = region.land.terrain.values()
    plan = JourneyPlan(region, journey)
    run = _instructive_run(plan)
    conditions = Conditions(region, terrain)
    checks = BracketChecks(conditions, _raiders(words_for(region.rules)))
    days = [list(_example_lines(day, plan)) for day in run.days]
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


def _example_lines(day: DayRecord, plan: JourneyPlan) -> Iterator[ExampleLine]:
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


def _example_region(local_rules: LocalRules) -> Region:
    words = words_for(local_rules.rules)
    land = _land(local_rules, words)
    return Region(
        id="example",
        name=Text(),
        rules=local_rules.rules,
        party=replace(local_rules.party, days_of_food=None),
        pace=local_rules.pace,
        land=land,
        seasons=(ALWAYS_FAIR,),
        almanac=AlmanacSettings((ALWAYS_FAIR,)),
        journeys=(Journey("example", Text(), tuple(land.places.values()), ALWAYS_FAIR),),
        seed=SEED,
    )


def _land(local_rules: LocalRules, words: Words) -> Land:
    terrain = _terrain(local_rules, words)
    origin = Place("origin", _text(words, "origin"), known=True)
    goal = Place("goal", _text(words, "goal"), known=True)
    # Hexes that take weeks to cross would make a tale of weeks.
    hex_size = min(local_rules.hex_size, local_rules.pace * MOST_DAYS_A_HEX)
    land = Land(
        {terrain.id: terrain}, hex_size=hex_size, unit=local_rules.unit, tables={terrain.id: _tables(words)}
    )
    distance = local_rules.pace * PLANNED_DAYS
    if local_rules.on_hexes:
        steps = max(FEWEST_HEXES, min(MOST_HEXES, round(distance / land.hex_size)))
        layout = Layout()
        rows = steps // 2 + 3
        hexes = [layout.hex_at(column + 1, row + 1) for column in range(steps + 3) for row in range(rows)]
        land = replace(land, map=HexMap(layout, dict.fromkeys(hexes, terrain.id)))
        origin = replace(origin, hex=layout.hex_at(2, rows - 1))
        goal = replace(goal, hex=layout.hex_at(2 + steps, 2))
    else:
        land = replace(land, links=(Link((origin.id, goal.id), distance, terrain.id),))
    return replace(land, places={origin.id: origin, goal.id: goal})


def _terrain(local_rules: LocalRules, words: Words) -> Terrain:
    return Terrain(
        "open",
        _text(words, "terrain"),
        _SYMBOLS[local_rules.rules.mode],
        # Hard enough for even the best Navigator to go wrong.
        lost=DC(max(12, local_rules.party.navigator + 8)),
        causes=Table.of([Reason(_text(words, "cause"))]),
    )


def _tables(words: Words) -> Tables:
    encounters = Table.of([_raiders(words)])
    return Tables(
        "open",
        encounters=encounters,
        night_encounters=encounters,
        hazards=Table.of([Hazard("delay", _text(words, "hazard"), speed=Dice(1, 4))]),
    )


def _raiders(words: Words) -> Encounter:
    return Encounter(
        "raiders",
        _text(words, "raiders"),
        Table.of([Disposition((Stance.APPROACH,) * 3)]),
        perception=1,
        horizon=_text(words, "horizon"),
        distant=LookoutReading(_text(words, "disguise"), _text(words, "mistake")),
        closing=LookoutReading(_text(words, "truth"), _text(words, "all-well")),
    )


def _text(words: Words, name: str) -> Text:
    return Text.plain(words.plain(f"example-{name}"))
