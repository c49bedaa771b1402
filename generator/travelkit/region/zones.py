"""Parts of the land that have encounters or hazards of their own, whatever their terrain."""

from dataclasses import dataclass

from travelkit.dice.checks import ALWAYS, Chance
from travelkit.dice.keyed import DiceKey
from travelkit.dice.table import Table
from travelkit.geography.hexes import Hex
from travelkit.region.encounters import Encounter, Hazard
from travelkit.region.text import NO_TEXT, Text

_CHANCES_AND_TABLES = (
    "encounter_chance", "encounters", "night_chance", "night_encounters", "hazard_chance", "hazards",
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class Zone:
    """A chance or a table that is None is left to the terrain."""

    id: str
    name: Text
    hexes: frozenset[Hex] = frozenset()  # in a point crawl, each link names its zones instead
    follows_a_way: bool = False  # a road, a trail or a river
    known: bool = False
    about: Text = NO_TEXT
    notes: Text = NO_TEXT
    share: Chance = ALWAYS
    encounter_chance: Chance | None = None
    encounters: Table[Encounter] | None = None
    night_chance: Chance | None = None
    night_encounters: Table[Encounter] | None = None
    hazard_chance: Chance | None = None
    hazards: Table[Hazard] | None = None
    off_the_land: frozenset[Hex] = frozenset()  # the rest of its shape, where the map has no hex
    on_secret_ways: frozenset[Hex] = frozenset()  # where it follows only a way that is the GM's secret

    @property
    def changes(self) -> dict[str, object]:
        """What it sets, by the name of each field in a terrain's `Tables`."""
        return {name: it for name in _CHANCES_AND_TABLES if (it := getattr(self, name))}

    def gives_encounter(self, key: DiceKey, night: bool) -> bool:
        """Whether the check with this key uses the zone's table, and not the terrain's."""
        table = self.night_encounters if night else self.encounters
        return table is not None and self.share.happens(key.at("share").roll())
