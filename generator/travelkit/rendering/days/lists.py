"""The almanac's lists of cards and hazards: where a mark in the grid leads, and which lists share pages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.symbols.map_symbols import place_icon, terrain_icon
from travelkit.kit.almanac.day_rows import DayRow, RowKind
from travelkit.kit.almanac.queues import PlaceList, TerrainLists
from travelkit.kit.rolling import Kit
from travelkit.region.land import Land, Place, Terrain
from travelkit.rendering.documents import element_id
from travelkit.words import words_for

_ICON = 9
# Fewer lines than this would leave a page mostly blank.
_FEWEST_LINES = 30


class SourceLists(NamedTuple):
    """All that is printed under one terrain or place."""

    source: Terrain | Place
    queue: TerrainLists | PlaceList
    id: str
    icon: Markup
    lines: int  # roughly


def source_lists(kit: Kit) -> Iterator[SourceLists]:
    for queue in kit.queues:
        terrain = queue.terrain
        lines = sum(card.printed_lines for card in queue.cards + queue.night_cards)
        lines += len(queue.hazards)
        icon = terrain_icon(kit.region.land, terrain.id, _ICON)
        if lines or kit.region.land.tables_in(terrain).encounters:
            yield SourceLists(terrain, queue, element_id("terrain", terrain.id), icon, lines)
    for at_place in kit.place_queues:
        place = at_place.place
        lines = sum(card.printed_lines for card in at_place.cards)
        if lines:
            icon = place_icon(place.symbol, _ICON, words_for(kit.region.rules))
            yield SourceLists(place, at_place, element_id("place", place.id), icon, lines)


def page_runs(lists: Sequence[SourceLists]) -> list[list[SourceLists]]:
    """Each run starts a page. Short lists share one, and the head of its pages names them all."""
    runs: list[list[SourceLists]] = [[]]
    for each in lists:
        if sum(other.lines for other in runs[-1]) >= _FEWEST_LINES:
            runs.append([])
        runs[-1].append(each)
    if runs[1:] and sum(each.lines for each in runs[-1]) < _FEWEST_LINES:
        runs[-2:] = [runs[-2] + runs[-1]]
    return runs


def list_ids(queue: TerrainLists) -> dict[str, str]:
    """The ids of a terrain's lists that have something in them, by the names that `list_for` gives."""
    entries = {"cards": queue.cards, "night": queue.night_cards, "hazards": queue.hazards}
    return {name: element_id("terrain", queue.terrain.id, name) for name in entries if entries[name]}


def list_for(land: Land, row: DayRow, terrain: Terrain) -> str:
    """Which of the terrain's lists a mark in this row leads to."""
    if row.kind is RowKind.HAZARD:
        return "hazards"
    return "night" if row.night and land.tables_in(terrain).has_night_table else "cards"


def with_entries(land: Land, row: DayRow, queues: Mapping[Terrain, TerrainLists]) -> DayRow | None:
    """The row with no mark that leads to an empty list, as one does when all that it held is gone."""
    if not row.key and row.kind is not RowKind.HAZARD:
        return row

    def has_entries(terrain: Terrain) -> bool:
        queue = queues[terrain]
        lists = {"cards": queue.cards, "night": queue.night_cards, "hazards": queue.hazards}
        return bool(lists[list_for(land, row, terrain)])

    terrains = tuple(filter(has_entries, row.terrains))
    return replace(row, terrains=terrains) if terrains else None
