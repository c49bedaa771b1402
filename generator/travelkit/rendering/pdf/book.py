"""Joins PDFs as they are, with no page laid out again, and links their pages."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from io import BytesIO
from string import ascii_uppercase
from typing import Any, NamedTuple

from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Link
from pypdf.constants import PageLabelStyle
from pypdf.generic import DictionaryObject, Fit, IndirectObject, NameObject

from travelkit.rendering.documents import PdfSize


class Destination(NamedTuple):
    page: int  # from 0
    top: float  # in points from the foot of the page

    @property
    def view(self) -> Fit:
        return Fit.xyz(0, self.top, 0)


class Bookmark(NamedTuple):
    level: int
    title: str
    to: Destination


class LinkArea(NamedTuple):
    """The part of a page that leads to the element with the id `target`."""

    page: int
    edges: tuple[float, float, float, float]  # left, bottom, right and top, in points
    target: str


class Book:
    """Takes its title and language from the first PDF added."""

    def __init__(self) -> None:
        self.writer = PdfWriter()
        self.bookmarks: list[Bookmark] = []
        self.anchors: dict[str, Destination] = {}
        self.links: list[LinkArea] = []
        self.references: list[LinkArea] = []  # the links that are to show their target's page number

    @property
    def pages(self) -> int:
        return len(self.writer.pages)

    def add(self, reader: PdfReader) -> None:
        """Adds its pages and their links, but not its bookmarks."""
        if not self.pages:
            self.writer.pdf_header = reader.pdf_header
            self.writer.add_metadata(dict(reader.metadata or {}))
            if "/Lang" in reader.root_object:
                self.writer.root_object[NameObject("/Lang")] = reader.root_object["/Lang"]
        _rename_fonts(reader, str(self.pages))
        self.writer.append(reader, import_outline=False)
        # pypdf knows a reader by its address, which the next one may be given.
        self.writer.reset_translation(reader)

    def label_pages(self, first: int, letter: str) -> None:
        """Has a PDF viewer call the pages from `first` on what their footers do: A1, A2 and so on."""
        self.writer.set_page_label(first, self.pages - 1, PageLabelStyle.DECIMAL, letter or None, 1)

    def overprint(self, pages: Iterable[int], layers: PdfReader) -> None:
        """Draws each page of `layers` over one of the book's `pages`.

        It goes in as a form with its own fonts, since pypdf's merging parses every operator of both pages.
        """
        _rename_fonts(layers, f"over {self.writer.metadata}")
        drawn: Any = layers.pages
        for number, layer in zip(pages, drawn, strict=True):
            page: Any = self.writer.pages[number]
            form = layer["/Contents"].get_object().clone(self.writer)
            form[NameObject("/Subtype")] = NameObject("/Form")
            form[NameObject("/BBox")] = layer.mediabox
            form[NameObject("/Resources")] = layer.raw_get("/Resources").clone(self.writer)
            name = NameObject(f"/Over{number}")
            forms = page["/Resources"].setdefault(NameObject("/XObject"), DictionaryObject())
            forms.get_object()[name] = form.indirect_reference
            page["/Contents"].set_data(b"q\n%b\nQ %b Do" % (page["/Contents"].get_data(), name.encode()))
        self.writer.reset_translation(layers)

    def write(self, two_sided: bool) -> bytes:
        """The PDF, with its bookmarks and each link whose target is in it."""
        for link in self.links:
            if to := self.anchors.get(link.target):
                annotation = Link(rect=link.edges, target_page_index=to.page, fit=to.view)
                self.writer.add_annotation(link.page, annotation)
        open_items: list[tuple[int, IndirectObject]] = []
        for mark in self.bookmarks:
            open_items = [(level, item) for level, item in open_items if level < mark.level]
            parent = open_items[-1][1] if open_items else None
            item = self.writer.add_outline_item(
                title=mark.title, page_number=mark.to.page, parent=parent, fit=mark.to.view, is_open=False
            )
            open_items.append((mark.level, item))
        # Asks the print dialog not to shrink the pages, and to use the right sides of the paper.
        preferences = self.writer.create_viewer_preferences()
        preferences[NameObject("/PrintScaling")] = NameObject("/None")
        preferences[NameObject("/Duplex")] = NameObject("/DuplexFlipLongEdge" if two_sided else "/Simplex")
        file = BytesIO()
        self.writer.write(file)
        return file.getvalue()


def read_pdf(pdf: bytes) -> PdfReader:
    return PdfReader(BytesIO(pdf))


def size_of(pdf: bytes) -> PdfSize:
    boxes = [page.mediabox for page in read_pdf(pdf).pages]
    return PdfSize(pages=len(boxes), landscape_pages=sum(box.width > box.height for box in boxes))


def bookmarks_of(reader: PdfReader) -> list[Bookmark]:
    def flatten(outline: list[Any], level: int) -> Iterator[Bookmark]:
        for item in outline:
            if isinstance(item, list):
                yield from flatten(item, level + 1)
            else:
                page = reader.get_destination_page_number(item) or 0
                yield Bookmark(level, str(item.title), Destination(page, float(item.top)))

    return list(flatten(reader.outline, 1))


def _rename_fonts(reader: PdfReader, salt: str) -> None:
    """WeasyPrint names every subset of a font alike, and a printer may then use one for them all."""
    pages: Any = reader.pages
    references = {font for page in pages for font in page["/Resources"]["/Font"].values()}
    for font in (reference.get_object() for reference in references):
        for face in (each.get_object() for each in font.get("/DescendantFonts", ())):
            old = font["/BaseFont"]
            tag = "".join(ascii_uppercase[byte % 26] for byte in sha256(f"{salt}{old}".encode()).digest()[:6])
            name = NameObject(f"/{tag}+{old.partition('+')[2]}")
            font[NameObject("/BaseFont")] = name
            face[NameObject("/BaseFont")] = name
            face["/FontDescriptor"][NameObject("/FontName")] = name
