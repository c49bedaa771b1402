"""Picks an encounter or a hazard while leaving some out: the gone, the met, and what does not fit."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from travelkit.dice.keyed import DiceKey
from travelkit.dice.table import Table
from travelkit.procedures.text_roller import TextRoller
from travelkit.region.encounters import Encounter, Hazard
from travelkit.region.limits import Occasion, fits
from travelkit.region.model import Region
from travelkit.region.terms import NOTHING

Thing = TypeVar("Thing", Encounter, Hazard)


@dataclass(frozen=True, eq=False)
class TableRoll(Generic[Thing]):
    """One roll on a table of encounters or hazards."""

    region: Region
    table: Table[Thing]
    key: DiceKey  # of the card or the hazard, whose text is rolled with it
    table_key: DiceKey
    occasion: Occasion = field(default_factory=dict)

    def on(self, occasion: Occasion) -> "TableRoll[Thing]":
        return replace(self, occasion=occasion)

    @property
    def rolled(self) -> Thing | None:
        """What its dice give that fits the occasion, even if that is gone or has been met."""
        thing = self.table.pick(self.table_key)
        if fits(thing.only, self.occasion):
            return thing
        return self.table.pick_again(self.table_key, self._fits_without(()))

    def result(self, left_out: Collection[str]) -> Thing | None:
        """What comes up when these ids cannot. None for a row such as "Nothing", or if no row is left."""
        thing = self.rolled
        if thing and left_out and not self.held_by(thing).isdisjoint(left_out):
            thing = self.stand_in(left_out)
        if not thing or thing.id == NOTHING:
            return None
        # Once it has come up, it is the same thing whichever row gave it.
        return replace(thing, only=()) if thing.only else thing

    def stand_in(self, left_out: Collection[str]) -> Thing | None:
        """A unique thing stands in only when nothing else can."""
        for unwanted in ({*left_out, *self.region.unique}, left_out):
            if thing := self.table.pick_again(self.table_key, self._fits_without(unwanted)):
                return thing
        return None

    def _fits_without(self, ids: Collection[str]) -> Callable[[Thing], bool]:
        return lambda thing: fits(thing.only, self.occasion) and self.held_by(thing).isdisjoint(ids)

    def held_by(self, thing: Thing) -> frozenset[str]:
        return held_by(self.region, thing, self.key)


def held_by(region: Region, thing: Encounter | Hazard, key: DiceKey) -> frozenset[str]:
    """Its own id and, where anything is unique or gone, those that its text names."""
    if not (region.unique or region.campaign.gone):
        return frozenset([thing.id])
    roller = TextRoller(region, key)
    return frozenset([thing.id]).union(*(roller.names_in(text) for text in thing.told.values()))


def unique_in(region: Region, thing: Encounter | Hazard, key: DiceKey) -> tuple[str, ...]:
    """The ids of the unique things that meeting this uses up."""
    return tuple(sorted(held_by(region, thing, key) & region.unique.keys()))
