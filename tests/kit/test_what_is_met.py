"""Rows that bring nothing, plurals, counts, `disposition: none`, and rows that name something unique."""

import json
import re
from collections import Counter

import pytest
from markupsafe import Markup

from support.card_reader import SAYS
from support.reading import assert_problem, hills, hills_table, odds
from support.regions import grid, kit_of, region_of
from travelkit.kit.export.kit_json import kit_json
from travelkit.reading.names import plural_of
from travelkit.region.rules import Rules
from travelkit.rendering.documents import PIECES
from travelkit.rendering.pieces.render import render_piece
from travelkit.rendering.theme import Theme
from travelkit.words import Choice, words_for

pytestmark = pytest.mark.usefixtures("short_forecasts")


def rolled(*sections):
    return json.loads(kit_json(kit_of(region_of(*sections))))


def printed(name, *sections):
    [piece] = (piece for piece in PIECES if piece.name == name)
    return Markup(render_piece(kit_of(region_of(*sections)), Theme(), piece)).striptags()


def moor(table, key="encounters"):
    return f"terrain: {{hills: {{encounter_chance: always, hazard_chance: always, {key}: {table}}}}}"


def every_card(kit):
    logged = (event for run in kit["journeys"] for day in run["days"] for event in day["events"])
    coming = (card for day in kit["next"] for card in day["cards"])
    return [*kit["cards"], *coming, *(event["encounter"] for event in logged if "encounter" in event)]


@pytest.mark.parametrize("words", ["none", "Nothing", "No encounter", '"*Nothing happens.*"', "(none)"])
def test_a_row_of_nothing_keeps_its_odds_and_has_no_card(words):
    kit = rolled(
        moor(f"{{roll: d6, 1-4: {words}, 5-6: Lynx}}"), "almanac: {days: 300}\ncampaign: {ahead: 30}"
    )
    assert kit["odds"]["encounters"] == [{"terrain": "hills", "id": "Lynx", "chance": "1/3"}]
    assert {card["id"] for card in every_card(kit)} == {"Lynx"}
    hits = [bool(check["in"]) for day in kit["almanac"] for check in day["checks"]]
    assert sum(hits) / len(hits) == pytest.approx(1 / 3, abs=0.05)
    for day, same in zip(kit["next"], kit["almanac"], strict=False):
        assert [event["hour"] for event in day["events"]] == [it["hour"] for it in same["checks"] if it["in"]]


def test_a_row_of_nothing_among_hazards():
    sections = moor("[No hazard, No hazard, Nothing, Scree]", "hazards"), "almanac: {days: 400}"
    kit = rolled(*sections)
    assert {hazard["id"] for hazard in kit["hazards"]} == {"Scree"}
    assert sum(bool(day["hazard"]["in"]) for day in kit["almanac"]) == pytest.approx(100, abs=25)
    assert "Nothing happens." in printed("tables", *sections)


def test_nothing_is_only_a_word_in_longer_rows_in_text_and_where_it_is_defined():
    assert odds(hills_table("[Nothing but wind, $omen]", "tables: {omen: [Crows]}")).keys() == {
        "Nothing but wind",
        "Crows",
    }
    assert odds(hills_table("[Nothing, Elk]", "encounters: {nothing: }")) == {"nothing": "1/2", "Elk": "1/2"}
    days = rolled(moor("[Elk]"), "rules: {each_day: {Omen: [Nothing, Nothing]}}")["almanac"]
    assert days[0]["rolls"] == {"Omen": "Nothing"}


def test_a_dash_asks_and_both_answers_work():
    assert_problem(
        hills("{1-4: —, 5: Elk, 6: Lynx}"), "3:23", "write 'Nothing' if nothing comes of it, or 'Roll again'"
    )
    assert odds(hills_table("{1-4: Nothing, 5: Elk, 6: Lynx}"))["Elk"] == "1/6"
    assert odds(hills_table("{1-4: Roll again, 5: Elk, 6: Lynx}"))["Elk"] == "1/2"


@pytest.mark.parametrize(
    ("entry", "row", "name"),
    [
        ("kobold: {number: 2d4, notes: AC 7}", "Kobold", r"\d Kobolds"),
        ("kobold: {notes: AC 7}", "3d6 kobolds", r"\d+ Kobolds"),
        ("kobold: {notes: AC 7}", "Kobolds", "Kobolds"),
        ("kobold: {notes: AC 7}", "1 kobold", "Kobold"),
        ("kobolds: {notes: AC 7}", "2d4 kobold", r"\d Kobolds"),
        ("wolf: {name: Grey wolf, notes: AC 7}", "2d4 grey wolves", r"\d Grey wolves"),
        ("wolf: {name: Grey wolf, notes: AC 7}", "2d4 wolves", r"\d Grey wolves"),
        ("goose: {plural: Geese, notes: AC 7}", "2d4 geese", r"\d Geese"),
        ("band: {name: Knights of the Rose, number: 2d4, notes: AC 7}", "$band", r"\d Knights of the Rose"),
    ],
)
def test_a_plural_is_the_same_creature(entry, row, name):
    cards = every_card(rolled(moor(f"[{row}]"), f"encounters: {{{entry}}}"))
    assert all(re.fullmatch(name, card["name"]) and card["notes"] == "AC 7" for card in cards)
    assert {card["id"] for card in cards} == {entry.split(":")[0]}


def test_one_of_them_is_singular_and_a_counted_row_can_be_gone():
    sections = moor("[1d2 kobolds, Elk]"), "encounters: {kobold: }\nalmanac: {cards_per_terrain: 30}"
    assert {card["name"] for card in rolled(*sections)["cards"]} == {"1 Kobold", "2 Kobolds", "Elk"}
    for name in ("1d2 kobolds", "kobolds"):
        assert {card["id"] for card in rolled(*sections, f"campaign: {{gone: [{name}]}}")["cards"]} == {"Elk"}


def test_english_plurals():
    changed = {"Harpy": "Harpies", "Witch": "Witches", "Lizardman": "Lizardmen", "Shaman": "Shamans"}
    changed |= {"Elf": "Elves", "Giant fox": "Giant foxes", "Monkey": "Monkeys", "Abbess": "Abbesses"}
    assert {name: plural_of(name) for name in changed} == changed
    for name in (
        "Wolves",
        "Lantern men",
        "Red deer",
        "The Drowned",
        "Knight of the Rose",
        "Räuber",
        "Cavalry",
    ):
        assert plural_of(name) is None


@pytest.mark.parametrize("row", ["2d4 rats, 1d4-3 ogres", "$rats and 1d4-3 ogres", "3 rats and 1d4-3 ogres"])
def test_only_a_rows_first_count_is_raised_to_one(row):
    kit = rolled(moor(f'["{row}"]'), "tables: {rats: [1d4-3 rats]}\nalmanac: {cards_per_terrain: 200}")
    assert not any(card["name"].startswith("0") for card in kit["cards"])
    ogres = Counter(re.search(r"(\S+) \(1d4-3\) ogres", card["name"])[1] for card in kit["cards"])
    assert ogres.keys() == {"0", "1"}
    assert ogres["0"] == pytest.approx(150, abs=20)


@pytest.mark.parametrize("rules", ["{}", "{players_roll: true}", "{system: osr}"])
def test_with_no_disposition_there_is_no_motive_stance_or_chase(rules):
    sections = (
        moor("[$bear]"),
        f"encounters: {{bear: {{disposition: none, closing: Claws.}}}}\nrules: {rules}",
    )
    kit = rolled(*sections)
    for card in every_card(kit):
        assert not any(
            card[key] for key in ("disposition", "stances", "running", "outcomes", "split", "answers")
        )
        assert all(opening["party_sees"] for opening in card["openings"])
    assert kit["odds"]["brackets"] == []
    assert "They want" not in printed("tables", *sections)
    assert not re.search(r"Bear.{0,40}[Tt]hey (approach|halt|disengage)", printed("screen", *sections))
    moving = "|".join(
        SAYS[it] for it in ("stance", "stance from", "keep coming", "answer", "edge", "box: all")
    )
    for name in ("next", "almanac", "journeys"):
        words = printed(name, *sections)
        assert "Claws." in words
        assert not re.search(moving, words)


VANE = "encounters: {vane: {name: Sheriff Vane, unique: true}, posse: {closing: $vane rides first.}}"
NAMING_VANE = ["2d4 riders led by $vane", "Riders led by Sheriff Vane", "Riders led by $officer", "$posse"]


def with_vane(row, more=""):
    tables = "tables: {officer: [$vane, a corporal]}\nalmanac: {cards_per_terrain: 20}"
    return rolled(moor(f"[$vane, {row}, Elk]"), VANE, tables, "rules: {checks: watch}", more)


@pytest.mark.parametrize("row", NAMING_VANE)
def test_nothing_names_someone_who_is_gone(row):
    assert "Vane" in json.dumps(every_card(with_vane(row)))
    cards = every_card(with_vane(row, "campaign: {gone: [vane]}"))
    assert "Vane" not in json.dumps(cards)
    assert ("corporal" in json.dumps(cards)) == ("$officer" in row)


@pytest.mark.parametrize("row", NAMING_VANE)
def test_a_row_that_names_someone_unique_counts_as_meeting_them(row):
    kit = with_vane(row)
    logged = [event["encounter"] for day in kit["journeys"][0]["days"] for event in day["events"]]
    for cards in (kit["cards"], logged):
        assert sum(card["unique"] for card in cards) == 1
        assert all(card["unique"] for card in cards if "Vane" in json.dumps(card))
    for day in kit["next"]:
        cards = {card["number"]: card for card in day["cards"]}
        for card in (card for card in day["cards"] if "Vane" in json.dumps(card)):
            assert card["unique"]
            assert "Vane" not in json.dumps(cards[card["if_met"]])


def test_a_lair_has_its_owner_on_every_day_and_in_the_almanac():
    sections = (
        grid(["hhh"]),
        moor("[$wyrm, Elk]"),
        "places: {inn: {hex: 0101}, den: {hex: 0201, encounter_chance: always, encounters: [$wyrm]}}",
        "encounters: {wyrm: {unique: true}}",
    )
    kit = rolled(*sections)
    assert [[it["id"] for it in day["events"] if it.get("place")] for day in kit["next"]] == [["wyrm"]] * 4
    assert [card["id"] for card in kit["place_cards"]] == ["wyrm"]
    for piece, instead in {"next": "nothing", "almanac": "next"}.items():
        assert words_for(Rules()).plain("card-if-met", instead=Choice(instead)) in printed(piece, *sections)


def test_a_unique_hazard_has_a_stand_in():
    kit = rolled(
        moor("[$flood, Scree]", "hazards"), "hazards: {flood: {unique: true}}\ncampaign: {ahead: 12}"
    )
    floods = [day["hazards"] for day in kit["next"] if day["hazards"][0]["id"] == "flood"]
    assert len(floods) > 1
    assert all((flood["if_met"], other["id"]) == (other["number"], "Scree") for flood, other in floods)
