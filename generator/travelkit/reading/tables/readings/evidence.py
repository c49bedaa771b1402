"""What each column could be, going by its header and its cells. Nothing is decided here."""

import re
from enum import Enum, IntEnum, auto
from functools import lru_cache

from travelkit.reading.format import values
from travelkit.reading.names import fold
from travelkit.reading.tables import ranges
from travelkit.reading.tables.readings.columns import Column, Holds
from travelkit.reading.tables.sheets.header_words import Says, dice_in
from travelkit.reading.tables.sheets.sheet import MOST_COLUMNS

FEW_ROWS = 4  # so few that the numbers appearing may be in order by chance
_TOTALS_OR_DATE = re.compile(r"(?i)(?=.*[,/a-z])[^%]*")
_COUNTS = (Says.NUMBERED, Says.APPEARING)


class Evidence(IntEnum):
    """What shows that a column plays some part, from the weakest to the strongest."""

    NONE = 0
    WEAK = 1  # it could as well be something else
    CELLS = 2
    HEADER = 3
    DICE = 4  # its header names dice


class ReadAs(Enum):
    RANGES = auto()
    WEIGHTS = auto()
    EQUAL = auto()


class Figures(Enum):
    """What a column of numbers looks like."""

    RANGES = auto()  # 1-3, 4-5, 6
    SPANS = auto()  # 2-8, 1-4, 1
    COUNTING = auto()  # 2, 3, 4
    PERCENTAGES = auto()  # 75%, 25%
    RARITIES = auto()  # common, rare
    OTHER = auto()


def as_results(column: Column) -> Evidence:
    match column.holds, column.says:
        case Holds.NUMBERS | Holds.NOTHING, _:
            return Evidence.NONE
        case Holds.WORDS, Says.RESULT:
            return Evidence.HEADER
        case Holds.WORDS, Says.NOTES | Says.NUMBERED | Says.APPEARING:
            return Evidence.WEAK
        case Holds.WORDS, says:
            return Evidence.WEAK if says is Says.AREA and column.repeats else Evidence.CELLS
        case _, says:
            return Evidence.NONE if says in (*_COUNTS, Says.NOTES) else Evidence.WEAK


def as_odds(column: Column, results: Column, columns: list[Column]) -> Evidence:
    if column.holds not in (Holds.NUMBERS, Holds.RARITIES) or column.picked_the_rows or column is results:
        return Evidence.NONE
    match column.says, figures_in(column):
        case _ if dice_in(column.header):
            return Evidence.DICE
        case Says.NOTES, _:
            return Evidence.NONE
        case (Says.STATISTIC, _) | (_, Figures.RARITIES):
            return Evidence.WEAK
        case Says.ROLL | Says.WEIGHT, _:
            return Evidence.HEADER
        case Says.NUMBERED | Says.APPEARING | Says.BLANK, Figures.RANGES if column.number == 1:
            return Evidence.HEADER  # where ranges usually stand, they need no better header
        case Says.NUMBERED | Says.APPEARING, _:
            return _as_odds_and_not_how_many(column, is_before=column.number < results.number)
        case says, Figures.OTHER if says is not Says.BLANK and _figures_alike(column, columns) == {
            Figures.OTHER
        }:
            return Evidence.WEAK
        case _:
            return Evidence.CELLS


def _as_odds_and_not_how_many(column: Column, is_before: bool) -> Evidence:
    """A header such as "No." or "Min" is found over both. Ranges are in order, and mostly come first."""
    match figures_in(column):
        case Figures.PERCENTAGES:
            return Evidence.CELLS
        case Figures.RANGES:
            return Evidence.CELLS if is_before or len(column.filled) > FEW_ROWS else Evidence.WEAK
        case Figures.COUNTING:
            return Evidence.CELLS if is_before or column.says is Says.NUMBERED else Evidence.NONE
        case _:
            return Evidence.WEAK if is_before else Evidence.NONE


def ways_to_read(column: Column, results: Column, columns: list[Column]) -> list[ReadAs]:
    """What a column's numbers could be, if they give the odds."""
    is_before = column.number < results.number
    match column.says, figures_in(column):
        case (Says.ROLL, _) | (_, Figures.RANGES | Figures.SPANS):
            return [ReadAs.RANGES]
        case _ if dice_in(column.header):
            return [ReadAs.RANGES]
        case Says.WEIGHT, _:
            return [ReadAs.WEIGHTS]
        case _, Figures.COUNTING if not is_before and Figures.OTHER in _figures_alike(column, columns):
            return [ReadAs.RANGES, ReadAs.WEIGHTS]  # 1, 2, 3 beside weights may be weights too
        case _, Figures.COUNTING:
            return [ReadAs.RANGES]
        case _ if is_before and all(map(str.isdecimal, column.filled)) and not column.repeats:
            return [ReadAs.RANGES, ReadAs.WEIGHTS]  # ranges out of order, or with a row missing
        case _:
            return [ReadAs.WEIGHTS]


@lru_cache(maxsize=MOST_COLUMNS)
def figures_in(column: Column) -> Figures:
    if column.holds is Holds.RARITIES:
        return Figures.RARITIES
    cells = column.filled
    lows = [ends[0][0] for ends in map(ranges.bounds, cells) if ends]
    rises = lows == sorted(set(lows))
    follows_on = ranges.follow_on(cells)
    # Under any header but "Weight", 13,14 is two totals, and a date is a range that a spreadsheet has spoilt.
    has_totals = column.says is not Says.WEIGHT and any(map(_TOTALS_OR_DATE.fullmatch, cells))
    if has_totals or has_spans(column):
        is_in_order = follows_on or (rises and (column.number == 1 or len(cells) > FEW_ROWS))
        return Figures.RANGES if is_in_order and len(cells) > 1 else Figures.SPANS
    if sum(values.fraction(cell) or 0 for cell in cells if "%" in cell) == 1:
        return Figures.PERCENTAGES
    has_a_weight_of_0 = "0" in cells and len(cells) < 10  # and not the ten faces of a d10
    counts_up = follows_on and (rises or column.says is Says.NUMBERED) and not has_a_weight_of_0
    return Figures.COUNTING if counts_up else Figures.OTHER


def _figures_alike(column: Column, columns: list[Column]) -> set[Figures]:
    return {figures_in(each) for each in columns if each.is_like(column)}


def has_spans(column: Column) -> bool:
    return any(re.search(r"\d ?(?:[-+;]|to |or )(?!in)", values.plain(cell)) for cell in column.filled)


def says_how_many(column: Column) -> bool:
    if column.says not in _COUNTS:
        return column.holds is Holds.DICE and (column.picked_the_rows or not column.header)
    counts_the_rows = column.cells == [str(n + 1) for n in range(len(column.cells))]
    return not (counts_the_rows and (column.says is Says.NUMBERED or column.number == 1))


def is_a_matrix(results: Column, columns: list[Column]) -> bool:
    """Such as a table of which weather follows which, whose results are also its headers."""
    headers = {fold(column.header) for column in columns if column.holds is Holds.NUMBERS}
    return len(headers.intersection(map(fold, results.filled))) > 1


def starts_with_ranges(column: Column) -> bool:
    starts = [cell.partition(" ")[0].rstrip(":") for cell in column.filled]
    return len(starts) > 1 and ranges.follow_on(starts) and not all(map(str.isdecimal, starts))
