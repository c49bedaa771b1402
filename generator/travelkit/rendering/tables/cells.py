"""The HTML inside a printed table's cells. Plain strings are escaped."""

from collections.abc import Iterable

from markupsafe import Markup

from travelkit.region.text import Text

Cell = str | Text
DASH = "–"  # in a cell that has nothing to say


def bold(words: Cell) -> Markup:
    return Markup("<b>{}</b>").format(words)


def aside(words: Cell) -> Markup:
    return Markup('<span class="aside">{}</span>').format(words) if words else Markup()


def joined(cells: Iterable[Cell], between: str = " ") -> Markup:
    """With the HTML `between` them, and the empty ones left out."""
    return Markup(between).join(cell for cell in cells if cell)


def link(target: str, words: Cell) -> Markup:
    return Markup('<a href="#{}">{}</a>').format(target, words)


def shortened(words: str, most: int) -> str:
    return words if len(words) <= most else f"{words[:most].rstrip()}…"
