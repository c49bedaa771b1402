"""A printed table, as data, so that its height can be known before it is laid out."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup, escape

from travelkit.drawing.lettering import text_width
from travelkit.drawing.svg import POINT
from travelkit.region.text import Text

Cell = str | Text

# In ems; `table.grid` in print.css has the same.
LINE = 1.2
ROW_PADDING = 0.3
CELL_GAP = 0.5
TITLE_SIZE = 1.2
TITLE_SPACE = 1.2  # under the title, and after the table
_RULE = 0.15  # mm


@dataclass(frozen=True)
class Grid:
    title: str
    widths: Sequence[float]  # shares of the whole
    rows: Sequence[Sequence[Cell]]  # the first cell of each is its heading, in bold
    head: Sequence[Cell] = ()
    note: str = ""  # beside the title
    figure: Markup | None = None  # above the rows
    figure_height: float = 0

    @property
    def percents(self) -> list[float]:
        return [round(100 * width / sum(self.widths), 2) for width in self.widths]

    def row_height(self, row: Sequence[Cell], width: float, points: float) -> float:
        em, whole = points * POINT, sum(self.widths)
        lines = max(
            _lines(escape(cell), width / em * share / whole - CELL_GAP, bold=n == 0 or row is self.head)
            for n, (cell, share) in enumerate(zip(row, self.widths, strict=True))
        )
        return em * (lines * LINE + ROW_PADDING) + _RULE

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
    # Any bold makes the whole cell count as bold: too tall is safe, and too short is not.
    bold = bold or "<b>" in html or "<strong>" in html
    lines = html.replace(Markup("</p>"), Markup("<br>")).split(Markup("<br>"))
    words = [line.striptags().split(" ") for line in lines if line.strip()] or [[]]
    return [[text_width(word, 1, bold=bold) for word in line] for line in words]


def _lines(html: Markup, ems: float, bold: bool) -> int:
    space, lines = text_width(" ", 1, bold=True), 0
    for words in _word_widths(html, bold):
        used = ems
        for word in words:
            if used + space + word > ems:
                more, used = divmod(word, ems)
                lines += 1 + int(more)
            else:
                used += space + word
    return max(1, lines)


def bold(words: Cell) -> Markup:
    return Markup("<b>{}</b>").format(words)


def joined(cells: Sequence[Cell], between: str = " ") -> Markup:
    return Markup(between).join(cell for cell in cells if cell)
