"""What the columns of an imported table hold, and whether its first row names them."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from travelkit.dice.expression import Dice
from travelkit.reading.format import values
from travelkit.reading.format.tables import MOST_ROWS, FileKeys
from travelkit.reading.names import fold
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, Report, quoted
from travelkit.reading.tables.ranges import looks_like_date, spans
from travelkit.reading.tables.sheets import Sheet

_DIE = re.compile(r"(?i)(?<![^\W_])\d*d(?:\d+|%)(?:k[hl]\d+)?(?: ?[x×*+−–-] ?\d*d?\d+)*(?!\w)")
_ROLL = re.compile(r"(?i)\W*(?:rolls?|dice|die|range|no|nr|total|score|#)\b\W*|#")
_WEIGHT = re.compile(r"(?i)\b(?:weight(?:s|ing)?|chance|odds|freq(?:uency)?|prob(?:ability)?|percent)\b|^%$")
_RESULT = re.compile(
    r"(?i)(?:result|outcome|name|entry|encounter|hazard|event|monster|creature|cause|item)s?|weather"
    r"|.* (?:table|encounters|hazards|results|events)"
)
_NOTES = re.compile(r"(?i)(?:note|comment|description|detail|text|source|page)s?")


def not_here(cell: str) -> bool:
    return not values.plain(cell).strip("- ") or values.plain(cell) == "n/a"


def _is_number(cell: str) -> bool:
    return bool(spans(cell)) or values.fraction(cell) is not None or looks_like_date(cell)


def _names_dice(cell: str) -> bool:
    """As 'd6', 'Roll (2d6)' and 'dice: 1d20' do, and '2d6 wolves' does not."""
    rest = _DIE.sub("", cell)
    return bool(_ROLL.fullmatch(rest)) or (rest != cell and not re.search(r"\w", rest))


@dataclass(frozen=True, eq=False)
class Column:
    number: int  # from 1
    header: Scalar  # empty if there is none
    cells: list[Scalar]

    @cached_property
    def filled(self) -> list[Scalar]:
        return [cell for cell in self.cells if not not_here(cell)]

    @cached_property
    def holds_numbers(self) -> bool:
        """Most are enough, so that a slip in one cell is reported as that."""
        numbers = sum(map(_is_number, self.filled))
        if _WEIGHT.fullmatch(self.header) or (numbers and _names_dice(self.header)):
            return bool(self.filled)
        return 2 * numbers > len(self.filled)

    @property
    def says_dice(self) -> bool:
        return _names_dice(self.header) or bool(_DIE.search(self.header))

    @property
    def says_weights(self) -> bool:
        return bool(_WEIGHT.search(self.header)) and not self.says_dice

    @property
    def says_results(self) -> bool:
        return bool(_RESULT.fullmatch(self.header))

    @property
    def says_notes(self) -> bool:
        return bool(_NOTES.fullmatch(self.header))

    @property
    def dice(self) -> Dice | None:
        found = _DIE.search(self.header)
        return values.dice(self.header.part(*found.span())) if found else None

    @property
    def label(self) -> str:
        return quoted(self.header) if self.header else str(self.number)


def columns_of(sheet: Sheet, keys: FileKeys, report: Report) -> list[Column]:
    """Those with anything in them."""
    rows = sheet.rows
    if len(rows) > MOST_ROWS + 5:
        raise Mistake(rows[0][0].where, f"this table is over the limit of {MOST_ROWS:,} rows; split it up")
    while len(rows) > 2 and _is_title(rows, keys):
        rows = rows[1:]
    has_header = _is_header(rows, keys) or (sheet.has_header and not any(map(_is_number, rows[0])))
    header, body = (rows[0], rows[1:]) if has_header else ([], rows)
    body = [row for row in body if row != header]
    while body and _is_footnote(body):
        report.remark(body[-1][0].where, f"skipped the last row, {quoted(' '.join(body.pop()))}")
    columns: list[Column] = []
    for n in range(max(map(len, [header, *body]))):
        head, *cells = (
            row[n] if n < len(row) else Scalar("", row[-1].where) for row in [header or rows[0], *body]
        )
        if any(cells) or (header and head):
            columns.append(Column(len(columns) + 1, head if header else Scalar("", head.where), cells))
    return columns


def _is_usual_header(cell: str) -> bool:
    return any(words.fullmatch(cell) for words in (_RESULT, _NOTES, _WEIGHT))


def _is_title(rows: list[list[Scalar]], keys: FileKeys) -> bool:
    """Whether the first row stands above the real header."""
    if any(map(_is_number, rows[0])) or not _is_header(rows[1:], keys, titled=True):
        return False
    return sum(map(bool, rows[0])) == 1 or any(
        _is_usual_header(cell) or _names_dice(cell) for cell in rows[1]
    )


def _is_header(rows: list[list[Scalar]], keys: FileKeys, titled: bool = False) -> bool:
    first, *rest = rows
    if any(map(_names_dice, first)) and not any(map(spans, first[:1])):
        # Unless this is a column of numbers appearing, where every row has dice.
        return any(
            _names_dice(a) and not _names_dice(b)
            for a, b in zip_longest(first, (rest or [[]])[0], fillvalue="")
        )
    if any(map(_is_number, first)):
        return False
    below = [list(filter(None, column)) for column in zip_longest(*rest, fillvalue="")]
    above_numbers = any(
        cell and column and 2 * sum(map(_is_number, column)) > len(column) and not not_here(cell)
        for cell, column in zip(first, below, strict=False)
    )
    asked_for = bool(keys.column) and fold(keys.column or "") in map(fold, first)
    several_lists = not titled and sum(map(bool, first)) > 1 and not any(map(not_here, filter(None, first)))
    return above_numbers or asked_for or several_lists or any(map(_is_usual_header, first))


def _is_footnote(body: list[list[Scalar]]) -> bool:
    """A note or a sum under rows that have numbers."""
    last = [cell for cell in body[-1] if cell]
    if not any(map(_is_number, body[0])):
        return False
    is_sum = fold(last[0]).rstrip(":") in ("total", "totals", "sum")
    return is_sum or (
        len(last) == 1 and bool(re.match(r"(?i)[*†#`]|(?:note|source|generated|exported)s?\b", last[0]))
    )
