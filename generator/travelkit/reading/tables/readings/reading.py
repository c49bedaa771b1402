"""A reading is one way to take a sheet: which column gives the results, and which gives the odds."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import gcd, lcm

from travelkit.problems import Location
from travelkit.reading.format import values
from travelkit.reading.format.tables import WrittenEntry, WrittenRow, WrittenTable
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, Report, quoted
from travelkit.reading.tables import ranges
from travelkit.reading.tables.readings.appearing import numbered_row
from travelkit.reading.tables.readings.columns import RARITY, Column, Holds
from travelkit.reading.tables.readings.evidence import ReadAs, says_how_many
from travelkit.reading.tables.readings.named_dice import NamedDice
from travelkit.reading.tables.sheets.header_words import Says
from travelkit.reading.tables.sheets.sheet import gives_no_result, not_here

MOST_TOTAL_WEIGHT = 1_000_000

_Rows = list[WrittenRow | None]  # None for a dash, an empty cell or "Roll again"


@dataclass(frozen=True, eq=False)
class Reading:
    columns: list[Column]  # without those of any other table alongside
    dice: NamedDice
    results: Column
    odds: Column  # for equal odds, the results again
    read_as: ReadAs

    @property
    def appearing(self) -> Column | None:
        """The column of how many appear."""
        others = (column for column in self.columns if column not in (self.results, self.odds))
        return next(filter(says_how_many, others), None)

    def table(self, report: Report) -> WrittenTable:
        appearing = self.appearing
        rows: _Rows = []
        for n, (result, odds) in enumerate(zip(self.results.cells, self.odds.cells, strict=True)):
            number = appearing.cells[n] if appearing else None
            is_left_out = gives_no_result(result) or not_here(odds)
            rows.append(None if is_left_out else numbered_row(result, number, report))
        if self.read_as is ReadAs.EQUAL:
            return self._equally(rows)
        self._check_for_missing_odds()
        return self._by_ranges(rows) if self.read_as is ReadAs.RANGES else self._by_weights(rows)

    def has_same_odds(self, other: "Reading") -> bool:
        """A reading that fails agrees with none, since it may be the right one with a slip in it."""
        return bool(self._chances) and self._chances == other._chances

    @cached_property
    def _chances(self) -> list[tuple[Location, Fraction]]:
        """Of each result. Empty if the table cannot be read this way."""
        try:
            table = self.table(Report())
        except Mistake:
            return []
        typed = [entry.range for entry in table.entries if entry.range]
        ways = (
            ranges.ways_to_roll(typed, table.dice) if table.dice else [each.weight for each in table.entries]
        )
        rows = zip((entry.result for entry in table.entries), ways or [], strict=False)
        kept = [(row.text.where, n) for row, n in rows if isinstance(row, WrittenRow)]
        total = sum(n for _, n in kept)
        return [(where, Fraction(n, total)) for where, n in kept]

    def _check_for_missing_odds(self) -> None:
        # Where there is a column of numbers for each terrain, an empty cell means "not here".
        is_one_of_several = sum(map(self.odds.is_like, self.columns)) > 1
        for result, odds in zip(self.results.cells, self.odds.cells, strict=True):
            if not odds and not gives_no_result(result) and not is_one_of_several:
                advice = "write one, or a dash to leave it out"
                raise Mistake(result.where, f"{quoted(result)} has no range or weight; {advice}")

    def _odds_of_blanks(self) -> list[Scalar]:
        """The range or weight of each row that has a dash or an empty cell for its result."""
        pairs = zip(self.results.cells, self.odds.cells, strict=True)
        return [odds for result, odds in pairs if not_here(result) and not not_here(odds)]

    def _check_for_dashes_in_list(self) -> None:
        """A dash only fills up a short column if there are others beside it, or the dice do not need it."""
        count = len(self.results.filled)
        dashes = [cell for cell in self.results.cells if cell and not_here(cell)]
        if not dashes or self.dice.with_outcomes(count):
            return
        lists = [each for each in self.columns if each.holds is Holds.WORDS and each.says is not Says.NOTES]
        is_alone = sum(not each.picked_the_rows for each in lists) < 2
        if is_alone or self.dice.with_outcomes(count + len(dashes)):
            raise _nothing_or_again(dashes[0], "this row")

    def _equally(self, rows: _Rows) -> WrittenTable:
        self._check_for_dashes_in_list()
        where = self.results.header.where
        rows = [row for row, cell in zip(rows, self.results.cells, strict=True) if not not_here(cell)]
        dice = self.dice.for_list(len(rows), where)
        if not dice:
            return WrittenTable(where, tuple(WrittenEntry(row) for row in rows if row))
        totals = (
            Scalar(str(n), cell.where) for n, cell in zip(dice.weights, self.results.filled, strict=True)
        )
        return WrittenTable(where, tuple(map(_ranged, rows, totals)), dice)

    def _by_ranges(self, rows: _Rows) -> WrittenTable:
        ranged = [(row, cell) for row, cell in zip(rows, self.odds.cells, strict=True) if not not_here(cell)]
        # Rows that were not asked for are rolled again if they share the dice, and are another table if not.
        if not ranges.overlap(self.odds.filled + self.odds.other_rows):
            ranged += [(None, cell) for cell in self.odds.other_rows]
        blanks = self._odds_of_blanks()
        dice = self.dice.for_ranges([cell for _, cell in ranged], blanks, self.odds.header)
        for cell in blanks:
            if not ranges.is_beyond(cell, dice):
                raise _nothing_or_again(cell, quoted(cell))
        entries = (_ranged(row, cell) for row, cell in ranged if row or cell not in blanks)
        return WrittenTable(self.odds.header.where, tuple(entries), dice)

    def _by_weights(self, rows: _Rows) -> WrittenTable:
        where = self.odds.header.where
        if blank := next(filter(_weight, self._odds_of_blanks()), None):
            raise _nothing_or_again(blank, f"the weight {quoted(blank)}")
        weighted = [(row, _weight(cell)) for row, cell in zip(rows, self.odds.cells, strict=True) if row]
        scale = lcm(*(weight.denominator for _, weight in weighted))
        common = gcd(*(int(weight * scale) for _, weight in weighted))
        entries = [WrittenEntry(row, int(weight * scale) // common) for row, weight in weighted if weight]
        if sum(entry.weight for entry in entries) > MOST_TOTAL_WEIGHT:
            limit = f"the limit of {MOST_TOTAL_WEIGHT:,} shares"
            raise Mistake(where, f"these weights come to more than {limit}; round them")
        return WrittenTable(where, tuple(entries))


def _nothing_or_again(cell: Scalar, row: str) -> Mistake:
    advice = "in each such cell, write 'Nothing' if nothing happens, or 'Roll again' to leave the row out"
    return Mistake(cell.where, f"{row} has no result, and that could mean two things; {advice}")


def _ranged(row: WrittenRow | None, totals: Scalar) -> WrittenEntry:
    return WrittenEntry(row, range=totals)


def _weight(cell: Scalar) -> Fraction:
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cell):
        advice = f"write {cell[:-4]}{cell[-3:]} for thousands, or {cell}0 for a decimal"
        raise Mistake(cell.where, f"{quoted(cell)} could be thousands or a decimal; {advice}")
    if RARITY.fullmatch(cell):
        advice = "write a weight for each, such as 4 for common and 1 for rare"
        raise Mistake(cell.where, f"{quoted(cell)} does not say how likely a row is; {advice}")
    weight = values.fraction(re.sub(r"[ -]in[ -]", "/", cell).replace(",", "."))
    if weight is None:
        raise values.wrong(cell, "a weight; write it like 3, 0.5 or 25%")
    return weight
