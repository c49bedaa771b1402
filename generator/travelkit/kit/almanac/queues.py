"""The almanac's queues: what is met, suffered or blamed next in each terrain and place."""

from dataclasses import dataclass

from travelkit.dice.keyed import DiceKey
from travelkit.dice.table import Table
from travelkit.kit.almanac.queue_lengths import half_length, queue_lengths
from travelkit.kit.almanac.queue_picks import QueuePicks, fill_queues
from travelkit.kit.cards.card import Card
from travelkit.kit.cards.rolling import roll_card
from travelkit.kit.text.rolled import cause_with_rolled_text, hazard_with_rolled_text
from travelkit.procedures.conditions import Conditions, terrain_around
from travelkit.procedures.travel.day_rolls import RolledHazard
from travelkit.region.encounters import Encounter
from travelkit.region.hazards import Hazard
from travelkit.region.land import Place, Terrain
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
    """All at once, since a unique encounter or hazard may be in only one of them."""
    lengths = queue_lengths(region)
    by_day = {}
    by_night = {}
    hazards = {}
    for terrain, length in lengths.items():
        own_night = terrain.night_encounters if terrain.has_night_table else None
        night_key = _key(region, terrain, "night card")
        by_day[terrain] = _card_queue(terrain.encounters, _key(region, terrain, "card"), length.cards)
        by_night[terrain] = _card_queue(own_night, night_key, length.night_cards, spacing=2)
        hazards[terrain] = _hazard_queue(terrain.hazards, _key(region, terrain, "hazard"), length.hazards)
    at_places = {
        place: _card_queue(place.encounters, _key(region, place), half_length(region), spacing=2)
        for place in region.land.places.values()
        if place.encounters
    }
    cards = (*by_day.values(), *by_night.values(), *at_places.values())
    fill_queues(region, [queue for queue in cards if queue])
    fill_queues(region, [queue for queue in hazards.values() if queue])
    terrain_queues = tuple(
        TerrainQueues(
            terrain,
            cards=_cards(by_day[terrain], Conditions(region, terrain)),
            night_cards=_cards(by_night[terrain], Conditions(region, terrain), night=True),
            hazards=_hazards(region, hazards[terrain]),
            causes=_causes(region, terrain.causes if terrain.lost else None, _key(region, terrain, "cause")),
            forage=_forage(terrain, _key(region, terrain, "forage")),
        )
        for terrain in lengths
    )
    place_queues = tuple(
        PlaceQueue(place, _cards(queue, Conditions(region, terrain_around(region, place)), at_place=True))
        for place, queue in at_places.items()
    )
    return terrain_queues, place_queues


def _key(region: Region, source: Terrain | Place, *purpose: str) -> DiceKey:
    """An almanac that starts on a later day has queues of its own."""
    key = DiceKey(region.seed).at("queue" if isinstance(source, Terrain) else "place", source.id, *purpose)
    first_day = region.almanac.first_day
    return key if first_day == 1 else key.at("from day", first_day)


def _card_queue(
    table: Table[Encounter] | None, key: DiceKey, length: int, spacing: int = 1
) -> QueuePicks[Encounter] | None:
    if table is None:
        return None
    keys = [key.at(number) for number in range(1, length + 2)]
    return QueuePicks(table, keys, [at.at("table") for at in keys], spacing)


def _hazard_queue(table: Table[Hazard] | None, key: DiceKey, length: int) -> QueuePicks[Hazard] | None:
    if table is None:
        return None
    keys = [key.at(number) for number in range(length + 1)]
    return QueuePicks(table, keys, keys)


def _cards(
    queue: QueuePicks[Encounter] | None, conditions: Conditions, night: bool = False, at_place: bool = False
) -> tuple[Card, ...]:
    return tuple(
        roll_card(encounter, key, conditions, night=night, in_camp=night, any_weather=True, at_place=at_place)
        for encounter, key in (queue.entries() if queue else ())
    )


def _hazards(region: Region, queue: QueuePicks[Hazard] | None) -> tuple[RolledHazard, ...]:
    return tuple(
        hazard_with_rolled_text(region, RolledHazard.rolled(hazard, key))
        for hazard, key in (queue.entries() if queue else ())
    )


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
