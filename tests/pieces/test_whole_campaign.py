"""Zones, trails, limited rows, a calendar and another game's rules, all in one region."""

import re
from functools import cache

import pytest

from support.commands import travelkit
from support.reading import read
from support.regions import kit_of, region_of
from support.sites import site_of
from support.table import words_in
from travelkit.problems import Refusal
from travelkit.rendering.documents import PIECES
from travelkit.rendering.pieces.render import render_piece
from travelkit.rendering.theme import Theme

MARCHES = """
rules: {brackets: false, system: osr, travel_hours: 8, each_encounter: {Reaction: Sour}}
almanac: {days: 2, cards_per_terrain: 4}
campaign: {ahead: 1}
calendar:
  year: 1492
  start: 8 Yule
  months: [{name: Hay, days: 9, dawn: 5:00}, {name: Yule, days: 9, dawn: 8:30}]
seasons: {winter: [Sun, Rain, Fog, Snow, Hail, Sleet, Frost]}
map:
  legend: {p: plain, f: forest, h: hills}
  grid: |
    p p f f h h
    p p f f h h
  roads: [0101-0201]
  trails: [0102-0602]
places:
  keep: {hex: 0101, known: true}
  mine: {hex: 0602}
terrain:
  plain: {encounters: [$goblin], forage_chance: 1-in-6}
  forest: {encounter_chance: always, encounters: [$goblin, none], each_encounter: {Reaction: Shy}}
  hills: {encounters: [$goblin], hazards: [{text: An avalanche, season: winter}]}
zones:
  cult:
    name: the Drowned Cult
    area: 0401-0602
    notes: The abbot leads them.
    share: 50%
    encounters: [2d6 cultists]
    hazards: [A staked pit]
  highway: {along: roads, known: true, about: Tolls are taken., encounter_chance: 2-in-6}
encounters:
  goblin: {text: Small figures.}
"""


@cache
def html_of(name, text=MARCHES):
    return render_piece(kit_of(region_of(text)), Theme(), next(it for it in PIECES if it.name == name))


def words_of(name, text=MARCHES):
    return words_in(html_of(name, text).replace("<", " <"))


@cache
def site():
    return site_of(region_of(MARCHES))


def test_turning_the_brackets_on_says_what_to_do_with_text():
    with pytest.raises(Refusal, match="call it 'distant', or put 'brackets: false'"):
        read(MARCHES.replace("brackets: false", "brackets: true"))


@pytest.mark.parametrize(("chance", "remarks"), [("", 1), ("    encounter_chance: 1-in-6\n", 0)])
def test_check_notices_a_zone_that_takes_an_event_dies_chance(tmp_path, chance, remarks):
    (tmp_path / "vale.yaml").write_text(MARCHES.replace("    share:", chance + "    share:"))
    done = travelkit("check", "vale.yaml", cwd=tmp_path)
    assert (done.stdout + done.stderr).count("its own 'encounter_chance'; in Forest") == remarks


def test_a_zones_share_is_one_sentence():
    assert "An encounter has a 50% chance to come from its own table" in words_of("screen")


def test_one_column_of_hours_is_for_any_weather():
    assert "In any weather" in words_of("screen")
    assert "Any other" not in words_of("screen")


def test_trails_with_different_targets_each_name_their_terrain():
    assert re.findall("<th>(Trail.*?)</th>", html_of("screen")) == [
        "Trail in Plain",
        "Trail in Forest",
        "Trail in Hills",
    ]


def test_weather_that_does_nothing_has_no_table_of_dashes():
    assert "Sleet –" not in words_of("tables")
    assert "Sleet" in words_of("tables")


def test_a_chance_to_forage_has_a_wider_column():
    table = html_of("screen").partition("<h4>Terrain</h4>")[2].partition("</colgroup>")[0]
    assert sum(map(float, re.findall(r"width:([\d.]+)%", table))) < 60
    assert table.endswith('"width:auto">')


def test_a_zones_cards_have_short_labels_and_its_pages_name_it_once():
    assert "A: Forest 1" in words_of("almanac")
    heads = re.findall('data-queue="(.*?)"', html_of("almanac"))
    assert max(head.count("Drowned Cult") for head in heads) == 1


def test_with_no_brackets_sight_does_not_split_a_zones_list():
    same_rolls = MARCHES.replace(", each_encounter: {Reaction: Shy}", "")
    assert "Zone A 1" in words_of("almanac", same_rolls)
    assert "Cult, in Forest" not in words_of("almanac", same_rolls)


def test_a_hazards_name_does_not_run_into_its_season():
    assert "An avalanche Only in Winter" in words_in(html_of("almanac"))
    assert re.search(r"An avalanche</b>\s+<b", html_of("almanac"))


def test_a_rolls_label_stays_on_the_line_of_its_result():
    assert "Reaction:</b>\N{NO-BREAK SPACE}Sour" in html_of("almanac")


def test_with_no_brackets_a_cards_rules_come_last_and_take_no_column():
    html = html_of("next")
    assert "rules-of-play stacked" in html
    assert html.index('class="rare-cases"') < html.index('id="running-a-card"')


def test_the_gazetteer_says_how_to_find_a_zone_on_the_map():
    assert "The Drowned Cult Marked A on the map. Secret." in words_of("map")
    assert "Highway Not on the map yet." in words_of("handouts")


def test_nobody_is_told_a_dawn_that_no_month_has():
    assert "from the time that the calendar gives" in words_of("handouts")
    assert "06:00" not in words_of("handouts")
    for page in ("index", "rules/travel-day"):
        assert b"06:00" not in site()[f"players/vale/{page}.html"]


def test_play_that_starts_in_the_last_month_has_next_years_calendar():
    assert re.findall(r'sheet-title">Calendar for (\d+)', html_of("handouts")) == ["1492", "1493"]
    assert "1493" not in words_of("handouts", MARCHES.replace("8 Yule", "8 Hay"))


def test_each_site_can_find_the_zones_that_its_readers_know():
    gm, players = (site()[f"{who}/vale/search-index.js"].decode() for who in ("gm", "players"))
    assert "The abbot leads them." in gm
    assert "Tolls are taken." in players
    assert not re.search("abbot|Drowned", players)
