"""The map with the party on it, for the first page of the next days and for play on a screen."""

from collections.abc import Sequence

from travelkit.drawing.maps.crawls import crawl_layout
from travelkit.drawing.maps.reach import ReachMap
from travelkit.drawing.maps.reach_hexes import HexesInReach
from travelkit.drawing.maps.reach_links import CrawlInReach, PartWay
from travelkit.geography.hexes import Hex
from travelkit.procedures.conditions import hours_along
from travelkit.region.campaign import Campaign
from travelkit.region.land import Land, Link, Place, hex_of
from travelkit.region.model import Region
from travelkit.region.weather import FAIR
from travelkit.rendering.layout.page import PageArea
from travelkit.routing.part_way import link_between, share_done
from travelkit.routing.setting_out import replace_campaign
from travelkit.words import words_for


def party_map(
    region: Region, land: Land, where: Campaign, near: tuple[Sequence[Hex], Sequence[Link]], room: PageArea
) -> ReachMap | None:
    """`land` is what to draw, and `near` what to keep if that is too large for the room. None with no map."""
    words = words_for(region.rules)
    hexes, links = near
    at = hex_of(where.at)
    if land.map and at is not None:
        return HexesInReach(
            land, land.map, words, hexes, at, hex_of(where.toward), hex_of(where.thinks_at)
        ).draw(room)
    if not (region.land.links and isinstance(where.at, Place)):
        return None
    believed = where.thinks_at if isinstance(where.thinks_at, Place) else None
    hours = {it: words.roughly(time) for it in land.links if (time := hours_along(region, it, FAIR))}
    crawl = CrawlInReach(land, words, links, where.at, part_way(region, where), believed, hours)
    upright = PageArea.on(region.paper).under_title()
    turned = PageArea.on(region.paper, landscape=True).under_title()
    return crawl.draw(crawl_layout(region.land, words, upright, turned), room)


def part_way(region: Region, where: Campaign) -> PartWay | None:
    if not (isinstance(where.at, Place) and isinstance(where.toward, Place)):
        return None
    link = link_between(region, where.at, where.toward, where.pace)
    return PartWay(link, float(share_done(replace_campaign(region, where)))) if link else None
