"""Weather, hazards and causes with their text rolled, ready to print."""

from dataclasses import replace
from typing import NamedTuple

from travelkit.dice.keyed import DiceKey
from travelkit.kit.text.roller import TextRoller
from travelkit.procedures.travel.day_rolls import DayRolls, RolledHazard
from travelkit.region.model import Region
from travelkit.region.text import Text
from travelkit.region.weather import Cause, Weather


def hazard_with_rolled_text(region: Region, rolled: RolledHazard) -> RolledHazard:
    hazard, roll = rolled.hazard, TextRoller(region, rolled.key).roll
    gear = hazard.provisions
    told = replace(
        hazard,
        name=roll(hazard.name, "name"),
        text=roll(hazard.text, "text"),
        life=roll(hazard.life, "life"),
        provisions=roll(gear, "provisions") if isinstance(gear, Text) else gear,
        mission=roll(hazard.mission, "mission"),
        notes=roll(hazard.notes, "notes"),
    )
    return rolled._replace(hazard=told)


def cause_with_rolled_text(region: Region, cause: Cause, key: DiceKey) -> Cause:
    return replace(cause, text=TextRoller(region, key).roll(cause.text, "cause"))


class WeatherText(NamedTuple):
    """The day's weather with its text rolled."""

    name: Text
    text: Text
    by_terrain: dict[str, Text]  # only where it differs


def rolled_weather_text(region: Region, weather: Weather, rolls: DayRolls) -> WeatherText:
    roll = TextRoller(region, rolls.key.at("weather"), fewest_in_name=0).roll
    local = {
        id: effects.text for id, effects in weather.by_terrain.items() if effects.text != weather.effects.text
    }
    return WeatherText(
        roll(weather.name, "name"),
        roll(weather.effects.text, "text"),
        {id: roll(text, "text") for id, text in local.items()},
    )
