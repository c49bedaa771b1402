"""Joins PDFs as they are, with no page laid out again."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from io import BytesIO
from string import ascii_uppercase
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import Fit, IndirectObject, NameObject


@dataclass(frozen=True)
class Bookmark:
    level: int
    title: str
    page: int  # from 0
    top: float  # in points from the foot of the page


class Book:
    """Takes its title and language from the first PDF added."""

    def __init__(self) -> None:
        self.writer = PdfWriter()
        self._bookmarks: list[Bookmark] = []

    @property
    def pages(self) -> int:
        return len(self.writer.pages)

    def add(self, pdf: bytes, bookmarks: Iterable[Bookmark]) -> None:
        reader = PdfReader(BytesIO(pdf))
        if not self.pages:
            self.writer.pdf_header = reader.pdf_header
            self.writer.add_metadata(dict(reader.metadata or {}))
            if "/Lang" in reader.root_object:
                self.writer.root_object[NameObject("/Lang")] = reader.root_object["/Lang"]
        self._bookmarks += [replace(mark, page=mark.page + self.pages) for mark in bookmarks]
        _rename_fonts(reader, self.pages)
        for page in reader.pages:
            self.writer.add_page(page)
        # pypdf knows a reader by its address, which the next one may be given.
        self.writer.reset_translation(reader)

    def write(self) -> bytes:
        open_items: list[tuple[int, IndirectObject]] = []
        for mark in self._bookmarks:
            open_items = [(level, item) for level, item in open_items if level < mark.level]
            parent = open_items[-1][1] if open_items else None
            item = self.writer.add_outline_item(
                title=mark.title,
                page_number=mark.page,
                parent=parent,
                fit=Fit.xyz(0, mark.top, 0),
                is_open=False,
            )
            open_items.append((mark.level, item))
        file = BytesIO()
        self.writer.write(file)
        return file.getvalue()


def _rename_fonts(reader: PdfReader, first_page: int) -> None:
    """WeasyPrint names every subset of a font alike, and a printer may then use one for them all."""
    pages: Any = reader.pages
    references = {font for page in pages for font in page["/Resources"]["/Font"].values()}
    for font in (reference.get_object() for reference in references):
        for face in (each.get_object() for each in font.get("/DescendantFonts", ())):
            old = font["/BaseFont"]
            tag = "".join(
                ascii_uppercase[byte % 26] for byte in sha256(f"{first_page}{old}".encode()).digest()[:6]
            )
            name = NameObject(f"/{tag}+{old.partition('+')[2]}")
            font[NameObject("/BaseFont")] = face[NameObject("/BaseFont")] = name
            face["/FontDescriptor"][NameObject("/FontName")] = name


def survey(pdf: bytes) -> tuple[int, list[Bookmark]]:
    """How many pages it has, and its bookmarks."""
    reader = PdfReader(BytesIO(pdf))
    return len(reader.pages), list(_flatten(reader, reader.outline, 1))


def _flatten(reader: PdfReader, outline: list[Any], level: int) -> Iterator[Bookmark]:
    for item in outline:
        if isinstance(item, list):
            yield from _flatten(reader, item, level + 1)
        else:
            yield Bookmark(
                level, str(item.title), reader.get_destination_page_number(item) or 0, float(item.top)
            )
