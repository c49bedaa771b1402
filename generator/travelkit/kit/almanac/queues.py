"""The almanac's queues: what is met, suffered or blamed next in each terrain and place."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from travelkit.dice.keyed import DiceKey
from travelkit.dice.table import Table
from travelkit.kit.almanac.queue_lengths import half_length, queue_lengths
from travelkit.kit.cards.card import Card
from travelkit.kit.cards.rolling import day_table_serves_at_night, roll_card
from travelkit.kit.text import cause_with_rolled_text, hazard_with_rolled_text
from travelkit.kit.zones import alike_for_cards
from travelkit.procedures.conditions import Conditions, terrain_around
from travelkit.procedures.picking import TableRoll, Thing
from travelkit.procedures.travel.day_rolls import RolledHazard
from travelkit.region.land import Place, Tables, Terrain
from travelkit.region.limits import DAY, NIGHT, LimitKind
from travelkit.region.model import Region
from travelkit.region.terms import NOTHING
from travelkit.region.weather import Reason
from travelkit.region.zones import Zone

MOST_CAUSES = 8
FORAGING_TRIES = 8
_MOST_GROWTH = 3  # times its usual length, for a list with entries that come only sometimes


@dataclass(frozen=True)
class TerrainLists:
    """All that the almanac lists under one terrain, to be used in order."""

    terrain: Terrain
    cards: tuple[Card, ...]
    night_cards: tuple[Card, ...]  # empty when the night's table is the day's
    hazards: tuple[RolledHazard, ...]
    causes: tuple[Reason, ...]
    forage: tuple[int, ...]  # empty when the amount is always the same
    zone: Zone | None = None  # if the lists are that zone's own
    serves: tuple[Terrain, ...] = ()  # the terrains of that zone that its cards are for


@dataclass(frozen=True)
class PlaceList:
    """The cards of a place that has its own encounter table."""

    place: Place
    cards: tuple[Card, ...]


def roll_queues(region: Region) -> tuple[tuple[TerrainLists, ...], tuple[PlaceList, ...]]:
    """The queues of every terrain, and of every place that has its own table."""
    terrain_queues = tuple(
        TerrainLists(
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
    return terrain_queues, tuple(PlaceList(it, _cards(region, it, half_length(region))) for it in places)


def roll_zone_queues(region: Region) -> Iterator[TerrainLists]:
    """A zone has a list of cards for each kind of ground in it, and the first of those has its hazards."""
    whole, half = region.almanac.cards_per_terrain, half_length(region)
    for zone in region.land.zone_terrains:
        for number, terrains in enumerate(alike_for_cards(region, zone)):
            terrain = terrains[0]
            own = Tables(
                f"{zone.id}\0{terrain.id}",
                encounters=zone.encounters,
                night_encounters=zone.night_encounters,
                hazards=None if number else zone.hazards,
            )
            cards = _cards(region, terrain, half if number else whole, own=own)
            night_cards = _cards(region, terrain, half, night=True, own=own)
            hazards = _hazards(region, terrain, whole, own)
            yield TerrainLists(terrain, cards, night_cards, hazards, (), (), zone, tuple(terrains))


def _key(region: Region, source: Terrain | Tables | Place, *purpose: str) -> DiceKey:
    """An almanac that starts on a later day has queues of its own."""
    key = DiceKey(region.seed).at("place" if isinstance(source, Place) else "queue", source.id, *purpose)
    first_day = region.almanac.first_day
    return key if first_day == 1 else key.at("from day", first_day)


def _cards(
    region: Region, source: Terrain | Place, length: int, night: bool = False, own: Tables | None = None
) -> tuple[Card, ...]:
    """`own` are a zone's tables, to use in place of the terrain's."""
    if isinstance(source, Place):
        table, key, terrain = source.encounters, _key(region, source), terrain_around(region, source)
    else:
        tables, terrain = own or region.land.tables_in(source), source
        own_night = tables.night_encounters if tables.has_night_table else None
        table = own_night if night else tables.encounters
        key = _key(region, tables, "night card" if night else "card")
    if table is None:
        return ()
    there = Conditions(region, terrain)
    at_place = isinstance(source, Place)
    both = not night and not at_place and day_table_serves_at_night(there, own)
    times = {LimitKind.TIME: (DAY, NIGHT) if both else (NIGHT if night else DAY,)}
    rolls = (TableRoll(region, table, at, at.at("table"), times) for at in map(key.at, count(1)))
    picks = queue_picks(_enough(rolls, length))
    return tuple(
        roll_card(
            encounter, at, there, night=night, in_camp=night, any_weather=True, at_place=at_place, tables=own
        )
        for encounter, at in picks
    )


def _hazards(
    region: Region, terrain: Terrain, length: int, own: Tables | None = None
) -> tuple[RolledHazard, ...]:
    tables = own or region.land.tables_in(terrain)
    if tables.hazards is None:
        return ()
    keys = map(_key(region, tables, "hazard").at, count())
    picks = queue_picks(_enough((TableRoll(region, tables.hazards, at, at) for at in keys), length))
    return tuple(hazard_with_rolled_text(region, RolledHazard.rolled(hazard, at)) for hazard, at in picks)


def _enough(rolls: Iterator[TableRoll[Thing]], length: int) -> list[TableRoll[Thing]]:
    """With one more to look ahead. An entry that may be passed over does not count towards the length."""
    taken = [next(rolls)]
    sure = 0
    while sure < length and len(taken) <= length * _MOST_GROWTH:
        thing = taken[-1].rolled
        if thing and thing.id == NOTHING:
            thing = taken[-1].stand_in({NOTHING})
        sure += not (thing and thing.only)
        taken.append(next(rolls))
    return taken


def _forage(terrain: Terrain, key: DiceKey) -> tuple[int, ...]:
    tries = 0 if terrain.forage.is_constant and terrain.forage_chance.odds == 1 else FORAGING_TRIES
    return tuple(terrain.forage_found(key.at(number)) for number in range(tries))


def _causes(region: Region, table: Table[Reason] | None, key: DiceKey) -> tuple[Reason, ...]:
    """Each at most once: a reason is read aloud, and is no use twice running."""
    causes: list[Reason] = []
    while table and len(causes) < MOST_CAUSES:
        causes.append(table.pick(key.at(len(causes))))
        table = table.only(lambda cause: cause not in causes)
    return tuple(cause_with_rolled_text(region, cause, key.at(number)) for number, cause in enumerate(causes))


def queue_picks(rolls: Sequence[TableRoll[Thing]]) -> list[tuple[Thing, DiceKey]]:
    """An entry for each roll but the last, which only looks ahead, while the table has anything left.

    Each holds what its own dice give, unless that is nothing, gone, an unwanted repeat, or unique and
    earlier in this queue.
    """
    region = rolls[0].region
    repeats = region.almanac.repeats
    things: list[Thing | None] = [roll.rolled for roll in rolls]
    entries = range(len(rolls) - 1)
    left_out = {NOTHING}

    def id_at(position: int) -> set[str]:
        return {thing.id for thing in things[max(0, position) : position + 1] if thing}

    def held_at(position: int) -> frozenset[str]:
        return rolls[position].held_by(thing) if (thing := things[position]) else frozenset()

    def used_up_at(position: int) -> frozenset[str]:
        """What may be passed over may not have been met, so it can come again."""
        thing = things[position]
        return frozenset() if thing and thing.only else held_at(position).intersection(region.unique)

    def replace(position: int) -> None:
        """Without repeats the stand-in differs from both its neighbours, as far as the table allows."""
        before = id_at(position - 1)
        unwanted = [set()] if repeats else [before | id_at(position + 1), before, set()]
        choices = (rolls[position].stand_in(left_out | ids) for ids in unwanted)
        things[position] = next(filter(None, choices), None)

    for position in entries:
        if held_at(position) & left_out or (not repeats and id_at(position) == id_at(position - 1)):
            replace(position)
        left_out |= used_up_at(position)
    # One at a time, and only now, so that each name added to `gone` changes no entry but its own.
    for gone in region.campaign.gone:
        left_out.add(gone)
        for position in entries:
            if gone in held_at(position):
                replace(position)
                left_out |= used_up_at(position)
    return [(thing, rolls[position].key) for position in entries if (thing := things[position])]
