"""The next days hold whatever the party can meet, and it is what the engine rolls there."""

import re

import pytest
from markupsafe import Markup

from support.card_reader import PrintedCard
from support.cards import assert_card_agrees
from support.day_regions import SETTINGS, day_region
from support.played_days import piece_html, printed_days, random_days
from support.regions import BUNDLED, bundled, region_of
from travelkit.kit.almanac.day_rows import DayRow, RowKind
from travelkit.kit.next_days import days as next_days
from travelkit.kit.next_days.earliest import Moment
from travelkit.kit.next_days.reach import Reach
from travelkit.kit.text import hazard_with_rolled_text
from travelkit.procedures.travel.events import HazardStruck

STARTS = {"hexes": ["0101", "mill", "0704"], "points": ["gate", "tor", "mill"], "no map": [None] * 3}


def assert_all_is_on_the_sheets(region, parties):
    """Returns how many different entries the parties met."""
    campaign, page = region.campaign, printed_days(region, "next")
    seen = set()
    for read, rolled, _ in random_days(region, "next", campaign.day, campaign.ahead, [campaign.at], parties):
        assert [each[:2] for each in read] == [each[:2] for each in rolled]
        for kind, hour, event in rolled:
            ids = [id for *when, id in read if when == [kind, hour]]
            thing = event.rolled.hazard if isinstance(event, HazardStruck) else event.encounter
            # A party that has met a unique thing gets its stand-in, which the cell does not name.
            if len(ids) == 1 and ids[0] not in seen and (thing.unique or "already" not in page.words(ids[0])):
                assert_entry_agrees(region, page, ids[0], event)
                seen.add(ids[0])
    return len(seen)


def assert_entry_agrees(region, page, id, event):
    if isinstance(event, HazardStruck):
        rolled, words = hazard_with_rolled_text(region, event.rolled), page.words(id)
        assert str(rolled.hazard.name) in words
        assert not rolled.food or f"It costs {rolled.food} day" in words
        assert not rolled.hours or f"stops for {rolled.hours} hour" in words
        side = "right" if rolled.wrong_turn.turns_right else "left"
        assert (
            not rolled.hazard.course
            or rolled.wrong_turn in (1, 4)
            or re.search(f"(veers|circles) {side}", words)
        )
    else:
        card = PrintedCard(page.html(id))
        assert re.findall("[A-Za-z]+", str(event.encounter.name))[-1] in card.head or "[" in str(
            event.encounter.name
        )
        assert_card_agrees(card, event.encounter, event.key, event.conditions, event.night, event.in_camp)


@pytest.mark.parametrize("setting", SETTINGS, ids=str)
def test_whatever_a_party_meets_is_on_the_sheets(setting):
    met = 0
    for day, at in zip((1, 9, 70), STARTS[setting[0]], strict=True):
        campaign = f"campaign: {{day: {day}, ahead: 5{f', at: {at}' if at else ''}}}"
        region = day_region(*setting, more=f"almanac: {{days: 1, cards_per_terrain: 1}}\n{campaign}")
        met += assert_all_is_on_the_sheets(region, parties=80)
    assert met > 8


@pytest.mark.parametrize("name", BUNDLED)
def test_the_bundled_regions(name):
    assert assert_all_is_on_the_sheets(bundled(name), parties=200) > 8


LONG_VALE = """
    region: {hex_size: 6}
    map: {legend: {p: plain, h: hills, f: forest}, grid: p p p h h h h h h f}
    almanac: {days: 1, cards_per_terrain: 1}
    terrain:
      plain: {speed: 1, encounter_chance: always, encounters: [$hermit, 2d4 wolves, 1d6 elk]}
      hills: {speed: 1, encounter_chance: always, encounters: [$hermit, 2d6 goats]}
      forest: {encounter_chance: always, encounters: [a bear]}
    encounters: {hermit: {name: The hermit, unique: UNIQUE}}
    places: {hut: {name: Hut, hex: 0301, notes: Under the hearth is a key.}, cave: {name: Cave, hex: 1001}}
"""


def vale(campaign, unique=False):
    return region_of(LONG_VALE.replace("UNIQUE", str(unique).lower()), f"campaign: {{{campaign}}}")


def cells(region):
    """Each cell's entry without its number, by day, time and terrain."""
    page = printed_days(region, "next")
    return {
        (region.campaign.day + offset, row.time, terrain): page.words(id).split(" ", 2)[2]
        for offset, day in enumerate(page.days)
        for row in day.starting("Encounter")
        for terrain, id in row.links.items()
    }


def test_what_is_out_of_reach_is_not_printed():
    region = vale("at: 0101, ahead: 2")
    assert {terrain for day, _, terrain in cells(region) if day == 1} == {"Plain"}
    assert {terrain for day, _, terrain in cells(region) if day == 2} == {"Plain", "Hills"}
    html = piece_html(region, "next")
    assert "Under the hearth is a key." in html
    assert "Cave" not in html
    assert "Forest" not in html


def test_the_first_hex_entered_is_a_neighbour():
    region = region_of(LONG_VALE.replace("UNIQUE", "false"), "campaign: {at: 0201}\nrules: {checks: hex}")
    first, second = printed_days(region, "next").days[0].starting("Encounter in the")
    assert [set(first.links), set(second.links)] == [{"Plain"}, {"Plain", "Hills"}]


@pytest.mark.parametrize("unique", [False, True])
def test_a_day_printed_twice_reads_the_same(unique):
    first, second = (
        {cell: re.sub(r"use \d+ instead", "", words) for cell, words in cells(vale(campaign, unique)).items()}
        for campaign in ("day: 3, at: 0101, ahead: 6", "day: 5, at: 0501, ahead: 3")
    )
    shared = first.keys() & second.keys()
    assert len(shared) >= 8
    assert all(first[cell] == second[cell] for cell in shared)


def test_gone_changes_only_the_cells_that_held_it():
    before, after = cells(vale("at: 0401")), cells(vale("at: 0401, gone: [hermit]"))
    changed = {cell for cell in before if before[cell] != after[cell]}
    assert changed == {cell for cell in before if "The hermit" in before[cell]} != set()
    assert not any("hermit" in words for words in after.values())


def test_a_unique_encounter_is_on_every_card_whose_dice_give_it_and_names_its_stand_in():
    region = vale("at: 0401", unique=True)
    usual, unique, gone = (
        cells(vale("at: 0401")),
        cells(region),
        cells(vale("at: 0401, gone: [hermit]", True)),
    )
    hermits = [cell for cell in usual if "The hermit" in usual[cell]]
    assert len({cell[:2] for cell in hermits}) > 1
    assert [cell for cell in unique if "The hermit" in unique[cell]] == hermits
    for cell in hermits:
        [number] = re.findall(r"This comes up only once. If it already has, use (\d+) instead", unique[cell])
        assert printed_days(region, "next").words(f"entry-1-{number}").split(" ", 2)[2] == gone[cell]


def test_the_sheets_say_which_days_they_are_for_and_how_to_carry_on():
    region = vale("day: 7, at: hut, food: 3, gone: [hermit]")
    html, page = piece_html(region, "next"), printed_days(region, "next")
    assert 'data-days="Days 7 to 10"' in html
    assert "starts at Hut (0301). The party has 3 days of food" in Markup(html).striptags()
    keys = re.findall(r"(\w+): #", page.words("after-the-game"))
    assert keys == ["day", "at", "food", "gone", "found", "explored"]
    assert "so far hermit" in page.words("after-the-game")


def test_only_a_secret_place_is_marked_secret():
    region = region_of(LONG_VALE.replace("UNIQUE", "false").replace("hex: 1001", "hex: 0201, known: true"))
    words = printed_days(region, "next").words("places")
    assert re.findall(r"(Hut|Cave) \([^)]*\)( Secret\.)?", words) == [("Hut", " Secret."), ("Cave", "")]


def test_a_check_is_made_where_the_party_really_is():
    assert "look under the terrain the party is really in" in printed_days(vale(""), "next").words("rules")


@pytest.mark.parametrize("lost", ["always", "never"])
def test_a_hazard_speaks_of_the_days_wrong_turn_only_if_there_is_one(lost):
    terrain = f"terrain: {{plain: {{lost: {lost}, hazard_chance: always, hazards: [$slip]}}}}"
    page = printed_days(
        region_of(terrain, "hazards: {slip: {threats: {course: true}}}\ncampaign: {ahead: 1}"), "next"
    )
    assert ("the day’s own wrong turn" in page.words("entry-1-1")) == (lost == "always")


def test_a_check_at_the_very_hour_that_the_party_can_first_be_there_is_printed():
    hills = vale("").land.terrain["hills"]
    reach = Reach({hills: Moment(0, 4)}, {}, (0,))
    rows = (DayRow(RowKind.ENCOUNTER, hour, (hills,)) for hour in (3, 4))
    assert [next_days._in_reach(vale(""), row, reach, 0).terrains for row in rows] == [(), (hills,)]
