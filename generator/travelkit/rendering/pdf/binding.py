"""kit.pdf: the front matter, then the GM's pieces."""

from collections.abc import Callable, Mapping, Sequence

from travelkit.rendering.pdf.book import Book, survey
from travelkit.rendering.pdf.folios import DIGITS_HTML, stamp_folios
from travelkit.rendering.pdf.render_log import RenderLog
from travelkit.rendering.pdf.renderer import PdfRenderer

_USUAL_FRONT_PAGES = 3


def bind(
    press: PdfRenderer,
    front_html: Callable[[Sequence[tuple[int, str, int]]], str],
    images: Mapping[str, bytes],
    pieces: Sequence[bytes],
) -> tuple[bytes, RenderLog]:
    """`front_html` is given the contents: rows of level, title and page."""
    rows, page = [], 1
    surveys = [survey(piece) for piece in pieces]
    for pages, bookmarks in surveys:
        rows += [(mark.level, mark.title, page + mark.page) for mark in bookmarks if mark.level <= 2]
        page += pages

    # The front matter's length moves every number in it. One more printing settles that.
    front_pages = _USUAL_FRONT_PAGES
    for _ in range(3):
        allowed = front_pages
        front, complaints = press.print(front_html([(*row[:2], row[2] + allowed) for row in rows]), images)
        front_pages, front_bookmarks = survey(front)
        if front_pages == allowed:
            break
    else:
        complaints.errors.add("the contents change length with their own page numbers")

    book = Book()
    book.add(front, front_bookmarks)
    for piece, (_, bookmarks) in zip(pieces, surveys, strict=True):
        book.add(piece, bookmarks)
    stamp_folios(book.writer, press.print(DIGITS_HTML, {})[0])
    return book.write(), complaints
