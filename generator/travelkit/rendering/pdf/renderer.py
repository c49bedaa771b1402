"""Prints HTML with WeasyPrint. Import this only after `load_weasyprint`."""

import gc
import mimetypes
import os
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from PIL import ImageFile
from pypdf import PdfReader
from weasyprint import CSS, HTML, Document, Page
from weasyprint.css.counters import CounterStyle
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse, URLFetchingError

from travelkit.problems import Problem, Refusal
from travelkit.rendering.documents import ASSETS
from travelkit.rendering.pdf.book import Book, Bookmark, Destination, LinkArea, read_pdf
from travelkit.rendering.pdf.card_rows import ROWS_CSS, end_rows
from travelkit.rendering.pdf.html_tree import html_tree
from travelkit.rendering.pdf.long_words import WORDS_CSS, mark_long_words
from travelkit.rendering.pdf.page_references import (
    MARK,
    figures_needed,
    likely_figures,
    mark_references,
    numbers_html,
    room_css,
)
from travelkit.rendering.pdf.parts import cut
from travelkit.rendering.pdf.render_log import PrintFailure, RenderLog, listening
from travelkit.rendering.pdf.shaped_labels import lift_shaped_labels
from travelkit.rendering.pdf.shortcuts import taking_shortcuts

# Every document is printed as if it lay here, so its bytes owe nothing to where the kit is built.
_SITE = "https://kit.invalid/"
_FOLDER = "region/"
_POINTS_PER_PIXEL = 0.75
# Python's own table, and not the system's, which on Windows any program can rewrite.
_TYPES = mimetypes.MimeTypes()
# Importing WeasyPrint turns this on for the whole process, so half a picture would pass for a whole one.
ImageFile.LOAD_TRUNCATED_IMAGES = False


class _KitFetcher(URLFetcher):  # type: ignore[misc]
    """Serves the kit's own files from memory: never the disk, and never the network."""

    def __init__(self) -> None:
        super().__init__(allowed_protocols={"data"})
        self.files: dict[str, bytes] = {}

    def fetch(self, url: str, headers: object = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url)
        path = unquote(urlsplit(url).path)[1:]
        if not url.startswith(_SITE) or path not in self.files:
            raise ValueError("it is not one of the kit's own files")
        content_type = _TYPES.guess_type(path)[0] or "application/octet-stream"
        return URLFetcherResponse(url, self.files[path], {"Content-Type": content_type})


class PdfRenderer:
    """Loads the fonts and parses each stylesheet once, however many documents it prints."""

    def __init__(self, assets: Mapping[str, bytes], shortcuts: bool = False) -> None:
        """`shortcuts` are safe only with our own templates and stylesheets."""
        self._shortcuts = shortcuts
        # fontTools stamps the time on any font that it rewrites.
        os.environ["SOURCE_DATE_EPOCH"] = "0"
        self._assets = {f"{ASSETS}/{name}": data for name, data in assets.items()}
        self._fetcher = _KitFetcher()
        self._shared = {"font_config": FontConfiguration(), "counter_style": CounterStyle()}
        self._linked: dict[str, Any] = {}

    def print(
        self, html: str, images: Mapping[str, bytes], two_sided: bool = True
    ) -> tuple[bytes, RenderLog]:
        """One document as a PDF. `images` are by their paths from the document."""
        book, log = self.print_book(html, images)
        return book.write(two_sided), log

    def print_book(self, html: str, images: Mapping[str, bytes]) -> tuple[Book, RenderLog]:
        """A book of the document's pages, with its bookmarks, links and ids."""
        self._fetcher.files = self._assets | {_FOLDER + path: data for path, data in images.items()}
        parts = cut(html)
        figures = likely_figures(parts)
        with listening() as log:
            book, letter = self._print_parts(parts, figures)
            while figures_needed(book) > figures:
                figures = figures_needed(book)
                book, letter = self._print_parts(parts, figures)
            book.label_pages(0, letter)
            self._fill_references(book, letter, log)
        return book, log

    def _print_parts(self, parts: list[str], figures: int) -> tuple[Book, str]:
        """The pages, with room for so many figures in each reference, and the letter before each number."""
        book = Book()
        for part in parts:
            page = self._parse_html(part)
            mark_references(page.etree_element)
            lift_shaped_labels(page.etree_element)
            mark_long_words(page.etree_element)
            letter = page.etree_element.find("body").get("data-page-letter", "")
            css = room_css(letter, figures) + WORDS_CSS
            if self._shortcuts:
                end_rows(page.etree_element)
                css += ROWS_CSS
            with _no_collecting(), taking_shortcuts() if self._shortcuts else nullcontext():
                self._add_part(book, page, css)
        return book, letter

    def _fill_references(self, book: Book, letter: str, log: RenderLog) -> None:
        missing = {link.target for link in book.references} - book.anchors.keys()
        log.warnings |= {f'no page has the id "{target}", so its number is left out' for target in missing}
        book.references = [link for link in book.references if link.target not in missing]
        if book.references:
            pages, numbers = numbers_html(book, letter)
            book.overprint(pages, _drawn(self._lay_out(self._parse_html(numbers))))

    def _add_part(self, book: Book, page: HTML, css: str) -> None:
        numbering = CSS(string=f"@page :first {{ counter-reset: page {book.pages + 1} }} {css}")
        document = self._lay_out(page, numbering)
        for number, sheet in enumerate(document.pages, start=book.pages):
            _hand_over_links(sheet, number, book)
        book.add(_drawn(document))

    def _parse_html(self, html: str) -> HTML:
        page = HTML(string="", base_url=_SITE + _FOLDER, url_fetcher=self._fetcher)
        tree = html_tree(html)
        page.etree_element[:], page.etree_element.attrib = tree[:], tree.attrib
        return page

    def _lay_out(self, page: HTML, *extra: CSS) -> Document:
        with _blaming_weasyprint():
            sheets = self._take_stylesheets(page.etree_element.find("head"))
            return page.render(stylesheets=[*sheets, *extra], **self._shared)

    def _take_stylesheets(self, head: Any) -> list[Any]:
        """Takes <style> along with <link>, because a sheet left in the page would outrank them all."""
        sheets = []
        for element in list(head):
            if element.get("media", "all") not in ("all", "print"):
                continue
            if element.tag == "style":
                sheets.append(self._parse(string=element.text or "", base_url=_SITE + _FOLDER))
                head.remove(element)
            elif element.tag == "link" and element.get("rel") == "stylesheet":
                sheets.append(self._linked_sheet(element.get("href", "")))
                head.remove(element)
        return sheets

    def _linked_sheet(self, href: str) -> Any:
        if href not in self._linked:
            try:
                self._linked[href] = self._parse(url=urljoin(_SITE + _FOLDER, href))
            except URLFetchingError:
                message = f"a template links the stylesheet {href}, which is not in the theme's static folder"
                raise Refusal(Problem(message)) from None
        return self._linked[href]

    def _parse(self, **source: str) -> Any:
        return CSS(**source, url_fetcher=self._fetcher, **self._shared)


def _drawn(document: Document) -> PdfReader:
    with _blaming_weasyprint():
        return read_pdf(document.write_pdf())


def _hand_over_links(sheet: Page, number: int, book: Book) -> None:
    """Moves a page's ids, bookmarks and inner links to the book, where they can reach other parts."""

    def height(down: float) -> float:
        return float(sheet.height - down) * _POINTS_PER_PIXEL

    for name, (_, top, _, _) in sheet.anchors.items():
        book.anchors.setdefault(name, Destination(number, height(top)))
    for level, title, (_, top), _ in sheet.bookmarks:
        book.bookmarks.append(Bookmark(level, title, Destination(number, height(top))))
    inner = [link[1:3] for link in sheet.links if link[0] == "internal"]
    for target, (left, top, right, bottom) in inner:
        edges = (left * _POINTS_PER_PIXEL, height(bottom), right * _POINTS_PER_PIXEL, height(top))
        link = LinkArea(number, edges, target.removeprefix(MARK))
        book.links.append(link)
        if target.startswith(MARK):
            book.references.append(link)
    # Of the other links, only one to the web still leads anywhere once the PDF is on its own.
    sheet.links = [link for link in sheet.links if link[0] == "external" and not link[1].startswith(_SITE)]
    sheet.anchors = {}
    sheet.bookmarks = []


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Layout makes millions of objects and frees few, so collecting as it goes is wasted work."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        gc.collect()


@contextmanager
def _blaming_weasyprint() -> Iterator[None]:
    """WeasyPrint has no exception of its own for a page that it cannot lay out or draw."""
    try:
        yield
    except (Refusal, MemoryError):
        raise
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        raise PrintFailure(f"{type(error).__name__} in {place.name}") from None
