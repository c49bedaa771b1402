"""A sheet is the cells of one table in a file of any format. Its header's words say what a column holds."""

import re
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import lru_cache

from travelkit.problems import Location
from travelkit.reading.format import values
from travelkit.reading.located import Mistake, Scalar
from travelkit.reading.names import fold
from travelkit.reading.tables import ranges
from travelkit.reading.text.tokens import DICE, is_label

MOST_CELLS = 200_000
MOST_COLUMNS = 200

BOLD = re.compile(r"\*\*|(?<!\w)__|__(?!\w)|</?(?:b|strong)>")
_FOOTNOTE_MARK = re.compile(r"(?<!\[)\[\^\w+\]")
LINK = re.compile(
    r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|!?\[([^\[\]]*)\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])"
)
_MARKED = re.compile(r"([*_`])([^*_`]+)\1|([^*†]+)[*†]+")  # such as *6* or 6†
# Obsidian's `dice: 2d4|avg`, which is often followed by the same dice in brackets.
_DICE_SPAN = re.compile(r"`dice(?:-mod|[+-])?: ?([^`|]*)(?:\|[^`]*)?`(?: ?\(`\1`\))?|^dice: ?")
_ENCOUNTER_SPAN = re.compile(r"`encounter: ?([^`]*)`")
ROLL_AGAIN = re.compile(r"(?i)\W*(?:roll again|re-?roll)\W*")
_FIGURES = re.compile(r"(?=.*\d)[\d ;,/&+%-]+|\d+[ -]in[ -]\d+")

_DICE_SUM = re.compile(rf"{DICE}(?: ?[+−–-] ?{DICE})*")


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


def words_of_link(link: re.Match[str]) -> str:
    return link[1] or link[2] or ""


def cell_from(typed: str, where: Location) -> Cell:
    typed = _FOOTNOTE_MARK.sub("", typed.replace("\\|", "|"))
    text = LINK.sub(words_of_link, typed)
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


class Says(Enum):
    ROLL = auto()
    WEIGHT = auto()
    NUMBERED = auto()  # "No." may number the rows, or say how many appear
    APPEARING = auto()
    LOWEST = auto()
    HIGHEST = auto()
    RESULT = auto()
    NOTES = auto()
    STATISTIC = auto()
    AREA = auto()
    BLANK = auto()
    UNKNOWN = auto()


_HOW_MANY = r"(?:number|no|num|#|qty|quantity|count|amount|size)"
_OF_WHAT = rf"(?:{_HOW_MANY}|appearing|roll|range)"
_PATTERNS = {
    Says.ROLL: r"rolls?|dice|die|range|total|score|(?:die|dice) (?:rolls?|result)"
    r"|wurf|würfel|rzut|dés?|dados?",
    Says.WEIGHT: r"%|shares?|likelihood|gewicht|wahrscheinlichkeit|waga|szansa"
    r"|(?:.* )?(?:weight(?:s|ing)?|chance|odds|freq(?:uency)?|prob(?:ability)?|percent(?:age)?)(?: .*)?",
    Says.NUMBERED: r"#|no|nr|num|№",
    Says.APPEARING: r"number|qty|quantity|count|amount|how many|(?:group|pack|party) size|na|anzahl|liczba"
    rf"|(?:{_HOW_MANY} ?)?(?:app|appearing|enc|encountered)|{_HOW_MANY} of \w+",
    Says.LOWEST: rf"(?:{_OF_WHAT} )?(?:min|minimum|low|lower|from|start|von|od)(?: {_OF_WHAT})?",
    Says.HIGHEST: rf"(?:{_OF_WHAT} )?(?:max|maximum|high|upper|to|end|bis|do)(?: {_OF_WHAT})?",
    Says.RESULT: r"(?:result|outcome|name|entry|encounter|hazard|event|monster|creature|cause|item)s?"
    r"|weather|begegnung|ergebnis|spotkanie|wynik"
    r"|(?!(?:no|an?|the|two|roll|reroll|see|use|\d+) ).* (?:table|encounters|hazards|results|events)",
    Says.NOTES: r"(?:note|comment|description|detail|text|source|page)s?|notizen|uwagi",
    Says.STATISTIC: r"level|lvl|tier|threat|danger|challenge|cr|hd|hit dice|hp|ac|xp|morale|stufe|poziom",
    Says.AREA: r"(?:area|terrain|region|biome|habitat|environment|location|place|zone|season|table)s?"
    r"|time(?: of day)?|gebiet|teren",
}


@lru_cache(maxsize=1000)
def header_says(header: str) -> Says:
    """Dice alone, as in "d6" and "Roll (2d6)", say ROLL. Beside other words they are passed over."""
    words = " ".join(re.findall(r"[^\W_]+|[#%№]", _DICE_SUM.sub(" ", header[:100]).lower()))
    if not words:
        return Says.ROLL if dice_in(header) else Says.BLANK
    return next((says for says, pattern in _PATTERNS.items() if re.fullmatch(pattern, words)), Says.UNKNOWN)


def header_key(header: str) -> str:
    """The same for two headers that mean the same, such as "Result" and "result (cont.)"."""
    return fold(re.sub(r"(?i)\(?\bcont(?:inued|'?d)?\b\.?\)?$", "", header))


def dice_in(text: str) -> list[str]:
    """Each expression as it was typed."""
    return [found[0] for found in _DICE_SUM.finditer(text[:500]) if not is_label(found)]


def is_dice(cell: str) -> bool:
    return len(cell) < 60 and bool(_DICE_SUM.fullmatch(cell))
