"""When a row of a table can come up: only in some seasons, weather, moons or times."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeVar

from travelkit.dice.table import Table
from travelkit.region.calendar import MoonPhase

T = TypeVar("T")
DAY, NIGHT = "day", "night"


class LimitKind(StrEnum):
    SEASON = "season"
    WEATHER = "weather"
    MOON = "moon"
    TIME = "time"


class Limit(NamedTuple):
    kind: LimitKind
    any_of: tuple[str | MoonPhase, ...]  # ids, phases, DAY or NIGHT


# All of them must hold. A row has its own, and those of each row that leads to its table.
Limits = tuple[Limit, ...]
# What holds when a table is rolled. A kind that is left out is not known, and rules out nothing.
Occasion = Mapping[LimitKind, Collection[str | MoonPhase]]


def fits(limits: Limits, occasion: Occasion) -> bool:
    return all(any(it in occasion.get(kind, any_of) for it in any_of) for kind, any_of in limits)


@dataclass(frozen=True, eq=False, kw_only=True)
class LimitedTable(Table[T]):
    """What a row with limits leads to: a copy of `whole`, with `limits` added to each of its results."""

    whole: Table[T]
    limits: Limits
