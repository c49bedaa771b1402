"""Weather, hazards and causes with their text rolled, ready to print."""

from dataclasses import replace
from typing import NamedTuple

from travelkit.dice.keyed import Key
from travelkit.kit.telling import Teller
from travelkit.procedures.day_rolls import DayRolls, RolledHazard
from travelkit.region.model import Region
from travelkit.region.text import Text
from travelkit.region.weather import Cause, Weather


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


class Sky(NamedTuple):
    """The day's weather with its text rolled."""

    name: Text
    text: Text
    by_terrain: dict[str, Text]  # only where it differs


def told_sky(region: Region, weather: Weather, rolls: DayRolls) -> Sky:
    tell = Teller(region, rolls.key.at("weather")).tell
    local = {
        id: effects.text for id, effects in weather.by_terrain.items() if effects.text != weather.effects.text
    }
    return Sky(
        tell(weather.name, "name"),
        tell(weather.effects.text, "text"),
        {id: tell(text, "text") for id, text in local.items()},
    )
