"""A sheet of empty, numbered hexes for the players to map on."""

from markupsafe import Markup

from travelkit.drawing.maps.hexes.grid import HexGrid, room_for, span
from travelkit.drawing.maps.hexes.tiles import Tile
from travelkit.drawing.paths import stroke
from travelkit.drawing.svg import drawing
from travelkit.geography.hexes import Layout
from travelkit.wording import maps as say

_RADIUS = 8.5  # room for a pencil sketch


def hex_sheet(layout: Layout, width: float, height: float) -> Markup:
    columns, rows = (max(1, count) for count in room_for(layout, _RADIUS, width - 1, height - 1))
    across, down = span(layout, columns, rows)
    radius = min((width - 1) / across, (height - 1) / down)
    hexes = dict.fromkeys(Tile(range(1, columns + 1), range(1, rows + 1)).hexes(layout))
    size = complex(across * radius + 1, down * radius + 1)
    grid = HexGrid.centred(layout, radius, hexes, size / 2)
    parts = [grid.outlines(hexes), stroke(grid.rim(hexes, hexes), 0.35), grid.numbers(hexes)]
    return drawing(size.real, size.imag, say.BLANK_HEXES, parts)
