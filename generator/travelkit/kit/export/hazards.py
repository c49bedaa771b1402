"""A rolled hazard as data, for kit.json."""

from travelkit.kit.export.values import Record
from travelkit.procedures.travel.day_rolls import RolledHazard
from travelkit.region.text import Text


def hazard_record(rolled: RolledHazard) -> Record:
    hazard = rolled.hazard
    return {
        "id": hazard.id,
        "name": str(hazard.name),
        "kind": hazard.kind,
        "unique": bool(rolled.unique),
        "weather": hazard.weather,
        "text": str(hazard.text),
        "life": str(hazard.life),
        "food": rolled.food,
        "gear": str(hazard.provisions) if isinstance(hazard.provisions, Text) else "",
        "hours": rolled.hours,
        "d6": rolled.wrong_turn.value if hazard.course else None,
        "shelter_or_detour": hazard.shelter_or_detour,
        "mission": str(hazard.mission),
        "notes": str(hazard.notes),
    }
