"""A GM who reads only what a card says gets what the engine would have rolled."""

from collections import Counter
from itertools import product

import pytest

from support.card_reader import says
from support.card_regions import LAND, PARTY, RULES, encounters, known_days
from support.cards import assert_card_agrees, card_html, printed_card
from support.regions import region_of
from travelkit.kit.cards.rolling import roll_card, roll_day_card
from travelkit.procedures.conditions import Conditions
from travelkit.words import Choice, Words

ALMANAC_CARDS = 20
DAY_CARDS = 120


def read_almanac_cards(region, count):
    for heath, encounter, key in encounters(region, count):
        printed = printed_card(region, roll_card(encounter, key, Conditions(region, heath), any_weather=True))
        last_box = max(
            assert_card_agrees(printed, encounter, key, Conditions(region, heath, weather), night, in_camp)
            for weather, night, in_camp in product(region.weather.values(), (False, True), (False, True))
        )
        # With `group_check: half`, a member who is carried along and then leaves may need more.
        assert region.rules.half_is_enough or all(len(boxes) == last_box for _, boxes in printed.boxes)


def read_day_cards(region, count):
    """Returns how often each kind of answer was printed."""
    answers = Counter()
    for encounter, key, conditions, night in known_days(region, count):
        printed = printed_card(region, roll_day_card(encounter, key, conditions, night=night))
        assert not printed.boxes
        assert bool(printed.answers) == (bool(printed.to_roll) and not region.rules.players_roll)
        for in_camp in (False, True):
            assert_card_agrees(printed, encounter, key, conditions, night, in_camp)
        answers.update((kind, answer.result) for (_, kind), answer in printed.answers.items())
    return answers


@pytest.mark.parametrize("rules", RULES)
def test_an_almanac_card_plays_as_the_engine_does_in_any_weather(rules):
    read_almanac_cards(region_of(LAND, PARTY, RULES[rules]), ALMANAC_CARDS)


@pytest.mark.parametrize("rules", RULES)
def test_a_known_days_card_plays_as_the_engine_does(rules):
    region = region_of(LAND, PARTY, RULES[rules])
    answers = read_day_cards(region, DAY_CARDS)
    if region.rules.players_roll:
        assert not answers
    elif region.rules.on_foot:
        assert {kind for kind, _ in answers} == {"Flee", "Chase"}
        assert {result for _, result in answers} >= {"all", "none", "only"}
    else:
        assert set(answers) == set(product(("Flee", "Chase"), ("all", "none")))


@pytest.mark.parametrize("rules", ["d20", "osr half"])
def test_every_kind_of_answer_is_right(rules):
    land = "terrain: {heath: {encounters: [$elk]}}\nweather: {sun: {}}"
    elk = "encounters: {elk: {perception: +20, disposition: [approach, disengage]}}"
    members = ", ".join(f"{{name: {name}, athletics: +6, strength: 10}}" for name in ("Ann", "Bo", "Cy"))
    region = region_of(land, elk, f"party: {{lookout: +20, members: [{members}]}}", RULES[rules])
    results = {"all", "none", "only", "but"} | ({"scatter"} if rules == "d20" else set())
    assert set(read_day_cards(region, 200)) >= set(product(("Flee", "Chase"), results))


@pytest.mark.parametrize("rules", ["d20", "osr", "half", "ship", "players"])
def test_a_logs_card_has_answers_whoever_rolls(rules):
    region = region_of(LAND, PARTY, RULES[rules])
    anyone_alone = False
    for encounter, key, conditions, night in known_days(region, DAY_CARDS):
        printed = printed_card(region, roll_card(encounter, key, conditions, night=night, in_camp=night))
        assert bool(printed.answers) == bool(printed.to_roll)
        assert not printed.boxes
        assert not says("in camp", printed.always)
        assert not says("rolls to see", printed.always)
        assert_card_agrees(printed, encounter, key, conditions, night, night)
        anyone_alone |= any(answer.names for answer in printed.answers.values())
    assert anyone_alone == (rules != "ship")


@pytest.mark.parametrize(
    ("read", "rules", "message", "wrong"),
    [
        (read_almanac_cards, "d20", "card-both-see", "card-both-surprised"),
        (read_almanac_cards, "d20", "card-they-see", "card-they-see-later"),
        (read_almanac_cards, "d20", "card-unseen-in-camp", {"how": Choice("slip")}),
        (read_almanac_cards, "d20", "card-times-day", "card-times-night"),
        (read_almanac_cards, "d20", "card-mistakes-seeming", "card-mistakes-kind"),
        (read_almanac_cards, "d20", "card-box", {"result": Choice("all")}),
        (read_almanac_cards, "d20", "card-box", {"names": ["Ann"]}),
        (read_almanac_cards, "d20", "card-chase-cue", "card-flee-cue"),
        (read_almanac_cards, "d20", "card-edge", {"edge": "Horizon"}),
        (read_almanac_cards, "half", "card-box-enough", ""),
        (read_almanac_cards, "ship", "card-box-as-one", {"result": Choice("none")}),
        (read_day_cards, "d20", "card-stance", {"stance": Choice("halt")}),
        (read_day_cards, "d20", "card-truth", "card-wrong"),
        (read_day_cards, "d20", "card-mistake-clears", ""),
        (read_day_cards, "d20", "card-flee", {"result": Choice("none")}),
        (read_day_cards, "d20", "card-flee", {"names": ["Ann"]}),
        (read_day_cards, "d20", "card-chase", {"result": Choice("all")}),
        (read_day_cards, "d20", "card-chase", ""),
        (read_day_cards, "d20", "card-roll-instead", {"roll": "Athletics, DC 15"}),
        (read_day_cards, "ship", "card-flee-as-one", {"result": Choice("all")}),
        (read_day_cards, "players", "card-rolls-again", {"target": "DC 25"}),
        (read_day_cards, "players", "card-rolls-to-read", {"target": "DC 25"}),
    ],
)
def test_the_reader_notices_a_card_that_is_wrong(read, rules, message, wrong, monkeypatch):
    """`wrong` is another message to print, or other values to print it with."""
    say = Words.say

    def miswritten(words, id, /, **values):
        if id != message:
            return say(words, id, **values)
        if isinstance(wrong, dict):
            return say(words, id, **values | wrong)
        return wrong and say(words, wrong, stances=True, **values)

    monkeypatch.setattr(Words, "say", miswritten)
    with pytest.raises(AssertionError):
        read(region_of(LAND, PARTY, RULES[rules]), DAY_CARDS)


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


def test_no_almanac_card_asks_for_a_roll_unless_the_players_roll():
    region = region_of(LAND, PARTY)
    for encounter, key, conditions, _ in known_days(region, 40):
        html = card_html(region, roll_card(encounter, key, conditions, any_weather=True))
        assert "DC" not in html
        assert "rolls" not in html
        assert "Roll" not in html


def test_cards_are_equal_exactly_when_they_print_the_same_but_for_the_target_and_the_edge_of_sight():
    region = region_of(LAND, PARTY)
    [(heath, *_)] = encounters(region, 1)
    for night in (False, True):
        cards = [
            roll_day_card(encounter, key, Conditions(region, heath, weather), night=night)
            for _, encounter, key in encounters(region, 60)
            for weather in region.weather.values()
        ]
        pairs = {
            (card, tuple(row for row in printed_card(region, card).rows if row[0] != "to-roll"))
            for card in cards
        }
        assert len(pairs) == len(set(cards)) == len({rows for _, rows in pairs}) < len(cards)
