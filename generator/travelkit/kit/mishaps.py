"""Hazards and causes with their text rolled, ready to print."""

from dataclasses import replace

from travelkit.dice.keyed import Key
from travelkit.kit.telling import Teller
from travelkit.procedures.day_rolls import RolledHazard
from travelkit.region.model import Region
from travelkit.region.text import Text
from travelkit.region.weather import Cause


def told_hazard(region: Region, rolled: RolledHazard) -> RolledHazard:
    hazard, tell = rolled.hazard, Teller(region, rolled.key).tell
    gear = hazard.provisions
    told = replace(
        hazard,
        name=tell(hazard.name, "name"),
        text=tell(hazard.text, "text"),
        life=tell(hazard.life, "life"),
        provisions=tell(gear, "provisions") if isinstance(gear, Text) else gear,
        mission=tell(hazard.mission, "mission"),
        notes=tell(hazard.notes, "notes"),
    )
    return rolled._replace(hazard=told)


def told_cause(region: Region, cause: Cause, key: Key) -> Cause:
    return replace(cause, text=Teller(region, key).tell(cause.text, "cause"))
