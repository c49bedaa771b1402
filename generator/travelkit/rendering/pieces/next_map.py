"""The map on the first page of the next days."""

from travelkit.drawing.maps.crawls import crawl_layout
from travelkit.drawing.maps.reach import ReachMap
from travelkit.drawing.maps.reach_hexes import HexesInReach
from travelkit.drawing.maps.reach_links import CrawlInReach, PartWay
from travelkit.kit.rolling import Kit
from travelkit.region.land import Place, hex_of
from travelkit.region.model import Region
from travelkit.rendering.layout.page import PageArea
from travelkit.routing.part_way import link_between, share_done
from travelkit.words import words_for


def next_map(kit: Kit, room: PageArea) -> ReachMap | None:
    """Never larger than the room. None for a region with no map and no links."""
    region = kit.region
    land = region.land
    campaign = region.campaign
    reach = kit.next_days.reach
    words = words_for(region.rules)
    at = hex_of(campaign.at)
    if land.map and at is not None:
        toward, thinks_at = hex_of(campaign.toward), hex_of(campaign.thinks_at)
        return HexesInReach(land, land.map, words, list(reach.hexes), at, toward, thinks_at).draw(room)
    if not (land.links and isinstance(campaign.at, Place)):
        return None
    believed = campaign.thinks_at if isinstance(campaign.thinks_at, Place) else None
    crawl = CrawlInReach(land, words, list(reach.links), campaign.at, _part_way(region), believed)
    upright = PageArea.on(region.paper).under_title()
    turned = PageArea.on(region.paper, landscape=True).under_title()
    return crawl.draw(crawl_layout(land, words, upright, turned), room)


def _part_way(region: Region) -> PartWay | None:
    campaign = region.campaign
    if not (isinstance(campaign.at, Place) and isinstance(campaign.toward, Place)):
        return None
    link = link_between(region, campaign.at, campaign.toward, campaign.pace)
    return PartWay(link, float(share_done(region))) if link else None
