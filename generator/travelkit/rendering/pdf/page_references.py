"""Fills in `<a class="page-ref" href="#id"></a>` with that element's page number.

Each reference is laid out as an empty space. Once every page is known, the numbers are printed on
otherwise empty pages, which are drawn over the real ones. CSS's target-counter would lay each page out
again, and cannot see into another part of a long document.
"""

from collections import defaultdict
from html import escape
from xml.etree.ElementTree import Element

from travelkit.drawing.text_metrics import text_width
from travelkit.rendering.documents import ASSETS
from travelkit.rendering.pdf.book import Book

# Before the id in a reference's link, which is all that tells it from other links once it is laid out.
MARK = "page-of:"
_TAGS_ON_A_PAGE = 400  # opening and closing, on a page of the almanac


def mark_references(document: Element) -> None:
    for link in document.iter("a"):
        if "page-ref" in link.get("class", "").split():
            link.set("href", link.get("href", "").replace("#", f"#{MARK}", 1))


def likely_figures(parts: list[str]) -> int:
    """How long the last page's number will be. If this is too low, the document is laid out twice."""
    return len(str(sum(part.count("<") for part in parts) // _TAGS_ON_A_PAGE))


def figures_needed(book: Book) -> int:
    targets = (book.anchors.get(link.target) for link in book.references)
    return max((len(str(to.page + 1)) for to in targets if to), default=0)


def room_css(letter: str, figures: int) -> str:
    """Widens every reference to hold a number of that length, in the font of page-numbers.css."""
    return f".page-ref {{ min-width: {text_width(letter + '0' * figures, 1, bold=True):.3f}em }}"


def numbers_html(book: Book, letter: str) -> tuple[list[int], str]:
    """The pages that have references, and a document with the numbers for each of those pages."""
    numbers = defaultdict(list)
    for link in book.references:
        left, bottom, right, top = link.edges
        place = f"left:{left:.2f}pt;bottom:{bottom:.2f}pt;width:{right - left:.2f}pt"
        number = f"{escape(letter)}{book.anchors[link.target].page + 1}"
        numbers[link.page].append(f'<p style="{place};font-size:{top - bottom:.2f}pt">{number}</p>')
    html = f'<link rel="stylesheet" href="../{ASSETS}/fonts.css">'
    html += f'<link rel="stylesheet" href="../{ASSETS}/print/page-numbers.css">'
    return list(numbers), html + "".join(f"<div>{''.join(page)}</div>" for page in numbers.values())
