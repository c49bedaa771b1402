"""The `calendar` section."""

from dataclasses import replace

from travelkit.reading import dates
from travelkit.reading.context import ReadingContext
from travelkit.reading.format.campaign import CalendarKeys
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, Report, quoted
from travelkit.reading.settings import public_names, season_names
from travelkit.region.calendar import Calendar, Month, Moon
from travelkit.region.model import CalendarEvent
from travelkit.region.weather import Season

LONGEST_YEAR = 2000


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
    new_year = 2 - dates.number_in_first_year(dates.date(start, calendar), calendar)
    weekday = dates.typed_weekday(start, calendar)
    week_starts = 1 - calendar.weekdays.index(weekday) if weekday else new_year
    return replace(calendar, new_year=new_year, week_starts=week_starts)


def _moons(keys: CalendarKeys, calendar: Calendar, context: ReadingContext) -> tuple[Moon, ...]:
    moons = []
    for name, moon in zip(public_names("moon", keys.moons, context), keys.moons.values(), strict=True):
        with context.report.catching():
            when = dates.number_or_date(moon.full, calendar) if moon.full else 1
            full = when if isinstance(when, int) else dates.number_in_first_year(when, calendar)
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


def read_events(context: ReadingContext, calendar: Calendar) -> tuple[CalendarEvent, ...]:
    events: list[CalendarEvent] = []
    for day, texts in context.document.calendar.events.items():
        with context.report.catching():
            when = dates.number_or_date(day, calendar)
            if not texts or not all(texts):
                raise Mistake(day.where, f"nothing is written for {quoted(day)}; say what happens that day")
            events += (CalendarEvent(when, context.parser.text(text)) for text in texts)
    return tuple(events)
