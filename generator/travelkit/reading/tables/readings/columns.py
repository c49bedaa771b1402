"""A sheet's columns and what they hold, with halves joined, and a min joined to its max."""

import re
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

from travelkit.reading.format import values
from travelkit.reading.format.tables import FileKeys
from travelkit.reading.located import Mistake, Scalar, quoted, shortlist
from travelkit.reading.names import fold, suggestion
from travelkit.reading.tables.ranges import follow_on
from travelkit.reading.tables.sheets.sheet import (
    Cell,
    Says,
    Sheet,
    SheetForm,
    cell_from,
    dice_in,
    header_key,
    header_says,
    is_dice,
    is_number,
    not_here,
)

NO_RESULTS = "this table has no results in it; add a column of them"
CROSS = re.compile(r"(?i)(?:n|no|false|\[ \]|[☐✗✘❌○])\ufe0f?")
RARITY = re.compile(r"(?i)(?:very )?(?:common|uncommon|rare)|c|u|v?r")
_TICK = re.compile(r"(?i)x+|o|\[x\]|y|yes|true|[^\w\s]\ufe0f?")


class Holds(Enum):
    WORDS = auto()
    NUMBERS = auto()  # ranges, weights or anything else in figures
    DICE = auto()
    TICKS = auto()
    RARITIES = auto()
    NOTHING = auto()


@dataclass(frozen=True, eq=False)
class Column:
    number: int  # from 1
    header: Cell  # empty if there is none
    says: Says
    cells: list[Cell]
    other_rows: list[Cell] = field(default_factory=list)  # what it has in the rows that were not asked for
    picked_the_rows: bool = False

    @cached_property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if not not_here(cell)]

    @cached_property
    def holds(self) -> Holds:
        """Most of the cells decide it, so that a slip in one of them is reported as a slip."""
        if not self.filled:
            return Holds.NOTHING
        cells = self.filled + self.other_rows
        half = len(cells) / 2
        numbers = sum(map(is_number, cells))
        dice = sum(is_dice(cell.partition(" (")[0]) for cell in cells)
        if all(map(RARITY.fullmatch, cells)):
            return Holds.RARITIES
        if self.says is Says.WEIGHT or (numbers and self.says is Says.ROLL):
            return Holds.NUMBERS
        if numbers + dice > half:
            return Holds.DICE if dice else Holds.NUMBERS
        ticks = sum(bool(_TICK.fullmatch(cell) or CROSS.fullmatch(cell)) for cell in cells)
        return Holds.TICKS if ticks > half else Holds.WORDS

    @cached_property
    def repeats(self) -> bool:
        """Whether it has fewer different values than rows."""
        return len(set(self.filled)) < len(self.cells)

    def is_like(self, other: "Column") -> bool:
        """As the columns for two terrains are."""
        return (self.says, self.holds) == (other.says, other.holds)

    @property
    def label(self) -> str:
        return quoted(self.header) if self.header else str(self.number)


def columns_of(sheet: Sheet, keys: FileKeys) -> list[Column]:
    """Those with anything in them."""
    if not sheet.rows:
        raise Mistake((sheet.header or sheet.skipped)[0].where, NO_RESULTS)
    _check_cells_fit_header(sheet)
    rows = [sheet.header or [cell_from("", cell.where) for cell in sheet.rows[0]], *sheet.rows]
    columns: list[Column] = []
    for n in range(max(map(len, rows))):
        header, *cells = (row[n] if n < len(row) else cell_from("", row[-1].where) for row in rows)
        if header or any(cells):
            columns.append(Column(len(columns) + 1, header, header_says(header), cells))
    return _min_and_max_joined(_halves_joined(columns), keys)


def column_named(name: Scalar, columns: list[Column]) -> Column:
    """By its header, the start of its header, or its number."""
    matches = [column for column in columns if fold(column.header) == fold(name)]
    if not matches and name.isdecimal():
        number = values.whole_number(name, 1, columns[-1].number)
        return next(column for column in reversed(columns) if column.number <= number)
    matches = matches or [column for column in columns if fold(column.header).startswith(fold(name))]
    if len(matches) > 1:
        choices = shortlist(str(column.number) for column in matches)
        raise Mistake(name.where, f"{quoted(name)} fits several columns; use a number: {choices}")
    if not matches:
        headers = [column.header for column in columns if column.header]
        advice = suggestion(name, headers) if headers else "it has no header, so use a number"
        raise Mistake(name.where, f"this table has no column {quoted(name)}; {advice}")
    return matches[0]


def table_around(column: Column, columns: list[Column]) -> list[Column]:
    """Where tables stand side by side, each with its own dice and words, those of this column's table."""
    cuts = [
        n
        for n, each in enumerate(columns)
        if each.holds is Holds.NUMBERS and (dice_in(each.header) or each.says in (Says.ROLL, Says.WEIGHT))
    ]
    words_come_first = cuts and any(each.holds is Holds.WORDS for each in columns[: cuts[0]])
    cuts = [cut + 1 for cut in cuts[:-1]] if words_come_first else cuts[1:]
    tables = [columns[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    if all(any(each.holds is Holds.WORDS for each in table) for table in tables):
        return next(table for table in tables if column in table)
    return columns


def _check_cells_fit_header(sheet: Sheet) -> None:
    """A comma or a bar in a result cuts it in two, and moves the cells after it along."""
    if sheet.header and header_says(sheet.header[-1]) is not Says.NOTES:
        extra = [cell for row in sheet.rows for cell in row[len(sheet.header) :] if cell]
        if 0 < len(extra) < len(sheet.rows):
            if sheet.form is not SheetForm.TABLE:
                advice = "put single spaces between the words of a cell"
            elif sheet.starts_with_header:
                advice = "write a bar inside a cell as \\|"
            else:
                advice = "put double quotes round the whole of the text that was split"
            cause = "this row has more cells than the header"
            raise Mistake(extra[0].where, f"{cause}; {advice}, or give the column a header")


def _halves_joined(columns: list[Column]) -> list[Column]:
    """A long table is often printed in halves, side by side, under the same headers or none."""
    has_header = any(column.header for column in columns)
    shape = [header_key(column.header) if has_header else column.holds.name for column in columns]
    width = shape.index(shape[0], 1) if shape[0] in shape[1:] else 0
    if not width or shape != shape[:width] * (len(shape) // width):
        return columns
    joined = [
        replace(left, cells=[cell for half in columns[n::width] for cell in half.cells])
        for n, left in enumerate(columns[:width])
    ]
    is_one_table = has_header or (width > 1 and any(follow_on(column.filled) for column in joined))
    return joined if is_one_table else columns


def _min_and_max_joined(columns: list[Column], keys: FileKeys) -> list[Column]:
    """Makes one column of ranges from the columns of their two ends, unless the GM has asked for either."""
    asked = keys.column and column_named(keys.column, columns)
    numbers = [column for column in columns if column.holds is Holds.NUMBERS and column is not asked]
    lows = [column for column in numbers if column.says is Says.LOWEST]
    highs = [column for column in numbers if column.says is Says.HIGHEST]
    # A header that was merged over both ends is saved above the first.
    merged = [(a, b) for a, b in pairwise(numbers) if not b.header and b.number == a.number + 1]
    for low, high in [*zip(lows, highs, strict=False), *merged]:
        header = cell_from(f"{low.header} {high.header}", low.header.where)
        both = Column(low.number, header, Says.NUMBERED, list(map(_range, low.cells, high.cells)))
        if high.header or (follow_on(both.filled) and both.cells != low.cells and both.filled[1:]):
            return [both if column is low else column for column in columns if column is not high]
    return columns


def _range(low: Cell, high: Cell) -> Cell:
    return cell_from("-".join(dict.fromkeys(end for end in (low, high) if not not_here(end))), low.where)
