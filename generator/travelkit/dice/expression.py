"""Dice expressions such as 2d6+1, 4d6kh3, 2d6x10, d% and d66."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import comb

from travelkit.dice.keyed import DiceKey

MOST_DICE = 100
MOST_SIDES = 1000
LARGEST_NUMBER = 1_000_000

_EXPRESSION = re.compile(
    r"(?P<count>[0-9]{0,9})d(?P<sides>[0-9]{1,9}|%)(?:k(?P<end>[hl])(?P<keep>[0-9]{1,9}))?"
    r"(?:[x*×](?P<times>[0-9]{1,9}))?(?P<plus>[+-][0-9]{1,9})?|(?P<constant>[+-]?[0-9]{1,9})"
)
_MINUS_SIGNS = str.maketrans("−–—", "---")


class DiceError(ValueError):
    """The message says what is wrong with the expression and how to write it."""


@dataclass(frozen=True)
class Dice:
    """With no dice to roll it is the constant `plus`."""

    count: int = 0
    sides: int = 1
    keep: int = 0  # the highest so many; negative for the lowest; 0 for all
    times: int = 1
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Dice":
        tidy = re.sub(r"(?<![0-9])\s+|\s+(?![0-9])", "", " ".join(text.lower().split()))
        found = _EXPRESSION.fullmatch(tidy.translate(_MINUS_SIGNS))
        if not found:
            raise DiceError(f"'{text}' is not dice or a whole number; write it like d6, 2d6+1 or 2d6x10")
        if found["constant"]:
            dice = cls(plus=int(found["constant"]))
        else:
            count, keep = int(found["count"] or 1), int(found["keep"] or 0)
            sides = 100 if found["sides"] == "%" else int(found["sides"])
            if not 1 <= count <= MOST_DICE:
                raise DiceError(f"'{text}' rolls {count} dice; roll from 1 to the limit of {MOST_DICE}")
            if not 1 <= sides <= MOST_SIDES:
                raise DiceError(f"'{text}' has {sides} sides; use from 1 to the limit of {MOST_SIDES:,}")
            if found["keep"] and not 1 <= keep <= count:
                raise DiceError(f"'{text}' keeps {keep} of {count} dice; keep from 1 to {count}")
            keep = -keep if found["end"] == "l" else keep
            dice = cls(count, sides, keep, int(found["times"] or 1), int(found["plus"] or 0))
        if not 1 <= dice.times <= LARGEST_NUMBER or abs(dice.plus) > LARGEST_NUMBER:
            raise DiceError(f"'{text}' has a number outside the limit of 1 to {LARGEST_NUMBER:,}")
        return dice

    def __str__(self) -> str:
        if self.is_constant:
            return str(self.plus)
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        times = f"×{self.times}" if self.times != 1 else ""
        plus = f"{self.plus:+}" if self.plus else ""
        return f"{self.count if not self.is_d66 else ''}d{self.sides}{keep}{times}{plus}"

    @property
    def is_constant(self) -> bool:
        return self.count == 0

    @property
    def is_d66(self) -> bool:
        return (self.count, self.sides) == (1, 66)

    @property
    def outcomes(self) -> int:
        """How many totals there are, without working out their odds."""
        return 36 if self.is_d66 else self._kept * (self.sides - 1) + 1

    @property
    def lowest(self) -> int:
        return (11 if self.is_d66 else self._kept) * self.times + self.plus

    @property
    def highest(self) -> int:
        return self._kept * self.sides * self.times + self.plus

    @property
    def _kept(self) -> int:
        return abs(self.keep) or self.count

    def roll(self, key: DiceKey) -> int:
        if self.is_d66:
            total = 10 * key.at(0).die(6) + key.at(1).die(6)
        else:
            faces = sorted((key.at(n).die(self.sides) for n in range(self.count)), reverse=self.keep > 0)
            total = sum(faces[: self._kept])
        return total * self.times + self.plus

    @cached_property
    def weights(self) -> dict[int, int]:
        """The ways to roll each total, lowest total first."""
        if self.is_d66:
            ways = {10 * tens + units: 1 for tens in range(1, 7) for units in range(1, 7)}
        elif not self.keep:
            ways = _sum_of_all(self.count, self.sides)
        else:
            ways = _sum_of_highest(self.count, self.sides, self._kept)
            if self.keep < 0:
                ways = {self._kept * (self.sides + 1) - total: n for total, n in ways.items()}
        return {total * self.times + self.plus: ways[total] for total in sorted(ways)}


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
            left, wanted = count - dealt, keep - dealt
            enough = sum(comb(left, n) * (value - 1) ** (left - n) for n in range(wanted, left + 1))
            choices = [comb(left, n) for n in range(wanted)]
            for total, ways in dealing[dealt].items():
                finished[total + wanted * value] += ways * enough
                for n in range(1, wanted):
                    dealing[dealt + n][total + n * value] += ways * choices[n]
    return finished
