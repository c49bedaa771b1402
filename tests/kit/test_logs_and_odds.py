from fractions import Fraction
from statistics import median_low

import pytest

from support.regions import BUNDLED, bundled, grid, kit_of, region_of
from travelkit.kit.journeys import forecast
from travelkit.kit.rolling import estimated_pages
from travelkit.problems import Refusal
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter.checks import BracketChecks
from travelkit.procedures.encounter.odds import encounter_odds
from travelkit.procedures.travel.journey import run_journey
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.region.terms import Stance

EASY = "weather: {sun: {}}\nterrain: {plain: {speed: 1, lost: never, encounters: [elk]}}"


def test_the_forecast_sums_up_the_runs_that_logs_would_show():
    region = bundled("kelderdale")
    course = JourneyPlan(region, region.journeys[0])
    runs, found = [run_journey(course, number) for number in range(1, 1001)], forecast(course)
    lengths = [run.length for run in runs]
    assert (found.runs, found.median_days) == (1000, median_low(lengths))
    assert sum(n < found.usual_days for n in lengths) < 900 <= sum(n <= found.usual_days for n in lengths)
    assert found.lost == Fraction(sum(run.party.ever_lost for run in runs), 1000)


def test_a_very_long_journey_gets_fewer_runs():
    region = region_of(EASY, grid("p" * 81), "journeys: {long: {from: 0101, to: 0181}}")
    found = forecast(JourneyPlan(region, region.journeys[0]))
    assert (found.runs, found.days, found.usual_food, found.lost) == (500, {40: 500}, 40, 0)


@pytest.mark.parametrize("checks", ["{day: 2, night: 1}", "watch", "hex"])
def test_a_journey_that_goes_to_plan_costs_nothing(checks):
    journey = (
        "journeys: {out: {from: 0101, to: lair, runs: 5}}\nplaces: {lair: {hex: 0106, encounters: [elk]}}"
    )
    [logs] = kit_of(region_of(EASY, grid("p" * 6), journey, f"rules: {{checks: {checks}}}")).journeys
    assert {log.costs for log in logs.logs} == {(0, 0, 0)}


def test_slow_weather_costs_days_food_and_checks():
    slow = EASY.replace("sun: {}", "mud: {speed: 1/2}")
    [logs] = kit_of(
        region_of(slow, grid("p" * 5), "journeys: {out: {from: 0101, to: 0105}}\nrules: {checks: hex}")
    ).journeys
    assert logs.logs[0].costs == (2, 2, 2)


def test_odds_add_up_through_nested_tables_and_rows_that_differ_only_in_number():
    [odds] = kit_of(
        region_of("""
            tables: {lowland: [pedlar, shepherds, $reavers]}
            encounters: {reavers: {}}
            terrain:
              hills:
                encounters: {roll: 2d6, 2: wyvern, 3-5: 2d4 reavers, 6-8: $lowland, 9+: wolves}
        """)
    ).odds
    chances = {row.encounter.id: str(row.chance) for row in odds.encounters}
    assert chances == {
        "wyvern": "1/36",
        "reavers": "43/108",
        "pedlar": "4/27",
        "shepherds": "4/27",
        "wolves": "5/18",
    }


@pytest.mark.parametrize("name", BUNDLED)
def test_every_set_of_odds_comes_to_one(name):
    for odds in kit_of(bundled(name)).odds:
        assert sum(row.chance for row in odds.encounters) == 1
        assert {sum(ends.values()) for row in odds.encounters for ends in row.ends.values()} == {1}


def test_too_many_logged_days_are_refused():
    region = region_of(EASY, grid("p" * 61), "journeys: {long: {from: 0101, to: 0161, runs: 1000}}")
    assert estimated_pages(region) > 2000
    with pytest.raises(Refusal, match="20,000 logged days"):
        kit_of(region)


def test_creatures_share_their_endings_only_if_they_have_the_same_numbers():
    entries = "a: {}, b: {}, c: {perception: +9}, d: {harder: {movement: +5}}, e: {disposition: halt}"
    kit = kit_of(region_of(f"terrain: {{plain: {{}}}}\nencounters: {{{entries}}}"))
    [odds] = kit.odds
    for row in odds.encounters:
        checks = BracketChecks(Conditions(kit.region, odds.terrain), row.encounter)
        assert row.ends == {stance: encounter_odds(checks, stance) for stance in Stance}
    assert len({str(row.ends) for row in odds.encounters}) == 4
