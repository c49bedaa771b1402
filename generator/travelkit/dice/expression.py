"""Dice expressions such as 2d6+1, d12+d8, 4d6kh3, 2d6x10, d% and d66."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from math import comb, gcd, prod

from travelkit.dice.keyed import DiceKey

MOST_DICE = 100
MOST_SIDES = 1000
LARGEST_NUMBER = 1_000_000

_TERM = re.compile(
    r"(?P<sign>[+-]?)(?:(?P<count>[0-9]{0,9})[dwk](?P<sides>[0-9]{1,9}|%)"
    r"(?:k(?P<end>[hl])(?P<keep>[0-9]{1,9}))?(?:[x*×](?P<times>[0-9]{1,9}))?|(?P<constant>[0-9]{1,9}))"
)
_D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))
_MINUS_SIGNS = str.maketrans("−–—", "---")


class DiceError(ValueError):
    """The message says what is wrong with the expression and how to write it."""


@dataclass(frozen=True)
class Dice:
    """`count` dice of `sides` sides, then any `added` dice, then `plus`. With no dice it is a constant."""

    count: int = 0
    sides: int = 1
    keep: int = 0  # the highest so many; negative for the lowest; 0 for all
    times: int = 1  # negative for dice that are taken away
    plus: int = 0
    added: tuple["Dice", ...] = ()  # the d8 of d12+d8; these have no `plus` or `added` of their own
    letter: str = field(default="d", compare=False)  # as it is printed, which is W in German

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Takes the W of 2W6 and the k of 2k6 for a d. Raises `DiceError`."""
        tidy = re.sub(r"(?<![0-9])\s+|\s+(?![0-9])", "", " ".join(text.lower().split()))
        typed = re.split(r"(?<=.)(?=[+-])", tidy.translate(_MINUS_SIGNS))
        terms = [term for term in map(_TERM.fullmatch, typed) if term]
        constants = [int(term[0]) for term in terms if term["constant"]]
        rolled = [_dice_in(term, text) for term in terms if term["sides"]]
        # Two numbers, as in 2-8, are a range and not a sum.
        if len(terms) < len(typed) or len(constants) > 1 or (rolled and rolled[0].times < 0):
            raise DiceError(f"'{text}' is not dice or a whole number; write it like d6, 2d6+1 or d12+d8")
        if abs(sum(constants)) > LARGEST_NUMBER:
            raise _too_large(text)
        if (count := sum(dice.count for dice in rolled)) > MOST_DICE:
            raise _too_many(text, count)
        return replace(rolled[0] if rolled else cls(), plus=sum(constants), added=tuple(rolled[1:]))

    def __str__(self) -> str:
        if self.is_constant:
            return str(self.plus)
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        times = f"×{abs(self.times)}" if abs(self.times) != 1 else ""
        added = "".join(f"{'+' if dice.times > 0 else '-'}{dice}" for dice in self.added)
        plus = f"{self.plus:+}" if self.plus else ""
        typed = f"{self.count if not self.is_d66 else ''}d{self.sides}{keep}{times}{added}{plus}"
        return typed.replace("d", self.letter)

    @property
    def short(self) -> str:
        """As the head of a table has it: d20 for 1d20."""
        return re.sub(r"\b1d", "d", str(self))

    @property
    def is_constant(self) -> bool:
        return self.count == 0

    @property
    def is_d66(self) -> bool:
        return (self.count, self.sides) == (1, 66)

    @property
    def outcomes(self) -> int:
        """The most totals there can be, found without working out their odds."""
        step = gcd(*(dice.times for dice in self._terms))
        return min(prod(len(dice._totals) for dice in self._terms), (self.highest - self.lowest) // step + 1)

    @property
    def effort(self) -> int:
        """Roughly how many sums it takes to work out `weights`."""
        each = sum(len(dice._totals) * dice.count * max(1, dice.keep**2) for dice in self._terms)
        return each + self.outcomes * sum(len(dice._totals) for dice in self.added)

    @property
    def lowest(self) -> int:
        return self.plus + sum(min(dice._ends) for dice in self._terms)

    @property
    def highest(self) -> int:
        return self.plus + sum(max(dice._ends) for dice in self._terms)

    @property
    def _terms(self) -> tuple["Dice", ...]:
        return (self, *self.added)

    @property
    def _kept(self) -> int:
        return abs(self.keep) or self.count

    @property
    def _totals(self) -> Sequence[int]:
        """What the first dice can show, before `times`."""
        return _D66 if self.is_d66 else range(self._kept, self._kept * self.sides + 1)

    @property
    def _ends(self) -> tuple[int, int]:
        return self._totals[0] * self.times, self._totals[-1] * self.times

    def roll(self, key: DiceKey) -> int:
        if self.is_d66:
            total = 10 * key.at(0).die(6) + key.at(1).die(6)
        else:
            faces = sorted((key.at(n).die(self.sides) for n in range(self.count)), reverse=self.keep > 0)
            total = sum(faces[: self._kept])
        added = sum(dice.roll(key.at("added", n)) for n, dice in enumerate(self.added))
        return total * self.times + added + self.plus

    @cached_property
    def weights(self) -> dict[int, int]:
        """The ways to roll each total, lowest total first."""
        if self.is_d66:
            ways = dict.fromkeys(_D66, 1)
        elif not self.keep:
            ways = _sum_of_all(self.count, self.sides)
        else:
            ways = _sum_of_highest(self.count, self.sides, self._kept)
            if self.keep < 0:
                ways = {self._kept * (self.sides + 1) - total: n for total, n in ways.items()}
        ways = {total * self.times + self.plus: n for total, n in ways.items()}
        for dice in self.added:
            ways = _sum_of_two(ways, dice.weights)
        return dict(sorted(ways.items()))


def _dice_in(term: re.Match[str], text: str) -> Dice:
    count = int(term["count"] or 1)
    sides = 100 if term["sides"] == "%" else int(term["sides"])
    keep = int(term["keep"] or 0)
    times = int(term["times"] or 1)
    if not 1 <= count <= MOST_DICE:
        raise _too_many(text, count)
    if not 1 <= sides <= MOST_SIDES:
        raise DiceError(f"'{text}' has {sides} sides; use from 1 to the limit of {MOST_SIDES:,}")
    if term["keep"] and not 1 <= keep <= count:
        raise DiceError(f"'{text}' keeps {keep} of {count} dice; keep from 1 to {count}")
    if not 1 <= times <= LARGEST_NUMBER:
        raise _too_large(text)
    return Dice(count, sides, -keep if term["end"] == "l" else keep, -times if term["sign"] == "-" else times)


def _too_many(text: str, count: int) -> DiceError:
    return DiceError(f"'{text}' rolls {count} dice; roll from 1 to the limit of {MOST_DICE}")


def _too_large(text: str) -> DiceError:
    return DiceError(f"'{text}' has a number outside the limit of 1 to {LARGEST_NUMBER:,}")


def _sum_of_two(first: dict[int, int], second: dict[int, int]) -> dict[int, int]:
    ways: Counter[int] = Counter()
    for (a, ways_a), (b, ways_b) in product(first.items(), second.items()):
        ways[a + b] += ways_a * ways_b
    return ways


def _sum_of_all(count: int, sides: int) -> dict[int, int]:
    ways = [1]
    for _ in range(count):
        ways = [sum(ways[max(0, total - sides + 1) : total + 1]) for total in range(len(ways) + sides - 1)]
    return dict(enumerate(ways, count))


def _sum_of_highest(count: int, sides: int, keep: int) -> dict[int, int]:
    """Deals the dice out from the highest face down; once `keep` are dealt, the rest only multiply."""
    finished: Counter[int] = Counter()
    dealing: list[Counter[int]] = [Counter() for _ in range(keep)]
    dealing[0][0] = 1
    for value in range(sides, 0, -1):
        for dealt in reversed(range(keep)):
            left = count - dealt
            wanted = keep - dealt
            enough = sum(comb(left, n) * (value - 1) ** (left - n) for n in range(wanted, left + 1))
            choices = [comb(left, n) for n in range(wanted)]
            for total, ways in dealing[dealt].items():
                finished[total + wanted * value] += ways * enough
                for n in range(1, wanted):
                    dealing[dealt + n][total + n * value] += ways * choices[n]
    return finished
