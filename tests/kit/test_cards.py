"""What a card holds. That its words agree with the engine is tested in test_printed_cards.py."""

import json
import re
from collections import Counter

import pytest
from markupsafe import Markup

from support.card_reader import GUIDE, PrintedCard, plain, says
from support.cards import assert_card_agrees, card_html, card_macro, engine_plays, printed_card
from support.regions import BUNDLED, bundled, grid, kit_of, region_of
from travelkit.dice.keyed import DiceKey
from travelkit.kit.cards.rolling import roll_card, roll_day_card
from travelkit.kit.export.cards import card_record
from travelkit.kit.export.kit_json import kit_json
from travelkit.problems import Refusal
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter.checks import BracketChecks
from travelkit.region.terms import Bracket
from travelkit.rendering.cards import CardWriter
from travelkit.rendering.days.guide import guide
from travelkit.rendering.documents import PIECES
from travelkit.rendering.pieces.render import render_piece
from travelkit.rendering.theme import Theme
from travelkit.wording.rulebook import Rulebook
from travelkit.words import words_for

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
    notes: Will parley.
    stats: AC 12, spear +3
    hp: 7
"""
KEY = DiceKey("seed")


def plain_of(region):
    return Conditions(region, region.land.terrain["plain"])


def cards(count, *sections, **options):
    region = region_of(REGION, *sections)
    for key in map(KEY.at, range(count)):
        yield region, key, roll_card(region.encounters[0], key, plain_of(region), **options)


def rows(region, card):
    return [re.sub("[⟦⟧]", "", words) for _, words in printed_card(region, card).rows]


def day_card(*sections):
    region = region_of(*sections)
    return region, roll_day_card(region.encounters[0], KEY, plain_of(region))


def cards_on(piece, region):
    """Each card on a piece, by its id."""
    [piece] = (each for each in PIECES if each.name == piece)
    html = render_piece(kit_of(region), Theme(), piece)
    cards = re.split('(?=<div class="card[" ])', html)[1:]
    return {re.search('id="([^"]+)"', card)[1]: PrintedCard(card) for card in cards}


def test_an_almanac_card_in_full():
    region = region_of(CERTAIN)
    card = roll_card(region.encounters[0], KEY, plain_of(region), any_weather=True)
    assert rows(region, card) == [
        "1 Riders",
        "Hunting. They come closer.",
        "Rain by day:| Both sides see each other at Distant.",
        "Fog, or any night:| Both sides see each other at Closing.",
        "Any other day:| Both sides see each other at Horizon.",
        "Horizon|“Dust.”",
        "Distant|“Spears.”",
        "Closing|Read the Distant line first, if you have not. “Grim.”",
        "Flee|☐1 Bo lags. ☐2 Bo lags. ☐3 Bo lags.",
        "Rain by day: Sight ends at Distant. Fog, or any night: Sight ends at Closing."
        " Any other day: Sight ends at Horizon.",
        "In range|Will parley.",
        "AC 12, spear +3. Hit points: 7.",
    ]


def test_a_logs_card_in_full():
    region = region_of(CERTAIN)
    rain = Conditions(region, region.land.terrain["plain"], region.weather["rain"])
    flee = "¶Flee: Bo is caught. If the rest wait, all are."
    assert rows(region, roll_card(region.encounters[0], KEY, rain)) == [
        "1 Riders",
        "Hunting. Both sides see each other at Distant. They come closer.",
        f"Distant|“Spears.” {flee}",
        f"Closing|“Grim.” {flee}",
        "|To roll it instead: Athletics, DC 15. Sight ends at Distant.",
        "In range|Will parley.",
        "AC 12, spear +3. Hit points: 7.",
    ]


def test_a_card_gives_the_gms_own_rolls():
    printed = printed_card(*day_card(CERTAIN, "rules: {each_encounter: {Mood: Sour, Paces: 1d6 x 10}}"))
    assert re.fullmatch(r"Mood: Sour\. Paces: \d0 \(1d6×10\)\.", printed.words("own-rolls"))


def test_a_card_has_its_id_and_its_way_back():
    region, card = day_card(CERTAIN)
    html = card_macro(region)(CardWriter(region).printed(card), "card-7", "7", ("#day-2", "Day 2"))
    assert 'id="card-7"' in html
    assert re.search('href="#day-2">Day 2<', html)


@pytest.mark.parametrize(("number", "listed"), [(3, 3), (50, 40)])
def test_statistics_do_not_break_and_each_creature_has_hit_points(number, listed):
    yaml = CERTAIN.replace("hp: 7", f"hp: 1d8\n    number: {number}").replace("spear +3", "*HD 2d8*, bite +4")
    region, card = day_card(yaml)
    assert re.findall('<span class="statistic">(.*?)</span>', card_html(region, card)) == [
        "AC 12", "HD 2d8", "bite +4",
    ]  # fmt: skip
    assert b".statistic { white-space: nowrap; }" in Theme().assets["print/cards.css"]
    record = card_record(card)
    assert (record["stats"], len(record["hp"])) == ("AC 12, HD 2d8, bite +4", listed)
    points = ", ".join(map(str, record["hp"]))
    hit_points = words_for(region.rules).plain("card-hit-points", points=points, more=number > listed)
    assert printed_card(region, card).words("stats") == f"AC 12, HD 2d8, bite +4. {hit_points}"


def test_what_is_unique_names_its_stand_in():
    region = region_of("""
        terrain: {plain: {encounter_chance: always, encounters: [$wyrm, Elk, Kobolds of $wyrm]}}
        encounters: {wyrm: {name: Old Wyrm, unique: true}}
        campaign: {ahead: 8}
    """)
    printed = cards_on("next", region)
    stand_ins = {n: other for day in kit_of(region).next_days.days for n, other in day.entries.if_met.items()}
    told = set()
    for id, card in printed.items():
        number = int(id.removeprefix("entry-"))
        assert bool(card.words("if-met")) == ("Wyrm" in card.head) == (number in stand_ins)
        if number in stand_ins:
            assert re.findall(r"\d+", card.words("if-met")) == [str(stand_ins[number])]
            assert "Elk" in printed[f"entry-{stand_ins[number]}"].head
            assert ("Old Wyrm" in card.words("if-met")) == ("Kobolds" in card.head)
            told.add("Kobolds" in card.head)
    assert told == {False, True}
    assert CardWriter(region).if_met("wyrm", ("wyrm",), "number", 14, "#entry-14") == (
        'If already met, use <a href="#entry-14">14</a> instead.'
    )


def test_a_logs_card_marks_what_is_unique():
    region = region_of(
        "terrain: {plain: {encounter_chance: always, encounters: [$wyrm, Elk]}}",
        "encounters: {wyrm: {unique: true}}",
        grid("ppppp"),
        "journeys: {out: {from: 0101, to: 0105}}",
    )
    marks = {("Wyrm" in card.head, card.words("if-met")) for card in cards_on("journeys", region).values()}
    assert marks == {(True, words_for(region.rules).plain("card-unique")), (False, "")}


ALIKE = """
terrain:
  plain: {encounter_chance: always, encounters: [$bear]}
  heath: {encounter_chance: always, encounters: [$bear]}
  marsh: {encounter_chance: always, encounters: [$bear], harder: {movement: +2}, sight: horizon}
  wood: {encounter_chance: always, encounters: [$bear], sight: distant}
weather: {sun: {}}
party: {lookout: -20, members: [{name: Ann, athletics: -10}]}
rules: {after_failure: {horizon: always, distant: always, closing: never}}
encounters: {bear: {perception: +20, disposition: approach}}
campaign: {ahead: 1}
"""


def test_cards_that_differ_only_in_the_target_or_the_edge_of_sight_share_a_number():
    region = region_of(ALIKE)
    [day] = kit_of(region).next_days.days
    by_day, by_night = (row for row in day.entries.rows if row.key)
    [number], [night_number] = set(by_day.numbers.values()), set(by_night.numbers.values())
    printed = cards_on("next", region)
    assert printed[f"entry-{number}"].to_roll == (
        "To roll it instead: Athletics, DC 15. In Marsh: Roll Athletics, DC 17."
        " Sight ends at Horizon. In Wood: Sight ends at Distant."
    )
    # No exception by terrain could give the night's edge of sight.
    assert says("edge", printed[f"entry-{night_number}"].to_roll).groups() == (None, "Closing")
    records = {card["number"]: card for card in json.loads(kit_json(kit_of(region)))["next"][0]["cards"]}
    assert records[number]["sight"] == [{"times": [], "edge": "horizon"}]
    assert list(records[number]["in"]) == ["wood"]
    assert records[number]["in"]["wood"].keys() == {"openings", "sight", "running", "outcomes", "split"}
    assert records[number]["in"]["wood"]["sight"] == [{"times": [], "edge": "distant"}]
    assert "in" not in records[night_number]


@pytest.mark.parametrize("players_roll", ["true", "false"])
def test_a_shared_card_plays_as_the_engine_does_in_each_terrain(players_roll):
    yaml = ALIKE.replace("athletics: -10", "athletics: +6").replace("ahead: 1", "ahead: 12")
    region = region_of(yaml.replace("rules: {", f"rules: {{players_roll: {players_roll}, "))
    printed = cards_on("next", region)
    for day in kit_of(region).next_days.days:
        for row in (row for row in day.entries.rows if row.key):
            for terrain, number in row.numbers.items():
                there = Conditions(region, terrain, region.weather["sun"])
                card = printed[f"entry-{number}"]
                assert_card_agrees(card, region.encounters[0], row.key, there, row.night, False)
    assert any(says("in terrain", card.to_roll) for card in printed.values())


def test_a_places_card_keeps_its_own_target():
    region = region_of(ALIKE)
    plain_card, marsh, place = (
        roll_day_card(region.encounters[0], KEY, Conditions(region, region.land.terrain[id]), at_place=at)
        for id, at in (("plain", False), ("marsh", False), ("marsh", True))
    )
    assert plain_card == marsh != place


def test_every_line_on_a_card_is_read_in_some_way_of_playing_it():
    region = region_of(CERTAIN.replace("+20", "+2").replace("stance: approach", "stance: halt"))
    encounter = region.encounters[0]
    for key in map(KEY.at, range(60)):
        card = roll_card(encounter, key, plain_of(region), any_weather=True)
        read = set()
        for weather in region.weather.values():
            checks = BracketChecks(Conditions(region, region.land.terrain["plain"], weather), encounter)
            read |= {words for _, words in engine_plays(checks, key, False, False, "approach").played.said}
        assert {str(line.text) for line in card.lines if line.bracket < Bracket.WITHIN_RANGE} == read


def test_nothing_is_read_aloud_at_a_bracket_that_nobody_can_reach():
    yaml = CERTAIN.replace("athletics: +20", "athletics: -10").replace("approach", "disengage")
    yaml = re.sub("weather: .*", "weather: {sun: {}}\nrules: {checks: {day: 1, night: 0}}", yaml)
    region, known = day_card(yaml)
    printed = printed_card(region, roll_card(region.encounters[0], KEY, plain_of(region), any_weather=True))
    assert (list(printed.lines), len(printed.boxes[0][1])) == ([Bracket.HORIZON], 1)
    # Players who roll the chase instead may do better.
    assert list(printed_card(region, known).lines) == [Bracket.HORIZON, Bracket.DISTANT, Bracket.CLOSING]


FOOLED = "rules: {after_failure: {horizon: never, distant: always, closing: always}}"


def test_a_mistaken_line_is_followed_by_the_truth():
    printed = printed_card(*day_card(CERTAIN.replace("lookout: +20", "lookout: -20"), FOOLED))
    quotes = [quote for at in (Bracket.DISTANT, Bracket.CLOSING) for quote in printed.lines[at]]
    assert [(it.words, says("truth", it.after)[1].strip()) for it in quotes] == [
        ("Crooks.", "Spears."),
        ("Merry.", "Grim."),
    ]


def test_no_empty_line_comes_between_two_mistakes_at_one_bracket():
    yaml = CERTAIN.replace("[$riders]", "[$riders], sight: closing")
    odds = "rules: {after_failure: {distant: always, closing: 3-in-6}}"
    region = region_of(yaml.replace("lookout: +20", "lookout: -20"), odds)
    rolled = (roll_day_card(region.encounters[0], KEY.at(n), plain_of(region)) for n in range(20))
    lines = [line for card in rolled for line in card_html(region, card).splitlines()]
    twice = [line for line in lines if line.count('class="truth"') == 2]
    assert twice
    assert not any("<br>" in line for line in twice)
    assert all("Then read on: “Merry.”" in Markup(line).striptags() for line in twice)


@pytest.mark.parametrize("players_roll", ["true", "false"])
@pytest.mark.parametrize("row", ["$riders", "2d4 wolves"])
def test_nothing_is_said_of_a_mistake_that_has_no_words(row, players_roll):
    yaml = re.sub(", mistaken: [^}]*", "", CERTAIN.replace("lookout: +20", "lookout: -20"))
    region = region_of(yaml.replace("$riders", row), f"{FOOLED[:-1]}, players_roll: {players_roll}}}")
    there = plain_of(region)
    met = region.land.tables_in(there.terrain).encounters.pick(KEY)
    for card in (roll_day_card(met, KEY, there), roll_card(met, KEY, there, any_weather=True)):
        words = " ".join(rows(region, card))
        assert not re.search("(?i)mistak|wrong|read instead|better look|versions|second try", words)
        assert ("Spears." in words and "Grim." in words) == (row == "$riders")
        assert not any(any(opening["mistaken"].values()) for opening in card_record(card)["openings"])


def test_a_night_table_keeps_the_day_cards_out_of_the_night():
    region = region_of(CERTAIN.replace("[$riders]", "[$riders], night_encounters: [owls]"))
    by_day, by_night = (
        roll_card(region.encounters[0], KEY, plain_of(region), night=night, any_weather=True)
        for night in (False, True)
    )
    assert [label for label, _ in printed_card(region, by_day).openings] == [
        "Fog:",
        "Rain:",
        "Any other day:",
    ]
    assert [label for label, _ in printed_card(region, by_night).openings] == [""]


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
    lines = [len(printed_card(kit.region, card).openings) for card in dealt]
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
                who: engine_plays(checks, key, False, False, stance, who).played.end
                for who in (None, "Ann", "Bo")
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


def test_a_known_days_record_has_its_answers():
    record = json.loads(json.dumps(card_record(day_card(CERTAIN)[1])))
    assert record["answers"] == [
        {"bracket": bracket, "party": "disengage", "together": False, "alone": ["Ann"]}
        for bracket in ("horizon", "distant", "closing")
    ]


@pytest.mark.parametrize(
    ("rules", "almanac", "own"),
    [
        ("", False, {"answer", "roll instead"}),
        ("", True, {"weather", "boxes", "everyone"}),
        ("rules: {group_check: half}", True, {"weather", "boxes", "half"}),
        ("region: {mode: ship}", True, {"weather", "boxes"}),
        ("rules: {players_roll: true}", False, {"roll", "everyone"}),
        ("rules: {players_roll: true, group_check: half}", True, {"weather", "roll", "half"}),
    ],
)
def test_the_guide_gives_the_rules_that_the_reader_plays_by(rules, almanac, own):
    region = region_of("terrain: {heath: {encounters: [wolves]}}", rules)
    paragraphs = guide(region, Rulebook.of(region), Markup(), almanac=almanac).card
    printed = plain(Markup(" ").join(paragraphs).striptags())
    assert {rule for rule, words in GUIDE.items() if words in printed} == {"start", "closer", "part"} | own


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
