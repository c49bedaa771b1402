"""The next days: the map around the party, the rules, and each day with its own cards."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

from travelkit.drawing.maps.crawls import crawl_layout
from travelkit.drawing.maps.reach import CrawlInReach, ReachMap, hexes_in_reach
from travelkit.kit.cards.card import Card
from travelkit.kit.next_days.days import NextDay
from travelkit.kit.next_days.earliest import Moment
from travelkit.kit.rolling import Kit
from travelkit.procedures.travel.day_rolls import RolledHazard
from travelkit.region.land import Place, hex_of
from travelkit.rendering.days.columns import DayColumns
from travelkit.rendering.days.grid import GridDay, columns_for, grid_context, grid_day
from travelkit.rendering.layout.page import PageArea
from travelkit.words import Choice, words_for

Thing = TypeVar("Thing")
# In millimetres, for the lines above and below the map.
_ROUND_THE_MAP = 20


class NextDayPage(NamedTuple):
    rolled: NextDay
    grid: GridDay
    columns: DayColumns
    instead: dict[int, tuple[str, int, str]]  # by entry, what to do if it has been met


def next_days_context(kit: Kit) -> dict[str, object]:
    region = kit.region
    at = region.campaign.at
    start = hex_of(at)
    pages = list(_pages(kit))
    return grid_context(region) | {
        "pages": pages,
        "named": Choice("date" if region.calendar.months else "season" if region.seasons[1:] else "number"),
        "rolled_days": {page.grid.day.dated.number: page.rolled for page in pages},
        "start_place": at if isinstance(at, Place) else None,
        "start_hex": region.land.map.layout.label(start) if region.land.map and start else "",
        "places": [place for place in region.land.places.values() if place in kit.next_days.reach.places],
        "reach_map": _reach_map(kit),
        "unique_ids": list(dict.fromkeys(_unique_ids(kit))),
    }


def _reach_map(kit: Kit) -> ReachMap | None:
    region = kit.region
    land = region.land
    reach = kit.next_days.reach
    start = region.campaign.at
    words = words_for(region.rules)
    upright = PageArea.on(region.paper).under_title()
    room = upright._replace(height=upright.height - _ROUND_THE_MAP)

    def first_days(moments: Mapping[Thing, Moment]) -> dict[Thing, int]:
        return {thing: region.campaign.day + moment.day for thing, moment in moments.items()}

    if reach.hexes:
        return hexes_in_reach(land, words, first_days(reach.hexes), room)
    if not (land.links and isinstance(start, Place)):
        return None
    turned = PageArea.on(region.paper, landscape=True).under_title()
    crawl = CrawlInReach(land, words, start, first_days(reach.places), first_days(reach.links))
    return crawl.draw(crawl_layout(land, words, upright, turned), room)


def _pages(kit: Kit) -> Iterator[NextDayPage]:
    region = kit.region
    reach, days, _ = kit.next_days
    for offset, rolled in enumerate(days):
        links = [link for link, moment in reach.links.items() if moment.day <= offset]
        grid = grid_day(region, rolled.day, rolled.entries.rows, links)
        entries = rolled.entries
        instead = dict.fromkeys((*entries.cards, *entries.hazards), ("nothing", 0, ""))
        instead |= {
            n: ("number", to, f"#entry-{region.campaign.day}-{to}") for n, to in entries.if_met.items()
        }
        yield NextDayPage(rolled, grid, columns_for(region, rolled.day.terrains, [grid]), instead)


def _unique_ids(kit: Kit) -> Iterator[str]:
    """What the GM is likeliest to add to `campaign.gone`."""
    for day in kit.next_days.days:
        entries: list[Card | RolledHazard] = [*day.entries.cards.values(), *day.entries.hazards.values()]
        yield from (id for entry in entries for id in entry.unique)
