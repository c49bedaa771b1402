"""The cells of one table in a file, whatever the file's format."""

import re
from dataclasses import dataclass, field
from enum import IntEnum

from travelkit.problems import Location
from travelkit.reading.format.values import plain
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake
from travelkit.reading.tables.ranges import spans

MOST_CELLS = 200_000
MOST_COLUMNS = 200
LONGEST_TITLE = 60

BOLD = re.compile(r"\*\*|(?<!\w)__|__(?!\w)|</?(?:b|strong)>")
_LINK = re.compile(
    r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|!?\[([^\[\]]*)\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])"
)
_WRAPPED = re.compile(r"([*_`])([^*_`]+)\1|([^*†]+)[*†]+")
# Obsidian's `dice: 2d4|avg`, which is often followed by the same dice in brackets.
_DICE_SPAN = re.compile(r"`dice(?:-mod|[+-])?: ?([^`|]*)(?:\|[^`]*)?`(?: ?\(`\1`\))?|^dice: ?")
_ENCOUNTER_SPAN = re.compile(r"`encounter: ?([^`]*)`")


class Cell(Scalar):
    """A cell's words, with bold, links and Obsidian's spans reduced to their text."""

    __slots__ = ("with_markup",)
    with_markup: str  # with those still in it


class SheetForm(IntEnum):
    """Notes are full of lists that are not for rolling on, so a lower form is taken before a higher."""

    TABLE = 1
    NUMBERED_LIST = 2
    BULLETED_LIST = 3


@dataclass(eq=False)
class Sheet:
    headings: tuple[str, ...]  # those it is under, the nearest last
    rows: list[list[Cell]]  # none is blank
    form: SheetForm = SheetForm.TABLE
    has_header: bool = False  # the file's own format says so, as Markdown's does
    lead_in: str = ""  # the line of text above it
    block_id: str = ""  # Obsidian's, without the ^
    remarks: list[tuple[Location, str]] = field(default_factory=list)  # to be made if this sheet is read

    @property
    def titles(self) -> tuple[str, ...]:
        """The nearest heading and, for a list, a short line above it."""
        is_titled = self.form is not SheetForm.TABLE and 0 < len(self.lead_in) <= LONGEST_TITLE
        return (*self.headings[-1:], self.lead_in.rstrip(":")) if is_titled else self.headings[-1:]


def cell_from(typed: str, where: Location) -> Cell:
    typed = typed.replace("\\|", "|")
    text = _LINK.sub(lambda link: link[1] or link[2] or "", typed)
    text = " ".join(re.sub(r"<br ?/?>|&nbsp;", " ", BOLD.sub("", text)).split())
    text = _DICE_SPAN.sub(lambda span: (span[1] or "").strip(), text)
    text = _ENCOUNTER_SPAN.sub(lambda span: span[1].replace(":", ""), text)
    wrapped = _WRAPPED.fullmatch(text)
    inner = (wrapped[2] or wrapped[3]) if wrapped else ""
    cell = Cell(inner if spans(inner) else text, where)
    cell.with_markup = typed
    return cell


def not_here(cell: str) -> bool:
    """Whether a cell is empty, a dash or n/a."""
    return plain(cell).strip("- ") in ("", "n/a")


def check_size(cells: int, columns: int, where: Location) -> None:
    if cells > MOST_CELLS or columns > MOST_COLUMNS:
        raise Mistake(where, f"this file is over the limit of {MOST_CELLS:,} cells or {MOST_COLUMNS} columns")
