"""What a region gets without asking. It is written in the region format, in the files beside this one."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Any

from travelkit.dice.table import Table
from travelkit.reading.context import ReadingContext
from travelkit.reading.encounters import as_dispositions
from travelkit.reading.format.values import with_harder
from travelkit.reading.weather import WeatherReader
from travelkit.region.encounters import Disposition, EncounterKind
from travelkit.region.land import BUILT_IN_TERRAIN, NO_FORAGE
from travelkit.region.rules import Language, Rules
from travelkit.region.terms import NO_HARDER, Mode
from travelkit.words import words_for

_HERE = Path(__file__).parent
OPEN_TERRAIN = {Mode.FOOT: "plain", Mode.SHIP: "water", Mode.STARSHIP: "space"}

# Some of the fields of a Terrain.
TerrainFields = dict[str, Any]


@dataclass(frozen=True)
class ModeDefaults:
    """The terrain, dispositions and weather that every region of one mode starts with."""

    terrain: dict[str, TerrainFields]
    open_terrain: str
    like_nothing: TerrainFields
    dispositions: dict[EncounterKind, Table[Disposition]]
    weather: WeatherReader


@lru_cache(maxsize=16)
def built_in(mode: Mode, language: Language) -> ModeDefaults:
    words = words_for(Rules(mode=mode, language=language))
    context = ReadingContext(_HERE, [_HERE / "terrain.yaml", _HERE / f"{mode}.yaml"], words)
    weather = WeatherReader(context, words)
    tables = {str(id): table for id, table in context.document.tables.items()}
    terrain: dict[str, TerrainFields] = {
        str(id): keys.given()
        | {
            "name": context.parser.name(keys.name, id),
            "symbol": str(id),
            "harder": with_harder(NO_HARDER, keys.harder),
            "causes": context.tables.build(keys.causes, weather.causes),
        }
        for id, keys in context.document.terrain.items()
    }
    like_nothing = dict(terrain[OPEN_TERRAIN[mode]])
    if "anywhere" in tables:
        like_nothing["causes"] = context.tables.build(tables["anywhere"], weather.causes)
    for id in BUILT_IN_TERRAIN:
        if not _passable(id, mode):
            terrain[id] |= {"speed": Fraction(0), "forage": NO_FORAGE}
            # Should the GM give it a speed, its causes must still suit the way the party travels.
            if (mode, id) != (Mode.FOOT, "water"):
                terrain[id]["causes"] = like_nothing["causes"]
    use = as_dispositions(context)
    dispositions = {
        kind: table
        for kind in EncounterKind
        if kind in tables and (table := context.tables.build(tables[kind], use))
    }
    context.report.end_phase()
    return ModeDefaults(terrain, OPEN_TERRAIN[mode], like_nothing, dispositions, weather)


def _passable(terrain: str, mode: Mode) -> bool:
    return terrain not in ("water", "space") if mode is Mode.FOOT else terrain == OPEN_TERRAIN[mode]
