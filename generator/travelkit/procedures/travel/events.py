"""What can happen in a day of travel. Hours count from dawn."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from travelkit.dice.checks import Check
from travelkit.dice.keyed import DiceKey
from travelkit.geography.hexes import Face, Hex
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.travel.day_rolls import DayRolls, RolledHazard
from travelkit.region.campaign import Progress
from travelkit.region.encounters import Encounter
from travelkit.region.land import Place, Terrain
from travelkit.region.terms import WrongTurn
from travelkit.region.weather import Reason, Weather
from travelkit.region.zones import Zone
from travelkit.routing.speed import Way


class FoundBy(StrEnum):
    """How a lost party finds its way."""

    DAWN = "dawn"
    ROAD = "road"
    RIVER = "river"
    PLACE = "place"
    TRAIL = "trail"
    NOT_THERE = "not there"  # it believed it had arrived


class StopReason(StrEnum):
    """What stops the party for the day."""

    WEATHER = "weather"
    IMPASSABLE = "impassable"
    EDGE = "edge"


class NoEffectReason(StrEnum):
    """Why a wrong turn took no effect."""

    ARRIVED = "arrived"
    STOPPED = "stopped"
    DUSK = "dusk"
    ROAD = "road"
    RIVER = "river"
    NOBODY_GETS_LOST = "sure ground"  # the step is into a port, or into terrain where nobody gets lost


@dataclass(frozen=True)
class _WhenAndWhere:
    """When and where an event happens."""

    hour: Fraction
    at: Hex


@dataclass(frozen=True)
class Foraged(_WhenAndWhere):
    """The party began the day with no food, or chose to look for more."""

    food: int | None  # None where there is nothing to find, and the party goes on hungry
    by_choice: bool = False


@dataclass(frozen=True)
class Restocked(_WhenAndWhere):
    place: Place
    food: int


@dataclass(frozen=True)
class NavigationChecked(_WhenAndWhere):
    """The Navigator's check at dawn."""

    terrain: Terrain
    check: Check | None  # None when a lost party is in terrain where nobody stays lost
    total: int
    passed: bool


@dataclass(frozen=True)
class SecondNavigationChecked(NavigationChecked):
    """The second check, which a lost party makes on coming back to its own trail."""


@dataclass(frozen=True)
class WayFound(_WhenAndWhere):
    """A lost party learns where it is."""

    how: FoundBy


@dataclass(frozen=True)
class HexEntered(_WhenAndWhere):
    astray: bool  # following a wrong turn or a wrong position
    believed: Hex
    way: Way


@dataclass(frozen=True)
class Arrived(_WhenAndWhere):
    """The journey is over."""


@dataclass(frozen=True)
class WayBarred(_WhenAndWhere):
    """The next step cannot be taken, so the party stops for the day."""

    barrier: StopReason
    ahead: Terrain | None


@dataclass(frozen=True)
class WrongTurnDue(_WhenAndWhere):
    """The hour of a wrong turn came, whether or not it took effect."""

    wrong_turn: WrongTurn
    heading: Face | None
    no_effect: NoEffectReason | None  # None if it takes effect
    cause: RolledHazard | Reason | None  # None too if no cause on the table fits


@dataclass(frozen=True)
class HazardStruck(_WhenAndWhere):
    rolled: RolledHazard
    food_lost: int | None  # None if nobody keeps count
    hours_lost: Fraction
    detour: bool  # it forces a wrong turn
    zone: Zone | None = None


@dataclass(frozen=True)
class EncounterChecked(_WhenAndWhere):
    """An encounter check, whether or not anything was there."""

    encounter: Encounter | None
    key: DiceKey
    conditions: Conditions
    night: bool
    in_camp: bool
    place: Place | None
    zone: Zone | None = None  # None too for a place's own check


# A new event must be named here, and mypy then asks for its sentence in wording/events.py.
Event = (
    Foraged
    | Restocked
    | NavigationChecked
    | WayFound
    | HexEntered
    | Arrived
    | WayBarred
    | WrongTurnDue
    | HazardStruck
    | EncounterChecked
)


@dataclass(frozen=True)
class DayRecord:
    """All that happened in one day of a journey."""

    number: int
    rolls: DayRolls
    weather: Weather
    start: Hex
    end: Hex
    believed: Hex
    began_lost: bool
    lost: bool
    food: int | None  # None if nobody keeps count
    progress: Progress  # at its end
    used_up: tuple[str, ...]  # the ids of the unique things that the party has met so far
    events: tuple[Event, ...]

    @property
    def went_astray(self) -> bool:
        """Whether a wrong turn took effect, or the party moved while lost."""
        return any(
            (isinstance(event, WrongTurnDue) and not event.no_effect)
            or (isinstance(event, HexEntered) and event.astray)
            for event in self.events
        )
