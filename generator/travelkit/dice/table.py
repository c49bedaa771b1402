"""The one table type, for encounters, hazards, weather, causes, dispositions and text."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import Generic, TypeVar

from travelkit.dice.expression import Dice
from travelkit.dice.keyed import DiceKey, face

T = TypeVar("T")
_TRIES = 30


@dataclass(frozen=True, eq=False)
class Row(Generic[T]):
    result: "T | Table[T]"
    weight: int = 1  # in a table with dice, the ways to roll its totals
    totals: tuple[int, ...] = ()  # in a table with dice, the totals that give this row, lowest first


@dataclass(frozen=True, eq=False)
class Table(Generic[T]):
    """Has at least one row and never contains itself. With `dice`, the rows cover every total once."""

    rows: tuple[Row[T], ...]
    dice: Dice | None = None
    name: str | None = None  # its id, if it is one of the region's named tables

    @classmethod
    def of(cls, results: Iterable[T]) -> "Table[T]":
        return cls(tuple(Row(result) for result in results))

    @cached_property
    def weight(self) -> int:
        return sum(row.weight for row in self.rows)

    @cached_property
    def _row_for_total(self) -> dict[int, Row[T]]:
        return {total: row for row in self.rows for total in row.totals}

    def pick(self, key: DiceKey) -> T:
        result: T | Table[T] = self
        while isinstance(result, Table):
            result = result._pick_row(key).result
            key = key.at("nested")
        return result

    def pick_again(self, key: DiceKey, fits: Callable[[T], bool]) -> T | None:
        """A stand-in for what `key` gives. None if no result fits."""
        # Rolling the whole table again gives the same stand-in when something else is left out later.
        for attempt in range(_TRIES):
            if fits(result := self.pick(key.at("stand-in", attempt))):
                return result
        narrowed = self.only(fits)
        return narrowed.pick(key.at("stand-in")) if narrowed else None

    def _pick_row(self, key: DiceKey) -> Row[T]:
        if self.dice:
            return self._row_for_total[self.dice.roll(key)]
        left = face(key.roll(), self.weight)
        for row in self.rows:
            left -= row.weight
            if left <= 0:
                break
        return row

    @cached_property
    def odds(self) -> dict[T, Fraction]:
        """The exact chance of each result, through nested tables."""
        odds: dict[T, Fraction] = {}
        for row in self.rows:
            share = Fraction(row.weight, self.weight)
            inner = row.result.odds if isinstance(row.result, Table) else {row.result: Fraction(1)}
            for result, chance in inner.items():
                odds[result] = odds.get(result, 0) + share * chance
        return odds

    def flattened(self) -> "Table[T]":
        """The same odds, with no dice and no nested tables."""
        return _weighted(self.odds)

    def only(self, fits: Callable[[T], bool]) -> "Table[T] | None":
        """The results that fit, as likely against each other as they were."""
        kept = {result: chance for result, chance in self.odds.items() if fits(result)}
        return _weighted(kept) if kept else None


def _weighted(odds: dict[T, Fraction]) -> Table[T]:
    scale = lcm(*(chance.denominator for chance in odds.values()))
    return Table(tuple(Row(result, int(chance * scale)) for result, chance in odds.items()))
