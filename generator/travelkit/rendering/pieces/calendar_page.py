"""The players' calendar: each month as weeks of days, with the moons and nothing of the GM's."""

from itertools import groupby
from typing import NamedTuple

from travelkit.region.calendar import Calendar, Phase

_PLAIN_WEEK = 7  # where the calendar names no weekdays


class PrintedDate(NamedTuple):
    day: int
    full: list[int]  # the moons that are, numbered from 1
    new: list[int]


class PrintedMonth(NamedTuple):
    name: str
    weeks: list[list[PrintedDate | None]]  # None before the first and after the last


def printed_months(calendar: Calendar) -> list[PrintedMonth]:
    week = len(calendar.weekdays) or _PLAIN_WEEK
    months = []
    for month, dated in groupby(calendar.year.items(), lambda entry: entry[1].month):
        days = list(dated)
        before = (days[0][0] - calendar.week_starts) % week if calendar.weekdays else 0
        cells: list[PrintedDate | None] = [None] * before
        cells += [_printed(calendar, number, date.day) for number, date in days]
        cells += [None] * (-len(cells) % week)
        months.append(PrintedMonth(month.name, [cells[n : n + week] for n in range(0, len(cells), week)]))
    return months


def _printed(calendar: Calendar, number: int, day: int) -> PrintedDate:
    phases = {moon: each.phase(number) for moon, each in enumerate(calendar.moons, 1)}
    full = [moon for moon, phase in phases.items() if phase is Phase.FULL]
    new = [moon for moon, phase in phases.items() if phase is Phase.NEW]
    return PrintedDate(day, full, new)
