"""What each terrain and each weather does, as printed tables."""

from collections.abc import Callable

from markupsafe import Markup

from travelkit.dice.checks import Chance, Check
from travelkit.lists import grouped, listed
from travelkit.region.land import Terrain
from travelkit.region.model import Region
from travelkit.region.rules import Rules
from travelkit.region.text import Text
from travelkit.region.weather import Weather
from travelkit.rendering.ids import element_id
from travelkit.rendering.tables.cells import Cell, joined
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.wording import tables as say
from travelkit.wording.effects import weather_effects
from travelkit.wording.features import features_of
from travelkit.wording.labels import label
from travelkit.wording.modes import looking_skill, movement_skill, words_for
from travelkit.wording.numbers import counted
from travelkit.wording.punctuation import capitalised


def weather_summary(region: Region, with_text: bool = False) -> PrintedTable:
    """With its text, every weather has a row. Without, only those that linger or do something."""
    rows: list[list[Cell]] = []
    ids = []
    lingering = any(weather.lingers.hits for weather in region.weather.values())
    for weather in region.weather.values():
        effects = weather_effects(weather, region.rules, region.land.travelled)
        if effects or with_text or weather.lingers.hits:
            does = joined([_read_aloud(region, weather) if with_text else "", effects], "<br>")
            lingers = [_chance(weather.lingers) or say.NOTHING] if lingering else []
            rows.append([weather.name, *lingers, does or say.NOTHING])
            ids.append(element_id("weather", weather.id))
    title = words_for(region.rules.mode).fill(say.WEATHER)
    if not lingering:
        return PrintedTable(title, [FIT_LABELS, 1], rows, row_ids=ids)
    return PrintedTable(title, [FIT_LABELS, 1, 8], rows, ["", say.LINGERS, say.WEATHER_DOES], row_ids=ids)


def _read_aloud(region: Region, weather: Weather) -> Markup:
    """Its own text, and then that of each terrain in which it reads differently."""
    local = grouped(region.land.visited, lambda terrain: weather.on(terrain.id).text)
    said = [_spoken(weather.effects.text)]
    for text, terrains in local.items():
        if text and text != weather.effects.text:
            names = listed(terrain.name for terrain in terrains)
            said.append(Markup(say.WEATHER_IN).format(terrain=names, text=_spoken(text)))
    return joined(said)


def _spoken(text: Text) -> Markup:
    return Markup('<span class="say">{}</span>').format(text) if text else Markup()


def terrain_summary(region: Region) -> PrintedTable:
    """It has no column for a check that the region never makes, or that no terrain changes."""
    rules = region.rules
    words = words_for(rules.mode)
    terrains = region.land.visited
    meetings = features_of(region).meetings
    by_day = rules.checks_by_day
    by_night = rules.checks_by_night
    of = region.land.tables_in
    columns: dict[str, Callable[[Terrain], str]] = {
        say.ENCOUNTER_BY_DAY: lambda it: (
            _chance(of(it).encounter_chance) if by_day and of(it).encounters else ""
        ),
        say.ENCOUNTER_BY_NIGHT: lambda it: (
            _chance(of(it).night_chance) if by_night and of(it).night_encounters else ""
        ),
        say.HAZARD: lambda it: _chance(of(it).hazard_chance) if of(it).hazards else "",
        say.FORAGING: lambda it: counted(it.forage, *say.DAYS) if it.has_forage else "",
    }
    if meetings:
        columns[say.SIGHT] = lambda it: label(it.sight)
    if meetings and any(terrain.harder.perception for terrain in terrains):
        columns[capitalised(looking_skill(rules))] = lambda it: _target(
            rules, rules.perception_dc, it.harder.perception
        )
    if meetings and any(terrain.harder.movement for terrain in terrains):
        columns[movement_skill(rules)] = lambda it: _target(rules, rules.movement_dc, it.harder.movement)
    shown = {name: cell for name, cell in columns.items() if any(map(cell, terrains))}
    rows: list[list[Cell]] = [
        [it.name, *(cell(it) or say.NOTHING for cell in shown.values())] for it in terrains
    ]
    widths = [FIT_LABELS, *[1] * len(shown)]
    return PrintedTable(words.fill(say.TERRAIN), widths, rows if shown else [], ["", *map(words.fill, shown)])


def _target(rules: Rules, dc: int, harder: int) -> str:
    if rules.rolls_perception:
        return Check.against_dc(dc + harder, 0).label
    return (say.HARDER if harder > 0 else say.EASIER).format(points=abs(harder)) if harder else ""


def _chance(chance: Chance) -> str:
    return str(chance) if chance.hits else ""
