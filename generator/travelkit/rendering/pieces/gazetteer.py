"""The pages that a GM's map and a players' map share: the sheets, and what is known of each place."""

from markupsafe import Markup

from travelkit.drawing.maps.blank import hex_sheet
from travelkit.drawing.maps.sheets import map_sheets
from travelkit.geography.hexes import Layout
from travelkit.region.land import Land, Place, Terrain
from travelkit.region.terms import Paper
from travelkit.region.text import NO_TEXT, Text
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.tables.cells import Cell, aside, joined
from travelkit.rendering.tables.printed_table import PrintedTable
from travelkit.wording.modes import Words

_POINTS = 9.5
_RULED_LINE = 8
_FEWEST_LINES = 4


def map_pages(
    land: Land, paper: Paper, words: Words, about: Text, notes: Text = NO_TEXT
) -> dict[str, object]:
    """Shows whatever `land` holds, so the players' comes from the public view."""
    space = PageArea.on(paper).under_title()
    turned = PageArea.on(paper, landscape=True).under_title()
    sheets = map_sheets(land, words, space, turned)
    grids = [
        PrintedTable("The region", [1, 4.2], [["In brief", _told(about, notes)]] if about or notes else []),
        PrintedTable("Places", [1, 4.2], [_place_row(land, place, words) for place in land.places.values()]),
        PrintedTable(
            words.terrain.capitalize(),
            [1, 4.2],
            [_terrain_row(t) for t in land.terrain.values() if t.about or t.notes],
        ),
    ]
    grids = [grid for grid in grids if grid.rows]
    # Ruled lines take up what is left of a short page. Notes are a little taller than plain cells.
    lines = int(
        (space.height - 25 - 1.05 * sum(grid.height(space.width, _POINTS) for grid in grids)) / _RULED_LINE
    )
    pictured = any("<img" in str(Markup.escape(cell)) for grid in grids for row in grid.rows for cell in row)
    return {
        "sheets": sheets,
        "gazetteer": grids,
        "ruled_lines": lines if lines >= _FEWEST_LINES and not pictured else 0,
        "hex_sheet": lambda: hex_sheet(land.map.layout if land.map else Layout(), *space),
    }


def _told(about: Text, notes: Text) -> Markup:
    return joined([about, Markup('<div class="secret">{}</div>').format(notes) if notes else ""], "")


def _place_row(land: Land, place: Place, words: Words) -> list[Cell]:
    label = land.map.layout.label(place.hex) if land.map and place.hex else ""
    facts = joined([label, "secret" * (not place.known), words.food * place.supplies], ", ")
    return [joined([place.name, aside(facts)], "<br>"), _told(place.about, place.notes)]


def _terrain_row(terrain: Terrain) -> list[Cell]:
    return [terrain.name, _told(terrain.about, terrain.notes)]
