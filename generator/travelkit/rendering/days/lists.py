"""The almanac's lists of cards and hazards: where a mark in the grid leads, and which lists share pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.symbols.map_symbols import place_icon, terrain_icon
from travelkit.kit.almanac.day_rows import DayRow, RowKind
from travelkit.kit.almanac.queues import PlaceList, TerrainLists
from travelkit.kit.rolling import Kit
from travelkit.lists import grouped
from travelkit.region.land import Place, Terrain
from travelkit.region.text import Text
from travelkit.region.zones import Zone
from travelkit.rendering.documents import element_id
from travelkit.words import capitalised, words_for

_ICON = 9
# Fewer lines than this would leave a page mostly blank.
_FEWEST_LINES = 30


class SourceLists(NamedTuple):
    """All that is printed under one terrain or place."""

    source: Terrain | Place | Zone
    queue: TerrainLists | PlaceList
    id: str
    icon: Markup
    lines: int  # roughly
    head: Text | str  # at the top of its pages
    label: Text | str  # on each card, where a zone's whole name would crowd out the creature's


def source_lists(kit: Kit) -> Iterator[SourceLists]:
    for queue in kit.queues:
        terrain = queue.terrain
        lines = sum(card.printed_lines for card in queue.cards + queue.night_cards)
        lines += len(queue.hazards)
        icon = terrain_icon(kit.region.land, terrain.id, _ICON)
        if lines or kit.region.land.tables_in(terrain).encounters:
            yield SourceLists(
                terrain, queue, element_id("terrain", terrain.id), icon, lines, terrain.name, terrain.name
            )
    words = words_for(kit.region.rules)
    for zone, queues in grouped(kit.zone_queues, lambda queue: queue.zone).items():
        for queue in queues:
            lines = sum(card.printed_lines for card in queue.cards + queue.night_cards) + len(queue.hazards)
            if zone and lines:
                name = head = capitalised(str(zone.name))
                letter = kit.region.land.zone_letter(zone)
                label = words.plain("almanac-zone-label", letter=letter)
                if queues[1:] and zone.night_encounters:
                    terrains = words.either(it.name for it in queue.serves)
                    name = words.plain("almanac-zone-in", zone=name, terrains=terrains)
                    label = words.plain("almanac-zone-label-in", letter=letter, terrains=terrains)
                source = replace(zone, name=Text.plain(name))
                yield SourceLists(source, queue, _id(queue), Markup(), lines, head, label)
    for at_place in kit.place_queues:
        place = at_place.place
        lines = sum(card.printed_lines for card in at_place.cards)
        if lines:
            icon = place_icon(place.symbol, _ICON, words_for(kit.region.rules))
            yield SourceLists(
                place, at_place, element_id("place", place.id), icon, lines, place.name, place.name
            )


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
    return {name: f"{_id(queue)}-{name}" for name in entries if entries[name]}


def _id(queue: TerrainLists) -> str:
    terrain = element_id("terrain", queue.terrain.id)
    return f"{element_id('zone', queue.zone.id)}--{terrain}" if queue.zone else terrain


def list_for(kit: Kit, row: DayRow, terrain: Terrain) -> tuple[TerrainLists, str]:
    """Whose lists a mark in this row leads to, and which of them."""
    is_hazard = row.kind is RowKind.HAZARD
    if row.zone and row.from_zones_table:
        queue = next(
            it for it in kit.zone_queues if it.zone is row.zone and (is_hazard or terrain in it.serves)
        )
        has_night_table = row.zone.night_encounters is not row.zone.encounters
    else:
        queue = next(it for it in kit.queues if it.terrain is terrain)
        has_night_table = kit.region.land.tables_in(terrain).has_night_table
    return queue, "hazards" if is_hazard else "night" if row.night and has_night_table else "cards"


def with_entries(kit: Kit, row: DayRow) -> DayRow:
    """The row with no mark that leads to an empty list, as one does when all that it held is gone."""

    def has_entries(terrain: Terrain) -> bool:
        queue, name = list_for(kit, row, terrain)
        return name in list_ids(queue)

    return replace(row, terrains=tuple(filter(has_entries, row.terrains))) if row.is_a_check else row
