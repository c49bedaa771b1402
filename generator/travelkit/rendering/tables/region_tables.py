"""Which tables a region has to roll on, and what each is called."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from travelkit.dice.checks import Chance
from travelkit.dice.table import Table
from travelkit.lists import grouped, listed
from travelkit.region.land import Terrain
from travelkit.region.model import Region
from travelkit.rendering.tables.printed_table import PrintedTable
from travelkit.rendering.tables.roll_tables import RollTables
from travelkit.wording import tables as say
from travelkit.wording.modes import words_for


class _TerrainTable(NamedTuple):
    terrain: Terrain
    id: str
    title: str  # with a blank for where
    table: Table[Any] | None
    chance: Chance


def terrain_tables(region: Region, terrains: Sequence[Terrain], rolled: RollTables) -> Iterator[PrintedTable]:
    """Their encounters and hazards. A table that several share is given once, under all their names."""
    words = words_for(region.rules.mode)
    uses = [use for terrain in terrains for use in _uses(region, terrain) if use.table and use.chance.hits]
    for first, *others in grouped(uses, lambda use: (use.title, use.table)).values():
        where = _where(terrains, [use.terrain for use in (first, *others)])
        # The screen has the chances in its table of terrain.
        chance = (
            first.chance if rolled.in_full and all(use.chance == first.chance for use in others) else None
        )
        title = words.fill(first.title, where=where)
        yield from rolled.printed(first.table, f"{first.terrain.id}-{first.id}", title, chance=chance)


def _uses(region: Region, terrain: Terrain) -> Iterator[_TerrainTable]:
    tables = region.land.tables_in(terrain)
    by_day = region.rules.checks_by_day and tables.encounter_chance.hits > 0
    if by_day:
        yield _TerrainTable(
            terrain, "encounters", say.ENCOUNTERS_IN, tables.encounters, tables.encounter_chance
        )
    if region.rules.checks_by_night and (tables.has_night_table or not by_day):
        yield _TerrainTable(terrain, "night", say.NIGHT_IN, tables.night_encounters, tables.night_chance)
    yield _TerrainTable(terrain, "hazards", say.HAZARDS_IN, tables.hazards, tables.hazard_chance)


def _where(terrains: Sequence[Terrain], some: Sequence[Terrain]) -> str:
    others = [terrain.name for terrain in terrains if terrain not in some]
    if some[1:] and not others:
        return say.EVERYWHERE
    if len(others) + 1 < len(some):
        return say.MOST_TERRAIN.format(others=listed(others))
    return listed(terrain.name for terrain in some)


def place_tables(region: Region, rolled: RollTables) -> Iterator[PrintedTable]:
    for place in region.land.places.values():
        yield from rolled.printed(
            place.encounters, f"place-{place.id}", str(place.name), chance=place.encounter_chance
        )


def weather_tables(region: Region, rolled: RollTables) -> Iterator[PrintedTable]:
    """Each season's, and then those that take its place the day after some weather."""
    for season in region.seasons:
        yield from rolled.printed(season.weather, f"season-{season.id}", str(season.name))
    following = {
        id: table for season in region.seasons for id, table in season.after.items() if id in region.weather
    }
    for id, table in following.items():
        title = say.AFTER_WEATHER.format(weather=region.weather[id].name)
        yield from rolled.printed(table, f"after-{id}", title)


def own_tables(region: Region, rolled: RollTables) -> Iterator[PrintedTable]:
    """The GM's own rolls."""
    for name, table in region.each_day.items():
        yield from rolled.printed(table, f"day-{name}", say.FOR_EACH_DAY.format(label=name))
    for name, table in region.each_encounter.items():
        yield from rolled.printed(table, f"encounter-{name}", say.FOR_EACH_ENCOUNTER.format(label=name))


def weather_reasons(region: Region, rolled: RollTables) -> Iterator[PrintedTable]:
    for weather in region.weather.values():
        usual = weather.effects.causes
        yield from rolled.printed(usual, f"reasons-{weather.id}", say.REASONS_IN.format(where=weather.name))
        for terrain in region.land.travelled:
            if (causes := weather.on(terrain.id).causes) is not usual:
                title = say.REASONS_IN_BOTH.format(terrain=terrain.name, weather=weather.name)
                yield from rolled.printed(causes, f"reasons-{weather.id}-{terrain.id}", title)


def terrain_reasons(terrain: Terrain, rolled: RollTables) -> Iterator[PrintedTable]:
    title = say.REASONS_IN.format(where=terrain.name)
    yield from rolled.printed(terrain.causes if terrain.lost else None, f"{terrain.id}-reasons", title)
