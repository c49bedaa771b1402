"""The way that the party is heading is told on each of the next days, as the engine travels it."""

import re
from fractions import Fraction
from functools import cache
from itertools import islice, pairwise

import pytest

from support.day_reader import OFF_THE_LINK, PART_WAY, hours_in, with_class, words_of
from support.day_regions import day_region
from support.played_days import (
    assert_entry_agrees,
    fair_days,
    is_on_time,
    is_rounded,
    only,
    printed_days,
    steps_of,
)
from support.regions import region_of
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.procedures.travel.events import Arrived, EncounterChecked, HazardStruck
from travelkit.procedures.travel.journey import carry_on
from travelkit.region.weather import FAIR

WAYS = {
    "hexes": ("hexes", "at: 0105, heading_for: [mill, 0804]"),
    "one link": ("points", "at: ford, toward: tor, hours_done: 0.5, heading_for: tor"),
    "links": ("points", "at: gate, heading_for: [mill, tor, ford]"),
}
STAYS = "What follows its arrival holds only if it stays there"
QUIET = "It meets nothing more today"


@cache
def journeys(way):
    """From each of several first days: the region, the engine's run, and the section of each day."""
    land, where = WAYS[way]
    made = []
    for first in range(1, 48, 4):
        more = f"almanac: {{days: 1, cards_per_terrain: 1}}\ncampaign: {{day: {first}, ahead: 4, {where}}}"
        region = day_region(land, more=more)
        days = islice(calendar_days(region, region.campaign.season, first), 4)
        run = carry_on(region, days, ends_on_arrival=False)
        made.append((region, run, with_class(printed_days(region, "next").page, "next-day")))
    return made


def last_line(section):
    return " ".join(map(words_of, with_class(section, "pick-up")))


@pytest.mark.parametrize("way", WAYS)
def test_it_is_told_on_each_day_until_the_party_arrives(way):
    for _, run, sections in journeys(way):
        told = [bool(with_class(section, "timeline")) for section in sections]
        assert told == [number < run.length for number in range(4)]
        rests = [bool(re.search(f"{STAYS}|{QUIET}", last_line(it))) for it in sections]
        assert rests[: run.length] == [bool(only(day, Arrived)) for day in run.days]
    assert max(run.length for _, run, _ in journeys(way)) > 1


def test_nothing_is_told_of_a_party_that_is_heading_for_nowhere():
    region = day_region(more="almanac: {days: 1, cards_per_terrain: 1}\ncampaign: {at: mill, ahead: 1}")
    assert not with_class(printed_days(region, "next").page, "timeline")


def pointers(page, section):
    """The hour of each row that sends the GM to a card or a hazard, and its id."""
    for row in with_class(section, "timeline")[0].iter("tr"):
        if time := words_of(row[0]):
            hour = page.hour(time)
        for link in row.iter("a"):
            id = link.get("href")[1:]
            assert words_of(link).split()[-1] == id.removeprefix("entry-")
            yield hour, id


@pytest.mark.parametrize("way", ["hexes", "links"])
def test_it_points_at_that_days_own_cards_and_hazards(way):
    on_later_days = set()
    for region, run, sections in journeys(way):
        page = printed_days(region, "next")
        for day, section in zip(run.days, sections, strict=False):
            met = [
                it
                for it in day.events
                if type(it) is HazardStruck or (type(it) is EncounterChecked and it.encounter)
            ]
            for (hour, id), event in zip(pointers(page, section), met, strict=True):
                assert is_on_time(hour, event.hour)
                assert page.by_id[id] in with_class(section, "card")
                assert_entry_agrees(region, page, id, event)
                on_later_days |= {type(event)} if day.number > 1 else set()
    assert on_later_days == {EncounterChecked, HazardStruck}


def test_it_tells_what_the_party_meets_after_it_has_arrived():
    seen = set()
    for way in WAYS:
        for region, run, sections in journeys(way):
            for arrived in only(run.days[-1], Arrived):
                section = sections[run.length - 1]
                hours = [hour for hour, _ in pointers(printed_days(region, "next"), section)]
                meets_more = any(hour > arrived.hour and not is_on_time(hour, arrived.hour) for hour in hours)
                assert (STAYS if meets_more else QUIET) in last_line(section)
                seen.add(meets_more)
    assert seen == {False, True}


def test_the_reason_for_a_wrong_turn_is_marked_as_one_to_keep():
    rows = [
        words_of(row)
        for way in WAYS
        for _, _, sections in journeys(way)
        for section in sections
        for timeline in with_class(section, "timeline")
        for row in timeline.iter("tr")
    ]
    astray = [row for row in rows if re.search("veers|circles|doubles back", row) and "“" in row]
    assert astray
    assert all("Do not read out the reason until it finds its way: “" in row for row in astray)


def test_that_reason_is_given_again_where_the_party_finds_its_way():
    repeated = 0
    for way in WAYS:
        for _, _, sections in journeys(way):
            kept = None
            for timeline in (it for section in sections for it in with_class(section, "timeline")):
                for row in map(words_of, timeline.iter("tr")):
                    if said := re.search("until it finds its way: (“.*?”)", row):
                        kept = said[1]
                    elif "forces a wrong turn" not in row and re.search(
                        "Wrong turn.*(veers|circles|doubles)", row
                    ):
                        kept = None
                    elif re.search("and finds its way", row):
                        assert re.findall("Now read out why it went wrong: (“.*?”)", row) == [kept] * bool(
                            kept
                        )
                        repeated, kept = repeated + bool(kept), None
    assert repeated


def test_on_a_map_its_last_line_has_the_hours_done_of_the_step():
    begun = 0
    for region, run, sections in journeys("hexes"):
        plan = run.party.plan
        for day, section in zip(run.days, sections, strict=False):
            said, toward = re.search(PART_WAY, last_line(section)), day.progress.toward
            assert bool(said) == bool(toward and day.progress.share_done)
            if said:
                way = plan.step(day.end, day.end.face_to(toward), FAIR).way
                whole = Conditions(region, plan.terrain(toward), FAIR, plan.journey.pace).hours(way)
                assert said["to"] == region.land.map.layout.label(toward)
                assert is_rounded(hours_in(said["whole"]), whole)
                assert is_rounded(hours_in(said["done"]), whole * day.progress.share_done)
                begun += 1
    assert begun > 5


@pytest.mark.parametrize("way", ["one link", "links"])
def test_on_a_link_or_off_it_the_hours_not_done_are_those_that_the_engine_still_takes(way):
    off_the_link = set()
    for _, run, sections in journeys(way):
        plan = run.party.plan
        for day, section in zip(run.days, sections, strict=False):
            if only(day, Arrived) or (plan.ground.places(day.end) and not day.progress.share_done):
                continue
            steps = steps_of(
                fair_days(plan, day.progress._replace(believed=None, believed_stop=day.progress.next_stop))
            )
            said = re.search(PART_WAY, last_line(section))
            assert said
            left = next(
                hours for at, hours in steps if said["to"] in [str(it.name) for it in plan.ground.places(at)]
            )
            assert abs(hours_in(said["whole"]) - hours_in(said["done"]) - left) <= Fraction(1, 4)
            assert not (OFF_THE_LINK in last_line(section) and day.end.q == 0)
            off_the_link.add(OFF_THE_LINK in last_line(section))
    assert off_the_link == {False, True}


@pytest.mark.parametrize("speed", [1, Fraction(1, 2)])
def test_on_a_link_the_hours_done_are_given_at_the_time_of_whatever_is_met(speed):
    region = region_of(
        "places: {gate: {}, tor: {}}\nlinks: [{from: gate, to: tor, distance: 44, terrain: plain}]",
        "terrain: {plain: {lost: never, hazard_chance: never, encounter_chance: always, encounters: [elk]}}",
        f"seasons: {{autumn: [$rain]}}\nweather: {{rain: {{speed: {speed}}}}}\nparty: {{pace: 17}}",
        "rules: {checks: watch}\ncampaign: {at: gate, heading_for: tor, ahead: 1}",
    )
    page = printed_days(region, "next")
    rows = [tuple(map(words_of, row)) for row in with_class(page.page, "timeline")[0].iter("tr")]
    given = [(time, text, after) for (time, text), after in pairwise(rows) if "has done" in text]
    assert len(given) > 1
    for time, text, (later, met) in given:
        assert hours_in(text) == page.hour(time) * speed
        assert (later, "encounter" in met) == ("", True)


def test_it_names_a_zone_that_the_party_enters_on_arriving():
    region = region_of(
        "map: {legend: {p: plain}, grid: p p p}\nterrain: {plain: {lost: never}}\nplaces: {inn: {hex: 0201}}",
        "zones: {march: {name: the March, area: 0201-0301, encounters: [elk]}}",
        "campaign: {at: 0101, heading_for: inn, ahead: 1}",
    )
    [timeline] = with_class(printed_days(region, "next").page, "timeline")
    assert re.search(r"arrives at [^.]*\. This is in the March\.", words_of(timeline))
