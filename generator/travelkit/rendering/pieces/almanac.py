"""The almanac: a guide, the days, and then each terrain's cards and hazards."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from travelkit.kit.almanac.day_rows import day_rows, with_own_trail
from travelkit.kit.almanac.days import AlmanacDay
from travelkit.kit.almanac.queues import TerrainLists
from travelkit.kit.rolling import Kit
from travelkit.region.land import Place, Terrain
from travelkit.region.model import Region
from travelkit.rendering.days.example import guide_example
from travelkit.rendering.days.grid import GridDay, columns_for, grid_context, grid_day
from travelkit.rendering.days.lists import list_for, list_ids, page_runs, source_lists, with_entries

# WeasyPrint holds a whole part in memory. In days, times bands of terrain.
_MOST_IN_A_PART = 120


def almanac_context(kit: Kit) -> dict[str, object]:
    region = kit.region
    queues = {queue.terrain: queue for queue in kit.queues}
    seasons = [[_grid_day(region, day, queues) for day in season.days] for season in kit.almanac]
    columns = columns_for(region, tuple(queues), [day for days in seasons for day in days])
    ids = {terrain: list_ids(queue) for terrain, queue in queues.items()}
    lists = list(source_lists(kit))
    return grid_context(region) | {
        "example": guide_example(kit, seasons[0], columns),
        "sections": list(_sections(seasons, max(1, _MOST_IN_A_PART // len(columns.bands)))),
        "columns": columns,
        "runs": page_runs(lists),
        "list_ids": ids,
        "list_for": partial(list_for, region.land),
        "any_has_list": lambda terrains, name: any(name in ids[terrain] for terrain in terrains),
        "place_ids": {each.source: f"{each.id}-cards" for each in lists if isinstance(each.source, Place)},
        "weather_names": region.weather_names,
    }


def _sections(seasons: Sequence[Sequence[GridDay]], length: int) -> Iterator[Sequence[GridDay]]:
    """The days that are printed as each table."""
    for days in seasons:
        yield from (days[start : start + length] for start in range(0, len(days), length))


def _grid_day(region: Region, day: AlmanacDay, queues: Mapping[Terrain, TerrainLists]) -> GridDay:
    rows = [row for each in day_rows(region, day) if (row := with_entries(region.land, each, queues))]
    hazards = (hazard for terrain in day.hazard_in for hazard in queues[terrain].hazards)
    return grid_day(region, day, with_own_trail(region, day, rows, hazards), region.land.links)
