"""Finds the table in a file that `heading` and `column` ask for, its header, and the lines round its rows."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise, takewhile, zip_longest

from travelkit.lists import with_most
from travelkit.reading.format.tables import FileKeys, KeyNeeded
from travelkit.reading.located import Mistake, Scalar, quoted, shortlist
from travelkit.reading.names import fold, suggestion
from travelkit.reading.tables.ranges import follow_on
from travelkit.reading.tables.sheets.sheet import (
    Cell,
    Says,
    Sheet,
    header_key,
    header_says,
    is_dice,
    is_number,
    not_here,
)

MOST_LINES_ABOVE = 8
ROWS_LOOKED_AT = 50
_USUAL = (Says.ROLL, Says.WEIGHT, Says.NUMBERED, Says.RESULT, Says.NOTES)
_COUNTED = re.compile(r"\S+ (?:monster|creature|item)s")  # a result, though it has a header's word
_SUM = re.compile(r"(?i)\W*(?:grand )?(?:totals?|sum|summe|gesamt|suma|razem)(?: weights?| chance| odds)?\W*")
_FOOTNOTE = re.compile(r"(?i)[*†#`]|(?:note|source|generated|exported)s?\b")

Rows = list[list[Cell]]


def chosen_sheet(sheets: list[Sheet], keys: FileKeys) -> Sheet:
    """With its header found."""
    file = quoted(keys.file)
    if not sheets:
        raise Mistake(keys.file.where, f"there is no table or list in {file}")
    sheets = _under(keys.heading, sheets, file) if keys.heading else with_most(sheets, lambda each: each.form)
    parts = [part for sheet in sheets for part in split_at_headers(sheet, keys)]
    if column := keys.column:
        parts = with_most(parts, lambda part: _fit(column, part.header))
    if len(parts) == 1:
        if parts[0].question:
            raise parts[0].question
        return parts[0]
    if len(sheets) == 1:
        choices = _unique(cell for part in parts for cell in part.header)
        second = f"a second header on line {parts[1].header[0].where.line} of {file}"
        raise KeyNeeded(keys.at("column"), f"this table has {second}; choose a 'column': {choices}")
    choices = _unique(name for sheet in sheets for name in _names(sheet)[-1:])
    advice = f"choose a 'heading': {choices}" if choices else "give each its own heading"
    raise KeyNeeded(keys.at("heading"), f"{file} has {len(sheets)} tables that could be meant; {advice}")


def _under(heading: Scalar, sheets: list[Sheet], file: str) -> list[Sheet]:
    """The likeliest sheets with this heading, title or block id, which may be cut short."""
    wanted = heading.lstrip("# ")
    names = {fold(name): name for sheet in sheets for name in _names(sheet)}
    if not {fold(wanted), fold(f"^{wanted}")} & names.keys():
        found = with_most([each for each in sheets if _fit(wanted, _names(each))], lambda each: each.form)
        fitting = {fold(name): name for sheet in found for name in _names(sheet) if _fit(wanted, [name])}
        if not fitting:
            advice = suggestion(heading, names.values()) if names else "it has no headings"
            raise Mistake(heading.where, f"{file} has no table under {quoted(heading)}; {advice}")
        if len(fitting) > 1:
            choices = shortlist(map(quoted, fitting.values()))
            raise Mistake(heading.where, f"{quoted(heading)} could be {choices}; write more of it")
        (wanted,) = fitting
    blocks = [
        sheet for sheet in sheets if sheet.block_id and fold(sheet.block_id) == fold(wanted.lstrip("^"))
    ]
    found = [sheet for sheet in sheets if fold(wanted) in map(fold, _names(sheet))]
    # A list right under the heading is as likely to be meant as a table under one of its subheadings.
    return blocks or with_most(found, lambda sheet: sheet.form + (fold(wanted) in map(fold, sheet.titles)))


def _names(sheet: Sheet) -> list[str]:
    """From the least particular to the most."""
    return [*sheet.headings[:-1], *sheet.titles, *([f"^{sheet.block_id}"] if sheet.block_id else [])]


def _fit(wanted: str, names: Iterable[str]) -> int:
    """2 if it is one of the names, 1 if it starts one, and otherwise 0."""
    fitting = [fold(name) for name in names if fold(name).startswith(fold(wanted))]
    return 2 if fold(wanted) in fitting else min(len(fitting), 1)


def _unique(names: Iterable[str]) -> str:
    """Those that would tell one table from the others."""
    return shortlist(quoted(name) for name, count in Counter(names).items() if name and count == 1)


def split_at_headers(sheet: Sheet, keys: FileKeys) -> list[Sheet]:
    """A sheet for each different header, as when a wide table is printed in halves, one under the other."""
    start = _first_row(sheet, keys)
    header = sheet.rows[start - 1] if start else []
    above = [_line(row) for row in sheet.rows[:start][:-1]]
    parts = [replace(sheet, header=header, rows=[], skipped=sheet.skipped + above)]
    for row, below in pairwise([*sheet.rows[start:], []]):
        if header and _is_same_header(row, parts[-1].header):
            continue
        if header and _is_another_header(row, below, header):
            parts.append(replace(sheet, header=row, rows=[], skipped=list(sheet.skipped)))
        else:
            parts[-1].rows.append(row)
    for part in parts:
        while part.rows and any(map(is_number, part.rows[0])) and _is_footnote(part.rows[-1]):
            part.skipped.append(_line(part.rows.pop()))
    return parts


def _first_row(sheet: Sheet, keys: FileKeys) -> int:
    """The position of the row under the header, which is 0 if there is no header."""
    rows = sheet.rows[:ROWS_LOOKED_AT]
    asked = {fold(name) for name in (keys.column, keys.weights, *keys.where) if name and not name.isdecimal()}
    if all(len(_filled(row)) == 1 for row in rows):
        return 1 if sheet.starts_with_header else _first_row_of_list([_line(row) for row in rows], asked)
    candidates = [
        n
        for n in range(min(len(rows), MOST_LINES_ABOVE))
        if _names_columns(rows, n, asked) and (n == 0 or _has_only_titles_above(rows, n))
    ]
    if candidates:
        # Of two such rows together, the upper is a title.
        return next(n + 1 for n in candidates if n + 1 not in candidates)
    first = _filled(rows[0])
    if sheet.starts_with_header:
        return 0 if any(map(is_number, first)) and header_says(first[0]) not in _USUAL else 1
    if any(is_number(cell) or is_dice(cell) for cell in first):
        return 0
    heads_lists = len(first) > 1 and not any(map(not_here, first))
    return 1 if heads_lists or _stands_over_numbers(rows) else 0


def _first_row_of_list(lines: list[Scalar], asked: set[str]) -> int:
    """In a single column, a word such as "Weather" on the second line may be a result like any other."""
    is_header = [_is_label(line, asked) and not _COUNTED.fullmatch(line) for line in lines[:2]]
    if len(lines) < 3 or not is_header[1] or (" " in lines[1] and fold(lines[1]) not in asked):
        return 1 if is_header[0] else 0
    first, second = lines[:2]
    if is_header[0] and " " not in first and fold(second) not in asked:
        return 1
    if is_header[0] or fold(second) in asked or is_dice(second) or second.where.line > first.where.line + 1:
        return 2
    advice = f"if it is the header, add 'column: \"{second}\"'; if not, add the line 'Result' at the top"
    raise KeyNeeded(second.where, f"{quoted(second)} could be a result, or a header below a title; {advice}")


def _is_label(cell: str, asked: set[str]) -> bool:
    return header_says(cell) in _USUAL or fold(cell) in asked


def _names_columns(rows: Rows, position: int, asked: set[str]) -> bool:
    """Whether a row has a usual header, a column that the GM has named, or dice above ranges."""
    first, *rest = filled = _filled(rows[position])
    if any(map(is_number, filled)):
        # Numbers may be headers too, as in "d6, 1, 2, 3" for the levels of a dungeon.
        return len(rest) > 1 and header_says(first) is Says.ROLL and all(map(is_number, rest))
    for cell, *below in zip_longest(*rows[position:], fillvalue=""):
        # The dice of "Wolves, 2d4" stand above other numbers appearing, and not above ranges.
        numbers = list(takewhile(is_number, filter(None, below))) if is_dice(cell) else []
        if set(numbers) - {"1"} and (position == 0 or (numbers[1:] and follow_on(numbers))):
            return True
    return any(_is_label(cell, asked) for cell in filled if not is_dice(cell))


def _has_only_titles_above(rows: Rows, position: int) -> bool:
    above = [_filled(row) for row in rows[:position]]
    if any(is_number(row[0]) for row in above):
        return False
    is_first_full_row = all(len(row) == 1 for row in above) and len(_filled(rows[position])) > 1
    return is_first_full_row or _stands_over_numbers(rows[position:])


def _stands_over_numbers(rows: Rows) -> bool:
    for top, *below in zip_longest(*rows, fillvalue=""):
        cells = [cell for cell in below if not not_here(cell)]
        if not not_here(top) and 2 * sum(map(is_number, cells)) > len(cells):
            return True
    return False


def _is_same_header(row: list[Cell], header: list[Cell]) -> bool:
    return all(header_key(a) == header_key(b) for a, b in zip_longest(row, header, fillvalue=""))


def _is_another_header(row: list[Cell], below: list[Cell], header: list[Cell]) -> bool:
    """It starts as the first header does, or has dice above a range where that has dice."""
    if len(_filled(row)) < 2 or (any(map(is_number, row)) and not any(map(is_number, header))):
        return False
    for above, cell, lower in zip(header, row, below, strict=False):
        if header_says(above) is header_says(cell) is Says.ROLL and is_number(lower):
            return True
    return bool(row[0]) and not is_dice(row[0]) and fold(row[0]) == fold(header[0])


def _is_footnote(row: list[Cell]) -> bool:
    first, *rest = _filled(row)
    return bool(_SUM.fullmatch(first) or (not rest and _FOOTNOTE.match(first)))


def _filled(row: list[Cell]) -> list[Cell]:
    return [cell for cell in row if cell]


def _line(row: list[Cell]) -> Scalar:
    return Scalar(" ".join(_filled(row)), _filled(row)[0].where)
