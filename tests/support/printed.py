"""Real PDFs, read back."""

import re
from dataclasses import dataclass
from functools import lru_cache

import pypdfium2
from pypdf import PdfReader

from support.commands import travelkit

MM = 72 / 25.4
PIECES = ("screen", "flowcharts", "map", "almanac", "journeys", "tables")


@dataclass
class Sheet:
    number: int
    width: float
    height: float
    text: str
    runs: list  # left, bottom, right and top of each run of text, in millimetres from the bottom left
    drawn: list  # the same for each line or shape

    @property
    def filled(self):
        """The share of the page's height, above the footer, that has something in it."""
        rows = {mm for _, bottom, _, top in self.runs + self.drawn for mm in range(int(bottom), int(top) + 1)}
        body = [mm for mm in rows if mm > 17]
        return (max(body) - min(body)) / (self.height - 30) if body else 0


def sheets(pdf):
    """Of a PDF's path, or of its bytes."""
    return _sheets_in(pdf if isinstance(pdf, bytes) else pdf.read_bytes())


@lru_cache(maxsize=16)
def _sheets_in(pdf):
    found = []
    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document, 1):
            text = page.get_textpage()
            runs = [text.get_rect(n) for n in range(text.count_rects())]
            drawn = [shape.get_bounds() for shape in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], 1)]
            size = [length / MM for length in page.get_size()]
            boxes = ([[edge / MM for edge in box] for box in each] for each in (runs, drawn))
            found.append(Sheet(number, *size, " ".join(text.get_text_range().split()), *boxes))
    return found


def letters(text):
    """Text with nothing left that line breaking or small capitals could change."""
    return re.sub(r"[\W_]", "", str(text)).casefold()


def text_of(path):
    return " ".join(sheet.text for sheet in sheets(path))


def fonts_of(path):
    fonts = (
        font.get_object()
        for page in PdfReader(path).pages
        for font in page["/Resources"].get("/Font", {}).values()
    )
    descriptors = [font["/DescendantFonts"][0].get_object()["/FontDescriptor"] for font in fonts]
    assert all("/FontFile2" in descriptor for descriptor in descriptors)
    return {descriptor["/FontName"].split("+")[1] for descriptor in descriptors}


def printed(source, folder, *options):
    """With --strict, so that a WeasyPrint warning fails the test. Returns the GM's folder."""
    travelkit("build", source, "-o", folder / "out", "--strict", "-q", *options, cwd=folder)
    [gm] = (pdf.parent for pdf in (folder / "out").glob("gm/*/kit.pdf"))
    return gm


def handouts_of(gm):
    return gm.parents[1] / "players" / gm.name / "handouts.pdf"


def assert_well_set(path, paper):
    for sheet in sheets(path):
        where = f"{path.name} page {sheet.number}"
        assert (
            sorted(map(round, (sheet.width, sheet.height))) == {"a4": [210, 297], "letter": [216, 279]}[paper]
        )
        for left, bottom, right, top in sheet.runs:
            assert min(left, bottom, sheet.width - right, sheet.height - top) >= 9.95, where
        is_blank_back = path.name == "kit.pdf" and sheet.number % 2 == 0 and not sheet.text
        assert is_blank_back or sheet.filled > 0.2, f"{where} is nearly empty"
    assert all(name.startswith("Alegreya") for name in fonts_of(path))
    reader = PdfReader(path)
    assert reader.metadata.title
    assert reader.outline
