"""A reading is one way to take a sheet: which columns give results, odds and numbers, and on which dice."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import gcd, lcm

from travelkit.dice.expression import MOST_DICE, MOST_SIDES, Dice, DiceError
from travelkit.problems import Location
from travelkit.reading.format import values
from travelkit.reading.format.tables import FileKeys, KeyNeeded, WrittenEntry, WrittenRow, WrittenTable
from travelkit.reading.located import Mistake, Report, Scalar, quoted
from travelkit.reading.names import fold
from travelkit.reading.tables import ranges
from travelkit.reading.tables.readings.columns import RARITY, Column, Holds
from travelkit.reading.tables.readings.evidence import ReadAs, says_how_many
from travelkit.reading.tables.sheets.sheet import (
    Cell,
    Says,
    Sheet,
    cell_from,
    dice_in,
    gives_no_result,
    is_dice,
    not_here,
)

MOST_TRIED = 10

MOST_TOTAL_WEIGHT = 1_000_000

_Rows = list[WrittenRow | None]  # None for a dash, an empty cell or "Roll again"


@dataclass(frozen=True)
class NamedDice:
    roll: Dice | None  # the GM's own key
    binding: list[Dice]  # in a header or the nearest heading: these are never overruled
    nearby: list[Dice]  # in the text or headings above: these are used only if they fit

    def for_ranges(self, typed: list[Scalar], unused: list[Scalar], header: Scalar) -> Dice:
        """Dice in the ranges' own header come first. If they do not fit, that is reported row by row.

        The `unused` ranges have no result, so the dice need not reach them.
        """
        if self.roll:
            return self.roll
        own = [values.dice(Scalar(dice, header.where)) for dice in dice_in(header)[:MOST_TRIED]]
        for dice in own or self.binding + self.nearby:
            beyond = {text for text in unused if ranges.is_beyond(text, dice)}
            if ranges.ways_to_roll([text for text in typed if text not in beyond], dice):
                return dice
        if self.binding and not own and ranges.follow_on(typed):
            cause = (
                f"the file names {self.binding[0].short} for this table, but its ranges end at {typed[-1]}"
            )
            raise KeyNeeded(header.where, f"{cause}; put the rows right, or give other dice with 'roll'")
        return next(iter(own + self.binding), None) or ranges.inferred_dice(typed, header.where)

    def for_list(self, rows: int, where: Location) -> Dice | None:
        """A list with no ranges needs a row for each total."""
        dice = self.with_outcomes(rows)
        if not dice and (self.roll or self.binding):
            named = self.roll or self.binding[0]
            cause = f"{named} has {named.outcomes} outcomes but there are {rows} rows"
            equal = "put 'weights: none' in place of 'roll'" if self.roll else "add 'weights: none'"
            advice = f"write a row for each, such as 'Nothing', or add a column of ranges, or {equal}"
            raise KeyNeeded(where, f"{cause}; {advice} for equal odds")
        return dice

    def with_outcomes(self, count: int) -> Dice | None:
        named = [self.roll] if self.roll else self.binding + self.nearby
        small = (dice for dice in named if ranges.is_quick_to_try(dice))
        return next((dice for dice in small if len(dice.weights) == count), None)


def means_equal_odds(weights: str | None) -> bool:
    return fold(weights or "") in ("none", "equal", "no", "false")


def named_dice(sheet: Sheet, columns: list[Column], results: Column, keys: FileKeys) -> NamedDice:
    if means_equal_odds(keys.weights):
        return NamedDice(keys.roll, [], [])
    binding: list[str] = [results.header]
    for column in columns:
        if column.says is Says.ROLL and column.holds is not Holds.NUMBERS:
            # A long table may give each of its parts its own die, in a column.
            is_one_die = column.holds is Holds.DICE and len(set(column.filled)) == 1
            binding.append(column.filled[0] if is_one_die else column.header)
    binding += reversed(sheet.titles)
    nearby = [sheet.lead_in, *sheet.header, *reversed(sheet.headings), *sheet.skipped]
    return NamedDice(keys.roll, dice_named_in(binding), dice_named_in(nearby))


def dice_named_in(texts: Iterable[str]) -> list[Dice]:
    found = []
    for typed in [dice for text in texts for dice in dice_in(text)][:MOST_TRIED]:
        with suppress(DiceError):
            found.append(Dice.parse(typed))
    return found


def numbered_row(result: Cell, number: Cell | None, report: Report) -> WrittenRow:
    """A number that is not dice or a range, such as "2 or 3", goes in brackets after the result."""
    values.words(result, report)
    if number is None or not_here(number):
        return WrittenRow(result)
    if (typed := how_many(number, report)) and not re.match(r"(?i)\d|[dwk]\d", result):
        return WrittenRow(result, number=typed)
    return WrittenRow(cell_from(f"{result.with_markup.strip()} ({number})", result.where))


def how_many(number: Scalar, report: Report) -> str | None:
    """As a number or dice. None if the cell is neither, nor a range."""
    typed = re.sub(r"(?<=\d)\.0+\b", "", values.plain(number))
    # Old books give a second number, in brackets, for the lair or the wilds. It is all that 0 (2d6) has.
    typed = re.sub(r"^0 \((.*)\)$", r"\1", typed)
    if lair := re.fullmatch(r"([^()]+) (\([^()]*\d\))", typed):
        report.remark(number.where, f"took {lair[1]} for how many appear, and left out {lair[2]}")
        typed = lair[1]
    if span := re.fullmatch(r"(\d{1,6}) ?(?:-|to) ?(\d{1,6})", typed):
        typed = str(_dice_between(int(span[1]), int(span[2]), number.where))
    elif ranges.looks_like_date(typed):
        ranges.need_spans(number)
    return typed if typed.isdecimal() or is_dice(typed) else None


def _dice_between(low: int, high: int, where: Location) -> Dice:
    """The dice that old books mean by a range: 2d4 for 2-8, and 1d4+1 for 2-5."""
    if not 0 <= high - low < MOST_SIDES:
        advice = "put the fewest first" if low > high else "write it as dice, such as 2d6x100"
        raise Mistake(where, f"from {low} to {high} cannot be rolled for how many appear; {advice}")
    if low == high:
        return Dice(plus=low)
    if 0 < low <= MOST_DICE and high % low == 0 and high // low in ranges.REAL_DICE:
        return Dice(low, high // low)
    return Dice(1, high - low + 1, plus=low - 1)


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
