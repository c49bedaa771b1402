"""Stylesheets that are written from our own measures, and the print stylesheets as a browser gets them."""

import re

from markupsafe import Markup

from travelkit.region.terms import Paper
from travelkit.rendering.layout.page import BOTTOM_MARGIN, SIDE_MARGIN, TOP_MARGIN, PageArea
from travelkit.rendering.tables.printed_table import CELL_GAP, LINE, ROW_PADDING, TITLE_SIZE


def measured_stylesheets() -> dict[str, bytes]:
    """By their paths among the static files."""
    sheets = {f"paper-{paper}.css": _paper(paper) for paper in Paper}
    sheets["print/measures.css"] = (
        f"@page {{ margin: {TOP_MARGIN}mm {SIDE_MARGIN}mm {BOTTOM_MARGIN}mm; }}\n"
        f".grid {{ line-height: {LINE}; }}\n"
        f".grid h4 {{ font-size: {TITLE_SIZE}em; }}\n"
        f".grid td, .grid th {{ padding: {ROW_PADDING / 2}em {CELL_GAP}em {ROW_PADDING / 2}em 0; }}\n"
    )
    return {name: css.encode() for name, css in sheets.items()}


def _paper(paper: Paper) -> str:
    # A cover as high as the room for it could be rounded on to a second page.
    cover = int(PageArea.on(paper).height) - 1
    return (
        f"@page {{ size: {paper}; }}\n"
        f"@page landscape {{ size: {paper} landscape; }}\n"
        f".cover {{ height: {cover}mm; }}\n"
    )


# By their names in dark.css.
_COLOURS = {
    "#1c1a18": "ink",
    "#5c5751": "grey",
    "#6b6660": "grey",
    "#b5b0a8": "faint",
    "#dcd8d1": "line",
    "#9c2f1c": "accent",
}
_COLOUR = re.compile(f"(?:{'|'.join(_COLOURS)})\\b")
_TYPE_SIZE = re.compile(r"(\bfont(?:-size)?:[a-z ]*)([\d.]+pt)")


def for_browser(path: str, data: bytes) -> bytes:
    """A static file as it is published. Only the print stylesheets change."""
    if not (path.startswith("print/") and path.endswith(".css")):
        return data
    # Latin-1 gives back the same bytes, however a theme's file was saved.
    css = _COLOUR.sub(lambda colour: f"var(--{_COLOURS[colour[0]]}, {colour[0]})", data.decode("latin-1"))
    return _TYPE_SIZE.sub(r"\1calc(\2 + var(--larger, 0pt))", css).encode("latin-1")


def css_string(text: str) -> Markup:
    """Quoted, with nothing left that could end the string or its <style>."""
    return Markup('"{}"'.format(re.sub(r"[^\w ]", lambda mark: f"\\{ord(mark[0]):06x} ", text)))
