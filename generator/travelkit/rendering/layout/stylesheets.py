"""The stylesheets that are written from our own measures, so that what is measured is what is printed."""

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
