"""A hex map as a picture for a virtual tabletop: cut off at its hexes, so that a grid lines up with them."""

from collections.abc import Iterable
from functools import cache
from math import sqrt
from typing import NamedTuple

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from markupsafe import Markup

from travelkit.drawing.labels import Box
from travelkit.drawing.maps.contents import HexContents
from travelkit.drawing.maps.grid import HexGrid, extent
from travelkit.drawing.maps.layer import HexLayer
from travelkit.drawing.svg import GREY, PAPER, element, number
from travelkit.drawing.text_metrics import DIGITS, SANS, advances, font_file, text_width
from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.region.land import Land
from travelkit.resources import FONTS

_RADIUS = 10  # as if it were drawn on paper, in millimetres
_SIZES = (140, 100, 70, 50, 25)  # pixels across a hex's flats
_MOST_PIXELS = 25_000_000
_LONGEST_SIDE = 8192


class TabletopGrid(NamedTuple):
    """What a virtual tabletop has to be told of the picture."""

    size: int
    width: int
    height: int
    pointy: bool
    second_is_shifted: bool  # and not the first column or row

    @classmethod
    def of(cls, hexmap: HexMap) -> "TabletopGrid":
        """The largest size that does not make too large a picture."""
        layout = hexmap.layout
        box = extent(layout, hexmap.rectangle)
        is_even = layout.bounds(hexmap.terrain)[layout.pointy].start % 2 == 0
        for size in _SIZES:
            width, height = (round(side * size / sqrt(3)) for side in (box.width, box.height))
            if width * height <= _MOST_PIXELS and max(width, height) <= _LONGEST_SIDE:
                break
        return cls(size, width, height, layout.pointy, is_even != layout.even_shifted)


class _GridWithDrawnNumbers(HexGrid):
    """resvg cannot be asked for the font's lining figures, and would write 0101 as o1o1."""

    def numbers(self, hexes: Iterable[Hex], colour: str = GREY) -> Markup:
        size = self.type_size
        uses = []
        for at in hexes:
            box, label = self.number_box(at), self.layout.label(at)
            for n, figure in enumerate(label):
                x = box.left + text_width(label[:n], size)
                uses.append(f'<use href="#n{figure}" x="{number(x)}" y="{number(box.bottom)}"/>')
        return element("defs", *_figures(size)) + element("g", Markup("".join(uses)), fill=colour)


@cache
def _figures(size: float) -> list[Markup]:
    with TTFont(font_file(SANS), lazy=True) as font:
        glyphs, scale = font.getGlyphSet(), size / font["head"].unitsPerEm
        paths = []
        for figure, glyph in (DIGITS | {"-": "hyphen"}).items():
            pen = SVGPathPen(glyphs, lambda it: f"{it:.3f}")
            glyphs[glyph].draw(TransformPen(pen, (scale, 0, 0, -scale, 0, 0)))
            paths.append(element("path", id=f"n{figure}", d=pen.getCommands()))
    return paths


def tabletop_svg(land: Land, hexmap: HexMap) -> str:
    """Shows whatever `land` holds, so the players' comes from the public view."""
    picture = TabletopGrid.of(hexmap)
    box = extent(hexmap.layout, hexmap.rectangle)
    field = Box(0, 0, box.width * _RADIUS, box.height * _RADIUS)
    grid = _GridWithDrawnNumbers(hexmap.layout, _RADIUS, -complex(box.left, box.top) * _RADIUS)
    contents = HexContents(land, grid, hexmap.terrain, field)
    contents.mark_places(at for at in hexmap.terrain if at in land.places_at)
    contents.name_places(8)
    layer = HexLayer(hexmap, contents)
    return element(
        "svg",
        layer.ground(),
        layer.numbers(hexmap.terrain if picture.size > _SIZES[-1] else (), GREY),  # too small to read
        layer.places(),
        xmlns="http://www.w3.org/2000/svg",
        width=picture.width,
        height=picture.height,
        viewBox=f"0 0 {field.right} {field.bottom}",
        preserveAspectRatio="none",
    )


def png_of(svg: str) -> bytes:
    """The computer's own fonts are slow to load, so they are used only for letters that ours lack."""
    from resvg_py import svg_to_bytes

    has_every_letter = advances().keys() >= set(svg)
    return svg_to_bytes(svg, background=PAPER, font_dirs=[str(FONTS)], skip_system_fonts=has_every_letter)
