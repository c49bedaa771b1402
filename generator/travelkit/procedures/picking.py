"""Picks an encounter or a hazard while leaving some out: those that are gone, and unique ones used up."""

from collections.abc import Collection
from typing import TypeVar

from travelkit.dice.keyed import DiceKey
from travelkit.dice.table import Table
from travelkit.region.encounters import Encounter
from travelkit.region.hazards import Hazard

Thing = TypeVar("Thing", Encounter, Hazard)
_TRIES = 30


def pick_except(table: Table[Thing], key: DiceKey, left_out: Collection[str]) -> Thing | None:
    """What the table gives, or a stand-in if that has one of the ids left out. None if nothing is left."""
    thing = table.pick(key)
    return stand_in(table, key, left_out) if thing.id in left_out else thing


def stand_in(table: Table[Thing], key: DiceKey, left_out: Collection[str]) -> Thing | None:
    """A unique thing stands in only when nothing else can, so that it stays with the entry that rolled it."""
    remaining = [thing for thing in table.odds if thing.id not in left_out]
    allowed = {thing.id for thing in remaining if not thing.unique} or {thing.id for thing in remaining}
    if not allowed:
        return None
    # Rolling the whole table again gives the same stand-in when something else is left out later.
    for attempt in range(_TRIES):
        thing = table.pick(key.at("stand-in", attempt))
        if thing.id in allowed:
            return thing
    narrowed = table.only(lambda thing: thing.id in allowed)
    return narrowed.pick(key.at("stand-in")) if narrowed else None
