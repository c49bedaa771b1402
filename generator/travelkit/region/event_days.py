"""The days on which an event of the calendar comes."""

from dataclasses import dataclass

from travelkit.region.calendar import Date, MoonPhase


@dataclass(frozen=True)
class EventDays:
    """Only one of these is given."""

    numbers: range = range(0)
    yearly: tuple[Date, Date] | None = None  # the first and the last, which may be in the next year
    weekday: str | None = None
    moons: frozenset[MoonPhase] = frozenset()  # any of them

    def include(
        self, number: int, date: Date | None, weekday: str | None, moons: tuple[MoonPhase, ...]
    ) -> bool:
        if self.yearly and date:
            first, last = (it.order for it in self.yearly)
            return first <= date.order <= last if first <= last else not last < date.order < first
        if self.weekday:
            return weekday == self.weekday
        return number in self.numbers or not self.moons.isdisjoint(moons)

    @property
    def are_routine(self) -> bool:
        """Whether they come round so often that they are no news."""
        return bool(self.weekday or self.moons or self.numbers.step > 1)
