"""The almanac's own days, which the next days and a journey with a `start` share."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from travelkit.dice.keyed import DiceKey
from travelkit.procedures.travel.day_rolls import DayRolls
from travelkit.region.calendar import Calendar, Date, MoonPhase, SeasonDates
from travelkit.region.model import CalendarEvent, Region
from travelkit.region.rules import Rules
from travelkit.region.weather import Season, Weather


class CalendarDay(NamedTuple):
    """One numbered day of the campaign, with its date, its dice and its weather."""

    number: int
    date: Date | None
    weekday: str | None
    moons: tuple[MoonPhase, ...]  # those that are full or new
    events: tuple[CalendarEvent, ...]  # for the GM alone, with their dice and $names still to roll
    season: Season
    rolls: DayRolls
    weather: Weather
    dawn: int  # minutes after midnight


def calendar_days(region: Region, season: Season, first: int = 1) -> Iterator[CalendarDay]:
    """Every day from `first` on, without end. `season` counts only if the calendar has no months.

    Weather follows from the day before, so it is rolled from day 1, or from the last day that is known.
    """
    calendar = region.calendar
    key = DiceKey(region.seed).at("almanac")
    seasons = region.season_dates if calendar.months else season
    known = _weather_so_far(region.seed, region.rules, calendar, seasons)
    start = max(1, min(first, len(known) + 1))
    season, weather = known[start - 2] if start > 1 else (season, None)
    for number in count(start):
        date = calendar.date(number)
        if date and region.season_dates.on(date) is not season:
            season = region.season_dates.on(date)
            weather = None
        moons = calendar.phases(number) if number >= first else ()
        rolls = DayRolls.rolled(key.at(season.id, number), region.rules, season.id, moons)
        weather = rolls.weather(season, weather)
        if number > len(known):
            known.append((season, weather))
        if number >= first:
            weekday = calendar.weekday(number)
            yield CalendarDay(
                number=number,
                date=date,
                weekday=weekday,
                moons=moons,
                events=tuple(it for it in region.events if it.when.include(number, date, weekday, moons)),
                season=season,
                rolls=rolls,
                weather=weather,
                dawn=date.month.dawn if date and date.month.dawn is not None else region.rules.dawn,
            )


@lru_cache(maxsize=8)
def _weather_so_far(
    seed: str, rules: Rules, calendar: Calendar, seasons: SeasonDates | Season
) -> list[tuple[Season, Weather]]:
    """From day 1, for the caller to add to. The arguments are all that it depends on."""
    return []
