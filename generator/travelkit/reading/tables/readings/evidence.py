"""What each column could be, going by its header and its cells. Nothing is decided here."""

import re
from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from functools import lru_cache
from itertools import pairwise

from travelkit.reading.format import values
from travelkit.reading.names import fold
from travelkit.reading.tables import ranges
from travelkit.reading.tables.readings.columns import Column, Holds
from travelkit.reading.tables.sheets.sheet import MOST_COLUMNS, Cell, Says, dice_in

FEW_ROWS = 4
_TOTALS_OR_DATE = re.compile(r"(?i)(?=.*\d)(?=.*[,/a-z])[^%]*")
_COUNTS = (Says.NUMBERED, Says.APPEARING)
_NEVER_ODDS = (Says.APPEARING, Says.STATISTIC, Says.AREA)
_STARTS_WITH_NUMBER = re.compile(r"\W?\d(?!\d*[dDwWkK]\d)")
_STARTS_WITH_SHARE = re.compile(r"[\d.,]+ ?%|\d+[ -]in[ -]\d")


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


class Figures(IntEnum):
    """What a column of numbers looks like. These are the columns of the two tables below."""

    RANGES = 0  # 1-3, 4, 5-7, 8, 9-10
    FEW_RANGES = 1  # 1-3, 4-6: the numbers appearing may be in order by chance
    SPANS = 2  # 2-8, 1-4, 1
    COUNTING = 3  # 2, 3, 4
    PERCENTAGES = 4  # 75%, 25%
    OTHER = 5  # 3, 1, 1.5


_NONE, _WEAK, _CELLS, _HEADER, _ = Evidence
# The evidence that a column gives the odds, by what its header says and what its figures look like.
_AS_ODDS = {
    #                ranges   few      spans    counting percent  other
    Says.ROLL:      (_HEADER, _HEADER, _HEADER, _HEADER, _HEADER, _HEADER),
    Says.WEIGHT:    (_HEADER, _HEADER, _HEADER, _HEADER, _HEADER, _HEADER),
    Says.BLANK:     (_CELLS,  _CELLS,  _CELLS,  _CELLS,  _CELLS,  _CELLS),
    Says.UNKNOWN:   (_CELLS,  _CELLS,  _CELLS,  _CELLS,  _CELLS,  _WEAK),
    Says.NUMBERED:  (_CELLS,  _WEAK,   _NONE,   _CELLS,  _CELLS,  _NONE),
    Says.APPEARING: (_CELLS,  _WEAK,   _NONE,   _NONE,   _CELLS,  _NONE),
    Says.STATISTIC: (_WEAK,   _WEAK,   _WEAK,   _WEAK,   _WEAK,   _WEAK),
    Says.NOTES:     (_NONE,   _NONE,   _NONE,   _NONE,   _NONE,   _NONE),
}  # fmt: skip
# The odds mostly stand before the results, so there they need less of a header.
_AS_ODDS_BEFORE_RESULTS = _AS_ODDS | {
    Says.BLANK:     (_HEADER, _HEADER, _CELLS,  _CELLS,  _CELLS,  _CELLS),
    Says.NUMBERED:  (_HEADER, _HEADER, _WEAK,   _CELLS,  _CELLS,  _WEAK),
    Says.APPEARING: (_HEADER, _HEADER, _WEAK,   _CELLS,  _CELLS,  _WEAK),
}  # fmt: skip


def as_odds(column: Column, results: Column, columns: list[Column]) -> Evidence:
    if column.picked_the_rows or column is results:
        return Evidence.NONE
    if column.holds is not Holds.NUMBERS:
        return Evidence.WEAK if column.holds is Holds.RARITIES else Evidence.NONE
    if dice_in(column.header):
        return Evidence.DICE
    table = _AS_ODDS_BEFORE_RESULTS if column.number < results.number else _AS_ODDS
    row = table.get(column.says, table[Says.UNKNOWN])
    return max(row[figures] for figures in _figures_of_its_kind(column, columns))


def ways_to_read(column: Column, results: Column, columns: list[Column]) -> list[ReadAs]:
    """What a column's numbers could be, if they give the odds."""
    figures = _figures(column)
    if column.says is Says.ROLL or dice_in(column.header) or figures <= Figures.SPANS:
        return [ReadAs.RANGES]
    if column.says is Says.WEIGHT:
        return [ReadAs.WEIGHTS]
    is_before = column.number < results.number
    if figures is Figures.COUNTING:
        is_among_weights = not is_before and Figures.OTHER in _figures_of_its_kind(column, columns)
        return [ReadAs.RANGES, ReadAs.WEIGHTS] if is_among_weights else [ReadAs.RANGES]
    may_be_out_of_order = is_before and all(map(str.isdecimal, column.filled)) and not column.repeats
    return [ReadAs.RANGES, ReadAs.WEIGHTS] if may_be_out_of_order else [ReadAs.WEIGHTS]


def as_results(column: Column) -> Evidence:
    is_an_aside = column.says in (*_COUNTS, Says.NOTES)
    if column.holds in (Holds.NUMBERS, Holds.NOTHING) or column.picked_the_rows:
        return Evidence.NONE
    if column.holds is not Holds.WORDS:
        return Evidence.NONE if is_an_aside else Evidence.WEAK
    if is_an_aside or (column.says is Says.AREA and column.repeats):
        return Evidence.WEAK
    return Evidence.HEADER if column.says is Says.RESULT else Evidence.CELLS


def _figures_of_its_kind(column: Column, columns: list[Column]) -> set[Figures]:
    """Columns with unknown headers may be one for each terrain, so what one could be, all could be."""
    alike = filter(column.is_like, columns) if column.says is Says.UNKNOWN else []
    return set(map(_figures, [column, *alike]))


@lru_cache(maxsize=MOST_COLUMNS)
def _figures(column: Column) -> Figures:
    cells = column.filled
    lows = [ends[0][0] for ends in map(ranges.bounds, cells) if ends]
    rises = lows == sorted(set(lows))
    follows_on = ranges.follow_on(cells)
    # Under any header but "Weight", 13,14 is two totals, and a date is a range that a spreadsheet has spoilt.
    has_totals = column.says is not Says.WEIGHT and any(
        _TOTALS_OR_DATE.fullmatch(cell) or (ranges.RANGE_LIKE.fullmatch(cell) and not cell.isdecimal())
        for cell in cells
    )
    if has_totals or has_spans(column):
        if len(cells) > FEW_ROWS:
            return Figures.RANGES if follows_on or rises else Figures.SPANS
        is_in_order = len(cells) > 1 and (follows_on or (rises and column.number == 1))
        return Figures.FEW_RANGES if is_in_order else Figures.SPANS
    if sum(values.fraction(cell) or 0 for cell in cells if "%" in cell) == 1:
        return Figures.PERCENTAGES
    has_a_weight_of_0 = "0" in cells and len(cells) < 10  # and not the ten faces of a d10
    counts_up = follows_on and (rises or column.says is Says.NUMBERED) and not has_a_weight_of_0
    return Figures.COUNTING if counts_up else Figures.OTHER


def has_spans(column: Column) -> bool:
    return any(
        re.search(r"\d ?(?:[-+;]|or )(?!in)", values.plain(cell)) or _is_span(cell) for cell in column.filled
    )


def _is_span(cell: str) -> bool:
    return any(low != high for low, high in ranges.spans(cell) or [])


def says_how_many(column: Column) -> bool:
    if column.says not in _COUNTS:
        return column.holds is Holds.DICE and (column.picked_the_rows or not column.header)
    return not _numbers_the_rows(column)


def _numbers_the_rows(column: Column) -> bool:
    """They count upwards with no gap, if need be with the rows that were not asked for."""
    cells = _with_ten_for_zero(column.filled)
    ends = list(map(ranges.bounds, cells))
    is_unbroken = ranges.follow_on(cells) or ranges.follow_on(cells + _with_ten_for_zero(column.other_rows))
    if not cells or not is_unbroken or ends != sorted(ends):
        return False
    if column.says is Says.NUMBERED and column.number == 1:
        return True
    is_in_place = column.says is Says.NUMBERED or column.number == 1
    return is_in_place and not has_spans(column) and (ends[0][0][0] == 1 or len(cells) > FEW_ROWS)


def _with_ten_for_zero(cells: Sequence[str]) -> list[str]:
    """As on a d10, whose 0 comes after its 9."""
    return [*cells[:1], *(re.sub(r"(?<![\d.])0\.?$", "10", cell) for cell in cells[1:])]


def may_number_the_rows(column: Column) -> bool:
    """As a first column headed "#" does, after a row has been taken out or the rows have been sorted."""
    cells = _with_ten_for_zero(column.filled)
    if column.says is not Says.NUMBERED or column.number > 1 or len(set(cells)) < max(3, len(cells) - 1):
        return False
    ends = list(map(ranges.bounds, cells))
    return all(ends) and (ranges.follow_on(cells) or (ends == sorted(ends) and not has_spans(column)))


def is_a_matrix(results: Column, columns: list[Column]) -> bool:
    """Such as a table of which weather follows which, whose results are also its headers."""
    headers = {fold(column.header) for column in columns if column.holds is Holds.NUMBERS}
    return len(headers.intersection(map(fold, results.filled))) > 1


def unread_odds(column: Column, results: Column) -> Cell | None:
    """A cell that shows that the numbers among a column's words may be its odds."""
    if column is not results and (column.holds is not Holds.WORDS or column.says is Says.NOTES):
        return None
    cells = column.filled
    starts = [cell for cell in cells if _STARTS_WITH_NUMBER.match(cell)]
    is_where_odds_go = column.number == 1 and column is not results and column.says not in _NEVER_ODDS
    odds = starts if is_where_odds_go else list(filter(_STARTS_WITH_SHARE.match, starts))
    if len(odds) > max(1, len(cells) / 2):
        return odds[0]
    anywhere = [found for cell in cells if (found := ranges.RANGE_LIKE.search(cell))]
    leading = [found for found in anywhere if found.start() < 2]
    for numbers in (leading, anywhere):
        spans = [found for found in numbers if found[2]]
        is_most = len(numbers) > len(cells) / 2
        ends = [(int(found[1]), int(found[2] or found[1]) or 100) for found in numbers]
        follows_on = ranges.follow_on([f"{low}-{high}" for low, high in ends])
        rises = all(a < b and a[1] <= b[0] for a, b in pairwise(ends))
        if numbers is not leading:
            are_ranges = bool(spans) and is_most and follows_on
        elif spans:
            are_ranges = follows_on + rises + is_most > 1  # any two, so that a slip does not hide them
        else:
            are_ranges = follows_on and rises
        if are_ranges and not _in_order_by_chance(numbers, cells):
            return next(cell for cell in cells if cell == (spans or numbers)[0].string)
    return None


def _in_order_by_chance(numbers: list[re.Match[str]], cells: list[Cell]) -> bool:
    """As "1 ogre" and "2 elk" are, and "1 ogre" and "2-8 rats" if they are amid other rows."""
    if len(numbers) != 2:
        return len(numbers) < 2
    spans = sum(bool(found[2]) for found in numbers)
    read_on = all(found.string[found.end() : found.end() + 2].strip().islower() for found in numbers)
    return read_on and (not spans or (spans == 1 and [found.string for found in numbers] != cells[-2:]))
