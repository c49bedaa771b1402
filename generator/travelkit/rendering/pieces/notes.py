"""A region's Markdown pages, joined into one printed piece."""

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.svg import POINT
from travelkit.drawing.text_metrics import text_width
from travelkit.kit.rolling import Kit
from travelkit.region.model import Page
from travelkit.region.terms import Paper
from travelkit.region.text import Address, Part, Text
from travelkit.rendering.layout.page import PageArea

_SHORT = 1500  # characters that fill well under half a sheet
# As written.css sets a table.
_TABLE_POINTS = 9.5
_CELL_GAP = 2.5


class PrintedPage(NamedTuple):
    id: str
    title: str
    body: Markup


def notes_context(kit: Kit) -> dict[str, object]:
    return written_pages([page for page in kit.region.pages if not page.for_players])


def written_pages(pages: Sequence[Page]) -> dict[str, object]:
    """Each page's ids are made its own, and links between these pages stay inside the piece."""
    ids = {f"pages/{page.slug}.html": f"page-{number}" for number, page in enumerate(pages, 1)}
    printed = [
        PrintedPage(id, page.title, _body(page, id, ids))
        for page, id in zip(pages, ids.values(), strict=True)
    ]
    length = sum(len(str(page.body)) for page in pages)
    pictured = any(page.body.images for page in pages)
    return {"written": printed, "written_is_short": length < _SHORT and not pictured}


def _body(page: Page, id: str, ids: Mapping[str, str]) -> Markup:
    def within_piece(part: Part) -> Part:
        if isinstance(part, Address) and part.path in ids:
            target = ids[part.path]
            return Address("", f"{target}-{part.fragment}" if part.fragment else target)
        if isinstance(part, Address) and not part.path:
            return Address("", f"{id}-{part.fragment}")
        if isinstance(part, Markup):
            # The GM's own "<" has been escaped, so this finds only tags.
            return Markup(re.sub(r'(<(?:h\d id="|li id="|a href="#))', rf"\g<1>{id}-", str(part)))
        return part

    html = str(Text(tuple(map(within_piece, page.body.parts))).html())
    return Markup(re.sub(r"(?s)<table>(.*?)</table>", _marked_if_crowded, html))


def _marked_if_crowded(table: re.Match[str]) -> str:
    """A table's words are kept whole, unless the longest of each column would together run off the page."""
    rows = [re.split(r"</t[hd]>", row)[:-1] for row in table[1].split("</tr>")]
    columns = [Markup(" ".join(cells)).striptags().split() for cells in zip_longest(*rows, fillvalue="")]
    widths = [
        max((text_width(word, _TABLE_POINTS * POINT, bold=True) for word in words), default=0)
        for words in columns
    ]
    crowded = sum(widths) + _CELL_GAP * len(widths) > PageArea.on(Paper.A4).width or "<img" in table[1]
    return f'<table class="crowded">{table[1]}</table>' if crowded else table[0]
