"""Which parts of the travel day a region has, so that no page explains one that it lacks."""

from dataclasses import dataclass

from travelkit.region.model import Region


@dataclass(frozen=True)
class Features:
    """The parts of the travel day that a region has."""

    navigation: bool = True
    encounters: bool = True
    hazards: bool = True
    detours: bool = True  # a hazard can force a wrong turn
    place_tables: bool = True
    paces: bool = False
    rivers: bool = False  # some pace can follow one

    @property
    def meetings(self) -> bool:
        """Whether the distance brackets are ever needed."""
        return self.encounters or self.place_tables

    @property
    def wrong_turns(self) -> bool:
        return self.navigation or self.detours


USUAL_FEATURES = Features()


def features_of(region: Region) -> Features:
    rules = region.rules
    terrains = list(map(region.land.tables_in, region.land.visited))
    by_day = any(terrain.encounters and terrain.encounter_chance.hits for terrain in terrains)
    by_night = any(terrain.night_encounters and terrain.night_chance.hits for terrain in terrains)
    hazard_tables = [
        terrain.hazards for terrain in terrains if terrain.hazards and terrain.hazard_chance.hits
    ]
    return Features(
        navigation=any(it.lost and any(map(it.speed_at, region.paces)) for it in region.land.visited),
        encounters=(by_day and rules.checks_by_day) or (by_night and rules.checks_by_night),
        hazards=bool(hazard_tables),
        detours=any(hazard.course for table in hazard_tables for hazard in table.odds),
        place_tables=any(place.encounters for place in region.land.places.values()),
        paces=len(region.paces) > 1,
        rivers=bool(region.land.with_rivers),
    )
