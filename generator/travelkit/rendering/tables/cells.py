"""The HTML inside a printed table's cells. Plain strings are escaped."""

import re
from collections.abc import Iterable
from zlib import crc32

from markupsafe import Markup

from travelkit.region.text import Text

Cell = str | Text
_LONGEST_ID = 60


def bold(words: Cell) -> Markup:
    return Markup("<b>{}</b>").format(words)


def aside(words: Cell) -> Markup:
    return Markup('<span class="aside">{}</span>').format(words) if words else Markup()


def joined(cells: Iterable[Cell], between: str = " ") -> Markup:
    return Markup(between).join(cell for cell in cells if cell)


def anchor(kind: str, id: str) -> str:
    """An element's id, such as place-sally-hole. A checksum keeps apart ids that cannot stand as they are."""
    plain = re.sub(r"[^A-Za-z0-9_-]+", "-", id)[:_LONGEST_ID]
    return f"{kind}-{id}" if plain == id else f"{kind}-{plain}-{crc32(id.encode()):x}"


def link(target: str, words: Cell) -> Markup:
    return Markup('<a href="#{}">{}</a>').format(target, words)
