"""A GM who reads only what a card says gets what the engine would have rolled."""

from itertools import product

import pytest

from support.cards import OUR_THEME, assert_card_agrees, card_html, engine_plays, printed_card
from support.regions import region_of
from travelkit.dice.keyed import DiceKey
from travelkit.kit.cards.rolling import roll_card, roll_day_card
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter.checks import BracketChecks
from travelkit.region.terms import Stance
from travelkit.rendering.theme import Theme
from travelkit.resources import TEMPLATES

ALMANAC_CARDS = 20
DAY_CARDS = 120
LAND = """
terrain:
  heath: {encounters: [$reavers, $reavers, $reavers, $wreck, $herd, $hermit, 2d4 wolves]}
weather:
  sun: {}
  breeze: {}
  glare: {harder: {perception: -4}}
  rain: {sight: distant, harder: {perception: +3, movement: +3}}
  fog: {sight: closing, harder: {perception: +6}}
  smoke: {sight: within range}
encounters:
  reavers:
    number: 2d6
    perception: +5
    harder: {movement: +1}
    disposition:
      - approach
      - disengage
      - halt
      - {stance: {horizon: halt, closing: approach}}
      - {stance: {horizon: approach, distant: disengage}}
      - {stance: {horizon: disengage, distant: halt, closing: approach}}
    horizon: Riders.
    distant: {seems: Spears., mistaken: Crooks.}
    closing: {truth: Grim., mistaken: Merry.}
    notes: Spear 1d6.
  herd: {horizon: Dust., distant: {seems: Cattle., mistaken: Elk.}}
  hermit: {closing: Muttering.}
  wreck:
    perception: never
    disposition: [halt, halt, approach, disengage]
    horizon: A hump.
    distant: {seems: A hull., mistaken: A whale.}
    closing: {truth: Burnt., mistaken: Sound.}
"""
PARTY = """
party:
  lookout: +3
  helm: +4
  members:
    - {name: Ann, athletics: +9, strength: 17}
    - {name: Bo, athletics: +8, strength: 15}
    - {name: Cy, athletics: +5, strength: 11}
    - {name: Di, athletics: +3, strength: 9}
"""
RULES = {
    "d20": "rules: {system: d20}",
    "osr": "rules: {system: osr}",
    "half": "rules: {group_check: half, night_sight: distant}",
    "ship": "region: {mode: ship}",
    "starship": "region: {mode: starship}\nrules: {system: osr}",
    "players": "rules: {players_roll: true}",
    "osr players": "rules: {players_roll: true, system: osr}",
    "ship players": "region: {mode: ship}\nrules: {players_roll: true}",
}


def encounters(region, count):
    heath = region.land.terrain["heath"]
    return [
        (heath, region.land.tables_in(heath).encounters.pick(key), key)
        for key in map(DiceKey("seed").at, range(count))
    ]


def read_almanac_cards(region, count, theme=OUR_THEME):
    for heath, encounter, key in encounters(region, count):
        card = roll_card(encounter, key, Conditions(region, heath), any_weather=True)
        printed = printed_card(region, card, theme)
        for weather, night, in_camp in product(region.weather.values(), (False, True), (False, True)):
            assert_card_agrees(printed, encounter, key, Conditions(region, heath, weather), night, in_camp)


def known_days(region, count):
    times = list(product(region.weather.values(), (False, False, True)))
    for number, (heath, encounter, key) in enumerate(encounters(region, count)):
        weather, night = times[number % len(times)]
        yield encounter, key, Conditions(region, heath, weather), night


def read_day_cards(region, count, theme=OUR_THEME):
    for encounter, key, conditions, night in known_days(region, count):
        printed = printed_card(region, roll_day_card(encounter, key, conditions, night=night), theme)
        for in_camp in (False, True):
            assert_card_agrees(printed, encounter, key, conditions, night, in_camp)


@pytest.mark.parametrize("rules", RULES)
def test_an_almanac_card_plays_as_the_engine_does_in_any_weather(rules):
    read_almanac_cards(region_of(LAND, PARTY, RULES[rules]), ALMANAC_CARDS)


@pytest.mark.parametrize("rules", RULES)
def test_a_known_days_card_plays_as_the_engine_does(rules):
    read_day_cards(region_of(LAND, PARTY, RULES[rules]), DAY_CARDS)


@pytest.mark.parametrize("rules", ["d20", "half", "ship", "players"])
def test_a_logs_card_says_how_each_stance_ends_and_who_does_better_alone(rules):
    region = region_of(LAND, PARTY, RULES[rules])
    anyone_alone = False
    for encounter, key, conditions, night in known_days(region, DAY_CARDS):
        printed = printed_card(region, roll_card(encounter, key, conditions, night=night, in_camp=night))
        assert "rolls" not in printed.running
        assert_card_agrees(printed, encounter, key, conditions, night, night)
        checks = BracketChecks(conditions, encounter)
        for stance in Stance if printed.endings else ():
            end, surprised, alone = printed.ending(stance)
            rolled = engine_plays(checks, key, night, night, stance)
            assert (end, surprised) == (rolled.end, rolled.end == "within_range" and not rolled.other_aware)
            aim = "gone" if stance is Stance.DISENGAGE else "within_range"
            better = {
                name
                for name, _ in checks.movement.checks
                if end != aim and engine_plays(checks, key, night, night, stance, name).end == aim
            }
            # With `group_check: half`, a member can also be carried along for a while and then leave.
            assert alone >= better if rules == "half" else alone == better
            anyone_alone |= bool(alone)
    assert anyone_alone == (rules != "ship")


@pytest.mark.parametrize(
    ("part", "one", "other"),
    [
        (
            "card-opening",
            "and they see it.",
            "; they do not see it, and are <b>surprised</b> if it comes within range.",
        ),
        ("card-opening", "they saw it at", "they do not see it until"),
        ("card-opening", "they slip away unseen", "they watch it unseen"),
        ("card-opening", "by_day }}", "by_night }}"),
        ("card-opening", "if wrong.seeming", "if not wrong.seeming"),
        ("card", "if line.mistaken", "if not line.mistaken"),
        ("card", '"keeps up"', '"lags"'),
        ("card", "all keep up", "all lag"),
        ("card", "result.lagging", "result.keeping_up"),
        ("card", '"Chasing"', '"Running"'),
    ],
)
def test_the_reader_notices_words_swapped_in_the_template(part, one, other, tmp_path):
    path = f"print/parts/{part}.html"
    words = (TEMPLATES / path).read_text(encoding="utf-8")
    assert one in words
    (tmp_path / path).parent.mkdir(parents=True)
    swapped = other.join(piece.replace(other, one) for piece in words.split(one))
    (tmp_path / path).write_text(swapped, encoding="utf-8")
    region = region_of(LAND, PARTY, RULES["ship" if one == '"keeps up"' else "d20"])
    with pytest.raises((AssertionError, ValueError)):
        read_almanac_cards(region, ALMANAC_CARDS, Theme(tmp_path))


@pytest.mark.parametrize("rules", ["players", "osr players", "ship players"])
def test_a_level_up_leaves_the_cards_alone_where_the_players_roll(rules):
    def printed(party):
        region = region_of(LAND, party, RULES[rules])
        return [
            card_html(region, roll_card(encounter, key, conditions, any_weather=True))
            + card_html(region, roll_day_card(encounter, key, conditions, night=night))
            for encounter, key, conditions, night in known_days(region, 40)
        ]

    assert printed(PARTY) == printed("party: {lookout: +11, helm: -2, members: [{name: Ed, strength: 3}]}")


def test_no_card_asks_for_a_roll_unless_the_players_roll():
    region = region_of(LAND, PARTY)
    for encounter, key, conditions, _ in known_days(region, 40):
        html = card_html(region, roll_card(encounter, key, conditions, any_weather=True))
        assert "DC" not in html
        assert "rolls" not in html


def test_cards_are_equal_exactly_when_they_print_the_same():
    region = region_of(LAND, PARTY)
    [(heath, *_)] = encounters(region, 1)
    cards = [
        roll_day_card(encounter, key, Conditions(region, heath, weather), night=night)
        for _, encounter, key in encounters(region, 60)
        for weather in region.weather.values()
        for night in (False, True)
    ]
    pairs = {(card, card_html(region, card)) for card in cards}
    assert len(pairs) == len(set(cards)) == len({html for _, html in pairs}) < len(cards)
