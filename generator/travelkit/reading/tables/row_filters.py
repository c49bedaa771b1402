"""Picks some of the rows of a table that holds several, as `where: {Area: Moor}` asks."""

import re

from travelkit.lists import grouped
from travelkit.reading.format.tables import FileKeys
from travelkit.reading.names import fold, suggestion
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted, shortlist
from travelkit.reading.tables import ranges
from travelkit.reading.tables.columns import Column, Holds, column_named
from travelkit.reading.tables.header_words import HeaderSays

_ANY = {"any", "all"}


def asked_rows(columns: list[Column], keys: FileKeys) -> tuple[list[Column], set[int]]:
    """The columns cut down to the rows that `where` or ticks ask for, and which columns did that."""
    tests = {}
    for name, wanted in keys.where.items():
        column = column_named(name, columns)
        if not wanted:
            raise Mistake(name.where, f"{quoted(name)} needs a value, as in 'where: {{Area: Moor}}'")
        tests[column.number] = _rows_with(wanted, column)
    if keys.column and _marks_rows(asked := column_named(keys.column, columns), columns):
        tests[asked.number] = asked.ticked
    kept = list(map(all, zip(*tests.values(), strict=True)))
    if tests and not any(kept):
        raise Mistake(keys.at("where" if keys.where else "column"), "this leaves none of the table's rows")
    return [column.keeping(kept) for column in columns] if tests else columns, set(tests)


def _marks_rows(asked: Column, columns: list[Column]) -> bool:
    """Whether a column only says which results are found somewhere: by ticks, or by how many appear."""
    has_words = any(column.holds is Holds.WORDS for column in columns)
    is_rolled = any(column.says is HeaderSays.ROLL for column in columns)
    if asked.holds is Holds.TICKS:
        return has_words or not is_rolled  # a table of yes and no has them as its results
    return asked.holds is Holds.DICE and has_words and not is_rolled


def _rows_with(wanted: list[Scalar], column: Column) -> list[bool]:
    """For each row, whether its cell has a `wanted` value. A cell may list several, or say "any"."""
    cells = [
        {
            fold(value).rstrip("."): value.strip()
            for value in (*re.split("[,;/]", cell), cell)
            if value.strip()
        }
        for cell in _filled_down(column)
    ]
    there = {key: value for cell in cells for key, value in cell.items()}
    for value in wanted:
        if fold(value).rstrip(".") not in there.keys() | _ANY:
            advice = suggestion(value, there.values())
            raise Mistake(value.where, f"no row has {quoted(value)} in column {column.label}; {advice}")
    keys = {fold(value).rstrip(".") for value in wanted}
    if "any" in keys:
        return [True] * len(cells)
    return [not (keys | _ANY).isdisjoint(cell) for cell in cells]


def _filled_down(column: Column) -> list[str]:
    """A first column often names each group of rows once, as merged cells do when they are saved."""
    cells = list[str](column.cells)
    names = [cell for cell in cells if cell]
    if column.number > 1 or len(set(names)) < len(names):
        return cells
    for row in range(1, len(cells)):
        cells[row] = cells[row] or cells[row - 1]
    return cells


def check_is_one_table(others: list[Column], results: Column, rolled: Column | None, keys: FileKeys) -> None:
    """Asks for `where` if one of the `others` sorts the rows into tables. `rolled` holds any ranges."""
    if rolled and not ranges.overlap(rolled.filled):
        return
    for column in others:
        names = list(map(fold, _filled_down(column)))
        groups = grouped(range(len(names)), names.__getitem__)
        if not 1 < len(groups.keys() - {""}) < len(names):
            continue
        if rolled:
            parts = ([rolled.cells[row] for row in rows] for rows in groups.values())
            is_split = all(len(part) > 1 and not ranges.overlap(part) for part in parts)
        else:
            is_before = column.number < results.number
            is_split = column.holds is Holds.WORDS and (is_before or column.says is HeaderSays.AREA)
        if is_split:
            name = column.header or column.number
            choices = shortlist(map(quoted, dict.fromkeys(column.filled)), "and", most=6)
            advice = f"add 'where: {{{name}: {column.filled[0]}}}' for one of them"
            if not rolled:
                advice += f", or 'where: {{{name}: any}}' for them all"
            raise Mistake(
                keys.at("where"), f"column {column.label} sorts these rows into {choices}; {advice}"
            )
