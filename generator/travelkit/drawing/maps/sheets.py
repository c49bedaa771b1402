"""A land's map, as the sheets it is printed on."""

from travelkit.drawing.maps.crawls.sheets import crawl_sheets
from travelkit.drawing.maps.frame.map_frame import MapSheet, Size
from travelkit.drawing.maps.hexes.sheets import hex_sheets
from travelkit.region.land import Land
from travelkit.wording.modes import Words


def map_sheets(land: Land, words: Words, upright: Size, turned: Size) -> list[MapSheet]:
    """`upright` is the room on a portrait page, and `turned` the room on a landscape one."""
    if land.map:
        return hex_sheets(land, land.map, words, upright, turned)
    return crawl_sheets(land, words, upright, turned) if land.links else []
