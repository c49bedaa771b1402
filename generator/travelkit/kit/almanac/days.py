"""The almanac's days: each check rolled once and compared with every terrain."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from travelkit.dice.keyed import DiceKey, Roll
from travelkit.kit.text import (
    RolledEvent,
    WeatherText,
    cause_with_rolled_text,
    roll_each_day,
    roll_events,
    rolled_weather_text,
)
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.picking import TableRoll, Thing
from travelkit.procedures.travel.calendar_days import CalendarDay, calendar_days
from travelkit.procedures.travel.day_rolls import encounter_roll, hazard_roll
from travelkit.region.land import Place, Terrain
from travelkit.region.model import Region
from travelkit.region.party import Pace
from travelkit.region.text import Text
from travelkit.region.weather import Season
from travelkit.region.zones import Zone
from travelkit.routing.hex_checks import most_hex_checks

Terrains = tuple[Terrain, ...]
# The zones that change a check, each with those of its terrains in which the check brings something.
ZoneHits = dict[Zone, Terrains]


class AlmanacCheck(NamedTuple):
    """One encounter check, and the terrains in which it brings an encounter."""

    hour: int | None  # None for a check on entering a hex
    night: bool
    key: DiceKey
    hits: Terrains
    in_zones: ZoneHits


@dataclass(frozen=True)
class AlmanacDay:
    """What one day's dice mean in each terrain, for a party whose route is not known."""

    dated: CalendarDay
    terrains: Terrains  # those that it was compared with
    weather_text: WeatherText
    events: tuple[RolledEvent, ...]
    own_rolls: dict[str, Text]
    lost_in: dict[Pace, Terrains]  # where the check at dawn fails
    still_lost_in: dict[Pace, Terrains]  # where the second check fails, on the party's own trail
    weather_causes: dict[Terrain, Text]  # where the weather, and not the terrain, explains a wrong turn
    hazard_in: Terrains
    hazard_in_zones: ZoneHits
    timed_checks: tuple[AlmanacCheck, ...]
    hex_checks: tuple[AlmanacCheck, ...]
    places: tuple[Place, ...]  # where entering today brings an encounter


class AlmanacSeason(NamedTuple):
    """A run of days. With a calendar there is only one, and `season` is that of its first day."""

    season: Season
    days: tuple[AlmanacDay, ...]


def almanac_season(region: Region, season: Season) -> AlmanacSeason:
    days = islice(calendar_days(region, season, region.almanac.first_day), region.almanac.days)
    return AlmanacSeason(season, tuple(almanac_day(region, day, region.land.visited) for day in days))


def almanac_day(region: Region, dated: CalendarDay, terrains: Terrains) -> AlmanacDay:
    """What the day's rolls mean in each of these terrains."""
    rolls = dated.rolls
    everywhere = {
        pace: [Conditions(region, terrain, dated.weather, pace) for terrain in terrains]
        for pace in region.paces
    }

    def failing(roll: Roll) -> dict[Pace, Terrains]:
        return {
            pace: tuple(there.terrain for there in conditions if there.goes_wrong(roll))
            for pace, conditions in everywhere.items()
        }

    def brings_something(roll: TableRoll[Thing] | None, night: bool = False) -> bool:
        """The day settles whether a row such as "Nothing" comes up, so the queues need hold no such entry."""
        return bool(roll and roll.on(rolls.occasion(dated.weather, night)).result(region.campaign.gone))

    def check(key: DiceKey, hour: int | None = None, night: bool = False) -> AlmanacCheck:
        hits = (
            terrain
            for terrain in terrains
            if brings_something(encounter_roll(region, terrain, key, night), night)
        )
        in_zones = _in_zones(
            region,
            lambda terrain, zone: encounter_roll(region, terrain, key, night, zone),
            lambda roll: brings_something(roll, night),
        )
        return AlmanacCheck(hour, night, key, tuple(hits), in_zones)

    hexes = most_hex_checks(region, dated.weather, terrains)
    return AlmanacDay(
        dated=dated,
        terrains=terrains,
        weather_text=rolled_weather_text(region, dated.weather, rolls),
        events=roll_events(region, dated),
        own_rolls=roll_each_day(region, rolls),
        lost_in=failing(rolls.navigation),
        still_lost_in=failing(rolls.second_navigation),
        weather_causes=_weather_causes(dated, [there for each in everywhere.values() for there in each]),
        hazard_in=tuple(
            terrain for terrain in terrains if brings_something(hazard_roll(region, terrain, rolls))
        ),
        hazard_in_zones=_in_zones(
            region, lambda terrain, zone: hazard_roll(region, terrain, rolls, zone), brings_something
        ),
        timed_checks=tuple(
            check(timed.key, timed.hour, timed.night) for timed in rolls.timed_checks(region.rules)
        ),
        hex_checks=tuple(check(rolls.hex_check(number + 1)) for number in range(hexes)),
        places=tuple(
            place
            for place in region.land.places.values()
            if brings_something(encounter_roll(region, place, rolls.place_check(place)))
        ),
    )


def _in_zones(
    region: Region,
    roll_in: Callable[[Terrain, Zone | None], TableRoll[Thing] | None],
    brings_something: Callable[[TableRoll[Thing]], bool],
) -> ZoneHits:
    def table(terrain: Terrain, zone: Zone | None) -> object:
        roll = roll_in(terrain, zone)
        return roll.table if roll and brings_something(roll) else None

    return {
        zone: tuple(it for it in terrains if table(it, zone))
        for zone, terrains in region.land.zone_terrains.items()
        if any(table(it, zone) is not table(it, None) for it in terrains)
    }


def _weather_causes(dated: CalendarDay, everywhere: list[Conditions]) -> dict[Terrain, Text]:
    rolls = dated.rolls
    causes = {}
    for there in everywhere:
        region = there.region
        # Players who roll for themselves may fail on any day, so any weather that has a reason gives it.
        blamed = region.rules.players_roll or (
            there.goes_wrong(rolls.navigation) and there.blames_weather(rolls.navigation)
        )
        if blamed and there.navigation and (cause := rolls.cause(there.effects.causes, dated.weather)):
            causes[there.terrain] = cause_with_rolled_text(region, cause, rolls.key).text
    return causes
