"""The GM's own rolls for each day and each encounter."""

import re
from collections import Counter

import pytest

from support.regions import region_of
from travelkit.dice.keyed import DiceKey
from travelkit.kit.text import roll_each_day, roll_each_encounter
from travelkit.procedures.travel.day_rolls import DayRolls
from travelkit.region.rules import Rules

OWN_ROLLS = """
    rules:
      each_day: {Omen: $omens, Water found: 1d4 skins}
      each_encounter:
        Reaction: {roll: 2d6, 2-5: Hostile, 6-12: Wary}
        Distance: 4d6x10 yards
    tables:
      omens: [A white hare, $birds overhead]
      birds: [Crows]
"""


def each_day(yaml, number):
    rolled = roll_each_day(region_of(yaml), DayRolls.rolled(DiceKey("1").at(number), Rules()))
    return {label: str(text) for label, text in rolled.items()}


def test_each_day_has_every_label_in_order_with_its_text_rolled():
    days = [each_day(OWN_ROLLS, number) for number in range(50)]
    assert all(list(day) == ["Omen", "Water found"] for day in days)
    assert {day["Omen"] for day in days} == {"A white hare", "Crows overhead"}
    assert {day["Water found"] for day in days} == {f"{n} (1d4) skins" for n in range(1, 5)}


def test_one_roll_does_not_move_another():
    more = OWN_ROLLS.replace("{Omen:", "{Portent: $omens, Omen:")
    days = [each_day(more, number) for number in range(20)]
    assert [day["Omen"] for day in days] == [each_day(OWN_ROLLS, number)["Omen"] for number in range(20)]
    assert any(day["Omen"] != day["Portent"] for day in days)


def test_each_encounter_keeps_its_tables_odds():
    rolled = [roll_each_encounter(region_of(OWN_ROLLS), DiceKey(str(number))) for number in range(1800)]
    assert Counter(str(each["Reaction"]) for each in rolled)["Hostile"] == pytest.approx(500, abs=60)
    assert all(re.fullmatch(r"\d+0 \(4d6.10\) yards", str(each["Distance"])) for each in rolled)
