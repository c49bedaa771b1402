"""The `calendar` section, and days as GMs type them: 7, day 7, 18 Thaw, Thaw 18, Elmday the 18th of Thaw."""

import re
from dataclasses import replace
from datetime import time
from itertools import count

from travelkit.reading.context import ReadingContext, public_names
from travelkit.reading.format.settings import CalendarKeys
from travelkit.reading.format.values import plain, whole_number
from travelkit.reading.located import Mistake, Report, Scalar, quoted
from travelkit.reading.names import NameIndex, fold, suggestion
from travelkit.reading.weather import season_names
from travelkit.region.calendar import Calendar, Date, FeastDay, Month, Moon, SeasonDates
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
# Such as ", year 2", " 1492" or " 1492 DR".
_YEAR = re.compile(r"(?P<date>.+?)[ ,]+(?P<word>(?i:year) )?(?P<year>[1-9]\d{0,5})(?: ?[A-Z.]{1,6})?")
_LONGEST_DATE = 250


def read_calendar(context: ReadingContext) -> Calendar:
    keys = context.document.calendar
    report = context.report
    calendar = Calendar(_months(keys, context), year=keys.year)
    for name in ("year", "seasons"):
        if getattr(keys, name) and not calendar.months:
            raise report.refuse(keys.at(name), f"this needs 'months'; add them, or take out '{name}'")
    if calendar.longest_year > LONGEST_YEAR:
        raise report.refuse(keys.at("months"), f"this year is over the limit of {LONGEST_YEAR:,} days")
    if len(keys.weekdays) == 1 and keys.weekdays[0].isdecimal():
        advice = "list their names, like [Oakday, Ashday, Elmday]"
        report.error(keys.at("weekdays"), f"this needs the weekdays, not how many there are; {advice}")
    calendar = replace(calendar, weekdays=public_names("weekday", keys.weekdays, context))
    with report.catching():
        calendar = _started(calendar, keys.start)
    return replace(calendar, moons=_moons(keys, calendar, context))


def _months(keys: CalendarKeys, context: ReadingContext) -> tuple[Month, ...]:
    feasts = [feast.name for month in keys.months for feast in month.feast_days]
    noun = "month or feast day" if feasts else "month"
    names = public_names(noun, [*(month.name for month in keys.months), *feasts], context)
    feast_names = iter(names[len(keys.months) :])
    return tuple(
        month.make(
            Month,
            name=names[number],
            number=number,
            dawn=month.dawn and minutes(month.dawn),
            feast_days=tuple(it.make(FeastDay, name=next(feast_names)) for it in month.feast_days),
        )
        for number, month in enumerate(keys.months)
    )


def minutes(clock: time) -> int:
    """After midnight."""
    return clock.hour * 60 + clock.minute


def _started(calendar: Calendar, start: Scalar | None) -> Calendar:
    """The year opens on the first weekday, unless `start` names the weekday of day 1."""
    if not start:
        return calendar
    if not calendar.months:
        raise Mistake(start.where, "a date needs 'months'; add them to the calendar, or take out 'start'")
    date = _date(start, calendar)
    if date.year not in (None, calendar.first_year):
        raise Mistake(start.where, f"day 1 is in year {calendar.first_year}; set that with 'year', not here")
    calendar = replace(calendar, new_year=2 - number_in_year(date, calendar, start))
    if not (wanted := typed_weekday(start, calendar)):
        return calendar
    index = calendar.weekdays.index
    return replace(calendar, first_weekday=index(wanted) - index(calendar.weekday(1) or wanted))


def _moons(keys: CalendarKeys, calendar: Calendar, context: ReadingContext) -> tuple[Moon, ...]:
    moons = []
    for name, moon in zip(public_names("moon", keys.moons, context), keys.moons.values(), strict=True):
        with context.report.catching():
            full = number_or_date(moon.full, calendar) if moon.full else 1
            if moon.full and isinstance(full, Date):
                full = number_in_year(full, calendar, moon.full)
            moons.append(moon.make(Moon, name=name, full=full))
    return tuple(moons)


def read_season_dates(
    keys: CalendarKeys, calendar: Calendar, seasons: tuple[Season, ...], report: Report
) -> SeasonDates:
    """From `seasons`, or else from the months that name one."""
    starts = {}
    for month, written in zip(calendar.months, keys.months, strict=True):
        with report.catching():
            if written.season and keys.seasons:
                report.warn(written.season.where, "this is never used, as the calendar has 'seasons' by date")
            elif written.season:
                starts[Date(1, month).order] = season_names(seasons).need(written.season)
    for name, dates in keys.seasons.items():
        with report.catching():
            season = season_names(seasons).need(name)
            if not any(dates):
                raise Mistake(name.where, f"{quoted(name)} needs the date on which it starts")
            for text in dates:
                date = _date(text, calendar)
                if date.year:
                    raise Mistake(text.where, "a season starts on this date every year, so take out the year")
                if starts.setdefault(date.order, season) is not season:
                    raise Mistake(
                        text.where, f"{starts[date.order].id} starts on {date} too; move one of them"
                    )
    return SeasonDates(tuple(sorted(starts.items())) or (((0, 1), seasons[0]),))


def day_number(text: Scalar, calendar: Calendar) -> int:
    """A date with no year stands for the first time that it comes round, from day 1 on."""
    when = number_or_date(text, calendar)
    if isinstance(when, int):
        return when
    number = number_in_year(when, calendar, text) if when.year else next_number(when, calendar)
    if not 1 <= number <= LAST_DAY:
        found = f"is day {number:,}, over the limit of {LAST_DAY:,}" if number > 0 else "is before day 1"
        raise Mistake(text.where, f"{quoted(text)} {found}; play starts in year {calendar.first_year}")
    weekday = typed_weekday(text, calendar)
    if weekday and weekday != calendar.weekday(number):
        found = f"{when} is day {number}, which falls on {calendar.weekday(number)}, not {weekday}"
        advice = "check the date" if when.year else "for a later year, write the day's number"
        raise Mistake(text.where, f"{found}; {advice}")
    return number


def which_year(text: Scalar, number: int, calendar: Calendar) -> str | None:
    """What to tell a GM who gave day `number` as a date with no year."""
    when, date = number_or_date(text, calendar), calendar.date(number)
    if isinstance(when, int) or when.year or not (date and date.year):
        return None
    later = next(year for year in count(date.year + 1) if calendar.number(date, year))
    example = f"{date} {later}" if calendar.year else f"{date}, year {later}"
    return f"{date} is taken as day {number}; if you mean a later year, write it like '{example}'"


def next_number(date: Date, calendar: Calendar, first: int = 1) -> int:
    """The day on which a date next comes round, from day `first` on."""
    numbers = (calendar.number(date, year) for year in count(calendar.first_year))
    return next(number for number in numbers if number is not None and number >= first)


def number_in_year(date: Date, calendar: Calendar, text: Scalar) -> int:
    """In its own year, or else the one that play starts in. It is below 1 before `start`."""
    year = date.year or calendar.first_year
    number = calendar.number(date, year)
    if number is None:
        raise Mistake(text.where, f"there is no {date} in year {year}; it comes only in leap years")
    return number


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
    """The weekday that a date starts with, unless that word is a month, a feast day or the date's own day."""
    if any(re.match(rf"(?i){re.escape(name)}(?:[ ,]|$)", text) for name in _feast_days(calendar)):
        return None
    months = {fold(month.name) for month in calendar.months}
    names = (name for name in calendar.weekdays if fold(name) not in months)
    name = next((name for name in names if re.match(rf"(?i){re.escape(name)}[ ,]", text)), None)
    is_the_day = name and re.fullmatch(_DAY, name, re.IGNORECASE) and not re.search(r"\d", text[len(name) :])
    return None if is_the_day else name


def _feast_days(calendar: Calendar) -> dict[str, Date]:
    return {
        feast.name: Date(day, month)
        for month in calendar.months
        for day, feast in enumerate(month.feast_days, month.longest + 1)
    }


def _date(text: Scalar, calendar: Calendar) -> Date:
    """A number at the end is a year only if it cannot be read as part of the date."""
    typed = Scalar(" ".join(text[:_LONGEST_DATE].split()), text.where)
    found = _YEAR.fullmatch(typed)
    try:
        return _day_of_year(typed, calendar)
    except Mistake as mistake:
        if not found:
            raise
        try:
            date = _day_of_year(Scalar(found["date"], text.where), calendar)
        except Mistake as without_year:
            raise (without_year if re.search(r"\d", found["date"]) else mistake) from None
    if not (calendar.year or found["word"]):
        advice = f"give the calendar a 'year', or count the years of play, like '{date}, year 2'"
        raise Mistake(text.where, f"{quoted(text)} has a year, and the calendar has none; {advice}")
    return replace(date, year=int(found["year"]))


def _day_of_year(text: Scalar, calendar: Calendar) -> Date:
    months = NameIndex("month", {month.name: month for month in calendar.months})
    feasts = _feast_days(calendar)
    typed = text[len(typed_weekday(text, calendar) or "") :].lstrip(" ,")
    if feast := NameIndex("feast day", feasts).get(typed):
        if typed != text:
            raise Mistake(text.where, f"{feast} is a feast day, which is in no week; take out the weekday")
        return feast
    if month := months.get(typed):
        if month.days > 1:
            raise Mistake(text.where, f"{quoted(text)} needs a day as well; write it like 1 {month.name}")
        return Date(1, month)
    readings = [found for form in _DATE_FORMS if (found := form.fullmatch(typed))]
    if not readings or not any(map(str.isalpha, typed)):
        advice = suggestion(typed, feasts, f"write it like 1 {calendar.months[0].name}")
        raise Mistake(text.where, f"{quoted(text)} is not a date; {advice}")
    reading = next((found for found in readings if months.get(found["month"])), readings[0])
    if not months.get(reading["month"]) and re.search(r"\d", reading["month"]):
        advice = f"write one day and its month, like 1 {calendar.months[0].name}"
        raise Mistake(text.where, f"{quoted(text)} is not a date; {advice}")
    month = months.need(Scalar(reading["month"], text.where))
    day = int(reading["day"])
    if not 1 <= day <= month.longest:
        raise Mistake(text.where, f"there is no {day} {month.name}; its days run from 1 to {month.longest}")
    return Date(day, month)
