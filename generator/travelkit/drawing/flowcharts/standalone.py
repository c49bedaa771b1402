"""A chart as a file of its own. Its letters are outlines, so it needs no font installed."""

from functools import cache
from pathlib import Path

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont
from markupsafe import Markup

from travelkit.drawing.flowcharts.chart import Chart, ChartLabel, ChartStyle
from travelkit.drawing.svg import PAPER, POINT, drawing, element, number
from travelkit.drawing.text_metrics import SERIF, font_file

FILE_WIDTH = 186
MARGIN = 12
HEADING = ChartStyle(22, SERIF, bold=True)
HEADING_ROOM = 11
_EM = 1000


def chart_file(chart: Chart, title: str) -> bytes:
    lettering = _Outlines()
    width = chart.width + 2 * MARGIN
    height = chart.height + 2 * MARGIN + HEADING_ROOM
    heading = lettering.letter(ChartLabel(title, (0, 6 - HEADING_ROOM), HEADING))
    page = element(
        "g",
        heading,
        *chart.shapes,
        *map(lettering.letter, chart.labels),
        transform=f"translate({MARGIN} {MARGIN + HEADING_ROOM})",
    )
    paper = element("rect", width=width, height=height, fill=PAPER)
    return drawing(width, height, title, [element("title", title), lettering.defs(), paper, page]).encode()


class _Outlines:
    def __init__(self) -> None:
        self._ids: dict[tuple[Path, str], str] = {}

    def letter(self, label: ChartLabel) -> Markup:
        style = label.style
        x, y = label.baseline
        font = font_file(style.family, style.bold)
        size = style.points * POINT
        advance = 0.0
        letters = []
        for char in label.text:
            if char != " ":
                glyph = self._ids.setdefault((font, char), f"g{len(self._ids)}")
                letters.append(f'<use href="#{glyph}" x="{round(advance / size * _EM)}"/>')
            advance += style.width(char)
        place = f"translate({number(x)} {number(y)}) scale({size / _EM:.6f} {-size / _EM:.6f})"
        # The same words, unpainted, can be searched and copied.
        words = element("text", label.text, x=x, y=y, font_size=size, textLength=advance, fill="none")
        return element("g", Markup("".join(letters)), transform=place, fill=style.colour) + words

    def defs(self) -> Markup:
        return element("defs", *(element("path", id=id_, d=_path(*key)) for key, id_ in self._ids.items()))


@cache
def _font(file: Path) -> TTFont:
    return TTFont(file)


@cache
def _path(font: Path, char: str) -> str:
    glyphs = _font(font).getGlyphSet()
    pen = SVGPathPen(glyphs, number)
    name = _font(font).getBestCmap()[ord(char)]
    # Figures are the lining, tabular ones, as they are measured.
    glyphs[f"{name.partition('.')[0]}.tf" if char.isdecimal() else name].draw(pen)
    return str(pen.getCommands())
