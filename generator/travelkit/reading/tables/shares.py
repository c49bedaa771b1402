"""Shares the odds out among an imported table's rows: by ranges, by weights or equally."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm

from travelkit.dice.expression import Dice, DiceError
from travelkit.problems import Location
from travelkit.reading.format import values
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted
from travelkit.reading.tables import ranges
from travelkit.reading.tables.columns import Column
from travelkit.reading.tables.sheets import not_here

MOST_TOTAL_WEIGHT = 1_000_000


@dataclass(frozen=True)
class Share:
    row: int | None  # its position among the results; None for totals that are rolled again
    weight: int = 1
    range: Scalar | None = None


@dataclass(frozen=True)
class Shares:
    rows: list[Share]
    how: str  # for `check` to print
    dice: Dice | None = None

    @property
    def count(self) -> int:
        """How many results there are."""
        return sum(share.row is not None for share in self.rows)

    def odds(self) -> dict[int, Fraction] | None:
        """The chance of each row, or None if the ranges do not fit the dice."""
        typed = [share.range for share in self.rows if share.range]
        ways = ranges.ways_to_roll(typed, self.dice) if self.dice else [share.weight for share in self.rows]
        if ways is None:
            return None
        kept = {share.row: n for share, n in zip(self.rows, ways, strict=True) if share.row is not None}
        total = sum(kept.values())
        return {row: Fraction(n, total) for row, n in kept.items()}


@dataclass(frozen=True)
class NamedDice:
    """The dice named for a table, from the surest to the least sure."""

    roll: Dice | None  # the GM's own key
    binding: Sequence[str]  # in a header or the nearest heading: these are never overruled
    nearby: Sequence[str]  # in the text or headings above: these are used only if they fit

    def parsed(self) -> list[Dice]:
        found = []
        for typed in [*self.binding, *self.nearby][:10]:
            with suppress(DiceError):
                found.append(Dice.parse(typed))
        return found


def by_ranges(column: Column, results: Column, named: NamedDice) -> Shares:
    rows = []
    for row, (result, totals) in enumerate(zip(results.cells, column.cells, strict=True)):
        if not not_here(totals):
            if not result:
                raise Mistake(totals.where, f"{quoted(totals)} has no result; write one, or a dash for none")
            rows.append(Share(None if not_here(result) else row, range=totals))
    # Rows that were not asked for are rolled again if they share the dice, and are another table if not.
    if not ranges.overlap(column.filled + column.left_out):
        rows += [Share(None, range=totals) for totals in column.left_out]
    typed = [share.range for share in rows if share.range]
    if dice := named.roll or _dice_for(typed, column, named):
        return Shares(rows, f"rolled on {dice}", dice)
    dice = ranges.inferred_dice(typed, column.header.where)
    return Shares(rows, f"rolled on {dice}, going by the ranges", dice)


def _dice_for(typed: list[Scalar], column: Column, named: NamedDice) -> Dice | None:
    own = [values.dice(Scalar(dice, column.header.where)) for dice in column.dice[:10]]
    for dice in own or named.parsed():
        if ranges.ways_to_roll(typed, dice):
            return dice
    if own:
        return own[0]
    if named.binding and ranges.follow_on(typed):
        raise _does_not_fit(named.binding[0], f"its ranges end at {typed[-1]}", column.header.where)
    return values.dice(Scalar(named.binding[0], column.header.where)) if named.binding else None


def _does_not_fit(dice: str, reason: str, where: Location) -> Mistake:
    advice = "put the rows right, or give other dice with 'roll'"
    return Mistake(where, f"the file names {dice} for this table, but {reason}; {advice}")


def one_row_for_each_total(results: Column, named: NamedDice) -> Dice | None:
    """The first of the named dice to have as many totals as there are results."""
    for dice in [named.roll] if named.roll else named.parsed():
        is_small = dice.outcomes <= ranges.MOST_OUTCOMES and dice.effort <= ranges.MOST_TRIAL_EFFORT
        if is_small and len(dice.weights) == len(results.filled):
            return dice
    return None


def equally(results: Column, named: NamedDice) -> Shares:
    """A plain list, or a row for each total of the dice that are named."""
    rows = [row for row, cell in enumerate(results.cells) if not not_here(cell)]
    if dice := one_row_for_each_total(results, named):
        totals = zip(rows, dice.weights, strict=True)
        shares = [Share(row, range=Scalar(str(n), results.cells[row].where)) for row, n in totals]
        return Shares(shares, f"rolled on {dice}", dice)
    if named.roll or named.binding:
        dice = named.roll or values.dice(Scalar(named.binding[0], results.header.where))
        reason = f"{dice} has {dice.outcomes} outcomes but there are {len(rows)} rows"
        advice = "add a column of ranges, or 'weights: none' for equal odds"
        raise Mistake(results.header.where, f"{reason}; {advice}")
    return Shares([Share(row) for row in rows], "with equal odds")


def by_weights(column: Column, results: Column) -> Shares:
    pairs = enumerate(zip(results.cells, column.cells, strict=True))
    weights = {
        row: _weight(cell) for row, (result, cell) in pairs if not (not_here(result) or not_here(cell))
    }
    scale = lcm(*(weight.denominator for weight in weights.values()))
    common = gcd(*(int(weight * scale) for weight in weights.values()))
    rows = [Share(row, int(weight * scale) // common) for row, weight in weights.items() if weight]
    if sum(share.weight for share in rows) > MOST_TOTAL_WEIGHT:
        limit = f"the limit of {MOST_TOTAL_WEIGHT:,} shares"
        raise Mistake(column.header.where, f"these weights come to more than {limit}; round them")
    return Shares(rows, f"weighted by column {column.label}")


def _weight(cell: Scalar) -> Fraction:
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cell):
        advice = "write thousands with no mark, and decimals to two places"
        raise Mistake(cell.where, f"{quoted(cell)} could be thousands or a decimal; {advice}")
    weight = values.fraction(re.sub(r"[ -]in[ -]", "/", cell).replace(",", "."))
    if weight is None:
        raise values.wrong(cell, "a weight; write it like 3, 0.5 or 25%")
    return weight
