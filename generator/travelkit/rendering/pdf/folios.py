"""Stamps the bound kit's own page numbers in the middle of each footer."""

from io import BytesIO
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, IndirectObject, NameObject

from travelkit.drawing.lettering import SANS, text_width
from travelkit.drawing.svg import POINT
from travelkit.rendering.documents import ASSETS

# Printed once, to have WeasyPrint embed the ten digits.
DIGITS_HTML = (
    f'<link rel="stylesheet" href="../{ASSETS}/fonts.css">'
    f"""<p style="font: bold 10pt '{SANS}'; font-kerning: none">0123456789</p>"""
)
_FONT = NameObject("/Folio")
_SIZE = 10
_BASELINE = 11 / POINT


def stamp_folios(writer: PdfWriter, digits_pdf: bytes) -> None:
    """On every page but the cover."""
    font, glyphs = _digits(digits_pdf)
    embedded = font.clone(writer)
    save = _stream(writer, "q\n")
    for number, page in enumerate(writer.pages[1:], start=2):
        resources: Any = page["/Resources"]
        resources.setdefault(NameObject("/Font"), DictionaryObject()).get_object()[_FONT] = embedded
        left = (float(page.mediabox.width) - text_width(str(number), _SIZE, bold=True)) / 2
        text = "".join(glyphs[int(digit)] for digit in str(number))
        folio = _stream(writer, f"\nQ BT {_FONT} {_SIZE} Tf {left:.2f} {_BASELINE:.2f} Td <{text}> Tj ET")
        # Set round the page's own stream, which need not then be unpacked.
        page[NameObject("/Contents")] = ArrayObject([save, page.raw_get("/Contents"), folio])


def _digits(pdf: bytes) -> tuple[IndirectObject, list[str]]:
    """The font, and each digit's glyph in hexadecimal."""
    page: Any = PdfReader(BytesIO(pdf)).pages[0]
    [font] = page["/Resources"]["/Font"].values()
    [shown] = [operands[0] for operands, operator in page.get_contents().operations if operator == b"TJ"]
    codes = b"".join(run.original_bytes for run in shown if isinstance(run, str | bytes))  # type: ignore[union-attr]
    return font, codes.hex(" ", 2).split()


def _stream(writer: PdfWriter, operators: str) -> IndirectObject:
    stream = DecodedStreamObject()
    stream.set_data(operators.encode())
    return writer._add_object(stream)
