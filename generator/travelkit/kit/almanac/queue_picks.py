"""Which encounter or hazard each entry of the almanac's queues holds.

An entry holds what its own dice give, unless that is gone, unique and taken, or an unwanted repeat.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic

from travelkit.dice.keyed import DiceKey
from travelkit.dice.table import Table
from travelkit.procedures.picking import Thing, stand_in
from travelkit.region.model import Region


@dataclass(eq=False)
class QueuePicks(Generic[Thing]):
    """One queue while it is being filled."""

    table: Table[Thing]
    keys: Sequence[DiceKey]  # of each entry, and one more to look ahead
    table_keys: Sequence[DiceKey]  # what each of those rolls on the table with
    spacing: int = 1  # 2 for a queue of half the usual length
    things: list[Thing | None] = field(default_factory=list)  # None where the table had nothing left

    def entries(self) -> list[tuple[Thing, DiceKey]]:
        return [(thing, key) for thing, key in zip(self.things, self.keys, strict=False) if thing]

    def rolled(self, position: int) -> Thing:
        return self.table.pick(self.table_keys[position])

    def before(self, position: int) -> set[str]:
        """The id of the entry before this one, if there is one."""
        return {thing.id for thing in self.things[max(0, position - 1) : position] if thing}

    def after(self, position: int) -> set[str]:
        following = (
            self.things[position + 1] if position + 1 < len(self.things) else self.rolled(position + 1)
        )
        return {following.id} if following else set()


def fill_queues(region: Region, queues: Sequence[QueuePicks[Thing]]) -> None:
    """The queues are filled side by side, so a unique thing stays where it is when they are made longer."""
    entries = [(queue, position) for queue in queues for position in range(len(queue.keys) - 1)]
    entries.sort(key=lambda entry: entry[1] * entry[0].spacing)
    repeats = region.almanac.repeats
    left_out: set[str] = set()
    for queue, position in entries:
        thing: Thing | None = queue.rolled(position)
        if thing and (thing.id in left_out or (not repeats and thing.id in queue.before(position))):
            thing = _stand_in(queue, position, left_out, repeats)
        queue.things.append(thing)
        if thing and thing.unique:
            left_out.add(thing.id)
    # One at a time, and only now, so that each name added to `gone` changes no entry but its own.
    for gone in region.campaign.gone:
        left_out.add(gone)
        for queue, position in entries:
            if (thing := queue.things[position]) and thing.id == gone:
                thing = queue.things[position] = _stand_in(queue, position, left_out, repeats)
                if thing and thing.unique:
                    left_out.add(thing.id)


def _stand_in(queue: QueuePicks[Thing], position: int, left_out: set[str], repeats: bool) -> Thing | None:
    """Without repeats it differs from both its neighbours, as far as the table allows."""
    before = queue.before(position)
    unwanted = [set()] if repeats else [before | queue.after(position), before, set()]
    choices = (stand_in(queue.table, queue.table_keys[position], left_out | ids) for ids in unwanted)
    return next(filter(None, choices), None)
