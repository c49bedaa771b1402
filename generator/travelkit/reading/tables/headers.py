"""Finds a sheet's header, the lines above and below its rows, and any second header further down."""

import re
from dataclasses import dataclass, field
from itertools import pairwise, takewhile, zip_longest

from travelkit.problems import Location
from travelkit.reading.format.tables import FileKeys
from travelkit.reading.names import fold
from travelkit.reading.report import Mistake, quoted
from travelkit.reading.tables.column_groups import header_key
from travelkit.reading.tables.columns import is_number
from travelkit.reading.tables.header_words import HeaderSays, dice_in, header_says, is_dice
from travelkit.reading.tables.ranges import follow_on
from travelkit.reading.tables.sheets import Cell, Sheet, not_here

MOST_LINES_ABOVE = 8
ROWS_LOOKED_AT = 50
_USUAL = (HeaderSays.ROLL, HeaderSays.WEIGHT, HeaderSays.NUMBERED, HeaderSays.RESULT, HeaderSays.NOTES)
_COUNTED = re.compile(r"\S+ (?:monster|creature|item)s")  # a result, though it has a header's word
_FOOTNOTE = re.compile(r"(?i)[*†#`]|(?:note|source|generated|exported)s?\b")

Rows = list[list[Cell]]


@dataclass(frozen=True)
class HeadedRows:
    """The rows of a sheet that are under one header."""

    sheet: Sheet
    header: list[Cell]  # empty if there is none
    body: Rows = field(default_factory=list)
    skipped: Rows = field(default_factory=list)

    @property
    def remarks(self) -> list[tuple[Location, str]]:
        skipped = [(row[0].where, f"skipped the line {quoted(' '.join(row))}") for row in self.skipped]
        return self.sheet.remarks + skipped


def headed_rows(sheet: Sheet, keys: FileKeys) -> list[HeadedRows]:
    """One for each different header, as when the halves of a wide table are printed one under the other."""
    start = _header_position(sheet, keys)
    if start is None:
        parts = [HeadedRows(sheet, [], list(sheet.rows))]
    else:
        parts = [HeadedRows(sheet, sheet.rows[start], skipped=sheet.rows[:start])]
        for row, below in pairwise([*sheet.rows[start + 1 :], []]):
            if _same_header(row, parts[-1].header):
                continue
            if _is_next_header(row, below, parts[-1].header):
                parts.append(HeadedRows(sheet, row))
            else:
                parts[-1].body.append(row)
    for part in parts:
        while part.body and _ends_in_a_footnote(part.body):
            part.skipped.append(part.body.pop())
    return parts


def _header_position(sheet: Sheet, keys: FileKeys) -> int | None:
    rows = sheet.rows[:ROWS_LOOKED_AT]
    named = {fold(name) for name in (keys.column, keys.weights, *keys.where) if name and not name.isdecimal()}
    labelled = [n for n in range(min(len(rows), MOST_LINES_ABOVE)) if _names_columns(rows, n, named)]
    if all(_width(row) == 1 for row in rows):
        return 0 if sheet.has_header else _header_of_list(rows, labelled, keys)
    for n in labelled:
        # Of two such rows together, the upper is a title.
        is_title = n + 1 in labelled and _stands_over_numbers(rows[n + 1 :])
        if not is_title and (n == 0 or _is_below_titles(rows, n)):
            return n
    first = rows[0]
    if any(is_number(cell) or is_dice(cell) for cell in first):
        numbers_its_columns = not is_number(first[0]) and any(header_says(cell) in _USUAL for cell in first)
        return 0 if sheet.has_header and (numbers_its_columns or not any(map(is_number, first))) else None
    heads_lists = _width(first) > 1 and not any(map(not_here, filter(None, first)))
    return 0 if sheet.has_header or heads_lists or _stands_over_numbers(rows) else None


def _width(row: list[Cell]) -> int:
    return sum(map(bool, row))


def _names_columns(rows: Rows, position: int, named: set[str]) -> bool:
    """Whether a row has dice above ranges, a usual header, or a column that the GM has named."""
    filled = [cell for cell in rows[position] if cell]
    if any(map(is_number, filled)):
        # Numbers may be headers too, as in "d6, 1, 2, 3" for the levels of a dungeon.
        return (
            len(filled) > 2 and header_says(filled[0]) is HeaderSays.ROLL and all(map(is_number, filled[1:]))
        )
    for cell, *below in zip_longest(*rows[position:], fillvalue=""):
        # The dice of "Wolves, 2d4" stand above other numbers appearing, and not above ranges.
        numbers = list(takewhile(is_number, filter(None, below))) if is_dice(cell) else []
        has_several = len(numbers) > 1 or not all(map(str.isdecimal, numbers))
        if has_several and (position == 0 or follow_on(numbers)):
            return True
    if len(filled) == 1 and _COUNTED.fullmatch(filled[0]):
        return False
    words = [cell for cell in filled if not is_dice(cell) or len(filled) == 1]
    return any(header_says(cell) in _USUAL or fold(cell) in named for cell in words)


def _stands_over_numbers(rows: Rows) -> bool:
    for top, *below in zip_longest(*rows, fillvalue=""):
        cells = [cell for cell in below if not not_here(cell)]
        if not not_here(top) and 2 * sum(map(is_number, cells)) > len(cells):
            return True
    return False


def _is_below_titles(rows: Rows, position: int) -> bool:
    """Whether the rows above `position` can only be titles and notes, and not rows of the table."""
    above = rows[:position]
    if any(is_number(next(filter(None, row))) for row in above):
        return False
    if _stands_over_numbers(rows[position:]):
        return True
    return all(_width(row) == 1 for row in above) and _width(rows[position]) > 1


def _header_of_list(rows: Rows, labelled: list[int], keys: FileKeys) -> int | None:
    """In a single column, a word such as "Weather" below the first line may be a result like any other."""
    cells = [next(filter(None, row)) for row in rows[:2]]
    if 1 not in labelled or len(rows) < 3:
        return 0 if 0 in labelled else None
    title, header = cells
    if fold(header) == fold(keys.column or "") or (is_dice(header) and not dice_in(title)):
        return 1
    if " " in header or is_dice(header):
        return 0 if 0 in labelled else None
    is_set_apart = header.where.line > title.where.line + 1
    if is_set_apart or fold(title) == fold(keys.heading or "") or (0 in labelled and " " in title):
        return 1
    if 0 in labelled:
        return 0
    advice = f"if it is the header, add 'column: {header}'; if it is a result, make 'Result' the first line"
    raise Mistake(header.where, f"{quoted(header)} could be a result, or a header below a title; {advice}")


def _same_header(row: list[Cell], header: list[Cell]) -> bool:
    return all(header_key(a) == header_key(b) for a, b in zip_longest(row, header, fillvalue=""))


def _is_next_header(row: list[Cell], below: list[Cell], header: list[Cell]) -> bool:
    """It starts as the first header does, or has dice above a range where that has dice."""
    if _width(row) < 2 or (any(map(is_number, row)) and not any(map(is_number, header))):
        return False
    for above, cell, lower in zip(header, row, below, strict=False):
        if header_says(above) is header_says(cell) is HeaderSays.ROLL and is_number(lower):
            return True
    return bool(row[0]) and not is_dice(row[0]) and fold(row[0]) == fold(header[0])


def _ends_in_a_footnote(body: Rows) -> bool:
    """A note or a sum under rows that have numbers."""
    last = [cell for cell in body[-1] if cell]
    if not any(map(is_number, body[0])):
        return False
    is_sum = fold(last[0]).rstrip(":") in ("total", "totals", "sum")
    return is_sum or (len(last) == 1 and bool(_FOOTNOTE.match(last[0])))
