"""The least time that a step can take on each of the days, and when a veer could shorten one."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import inf

from travelkit.kit.next_days.earliest import Moment, StepHours
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.travel.day_rolls import DayRolls, RolledHazard, hazard_roll
from travelkit.region.land import Link, Terrain
from travelkit.region.model import Region
from travelkit.region.terms import WrongTurn
from travelkit.region.weather import Weather
from travelkit.routing.speed import choose_way
from travelkit.routing.strip import hidden_hex_size

Days = Sequence[tuple[DayRolls, Weather]]
_VEERS = (WrongTurn.VEER_LEFT, WrongTurn.VEER_RIGHT)


def quickest_hours(
    region: Region, terrain: Terrain, days: Days, road: bool = False, river: bool = False, port: bool = False
) -> StepHours:
    """The time to enter one hex on each day, at whichever pace is quickest."""
    ways = {pace: choose_way(region.rules, pace, terrain, road, river, port) for pace in region.paces}
    return tuple(
        min(float(Conditions(region, terrain, weather, pace).hours(way) or inf) for pace, way in ways.items())
        for _, weather in days
    )


def hidden_hex_hours(region: Region, link: Link, days: Days) -> StepHours:
    """Along the link or beside it, since a lost party that has left a slow road can be quicker."""
    terrain = region.land.terrain[link.terrain]
    along = quickest_hours(region, terrain, days, link.road, link.river)
    beside = quickest_hours(region, terrain, days)
    share_of_a_hex = float(hidden_hex_size(region) / region.land.hex_size)
    return tuple(hours * share_of_a_hex for hours in map(min, along, beside))


def possible_veers(region: Region, days: Days) -> Iterator[Moment]:
    """Each moment at which a failed check or a hazard could make the party veer, wherever it is."""
    terrains = region.land.terrain.values()
    for day, (rolls, weather) in enumerate(days):
        everywhere = (Conditions(region, t, weather, pace) for t, pace in product(terrains, region.paces))
        if rolls.wrong_turn in _VEERS and any(there.goes_wrong(rolls.navigation) for there in everywhere):
            yield Moment(day, rolls.wrong_turn_hour)
        tables = (roll.table for terrain in terrains if (roll := hazard_roll(region, terrain, rolls)))
        hazards = (hazard for table in tables for hazard in table.odds)
        detour = next((hazard for hazard in hazards if hazard.course), None)
        if detour and RolledHazard.rolled(detour, rolls.key.at("hazard")).wrong_turn in _VEERS:
            yield Moment(day, rolls.hazard_hour)
            yield Moment(day, rolls.wrong_turn_hour)
