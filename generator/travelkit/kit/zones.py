"""Which of a zone's terrains can share one list of cards."""

from travelkit.lists import grouped
from travelkit.procedures.conditions import Conditions
from travelkit.region.land import Terrain
from travelkit.region.model import Region
from travelkit.region.weather import FAIR
from travelkit.region.zones import Zone


def alike_for_cards(region: Region, zone: Zone) -> list[list[Terrain]]:
    """Its terrains, grouped where a card plays the same in all weather. The largest group comes first."""

    def effects(terrain: Terrain) -> object:
        everywhen = (Conditions(region, terrain, weather) for weather in (FAIR, *region.weather.values()))
        checks = tuple((it.sight(), it.harder.perception, it.harder.movement) for it in everywhen)
        return region.rules.brackets and checks, tuple(terrain.each_encounter.items())

    return sorted(grouped(region.land.zone_terrains[zone], effects).values(), key=len, reverse=True)
