"""The almanac's queues: what is met, suffered or blamed next in each terrain and place."""

from dataclasses import dataclass
from math import ceil

from travelkit.dice.keyed import DiceKey
from travelkit.dice.table import Table
from travelkit.kit.cards import Card, roll_card
from travelkit.kit.rolled_text import cause_with_rolled_text, hazard_with_rolled_text
from travelkit.procedures.conditions import Conditions, terrain_round
from travelkit.procedures.day_rolls import RolledHazard
from travelkit.region.encounters import Encounter
from travelkit.region.hazards import Hazard
from travelkit.region.land import Place, Terrain
from travelkit.region.model import Region
from travelkit.region.weather import Cause

MOST_CAUSES = 8
FORAGING_TRIES = 8


@dataclass(frozen=True)
class TerrainQueues:
    terrain: Terrain
    cards: tuple[Card, ...]
    night_cards: tuple[Card, ...]  # empty when the night's table is the day's
    hazards: tuple[RolledHazard, ...]
    causes: tuple[Cause, ...]
    forage: tuple[int, ...]  # empty when the amount is always the same


@dataclass(frozen=True)
class PlaceQueue:
    place: Place
    cards: tuple[Card, ...]


def terrain_queues(region: Region, terrain: Terrain) -> TerrainQueues:
    key, length = DiceKey(region.seed).at("queue", terrain.id), region.almanac.cards_per_terrain
    conditions = Conditions(region, terrain)
    own_night = terrain.night_encounters if terrain.has_night_table else None
    tries = 0 if terrain.forage.is_constant else FORAGING_TRIES
    return TerrainQueues(
        terrain,
        cards=_cards(terrain.encounters, key.at("card"), conditions, length),
        night_cards=_cards(own_night, key.at("night card"), conditions, ceil(length / 2), night=True),
        hazards=_hazards(region, terrain.hazards, key.at("hazard"), length),
        causes=_causes(region, terrain.causes if terrain.lost else None, key.at("cause")),
        forage=tuple(max(0, terrain.forage.roll(key.at("forage", number))) for number in range(tries)),
    )


def place_queue(region: Region, place: Place) -> PlaceQueue:
    key, conditions = (
        DiceKey(region.seed).at("place", place.id),
        Conditions(region, terrain_round(region, place)),
    )
    return PlaceQueue(
        place, _cards(place.encounters, key, conditions, ceil(region.almanac.cards_per_terrain / 2))
    )


def _cards(
    table: Table[Encounter] | None, key: DiceKey, conditions: Conditions, length: int, night: bool = False
) -> tuple[Card, ...]:
    if table is None:
        return ()
    keys = [key.at(number + 1) for number in range(length)]
    return tuple(
        roll_card(table.pick(at.at("table")), at, conditions, night=night, in_camp=night, any_weather=True)
        for at in keys
    )


def _hazards(
    region: Region, table: Table[Hazard] | None, key: DiceKey, length: int
) -> tuple[RolledHazard, ...]:
    if table is None:
        return ()
    keys = [key.at(number) for number in range(length)]
    return tuple(hazard_with_rolled_text(region, RolledHazard.rolled(table.pick(at), at)) for at in keys)


def _causes(region: Region, table: Table[Cause] | None, key: DiceKey) -> tuple[Cause, ...]:
    """Dealt rather than rolled: a reason is read aloud, and is no use twice running."""
    causes: list[Cause] = []
    while table and len(causes) < MOST_CAUSES:
        causes.append(table.pick(key.at(len(causes))))
        table = table.only(lambda cause: cause not in causes)
    return tuple(cause_with_rolled_text(region, cause, key.at(number)) for number, cause in enumerate(causes))
