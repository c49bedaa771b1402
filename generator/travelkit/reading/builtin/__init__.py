"""What a region gets without asking. It is written in the region format, in the files beside this one."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from travelkit.dice.table import Table
from travelkit.reading.encounters import as_dispositions
from travelkit.reading.format.things import made_harder
from travelkit.reading.scope import Scope
from travelkit.reading.weather import Climate
from travelkit.region.encounters import Disposition, EncounterKind
from travelkit.region.land import BUILT_IN_TERRAIN, NO_FORAGE
from travelkit.region.terms import NO_HARDER, Mode

_HERE = Path(__file__).parent
OPEN_TERRAIN = {Mode.FOOT: "plain", Mode.SHIP: "water", Mode.STARSHIP: "space"}

# Some of the fields of a Terrain.
Values = dict[str, Any]


@dataclass(frozen=True)
class BuiltIn:
    terrain: dict[str, Values]
    open_terrain: str
    like_nothing: Values
    dispositions: dict[EncounterKind, Table[Disposition]]
    climate: Climate


@cache
def built_in(mode: Mode) -> BuiltIn:
    scope = Scope(_HERE, [_HERE / "terrain.yaml", _HERE / f"{mode}.yaml"])
    climate, tables = Climate(scope), {str(id): table for id, table in scope.document.tables.items()}
    terrain: dict[str, Values] = {
        str(id): keys.given()
        | {
            "symbol": str(id),
            "harder": made_harder(NO_HARDER, keys.harder),
            "causes": scope.tables.build(keys.causes, climate.causes),
        }
        for id, keys in scope.document.terrain.items()
    }
    like_nothing = dict(terrain[OPEN_TERRAIN[mode]])
    if "anywhere" in tables:
        like_nothing["causes"] = scope.tables.build(tables["anywhere"], climate.causes)
    for id in BUILT_IN_TERRAIN:
        if not _passable(id, mode):
            terrain[id] |= {"speed": Fraction(0), "forage": NO_FORAGE}
            # Should the GM give it a speed, its causes must still suit the way the party travels.
            if (mode, id) != (Mode.FOOT, "water"):
                terrain[id]["causes"] = like_nothing["causes"]
    use = as_dispositions(scope)
    dispositions = {kind: table for kind in EncounterKind if (table := scope.tables.build(tables[kind], use))}
    scope.report.end_phase()
    return BuiltIn(terrain, OPEN_TERRAIN[mode], like_nothing, dispositions, climate)


def _passable(terrain: str, mode: Mode) -> bool:
    return terrain not in ("water", "space") if mode is Mode.FOOT else terrain == OPEN_TERRAIN[mode]
