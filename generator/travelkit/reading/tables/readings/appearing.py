"""How many appear, from a column of dice, numbers or ranges."""

import re

from travelkit.dice.expression import MOST_DICE, MOST_SIDES, Dice
from travelkit.problems import Location
from travelkit.reading.format import values
from travelkit.reading.format.tables import WrittenRow
from travelkit.reading.report import Mistake, Report
from travelkit.reading.tables import ranges
from travelkit.reading.tables.sheets.header_words import is_dice
from travelkit.reading.tables.sheets.sheet import Cell, cell_from, not_here


def numbered_row(result: Cell, number: Cell | None, report: Report) -> WrittenRow:
    """A number that is not dice or a range, such as "2 or 3", goes in brackets after the result."""
    values.words(result, report)
    if number is None or not_here(number):
        return WrittenRow(result)
    typed = re.sub(r"(?<=\d)\.0+\b", "", values.plain(number))
    # Old books give a second number, in brackets, for the lair.
    if lair := re.fullmatch(r"([^()]+) (\([^()]*\d\))", typed):
        report.remark(number.where, f"took {lair[1]} for how many appear, and left out {lair[2]}")
        typed = lair[1]
    if span := re.fullmatch(r"(\d{1,6}) ?(?:-|to) ?(\d{1,6})", typed):
        typed = str(_dice_between(int(span[1]), int(span[2]), number.where))
    elif ranges.looks_like_date(typed):
        ranges.need_spans(number)
    if (typed.isdecimal() or is_dice(typed)) and not re.match(r"(?i)\d|[dwk]\d", result):
        return WrittenRow(result, number=typed)
    return WrittenRow(cell_from(f"{result.with_markup.strip()} ({number})", result.where))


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
