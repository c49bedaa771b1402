"""Dice in a GM's words, and in each key that takes them."""

import re

import pytest

from support.reading import hills, hills_table, region
from travelkit.dice.expression import Dice
from travelkit.dice.keyed import DiceKey
from travelkit.procedures.text_roller import TextRoller
from travelkit.rendering.tables.die_faces import die_faces


def rolled(row, field="name", more=""):
    found = region(hills(f'["{row}"]') + more)
    (met,) = found.land.tables["hills"].encounters.odds
    return [
        str(TextRoller(found, DiceKey(str(seed))).roll(met.name, field, is_row=field == "name"))
        for seed in range(60)
    ]


def totals(texts):
    return {int(re.search(r"(-?\d+) \(", text)[1]) for text in texts}


@pytest.mark.parametrize("row", ["1d4-2 boars", "A herd of 1d4-2 *boars*", "Boars (1d4-2)", "Some $herd"])
def test_at_least_one_appears(row):
    assert totals(rolled(row, more="tables: {herd: [1d4-2 boars]}")) == {1, 2}


def test_other_counts_stop_at_none_and_a_scale_does_not():
    assert totals(rolled("They carry 1d4-2 torches", "horizon")) == {0, 1, 2}
    assert totals(rolled("Frost, 1d4-2 degrees")) == {-1, 0, 1, 2}


@pytest.mark.parametrize(
    "row",
    ["*Key* to room D4", "An R2-D2 droid", "Tracks in hexes D4 and D6", "Hatch D4-B", "A K9 on K2", "4k60"],
)
def test_labels_stay_as_typed(row):
    assert set(rolled(row)) == {row.replace("*", "")}


@pytest.mark.parametrize(
    ("row", "dice"),
    [("D6 wolves", "1d6"), ("2W4 Ziegen", "2d4"), ("1k6 ovcí", "1d6"), ("W12 + W8 Ziegen", "1d12+1d8")],
)
def test_dice_in_a_row_are_rolled(row, dice):
    texts = rolled(row)
    assert all(re.fullmatch(rf"\d+ \({re.escape(dice)}\) \w+", text) for text in texts)
    assert {1} < {1, *totals(texts)} <= {1, *Dice.parse(dice).weights}


def test_a_sum_in_text_adds_the_rolls_that_its_dice_have_apart():
    for summed, apart in zip(rolled("2d6+1d4 and d20"), rolled("2d6, 1d4 and d20"), strict=True):
        first, second, third = map(int, re.findall(r"(\d+) \(", apart))
        assert summed == f"{first + second} (2d6+1d4) and {third} (1d20)"


def test_every_key_for_dice_takes_sums_and_other_letters():
    found = region("""
        terrain: {hills: {forage: W4 + W6 days, encounters: [d4 + 2k6 wolves, $boars], hazards: $slip}}
        encounters: {wolves: , boars: {number: 1k4+1k6}}
        hazards: {slip: {threats: {speed: W4+W6 hours, provisions: d4 + 1W6 days of food}}}
    """).land
    tables = found.tables["hills"]
    (slip,) = tables.hazards.odds
    assert found.terrain["hills"].forage == slip.speed == slip.provisions == Dice.parse("d4+d6")
    assert [str(met.number) for met in tables.encounters.odds] == ["1d4+2d6", "1d4+1d6"]


def test_a_table_is_rolled_on_a_sum_and_printed_with_it():
    table = hills_table("{roll: W12 + W8, 2-5: lynx, 6-16: goats, 17-20: drovers}")
    assert list(map(str, table.odds.values())) == ["5/48", "19/24", "5/48"]
    assert die_faces(table).die == "d12+d8"
