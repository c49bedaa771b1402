from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from travelkit.dice.checks import Chance, Check, GroupCheck
from travelkit.dice.expression import Dice, DiceError
from travelkit.dice.keyed import DiceKey, face
from travelkit.dice.table import Row, Table


def shares(weights):
    return {total: Fraction(ways, sum(weights.values())) for total, ways in weights.items()}


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("d6", icepool.d6),
        ("2D6+1", 2 @ icepool.d6 + 1),
        ("3d6 - 2", 3 @ icepool.d6 - 2),
        ("2d6x10", (2 @ icepool.d6) * 10),
        ("2d6 × 10", (2 @ icepool.d6) * 10),
        ("2d6*10+5", (2 @ icepool.d6) * 10 + 5),
        ("4d6kh3", icepool.d6.highest(4, 3)),
        ("d%", icepool.d100),
        ("d66", icepool.d6 * 10 + icepool.d6),
        ("d12 + d8", icepool.d12 + icepool.d8),
        ("W12+W8-1", icepool.d12 + icepool.d8 - 1),
        ("2k6 + 3 + 1k4", 2 @ icepool.d6 + 3 + icepool.d4),
        ("d6x10 + d6", icepool.d6 * 10 + icepool.d6),
        ("2d6 - d4", 2 @ icepool.d6 - icepool.d4),
        ("20d10kl7", icepool.d10.lowest(20, 7)),
    ],
)
def test_distributions_match_icepool(text, oracle):
    dice = Dice.parse(text)
    assert shares(dice.weights) == shares(dict(oracle.items()))
    assert Dice.parse(str(dice)) == Dice.parse(dice.short) == dice
    assert (dice.lowest, dice.highest, dice.outcomes) == (min(dice.weights), max(dice.weights), len(oracle))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(1, 5), st.integers(1, 6), st.data())
def test_keeping_dice_matches_brute_force(count, sides, data):
    keep, highest = data.draw(st.integers(1, count)), data.draw(st.booleans())
    throws = product(range(1, sides + 1), repeat=count)
    expected = Counter(sum(sorted(throw, reverse=highest)[:keep]) for throw in throws)
    assert Dice.parse(f"{count}d{sides}k{'h' if highest else 'l'}{keep}").weights == expected


@pytest.mark.parametrize("text", ["2d6", "4d6kh3", "3d4kl1", "d66", "d6+d6-d4"])
def test_rolls_follow_the_distribution(text):
    dice, tries = Dice.parse(text), 6000
    rolled = Counter(dice.roll(DiceKey("seed").at(n)) for n in range(tries))
    assert set(rolled) <= set(dice.weights)
    for total, share in shares(dice.weights).items():
        assert rolled[total] / tries == pytest.approx(share, abs=0.02)


@pytest.mark.parametrize(
    "text",
    ["", "d", "2d", "101d6", "d1001", "0d6", "d0", "2d6kh3", "1 2d6", "d6x0", "2-8", "d6+", "60d6+60d6"],
)
def test_bad_dice_are_refused(text):
    with pytest.raises(DiceError):
        Dice.parse(text)


def test_one_roll_reads_alike_on_every_die():
    for n in range(500):
        roll = DiceKey("seed").at(n).roll()
        assert (face(roll, 20) <= 10) == (face(roll, 6) <= 3) == (face(roll, 100) <= 50)


def test_purposes_do_not_run_together():
    assert DiceKey("1").at("a", 12).roll() != DiceKey("1").at("a1", 2).roll()


def test_a_natural_one_or_twenty_is_nothing_special():
    assert Check.against_dc(5, bonus=4).passes(0)
    assert not Check.against_dc(25, bonus=4).passes(2**32 - 1)
    assert Check.against_dc(15, bonus=3).odds == Fraction(9, 20)
    assert Check.failing_on(Chance(2)).odds == Fraction(2, 3)


@pytest.mark.parametrize("needed", [1, 2, 3])
def test_group_odds_match_brute_force(needed):
    bonuses = (4, 5, 0)
    group = GroupCheck(tuple(("", Check.against_dc(15, bonus)) for bonus in bonuses), needed)
    throws = product(range(1, 21), repeat=3)
    passes = sum(sum(d + b >= 15 for d, b in zip(throw, bonuses, strict=True)) >= needed for throw in throws)
    assert group.odds == Fraction(passes, 8000)


def test_nested_tables_are_picked_as_often_as_their_odds_say():
    inner = Table((Row("wolf"), Row("bear", 2)))
    table = Table((Row("wolf", 1, (1,)), Row(inner, 3, (2, 3, 4))), Dice.parse("d4"))
    assert table.odds == {"wolf": Fraction(1, 2), "bear": Fraction(1, 2)}
    assert sum(table.pick(DiceKey("s").at(n)) == "bear" for n in range(4000)) == pytest.approx(2000, abs=120)
    assert table.only(lambda result: result == "bear").odds == {"bear": 1}
    assert table.only(lambda result: False) is None
