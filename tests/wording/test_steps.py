import re
from itertools import product

import pytest

from travelkit.dice.checks import Chance
from travelkit.region.rules import Cadence, Rules
from travelkit.region.terms import Bracket, CourseError, Mode, System
from travelkit.wording.phrases import cadence, error_effect, movement_check
from travelkit.wording.rulings import rulings
from travelkit.wording.steps import bracket_steps, day_steps


def said(rules, on_hexes=True):
    effects = [error_effect(error, rules, on_hexes) for error in CourseError]
    return repr((day_steps(rules, on_hexes), bracket_steps(rules), effects))


def test_every_number_comes_from_the_rules():
    rules = Rules(
        perception_dc=13,
        retry_dc=7,
        movement_dc=18,
        after_failure=(Chance(6), Chance(1), Chance(25, 100)),
        night_sight=Bracket.DISTANT,
    )
    text = {step.key: step.text for step in bracket_steps(rules)}
    numbers = {key: re.findall(r"DC \d+|\d-in-6|\d+%", text[key]) for key in text}
    assert numbers["spot"] == ["DC 13", "DC 7", "6-in-6", "1-in-6", "25%"]
    assert numbers["kind"] == ["DC 13", "1-in-6", "DC 7"]
    assert numbers["seeming"] == ["DC 13", "25%"]
    assert numbers["movement"] == ["DC 18"]
    assert "night (Distant)" in text["start"]


@pytest.mark.parametrize(("mode", "checks"), list(product(Mode, Cadence)))
def test_osr_has_no_dc_and_a_point_crawl_no_hex(mode, checks):
    rules = Rules(mode, System.OSR, checks)
    assert not re.search("DC|Perception", said(rules) + repr(rulings(rules)))
    assert not re.search("hex|sector", said(rules, on_hexes=False))


def test_a_starship_neither_marches_nor_camps():
    rules = Rules(Mode.STARSHIP)
    text = (said(rules) + repr(rulings(rules))).replace("key='weather'", "").replace("to='weather'", "")
    assert not re.search(r"march|camp|forag|\bhex|\broad|weather|dawn|food", text)


@pytest.mark.parametrize(
    ("rules", "on_hexes", "words"),
    [
        (Rules(), True, "once by day and once by night, each at a d12 hour"),
        (Rules(day_checks=3, night_checks=0), True, "3 times by day, each at a d12 hour"),
        (Rules(day_checks=0), True, "once by night, at a d12 hour"),
        (Rules(day_checks=0, night_checks=0), True, "at no set hour"),
        (Rules(cadence=Cadence.WATCH, watches=8), True, "once in each of the 8 watches of 3 hours"),
        (Rules(cadence=Cadence.HEX), True, "on entering each hex and once by night"),
        (Rules(Mode.SHIP, cadence=Cadence.HEX), False, "once on each passage and once by night"),
    ],
)
def test_cadence(rules, on_hexes, words):
    assert cadence(rules, on_hexes) == words


def test_who_makes_the_movement_check():
    assert movement_check(Rules(Mode.SHIP)) == "Whoever has the helm rolls Sailing, DC 15."
    assert movement_check(Rules(system=System.OSR)).startswith("Each member rolls Strength or less on d20")
