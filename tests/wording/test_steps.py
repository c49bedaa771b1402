import re
from dataclasses import replace
from itertools import product

import pytest

from travelkit.dice.checks import Chance, Check
from travelkit.geography.hexes import Hex, Layout
from travelkit.procedures.encounter.brackets import Ending, GapChange
from travelkit.procedures.travel.wrong_turns import wrong_turn_faces
from travelkit.region.encounters import HazardKind
from travelkit.region.rules import Cadence, Rules
from travelkit.region.terms import Bracket, Mode, Stance, System, WrongTurn
from travelkit.wording.rulebook import Features, Rulebook
from travelkit.words import words_for

WORDS = words_for(Rules())
EVERYTHING = Features(paces=True, rivers=True)
BANNED = (
    r"\b(miss(es)?|seeming|retry|sight limit|pinned|safe(?! place)|pips?|"
    r"disposition|(un)?aware|error|Movement)\b"
)


def book(rules, on_hexes=True, has=EVERYTHING):
    return Rulebook(rules, replace(has, on_hexes=on_hexes))


def steps(rules, on_hexes=True, has=EVERYTHING):
    it = book(rules, on_hexes, has)
    return {
        step.key: step
        for step in (*it.day_steps, *it.rare_day_cases, *it.bracket_steps, *it.rare_bracket_cases)
    }


def ruled(rules, on_hexes=True):
    return {rule.title: rule.text for made in book(rules, on_hexes).rulings.values() for rule in made}


def said(rules, on_hexes=True):
    it = book(rules, on_hexes)
    turns = [f"{it.say('turn-happens', turn=turn)} {it.where_it_leads(turn)}" for turn in WrongTurn]
    headed = [
        *((step.title, step.text) for step in steps(rules, on_hexes).values()),
        *ruled(rules, on_hexes).items(),
    ]
    return " ".join([*turns, *(f"{title}. {text}" for title, text in headed)])


def test_every_number_comes_from_the_rules():
    rules = Rules(
        perception_dc=13,
        retry_dc=7,
        movement_dc=18,
        after_failure=(Chance(6), Chance(1), Chance(25, 100)),
        night_sight=Bracket.DISTANT,
    )
    numbers = {key: re.findall(r"DC \d+|\d-in-6|\d+%", step.text) for key, step in steps(rules).items()}
    assert numbers["spot"] == ["DC 13", "DC 7", "6-in-6", "1-in-6", "25%"]
    assert numbers["kind"] == ["DC 13", "1-in-6"]
    assert numbers["second-look"] == ["DC 7"]
    assert numbers["seeming"] == ["DC 13", "25%"]
    assert numbers["movement"] == ["DC 18"]
    assert "By night, that is Distant at best" in steps(rules)["start"].text


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("when", "If the Navigator fails, the party takes a wrong turn"),
        ("why", "Blame the weather if the check would have passed on a fair day"),
        ("spot", "After a failure, the chance that it does not see is 5-in-6 at Horizon"),
        ("kind", "After a failure, the Lookout is mistaken 3-in-6"),
        ("second-look", "On a pass the Lookout is right"),
        ("stances", "A side that does not see the other approaches. In camp, the party halts instead"),
        ("movement", "keeps up on a pass. If all keep up, the gap moves the party’s way"),
        ("split", "stay together, and the gap moves the other side’s way"),
        ("split", "those who keep up go on alone"),
    ],
)
def test_each_step_says_what_follows_what(key, words):
    assert words in steps(Rules())[key].text


@pytest.mark.parametrize("turn", [turn for turn in WrongTurn if turn not in (1, 4)])
def test_a_turn_is_worded_for_the_side_that_the_engine_takes(turn):
    east = (
        Layout().centre(Hex(0, 0).neighbour(next(wrong_turn_faces(turn, 0, 1))))[0]
        > Layout().centre(Hex(0, 0))[0]
    )
    sentences = [WORDS.label(turn), WORDS.say("turn-happens", turn=turn), book(Rules()).where_it_leads(turn)]
    for sentence in sentences:
        assert re.search("left|right", sentence)[0] == ("right" if east else "left")
    assert ("left" if east else "right") not in book(Rules(), on_hexes=False).where_it_leads(turn)


def test_every_term_has_its_own_label():
    for terms in (Bracket, Stance, GapChange, Ending, HazardKind, WrongTurn):
        assert len({WORDS.label(term) for term in terms}) == len(terms)


@pytest.mark.parametrize(("mode", "checks"), list(product(Mode, Cadence)))
def test_osr_has_no_dc_and_a_point_crawl_no_hex(mode, checks):
    rules = Rules(mode, system=System.OSR, cadence=checks)
    assert not re.search("DC|Perception", said(rules))
    assert not re.search("hex|sector", said(rules, on_hexes=False))


@pytest.mark.parametrize(("mode", "system"), list(product(Mode, System)))
def test_no_rule_uses_the_engines_words(mode, system):
    assert not re.search(BANNED, said(Rules(mode, system=system)))


def test_a_starship_neither_marches_nor_camps_nor_splits():
    assert not re.search(
        r"march|camp|forag|\bhex|\broad|weather|dawn|food|[Ss]plit", said(Rules(Mode.STARSHIP))
    )


def test_the_rulings_follow_the_system():
    d20, osr = ruled(Rules()), ruled(Rules(system=System.OSR, night_sight=Bracket.DISTANT))
    assert "a failure changes nothing" in d20["A second look"]
    assert "rolls again" not in osr["A second look"] and "does not try again" in osr["A second look"]
    assert "By night, that is Distant at best" in osr["Where it starts"]
    assert "rolls against the DC" in d20["The Navigator’s bonus"]
    assert "taken off the points" in osr["The Navigator’s bonus"]
    added = {"The end", "If some lag", "Resting", "Pressing on", "Rivers", "A hazard in the wrong weather"}
    assert added <= d20.keys() & osr.keys()


def test_no_step_is_given_for_a_check_that_the_region_lacks():
    nothing = Features(navigation=False, encounters=False, hazards=False, detours=False, place_tables=False)
    assert [step.key for step in book(Rules(), has=nothing).day_steps] == ["weather", "route", "dusk"]
    assert not {"hint", "forced", "place", "no-wrong-turn"} & steps(Rules(), has=nothing).keys()


@pytest.mark.parametrize(
    ("rules", "on_hexes", "words"),
    [
        (Rules(), True, "once by day and once by night, and roll d12 for its hour"),
        (Rules(day_checks=3, night_checks=0), True, "3 times by day, and roll"),
        (Rules(day_checks=0, night_checks=0), True, "no encounter checks"),
        (Rules(cadence=Cadence.WATCH, watches=8), True, "in each 3-hour watch"),
        (Rules(cadence=Cadence.HEX), True, "on entering each hex, and once by night"),
        (Rules(Mode.SHIP, cadence=Cadence.HEX), False, "halfway along each passage, and once by night"),
    ],
)
def test_how_often_to_check(rules, on_hexes, words):
    assert words in book(rules, on_hexes).say("rule-encounter-checks")


def test_a_target_is_what_a_player_must_roll():
    assert WORDS.target(Check.failing_on(Chance(2))) == "3+ on d6"
    assert WORDS.target(Check.failing_on(Chance(0))) == "cannot fail"
    assert WORDS.target(Check.failing_on(Chance(6))) == "always fails"
    assert WORDS.target(Check.against_dc(12, 5)) == "DC 12"
    assert book(Rules(Mode.SHIP)).movement_roll(2) == "Sailing, DC 17"
    assert book(Rules(system=System.OSR)).movement_roll(2) == "d20+2 at or under Strength"
