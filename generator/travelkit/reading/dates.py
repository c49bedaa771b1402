"""Days as GMs type them: 7, day 7, 18 Thaw, Thaw 18, or Elmday the 18th of Thaw."""

import re

from travelkit.reading.format.values import plain, whole_number
from travelkit.reading.names import NameIndex, fold
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted
from travelkit.region.calendar import Calendar, Date

LAST_DAY = 10_000

_NUMBER = re.compile(r"(?:day ?)?([+-]?[\d,.]+)")
_HEX = re.compile(r"0[1-9]\d\d")
_DAY = r"(?:the )?(?P<day>\d{1,4})(?:(?:st|nd|rd|th)\b|\.)?"
_DATE_FORMS = (
    re.compile(rf"{_DAY}[ ,-]*(?:of )?(?P<month>.+)", re.IGNORECASE),
    re.compile(rf"(?P<month>.+?)[ ,-]*{_DAY}", re.IGNORECASE),
)
_LONGEST_DATE = 250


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
    return date(text, calendar)


def typed_weekday(text: str, calendar: Calendar) -> str | None:
    """The weekday that a date starts with, unless that word is a month, or is the date's own day."""
    months = {fold(month.name) for month in calendar.months}
    names = (name for name in calendar.weekdays if fold(name) not in months)
    name = next((name for name in names if re.match(rf"(?i){re.escape(name)}[ ,]", text)), None)
    is_the_day = name and re.fullmatch(_DAY, name, re.IGNORECASE) and not re.search(r"\d", text[len(name) :])
    return None if is_the_day else name


def date(text: Scalar, calendar: Calendar) -> Date:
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
