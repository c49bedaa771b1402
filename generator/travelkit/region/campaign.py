"""Where play has got to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from travelkit.geography.hexes import Hex
from travelkit.region.land import Place
from travelkit.region.party import Pace
from travelkit.region.text import NO_TEXT, Text
from travelkit.region.weather import ALWAYS_FAIR, Season


@dataclass(frozen=True, eq=False)
class Campaign:
    """All of it is secret but `explored`. What is `found` has become a `known` place."""

    season: Season = ALWAYS_FAIR  # with dated days, the season of `day`
    day: int = 1  # the next to play
    at: Place | Hex | None = None  # None only in a region with no map and no links
    toward: Place | Hex | None = None  # the end of a step that is begun: a hex, or in a point crawl a place
    hours_done: Fraction = Fraction(0)  # of that step, in fair weather at the usual pace
    thinks_at: Place | Hex | None = None  # set if it is lost; in a point crawl, where it thinks it is going
    heading_for: tuple[Place | Hex, ...] = ()
    pace: Pace | None = None  # on the way there; None for the usual one
    tracked: Mapping[str, str] = field(default_factory=dict)  # by the names in party.track
    notes: Text = NO_TEXT
    food: int | None = None  # None if the GM has set neither this nor party.days_of_food
    ahead: int = 4
    gone: tuple[str, ...] = ()  # ids of encounters and hazards, in the order that the GM wrote them
    explored: frozenset[Hex] = frozenset()
    as_written: Mapping[str, list[str]] = field(
        default_factory=dict
    )  # `found` and `explored`, to be added to
