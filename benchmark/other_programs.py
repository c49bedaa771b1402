"""Files as Worldographer, Foundry and spreadsheets write them."""

import gzip
import json
from collections.abc import Callable, Mapping, Sequence
from io import BytesIO
from typing import Any
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

TILES = {
    "p": "Flat Grassland", "f": "Flat Forest Deciduous", "h": "Hills Grassland", "m": "Mountains Snowcapped",
    "w": "Water Sea", "s": "Flat Swamp", "d": "Flat Desert Coastal", "j": "Flat Forest Jungle", "_": "Blank",
}  # fmt: skip


Spot = str | tuple[int, int]  # a hex, or a position
Rows = Sequence[Sequence[object]]


def centre(label: str, pointy: bool = False) -> tuple[int, int]:
    column, row = int(label[: len(label) // 2]) - 1, int(label[len(label) // 2 :]) - 1
    if pointy:
        return 150 + 300 * column + 150 * (row % 2), 150 + 225 * row
    return 150 + 225 * column, 150 + 300 * row + 150 * (column % 2)


def _location(at: Spot, level: str = "WORLD") -> str:
    x, y = centre(at) if isinstance(at, str) else at
    return f'<location viewLevel="{level}" x="{x}" y="{y}" />'


def label(at: Spot, text: str, secret: bool = False) -> str:
    return f'<label isGMOnly="{str(secret).lower()}">{_location(at)}{escape(text)}</label>'


def feature(
    at: Spot, kind: str, name: str = "", secret: bool = False, secret_name: bool = False, level: str = "WORLD"
) -> str:
    head = f'<feature type="{kind}" uuid="id-{at}" isGMOnly="{str(secret).lower()}">'
    return f"{head}{_location(at, level)}{label(at, name, secret_name)}</feature>"


def note(at: str, title: str, html: str, parent: str = "") -> str:
    key = "WORLD,{},{}".format(*centre(at))
    return (
        f'<note key="{key}" title="{title}" parent="{parent}"><notetext><![CDATA[{html}]]></notetext></note>'
    )


def shape(tags: str, *points: str, secret: bool = False) -> str:
    """A point is a hex, or a p element's own attributes."""
    typed = (it if "=" in it else 'x="{}" y="{}"'.format(*centre(it)) for it in points)
    head = f'<shape type="Path" tags="{tags}" isGMOnly="{str(secret).lower()}" currentShapeViewLevel="WORLD">'
    return head + "".join(f"<p {it}/>" for it in typed) + "</shape>"


def wxx(
    rows: Sequence[str],
    *things: str,
    pointy: bool = False,
    classic: bool = False,
    root: str = "",
    more: str = "",
) -> bytes:
    """A capital letter in `rows` is a hex that only the GM sees."""
    names = [it if classic or it == "Blank" else f"Classic/{it}" for it in TILES.values()]
    columns = [
        "\n".join(f"{list(TILES).index(it.lower())}\t1\t0\t{int(it.isupper())}\t0\tZ" for it in column)
        for column in zip(*rows, strict=True)
    ]
    xml = (
        f"<?xml version='{'1.0' if classic else '1.1'}' encoding='utf-16'?>\n"
        f'<map hexOrientation="{"ROWS" if pointy else "COLUMNS"}" {root}>'
        '<gridandnumbering numberFirstCol="0" numberFirstRow="0"/><terrainmap>'
        + "\t".join(f"{name}\t{n}" for n, name in enumerate(names))
        + f'</terrainmap><tiles viewLevel="WORLD" tilesWide="{len(columns)}" tilesHigh="{len(rows)}">'
        + "".join(f"<tilerow>\n{column}\n</tilerow>" for column in columns)
        + "</tiles>"
        + "".join(
            f"<{tag}s>{''.join(it for it in things if it.startswith(f'<{tag} '))}</{tag}s>"
            for tag in ("feature", "label", "shape", "note")
        )
        + f"{more}</map>"
    )
    return gzip.compress(f"\ufeff{xml}".encode("utf-16-be"), mtime=0)


def xlsx(change: Callable[[Any], object] = lambda book: None, **sheets: Rows) -> bytes:
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(file := BytesIO())
    return file.getvalue()


def zipped(parts: Mapping[str, str]) -> bytes:
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def ods(repeat: int = 1, **sheets: Rows) -> bytes:
    def cell(value: object) -> str:
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    def row(cells: Sequence[object]) -> str:
        inner = "".join(map(cell, cells))
        return f'<table:table-row table:number-rows-repeated="{repeat}">{inner}</table:table-row>'

    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(row, rows))}</table:table>'
        for name, rows in sheets.items()
    )
    content = f"<office:spreadsheet>{tables}</office:spreadsheet>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def foundry(formula: str, *results: tuple[int, int, Mapping[str, object]], name: str = "Fen") -> str:
    """Each result is its lowest and highest roll, and its other fields."""
    rows = [{"range": [low, high], "weight": 1, **fields} for low, high, fields in results]
    return json.dumps({"name": name, "formula": formula, "results": rows}, indent=2)
