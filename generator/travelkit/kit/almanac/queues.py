"""The almanac's queues: what is met, suffered or blamed next in each terrain and place."""

from dataclasses import dataclass

from travelkit.dice.keyed import DiceKey
from travelkit.dice.table import Table
from travelkit.kit.almanac.queue_lengths import half_length, queue_lengths
from travelkit.kit.almanac.queue_picks import queue_picks
from travelkit.kit.cards.card import Card
from travelkit.kit.cards.rolling import roll_card
from travelkit.kit.text.rolled import cause_with_rolled_text, hazard_with_rolled_text
from travelkit.procedures.conditions import Conditions, terrain_around
from travelkit.procedures.picking import TableRoll
from travelkit.procedures.travel.day_rolls import RolledHazard
from travelkit.region.land import Place, Tables, Terrain
from travelkit.region.model import Region
from travelkit.region.weather import Cause

MOST_CAUSES = 8
FORAGING_TRIES = 8


@dataclass(frozen=True)
class TerrainQueues:
    """All that the almanac lists under one terrain, to be used in order."""

    terrain: Terrain
    cards: tuple[Card, ...]
    night_cards: tuple[Card, ...]  # empty when the night's table is the day's
    hazards: tuple[RolledHazard, ...]
    causes: tuple[Cause, ...]
    forage: tuple[int, ...]  # empty when the amount is always the same


@dataclass(frozen=True)
class PlaceQueue:
    """The cards of a place that has its own encounter table."""

    place: Place
    cards: tuple[Card, ...]


def roll_queues(region: Region) -> tuple[tuple[TerrainQueues, ...], tuple[PlaceQueue, ...]]:
    """The queues of every terrain, and of every place that has its own table."""
    terrain_queues = tuple(
        TerrainQueues(
            terrain,
            cards=_cards(region, terrain, length.cards),
            night_cards=_cards(region, terrain, length.night_cards, night=True),
            hazards=_hazards(region, terrain, length.hazards),
            causes=_causes(region, terrain.causes if terrain.lost else None, _key(region, terrain, "cause")),
            forage=_forage(terrain, _key(region, terrain, "forage")),
        )
        for terrain, length in queue_lengths(region).items()
    )
    places = (place for place in region.land.places.values() if place.encounters)
    return terrain_queues, tuple(PlaceQueue(it, _cards(region, it, half_length(region))) for it in places)


def _key(region: Region, source: Terrain | Tables | Place, *purpose: str) -> DiceKey:
    """An almanac that starts on a later day has queues of its own."""
    key = DiceKey(region.seed).at("place" if isinstance(source, Place) else "queue", source.id, *purpose)
    first_day = region.almanac.first_day
    return key if first_day == 1 else key.at("from day", first_day)


def _cards(region: Region, source: Terrain | Place, length: int, night: bool = False) -> tuple[Card, ...]:
    if isinstance(source, Place):
        table, key, terrain = source.encounters, _key(region, source), terrain_around(region, source)
    else:
        tables, terrain = region.land.tables_in(source), source
        own_night = tables.night_encounters if tables.has_night_table else None
        table = own_night if night else tables.encounters
        key = _key(region, tables, "night card" if night else "card")
    if table is None:
        return ()
    keys = (key.at(number) for number in range(1, length + 2))
    picks = queue_picks([TableRoll(region, table, at, at.at("table")) for at in keys])
    there = Conditions(region, terrain)
    at_place = isinstance(source, Place)
    return tuple(
        roll_card(encounter, at, there, night=night, in_camp=night, any_weather=True, at_place=at_place)
        for encounter, at in picks
    )


def _hazards(region: Region, terrain: Terrain, length: int) -> tuple[RolledHazard, ...]:
    tables = region.land.tables_in(terrain)
    if tables.hazards is None:
        return ()
    keys = (_key(region, tables, "hazard").at(number) for number in range(length + 1))
    picks = queue_picks([TableRoll(region, tables.hazards, at, at) for at in keys])
    return tuple(hazard_with_rolled_text(region, RolledHazard.rolled(hazard, at)) for hazard, at in picks)


def _forage(terrain: Terrain, key: DiceKey) -> tuple[int, ...]:
    tries = 0 if terrain.forage.is_constant else FORAGING_TRIES
    return tuple(terrain.forage_found(key.at(number)) for number in range(tries))


def _causes(region: Region, table: Table[Cause] | None, key: DiceKey) -> tuple[Cause, ...]:
    """Each at most once: a reason is read aloud, and is no use twice running."""
    causes: list[Cause] = []
    while table and len(causes) < MOST_CAUSES:
        causes.append(table.pick(key.at(len(causes))))
        table = table.only(lambda cause: cause not in causes)
    return tuple(cause_with_rolled_text(region, cause, key.at(number)) for number, cause in enumerate(causes))
