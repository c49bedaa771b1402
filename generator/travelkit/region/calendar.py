"""Dates, weekdays and moons. The players may see all of it; the GM's events are kept in the Region."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple


@dataclass(frozen=True)
class Month:
    name: str
    days: int


@dataclass(frozen=True)
class Date:
    day: int  # of the month
    month: Month

    def __str__(self) -> str:
        return f"{self.day} {self.month.name}"


class Phase(Enum):
    FULL = auto()
    NEW = auto()


@dataclass(frozen=True)
class Moon:
    name: str
    days: Fraction  # from one full moon to the next
    full: int  # the number of a day on which it is full

    def phase(self, number: int) -> Phase | None:
        """None on the days between full and new."""
        age = (number - self.full) % self.days
        if age < 1:
            return Phase.FULL
        return Phase.NEW if 0 <= age - self.days / 2 < 1 else None


class MoonPhase(NamedTuple):
    moon: str
    phase: Phase


@dataclass(frozen=True)
class Calendar:
    """Days are numbered from the start of play, so earlier days of that year have numbers below 1."""

    months: tuple[Month, ...] = ()  # with none, days have no dates
    new_year: int = 1  # the number of the first day of the year in which play starts
    weekdays: tuple[str, ...] = ()
    week_starts: int = 1  # the number of a day that is the first of the weekdays
    moons: tuple[Moon, ...] = ()

    @cached_property
    def year(self) -> dict[int, Date]:
        """Every date of the year in which play starts, by its day's number."""
        dates = (Date(day, month) for month in self.months for day in range(1, month.days + 1))
        return dict(enumerate(dates, self.new_year))

    def date(self, number: int) -> Date | None:
        if not self.months:
            return None
        return self.year[self.new_year + (number - self.new_year) % len(self.year)]

    def weekday(self, number: int) -> str | None:
        if not self.weekdays:
            return None
        return self.weekdays[(number - self.week_starts) % len(self.weekdays)]

    def phases(self, number: int) -> tuple[MoonPhase, ...]:
        """The moons that are full or new that day."""
        return tuple(MoonPhase(moon.name, phase) for moon in self.moons if (phase := moon.phase(number)))


NO_CALENDAR = Calendar()
