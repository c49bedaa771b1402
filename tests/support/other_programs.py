"""Files as Worldographer, Foundry and spreadsheets write them."""

import gzip
import json
from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

TILES = {
    "p": "Flat Grassland", "f": "Flat Forest Deciduous", "h": "Hills Grassland", "m": "Mountains Snowcapped",
    "w": "Water Sea", "s": "Flat Swamp", "d": "Flat Desert Coastal", "j": "Flat Forest Jungle", "_": "Blank",
}  # fmt: skip


def centre(label, pointy=False):
    column, row = int(label[: len(label) // 2]) - 1, int(label[len(label) // 2 :]) - 1
    if pointy:
        return 150 + 300 * column + 150 * (row % 2), 150 + 225 * row
    return 150 + 225 * column, 150 + 300 * row + 150 * (column % 2)


def _location(at, level="WORLD"):
    x, y = centre(at) if isinstance(at, str) else at
    return f'<location viewLevel="{level}" x="{x}" y="{y}" />'


def label(at, text, secret=False):
    return f'<label isGMOnly="{str(secret).lower()}">{_location(at)}{escape(text)}</label>'


def feature(at, kind, name="", secret=False, secret_name=False, level="WORLD"):
    head = f'<feature type="{kind}" uuid="id-{at}" isGMOnly="{str(secret).lower()}">'
    return f"{head}{_location(at, level)}{label(at, name, secret_name)}</feature>"


def note(at, title, html, parent=""):
    key = "WORLD,{},{}".format(*centre(at))
    return (
        f'<note key="{key}" title="{title}" parent="{parent}"><notetext><![CDATA[{html}]]></notetext></note>'
    )


def shape(tags, *points, secret=False):
    """A point is a hex, or a p element's own attributes."""
    typed = (it if "=" in it else 'x="{}" y="{}"'.format(*centre(it)) for it in points)
    head = f'<shape type="Path" tags="{tags}" isGMOnly="{str(secret).lower()}" currentShapeViewLevel="WORLD">'
    return head + "".join(f"<p {it}/>" for it in typed) + "</shape>"


def wxx(rows, *things, pointy=False, classic=False, root="", more=""):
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


def xlsx(change=lambda book: None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(file := BytesIO())
    return file.getvalue()


def zipped(parts):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def ods(repeat=1, **sheets):
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    def row(cells):
        inner = "".join(map(cell, cells))
        return f'<table:table-row table:number-rows-repeated="{repeat}">{inner}</table:table-row>'

    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(row, rows))}</table:table>'
        for name, rows in sheets.items()
    )
    content = f"<office:spreadsheet>{tables}</office:spreadsheet>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def foundry(formula, *results, name="Fen"):
    """Each result is its lowest and highest roll, and its other fields."""
    rows = [{"range": [low, high], "weight": 1, **fields} for low, high, fields in results]
    return json.dumps({"name": name, "formula": formula, "results": rows}, indent=2)
