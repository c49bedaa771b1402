"""The next days: the map around the party, the rules, and each day with its own cards."""

from collections.abc import Iterator
from typing import NamedTuple

from travelkit.kit.next_days import NextDay
from travelkit.kit.rolling import Kit
from travelkit.lists import grouped
from travelkit.region.land import Place
from travelkit.rendering.days.columns import DayColumns
from travelkit.rendering.days.grid import GridDay, columns_for, grid_context, grid_day


class NextDayPage(NamedTuple):
    rolled: NextDay
    grid: GridDay
    columns: DayColumns


def next_days(kit: Kit) -> dict[str, object]:
    region = kit.region
    at = region.campaign.at
    start = at.hex if isinstance(at, Place) else at
    pages = list(_pages(kit))
    return grid_context(region) | {
        "pages": pages,
        "rolled_days": {page.grid.day.dated.number: page.rolled for page in pages},
        "start_place": at if isinstance(at, Place) else None,
        "start_hex": region.land.map.layout.label(start) if region.land.map and start else "",
        "places": [place for place in region.land.places.values() if place in kit.next_days.reach.places],
        "reach_map": "",
        "reasons_for": lambda rolled: grouped(rolled.reasons, rolled.reasons.get).items(),
    }


def _pages(kit: Kit) -> Iterator[NextDayPage]:
    region = kit.region
    reach, days = kit.next_days
    for offset, rolled in enumerate(days):
        links = [link for link, moment in reach.links.items() if moment.day <= offset]
        grid = grid_day(region, rolled.day, rolled.rows, links)
        yield NextDayPage(rolled, grid, columns_for(region, rolled.day.terrains, [grid]))
