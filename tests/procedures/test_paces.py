"""Paces, boats and rivers, and the Navigator's bonus."""

from fractions import Fraction
from itertools import islice

import pytest

from support.days import Party, showing
from support.reading import assert_problem, read, shown
from support.regions import grid, kit_of, region_of
from travelkit.dice.checks import ALWAYS, Chance
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.procedures.travel.events import (
    Arrived,
    EncounterChecked,
    FoundBy,
    HazardStruck,
    NavigationChecked,
    NoEffectReason,
    WayFound,
    WrongTurnDue,
)
from travelkit.procedures.travel.journey import run_journey
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.region.rules import Rules
from travelkit.region.terms import DC, System, WrongTurn
from travelkit.routing.speed import Way

PACES = """
region: {hex_size: 3}
terrain: {plain: {lost: DC 10}}
weather: {rain: {speed: 1/2}}
paces:
  careful: {speed: 2/3, harder: {navigation: -5}}
  canoe: {river: 2, in: {water: 1}}
  raft: {river: 1}
  cart: {in: {hills: 0}}
"""
RIVER = "rivers: [0209-0201]"


def region(pace, middle="ppp", ways=RIVER, journey="from: 0209, to: 0201"):
    rows = ["ppp"] * 4 + [middle] + ["ppp"] * 4
    return region_of(PACES, grid(rows, more=ways), f"journeys: {{out: {{{journey}, pace: {pace}}}}}")


def test_hours_and_targets_at_each_pace():
    vale = region("usual")
    plain, rain = vale.land.terrain["plain"], vale.weather["rain"]
    found = {
        str(pace.name): (
            *map(conditions.hours, (Way.OFF_ROAD, Way.ROAD, Way.RIVER)),
            conditions.navigation.label,
        )
        for pace in vale.paces[:3]
        for conditions in [Conditions(vale, plain, rain, pace)]
    }
    assert found == {
        "Usual": (2, Fraction(4, 3), None, "DC 10"),
        "Careful": (3, 2, None, "DC 5"),
        "Canoe": (2, Fraction(4, 3), 1, "DC 10"),
    }


def test_a_careful_party_is_slower_and_passes_where_another_fails():
    usual, careful = (Party(region(pace)).day(navigation=showing(7, 20)) for pace in ("usual", "careful"))
    assert (usual.one(NavigationChecked).passed, careful.one(NavigationChecked).passed) == (False, True)
    assert careful.one(Arrived).hour == 12


def test_a_river_is_a_route_only_for_a_pace_that_can_use_it():
    canoe, walking = (Party(region(pace)).day(WrongTurn.BACKWARD) for pace in ("canoe", "usual"))
    assert (canoe.one(Arrived).hour, canoe.all(NavigationChecked), walking.party.lost) == (4, [], True)


def test_no_wrong_turn_on_a_river():
    went = Party(region("canoe", ways="rivers: [0209-0203]")).day(WrongTurn.BACKWARD)
    assert (went.one(WrongTurnDue).no_effect, went.one(Arrived).hour) == (NoEffectReason.RIVER, 5)


def test_a_lost_boat_finds_its_way_at_a_river():
    def found_by(pace):
        went = Party(region(pace, ways="rivers: [0308-0307]", journey="from: 0209, to: 0101"))
        return [event.how for event in went.day(WrongTurn.VEER_RIGHT).all(WayFound)]

    assert (found_by("raft"), found_by("usual")) == ([FoundBy.RIVER], [])


@pytest.mark.parametrize(("pace", "hours"), [("canoe", 4), ("raft", Fraction(16, 3))])
def test_the_quicker_of_road_and_river(pace, hours):
    assert Party(region(pace, ways=f"{RIVER}\n  roads: [0209-0201]")).day().one(Arrived).hour == hours


def test_a_lake_is_open_to_a_boat_and_hills_are_closed_to_a_cart():
    lake = region("canoe", middle="wwp", ways="")
    assert "0205" in Party(lake).day().path
    assert "0205" not in Party(region("usual", middle="wwp", ways="")).day().path
    assert "0205" not in Party(region("cart", middle="hhp", ways="")).day().path
    assert [terrain.id for terrain in lake.land.travelled] == ["plain", "water"]


def test_a_point_crawl_has_rivers_and_lakes():
    crawl = """
        paces: {canoe: {river: 2, in: {water: 1}}}
        places: {a: , b: , c: }
        links: [{from: a, to: b, distance: 8, river: true}, {from: b, to: c, distance: 3, terrain: water}]
        journeys: {out: {from: a, to: c, pace: canoe}}
    """
    assert Party(region_of(crawl)).day().one(Arrived).hour == 4 + 3


def test_the_forecast_follows_the_pace():
    walking, canoe = (kit_of(region(pace)).journeys[0].forecast for pace in ("usual", "canoe"))
    assert (canoe.lost, canoe.days) == (0, {1: 1000})
    assert walking.lost > 0.1


@pytest.mark.parametrize(
    ("yaml", "place", "words"),
    [
        ("paces: {slow: {speed: 0}}", "1:23", "outside the limit"),
        ("paces: {slow: {harder: {perception: 5}}}", "1:25", "only 'navigation'"),
        ("paces: {boat: {in: {watr: 1}}}", "1:21", "did you mean 'water'"),
        ("paces: {usual: {speed: 2}}", "1:9", "party.pace"),
        ("paces: {canoe: }\njourneys: {out: {pace: kanoe}}", "2:24", "did you mean 'canoe'"),
        (f"paces: {{{', '.join(f'p{n}: ' for n in range(9))}}}", "1:8", "limit of 8"),
        (
            "paces: {boat: {in: {water: 1}}}\njourneys: {out: {from: 0101, to: 0301}}\n" + grid(["pwp"]),
            "2:34",
            "give the journey the 'pace' 'boat'",
        ),
    ],
)
def test_mistakes_are_located(yaml, place, words):
    assert_problem(yaml, place, words)


def test_a_speed_that_is_never_used_gets_a_warning():
    river, lake = shown(read("paces: {canoe: {river: 2, in: {water: 1}}}").warnings)
    assert "no river" in river
    assert "no 'water' to travel through" in lake


@pytest.mark.parametrize(("hits", "dc"), [(1, 4), (2, 8), (3, 11), (4, 14), (5, 18)])
def test_a_navigator_with_a_bonus_rolls_against_the_nearest_dc(hits, dc):
    check = Rules().navigation(Chance(hits), navigator=2)
    assert (check.label, check.bonus) == (f"DC {dc}", 2)
    assert Rules().navigation(Chance(hits)).label == f"{hits}-in-6"
    assert Rules().navigation_target(Chance(hits)).label == f"DC {dc}"


@pytest.mark.parametrize("system", System)
@pytest.mark.parametrize("lost", [*map(Chance, range(1, 6)), DC(12)])
@pytest.mark.parametrize("harder", [-5, 0, 1, 5])
def test_a_better_navigator_never_does_worse(system, lost, harder):
    odds = [Rules(system=system).navigation(lost, bonus, harder).odds for bonus in range(-12, 13)]
    assert odds == sorted(odds)
    assert odds[0] < odds[-1]


def test_in_osr_play_the_bonus_comes_off_the_harder_points():
    rules = Rules(system=System.OSR)
    assert [rules.navigation(Chance(2), bonus, harder=3).label for bonus in (0, 3, 6)] == [
        "3-in-6",
        "2-in-6",
        "1-in-6",
    ]


@pytest.mark.parametrize("system", System)
def test_always_and_never_ignore_the_bonus(system):
    assert Rules(system=system).navigation(ALWAYS, navigator=12).odds == 0
    assert Rules(system=system).navigation(None, navigator=-5) is None


LONG_WALK = """
terrain: {plain: {encounter_chance: always, hazard_chance: always}}
weather: {sun: , rain: , fog: }
encounters: {troll: {unique: true}, wolves: , bear: }
hazards: {flood: {unique: true}, bog: , fall: }
campaign: {gone: [bear, fall]}
journeys: {out: {from: 0101, to: 0130, start: 7}}
"""


def test_the_first_run_uses_the_almanacs_days_from_its_start():
    vale = region_of(LONG_WALK, grid("p" * 30))
    plan = JourneyPlan(vale, vale.journeys[0])
    almanac = [(day.rolls[1:], day.weather) for day in islice(calendar_days(vale, vale.seasons[0], 7), 10)]
    first, second = ([(day.rolls[1:], day.weather) for day in run_journey(plan, n).days[:10]] for n in (1, 2))
    assert first == almanac != second


def test_a_log_meets_nothing_that_is_gone_and_a_unique_thing_once():
    vale = region_of(LONG_WALK, grid("p" * 30))
    events = [
        event for day in run_journey(JourneyPlan(vale, vale.journeys[0]), 1).days for event in day.events
    ]
    met = [event.encounter.id for event in events if isinstance(event, EncounterChecked)]
    met += [event.rolled.hazard.id for event in events if isinstance(event, HazardStruck)]
    assert set(met) == {"troll", "wolves", "flood", "bog"}
    assert (met.count("troll"), met.count("flood")) == (1, 1)


def test_a_paces_speed_reaches_terrain_that_is_like_the_one_named():
    region = region_of(
        "terrain: {pinewood: {like: forest}, dark-pines: {like: pinewood}, glade: {like: forest},",
        "  woods: , moor: }",
        "paces: {cart: {in: {forest: 0, glade: 1/2}}}",
    )
    speeds = {id: terrain.speed_at(region.paces[1]) for id, terrain in region.land.terrain.items()}
    assert speeds == {"pinewood": 0, "dark-pines": 0, "glade": 0.5, "woods": 0, "moor": 1}
