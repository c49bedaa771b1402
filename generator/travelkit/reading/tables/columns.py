"""The columns of an imported table, and what each one holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property

from travelkit.problems import Location
from travelkit.reading.format import values
from travelkit.reading.names import fold, suggestion
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted, shortlist
from travelkit.reading.tables import ranges
from travelkit.reading.tables.header_words import HeaderSays, dice_in, header_says, is_dice
from travelkit.reading.tables.sheets import Cell, not_here

_CHECK_MARKS = {"✓", "✔", "☑", "✅", "√"}
_TICK = re.compile(r"x+|o|\[x\]|y|yes|true|[^\w\s]")
_NO = {"n", "no", "false", "[ ]", "☐", "✗", "✘", "❌", "○"}
_FIGURES = re.compile(r"(?=.*\d)[\d ;,/&+-]+|\d+[ -]in[ -]\d+")


class Holds(Enum):
    WORDS = auto()
    NUMBERS = auto()  # ranges, weights or anything else in figures
    DICE = auto()
    TICKS = auto()
    NOTHING = auto()


def is_number(cell: str) -> bool:
    """Whether a cell is in figures, even if they are not a range or a weight that can be read."""
    if len(cell) > 400 or not re.search(r"[\d½⅓⅔¼¾]", cell):
        return False
    is_figures = _FIGURES.fullmatch(values.plain(cell)) or ranges.looks_like_date(cell)
    return bool(is_figures or ranges.spans(cell)) or values.fraction(cell) is not None


def _mark(cell: str) -> str:
    return cell.lower().removesuffix("\ufe0f")  # which asks for the mark to be drawn as an emoji


@dataclass(frozen=True, eq=False)
class Column:
    number: int  # from 1
    header: Cell  # empty if there is none
    cells: list[Cell]
    left_out: list[Cell] = field(default_factory=list)  # the cells of rows that were not asked for
    is_min_and_max: bool = False  # it was two columns

    @cached_property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if not not_here(cell)]

    @property
    def says(self) -> HeaderSays:
        return HeaderSays.NUMBERED if self.is_min_and_max else header_says(self.header)

    @cached_property
    def holds(self) -> Holds:
        """Most of the cells decide it, so that a slip in one of them is reported as a slip."""
        if not self.filled:
            return Holds.NOTHING
        cells = self.filled + self.left_out
        numbers = sum(map(is_number, cells))
        dice = sum(is_dice(cell.partition(" (")[0]) for cell in cells)
        if (
            self.is_min_and_max
            or self.says is HeaderSays.WEIGHT
            or (numbers and self.says is HeaderSays.ROLL)
        ):
            return Holds.NUMBERS
        if 2 * (numbers + dice) > len(cells):
            return Holds.DICE if dice else Holds.NUMBERS
        ticks = sum(mark in _NO or bool(_TICK.fullmatch(mark)) for mark in map(_mark, cells))
        return Holds.TICKS if 2 * ticks > len(cells) else Holds.WORDS

    @property
    def ticked(self) -> list[bool]:
        """For each row, whether it has a tick or anything else that is not a no."""
        marks = list(map(_mark, self.cells))
        noes = _NO | {"x", "×"} if _CHECK_MARKS.intersection(marks) else _NO
        return [not not_here(mark) and mark not in noes for mark in marks]

    @property
    def dice(self) -> list[str]:
        return dice_in(self.header)

    @property
    def label(self) -> str:
        return quoted(self.header) if self.header else str(self.number)

    def keeping(self, kept: Sequence[bool]) -> "Column":
        """This column with only the rows for which `kept` is true."""
        rows = list(zip(self.cells, kept, strict=True))
        dropped = [cell for cell, is_kept in rows if not is_kept and not not_here(cell)]
        return replace(
            self, cells=[cell for cell, is_kept in rows if is_kept], left_out=self.left_out + dropped
        )


def column_named(name: Scalar, columns: list[Column]) -> Column:
    """By its header, the start of its header, or its number."""
    matches = [column for column in columns if fold(column.header) == fold(name)]
    if not matches and name.isdecimal():
        return columns[values.whole_number(name, 1, len(columns)) - 1]
    matches = matches or [column for column in columns if fold(column.header).startswith(fold(name))]
    if len(matches) > 1:
        choices = shortlist(str(column.number) for column in matches)
        raise Mistake(name.where, f"{quoted(name)} fits several columns; use a number: {choices}")
    if not matches:
        headers = [column.header for column in columns if column.header]
        advice = suggestion(name, headers) if headers else "it has no header, so use a number"
        raise Mistake(name.where, f"this table has no column {quoted(name)}; {advice}")
    return matches[0]


def ask_for_column(columns: list[Column], where: Location) -> Mistake:
    labels = [column.label for column in columns]
    choices = shortlist(labels if len(set(labels)) == len(labels) else (str(each.number) for each in columns))
    return Mistake(where, f"this table has several columns to roll on; choose a 'column': {choices}")
