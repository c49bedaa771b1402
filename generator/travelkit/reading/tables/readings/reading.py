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
from travelkit.reading.tables.readings.columns import RARITY, Column
from travelkit.reading.tables.readings.evidence import ReadAs, says_how_many
from travelkit.reading.tables.readings.named_dice import NamedDice
from travelkit.reading.tables.sheets.sheet import not_here

MOST_TOTAL_WEIGHT = 1_000_000

_Rows = list[WrittenRow | None]  # None for a dash or an empty cell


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
            rows.append(None if not_here(result) or not_here(odds) else numbered_row(result, number, report))
        if self.read_as is ReadAs.EQUAL:
            return self._equally([row for row in rows if row])
        self._check_for_empty_cells()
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

    def _check_for_empty_cells(self) -> None:
        # Where there is a column of numbers for each terrain, an empty cell means "not here".
        is_one_of_several = sum(map(self.odds.is_like, self.columns)) > 1
        for result, odds in zip(self.results.cells, self.odds.cells, strict=True):
            if not odds and not not_here(result) and not is_one_of_several:
                advice = "write one, or a dash to leave it out"
                raise Mistake(result.where, f"{quoted(result)} has no range or weight; {advice}")
            if not result and not not_here(odds) and self.read_as is ReadAs.RANGES:
                raise Mistake(odds.where, f"{quoted(odds)} has no result; write one, or a dash for none")

    def _equally(self, rows: list[WrittenRow]) -> WrittenTable:
        where = self.results.header.where
        dice = self.dice.for_list(len(rows), where)
        if not dice:
            return WrittenTable(where, tuple(map(WrittenEntry, rows)))
        totals = (Scalar(str(total), row.text.where) for total, row in zip(dice.weights, rows, strict=True))
        return WrittenTable(where, tuple(map(_ranged, rows, totals)), dice)

    def _by_ranges(self, rows: _Rows) -> WrittenTable:
        entries = [
            _ranged(row, cell) for row, cell in zip(rows, self.odds.cells, strict=True) if not not_here(cell)
        ]
        # Rows that were not asked for are rolled again if they share the dice, and are another table if not.
        if not ranges.overlap(self.odds.filled + self.odds.other_rows):
            entries += [_ranged(None, cell) for cell in self.odds.other_rows]
        dice = self.dice.for_ranges([entry.range for entry in entries if entry.range], self.odds.header)
        return WrittenTable(self.odds.header.where, tuple(entries), dice)

    def _by_weights(self, rows: _Rows) -> WrittenTable:
        where = self.odds.header.where
        weighted = [(row, _weight(cell)) for row, cell in zip(rows, self.odds.cells, strict=True) if row]
        scale = lcm(*(weight.denominator for _, weight in weighted))
        common = gcd(*(int(weight * scale) for _, weight in weighted))
        entries = [WrittenEntry(row, int(weight * scale) // common) for row, weight in weighted if weight]
        if sum(entry.weight for entry in entries) > MOST_TOTAL_WEIGHT:
            limit = f"the limit of {MOST_TOTAL_WEIGHT:,} shares"
            raise Mistake(where, f"these weights come to more than {limit}; round them")
        return WrittenTable(where, tuple(entries))


def _ranged(row: WrittenRow | None, totals: Scalar) -> WrittenEntry:
    return WrittenEntry(row, range=totals)


def _weight(cell: Scalar) -> Fraction:
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cell):
        advice = "write thousands with no mark, and decimals to two places"
        raise Mistake(cell.where, f"{quoted(cell)} could be thousands or a decimal; {advice}")
    if RARITY.fullmatch(cell):
        advice = "write a weight for each, such as 4 for common and 1 for rare"
        raise Mistake(cell.where, f"{quoted(cell)} does not say how likely a row is; {advice}")
    weight = values.fraction(re.sub(r"[ -]in[ -]", "/", cell).replace(",", "."))
    if weight is None:
        raise values.wrong(cell, "a weight; write it like 3, 0.5 or 25%")
    return weight
