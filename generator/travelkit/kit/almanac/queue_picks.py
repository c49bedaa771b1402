"""Which encounter or hazard each entry of one of the almanac's queues holds."""

from collections.abc import Sequence

from travelkit.dice.keyed import DiceKey
from travelkit.procedures.picking import TableRoll, Thing
from travelkit.region.terms import NOTHING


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

    def replace(position: int) -> None:
        """Without repeats the stand-in differs from both its neighbours, as far as the table allows."""
        before = id_at(position - 1)
        unwanted = [set()] if repeats else [before | id_at(position + 1), before, set()]
        choices = (rolls[position].stand_in(left_out | ids) for ids in unwanted)
        things[position] = next(filter(None, choices), None)

    for position in entries:
        if held_at(position) & left_out or (not repeats and id_at(position) == id_at(position - 1)):
            replace(position)
        left_out |= held_at(position) & region.unique.keys()
    # One at a time, and only now, so that each name added to `gone` changes no entry but its own.
    for gone in region.campaign.gone:
        left_out.add(gone)
        for position in entries:
            if gone in held_at(position):
                replace(position)
                left_out |= held_at(position) & region.unique.keys()
    return [(thing, rolls[position].key) for position in entries if (thing := things[position])]
