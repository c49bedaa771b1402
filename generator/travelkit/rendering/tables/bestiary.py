"""A region's encounters and hazards, as the screen and the tables list them."""

import re

from travelkit.region.encounters import Encounter
from travelkit.region.hazards import Hazard
from travelkit.region.model import Region


def bestiary(region: Region) -> list[Encounter]:
    """In alphabetical order, past any article."""
    return sorted(region.encounters, key=lambda met: re.sub(r"^(an?|the) ", "", str(met.name).casefold()))


def plain_row(region: Region) -> Encounter | None:
    """Any encounter that is only a row in a table: they all have the same dispositions."""
    land, defined = region.land, {encounter.id for encounter in region.encounters}
    tables = [table for t in land.travelled for table in (t.encounters, t.night_encounters)]
    tables += [place.encounters for place in land.places.values()]
    return next((met for table in tables if table for met in table.odds if met.id not in defined), None)


def hazards_by_name(region: Region) -> list[Hazard]:
    return sorted(region.hazards, key=lambda hazard: str(hazard.name).casefold())
