"""Fits tables onto the screen's panels, in the largest type that costs no extra panel."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from markupsafe import Markup, escape

from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.tables.cells import Cell, aside, joined, shortened
from travelkit.rendering.tables.printed_table import PrintedTable
from travelkit.words import Words

SIZES = (12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8)
GUTTER = 6
# A table this short moves whole to the next column, and no fewer rows are left on either side of a cut.
_KEPT_WHOLE = 11
_FEWEST_ROWS = 4
_SLACK = 0.98
# In characters.
_LONGEST_CELL = 900
_OPENING = 300


@dataclass(frozen=True)
class Panel:
    """One landscape page of the screen, with its size of type."""

    title: str
    points: float
    columns: list[list[PrintedTable]]


@dataclass(frozen=True)
class _Measured:
    table: PrintedTable
    heading: float
    rows: list[float]
    continued: str  # its note in any later column


def fit_panels(
    words: Words, title: str, tables: Sequence[PrintedTable], space: PageArea, *column_counts: int
) -> list[Panel]:
    """In whichever number of columns gives the fewest panels, and then the largest type."""
    rest = words.say("screen-rest-in-tables")
    tables = [_abridged_table(table, rest) for table in tables if table.rows]
    if not tables:
        return []
    layouts = [_fit_columns(words, title, tables, columns, space) for columns in column_counts]
    return min(layouts, key=lambda panels: (len(panels), -panels[0].points))


def _abridged_table(table: PrintedTable, rest: str) -> PrintedTable:
    rows = [[_abridged(cell, rest) for cell in row] for row in table.rows]
    return replace(table, title=shortened(table.title, _OPENING), rows=rows)


def _abridged(cell: Cell, rest: str) -> Cell:
    """A panel cannot run on to another page, so what might not fit in a column is left to the tables."""
    html = escape(cell)
    words = html.replace(Markup("<br>"), " ").striptags()
    if len(words) <= _LONGEST_CELL and "<img" not in html:
        return cell
    return joined([shortened(words, _OPENING), aside(rest)])


def _fit_columns(
    words: Words, title: str, tables: Sequence[PrintedTable], columns: int, space: PageArea
) -> list[Panel]:
    width = (space.width - GUTTER * (columns - 1)) / columns
    height = space.height * _SLACK

    def measured(points: float) -> list[_Measured]:
        return [_measured(words, table, width, points) for table in tables]

    room = columns * ceil(len(_flow(measured(SIZES[-1]), height)) / columns)
    sizes = [size for size in SIZES[:-1] if not any(table.breaks_a_word(width, size) for table in tables)]
    for points in (*sizes, SIZES[-1]):
        blocks = measured(points)
        if len(_flow(blocks, height)) <= room:
            break
    # Shorter columns spread the tables evenly, so that the last panel is not left nearly empty.
    too_short = 0.0
    while height - too_short > 1:
        trial = (too_short + height) / 2
        if len(_flow(blocks, trial)) <= room:
            height = trial
        else:
            too_short = trial
    flowed = _flow(blocks, height)
    flowed += [[] for _ in range(-len(flowed) % columns)]
    return [Panel(title, points, flowed[n : n + columns]) for n in range(0, len(flowed), columns)]


def _measured(words: Words, table: PrintedTable, width: float, points: float) -> _Measured:
    rows = [table.row_height(row, width, points) for row in table.rows]
    return _Measured(table, table.heading_height(width, points), rows, words.plain("screen-continued"))


def _flow(blocks: Sequence[_Measured], height: float) -> list[list[PrintedTable]]:
    columns: list[list[PrintedTable]] = [[]]
    left = height
    for block in blocks:
        table = block.table
        done = 0
        while done < len(block.rows):
            count = _rows_to_take(block.rows[done:], left - block.heading, column_is_new=not columns[-1])
            if count:
                taken = slice(done, done + count)
                part = replace(table, rows=table.rows[taken], row_ids=table.row_ids[taken])
                columns[-1].append(replace(part, note=block.continued, figure=None, id="") if done else part)
                left -= block.heading + sum(block.rows[done : done + count])
                done += count
            if done < len(block.rows):
                columns.append([])
                left = height
    return columns


def _rows_to_take(rows: Sequence[float], room: float, column_is_new: bool) -> int:
    fits = 0
    while fits < len(rows) and rows[fits] <= room:
        room -= rows[fits]
        fits += 1
    if fits == len(rows):
        return fits
    fits = min(fits, len(rows) - _FEWEST_ROWS)
    if column_is_new:
        return max(1, fits)
    return fits if len(rows) > _KEPT_WHOLE and fits >= _FEWEST_ROWS else 0
