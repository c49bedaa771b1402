"""The GM screen: which tables go on which panel."""

from collections.abc import Iterator

from travelkit.kit.rolling import Kit
from travelkit.procedures.errors import circle_leg
from travelkit.region.encounters import Encounter
from travelkit.region.model import Region
from travelkit.rendering.pieces import rule_grids
from travelkit.rendering.pieces.country_grids import (
    harder_words,
    pace_grid,
    pace_tables,
    terrain_grid,
    weather_grid,
)
from travelkit.rendering.pieces.grid import Cell, Grid, joined
from travelkit.rendering.pieces.panels import GUTTER, Panel, fit
from travelkit.rendering.pieces.roll_tables import RollTables, bestiary, dispositions, plain_row, table_title
from travelkit.rendering.pieces.space import Space
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import signed
from travelkit.wording.steps import BRACKETS_TITLE, DAY_TITLE, bracket_steps, day_steps

_ROSE = 78
_PANEL_TITLE = 11


def screen(kit: Kit) -> dict[str, object]:
    return {"panels": screen_panels(kit.region), "gutter": GUTTER}


def screen_panels(region: Region) -> list[Panel]:
    rules, words, on_hexes = region.rules, words_for(region.rules.mode), not region.land.links
    page = Space.on(region.paper, landscape=True)
    space = Space(page.width, page.height - _PANEL_TITLE)
    day = [
        rule_grids.steps_grid("Each day, in order", day_steps(rules, on_hexes)),
        rule_grids.errors_grid(rules, on_hexes, circle_leg(region.pace, region.land.hex_size), _ROSE),
        rule_grids.found_grid(rules, on_hexes),
        rule_grids.threats_grid(rules),
        rule_grids.party_grid(rules, region.party),
    ]
    brackets = [
        rule_grids.ladder_grid(rules),
        rule_grids.stance_grid(),
        rule_grids.steps_grid("Each encounter, in order", bracket_steps(rules)),
        _others_grid(region),
    ]
    tables = RollTables(region, with_odds=False)
    country = [
        *(
            pace_grid(region, table, stacked=len(table.columns) > 3)
            for table in pace_tables(region, region.weather.values())
        ),
        terrain_grid(region),
        weather_grid(region),
        *(grid for season in region.seasons for grid in tables.grids(season.weather, str(season.name))),
        *tables.named(),
    ]
    met = list(_encounters_and_hazards(region, tables))
    title = f"{words.terrain.capitalize()} and {words.weather}"
    # A small region has too few tables to fill a panel of their own.
    rest = fit(f"{words.terrain.capitalize()}, {words.weather} and encounters", country + met, space, 2)
    if len(rest) > 1:
        rest = fit(title, country, space, 2) + (
            fit("Encounters and hazards", met, space, 4, 5) if met else []
        )
    return fit(DAY_TITLE, day, space, 3) + fit(BRACKETS_TITLE, brackets, space, 2, 3) + rest


def _others_grid(region: Region) -> Grid:
    named: list[tuple[Cell, Encounter]] = [(encounter.name, encounter) for encounter in bestiary(region)]
    if plain := plain_row(region):
        named.append(("Anything else" if named else "Anything", plain))
    rolls = region.rules.rolls_perception
    rows = [
        [
            name,
            "–" if met.perception is None else signed(met.perception) if rolls else "",
            joined([dispositions(met.disposition, with_text=False), _harder(met)], ". "),
        ]
        for name, met in named
    ]
    return Grid(
        "The other side", [4, 0.7, 6.3], rows, note="Perception and disposition" if rolls else "disposition"
    )


def _harder(encounter: Encounter) -> str:
    words = harder_words(encounter.harder)
    return f"Harder: {', '.join(words)}" if words else ""


def _encounters_and_hazards(region: Region, tables: RollTables) -> Iterator[Grid]:
    words = words_for(region.rules.mode)
    for terrain in region.land.travelled:
        yield from tables.grids(terrain.encounters, str(terrain.name), str(terrain.encounter_chance))
        if terrain.night_encounters is not terrain.encounters:
            title = f"{terrain.name} {words.by_night}"
            yield from tables.grids(terrain.night_encounters, title, str(terrain.night_chance))
        yield from tables.grids(terrain.hazards, f"{terrain.name} hazards", str(terrain.hazard_chance))
    for place in region.land.places.values():
        yield from tables.grids(place.encounters, table_title(str(place.name)), str(place.encounter_chance))
    yield from tables.named()
