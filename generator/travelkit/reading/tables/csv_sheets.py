"""The tables in a CSV or TSV file, whatever its delimiter."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, takewhile

from travelkit.problems import Location
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted
from travelkit.reading.tables.ranges import spans
from travelkit.reading.tables.sheets import MOST_CELLS, MOST_COLUMNS, Cell, Sheet, cell_from, check_size


def csv_sheets(text: Scalar) -> list[Sheet]:
    """A row of one cell, at the top or after a blank row, is the title of the rows below it."""
    rows = list(_csv_rows(text))
    if not any(sum(map(bool, row)) > 1 for row in rows):
        return _single_column([cell for row in rows for cell in row if cell])
    sheets: list[Sheet] = []
    titles: list[Cell] = []
    between = True
    for row in rows:
        filled = [cell for cell in row if cell]
        if not filled:
            between = True
        elif len(filled) == 1 and (between or filled[0].startswith("# ")) and _is_title(row, sheets):
            titles.append(filled[0])
        else:
            if not sheets or (titles and not any(map(spans, filled))):
                sheets.append(Sheet(tuple(title.lstrip("# ") for title in titles), []))
            _note_skipped(titles, sheets[-1])
            sheets[-1].rows.append(row)
            titles = []
            between = False
    if sheets:
        _note_skipped(titles, sheets[-1])
    return sheets


def _single_column(cells: list[Cell]) -> list[Sheet]:
    comments = list(takewhile(lambda cell: cell.startswith("# "), cells))
    sheet = Sheet(tuple(cell.lstrip("# ") for cell in comments), [[cell] for cell in cells[len(comments) :]])
    _note_skipped(comments, sheet)
    return [sheet] if sheet.rows else []


def _note_skipped(lone_cells: list[Cell], sheet: Sheet) -> None:
    sheet.remarks += [(cell.where, f"skipped the line {quoted(cell)}") for cell in lone_cells]


def _is_title(row: list[Cell], sheets: list[Sheet]) -> bool:
    """In a table of words alone, a lone cell may be the foot of its longest column."""
    numbered = not sheets or any(map(spans, sheets[-1].rows[-1]))
    return numbered and not any(map(spans, row))


def _csv_rows(text: Scalar) -> Iterator[list[Cell]]:
    lines = [f"{line}\n" for line in text.split("\n", MOST_CELLS)]
    check_size(len(lines), 0, text.where)
    if declared := re.fullmatch(r'"?sep=(.)"?\n', lines[0]):
        lines[0] = "\n"
    delimiter = declared[1] if declared else _delimiter(lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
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


def _delimiter(lines: list[str]) -> str:
    """The one that splits the most lines alike. Commas lose a tie, as they are also found in words."""
    sample = [re.sub(r'"[^"]*"', "", line) for line in islice(filter(str.strip, lines), 200)]

    def alike(delimiter: str) -> int:
        counts = Counter(line.count(delimiter) for line in sample if delimiter in line)
        return max(counts.values(), default=0)

    best = max("\t;|,", key=alike)
    # A list of one column has no delimiter, whatever stops some of its rows have in them.
    split = [line for line in sample if best in line]
    in_prose = all(line.count(best) == line.count(f"{best} ") for line in split) and len(split) < len(sample)
    numbered = any(spans(cell) for line in split for cell in line.split(best)[:MOST_COLUMNS])
    is_stray = len(split) == 1 and best not in sample[0] and len(sample) > 2
    return "\x1f" if (in_prose or is_stray) and not numbered else best
