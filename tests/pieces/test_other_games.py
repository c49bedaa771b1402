"""A region with `brackets: false`, and the starters for other games."""

import json
import re
from dataclasses import replace
from fractions import Fraction
from html import unescape

import pytest

from support.commands import travelkit
from support.reading import read
from support.regions import region_at, region_of
from support.saved_games import Table
from support.sites import pages_in, site_of
from travelkit.kit.export.kit_json import kit_json
from travelkit.kit.rolling import roll_kit
from travelkit.procedures.conditions import Conditions
from travelkit.region.terms import Mode
from travelkit.rendering.pieces.front import render_front
from travelkit.rendering.pieces.render import render_pieces
from travelkit.rendering.site.render import render_region_site, render_shared_site
from travelkit.rendering.theme import Theme
from travelkit.resources import TEMPLATES
from travelkit.routing.speed import Way

OF_BRACKETS = re.compile(
    r"(?i:bracket|\bstances?\b|lookout|disengag|standoff|within.range|perception|athletics|dice goblin"
    r"|both procedures|two procedures|two sources|running or chasing|comes? closer|they want|keeping watch)"
    r"|Horizon|Distant|Closing|Chases|Sailing|Piloting|Strength|Flee|Hungry eyes|A wrong guess"
)
REGION = """
region: {name: Vale, mode: foot}
rules: {brackets: false, system: d20, players_roll: false, each_encounter: {Reaction: Sour}}
party: {lookout: +2, navigator: +1, days_of_food: 9}
almanac: {days: 2, cards_per_terrain: 3}
campaign: {heading_for: fort, ahead: 2}
terrain:
  moor:
    speed: 1
    lost: 2-in-6
    sight: distant
    harder: {perception: +3, movement: +3}
    encounter_chance: always
    encounters: [$reaver, $elk, 2d4 wolves]
    hazards: [Flies]
encounters:
  reaver:
    number: 2d4
    perception: +3
    disposition: {text: Hungry eyes, stance: approach}
    horizon: Specks.
    distant: {seems: Riders., mistaken: A wrong guess.}
    closing: {truth: They are armed., mistaken: A wrong guess.}
    stats: AC 12
    hp: 1d8
    notes: They can be bought.
  elk: {kind: flavour, horizon: Antlers.}
seasons: {autumn: [$fog]}
weather:
  fog: {sight: closing, harder: {perception: +5, navigation: +2}, in: {moor: {sight: within-range}}}
map:
  legend: {m: moor}
  grid: |
    m m m m m m
places:
  inn: {hex: "0101", known: true}
  fort: {hex: "0601", known: true, encounters: [$reaver], encounter_chance: always}
journeys:
  east: {from: inn, to: fort}
"""


pytestmark = pytest.mark.usefixtures("short_forecasts")


def mentions(html):
    """In its words, its links and whatever a screen reader or a running head would say."""
    text = unescape(re.sub(r"(?s)<(style|script)\b[^>]*>.*?</\1>", "", html))
    return {text[max(0, found.start() - 40) : found.end() + 40] for found in OF_BRACKETS.finditer(text)}


def broken_links(files):
    pages = pages_in(files)
    return [
        (page.path, path, fragment)
        for page in pages.values()
        for path, fragment in page.targets()
        if "/rules/" in path and (path not in pages or (fragment and fragment not in pages[path].ids))
    ]


@pytest.mark.parametrize(
    ("mode", "system", "players_roll"),
    [(Mode.FOOT, "d20", "true"), (Mode.SHIP, "osr", "true"), (Mode.STARSHIP, "d20", "false")],
)
def test_nothing_mentions_the_brackets(tmp_path, mode, system, players_roll):
    text = REGION.replace("mode: foot", f"mode: {mode}").replace(
        "d20, players_roll: false", f"{system}, players_roll: {players_roll}"
    )
    region, theme = region_of(text), Theme()
    pieces = render_pieces(roll_kit(region), theme)
    site, listing = render_region_site(region, theme, False, pieces)
    files = pieces | site | render_shared_site([listing], theme)
    pages = {path: data.decode() for path, data in files.items() if "site.files" not in path}
    pages["front"] = render_front(region, theme, [])
    table = Table(tmp_path, region=text.replace("campaign: {heading_for: fort, ahead: 2}", ""))
    day = json.dumps({"day": 1, "navigation": True, "said": [{"do": "carry-on"}]})
    pages |= {"play": table.get().html, "record": table.get("/record").html}
    pages["played"] = table.get(f"/?today={day}").html
    assert "Sour" in pages["played"]
    assert "Hilltown" in pages["front"]
    assert any("search-index" in path for path in pages)
    assert {path: found for path, html in pages.items() if (found := mentions(path + html))} == {}
    assert broken_links(files) == []


def test_a_site_of_regions_with_and_without_them_has_no_broken_link():
    without = region_of(REGION)
    usual = replace(region_of(REGION.replace("brackets: false, ", "")), id="dale")
    files = site_of(without, usual)
    assert "gm/chases.html" in files
    assert broken_links(files) == []


def test_a_card_has_its_text_and_numbers_and_the_same_things_are_met():
    without, usual = (
        json.loads(kit_json(roll_kit(region_of(text))))
        for text in (REGION, REGION.replace("brackets: false, ", ""))
    )
    cards, same = (kit["cards"] + kit["place_cards"] for kit in (without, usual))
    assert [card["name"] for card in cards] == [card["name"] for card in same]
    reaver = cards[-1]
    assert [line["text"] for line in reaver["text"]] == ["Riders. They are armed."]
    assert (reaver["rolls"], reaver["notes"]) == ({"Reaction": "Sour"}, "They can be bought.")
    assert len(reaver["hp"]) == int(reaver["name"].split()[0])
    assert not any(card[key] for card in cards for key in ("disposition", "stances", "openings", "outcomes"))
    assert without["odds"]["brackets"] == []


def test_check_names_each_key_that_then_does_nothing():
    found = read(REGION)
    idle = re.findall(r"'(\w+)' changes no roll, because 'brackets' is false", "\n".join(found.remarks))
    assert set(idle) == {"lookout", "sight", "perception", "movement", "disposition", "horizon", "mistaken"}
    assert found.warnings == ()


@pytest.mark.parametrize("game", ["bx", "5e", "cairn"])
def test_a_starter_passes_a_strict_check_and_says_where_it_departs(tmp_path, game):
    travelkit("new", "mine", "--rules", game, cwd=tmp_path)
    assert "changes no roll" not in travelkit("check", "mine", "--strict", cwd=tmp_path).stdout
    assert "Where this departs from that game" in (tmp_path / "mine/region.yaml").read_text("utf-8")


def test_terrain_limits_the_pace_in_fifth_edition():
    region = region_at(TEMPLATES / "starter" / "5e.yaml")

    def miles(terrain):
        across = (Conditions(region, terrain, pace=pace) for pace in region.paces)
        return [8 / it.hours(Way.OFF_ROAD, Fraction(1)) for it in across]

    assert {id: miles(terrain) for id, terrain in region.land.terrain.items()} == {
        "grassland": [24, 30, 18],
        "forest": [24, 24, 18],
        "hills": [24, 24, 18],
        "mountains": [18, 18, 18],
        "swamp": [18, 18, 18],
    }


def test_new_takes_rules_alone(tmp_path):
    refused = travelkit("new", "mine", "--rules", "bx", "--mode", "ship", cwd=tmp_path, expect=2)
    assert "without --mode" in refused.stderr
