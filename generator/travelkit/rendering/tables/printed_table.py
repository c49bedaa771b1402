"""A printed table, as data, so that its height can be known before it is laid out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import unescape

from markupsafe import Markup, escape

from travelkit.drawing.svg import POINT
from travelkit.drawing.text_metrics import text_width
from travelkit.rendering.tables.cells import Cell

# In ems. layout/stylesheets.py gives the same to `.grid`.
LINE = 1.2
ROW_PADDING = 0.26
CELL_GAP = 0.5
TITLE_SIZE = 1.2
TITLE_SPACE = 1.2  # under the title, and after the table
_RULE = 0.15  # mm
_SPACE = 0.2
_WIDEST_LABEL = 11
_LABEL_GAP = 0.8
_SHORT_ROWS = 16
_LONG_LABEL = 300  # characters, in the narrow first column
_LONG_CELL = 1500  # characters
_TALL_ROW = 55  # mm. Up to four rows are kept together, and they must fit one page.
_USUAL_WIDTH = 180  # mm
_USUAL_POINTS = 9

# For the first column: as wide as its labels, at the expense of the widest others.
FIT_LABELS = 0


@dataclass(frozen=True)
class PrintedTable:
    title: str
    widths: Sequence[float]  # shares of the whole
    rows: Sequence[Sequence[Cell]]  # the first cell of each is its heading, in bold
    head: Sequence[Cell] = ()
    note: str = ""  # beside the title
    figure: Markup | None = None  # above the rows
    figure_height: float = 0
    kind: str = ""  # a class for the stylesheet
    id: str = ""
    row_ids: Sequence[str] = ()  # one for each row, or none
    groups: Sequence[tuple[str, int]] = ()  # headings above `head`, each with the columns that it spans

    @cached_property
    def _label_ems(self) -> float:
        labels = [escape(row[0]) for row in (self.head, *self.rows) if row]
        lines = [line for label in labels for line in _word_widths(label, True)]
        return round(
            min(_WIDEST_LABEL, max(sum(line) + _SPACE * len(line) for line in lines)) + _LABEL_GAP, 2
        )

    @property
    def css_widths(self) -> list[str]:
        widths = [f"{100 * share / sum(self.widths):.2f}%" for share in self.widths]
        if self.widths[0] == FIT_LABELS:
            rest = zip(widths[1:], self.widths[1:], strict=True)
            return [
                f"{self._label_ems}em",
                *("auto" if share == max(self.widths) else css for css, share in rest),
            ]
        return widths

    def _ems(self, width: float, points: float) -> list[float]:
        """The room for text in each column."""
        ems = [width / points / POINT * share / sum(self.widths) - CELL_GAP for share in self.widths]
        if self.widths[0] == FIT_LABELS:
            widest = [n for n, share in enumerate(self.widths) if share == max(self.widths)]
            ems[0] += self._label_ems
            for n in widest:
                ems[n] -= self._label_ems / len(widest)
        return ems

    def is_long(self, row: Sequence[Cell]) -> bool:
        """Too tall, perhaps, to be kept on one page with the rows beside it."""
        html = Markup().join(row[1:])
        if len(html) > _LONG_CELL or "<img" in html or len(escape(row[0])) > _LONG_LABEL:
            return True
        return len(html) > _LONG_LABEL and self.row_height(row, _USUAL_WIDTH, _USUAL_POINTS) > _TALL_ROW

    @property
    def is_short(self) -> bool:
        """Small enough to move whole to the next page."""
        written = sum(len(escape(cell)) for row in self.rows for cell in (row[0], row[-1]))
        return (
            len(self.rows) <= _SHORT_ROWS
            and written <= 2 * _LONG_CELL
            and not any(map(self.is_long, self.rows))
        )

    def breaks_a_word(self, width: float, points: float) -> bool:
        ems = self._ems(width, points)
        return any(
            word > ems[n]
            for row in (self.head, *self.rows)
            for n, cell in enumerate(row)
            for line in _word_widths(escape(cell), n == 0 or row is self.head)
            for word in line
        )

    def row_height(self, row: Sequence[Cell], width: float, points: float) -> float:
        lines = max(
            _lines(escape(cell), ems, bold=n == 0 or row is self.head)
            for n, (cell, ems) in enumerate(zip(row, self._ems(width, points), strict=True))
        )
        return points * POINT * (lines * LINE + ROW_PADDING) + _RULE

    def heading_height(self, width: float, points: float) -> float:
        """All but the rows."""
        em = points * POINT
        title = _lines(escape(f"{self.title}  {self.note}"), width / em / TITLE_SIZE / 1.04, bold=True)
        head = self.row_height(self.head, width, points) if self.head else 0
        return em * (title * TITLE_SIZE * LINE + TITLE_SPACE) + head + self.figure_height

    def height(self, width: float, points: float) -> float:
        return self.heading_height(width, points) + sum(
            self.row_height(row, width, points) for row in self.rows
        )


@lru_cache(maxsize=4096)
def _word_widths(html: Markup, bold: bool) -> list[list[float]]:
    """Line by line, as far as the cell's own breaks go."""
    lines = [[0.0]]
    depth = int(bold)
    for tag, words in re.findall(r"<(/?\w+)[^>]*>|([^<]+)", html):
        depth += {"b": 1, "strong": 1, "/b": -1, "/strong": -1}.get(tag, 0)
        if tag in ("br", "/p"):
            lines.append([0.0])
        first, *others = (
            text_width(word, 1, bold=depth > 0) for word in re.split(r"[ \n]+", unescape(words))
        )
        lines[-1][-1] += first
        lines[-1] += others
    return [line for line in lines if any(line)] or [[]]


def _lines(html: Markup, ems: float, bold: bool) -> int:
    lines = 0
    ems = max(1, ems)
    for words in _word_widths(html, bold):
        used = ems
        for word in words:
            if used + _SPACE + word > ems:
                more, used = divmod(word, ems)
                lines += 1 + int(more)
            else:
                used += _SPACE + word
    return max(1, lines)
