"""Terrain and weather as printed tables."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil

from markupsafe import Markup

from travelkit.dice.checks import NEVER, Chance
from travelkit.kit.pace import PaceRow, PaceTable, TravelTime, link_hours, pace_table, weather_columns
from travelkit.lists import grouped
from travelkit.region.model import Region
from travelkit.region.rules import POINTS_PER_PIP
from travelkit.region.weather import Weather
from travelkit.rendering.tables.cells import Cell, bold, joined
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.wording.effects import effect_words, harder_words, local_effects
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import amount, duration, percent

MOST_COLUMNS = 6
_MOST_LINK_COLUMNS = 4
_MOST_NAMES = 6


def pace_tables(region: Region, weather: Iterable[Weather]) -> list[PaceTable]:
    columns = weather_columns(region, weather)
    tables = ceil(len(columns) / MOST_COLUMNS)
    return [
        pace_table(region, columns[n * len(columns) // tables : (n + 1) * len(columns) // tables])
        for n in range(tables)
    ]


def _column_names(columns: Sequence[Sequence[Weather]]) -> list[str]:
    # Any number of kinds can share one column, if it is the first and there are others to tell it from.
    return [
        "Any other" if n == 0 and len(column) > _MOST_NAMES else ", ".join(str(kind.name) for kind in column)
        for n, column in enumerate(columns)
    ]


def _row_name(region: Region, row: PaceRow) -> str:
    if row.terrain and row.terrain.speed and not row.road:
        return str(row.terrain.name)
    way = words_for(region.rules.mode).road.capitalize() if row.road else "Port"
    return f"{way} in {row.terrain.name}" if row.terrain else way


def pace_grid(
    region: Region, table: PaceTable, stacked: bool = False, with_odds: bool = False
) -> PrintedTable:
    words, land = words_for(region.rules.mode), region.land

    def cell(going: TravelTime, road: bool) -> Markup:
        time = "pinned"
        if going.hours:
            time = amount(going.a_day) if land.links else duration(going.hours)
        check = going.navigation
        target = "" if road else "safe"
        if check:
            target = f"{check.label} ({percent(1 - check.odds)})" if with_odds else check.label
        return joined([bold(time), target], "<br>" if stacked else " · ")

    rows = [[_row_name(region, row), *(cell(going, row.road) for going in row.going)] for row in table.rows]
    target = "navigation target" if region.rules.rolls_perception else "chance of getting lost"
    return PrintedTable(
        f"{land.unit.capitalize()} a day" if land.links else f"Hours to enter a {words.hex}",
        [FIT_LABELS, *[1] * len(table.columns)],
        rows,
        ["", *_column_names(table.columns)],
        f"and {target}" + ", with the chance of failing" * (with_odds and region.rules.rolls_perception),
    )


def link_grids(region: Region) -> list[PrintedTable]:
    """Only speed matters here, so more kinds of weather share a column than in the pace tables."""
    land, words = region.land, words_for(region.rules.mode)
    if not land.links:
        return []
    by_hours = grouped(region.weather.values(), lambda weather: link_hours(region, weather))
    columns = sorted(by_hours.items(), key=lambda column: -len(column[1]))
    grids = []
    for start in range(0, len(columns), _MOST_LINK_COLUMNS):
        some = columns[start : start + _MOST_LINK_COLUMNS]
        rows = [
            [
                " – ".join(str(land.places[end].name) for end in link.ends),
                joined([land.terrain[link.terrain].name, words.road * link.road], ", "),
                *(_whole_and_half(hours[n]) for hours, _ in some),
            ]
            for n, link in enumerate(land.links)
        ]
        head = ["", "", *_column_names([kinds for _, kinds in some])]
        grids.append(
            PrintedTable(
                f"Hours along each {words.link}",
                [2, 1.6, *[1.1] * len(some)],
                rows,
                head,
                "and to its halfway point",
            )
        )
    return grids


def _whole_and_half(hours: Fraction | None) -> Markup:
    return joined([bold(duration(hours)), duration(hours / 2)], " · ") if hours else bold("pinned")


def weather_grid(region: Region, with_text: bool = False) -> PrintedTable:
    rows: list[Sequence[Cell]] = []
    for weather in region.weather.values():
        effects = joined(
            [", ".join(effect_words(weather.effects)), *local_effects(weather, region.land.travelled)], ". "
        )
        told = (
            [Markup("<i>{}</i>").format(weather.effects.text)] if with_text and weather.effects.text else []
        )
        if effects or told or weather.lingers.hits:
            rows.append([weather.name, _chance(weather.lingers), joined([*told, effects], "<br>") or "–"])
    title = words_for(region.rules.mode).weather.capitalize()
    return PrintedTable(
        title,
        [1.6, 1.1, 6],
        rows,
        ["", "Lingers", "Effects"],
        "" if region.rules.rolls_perception else f"every {POINTS_PER_PIP} harder is 1 more in 6",
    )


def terrain_grid(region: Region) -> PrintedTable:
    words = words_for(region.rules.mode)
    rows: list[list[Cell]] = [
        [
            terrain.name,
            terrain.sight.label,
            _chance(terrain.encounter_chance if terrain.encounters else NEVER),
            _chance(terrain.night_chance if terrain.night_encounters else NEVER),
            _chance(terrain.hazard_chance if terrain.hazards else NEVER),
            str(terrain.forage) if terrain.forage.highest > 0 else "–",
            ", ".join(harder_words(terrain.harder, with_navigation=False)) or "–",
        ]
        for terrain in region.land.travelled
    ]
    head = ["", "Sight", "Encounter", words.night.capitalize(), "Hazard", words.forage.capitalize(), "Checks"]
    return PrintedTable(words.terrain.capitalize(), [1.4, 1.05, 1.35, 1.05, 1, 1, 2.3], rows, head)


def _chance(chance: Chance) -> str:
    return str(chance) if chance.hits else "–"
