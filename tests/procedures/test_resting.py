"""A party that has stopped for the day, safe places, and a place's own table."""

import pytest

from support.days import Party
from support.regions import grid, region_of
from travelkit.kit.journeys import _planned_checks
from travelkit.procedures.travel.events import EncounterChecked, HazardStruck
from travelkit.procedures.travel.journey import run_journey
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.wording.events import EventSentences

NO_WAY_ON = 1


def vale(inn="", kind="mishap", way="from: 0101, to: 0106", pace=12, lost="3-in-6"):
    return region_of(
        grid("pppppp"),
        f"""
        rules: {{checks: watch}}
        party: {{pace: {pace}}}
        terrain:
          plain: {{lost: {lost}, encounter_chance: always, encounters: [Goblins], hazards: [$mud]}}
        hazards: {{mud: {{kind: {kind}}}}}
        weather: {{sun: {{}}, gale: {{speed: {0 if lost != "never" else 1}}}}}
        places: {{inn: {{{inn or "hex: 0106"}}}}}
        journeys: {{out: {{{way}}}}}
        """,
    )


def met(went):
    return [event for event in went.all(EncounterChecked) if event.encounter]


@pytest.mark.parametrize(("kind", "struck"), [("mishap", 0), ("obstacle", 0), ("disaster", 1)])
def test_only_a_disaster_strikes_a_party_that_has_stopped(kind, struck):
    assert len(Party(vale(kind=kind)).day(weather="gale", hazard_at=5).all(HazardStruck)) == struck
    assert len(Party(vale(kind=kind)).day(hazard_at=5).all(HazardStruck)) == 1


def test_encounters_find_it_in_camp_from_the_hour_that_it_stops():
    events = met(Party(vale()).day(error=NO_WAY_ON, at=5))
    assert [event.in_camp for event in events] == [event.hour >= 5 for event in events]
    assert (events[0].in_camp, events[2].in_camp) == (False, True)


@pytest.mark.parametrize(
    ("keys", "safe"), [("safe: true", True), ("supplies: true", True), ("supplies: true, safe: false", False)]
)
def test_a_party_that_has_stopped_in_a_safe_place_meets_nothing(keys, safe):
    went = Party(vale(f"hex: 0101, {keys}", "disaster")).day(weather="gale", hazard_at=5)
    assert (len(met(went)), len(went.all(HazardStruck))) == ((0, 0) if safe else (6, 1))


def test_passing_through_is_not_stopping_but_a_night_is():
    went = Party(vale("hex: 0102, safe: true", pace=9)).day(hazard_at=9)
    assert went.label(went.one(HazardStruck).at) == went.label(met(went)[-1].at) == "0102"
    assert [event.night for event in met(went)] == [False] * 3


def test_the_log_says_that_a_camp_is_safe():
    region = vale("hex: 0103, safe: true", lost="never")
    plan = JourneyPlan(region, region.journeys[0])
    dusks = [EventSentences(region, plan.ground).dusk(day).striptags() for day in run_journey(plan, 1).days]
    assert ["Inn is safe" in dusk for dusk in dusks] == [True, False, False]


def test_a_places_table_is_checked_once_a_day():
    region = vale(
        "hex: 0102, encounters: [Bats]", way="from: 0101, via: 0103, to: 0101", pace=24, lost="never"
    )
    plan = JourneyPlan(region, region.journeys[0])
    run = run_journey(plan, 1)
    checks = [event for event in run.days[0].events if isinstance(event, EncounterChecked)]
    assert [check.hour for check in checks if check.place] == [3]
    assert _planned_checks(plan, run) == len(checks)
