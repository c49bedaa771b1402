"""How many appear, from a column of numbers or from columns of the fewest and the most."""

import re

from travelkit.dice.expression import LARGEST_NUMBER, MOST_DICE, MOST_SIDES, Dice
from travelkit.reading.format import values
from travelkit.reading.format.tables import WrittenRow
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, Report
from travelkit.reading.tables import ranges
from travelkit.reading.tables.columns import Column, Holds
from travelkit.reading.tables.header_words import HeaderSays, is_dice
from travelkit.reading.tables.sheets import Cell, cell_from, not_here


def number_columns(columns: list[Column]) -> list[Column]:
    """One column of how many appear, two of the fewest and the most, or none."""
    for column in columns:
        counts_rows = column.cells == [str(n + 1) for n in range(len(column.cells))]
        if column.says is HeaderSays.NUMBERED and not counts_rows:
            return [column]
        if column.says is HeaderSays.APPEARING and not (counts_rows and column.number == 1):
            return [column]
    by_header = {column.says: column for column in columns if column.holds is Holds.NUMBERS}
    if HeaderSays.FEWEST in by_header and HeaderSays.MOST in by_header:
        return [by_header[HeaderSays.FEWEST], by_header[HeaderSays.MOST]]
    return [column for column in columns if not column.header and column.holds is Holds.DICE][:1]


def numbered_row(result: Cell, numbers: list[Cell], report: Report) -> WrittenRow:
    """`numbers` are the row's cells in the `number_columns`."""
    values.words(result, report)
    numbers = [cell for cell in numbers if not not_here(cell)]
    if not numbers:
        return WrittenRow(result)
    typed = values.plain("-".join(numbers))
    # Old books give a second number, in brackets, for the lair.
    if lair := re.fullmatch(r"([^()]+) (\([^()]*\d\))", typed):
        report.remark(numbers[0].where, f"took {lair[1]} for how many appear, and left out {lair[2]}")
        typed = lair[1]
    if span := re.fullmatch(r"(\d{1,7}(?:\.0+)?) ?(?:-|to) ?(\d{1,7}(?:\.0+)?)", typed):
        typed = str(_dice_between(Scalar(span[1], numbers[0].where), Scalar(span[2], numbers[-1].where)))
    elif ranges.looks_like_date(typed):
        ranges.need_spans(numbers[0])
    typed = re.sub(r"^(\d+)\.0+$", r"\1", typed)
    if (typed.isdecimal() or is_dice(typed)) and not re.match(r"(?i)\d|[dwk]\d", result):
        return WrittenRow(result, number=typed)
    return WrittenRow(cell_from(f"{result.typed.strip()} ({'-'.join(numbers)})", result.where))


def _dice_between(fewest: Scalar, most: Scalar) -> Dice:
    """The dice that old books mean by a range: 2d4 for 2-8, and 1d4+1 for 2-5."""
    low = values.whole_number(fewest, 0, LARGEST_NUMBER)
    high = values.whole_number(most, 0, LARGEST_NUMBER)
    if not 0 <= high - low < MOST_SIDES:
        advice = "put the fewest first" if low > high else "write it as dice, such as 2d6x100"
        raise Mistake(fewest.where, f"from {low} to {high} cannot be rolled for how many appear; {advice}")
    if low == high:
        return Dice(plus=low)
    if 0 < low <= MOST_DICE and high % low == 0 and high // low in ranges.REAL_DICE:
        return Dice(low, high // low)
    return Dice(1, high - low + 1, plus=low - 1)
