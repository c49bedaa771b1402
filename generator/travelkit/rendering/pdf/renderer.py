"""Prints HTML with WeasyPrint. Import this only after `require_pango`."""

import gc
import mimetypes
import os
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from PIL import ImageFile
from weasyprint import CSS, HTML
from weasyprint.css.counters import CounterStyle
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse, URLFetchingError

from travelkit.problems import Problem, Refusal
from travelkit.rendering.documents import ASSETS
from travelkit.rendering.pdf.book import Book, Bookmark
from travelkit.rendering.pdf.parts import cut
from travelkit.rendering.pdf.render_log import RenderLog, listening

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

    def __init__(self, assets: Mapping[str, bytes]) -> None:
        # fontTools stamps the time on any font that it rewrites.
        os.environ["SOURCE_DATE_EPOCH"] = "0"
        self._assets = {f"{ASSETS}/{name}": data for name, data in assets.items()}
        self._fetcher = _KitFetcher()
        self._shared = {"font_config": FontConfiguration(), "counter_style": CounterStyle()}
        self._linked: dict[str, Any] = {}

    def print(self, html: str, images: Mapping[str, bytes]) -> tuple[bytes, RenderLog]:
        """`images` are by their paths from the document."""
        self._fetcher.files = self._assets | {_FOLDER + path: data for path, data in images.items()}
        first, *rest = cut(html)
        with listening() as complaints:
            pdf, bookmarks = self._print_part(first, 1)
            if rest:
                book = Book()
                book.add(pdf, bookmarks)
                for part in rest:
                    book.add(*self._print_part(part, book.pages + 1))
                pdf = book.write()
        return pdf, complaints

    def _print_part(self, html: str, first_page: int) -> tuple[bytes, list[Bookmark]]:
        # Layout makes millions of objects and frees few, so collecting as it goes is wasted work.
        gc.disable()
        try:
            return self._lay_out_and_draw(html, first_page)
        finally:
            gc.enable()
            gc.collect()

    def _lay_out_and_draw(self, html: str, first_page: int) -> tuple[bytes, list[Bookmark]]:
        page = HTML(string=html, base_url=_SITE + _FOLDER, url_fetcher=self._fetcher)
        sheets = self._take_stylesheets(page.etree_element.find("head"))
        if first_page > 1:
            sheets.append(CSS(string=f"@page :first {{ counter-reset: page {first_page} }}"))
        document = page.render(stylesheets=sheets, **self._shared)
        bookmarks = []
        for number, sheet in enumerate(document.pages):
            # Only a link to the web still leads anywhere once the PDF is on its own.
            sheet.links = [
                link for link in sheet.links if link[0] == "external" and not link[1].startswith(_SITE)
            ]
            sheet.anchors = {}
            bookmarks += [
                Bookmark(level, title, number, (sheet.height - down) * _POINTS_PER_PIXEL)
                for level, title, (_, down), _ in sheet.bookmarks
            ]
        return document.write_pdf(), bookmarks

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
