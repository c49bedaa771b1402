"""The calendar's events, under days such as 14, 3-5 Thaw, every Fir, every 10 days or full moon."""

import re
import sys
from contextlib import suppress
from dataclasses import replace

from travelkit.reading.calendar import (
    LAST_DAY,
    day_number,
    minutes,
    next_number,
    number_in_year,
    number_or_date,
)
from travelkit.reading.context import ReadingContext
from travelkit.reading.format.values import LONGEST_LABEL, whole_number
from travelkit.reading.land import place_names
from travelkit.reading.located import Mistake, Scalar, quoted
from travelkit.reading.names import NameIndex, fold, suggestion
from travelkit.region.calendar import Calendar, Date, MoonPhase, Phase
from travelkit.region.event_days import EventDays
from travelkit.region.land import Land
from travelkit.region.model import CalendarEvent

_EVERY = re.compile(r"(?i)(?:every|each) (.+)")
_INTERVAL = re.compile(r"(?i)(?:(\d+) days|day)(?:,? from (.+))?")
_PHASE = re.compile(r"(?i)(?:(?P<before>.+) )?(?P<phase>full|new)(?: moons?)?")
_TO = re.compile(r"(?i) (?:to|until) | ?[-–—] ?")


def read_events(context: ReadingContext, calendar: Calendar, land: Land) -> tuple[CalendarEvent, ...]:
    places = place_names(land.places)
    events: list[CalendarEvent] = []
    for day, written in context.document.calendar.events.items():
        with context.report.catching():
            when = _event_days(Scalar(" ".join(day[: 3 * LONGEST_LABEL].split()), day.where), calendar)
            if not written or not all(keys.text for keys in written):
                raise Mistake(day.where, f"nothing is written for {quoted(day)}; say what happens that day")
            for keys in written:
                clock = minutes(keys.hour) if keys.hour else None
                place = places.need(keys.place) if keys.place else None
                events.append(CalendarEvent(when, context.parser.text(keys.text), clock, place))
    return tuple(events)


def _event_days(text: Scalar, calendar: Calendar) -> EventDays:
    """One day is tried first, since a month or a feast day may be called anything."""
    try:
        return _span(text, text, calendar)
    except Mistake as mistake:
        not_a_day = mistake
    every = _EVERY.fullmatch(text)
    rest = Scalar(every[1], text.where) if every else text
    if weekday := next((it for it in calendar.weekdays if fold(rest) in (fold(it), fold(it) + "s")), None):
        return EventDays(weekday=weekday)
    if found := _PHASE.fullmatch(rest):
        return _moon_days(Scalar(found["before"] or "", text.where), Phase[found["phase"].upper()], calendar)
    if every and (found := _INTERVAL.fullmatch(rest)):
        step = whole_number(Scalar(found[1] or "1", text.where), 1, LAST_DAY)
        first = day_number(Scalar(found[2], text.where), calendar) if found[2] else 1
        return EventDays(range(first, sys.maxsize, step))
    for to in _TO.finditer(rest, 1):
        try:
            return _span(
                Scalar(rest[: to.start()], text.where), Scalar(rest[to.end() :], text.where), calendar
            )
        except Mistake as mistake:
            not_a_day = mistake
    if not every:
        raise not_a_day
    with suppress(Mistake):
        if (days := _span(rest, rest, calendar)).yearly:
            return days
    advice = suggestion(rest, calendar.weekdays, "name one of the 'weekdays', or write it like every 10 days")
    raise Mistake(text.where, f"{quoted(text)} does not say which days; {advice}")


def _moon_days(name: Scalar, phase: Phase, calendar: Calendar) -> EventDays:
    """With no name, it is any moon."""
    moons = {moon.name: moon.name for moon in calendar.moons}
    if not moons:
        raise Mistake(name.where, "this follows a moon, and the calendar has none; add 'moons' to it")
    names = [NameIndex("moon", moons).need(name)] if name else moons
    return EventDays(moons=frozenset(MoonPhase(moon, phase) for moon in names))


def _span(start: Scalar, end: Scalar, calendar: Calendar) -> EventDays:
    """It comes every year, unless it is given by numbers or has a year."""
    first, last = number_or_date(start, calendar), number_or_date(end, calendar)
    backwards = Mistake(start.where, "this ends before it starts; write the earlier day first")
    if isinstance(first, int) and isinstance(last, int):
        if first > last:
            raise backwards
        return EventDays(range(first, last + 1))
    one_month = isinstance(first, int) or isinstance(last, int)
    first, last = _in_month_of(first, last, start), _in_month_of(last, first, end)
    if one_month and first.day > last.day:
        raise backwards
    if not (first.year or last.year):
        return EventDays(yearly=(first, last))
    year = first.year or (last.year or 0) - (first.order > last.order)
    opens = number_in_year(replace(first, year=year), calendar, start)
    closes = number_in_year(last, calendar, end) if last.year else next_number(last, calendar, opens)
    if closes < opens:
        raise backwards
    if closes < 1:
        raise Mistake(end.where, f"{quoted(end)} is before day 1, so this never comes")
    return EventDays(range(opens, closes + 1))


def _in_month_of(day: int | Date, other: int | Date, text: Scalar) -> Date:
    """The 3 of "3-5 Thaw" is a day of that month."""
    if isinstance(day, Date):
        return day
    if not isinstance(other, Date) or other.feast or day > other.month.longest:
        raise Mistake(
            text.where, f"{quoted(text)} and {other} are not in one month; write both dates in full"
        )
    return replace(other, day=day)
