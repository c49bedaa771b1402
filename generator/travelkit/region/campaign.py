"""Where play has got to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from travelkit.geography.hexes import Hex
from travelkit.region.land import Place
from travelkit.region.party import Pace
from travelkit.region.text import NO_TEXT, Text
from travelkit.region.weather import ALWAYS_FAIR, Season

# How many of the hexes behind it a party takes into the next game. Doubling back goes no further in a day.
LONGEST_TRAIL = 100


class Progress(NamedTuple):
    """How far a party has got over the hexes of one journey, which in a point crawl are hidden ones."""

    trail: tuple[Hex, ...]  # ends where it is
    toward: Hex | None = None  # the end of a step that is begun
    share_done: Fraction = Fraction(0)  # of that step
    believed: Hex | None = None  # only if it is lost
    next_stop: int = 1
    believed_stop: int = 1  # behind `next_stop` if a lost party has passed a stop without knowing
    checks_ahead: int = 0  # links whose halfway check it has made, and then gone back past


class LogBookmark(NamedTuple):
    """The end of a day of a log, with what the other keys cannot say of it."""

    journey: str  # its id, or the party's own way written out
    progress: Progress


@dataclass(frozen=True, eq=False)
class Campaign:
    """All of it is secret but `explored`. What is `found` has become a `known` place."""

    season: Season = ALWAYS_FAIR  # with dated days, the season of `day`
    day: int = 1  # the next to play
    at: Place | Hex | None = None  # None only in a region with no map and no links
    toward: Place | Hex | None = None  # the end of a step that is begun: a hex, or in a point crawl a place
    hours_done: Fraction = Fraction(0)  # of that step, in fair weather at the usual pace
    thinks_at: Place | Hex | None = None  # set if it is lost; in a point crawl, where it thinks it is going
    came_by: tuple[Place | Hex, ...] = ()  # before `at`, each next to the one before: hexes, or places
    off_route: Fraction = Fraction(0)  # in a point crawl, the distance right of the link; below 0 for left
    bookmark: LogBookmark | None = None  # only if it agrees with the other keys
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
