"""A land's map, as the sheets it is printed on."""

from travelkit.drawing.maps.atlas import hex_sheets
from travelkit.drawing.maps.crawl import crawl_sheets
from travelkit.drawing.maps.plate import MapSheet, Size
from travelkit.region.land import Land
from travelkit.wording.modes import Words

__all__ = ["MapSheet", "map_sheets"]


def map_sheets(land: Land, words: Words, width: float, height: float, turned: Size) -> list[MapSheet]:
    """`width` and `height` are the room on an upright page, and `turned` the room on a landscape one."""
    if land.map:
        return hex_sheets(land, land.map, words, (width, height), turned)
    return crawl_sheets(land, words, (width, height), turned) if land.links else []
