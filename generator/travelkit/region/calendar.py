"""Dates, weekdays and moons. The players may see all of it; the GM's events are kept in the Region."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from travelkit.region.weather import Season


@dataclass(frozen=True)
class FeastDay:
    """It follows its month, and is in no week."""

    name: str
    leap: int = 1  # it comes when this divides the year


@dataclass(frozen=True)
class Month:
    name: str
    days: int
    number: int = 0  # among the months
    leap: int | None = None  # it is a day longer when this divides the year
    dawn: int | None = None  # minutes after midnight, in place of the rules'
    feast_days: tuple[FeastDay, ...] = ()

    @property
    def longest(self) -> int:
        return self.days + bool(self.leap)

    def length(self, year: int) -> int:
        """Without its feast days."""
        return self.days + bool(self.leap and year % self.leap == 0)

    def feasts(self, year: int) -> list[int]:
        """The `Date.day` of each feast day that it has that year."""
        return [day for day, it in enumerate(self.feast_days, self.longest + 1) if year % it.leap == 0]


@dataclass(frozen=True)
class Date:
    day: int  # of the month; feast days count on from its longest
    month: Month
    year: int | None = None  # None for that day in any year
    year_of_play: bool = False  # the calendar gives no year, so they count from 1

    @property
    def feast(self) -> str | None:
        after = self.day - self.month.longest
        return self.month.feast_days[after - 1].name if after > 0 else None

    @property
    def order(self) -> tuple[int, int]:
        """Where it comes in any year."""
        return self.month.number, self.day

    def __str__(self) -> str:
        return self.feast or f"{self.day} {self.month.name}"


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
    first_weekday: int = 0  # the one on which that year opens
    moons: tuple[Moon, ...] = ()
    year: int | None = None  # of day 1

    @property
    def first_year(self) -> int:
        return self.year or 1

    @cached_property
    def longest_year(self) -> int:
        return sum(month.longest + len(month.feast_days) for month in self.months)

    def _days_before(self, year: int) -> tuple[int, int]:
        """From the opening of the first year to that of this one: days in weeks, and feast days."""

        def times(every: int | None) -> int:
            return (year - 1) // every - (self.first_year - 1) // every if every else 0

        in_weeks = (year - self.first_year) * sum(month.days for month in self.months)
        return (
            in_weeks + sum(times(month.leap) for month in self.months),
            sum(times(feast.leap) for month in self.months for feast in month.feast_days),
        )

    def _opens(self, year: int) -> int:
        return self.new_year + sum(self._days_before(year))

    @property
    def has_every_dawn(self) -> bool:
        """Whether each month has its own, so that the one in the rules is no day's."""
        return bool(self.months) and all(month.dawn is not None for month in self.months)

    def dates(self, year: int) -> Iterator[tuple[int, Date]]:
        """Every date of that year, with its day's number."""
        days = ((day, it) for it in self.months for day in (*range(1, it.length(year) + 1), *it.feasts(year)))
        return enumerate((Date(*each, year, not self.year) for each in days), self._opens(year))

    def date(self, number: int) -> Date | None:
        if not self.months:
            return None
        year = self.first_year
        # No year is longer than the longest, so going forward this never overshoots.
        while not (opens := self._opens(year)) <= number < self._opens(year + 1):
            year += (number - opens) // self.longest_year or 1
        day = number - opens + 1
        for month in self.months:
            length, feasts = month.length(year), month.feasts(year)
            if day <= length + len(feasts):
                break
            day -= length + len(feasts)
        return Date(day if day <= length else feasts[day - length - 1], month, year, not self.year)

    def number(self, date: Date, year: int) -> int | None:
        """None for a leap day that the year lacks."""
        length, feasts = date.month.length(year), date.month.feasts(year)
        if date.day > length and date.day not in feasts:
            return None
        before = sum(it.length(year) + len(it.feasts(year)) for it in self.months[: date.month.number])
        day = length + feasts.index(date.day) if date.feast else date.day - 1
        return self._opens(year) + before + day

    def weekday(self, number: int) -> str | None:
        date = self.date(number) if self.weekdays else None
        if not self.weekdays or (date and date.feast):
            return None
        passed = number - 1
        if date and (year := date.year) is not None:
            before = sum(month.length(year) for month in self.months[: date.month.number])
            passed = self._days_before(year)[0] + before + date.day - 1
        return self.weekdays[(self.first_weekday + passed) % len(self.weekdays)]

    def phases(self, number: int) -> tuple[MoonPhase, ...]:
        """The moons that are full or new that day."""
        return tuple(MoonPhase(moon.name, phase) for moon in self.moons if (phase := moon.phase(number)))


NO_CALENDAR = Calendar()


class SeasonDates(NamedTuple):
    """The `Date.order` on which each season starts, earliest first."""

    starts: tuple[tuple[tuple[int, int], Season], ...] = ()

    def on(self, date: Date) -> Season:
        """The last season of the year runs on into the next."""
        return next((it for start, it in reversed(self.starts) if start <= date.order), self.starts[-1][1])
