"""The reference tables."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from travelkit.drawing.maps.symbols import terrain_icon
from travelkit.kit.odds import TerrainOdds
from travelkit.kit.rolling import Kit
from travelkit.procedures.brackets import Ending
from travelkit.region.land import Terrain
from travelkit.region.model import Region
from travelkit.region.rules import CHASE_START
from travelkit.region.terms import Stance
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.tables.bestiary import bestiary, hazards_by_name, plain_row
from travelkit.rendering.tables.cells import Cell, aside, joined
from travelkit.rendering.tables.printed_table import PrintedTable
from travelkit.rendering.tables.results import dispositions, exact
from travelkit.rendering.tables.roll_tables import RollTables, table_title
from travelkit.rendering.tables.terrain_tables import (
    link_grids,
    pace_grid,
    pace_tables,
    terrain_grid,
    weather_grid,
)
from travelkit.wording.effects import harder_words
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import percent

_POINTS = 9
# A band is two columns of tables side by side, kept on one page. In millimetres.
_TALLEST_BAND = 125


@dataclass(frozen=True)
class Chapter:
    title: str
    bands: list[tuple[list[PrintedTable], list[PrintedTable]]]
    wide: list[PrintedTable]
    terrain: Terrain | None = None


def tables(kit: Kit) -> dict[str, object]:
    region = kit.region
    words, rolled = words_for(region.rules.mode), RollTables(region, with_odds=True)
    bands = partial(_bands, PageArea.on(region.paper).width / 2)
    paces = pace_tables(region, region.weather.values())
    travel = [
        *(pace_grid(region, table, stacked=True, with_odds=True) for table in paces),
        terrain_grid(region),
        _movement_grid(region, kit.odds),
        *link_grids(region),
    ]
    chapters = [
        Chapter("Travel", [], travel),
        Chapter(
            words.weather.capitalize(),
            bands(_weather_tables(region, rolled)),
            [weather_grid(region, with_text=True)],
        ),
        *(
            Chapter(
                str(odds.terrain.name),
                bands(_terrain_tables(region, odds.terrain, rolled)),
                [_odds_grid(odds)],
                odds.terrain,
            )
            for odds in kit.odds
        ),
        Chapter("Places and other tables", bands(_other_tables(region, rolled)), []),
    ]
    return {
        "chapters": [
            chapter for chapter in chapters if chapter.bands or any(grid.rows for grid in chapter.wide)
        ],
        "bestiary": bestiary(region),
        "hazards": hazards_by_name(region),
        "terrain_icon": partial(terrain_icon, region.land),
        "dispositions": dispositions,
        "harder_words": harder_words,
    }


def _bands(
    width: float, grids: Iterable[PrintedTable]
) -> list[tuple[list[PrintedTable], list[PrintedTable]]]:
    groups: list[list[tuple[PrintedTable, float]]] = []
    for grid in grids:
        height = grid.height(width, _POINTS)
        if not groups or sum(tall for _, tall in groups[-1]) + height > 2 * _TALLEST_BAND:
            groups.append([])
        groups[-1].append((grid, height))
    bands = []
    for group in groups:
        tops = list(accumulate(height for _, height in group))
        cut = 1 + min(range(len(tops)), key=lambda n: abs(tops[-1] - 2 * tops[n]))
        bands.append(([grid for grid, _ in group[:cut]], [grid for grid, _ in group[cut:]]))
    return bands


def _weather_tables(region: Region, rolled: RollTables) -> Iterator[PrintedTable]:
    for season in region.seasons:
        yield from rolled.grids(season.weather, str(season.name))
    for weather in region.weather.values():
        yield from rolled.grids(weather.effects.causes, f"Why lost in {weather.name}")
        for terrain in region.land.travelled:
            if (causes := weather.on(terrain.id).causes) is not weather.effects.causes:
                yield from rolled.grids(causes, f"Why lost in {weather.name}: {terrain.name}")


def _terrain_tables(region: Region, terrain: Terrain, rolled: RollTables) -> Iterator[PrintedTable]:
    name, words = terrain.name, words_for(region.rules.mode)
    yield from rolled.grids(terrain.encounters, f"{name} encounters", str(terrain.encounter_chance))
    if terrain.has_night_table:
        yield from rolled.grids(
            terrain.night_encounters, f"{name} {words.by_night}", str(terrain.night_chance)
        )
    yield from rolled.grids(terrain.hazards, f"{name} hazards", str(terrain.hazard_chance))
    yield from rolled.grids(terrain.causes if terrain.lost else None, f"Why lost in {name}")


def _other_tables(region: Region, rolled: RollTables) -> Iterator[PrintedTable]:
    for place in region.land.places.values():
        yield from rolled.grids(place.encounters, str(place.name), str(place.encounter_chance))
    if plain := plain_row(region):
        yield from rolled.grids(plain.disposition, "Disposition", "of a plain row in a table")
    for name, table in sorted(region.mentions.items()):
        if not rolled.title_of(table):
            yield from rolled.grids(table, f"[{table_title(name)}]", "inside text")
    yield from rolled.named()


def _movement_grid(region: Region, odds: Sequence[TerrainOdds]) -> PrintedTable:
    rows: list[list[Cell]] = [
        [
            terrain.terrain.name,
            terrain.movement.label,
            exact(terrain.movement.odds),
            percent(terrain.escape),
            ", ".join(f"{name} {percent(check.odds)}" for name, check in terrain.movement.checks),
        ]
        for terrain in odds
    ]
    head, widths = ["", "Check", "Passed", "Escape", "Each alone"], [1.3, 1.5, 1.7, 0.8, 4.3]
    if len(region.rules.movement(region.party).checks) == 1:
        rows, head, widths = [row[:-1] for row in rows], head[:-1], widths[:-1]
    return PrintedTable("Movement and chases", widths, rows, head, f"a chase starts at {CHASE_START.label}")


def _odds_grid(odds: TerrainOdds) -> PrintedTable:
    rows: list[list[Cell]] = [
        [
            row.encounter.name,
            exact(row.chance),
            *(percent(chance) if chance else "–" for ends in row.ends.values() for chance in ends.values()),
        ]
        for row in sorted(odds.encounters, key=lambda row: -row.chance)
    ]
    ends = [
        [
            joined([stance.capitalize(), aside("in range")], "<br>"),
            *(aside(end) for end in (Ending.GONE, Ending.STANDOFF)),
        ]
        for stance in Stance
    ]
    head = ["", "Chance", *(name for names in ends for name in names)]
    note = f"{odds.terrain.name}, holding one stance, by day with a clear view"
    return PrintedTable("How it ends", [45, 21, *[18, 9, 13] * len(Stance)], rows, head, note, kind="ends")
