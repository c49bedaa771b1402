"""Random routes, played through the pages, give the engine's logs and what the next days print."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from support.day_regions import LANDS, SETTINGS, TABLES
from support.random_regions import write_random_region
from support.regions import BUNDLED, grid
from support.table import Table, events_of, random_way, spot_name, story, words_in
from travelkit.kit.journeys import logged_day
from travelkit.kit.next_days.days import entry_number, next_days
from travelkit.procedures.travel.events import (
    Arrived,
    EncounterChecked,
    HazardStruck,
    HexEntered,
    NavigationChecked,
    SecondNavigationChecked,
)
from travelkit.procedures.travel.journey import carry_on
from travelkit.region.encounters import HazardKind
from travelkit.rendering.timeline import event_rows
from travelkit.routing.strip import HexStrip
from travelkit.wording.events import EventSentences

DAYS = 12
OPEN_COUNTRY = grid(["pppppppphppp"] * 12, "{p: plain, h: hills}") + (
    "region: {seed: fell, hex_size: 2}\n"
    "places: {a: {hex: 0606}, b: {hex: 0203}, c: {hex: 1110}, d: {hex: 0311}}"
)


def click_a_route(table, random):
    """Returns the region of a GM who has written that route in the campaign."""
    region = table.region
    is_placed = region.land.map or region.land.links
    while True:
        pace = random.choice(region.paces)
        for name in random_way(region, random, region.campaign.at):
            table.say(**({"add": name} if is_placed else {"do": "go", "to": name}), pace=pace.id)
        if table.today.said:
            before = table.played.day.legs[0].before
            return replace(region, campaign=before)


def roll_as_the_dice_do(table):
    def passes(to_roll):
        kind = NavigationChecked if to_roll.answer == "navigation" else SecondNavigationChecked
        return next(it.passed for it in events_of(table.played) if type(it) is kind)

    table.answer_rolls(passes)


def until_arrival(events):
    """The place's own check comes with the arrival. A log ends there, though it tells of a wrong turn."""
    hour = next((it.hour for it in events if isinstance(it, Arrived)), 24)
    return [
        it
        for it in events
        if it.hour < hour or isinstance(it, HexEntered | Arrived) or getattr(it, "place", None)
    ]


def assert_is_the_log(played, page, region, ground, day):
    assert story(until_arrival(events_of(played))) == story(until_arrival(day.events))
    if region.land.map:
        assert [it.at for it in until_arrival(events_of(played))] == [
            it.at for it in until_arrival(day.events)
        ]
    logged = logged_day(region, day, played.dated)
    for row in event_rows(logged, EventSentences(region, ground), ground, region.rules, each_hex=True):
        if row.card or row.hazard or not (isinstance(ground, HexStrip) or region.rules.players_roll):
            assert words_in(row.text) in page or day.events[row.position] not in until_arrival(day.events)


def assert_is_on_the_sheets(played):
    """All that is met is printed, and a party that has stopped meets all that is printed for its terrain."""
    region = played.region
    [printed] = next_days(replace(region, campaign=replace(region.campaign, ahead=1))).days
    entries = printed.entries
    for leg in played.day.legs:
        for event in leg.record.events:
            is_met = isinstance(event, HazardStruck) or bool(getattr(event, "encounter", None))
            assert bool(entry_number(entries, leg.ground, event)) == is_met
    events, last = events_of(played), played.day.legs[-1]
    stops = 0 if not last.planned else next((it.hour for it in events if isinstance(it, Arrived)), None)
    if stops is None:
        return
    here, is_safe = last.ground.terrain(last.record.end), last.ground.safe_place(last.record.end)
    for check in played.dated.rolls.timed_checks(region.rules):
        rows = [it for it in entries.rows if it.key and it.key.rolls() == check.key.rolls()]
        rows = [it for it in rows if it.zone is last.ground.zone(last.record.end)] or [
            it for it in rows if not it.zone
        ]
        marked = any(row.numbers.get(here) for row in rows)
        [met] = (it for it in events if type(it) is EncounterChecked and it.key.rolls() == check.key.rolls())
        if check.hour >= stops and not last.record.used_up:
            assert bool(met.encounter) == (marked and not is_safe)
    for event in events:
        if isinstance(event, HazardStruck) and event.hour >= stops:
            assert event.rolled.hazard.kind is HazardKind.DISASTER and not is_safe


def assert_gives_nothing_away(played, before, after):
    """The players' map gains only what the party saw while it knew where it was."""
    region, [leg] = played.region, played.day.legs
    sure = {leg.record.start} if not leg.record.began_lost else set()
    sure |= {it.at for it in leg.record.events if type(it).__name__ in ("WayFound", "Arrived")}
    sure |= {it.at for it in leg.record.events if isinstance(it, HexEntered) and not it.astray}
    new = {key: set(after.get(key, ())) - set(before.get(key, ())) for key in ("explored", "found", "gone")}
    assert new["found"] <= {place.id for at in sure for place in leg.ground.places(at)}
    assert new["gone"] == set(leg.record.used_up)
    if region.land.map and not region.players_see_terrain:
        assert new["explored"] == {spot_name(region, at) for at in sure - region.campaign.explored}


def play_routes(table, seed, days):
    random, seen, log = Random(seed), Counter(), []
    for number in range(days):
        if not log and random.random() < 0.15:
            table.say(do="rest")
        elif not log:
            region = click_a_route(table, random)
            if run := carry_on(region, islice(table.days(), random.choice([1, 3, 8]))):
                log = [(region, run.party.plan.ground, day) for day in run.days]
        roll_as_the_dice_do(table)
        played, before = table.played, table.record
        same_day = None if table.today.said else carry_on(table.region, islice(table.days(), 1))
        page = words_in(table.end_day())
        if same_day:
            assert_is_the_log(played, page, played.region, same_day.party.plan.ground, same_day.days[0])
        if log:
            assert_is_the_log(played, page, *log.pop(0))
        if number % 3 == 0:
            assert_is_on_the_sheets(played)
        assert_gives_nothing_away(played, before, table.record)
        if table.record.get("found") != before.get("found"):
            log = []  # A lost party now knows one more place by sight.
        seen.update([*table.record, *(type(it).__name__ for it in events_of(played))])
    return seen


@pytest.mark.parametrize("setting", SETTINGS, ids=str)
def test_random_routes_give_the_engines_logs(tmp_path, setting):
    seen = play_routes(Table.in_the_fell(tmp_path / "fell", *setting), str(setting), DAYS)
    assert seen["HexEntered"] and seen["EncounterChecked"] and seen["NavigationChecked"]


@pytest.mark.parametrize("name", BUNDLED)
def test_in_the_bundled_regions(tmp_path, name):
    assert play_routes(Table.bundled(tmp_path, name), name, DAYS // 2)["HexEntered"]


@pytest.mark.parametrize(("seed", "land"), list(enumerate(["hexes", "points", "none"])))
def test_in_random_regions(tmp_path, seed, land):
    folder = write_random_region(tmp_path / "vale", seed, land=land, terrains=5, longest=200)
    text = (folder / "region.yaml").read_text(encoding="utf-8")
    (folder / "region.yaml").write_text(re.sub(r"campaign:\n(  .*\n)+", "", text), encoding="utf-8")
    assert play_routes(Table(folder), seed, DAYS // 2)["HexEntered"]


@pytest.mark.parametrize("land", ["hexes", "points"])
def test_a_party_that_is_often_lost_keeps_to_its_log_from_day_to_day(tmp_path, land):
    table = Table.of(
        tmp_path / "fell",
        re.sub("lost: (DC 11|3-in-6)", "lost: 5-in-6", TABLES),
        OPEN_COUNTRY if land == "hexes" else LANDS[land],
        "party: {pace: 9, days_of_food: 5}\nrules: {checks: hex}",
    )
    seen = play_routes(table, land, 3 * DAYS)
    assert seen["thinks_at"] > 2
    assert seen["bookmark"] or land == "hexes"
