"""What can happen in a day of travel. Hours count from dawn."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from travelkit.dice.checks import Check
from travelkit.dice.keyed import Key
from travelkit.geography.hexes import Face, Hex
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.day_rolls import DayRolls, RolledHazard
from travelkit.region.encounters import Encounter
from travelkit.region.land import Place, Terrain
from travelkit.region.rules import TRAVEL_HOURS
from travelkit.region.terms import CourseError
from travelkit.region.weather import Cause, Weather


class Bearings(StrEnum):
    """How a lost party is found."""

    DAWN = "dawn"
    ROAD = "road"
    PLACE = "place"
    TRAIL = "trail"
    NOT_THERE = "not there"  # it believed it had arrived


class Barrier(StrEnum):
    WEATHER = "weather"
    IMPASSABLE = "impassable"
    EDGE = "edge"


class Spared(StrEnum):
    """Why a course error took no effect."""

    ARRIVED = "arrived"
    STOPPED = "stopped"
    DUSK = "dusk"
    ROAD = "road"
    SURE_GROUND = "sure ground"  # terrain where the party is never lost


@dataclass(frozen=True)
class Event:
    hour: Fraction
    at: Hex

    @property
    def night(self) -> bool:
        return self.hour > TRAVEL_HOURS


@dataclass(frozen=True)
class Foraged(Event):
    food: int | None  # None where there is nothing to find, and the party goes on hungry


@dataclass(frozen=True)
class Restocked(Event):
    place: Place
    food: int


@dataclass(frozen=True)
class Navigated(Event):
    terrain: Terrain
    check: Check | None  # None when a lost party is in terrain where nobody stays lost
    total: int
    passed: bool


@dataclass(frozen=True)
class CrossedTrail(Navigated):
    pass


@dataclass(frozen=True)
class Found(Event):
    how: Bearings


@dataclass(frozen=True)
class Entered(Event):
    astray: bool  # following an error or a wrong position
    believed: Hex
    by_road: bool


@dataclass(frozen=True)
class Arrived(Event):
    pass


@dataclass(frozen=True)
class Barred(Event):
    barrier: Barrier
    ahead: Terrain | None


@dataclass(frozen=True)
class WentWrong(Event):
    error: CourseError
    heading: Face | None
    spared: Spared | None
    cause: RolledHazard | Cause | None  # None too if no cause on the table fits


@dataclass(frozen=True)
class HazardStruck(Event):
    rolled: RolledHazard
    food_lost: int
    hours_lost: Fraction
    detour: bool  # it takes the party off course


@dataclass(frozen=True)
class Checked(Event):
    """An encounter check, whether or not anything was there."""

    encounter: Encounter | None
    key: Key
    conditions: Conditions
    in_camp: bool
    place: Place | None


@dataclass(frozen=True)
class Day:
    number: int
    rolls: DayRolls
    weather: Weather
    start: Hex
    end: Hex
    believed: Hex
    began_lost: bool
    lost: bool
    food: int
    events: tuple[Event, ...]

    @property
    def went_astray(self) -> bool:
        """An error took effect, or the party moved while lost."""
        return any(
            (isinstance(event, WentWrong) and not event.spared)
            or (isinstance(event, Entered) and event.astray)
            for event in self.events
        )
