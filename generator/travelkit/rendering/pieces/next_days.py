"""The next days: the map around the party, the rules, and each day with its own cards."""

from collections.abc import Iterator
from typing import NamedTuple

from travelkit.kit.cards.card import Card
from travelkit.kit.next_days.days import NextDay
from travelkit.kit.rolling import Kit
from travelkit.procedures.travel.day_rolls import RolledHazard
from travelkit.region.land import Place, hex_of
from travelkit.rendering.days.columns import DayColumns
from travelkit.rendering.days.grid import GridDay, columns_for, grid_context, grid_day
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.pieces.next_map import next_map
from travelkit.words import Choice

_MAP_HEIGHT = 125  # millimetres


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
        "reach_map": next_map(kit, PageArea(PageArea.on(region.paper).width, _MAP_HEIGHT)),
        "unique_ids": list(dict.fromkeys(_unique_ids(kit))),
    }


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
