"""What a card holds. That its words agree with the engine is tested in test_printed_cards.py."""

import json
import re
from collections import Counter

import pytest

from support.card_reader import PrintedCard
from support.cards import assert_card_agrees, card_html, card_macros, engine_plays, printed_card
from support.regions import BUNDLED, bundled, kit_of, region_of
from travelkit.dice.keyed import DiceKey
from travelkit.kit.cards.rolling import roll_card, roll_day_card
from travelkit.kit.export.cards import card_record
from travelkit.problems import Refusal
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter.brackets import STANCE_GRID, GapChange
from travelkit.procedures.encounter.checks import BracketChecks
from travelkit.region.terms import Bracket

REGION = """
party:
  lookout: +3
  members: [{name: Ann, athletics: +9, strength: 17}, {name: Bo, athletics: +8, strength: 15}]
terrain: {plain: {encounters: [$reavers], harder: {perception: +1}}}
weather:
  sun: {}
  rain: {sight: distant, harder: {perception: +3, movement: +3}}
tables: {goods: [salt, wool, 2d6 x 10 candles, tin, pitch, eels]}
encounters:
  reavers:
    name: Reavers with $goods
    number: 2d6
    harder: {movement: +1}
    disposition: [{stance: approach}, {stance: disengage}, {stance: {horizon: halt, closing: approach}}]
    closing: {truth: They carry $goods}
    notes: Spear 1d6, and $goods
"""
# Bonuses so large, and odds after a failure so sure, that no die matters.
CERTAIN = """
terrain: {plain: {encounters: [$riders]}}
weather: {sun: {}, breeze: {}, rain: {sight: distant}, fog: {sight: closing}}
party: {lookout: +20, members: [{name: Ann, athletics: +20}, {name: Bo, athletics: -10}]}
encounters:
  riders:
    name: Riders
    perception: +20
    disposition: [{text: Hunting, stance: approach}]
    horizon: Dust.
    distant: {seems: Spears., mistaken: Crooks.}
    closing: {truth: Grim., mistaken: Merry.}
    notes: AC 12.
"""
KEY = DiceKey("seed")


def plain_of(region):
    return Conditions(region, region.land.terrain["plain"])


def cards(count, *sections, **options):
    region = region_of(REGION, *sections)
    for key in map(KEY.at, range(count)):
        yield region, key, roll_card(region.encounters[0], key, plain_of(region), **options)


def rows(region, card):
    return [words for _, words in printed_card(region, card).rows]


def test_an_almanac_card_in_full():
    region = region_of(CERTAIN)
    card = roll_card(region.encounters[0], KEY, plain_of(region), any_weather=True)
    assert rows(region, card) == [
        "1 Riders Hunting. Once they see the party, they approach.",
        "Rain by day| The party sees them at Distant, and they see it.",
        "Fog, or any night| The party sees them at Closing, and they see it.",
        "Any other day| The party sees them at Horizon, and they see it.",
        "Horizon “Dust.”",
        "Distant “Spears.”",
        "Closing Read the Distant line if you have not. “Grim.”",
        "Within range AC 12.",
        "Running"
        + " ☐Bo lags" * 3
        + " ¶Those who keep up may go on alone, or all stay together and lose ground.",
        "Edge of sight They are out of sight beyond Distant (Rain by day), Closing (Fog, or any night)"
        " or Horizon (any other day).",
    ]


def test_a_logs_card_in_full():
    region = region_of(CERTAIN)
    fog = Conditions(region, region.land.terrain["plain"], region.weather["fog"])
    assert rows(region, roll_card(region.encounters[0], KEY, fog)) == [
        "1 Riders Hunting. They approach.",
        "The party sees them at Closing, and they see it.",
        "Closing “Spears.”",
        "Then “Grim.”",
        "Within range AC 12.",
        "Running ☐Bo lags",
        "They are out of sight beyond Closing.",
        "If the party approaches or halts, it comes within range."
        " If it disengages, it comes within range, but Ann could get away alone.",
    ]


def test_a_card_marks_what_is_unique_and_gives_the_gms_own_rolls():
    region = region_of(CERTAIN + "    unique: true", "rules: {each_encounter: {Mood: Sour, Paces: 1d6 x 10}}")
    card = roll_day_card(region.encounters[0], KEY, plain_of(region))
    assert re.search(
        r"This comes up only once\. .* Mood Sour\. Paces \d0 \(1d6×10\)\.$", rows(region, card)[0]
    )


def test_a_card_has_its_id_and_its_way_back():
    region = region_of(CERTAIN)
    card = roll_day_card(region.encounters[0], KEY, plain_of(region))
    html = card_macros(region)["card"](card, "card-7", "7", ("#day-2", "Day 2"))
    assert 'id="card-7"' in html
    assert re.search('href="#day-2">Day 2<', html)


def test_every_line_on_a_card_is_read_in_some_way_of_playing_it():
    region = region_of(CERTAIN.replace("+20", "+2").replace("stance: approach", "stance: halt"))
    encounter = region.encounters[0]
    for key in map(KEY.at, range(60)):
        card = roll_card(encounter, key, plain_of(region), any_weather=True)
        read = set()
        for weather in region.weather.values():
            checks = BracketChecks(Conditions(region, region.land.terrain["plain"], weather), encounter)
            read |= {words for _, words in engine_plays(checks, key, False, False, "approach").said}
        assert {str(line.text) for line in card.lines if line.bracket < Bracket.WITHIN_RANGE} == read


def test_nothing_is_read_aloud_at_a_bracket_that_nobody_can_reach():
    region = region_of(CERTAIN.replace("athletics: +20", "athletics: -10").replace("approach", "disengage"))
    card = roll_day_card(region.encounters[0], KEY, plain_of(region))
    assert rows(region, card)[2:5] == ["Horizon “Dust.”", "Within range AC 12.", "Chasing ☐all lag"]


def test_a_mistake_with_no_words_of_its_own_is_left_to_the_gm():
    printed = {row for region, _, card in cards(60) for row in rows(region, card)}
    assert "Distant Mistaken Make them out to be something else." in printed
    assert "Closing Mistaken Give a false idea of what they want." in printed


def test_a_night_table_keeps_the_day_cards_out_of_the_night():
    region = region_of(CERTAIN.replace("[$riders]", "[$riders], night_encounters: [owls]"))
    by_day, by_night = (
        roll_card(region.encounters[0], KEY, plain_of(region), night=night, any_weather=True)
        for night in (False, True)
    )
    assert [label for label, _ in printed_card(region, by_day).openings] == ["Fog", "Rain", "Any other day"]
    assert [label for label, _ in printed_card(region, by_night).openings] == ["Any time"]


def test_a_card_names_no_night_where_nothing_is_met_by_night():
    region = region_of(CERTAIN, "rules: {checks: {day: 1, night: 0}}")
    assert "night" not in card_html(
        region, roll_card(region.encounters[0], KEY, plain_of(region), any_weather=True)
    )


def test_a_places_card_is_never_met_in_camp():
    def camps(**options):
        return any(
            "in camp" in card_html(region, card) for region, _, card in cards(40, any_weather=True, **options)
        )

    assert camps()
    assert not camps(at_place=True)
    kit = kit_of(bundled("kelderdale"))
    assert not any("in camp," in card_html(kit.region, card) for at in kit.place_queues for card in at.cards)


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_card_has_few_openings(name):
    kit = kit_of(bundled(name))
    dealt = [card for queue in kit.queues for card in queue.cards + queue.night_cards]
    dealt += [card for queue in kit.place_queues for card in queue.cards]
    lines = [len(PrintedCard(card_html(kit.region, card)).openings) for card in dealt]
    assert max(lines) <= 5
    assert sum(count <= 3 for count in lines) >= len(lines) * 3 / 4


@pytest.mark.parametrize("name", BUNDLED)
def test_the_bundled_encounters_play_as_the_engine_does(name):
    region = bundled(name)
    for terrain in region.land.travelled:
        key = KEY.at(terrain.id)
        if not (table := region.land.tables_in(terrain).encounters):
            continue
        encounter = table.pick(key)
        printed = printed_card(
            region, roll_card(encounter, key, Conditions(region, terrain), any_weather=True)
        )
        for weather in region.weather.values():
            assert_card_agrees(printed, encounter, key, Conditions(region, terrain, weather), False, False)


def test_split_names_those_whose_ending_differs_alone():
    splits = Counter()
    for region, key, card in cards(80, any_weather=True):
        checks = BracketChecks(plain_of(region), region.encounters[0])
        for stance, names in card_record(card)["split"].items():
            ends = {
                who: engine_plays(checks, key, False, False, stance, who).end for who in (None, "Ann", "Bo")
            }
            assert set(names) == {who for who, end in ends.items() if end != ends[None]}
            splits[stance] += bool(names)
    assert min(splits["approach"], splits["disengage"]) > 0


def test_a_cards_record_has_its_text_and_openings():
    region = region_of(CERTAIN)
    card = roll_card(region.encounters[0], KEY, plain_of(region), any_weather=True)
    record = json.loads(json.dumps(card_record(card)))
    assert record["split"] == {"approach": [], "disengage": ["Ann"]}
    assert [line["text"] for line in record["text"]] == ["Dust.", "Spears.", "Grim."]
    rain = record["openings"][0]
    assert rain["times"] == [{"weather": "rain", "night": False}]
    assert (rain["party_sees"], rain["they_see"], rain["ends_unseen"]) == ("distant", "distant", None)


def test_the_grid_printed_with_the_cards_is_the_engines():
    words = {
        GapChange.CLOSER: "closer",
        GapChange.FURTHER: "further",
        GapChange.TIME_PASSES: "time passes",
        GapChange.CHECK_CLOSER: "the party chases",
        GapChange.CHECK_FURTHER: "the party runs",
    }
    printed = str(card_macros(region_of(CERTAIN))["rules"]())
    printed = " ".join(re.sub("<[^>]+>", " ", printed).split())
    assert printed.startswith("The party approaches The party halts The party disengages")
    for theirs, changes in STANCE_GRID.items():
        assert " ".join(["They", theirs, *(words[change] for change in changes.values())]) in printed


@pytest.mark.parametrize(
    ("rules", "sentence"),
    [
        (
            "",
            "gains a bracket and may go on alone; or all stay together, and lose one if anyone lags.",
        ),
        ("rules: {group_check: half}", "all stay together, and lose one unless at least half keep up."),
        ("region: {mode: ship}", "A ship that keeps up gains a bracket, and one that lags loses one."),
    ],
)
def test_the_rules_printed_with_the_cards_say_what_keeping_up_does(rules, sentence):
    macros = card_macros(region_of("terrain: {heath: {encounters: [wolves]}}", rules))
    assert sentence in macros["rules"]()
    assert sentence in macros["reminder"]()


def test_a_name_reads_the_same_all_through_and_notes_keep_their_dice():
    seen = set()
    for _, _, card in cards(40):
        goods = re.fullmatch(r"\d+ Reavers with (.+)", str(card.encounter.name))[1]
        assert (str(card.encounter.closing.right), str(card.encounter.notes)) == (
            f"They carry {goods}", f"Spear 1d6, and {goods}",
        )  # fmt: skip
        seen.add(re.sub(r"^\d+0 ", "N ", goods))
    assert {"salt", "N (2d6×10) candles"} <= seen


def test_text_that_runs_away_is_refused_where_it_was_written():
    rows = "[{text: $hydra and $hydra and $hydra, weight: 50}, a head]"
    with pytest.raises(Refusal, match=r"vale\.yaml:\d+:\d+: .*1,000"):
        kit_of(
            region_of(f"tables: {{hydra: {rows}}}\nterrain: {{plain: {{encounters: [A beast of $hydra]}}}}")
        )
