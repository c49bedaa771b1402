"""What holds for every journey, and how often things happen over many."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from support.days import Party
from support.reading import assert_problem, read
from support.regions import BUNDLED, bundled, grid, region_of
from travelkit.kit.rolling import estimated_pages, roll_kit
from travelkit.problems import Refusal
from travelkit.procedures.conditions import hours_along
from travelkit.procedures.travel.events import (
    Arrived,
    EncounterChecked,
    HazardStruck,
    HexEntered,
    NavigationChecked,
    WrongTurnDue,
)
from travelkit.procedures.travel.journey import run_journey
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.region.terms import WrongTurn
from travelkit.region.weather import FAIR
from travelkit.routing import journey_ground
from travelkit.routing.ground import MapGround

HARSH = """
terrain:
  plain: {lost: DC 14, hazard_chance: 3-in-6, encounters: [wolves]}
  hills: {lost: 4-in-6, speed: 2/3, forage: 0}
weather:
  sun: {}
  rain: {speed: 3/4, lingers: 3-in-6, in: {hills: {speed: 0}}}
hazards:
  flood: {kind: disaster, threats: {speed: 1d6 hours, course: true}}
  gorge: {threats: {speed: 1d12 hours, course: true, provisions: 1d3 days}}
"""
CRAWL = """
rules: {checks: hex}
places: {mill: {known: true}, ford: {}, abbey: {}}
links:
  - {from: mill, to: ford, distance: 6, terrain: plain}
  - {from: abbey, to: ford, distance: 8, terrain: hills, road: true}
  - {from: mill, to: abbey, distance: 13, terrain: hills}
journeys: {out: {from: mill, to: abbey}}
"""


def assert_sound(plan, number):
    run = run_journey(plan, number)
    at = plan.ground.stops[0]
    for day in run.days:
        assert day.start == at
        assert all(a.hour <= b.hour for a, b in pairwise(day.events))
        for event in day.events:
            if isinstance(event, HexEntered):
                assert at.steps_to(event.at) == 1
                assert 0 < event.hour <= 12
                assert plan.ground.speed(at, event.at)
                at = event.at
            assert event.at == at
        assert day.end == at
        assert day.food >= 0
        assert day.lost or day.believed == at
        assert sum(isinstance(event, WrongTurnDue) for event in day.events) <= 1
    arrivals = [event for day in run.days for event in day.events if isinstance(event, Arrived)]
    assert len(arrivals) == run.party.arrived
    assert at == plan.ground.stops[-1] if arrivals else run.length == 4 * plan.planned_days + 10
    unlogged = run_journey(plan, number, logged=False)
    assert (unlogged.party.trail, unlogged.length, unlogged.party.food) == (
        run.party.trail,
        run.length,
        run.party.food,
    )


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.text("ppphhw", min_size=6, max_size=6), min_size=6, max_size=6),
    st.sampled_from(["top: flat", "top: pointy", "shifted: odd", "roads: [0103-0604]"]),
    st.sampled_from([1, 3, 6]),
    st.sampled_from(["", "via: [0601],", "via: [0606, 0303],"]),
)
def test_steps_are_to_neighbours_days_join_up_and_journeys_end(rows, option, size, via):
    journey = f"region: {{hex_size: {size}}}\njourneys: {{out: {{from: 0101, {via} to: 0606}}}}"
    try:
        region = region_of(HARSH, grid(rows, more=option), journey)
    except Refusal as refusal:
        assume("no way" not in str(refusal))
        raise
    plan = JourneyPlan(region, region.journeys[0])
    for number in range(8):
        assert_sound(plan, number)


@pytest.mark.parametrize("name", BUNDLED)
def test_the_bundled_journeys_are_sound(name):
    region = bundled(name)
    for plan in (JourneyPlan(region, journey) for journey in region.journeys):
        for number in range(60):
            assert_sound(plan, number)


@pytest.mark.parametrize("land", [CRAWL, ""])
def test_point_crawls_and_regions_with_no_map_are_sound(land):
    region = region_of(HARSH, land)
    plan = JourneyPlan(region, region.journeys[0])
    for number in range(300):
        assert_sound(plan, number)


def test_a_point_crawl_takes_the_quickest_links_with_one_check_each():
    went = Party(region_of(HARSH, CRAWL)).day()
    assert went.one(Arrived).hour == 6 + 8 * Fraction(2, 3)
    assert [check.hour for check in went.all(EncounterChecked)] == [3, 6 + 4 * Fraction(2, 3)]


def test_the_plan_is_as_quick_as_exhaustive_search_finds():
    region = bundled("kelderdale")
    for journey in region.journeys:
        plan, hexes, total = JourneyPlan(region, journey), region.land.map.terrain, 0
        for start, goal in pairwise(plan.ground.stops):
            effort, before = {start: Fraction(0)}, None
            while effort != before:
                before = dict(effort)
                for at, to in ((a, b) for a in before for b in a.neighbours() if b in hexes):
                    if speed := plan.ground.speed(at, to):
                        effort[to] = min(effort.get(to, 10**6), effort[at] + 1 / speed)
            total += effort[goal]
        assert plan.planned_hours == 12 * region.land.hex_size * total / region.pace


def test_a_journey_that_cannot_move_is_given_up():
    region = region_of("terrain: {plain: {speed: 1}}\nweather: {gale: {speed: 0}}")
    run = run_journey(JourneyPlan(region, region.journeys[0]), 1)
    assert (run.party.arrived, run.length) == (False, 14)


@cache
def thousands_of_days():
    region = region_of(
        """
        party: {navigator: +2, days_of_food: 100}
        terrain:
          plain: {lost: DC 10, encounter_chance: 2-in-6, night_chance: 25%, encounters: [elk], hazards: [bog]}
        weather: {sun: {}, rain: {lingers: 3-in-6}}
        journeys: {out: {from: 0101, to: 0160}}
        """,
        grid(["p" * 5] * 60),
    )
    plan = JourneyPlan(region, region.journeys[0])
    return [day for number in range(130) for day in run_journey(plan, number).days[3:-1]]


def share(days, kind, holds):
    return sum(isinstance(event, kind) and holds(event) for day in days for event in day.events) / len(days)


def test_frequencies_over_thousands_of_days():
    days = thousands_of_days()
    assert len(days) > 4000
    assert share(
        days, NavigationChecked, lambda e: type(e) is NavigationChecked and not e.passed
    ) == pytest.approx(7 / 20, abs=0.02)
    assert share(days, EncounterChecked, lambda e: bool(e.encounter) and e.hour <= 12) == pytest.approx(
        1 / 3, abs=0.02
    )
    assert share(days, EncounterChecked, lambda e: bool(e.encounter) and e.hour > 12) == pytest.approx(
        1 / 4, abs=0.02
    )
    assert share(days, HazardStruck, bool) == pytest.approx(1 / 6, abs=0.02)
    # Rain follows sun 1/2 of the time and rain 3/4, which settles at 2/3.
    assert sum(day.weather.id == "rain" for day in days) / len(days) == pytest.approx(2 / 3, abs=0.03)


def test_when_and_where_are_even():
    errors = [event for day in thousands_of_days() for event in day.events if isinstance(event, WrongTurnDue)]
    for faces, rolled in (
        (range(1, 13), Counter(e.hour for e in errors)),
        (WrongTurn, Counter(e.wrong_turn for e in errors)),
    ):
        for face in faces:
            assert rolled[face] / len(errors) == pytest.approx(1 / len(faces), abs=0.03)


@pytest.mark.parametrize(("size", "checks"), [(1, 36), (3, 12), (6, 2)])
def test_with_no_map_there_is_a_check_for_each_hexs_worth_of_distance(size, checks):
    region = region_of(
        f"region: {{hex_size: {size}}}\nrules: {{checks: hex}}\nterrain: {{plain: {{speed: 1}}}}"
    )
    assert len(Party(region).day().all(EncounterChecked)) == checks


@pytest.mark.parametrize("distance", ["0.2", "1.4", "4.5"])
def test_a_links_printed_hours_are_the_engines(distance):
    region = region_of(
        f"places: {{a: , b: }}\nlinks: [{{from: a, to: b, distance: {distance}, terrain: swamp}}]"
    )
    assert hours_along(region, region.land.links[0], FAIR) == Party(region).day().one(Arrived).hour


def test_a_journeys_route_is_searched_once_from_reading_to_rolling(monkeypatch):
    searched = []
    monkeypatch.setattr(journey_ground, "MapGround", lambda *args: searched.append(args) or MapGround(*args))
    region = read(grid(["ppp"]) + "journeys: {out: {from: 0101, to: 0301}}").region
    estimated_pages(region)
    assert (len(roll_kit(region).journeys), len(searched)) == (1, 1)


@pytest.mark.parametrize(
    ("yaml", "words"),
    [
        (
            "party: {pace: 100}\nweather: {gale: {speed: 10}}",
            "10,000 checks in a day, over the limit of 1,000",
        ),
        ("party: {pace: 100}\npaces: {flying: {speed: 2}}\nweather: {sun: }", "2,000 checks in a day"),
        ("party: {pace: 50}\nweather: {sun: }\nalmanac: {days: 801}", "500 checks on each of 801 days"),
    ],
)
def test_too_many_checks_for_each_hex_are_refused(yaml, words):
    fast = "rules: {checks: hex}\nregion: {hex_size: 1}\nterrain: {hills: {speed: 10}}\n"
    assert_problem(fast + yaml, "1:17", words)
    assert read(fast.replace("hex}", "watch}") + yaml).region
