"""A game that stops at the end of any day of a log carries on as that log does."""

import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import islice
from random import Random

import pytest
import yaml

from support.reading import assert_problem, read, region, shown
from support.regions import grid, kit_of, region_of
from travelkit.kit.export.days import first_day_record, log_record
from travelkit.kit.export.kit_json import kit_json
from travelkit.kit.journeys import JourneyLog, LoggedJourney, logged_day
from travelkit.kit.next_days.days import entry_number, next_days
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.procedures.travel.events import Foraged, HazardStruck, HexEntered
from travelkit.procedures.travel.journey import carry_on, run_journey
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.rendering.timeline import timeline
from travelkit.wording.events import EventSentences

AHEAD = 3
HARSH = """
region: {seed: %s, hex_size: %s, encounters: [$ogre, Wolves, Elk], hazards: [$flood, $gorge, $mould]}
rules: {checks: %s}
party: {days_of_food: 4, pace: 12}
terrain:
  plain: {lost: 4-in-6, hazard_chance: 3-in-6, encounter_chance: 4-in-6}
  hills: {lost: 5-in-6, speed: 1/2, encounter_chance: always, encounters: [Goats, $ogre]}
  mountains: {lost: 4-in-6, speed: 2/3, encounter_chance: 3-in-6, encounters: [Eagles]}
weather: {sun: {}, wind: {speed: 5/4, in: {plain: {speed: 1/2}}}, rain: {in: {hills: {speed: 0}}}}
encounters: {ogre: {unique: true}}
hazards:
  flood: {kind: disaster, threats: {speed: 1d3 hours, course: true}}
  gorge: {threats: {course: true}}
  mould: {threats: {provisions: 1 day}}
paces: {hurried: {speed: 4/3}}
journeys: {out: {from: a, via: [c], to: e, start: 1, pace: %s}}
"""
OWN = "encounters: [Bats], encounter_chance: always"


def hexes(random):
    rows = ["".join(random.choices("pppppppphhhmmw", k=10)) for _ in range(10)]
    places = f"a: {{hex: 0303}}, b: {{hex: 0504, supplies: true}}, c: {{hex: 0804, {OWN}}}, e: {{hex: 0408}}"
    return grid(rows, more="roads: [0303-0403, 0504-0505]") + f"places: {{{places}}}\n"


def links(random):
    lines = [
        f"  - {{from: {one}, to: {other}, distance: {random.choice([3, 8, 14])}, "
        f"terrain: {random.choice(['plain', 'hills', 'mountains'])}, road: {random.random() < 0.15}}}\n"
        for one, other in ("ab", "bc", "cd", "de", "bd", "ab")
    ]
    return f"places: {{a: , b: {{supplies: true, known: true}}, c: {{{OWN}}}, d: , e: }}\nlinks:\n" + "".join(
        lines
    )


def exported_days(vale, plan, days, first):
    dated = calendar_days(vale, vale.campaign.season, first)
    log = JourneyLog(1, tuple(logged_day(vale, day, next(dated)) for day in days), (), False, None)
    logs = LoggedJourney(plan.journey, plan.ground, (), 0, 0, 0, None, ())
    return json.loads(json.dumps(log_record(vale, logs, log)["days"]))


def story(day):
    """What happens in a day, and where it leaves the party."""
    ends = {key: day["campaign"].get(key) for key in ("at", "toward", "hours_done", "off_route", "thinks_at")}
    return day | {"day": None, "campaign": ends, "events": [it | {"card": None} for it in day["events"]]}


def assert_carries_on(text, stop, following):
    vale = region(text + yaml.safe_dump({"campaign": stop | {"ahead": AHEAD}}))
    assert bool(vale.campaign.bookmark) == ("bookmark" in stop)
    run = carry_on(vale, islice(calendar_days(vale, vale.campaign.season, stop["day"]), AHEAD))
    plan = run.party.plan
    days = exported_days(vale, plan, run.days, stop["day"])
    assert list(map(story, days[: len(following)])) == list(map(story, following))
    coming = next_days(vale)
    first = json.loads(json.dumps(first_day_record(vale, coming.first_day)))
    assert story(first) == story(days[0])
    assert all(event["card"] for event in first["events"])
    for day, printed in zip(run.days, coming.days, strict=False):
        for event in day.events:
            is_met = isinstance(event, HazardStruck) or bool(getattr(event, "encounter", None))
            assert bool(entry_number(printed.entries, plan.ground, event)) == is_met


def needs_its_bookmark(land, days):
    """For a track beside the links, or a stop that a lost party has passed without knowing."""
    progress = days[-1].progress
    return (
        any(day.went_astray for day in days)
        if land is links
        else progress.believed_stop != progress.next_stop
    )


@pytest.mark.parametrize("checks", ["{day: 2, night: 1}", "watch", "hex"])
@pytest.mark.parametrize("land", [hexes, links])
def test_a_campaign_carries_on_from_any_day_of_a_log(land, checks):
    seen = Counter()
    for seed in range(20):
        random = Random(f"{checks} {seed}")
        text = HARSH % (seed, random.choice([2, 3, 4]), checks, random.choice(["usual", "hurried"])) + land(
            random
        )
        vale = region(text)
        plan = JourneyPlan(vale, vale.journeys[0])
        run = run_journey(plan, 1)
        days = exported_days(vale, plan, run.days, 1)
        for done, day in enumerate(days[:-1][:8], 1):
            stop = day["campaign"]
            following = days[done : done + AHEAD]
            assert_carries_on(text, stop, following)
            del stop["bookmark"]
            is_exact = not needs_its_bookmark(land, run.days[:done])
            assert_carries_on(text, stop, following if is_exact else [])
            seen.update(stop.keys())
        if min(seen["toward"], seen["thinks_at"], seen["gone"]) >= 3:
            return
    pytest.fail(f"too few days ended lost or part way: {seen}")


MAP = (
    grid(["ppphw", "ppphw", "wwwww", "pwwww"])
    + "places: {mill: {hex: 0101, name: Old Mill}, cave: {hex: 0402}}\n"
)
CRAWL = """\
places: {a: , b: , c: , d: , e: }
links: [{from: a, to: b, distance: 10}, {from: b, to: c, distance: 4}, {from: d, to: e, distance: 1}]
"""
SURE = "terrain: {plain: {lost: never}, hills: {lost: never}}\nseasons: {dry: [Sun]}\n"


@cache
def first_day(land, keys):
    return next_days(region_of(land, SURE, f"campaign: {{{keys}}}")).first_day


def hours_of_steps(first):
    return [event.hour for event in first.logged.day.events if isinstance(event, HexEntered)]


def told(land, keys):
    vale = region_of(land, SURE, f"campaign: {{{keys}}}")
    first = next_days(vale).first_day
    rows = timeline(first.logged, EventSentences(vale, first.ground), first.ground, vale.rules)
    return " ".join(row.text.striptags() for row in rows)


def test_a_step_that_is_begun_counts_only_if_it_is_still_the_next():
    assert hours_of_steps(first_day(MAP, "at: 0101, toward: 0102, hours_done: 4, heading_for: 0102")) == [2]
    assert hours_of_steps(first_day(MAP, "at: 0101, toward: 0102, hours_done: 4, heading_for: 0201")) == [6]


@pytest.mark.parametrize(("goals", "hours"), [("b", 7), ("c", 11), ("a", 3), ("[a, b]", 12)])
def test_part_way_along_a_link_it_goes_on_or_turns_back(goals, hours):
    assert (
        hours_of_steps(first_day(CRAWL, f"at: a, toward: b, hours_done: 3, heading_for: {goals}"))[-1]
        == hours
    )


def test_a_party_beside_a_link_starts_where_its_log_said():
    keys = "at: a, toward: b, hours_done: 3, off_route: 2 miles left, thinks_at: b, heading_for: c"
    assert "3 miles from A towards B, but 2 miles off to the left, and is still lost" in told(CRAWL, keys)


def test_food_is_told_only_if_it_is_counted():
    keys = "at: mill, heading_for: cave"
    assert "food" not in told(MAP, keys)
    assert "2 days of food left" in told(MAP, f"{keys}, food: 3")
    assert isinstance(first_day(MAP, f"{keys}, food: 0").logged.day.events[0], Foraged)


def test_kit_json_has_a_first_day_only_with_somewhere_to_head_for():
    vale = region_of(MAP, SURE, "almanac: {days: 1}", "campaign: {at: mill, heading_for: [0201, cave]}")
    kit = kit_of(vale)
    first = json.loads(kit_json(kit))["first_day"]
    assert (first["start"], [step["hex"] for step in first["steps"]]) == ("0101", ["0201", "0302"])
    assert next_days(replace(vale, campaign=replace(vale.campaign, heading_for=()))).first_day is None


def test_a_head_start_brings_more_into_reach():
    land = grid(["ppph"], "{p: plain, h: hills}") + "region: {encounters: [Wights]}\n"
    keys = "campaign: {at: 0101, ahead: 1%s}"
    reached = [
        len(next_days(region_of(land, SURE, "party: {pace: 9}", keys % more)).reach.hexes)
        for more in ("", ", toward: 0201, hours_done: 5")
    ]
    assert reached == [2, 3]


def test_a_party_that_the_weather_holds_at_a_place_has_its_terrain():
    vale = region_of(CRAWL, "weather: {gale: {speed: 0}}", "campaign: {at: a}")
    reach = next_days(vale).reach
    assert ([it.id for it in reach.places], [it.id for it in reach.terrain]) == (["a"], ["plain"])


@pytest.mark.parametrize(
    "typed", ["2½", "2.5", '"2,5"', "5/2", "2 1/2 hours", "2 h 30", "2h30m", "2:30", "150 min"]
)
def test_hours_as_they_are_typed(typed):
    vale = region(f"{MAP}campaign: {{at: Old Mill, toward: 0201, hours_done: {typed}}}")
    assert vale.campaign.hours_done == Fraction(5, 2)


def test_blanks_names_and_lists_as_they_are_typed():
    campaign = region(
        f"{MAP}party: {{track: [Lamp oil, water]}}\n"
        "campaign:\n  at: 0301\n  toward: none\n  hours_done: '-'\n  thinks_at: no\n"
        "  heading_for: old mill, 0402\n  came_by: mill\n  tracked: {WATER: 2 skins, lamp-oil: 4}"
    ).campaign
    assert (campaign.toward, campaign.hours_done, campaign.thinks_at) == (None, 0, None)
    assert (campaign.heading_for[0].id, len(campaign.heading_for), len(campaign.came_by)) == ("mill", 2, 2)
    assert campaign.tracked == {"Lamp oil": "4", "water": "2 skins"}


@pytest.mark.parametrize(
    ("land", "keys", "wrong", "words"),
    [
        (
            MAP,
            "at: mill, toward: cave",
            "cave",
            "0402 is not next to 'mill', where the party is; use 0201 or 0102",
        ),
        (MAP, "at: mill, toward: 0101", "0101", "already at 0101"),
        (MAP, "at: 0102, toward: 0103", "0103", "impassable"),
        (MAP, "at: mill, toward: 0102, hours_done: 6", "6", "takes 6 h in fair weather"),
        (MAP, "hours_done: 2", "2", "needs 'toward'"),
        (MAP, "hours_done: soon", "soon", "not a number of hours"),
        (MAP, "at: mill, heading_for: [cave, 0104]", "0104", "no way to '0104'"),
        (MAP, "at: mill, heading_for: cave, thinks_at: 0104", "0104", "no way from here to 'cave'"),
        (MAP, "at: mill, heading_for: cave, thinks_at: 0402", "0402", "thinks it has arrived"),
        (MAP, "off_route: 2 left", "2 left", "for a point crawl"),
        (MAP, "bookmark: day 3", "day 3", "not a bookmark"),
        (MAP, "pace: boat", "boat", "no pace called"),
        (MAP, "lost: true", "lost", "give 'thinks_at'"),
        (MAP, "tracked: {oil: 2}", "oil", "add 'oil' to party.track"),
        (MAP + "party: {track: torches}\n", "tracked: {torch: 2}", "torch", "did you mean 'torches'"),
        (CRAWL, "at: a, toward: c", "c", "'c' is not linked to 'a'"),
        (CRAWL, "at: a, heading_for: e", "e", "no way to 'e'"),
        (CRAWL, "at: c, came_by: a", "a", "no link joins 'a' and 'c'"),
        (CRAWL, "off_route: far", "far", "a distance and a side"),
        (SURE, "heading_for: home", "home", "take out 'heading_for'"),
        (SURE, "hours_done: 2", "2", "take out 'hours_done'"),
    ],
)
def test_mistakes(land, keys, wrong, words):
    line = f"campaign: {{{keys}}}"
    assert_problem(land + line, f"{land.count(chr(10)) + 1}:{line.rindex(wrong) + 1}", words)


@pytest.mark.parametrize(
    "keys",
    [
        "heading_for: [a, c]",
        "heading_for: c, bookmark: journey/0x0t000n1c0",
        "heading_for: c, bookmark: x/0x0tn9c0",
    ],
)
def test_what_is_left_from_an_earlier_game_is_passed_over(keys):
    loaded = read(f"{CRAWL}campaign: {{at: a, {keys}}}")
    [warning] = shown(loaded.warnings)
    assert "never used" in warning
    assert ([it.id for it in loaded.region.campaign.heading_for], loaded.region.campaign.bookmark) == (
        ["c"],
        None,
    )
