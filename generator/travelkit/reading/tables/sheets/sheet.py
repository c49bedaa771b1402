"""A sheet is the cells of one table in a file, whatever the file's format."""

import re
from dataclasses import dataclass, field
from enum import IntEnum

from travelkit.problems import Location
from travelkit.reading.format import values
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake
from travelkit.reading.tables import ranges

MOST_CELLS = 200_000
MOST_COLUMNS = 200

BOLD = re.compile(r"\*\*|(?<!\w)__|__(?!\w)|</?(?:b|strong)>")
_FOOTNOTE_MARK = re.compile(r"(?<!\[)\[\^\w+\]")
_LINK = re.compile(
    r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|!?\[([^\[\]]*)\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])"
)
_MARKED = re.compile(r"([*_`])([^*_`]+)\1|([^*†]+)[*†]+")  # such as *6* or 6†
# Obsidian's `dice: 2d4|avg`, which is often followed by the same dice in brackets.
_DICE_SPAN = re.compile(r"`dice(?:-mod|[+-])?: ?([^`|]*)(?:\|[^`]*)?`(?: ?\(`\1`\))?|^dice: ?")
_ENCOUNTER_SPAN = re.compile(r"`encounter: ?([^`]*)`")
ROLL_AGAIN = re.compile(r"(?i)\W*(?:roll again|re-?roll)\W*")
_FIGURES = re.compile(r"(?=.*\d)[\d ;,/&+%-]+|\d+[ -]in[ -]\d+")


class Cell(Scalar):
    """A cell's words, with bold, links and Obsidian's spans reduced to their text."""

    __slots__ = ("with_markup",)
    with_markup: str  # with those still in it


class SheetForm(IntEnum):
    """Notes are full of lists that are not for rolling on, so a higher form is likelier to be meant."""

    BULLETED_LIST = 1
    NUMBERED_LIST = 2
    TABLE = 3


@dataclass(eq=False)
class Sheet:
    headings: tuple[str, ...]  # those it is under, the nearest last
    rows: list[list[Cell]]  # none is blank
    form: SheetForm = SheetForm.TABLE
    starts_with_header: bool = False  # the file's own format says so, as Markdown's does
    header: list[Cell] = field(default_factory=list)  # once it has been found, and taken out of the rows
    title: str = ""  # of a list
    lead_in: str = ""  # the line of text above it
    block_id: str = ""  # Obsidian's, without the ^
    skipped: list[Scalar] = field(default_factory=list)  # lines that are not rows
    joined: list[Scalar] = field(default_factory=list)  # lines taken for the rest of the row above
    question: Mistake | None = None  # raised only if this sheet is the one chosen

    @property
    def titles(self) -> list[str]:
        """The nearest heading, and its own title."""
        return list(filter(None, (*self.headings[-1:], self.title)))

    @property
    def size(self) -> int:
        return (len(self.rows) + 1) * max(map(len, [self.header, *self.rows]))


def cell_from(typed: str, where: Location) -> Cell:
    typed = _FOOTNOTE_MARK.sub("", typed.replace("\\|", "|"))
    text = _LINK.sub(lambda link: link[1] or link[2] or "", typed)
    text = " ".join(re.sub(r"<br ?/?>|&nbsp;", " ", BOLD.sub("", text)).split())
    text = _DICE_SPAN.sub(lambda span: (span[1] or "").strip(), text)
    text = _ENCOUNTER_SPAN.sub(lambda span: span[1].replace(":", ""), text)
    marked = _MARKED.fullmatch(text)
    inner = (marked[2] or marked[3]) if marked else ""
    cell = Cell(inner if ranges.spans(inner) else text, where)
    cell.with_markup = typed
    return cell


def not_here(cell: str) -> bool:
    """Whether a cell is empty, a dash or n/a."""
    return values.plain(cell).strip("-― ") in ("", "n/a")


def gives_no_result(cell: str) -> bool:
    return not_here(cell) or bool(ROLL_AGAIN.fullmatch(cell))


def is_number(cell: str) -> bool:
    """Whether a cell is in figures, even if they are not a range or a weight that can be read."""
    if len(cell) > 400 or not re.search(r"[\d½⅓⅔¼¾]", cell):
        return False
    is_figures = _FIGURES.fullmatch(values.plain(cell)) or ranges.looks_like_date(cell)
    return (
        bool(is_figures or ranges.spans(cell) or ranges.RANGE_LIKE.fullmatch(cell))
        or values.fraction(cell) is not None
    )


def check_size(cells: int, columns: int, where: Location) -> None:
    if cells > MOST_CELLS or columns > MOST_COLUMNS:
        raise Mistake(where, f"this file is over the limit of {MOST_CELLS:,} cells or {MOST_COLUMNS} columns")
