"""Columns that belong together: the halves of one table, a min and its max, and tables side by side."""

import re
from itertools import pairwise

from travelkit.reading.names import fold
from travelkit.reading.tables import ranges
from travelkit.reading.tables.columns import Column, Holds
from travelkit.reading.tables.header_words import HeaderSays
from travelkit.reading.tables.sheets import Cell, cell_from, not_here


def columns_of(header: list[Cell], body: list[list[Cell]]) -> list[Column]:
    """Those with anything in them. `header` is empty if there is none."""
    columns: list[Column] = []
    top = header or [cell_from("", cell.where) for cell in body[0]]
    for n in range(max(map(len, [top, *body]))):
        head, *cells = (row[n] if n < len(row) else cell_from("", row[-1].where) for row in [top, *body])
        if head or any(cells):
            columns.append(Column(len(columns) + 1, head, cells))
    return _halves_joined(columns)


def header_key(header: str) -> str:
    """The same for two headers that mean the same, such as "Result" and "result (cont.)"."""
    return fold(re.sub(r"(?i)\(?\bcont(?:inued|'?d)?\b\.?\)?$", "", header))


def _halves_joined(columns: list[Column]) -> list[Column]:
    """A long table is often printed in halves, side by side, under the same headers or none."""
    headers = [header_key(column.header) for column in columns]
    if any(headers):
        shape: list[object] = list(headers)
    else:
        shape = [column.holds for column in columns]
    width = shape.index(shape[0], 1) if shape[0] in shape[1:] else 0
    if not width or shape != shape[:width] * (len(shape) // width):
        return columns
    joined = [
        Column(first.number, first.header, [cell for part in columns[n::width] for cell in part.cells])
        for n, first in enumerate(columns[:width])
    ]
    is_one_table = any(headers) or (width > 1 and any(ranges.follow_on(column.filled) for column in joined))
    return joined if is_one_table else columns


def min_and_max_joined(columns: list[Column], asked: Column | None) -> list[Column]:
    """Makes one column of ranges from the columns of their two ends, unless the GM has asked for either."""
    numbers = [
        column for column in columns if column is not asked and re.match(r"\d", "".join(column.filled[-1:]))
    ]
    by_header = {column.says: column for column in reversed(numbers)}
    low = by_header.get(HeaderSays.LOWEST)
    high = by_header.get(HeaderSays.HIGHEST)
    if low and high:
        return _joined(low, high, columns)
    for low, high in pairwise(numbers):
        if not high.header and high.number == low.number + 1 and _fill_a_die(low, high):
            return _joined(low, high, columns)
    return columns


def _joined(low: Column, high: Column, columns: list[Column]) -> list[Column]:
    left_out = (
        list(map(_range, low.left_out, high.left_out)) if len(low.left_out) == len(high.left_out) else []
    )
    header = cell_from(f"{low.header} {high.header}", low.header.where)
    joined = Column(
        low.number, header, list(map(_range, low.cells, high.cells)), is_min_and_max=True, left_out=left_out
    )
    return [joined if column is low else column for column in columns if column is not high]


def _range(low: Cell, high: Cell) -> Cell:
    return cell_from("-".join(dict.fromkeys(end for end in (low, high) if not not_here(end))), low.where)


def _fill_a_die(low: Column, high: Column) -> bool:
    spans = list(filter(None, map(_range, low.cells, high.cells)))
    return len(spans) > 1 and any("-" in span for span in spans) and ranges.follow_on(spans)


def side_by_side(columns: list[Column]) -> list[list[Column]]:
    """The columns cut into the tables that stand side by side, each with its own dice and words."""
    rolls = [
        column
        for column in columns
        if column.holds is Holds.NUMBERS
        and (column.dice or column.says in (HeaderSays.ROLL, HeaderSays.WEIGHT))
    ]
    if len(rolls) < 2:
        return [columns]
    cuts = [columns.index(column) for column in rolls]
    if any(column.holds is Holds.WORDS for column in columns[: cuts[0]]):
        cuts = [cut + 1 for cut in cuts[:-1]]
    else:
        cuts = cuts[1:]
    parts = [columns[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    has_words = (any(column.holds is Holds.WORDS for column in part) for part in parts)
    return parts if all(has_words) else [columns]
