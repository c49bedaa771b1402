"""The GM screen: which tables go on which panel."""

from collections.abc import Iterator
from typing import Any

from travelkit.dice.checks import Chance
from travelkit.dice.expression import Dice
from travelkit.dice.table import Table
from travelkit.kit.rolling import Kit
from travelkit.lists import grouped
from travelkit.region.encounters import Encounter
from travelkit.region.land import Terrain
from travelkit.region.model import Region
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.layout.panels import GUTTER, SIZES, Panel, fit
from travelkit.rendering.tables import rule_tables
from travelkit.rendering.tables.bestiary import bestiary, hazards_by_name, plain_row
from travelkit.rendering.tables.cells import Cell, joined
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.rendering.tables.results import dispositions
from travelkit.rendering.tables.roll_tables import RollTables, table_title
from travelkit.rendering.tables.terrain_tables import pace_grid, pace_tables, terrain_grid, weather_grid
from travelkit.wording.effects import among, harder_words
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import signed
from travelkit.wording.steps import BRACKETS_TITLE, DAY_TITLE, bracket_steps, day_steps

_ROSE = 78
_PANEL_TITLE = 11


def screen(kit: Kit) -> dict[str, object]:
    return {"panels": screen_panels(kit.region), "gutter": GUTTER}


def screen_panels(region: Region) -> list[Panel]:
    rules, words, on_hexes = region.rules, words_for(region.rules.mode), region.on_hexes
    page = PageArea.on(region.paper, landscape=True)
    space = PageArea(page.width, page.height - _PANEL_TITLE)
    day = [
        rule_tables.steps_grid("Each day, in order", day_steps(rules, on_hexes)),
        rule_tables.errors_grid(region, _ROSE),
        rule_tables.found_grid(rules, on_hexes),
        rule_tables.threats_grid(rules),
        rule_tables.party_grid(rules, region.party),
    ]
    brackets = [
        rule_tables.ladder_grid(rules),
        rule_tables.stance_grid(),
        rule_tables.steps_grid("Each encounter, in order", bracket_steps(rules)),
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
        _hazards_grid(region),
    ]
    met = list(_encounters_and_hazards(region, tables))
    terrain = words.terrain.capitalize()
    apart = fit(f"{terrain} and {words.weather}", country, space, 2)
    apart += fit("Encounters and hazards", met, space, 4, 5)
    together = fit(f"{terrain}, {words.weather} and encounters", country + met, space, 2)
    # Tables that leave room to spare even in the largest type do not deserve a panel of their own.
    sparse = apart[-1].points == SIZES[0]
    shorter, no_longer = len(together) < len(apart), len(together) <= len(apart)
    rest = together if shorter or (sparse and no_longer) else apart
    return fit(DAY_TITLE, day, space, 3) + fit(BRACKETS_TITLE, brackets, space, 2, 3) + rest


def _others_grid(region: Region) -> PrintedTable:
    named: list[tuple[Cell, Encounter]] = [(encounter.name, encounter) for encounter in bestiary(region)]
    if plain := plain_row(region):
        named.append(("Anything else" if named else "Anything", plain))
    rolls = region.rules.rolls_perception
    rows = [
        [
            name,
            "–" if met.perception is None else signed(met.perception) if rolls else "",
            joined(
                [dispositions(met.disposition, with_text=False), ", ".join(harder_words(met.harder))], ". "
            ),
        ]
        for name, met in named
    ]
    return PrintedTable(
        "The other side", [4, 0.7, 6.3], rows, note="Perception and disposition" if rolls else "disposition"
    )


def _hazards_grid(region: Region) -> PrintedTable:
    food = words_for(region.rules.mode).food
    rows: list[list[Cell]] = []
    for hazard in hazards_by_name(region):
        lost = hazard.provisions
        days = "day" if lost == Dice(plus=1) else "days"
        delay_and_course = [f"{hazard.speed} h" if hazard.speed else "", "course error" * hazard.course]
        threats = [
            hazard.life,
            f"{lost} {days} of {food}" if isinstance(lost, Dice) else lost or "",
            joined(delay_and_course, " or " if hazard.shelter_or_detour else " · "),
            hazard.mission,
        ]
        rows.append([hazard.name, joined(threats, " · ") or "–"])
    return PrintedTable("What hazards do", [FIT_LABELS, 1], rows)


def _encounters_and_hazards(region: Region, tables: RollTables) -> Iterator[PrintedTable]:
    """A table that several terrains share is given once, under all their names."""
    words, terrains = words_for(region.rules.mode), region.land.travelled
    uses: list[tuple[Terrain, str, Table[Any] | None, Chance]] = []
    for terrain in terrains:
        uses.append((terrain, "{}", terrain.encounters, terrain.encounter_chance))
        if terrain.has_night_table:
            uses.append((terrain, f"{{}} {words.by_night}", terrain.night_encounters, terrain.night_chance))
        uses.append((terrain, "{} hazards", terrain.hazards, terrain.hazard_chance))
    for (title, table), sharing in grouped(uses, lambda use: use[1:3]).items():
        where = among(terrains, [terrain for terrain, *_ in sharing]).removeprefix("in ")
        chance, *other_chances = {str(use[3]) for use in sharing}
        name = str(sharing[0][0].name) if len(sharing) == 1 else table_title(where)
        yield from tables.grids(table, title.format(name), "" if other_chances else chance)
    for place in region.land.places.values():
        yield from tables.grids(place.encounters, str(place.name), str(place.encounter_chance))
    yield from tables.named()
