"""The reference tables."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate

from travelkit.drawing.symbols.map_symbols import terrain_icon
from travelkit.kit.rolling import Kit
from travelkit.region.land import Terrain
from travelkit.region.model import Region
from travelkit.rendering.documents import element_id
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.tables import roll_tables
from travelkit.rendering.tables.odds_tables import chases_table, endings_table
from travelkit.rendering.tables.printed_table import PrintedTable
from travelkit.rendering.tables.results import (
    bestiary,
    checks_against,
    dispositions,
    hazards_by_name,
    plain_row,
    unrolled_costs,
    with_usual_wants,
)
from travelkit.rendering.tables.roll_tables import RollTables
from travelkit.rendering.tables.summaries import (
    link_time_tables,
    paces_table,
    terrain_summary,
    travel_time_tables,
    weather_summary,
)
from travelkit.rendering.tables.zone_tables import zone_summary, zone_tables
from travelkit.wording.rulebook import Rulebook
from travelkit.words import capitalised, words_for

_POINTS = 9
_TALLEST_BAND = 125  # millimetres

# Two columns of tables side by side, kept on one page.
Band = tuple[list[PrintedTable], list[PrintedTable]]


@dataclass(frozen=True)
class Chapter:
    """One heading of the reference tables, with its narrow tables in bands and then its wide ones."""

    id: str
    title: str
    bands: list[Band]
    wide: list[PrintedTable]
    terrain: Terrain | None = None


def tables_context(kit: Kit) -> dict[str, object]:
    region = kit.region
    words = words_for(region.rules)
    rolled = RollTables(region, in_full=True)
    chapters = [it for it in _chapters(kit, rolled) if it.bands or any(table.rows for table in it.wide)]
    return {
        "chapters": list(map(_with_ids, chapters)),
        "bestiary": bestiary(region),
        "usual_wants": {met.id: met for met in with_usual_wants(region)},
        "hazards": hazards_by_name(region),
        "terrain_icon": partial(terrain_icon, region.land),
        "element_id": element_id,
        "with_links": rolled.with_links,
        "checks_against": partial(checks_against, region),
        "dispositions": partial(dispositions, words),
        "unrolled_costs": partial(unrolled_costs, words),
    }


def _chapters(kit: Kit, rolled: RollTables) -> Iterator[Chapter]:
    region = kit.region
    plain = words_for(region.rules).plain
    bands = partial(_bands, PageArea.on(region.paper).width / 2)
    travel = [
        paces_table(region),
        *travel_time_tables(region, region.paces[1:], with_odds=True),
        terrain_summary(region),
        zone_summary(region),
    ]
    if Rulebook.of(region).has_brackets:
        travel.append(chases_table(region, kit.odds))
    yield Chapter("travel", plain("tables-travel"), [], [*travel, *link_time_tables(region)])
    weather = [*roll_tables.weather_tables(region, rolled), *roll_tables.weather_reasons(region, rolled)]
    title = plain("tables-weather")
    yield Chapter("weather", title, bands(weather), [weather_summary(region, with_text=True)])
    yield Chapter("own-rolls", plain("tables-own-rolls"), bands(roll_tables.own_tables(region, rolled)), [])
    for odds in kit.odds:
        terrain = odds.terrain
        printed = [
            *roll_tables.terrain_tables(region, [terrain], rolled),
            *roll_tables.terrain_reasons(region, terrain, rolled),
        ]
        id = element_id("terrain", terrain.id)
        yield Chapter(id, str(terrain.name), bands(printed), [endings_table(region, odds)], terrain)
    for zone in region.land.zone_terrains:
        endings = [endings_table(region, odds) for odds in kit.zone_odds if odds.zone is zone]
        own = bands(zone_tables(region, [zone], rolled))
        yield Chapter(element_id("zone", zone.id), capitalised(str(zone.name)), own, endings)
    yield Chapter("other-tables", plain("tables-other"), bands(_other_tables(region, rolled)), [])


def _with_ids(chapter: Chapter) -> Chapter:
    """The site's search finds a table by its id."""
    wide = [
        replace(table, id=table.id or element_id("wide", chapter.id, number))
        for number, table in enumerate(chapter.wide, 1)
    ]
    return replace(chapter, wide=wide)


def _other_tables(region: Region, rolled: RollTables) -> Iterator[PrintedTable]:
    yield from roll_tables.terrain_tables(region, region.land.ports, rolled)
    yield from roll_tables.place_tables(region, rolled)
    if plain := plain_row(region):
        title = words_for(region.rules).plain("tables-plain-rows-want")
        yield from rolled.printed(plain.disposition, "wants", title)
    for name in sorted(region.mentions):
        rolled.mention(name)
    yield from rolled.linked_to()


def _bands(width: float, printed: Iterable[PrintedTable]) -> list[Band]:
    groups: list[list[tuple[PrintedTable, float]]] = []
    for table in printed:
        height = table.height(width, _POINTS)
        if not groups or sum(tall for _, tall in groups[-1]) + height > 2 * _TALLEST_BAND:
            groups.append([])
        groups[-1].append((table, height))
    bands = []
    for group in groups:
        tops = list(accumulate(height for _, height in group))
        cut = 1 + min(range(len(tops)), key=lambda n: abs(tops[-1] - 2 * tops[n]))
        bands.append(([table for table, _ in group[:cut]], [table for table, _ in group[cut:]]))
    return bands
