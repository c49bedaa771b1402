"""The almanac's days: each check rolled once and compared with every terrain."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from travelkit.dice.keyed import DiceKey, Roll
from travelkit.kit.pace import step_hours
from travelkit.kit.rolled_text import WeatherText, cause_with_rolled_text, rolled_weather_text
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.day_rolls import DayRolls, meets
from travelkit.region.land import Place, Terrain
from travelkit.region.model import Region
from travelkit.region.rules import TRAVEL_HOURS, Cadence
from travelkit.region.text import Text
from travelkit.region.weather import Season, Weather
from travelkit.routing.strip import travelled_length

Terrains = tuple[Terrain, ...]


class EncounterCheck(NamedTuple):
    hour: int | None  # None for a check on entering a hex
    night: bool
    roll: Roll
    hits: Terrains


@dataclass(frozen=True)
class AlmanacDay:
    number: int
    rolls: DayRolls
    weather: Weather
    sky: WeatherText
    lost_in: Terrains
    weather_causes: dict[Terrain, Text]  # where the weather, and not the terrain's queue, says why
    still_lost_in: Terrains  # after the second check, on crossing the party's own trail
    hazard_in: Terrains
    timed_checks: tuple[EncounterCheck, ...]
    hex_checks: tuple[EncounterCheck, ...]
    places: tuple[Place, ...]  # where entering today brings an encounter


class AlmanacSeason(NamedTuple):
    season: Season
    days: tuple[AlmanacDay, ...]


def almanac_season(region: Region, season: Season) -> AlmanacSeason:
    key, weather, days = DiceKey(region.seed).at("almanac", season.id), None, []
    for number in range(1, region.almanac.days + 1):
        rolls = DayRolls.rolled(key.at(number))
        weather = rolls.weather(season, weather)
        days.append(almanac_day(region, number, rolls, weather))
    return AlmanacSeason(season, tuple(days))


def almanac_day(region: Region, number: int, rolls: DayRolls, weather: Weather) -> AlmanacDay:
    terrains = region.land.travelled
    everywhere = [Conditions(region, terrain, weather) for terrain in terrains]
    lost = [conditions for conditions in everywhere if conditions.goes_wrong(rolls.navigation)]
    blamed = {
        conditions.terrain: rolls.cause(conditions.effects.causes, weather)
        for conditions in lost
        if conditions.blames_weather(rolls.navigation)
    }

    def check(key: DiceKey, hour: int | None = None, night: bool = False) -> EncounterCheck:
        return EncounterCheck(hour, night, key.roll(), tuple(t for t in terrains if meets(t, key, night)))

    return AlmanacDay(
        number=number,
        rolls=rolls,
        weather=weather,
        sky=rolled_weather_text(region, weather, rolls),
        lost_in=tuple(conditions.terrain for conditions in lost),
        weather_causes={
            t: cause_with_rolled_text(region, cause, rolls.key).text for t, cause in blamed.items() if cause
        },
        still_lost_in=tuple(c.terrain for c in everywhere if c.goes_wrong(rolls.second_navigation)),
        hazard_in=tuple(terrain for terrain in terrains if rolls.hazard_in(terrain)),
        timed_checks=tuple(
            check(timed.key, timed.hour, timed.night) for timed in rolls.timed_checks(region.rules)
        ),
        hex_checks=tuple(check(rolls.hex_check(n + 1)) for n in range(_most_hex_checks(region, everywhere))),
        places=tuple(
            place for place in region.land.places.values() if meets(place, rolls.place_check(place))
        ),
    )


def _most_hex_checks(region: Region, everywhere: Sequence[Conditions]) -> int:
    """As many as the quickest going allows, with one step carried over from yesterday."""
    if region.rules.cadence is not Cadence.HEX:
        return 0
    land = region.land
    lengths = (travelled_length(region, link) for link in land.links)
    shortest = min(lengths, default=land.hex_size)
    hours = [
        step_hours(c, shortest, road) for c in everywhere for road in {False, c.terrain.id in land.with_roads}
    ]
    quickest = min((time for time in hours if time), default=Fraction(TRAVEL_HOURS))
    return ceil(TRAVEL_HOURS / quickest)
