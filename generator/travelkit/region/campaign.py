"""Where play has got to."""

from dataclasses import dataclass

from travelkit.geography.hexes import Hex
from travelkit.region.land import Place
from travelkit.region.weather import ALWAYS_FAIR, Season


@dataclass(frozen=True, eq=False)
class Campaign:
    """All of it is secret but `explored`. What is `found` has become a `known` place."""

    season: Season = ALWAYS_FAIR  # with dated days, the season of `day`
    day: int = 1  # the next to play
    at: Place | Hex | None = None  # None only in a region with no map and no links
    food: int | None = None  # None if the GM has set neither this nor party.days_of_food
    ahead: int = 4
    gone: tuple[str, ...] = ()  # ids of encounters and hazards, in the order that the GM wrote them
    explored: frozenset[Hex] = frozenset()
