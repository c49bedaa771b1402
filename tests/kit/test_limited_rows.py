"""Rows that come only in some seasons, weather, moons or times."""

import json
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import cycle, islice
from math import sqrt

import pytest
from markupsafe import Markup

from support.reading import problems
from support.regions import kit_of, region_of
from travelkit.kit.almanac.day_rows import day_rows
from travelkit.kit.almanac.days import almanac_day
from travelkit.kit.almanac.queues import roll_queues
from travelkit.kit.export.kit_json import kit_json
from travelkit.kit.next_days.entries import day_entries
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.procedures.travel.events import EncounterChecked, HazardStruck
from travelkit.procedures.travel.journey import run_journey, travel_through
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.region.limits import fits
from travelkit.rendering.pieces.render import render_pieces
from travelkit.rendering.tables.roll_tables import RollTables, terrain_tables
from travelkit.rendering.theme import Theme

MOOR = """
calendar:
  months: [{name: Hay, days: 5, season: summer}, {name: Frost, days: 5, season: winter}]
  moons: {Pale: {days: 3}, Red: {days: 7}}
seasons:
  summer: [Sun, Fog]
  winter: [Sun, Fog]
terrain:
  moor:
    lost: never
    encounter_chance: always
    night_chance: always
    encounters:
      - Elk
      - none
      - {text: Wolves, season: winter, weight: 2}
      - {text: $dead, time: night, weight: 2}
    hazard_chance: always
    hazards: [Mud, {text: Ice, season: winter}, {text: Tide, moon: new}]
tables:
  dead: [{text: Wisp, weather: fog}, {text: Ghoul, moon: Pale full}]
map: {legend: {m: moor}, grid: m m m m m m m m}
journeys:
  out: {from: "0101", to: "0801", season: winter}
"""
SHORT = "almanac: {days: 3}"


def shares(day, night):
    """The rows that fit, worked out by hand. `night` is None for the hazard."""
    winter = day.season.id == "winter"
    moons = {(it.moon, it.phase.name) for it in day.moons}
    if night is None:
        found = {"Mud": 1, "Ice": winter, "Tide": any(phase == "NEW" for _, phase in moons)}
    else:
        wisp, ghoul = night and day.weather.id == "Fog", night and ("Pale", "FULL") in moons
        found = {"Elk": 1, None: 1, "Wolves": 2 * winter, "Wisp": wisp, "Ghoul": ghoul}
    return tuple((id, int(share)) for id, share in found.items() if share)


def met_on(plan, day):
    (record,) = travel_through(plan, [(day.rolls, day.weather)]).days
    for event in record.events:
        if isinstance(event, EncounterChecked):
            yield event.night, event.encounter and event.encounter.id
        elif isinstance(event, HazardStruck):
            yield None, event.rolled.hazard.id


def assert_true_odds(counts):
    assert len(counts) == 12  # 8 ways for the encounters to fit, and 4 for the hazards
    for case, seen in counts.items():
        assert set(seen) <= set(dict(case))
        for id, share in case:
            chance, rolls = share / sum(dict(case).values()), seen.total()
            assert abs(seen[id] - rolls * chance) <= 4 * sqrt(rolls * chance * (1 - chance)), (case, id)


def days_of(region, count):
    return islice(calendar_days(region, region.seasons[0]), count)


def test_the_engine_gives_the_exact_odds_under_each_condition():
    region = region_of(MOOR)
    plan = JourneyPlan(region, region.journeys[0])
    counts = defaultdict(Counter)
    for day in days_of(region, 4000):
        for night, id in met_on(plan, day):
            counts[shares(day, night)][id] += 1
    assert_true_odds(counts)


def test_the_almanac_gives_those_odds_to_a_gm_who_passes_over_what_does_not_fit():
    region = region_of(MOOR, "almanac: {cards_per_terrain: 200}")
    ((lists,), _) = roll_queues(region)
    cards, hazards = cycle(it.encounter for it in lists.cards), cycle(it.hazard for it in lists.hazards)
    counts = defaultdict(Counter)
    for dated in days_of(region, 400):
        day = almanac_day(region, dated, region.land.visited)
        checks = [(it.night, it.hits, cards) for it in day.timed_checks]
        for night, hits, entries in (*checks, (None, day.hazard_in, hazards)):
            occasion = dated.rolls.occasion(dated.weather, bool(night))
            taken = next(it.id for it in entries if fits(it.only, occasion)) if hits else None
            counts[shares(dated, night)][taken] += 1
    assert_true_odds(counts)


def test_the_next_days_hold_what_the_engine_meets():
    region = region_of(MOOR)
    plan = JourneyPlan(region, region.journeys[0])
    for dated in days_of(region, 150):
        rows = day_rows(region, almanac_day(region, dated, region.land.visited))
        entries = day_entries(region, dated, rows, [], 1)
        printed = {it.encounter.id for it in entries.cards.values()}
        printed |= {it.hazard.id for it in entries.hazards.values()}
        assert printed == {id for _, id in met_on(plan, dated) if id}


def test_a_log_with_no_dates_has_its_season_and_no_moons():
    region = region_of(MOOR)
    plan = JourneyPlan(region, region.journeys[0])
    events = [it for run in range(1, 30) for day in run_journey(plan, run).days for it in day.events]
    met = {it.encounter.id for it in events if isinstance(it, EncounterChecked) and it.encounter}
    assert met == {"Elk", "Wolves", "Wisp"}
    assert {it.rolled.hazard.id for it in events if isinstance(it, HazardStruck)} == {"Mud", "Ice"}


def test_a_unique_thing_keeps_its_share_of_what_is_rolled_again():
    yaml = MOOR.replace("- Elk", "- $elk") + "encounters: {elk: {unique: true}}"
    region = region_of(yaml.replace("      - none\n", "      - Hare\n"))
    plan = JourneyPlan(region, region.journeys[0])
    summer = [day for day in days_of(region, 1200) if day.season.id == "summer"]
    by_day = Counter(id for day in summer for night, id in met_on(plan, day) if night is False)
    assert 260 < by_day["elk"] < 340


def test_the_tables_say_when_a_row_applies_and_how_likely_it_then_is():
    region = region_of(MOOR)
    rolled = RollTables(region, in_full=True)
    tables = [*terrain_tables(region, region.land.visited, rolled), *rolled.linked_to()]
    rows = [[Markup(cell).striptags() for cell in row[1:]] for table in tables for row in table.rows]
    assert ["Elk", "17%–50%"] in rows
    assert ["Wolves (only in Winter)", "33%–50%"] in rows
    assert ["Tide (only at new moon)", "33%–50%"] in rows
    assert ["Ghoul (only when Pale is full)", "50%–100%"] in rows
    assert any(text.endswith("(only by night)") and chance == "20%–50%" for text, chance in rows)


def test_the_almanac_the_screen_and_the_data_say_when():
    kit = kit_of(region_of(MOOR, SHORT))
    pages = Markup(" ".join(map(str, render_pieces(kit, Theme()).values()))).striptags()
    assert "Only in Winter. Otherwise tick it, and take the next one." in pages
    assert "If a row does not fit the day, start the whole roll again." in pages
    data = json.loads(kit_json(kit))
    only = {card["id"]: card.get("only") for card in data["cards"]}
    assert (only["Elk"], only["Wisp"]) == (None, [{"time": ["night"]}, {"weather": ["Fog"]}])
    elk = next(it for it in data["odds"]["encounters"] if it["id"] == "Elk")
    assert list(map(Fraction, elk["range"])) == [Fraction(1, 6), Fraction(1, 2)]


def test_a_table_with_no_row_that_fits_brings_nothing():
    region = region_of(MOOR.replace("[Mud, ", "["))
    plan = JourneyPlan(region, region.journeys[0])
    for day in days_of(region, 30):
        struck = [id for night, id in met_on(plan, day) if night is None]
        assert bool(struck) == (len(shares(day, None)) > 1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Ice, season: winter", "Ice, season: wintre", "winter"),
        ("Ice, season: winter", "Ice, time: night", "'time' is for encounters"),
        ("moon: new", "moon: half", "'half' is not a phase of a moon"),
        ("weather: fog", "weather: hail", "hail"),
        ("  moons: {Pale: {days: 3}, Red: {days: 7}}\n", "", "the region has none"),
        ("summer: [Sun,", "summer: [{text: Sun, moon: full},", "no use in a table of weather"),
    ],
)
def test_mistakes(old, new, message):
    found = problems(MOOR.replace(old, new))
    assert found
    assert all(message in problem for problem in found)
