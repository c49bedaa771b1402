"""The pages that a GM's map and a players' map share: the sheets, and what is known of each place."""

import re
from itertools import accumulate

from markupsafe import Markup, escape

from travelkit.drawing.maps.sheets import hex_sheet, map_sheets
from travelkit.geography.hexes import Layout
from travelkit.kit.rolling import Kit
from travelkit.region.land import Land, Place
from travelkit.region.terms import Paper
from travelkit.region.text import NO_TEXT, Text
from travelkit.region.zones import Zone
from travelkit.rendering.documents import element_id
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.tables.cells import Cell, aside, joined
from travelkit.rendering.tables.printed_table import PrintedTable
from travelkit.words import Words, capitalised, words_for

_WIDTHS = (1, 3.7)
_POINTS = 9.5
_RULED_LINE = 8
_FEWEST_LINES = 4
_HEADINGS = 25  # mm
_NOTES_TALLER = 1.05  # than plain cells
# A table knows the height of its paragraphs, but not of these.
_UNMEASURED = re.compile(r"<(?:img|table|h\d|li|blockquote|pre|hr)\b")


def map_context(kit: Kit) -> dict[str, object]:
    region = kit.region
    return map_pages(region.land, region.paper, words_for(region.rules), region.about, region.notes)


def has_map(land: Land) -> bool:
    """Whether there are hexes or a point crawl to draw."""
    return bool(land.map or land.links)


def map_pages(
    land: Land, paper: Paper, words: Words, about: Text, notes: Text = NO_TEXT
) -> dict[str, object]:
    """Shows whatever `land` holds, so the players' comes from the public view."""
    space = PageArea.on(paper).under_title()
    turned = PageArea.on(paper, landscape=True).under_title()
    sheets = map_sheets(land, words, space, turned)
    terrains = [terrain for terrain in land.terrain.values() if terrain.about or terrain.notes]
    in_brief = [words.say("gazetteer-in-brief"), _about_and_notes(about, notes)]
    tables = [
        PrintedTable(words.plain("gazetteer-region"), _WIDTHS, [in_brief] if about or notes else []),
        PrintedTable(
            words.plain("gazetteer-places"),
            _WIDTHS,
            [_place_row(land, place, words) for place in land.places.values()],
            row_ids=[element_id("place", id) for id in land.places],
        ),
        PrintedTable(
            words.plain("tables-zones"),
            _WIDTHS,
            [_zone_row(land, zone, words) for zone in land.zones],
            row_ids=[element_id("zone", zone.id) for zone in land.zones],
        ),
        PrintedTable(
            words.plain("gazetteer-terrain"),
            _WIDTHS,
            [[terrain.name, _about_and_notes(terrain.about, terrain.notes)] for terrain in terrains],
            row_ids=[element_id("terrain", terrain.id) for terrain in terrains],
        ),
    ]
    tables = [table for table in tables if table.rows]
    heights = [_NOTES_TALLER * table.height(space.width, _POINTS) for table in tables]
    room = space.height - _HEADINGS
    # A short table that the first page cannot finish starts the second. Ruled lines fill the last.
    over = next((n for n, height in enumerate(accumulate(heights)) if height > room), 0)
    turns_at = over if sum(heights[over:]) < room / 2 else 0
    lines = int((room - sum(heights[turns_at:])) / _RULED_LINE)
    cells = (cell for table in tables for row in table.rows for cell in row)
    is_measured = not any(_UNMEASURED.search(escape(cell)) for cell in cells)
    return {
        "sheets": sheets,
        "gazetteer": tables,
        "turns_at": turns_at if is_measured else 0,
        "ruled_lines": lines if lines >= _FEWEST_LINES and is_measured else 0,
        "hex_sheet": lambda: hex_sheet(land.map.layout if land.map else Layout(), *space, words),
    }


def _about_and_notes(about: Text, notes: Text) -> Markup:
    return joined([about, Markup('<div class="secret">{}</div>').format(notes) if notes else ""], "")


def _zone_row(land: Land, zone: Zone, words: Words) -> list[Cell]:
    is_drawn = zone.hexes or any(zone.id in link.zones for link in land.links)
    where = words.say(
        "gazetteer-zone" if is_drawn else "gazetteer-zone-unseen", letter=land.zone_letter(zone)
    )
    facts = aside(joined([where, "" if zone.known else words.say("gazetteer-secret")]))
    return [joined([capitalised(str(zone.name)), facts], "<br>"), _about_and_notes(zone.about, zone.notes)]


def _place_row(land: Land, place: Place, words: Words) -> list[Cell]:
    facts = []
    if land.map and place.hex:
        facts.append(words.say("gazetteer-in-hex", label=land.map.layout.label(place.hex)))
    if not place.known:
        facts.append(words.say("gazetteer-secret"))
    if place.supplies:
        facts.append(words.say("gazetteer-restocks"))
    return [joined([place.name, aside(joined(facts))], "<br>"), _about_and_notes(place.about, place.notes)]
