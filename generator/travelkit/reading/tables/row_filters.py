"""Picks some of the rows of a table that holds several, as `where: {Area: Moor}` asks."""

import re
from itertools import accumulate, groupby

from travelkit.lists import grouped
from travelkit.reading.format.tables import FileKeys
from travelkit.reading.names import fold, suggestion
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted, shortlist
from travelkit.reading.tables import ranges
from travelkit.reading.tables.columns import Column, Holds
from travelkit.reading.tables.header_words import HeaderSays

_ANY = {"any", "all"}


def rows_with(wanted: list[Scalar], column: Column) -> list[bool]:
    """For each row, whether its cell has a `wanted` value. A cell may list several, or say "any"."""
    cells = [
        {fold(value): value.strip() for value in (*re.split("[,;/]", cell), cell) if value.strip()}
        for cell in _filled_down(column)
    ]
    there = {key: value for cell in cells for key, value in cell.items()}
    for value in wanted:
        if fold(value) not in there.keys() | _ANY:
            advice = suggestion(value, there.values())
            raise Mistake(value.where, f"no row has {quoted(value)} in column {column.label}; {advice}")
    keys = set(map(fold, wanted))
    if "any" in keys:
        return [True] * len(cells)
    return [not (keys | _ANY).isdisjoint(cell) for cell in cells]


def _filled_down(column: Column) -> list[str]:
    """A first column often names each group of rows once, as merged cells do when they are saved."""
    cells = list[str](column.cells)
    names = [cell for cell in cells if cell]
    if column.number > 1 or len(set(names)) < len(names):
        return cells
    return list(accumulate(cells, lambda above, cell: cell or above))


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
            is_in_blocks = len(list(groupby(names))) == len(groups) and column.number < results.number
            is_split = column.holds is Holds.WORDS and (is_in_blocks or column.says is HeaderSays.AREA)
        if is_split:
            name = column.header or column.number
            choices = shortlist(map(quoted, dict.fromkeys(column.filled)), "and", most=6)
            advice = f"add 'where: {{{name}: {column.filled[0]}}}' for one of them"
            if not rolled:
                advice += f", or 'where: {{{name}: any}}' for them all"
            raise Mistake(
                keys.at("where"), f"column {column.label} sorts these rows into {choices}; {advice}"
            )
