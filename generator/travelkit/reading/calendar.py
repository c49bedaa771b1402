"""The `calendar` section, and days as GMs type them: 7, day 7, 18 Thaw, Thaw 18, Elmday the 18th of Thaw."""

import re
from dataclasses import replace
from datetime import time
from fractions import Fraction

from travelkit.reading.context import ReadingContext, public_names
from travelkit.reading.format.settings import CalendarKeys
from travelkit.reading.format.values import plain, whole_number
from travelkit.reading.land import place_names
from travelkit.reading.located import Mistake, Report, Scalar, quoted
from travelkit.reading.names import NameIndex, fold
from travelkit.reading.weather import season_names
from travelkit.region.calendar import Calendar, Date, Month, Moon
from travelkit.region.land import Land
from travelkit.region.model import CalendarEvent
from travelkit.region.rules import HOURS_IN_A_DAY, Rules
from travelkit.region.weather import Season

LONGEST_YEAR = 2000

LAST_DAY = 10_000

_NUMBER = re.compile(r"(?:day ?)?([+-]?[\d,.]+)")
_HEX = re.compile(r"0[1-9]\d\d")
_DAY = r"(?:the )?(?P<day>\d{1,4})(?:(?:st|nd|rd|th)\b|\.)?"
_DATE_FORMS = (
    re.compile(rf"{_DAY}[ ,-]*(?:of )?(?P<month>.+)", re.IGNORECASE),
    re.compile(rf"(?P<month>.+?)[ ,-]*{_DAY}", re.IGNORECASE),
)
_LONGEST_DATE = 250


def read_calendar(context: ReadingContext) -> Calendar:
    keys = context.document.calendar
    report = context.report
    names = public_names("month", (month.name for month in keys.months), context)
    months = tuple(month.make(Month, name=name) for name, month in zip(names, keys.months, strict=True))
    if sum(month.days for month in months) > LONGEST_YEAR:
        raise report.refuse(keys.at("months"), f"this year is over the limit of {LONGEST_YEAR:,} days")
    if len(keys.weekdays) == 1 and keys.weekdays[0].isdecimal():
        advice = "list their names, like [Oakday, Ashday, Elmday]"
        report.error(keys.at("weekdays"), f"this needs the weekdays, not how many there are; {advice}")
    calendar = Calendar(months, weekdays=public_names("weekday", keys.weekdays, context))
    with report.catching():
        calendar = _started(calendar, keys.start)
    return replace(calendar, moons=_moons(keys, calendar, context))


def _started(calendar: Calendar, start: Scalar | None) -> Calendar:
    """The year opens on the first weekday, unless `start` names the weekday of day 1."""
    if not start:
        return calendar
    if not calendar.months:
        raise Mistake(start.where, "a date needs 'months'; add them to the calendar, or take out 'start'")
    new_year = 2 - number_in_first_year(_date(start, calendar), calendar)
    weekday = typed_weekday(start, calendar)
    week_starts = 1 - calendar.weekdays.index(weekday) if weekday else new_year
    return replace(calendar, new_year=new_year, week_starts=week_starts)


def _moons(keys: CalendarKeys, calendar: Calendar, context: ReadingContext) -> tuple[Moon, ...]:
    moons = []
    for name, moon in zip(public_names("moon", keys.moons, context), keys.moons.values(), strict=True):
        with context.report.catching():
            when = number_or_date(moon.full, calendar) if moon.full else 1
            full = when if isinstance(when, int) else number_in_first_year(when, calendar)
            moons.append(moon.make(Moon, name=name, full=full))
    return tuple(moons)


def read_month_seasons(
    keys: CalendarKeys, calendar: Calendar, seasons: tuple[Season, ...], report: Report
) -> dict[Month, Season]:
    """A month that names no season has that of the month before, and the year wraps round."""
    named = {}
    for month, written in zip(calendar.months, keys.months, strict=True):
        with report.catching():
            if written.season:
                named[month] = season_names(seasons).need(written.season)
    season = [seasons[0], *named.values()][-1]
    by_month = {}
    for month in calendar.months:
        season = by_month[month] = named.get(month, season)
    return by_month


def read_events(
    context: ReadingContext, calendar: Calendar, land: Land, rules: Rules
) -> tuple[CalendarEvent, ...]:
    places = place_names(land.places)
    events: list[CalendarEvent] = []
    for day, written in context.document.calendar.events.items():
        with context.report.catching():
            when = number_or_date(day, calendar)
            if not written or not all(keys.text for keys in written):
                raise Mistake(day.where, f"nothing is written for {quoted(day)}; say what happens that day")
            for keys in written:
                hour = _from_dawn(keys.hour, rules) if keys.hour else None
                place = places.need(keys.place) if keys.place else None
                events.append(CalendarEvent(when, context.parser.text(keys.text), hour, place))
    return tuple(events)


def _from_dawn(clock: time, rules: Rules) -> Fraction:
    return (clock.hour + Fraction(clock.minute - rules.dawn, 60)) % HOURS_IN_A_DAY


def day_number(text: Scalar, calendar: Calendar) -> int:
    """A date stands for the first time that it comes round, from day 1 on."""
    when = number_or_date(text, calendar)
    if isinstance(when, int):
        return when
    number = (number_in_first_year(when, calendar) - 1) % len(calendar.year) + 1
    weekday = typed_weekday(text, calendar)
    if weekday and weekday != calendar.weekday(number):
        found = f"{when} is day {number}, which falls on {calendar.weekday(number)}, not {weekday}"
        raise Mistake(text.where, f"{found}; for a later year, write the day's number")
    return number


def number_in_first_year(date: Date, calendar: Calendar) -> int:
    """The day's number of a date in the year that play starts in. It is below 1 before `start`."""
    return next(number for number, other in calendar.year.items() if other == date)


def number_or_date(text: Scalar, calendar: Calendar) -> int | Date:
    """Whichever was typed, since an event under a date comes every year."""
    if _HEX.fullmatch(text):
        advice = "write the day's number with no 0 in front; a hex goes under 'at' or 'from'"
        raise Mistake(text.where, f"{quoted(text)} looks like a hex, and this needs a day; {advice}")
    if found := _NUMBER.fullmatch(plain(text)):
        return whole_number(Scalar(found[1], text.where), 1, LAST_DAY)
    if not calendar.months:
        advice = "write its number, or give the calendar 'months' to use dates"
        raise Mistake(text.where, f"{quoted(text)} is not the number of a day; {advice}")
    return _date(text, calendar)


def typed_weekday(text: str, calendar: Calendar) -> str | None:
    """The weekday that a date starts with, unless that word is a month, or is the date's own day."""
    months = {fold(month.name) for month in calendar.months}
    names = (name for name in calendar.weekdays if fold(name) not in months)
    name = next((name for name in names if re.match(rf"(?i){re.escape(name)}[ ,]", text)), None)
    is_the_day = name and re.fullmatch(_DAY, name, re.IGNORECASE) and not re.search(r"\d", text[len(name) :])
    return None if is_the_day else name


def _date(text: Scalar, calendar: Calendar) -> Date:
    months = NameIndex("month", {month.name: month for month in calendar.months})
    typed = " ".join(text[:_LONGEST_DATE].split())
    typed = typed[len(typed_weekday(typed, calendar) or "") :].lstrip(" ,")
    if month := months.get(typed):
        if month.days > 1:
            raise Mistake(text.where, f"{quoted(text)} needs a day as well; write it like 1 {month.name}")
        return Date(1, month)
    readings = [found for form in _DATE_FORMS if (found := form.fullmatch(typed))]
    if not readings or not any(map(str.isalpha, typed)):
        raise Mistake(text.where, f"{quoted(text)} is not a date; write it like 1 {calendar.months[0].name}")
    reading = next((found for found in readings if months.get(found["month"])), readings[0])
    if not months.get(reading["month"]) and re.search(r"\d", reading["month"]):
        advice = f"write one day and its month, with no year, like 1 {calendar.months[0].name}"
        raise Mistake(text.where, f"{quoted(text)} is not a date; {advice}")
    month = months.need(Scalar(reading["month"], text.where))
    day = int(reading["day"])
    if not 1 <= day <= month.days:
        raise Mistake(text.where, f"there is no {day} {month.name}; its days run from 1 to {month.days}")
    return Date(day, month)
