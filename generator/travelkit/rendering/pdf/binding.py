"""kit.pdf: the front matter, then the GM's pieces, each starting on a right-hand page."""

from collections.abc import Callable, Mapping, Sequence

from pypdf import PdfReader

from travelkit.rendering.documents import ContentsRow, Piece
from travelkit.rendering.pdf.book import Book, Bookmark, Destination, bookmarks_of, read_pdf
from travelkit.rendering.pdf.render_log import RenderLog
from travelkit.rendering.pdf.renderer import PdfRenderer
from travelkit.words import Words

_DEEPEST_IN_CONTENTS = 2


def bind(
    renderer: PdfRenderer,
    front_html: Callable[[Sequence[ContentsRow]], str],
    images: Mapping[str, bytes],
    pieces: Mapping[Piece, bytes],
    words: Words,
) -> tuple[bytes, RenderLog]:
    """Pages keep the numbers that they have in their own pieces. `front_html` is given the contents."""
    readers = {piece: read_pdf(pdf) for piece, pdf in pieces.items()}
    marks = {piece: _bookmarks(piece.title_in(words), reader) for piece, reader in readers.items()}
    contents = [
        ContentsRow(mark.level, mark.title, f"{piece.letter}{mark.to.page + 1}", f"{piece.name}-{number}")
        for piece in pieces
        for number, mark in enumerate(marks[piece])
        if mark.level <= _DEEPEST_IN_CONTENTS
    ]
    book, log = renderer.print_book(front_html(contents), images)
    _finish_sheet(book)
    book.label_pages(0, "")
    for piece, reader in readers.items():
        first = book.pages
        book.add(reader)
        _finish_sheet(book)
        book.label_pages(first, piece.letter)
        for number, mark in enumerate(marks[piece]):
            to = mark.to._replace(page=first + mark.to.page)
            book.bookmarks.append(mark._replace(to=to))
            book.anchors[f"{piece.name}-{number}"] = to
        book.anchors[piece.name] = book.anchors[f"{piece.name}-0"]
    return book.write(two_sided=True), log


def _bookmarks(title: str, reader: PdfReader) -> list[Bookmark]:
    """The first is the piece's own title, whatever its first page is headed."""
    top = Destination(0, float(reader.pages[0].mediabox.height))
    inner = [mark for mark in bookmarks_of(reader) if (mark.level, mark.to.page) != (1, 0)]
    return [Bookmark(1, title, top), *inner]


def _finish_sheet(book: Book) -> None:
    """Leaves the back of the last sheet blank."""
    if book.pages % 2:
        book.writer.add_blank_page()
