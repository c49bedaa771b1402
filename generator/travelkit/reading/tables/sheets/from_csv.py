"""The tables in a CSV or TSV file."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from travelkit.problems import Location
from travelkit.reading.located import Mistake, Scalar
from travelkit.reading.tables.ranges import spans
from travelkit.reading.tables.sheets.sheet import (
    MOST_CELLS,
    MOST_COLUMNS,
    Cell,
    Says,
    Sheet,
    cell_from,
    check_size,
    header_says,
    is_number,
)

_NO_DELIMITER = "\x1f"


def csv_sheets(text: Scalar, may_be_prose: bool = False) -> list[Sheet]:
    """With `may_be_prose`, a comma in every line is not enough to make columns."""
    return sheets_of(list(csv_rows(text, may_be_prose)))


def sheets_of(rows: list[list[Cell]], under: tuple[str, ...] = ()) -> list[Sheet]:
    """A row of one cell, at the top or after a blank row, is the title of the rows below it."""
    has_columns = any(sum(map(bool, row)) > 1 for row in rows)
    sheet = Sheet((), [])
    sheets: list[Sheet] = []
    titles: list[Cell] = []
    may_be_title = has_columns
    for row in rows:
        filled = [cell for cell in row if cell]
        has_range = any(map(spans, filled))
        if not filled:
            # In a table of words alone, a lone cell may be the foot of its longest column.
            may_be_title = has_columns and (not sheet.rows or any(map(spans, sheet.rows[-1])))
        elif len(filled) == 1 and not has_range and (may_be_title or filled[0].startswith("# ")):
            titles.append(filled[0])
        else:
            if not sheets or (titles and has_columns and not has_range):
                sheet = Sheet((*under, *(title.lstrip("# ") for title in titles)), [])
                sheets.append(sheet)
            sheet.skipped += titles
            sheet.rows.append(row if has_columns else filled)
            titles = []
            may_be_title = False
    sheet.skipped += titles
    return sheets


def csv_rows(text: Scalar, may_be_prose: bool = False) -> Iterator[list[Cell]]:
    check_size(text.count("\n"), 0, text.where)
    lines = [f"{line}\n" for line in re.sub(r'\A"?sep=."?(?=\n)', "", text).split("\n", MOST_CELLS)]
    reader = csv.reader(lines, delimiter=_delimiter(lines, may_be_prose), skipinitialspace=True)
    first = 0
    cells = 0
    try:
        for row in reader:
            cells += len(row)
            start = Location(text.where.file, first + 1)
            check_size(cells, len(row), start)
            if "".join(lines[first : reader.line_num]).count('"') % 2 and reader.line_num > first + 1:
                raise Mistake(start, "a quote on this line is never closed; close it or take it out")
            yield list(_placed(row, lines[first], start))
            first = reader.line_num
    except csv.Error as error:
        raise Mistake(Location(text.where.file, first + 1), f"this line is not CSV: {error}") from None


def _placed(row: list[str], line: str, start: Location) -> Iterator[Cell]:
    offset = 0
    for cell in row:
        offset = max(offset, line.find(cell, offset))
        yield cell_from(cell, Location(start.file, start.line, offset + 1))
        offset += len(cell) + 1


def _delimiter(lines: list[str], may_be_prose: bool) -> str:
    """The one that splits the most lines alike. `csv.Sniffer` would split a plain list at its commas."""
    sample = [re.sub(r'"[^"]*"', "", line) for line in islice(filter(str.strip, lines), 200)]

    def alike(delimiter: str) -> int:
        counts = Counter(line.count(delimiter) for line in sample if delimiter in line)
        return max(counts.values(), default=0)

    best = max("\t;|,", key=alike)
    split = [line for line in sample if best in line]
    is_spaced = all(line.count(best) == line.count(f"{best} ") for line in split)
    in_prose = is_spaced and (len(split) < len(sample) or (may_be_prose and _is_a_phrase(split, best)))
    is_stray = len(split) == 1 and best not in sample[0] and len(sample) > 2
    numbered = any(spans(cell) for line in split for cell in line.split(best)[:MOST_COLUMNS])
    return _NO_DELIMITER if (in_prose or is_stray) and not numbered else best


def _is_a_phrase(lines: list[str], delimiter: str) -> bool:
    """Whether the first line reads on, as "Wolves, hungry" does, with no header's word and no number."""
    cells = [cell.strip() for line in lines[:1] for cell in line.split(delimiter)[:MOST_COLUMNS]]
    is_words = all(header_says(cell) is Says.UNKNOWN and not is_number(cell) for cell in cells)
    return delimiter in ",;" and is_words and not all(cell[:1].isupper() for cell in cells[1:])
