"""The almanac is enough: given a day's rolls, it says what the engine does."""

import pytest

from support.regions import BUNDLED, PINNED, bundled, grid, kit_of, region_of
from travelkit.kit.almanac import almanac_day
from travelkit.kit.pace import pace_table
from travelkit.procedures.events import (
    CourseErrorCame,
    CrossedTrail,
    EncounterChecked,
    HazardStruck,
    NavigationChecked,
)
from travelkit.procedures.journey import run_journey
from travelkit.procedures.journey_plan import JourneyPlan
from travelkit.region.weather import Cause

YAML = (PINNED / "region.yaml").read_text(encoding="utf-8")


def assert_agrees(region, course, day):
    row = almanac_day(region, day.number, day.rolls, day.weather)
    timed, by_hex = list(row.timed_checks), list(row.hex_checks)
    failed = None
    for event in day.events:
        here = course.terrain(event.at)
        if isinstance(event, CrossedTrail):
            assert event.passed != (event.terrain in row.still_lost_in)
        elif isinstance(event, NavigationChecked):
            assert event.passed != (event.terrain in row.lost_in)
            failed = None if event.passed else event.terrain
        elif isinstance(event, CourseErrorCame) and isinstance(event.cause, Cause) and failed:
            assert (event.hour, event.error) == (row.rolls.error_hour, row.rolls.error)
            assert row.weather_causes.get(failed, event.cause.text) == event.cause.text
        elif isinstance(event, HazardStruck) and here in region.land.travelled:
            assert here in row.hazard_in
            assert event.hour in (row.rolls.error_hour, row.rolls.hazard_hour)
        elif isinstance(event, EncounterChecked) and event.place:
            assert bool(event.encounter) == (event.place in row.places)
        elif isinstance(event, EncounterChecked):
            check = (by_hex if by_hex and event.hour <= 12 else timed).pop(0)
            assert check.hour in (None, event.hour)
            assert bool(event.encounter) == (here in check.hits) or here not in region.land.travelled


def assert_enough(region, runs):
    for course in (JourneyPlan(region, journey) for journey in region.journeys):
        for number in range(runs):
            for day in run_journey(course, number).days:
                assert_agrees(region, course, day)


@pytest.mark.parametrize("system", ["d20", "osr"])
@pytest.mark.parametrize("checks", ["{day: 2, night: 1}", "watch", "hex"])
def test_every_cadence_and_system(system, checks):
    assert_enough(region_of(YAML, f"rules: {{system: {system}, checks: {checks}}}"), runs=60)


@pytest.mark.parametrize("name", BUNDLED)
def test_the_bundled_regions(name):
    assert_enough(bundled(name), runs=20)


def test_a_hazard_it_prints_does_strike_at_the_hour_it_gives():
    region = region_of(YAML.replace("{p: plain, h: hills, w: water}", "{p: hills, h: hills, w: hills}"))
    course, struck = JourneyPlan(region, region.journeys[0]), 0
    for day in (day for number in range(60) for day in run_journey(course, number).days[:-1]):
        row = almanac_day(region, day.number, day.rolls, day.weather)
        failed = any(type(event) is NavigationChecked and not event.passed for event in day.events)
        expected = [row.rolls.error_hour if failed else row.rolls.hazard_hour] * bool(row.hazard_in)
        assert [event.hour for event in day.events if isinstance(event, HazardStruck)] == expected
        struck += len(expected)
    assert struck > 30


def test_the_strip_has_the_engines_hours_and_targets():
    region = region_of(YAML)
    table = pace_table(region, [(region.weather[id],) for id in ("Clear", "rain", "fog")])
    rows = {row.terrain.id if row.terrain else "road": row.times for row in table.rows}
    assert [(str(going.hours), going.navigation.label) for going in rows["hills"]] == [
        ("4", "DC 14"), ("16/3", "DC 14"), ("4", "DC 19"),
    ]  # fmt: skip
    assert [going.navigation.label for going in rows["plain"]] == ["2-in-6", "2-in-6", "4-in-6"]
    assert [str(going.hours) for going in rows["road"]] == ["4/3", "16/9", "4/3"]


def test_impassable_terrain_gets_no_queue_and_other_tables_get_their_own():
    assert [queue.terrain.id for queue in kit_of(region_of(grid(["ppw"]))).queues] == ["plain"]
    kit = kit_of(bundled("kelderdale"))
    for queue in kit.queues:
        assert bool(queue.night_cards) == (queue.terrain.night_encounters is not queue.terrain.encounters)
        assert len({str(cause.text) for cause in queue.causes}) == len(queue.causes) > 0
    assert [queue.place for queue in kit.place_queues] == [
        p for p in kit.region.land.places.values() if p.encounters
    ]
