"""Dates, moons, events and the weather that follows from yesterday's."""

from itertools import islice, pairwise

import pytest

from support.regions import kit_of, region_of
from travelkit.dice.keyed import DiceKey
from travelkit.kit.text import roll_events
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.procedures.travel.day_rolls import DayRolls
from travelkit.region.calendar import Phase
from travelkit.region.rules import Rules

SEASONS = "seasons: {spring: [Rain, Mist, Wind], summer: [Sun, Haze]}"
MONTHS = """
    calendar:
      months:
        - {name: Thaw, days: 28, season: spring}
        - {name: Highsun, days: 30, season: summer}
        - {name: Lamp Night, days: 1}
"""
CALENDAR = f"""{MONTHS}
      start: 12 Thaw
      weekdays: [Oakday, Ashday, Elmday]
      moons:
        Pale: {{days: 29, full: 3 Thaw}}
      events:
        2 Highsun: The wool fair opens
        19: [The patron dies, 1d1+2 riders come]
"""


def days_of(region, count, first=1):
    return list(islice(calendar_days(region, region.seasons[0], first), count))


def test_days_are_dated_from_the_start_and_the_year_wraps():
    days = days_of(region_of(SEASONS, CALENDAR), 60)
    dated = {day.number: (day.weekday, str(day.date), day.season.id) for day in days}
    assert dated[1] == ("Elmday", "12 Thaw", "spring")
    assert dated[7] == ("Elmday", "18 Thaw", "spring")
    assert dated[18] == ("Ashday", "1 Highsun", "summer")
    assert dated[48] == ("Ashday", "1 Lamp Night", "summer")
    assert dated[49] == ("Elmday", "1 Thaw", "spring")


def test_the_start_may_name_its_weekday():
    vale = region_of(SEASONS, CALENDAR.replace("12 Thaw", "Ashday, 12 Thaw"))
    assert [day.weekday for day in days_of(vale, 3)] == ["Ashday", "Elmday", "Oakday"]


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        *(
            (form, 7)
            for form in ("7", "07", "Day 7", "18 Thaw", "18 thaw", "Thaw 18", "18th Thaw", "18. Thaw")
        ),
        ("Elmday the 18th of Thaw", 7),
        ("Thaw the 18th", 7),
        ("18Thaw", 7),
        ("lamp-night", 48),
        ("11 Thaw", 59),
        ("1,000", 1000),
    ],
)
def test_a_day_is_read_as_gms_type_it(typed, number):
    assert region_of(SEASONS, CALENDAR, f"campaign:\n  day: {typed}").campaign.day == number


def test_a_month_may_have_a_number_in_its_name():
    months = "calendar: {months: [{name: Moon 1, days: 9}, {name: Moon 2, days: 9}]}"
    assert region_of(months, "campaign: {day: 3 Moon 2}").campaign.day == 12
    assert region_of(months, "campaign: {day: Moon 2 3}").campaign.day == 12


def phases(region, count):
    return [(day.number, phase) for day in days_of(region, count) for _, phase in day.moons]


def test_a_moon_is_named_when_full_or_new():
    assert phases(region_of(SEASONS, CALENDAR), 40) == [(7, Phase.NEW), (21, Phase.FULL), (36, Phase.NEW)]
    ours = region_of("calendar: {moons: {Luna: {days: 29.5}}}")
    assert [number for number, phase in phases(ours, 90) if phase is Phase.FULL] == [1, 31, 60, 90]


def test_a_dated_event_comes_every_year_and_a_numbered_one_once():
    vale = region_of(SEASONS, CALENDAR)
    events = {
        day.number: [str(it.text) for it in roll_events(vale, day)] for day in days_of(vale, 80) if day.events
    }
    assert events == {
        19: ["The wool fair opens", "The patron dies", "3 (1d1+2) riders come"],
        78: ["The wool fair opens"],
    }


def test_an_event_may_have_an_hour_and_a_place():
    vale = region_of(
        "places: {a: , b: }\nlinks: [{from: a, to: b, distance: 6}]\ncampaign: {found: b}",
        "calendar: {events: {1: [{text: Raps, hour: 23:00, place: B}, {text: Bells, hour: 1:30 am}, Rain]}}",
    )
    events = roll_events(vale, days_of(vale, 1)[0])
    assert [event[1:] for event in events] == [(17, vale.land.places["b"]), (19.5, None), (None, None)]


def test_events_need_no_months():
    first, second = days_of(region_of("calendar: {events: {2: The ship sails}}"), 2)
    assert (first.events, second.date, str(second.events[0].text)) == ((), None, "The ship sails")


def test_undated_days_are_keyed_by_season_and_number():
    (day,) = days_of(region_of(SEASONS), 1, first=5)
    assert day.rolls[1:-2] == DayRolls.rolled(DiceKey("1").at("almanac", "spring", 5), Rules())[1:-2]


def test_a_later_first_day_carries_the_weather_on():
    vale = region_of("weather: {rain: {lingers: 5-in-6}, sun: {lingers: 5-in-6}, fog: }")
    whole = [day.weather for day in days_of(vale, 60)]
    for first in range(2, 50):
        assert [day.weather for day in days_of(vale, 10, first)] == whole[first - 1 : first + 9]


RING = """
    weather:
      rain: {next: [$fog]}
      fog: {next: [Frost]}
"""


def test_next_replaces_the_seasons_table():
    vale = region_of("seasons: {spring: [$rain]}", RING)
    assert [day.weather.id for day in days_of(vale, 6)] == ["rain", "fog", "Frost"] * 2
    assert list(vale.weather) == ["rain", "fog", "Frost"]


def test_next_has_its_odds_and_lingers_is_tried_first():
    vale = region_of("""
        seasons: {spring: [$rain]}
        weather: {rain: {lingers: 3-in-6, next: [{text: $rain, weight: 3}, Cloud]}}
    """)
    after_rain = [b.weather.id for a, b in pairwise(days_of(vale, 4000)) if a.weather.id == "rain"]
    assert after_rain.count("rain") / len(after_rain) == pytest.approx(7 / 8, abs=0.02)


def test_a_new_season_starts_from_its_own_table():
    vale = region_of(
        "seasons: {spring: [$rain], summer: [Sun]}",
        "weather: {rain: {lingers: always, next: [$rain]}}",
        MONTHS,
    )
    assert [day.weather.id for day in days_of(vale, 3, first=27)] == ["rain", "rain", "Sun"]


@pytest.mark.parametrize(
    ("start", "weekday"), [("2nd Hay", "3rd"), ("2nd of Hay", "3rd"), ("1st 2 Hay", "1st")]
)
def test_a_weekday_that_is_an_ordinal_does_not_swallow_the_date(start, weekday):
    months = "months: [{name: Thaw, days: 10}, {name: Hay, days: 10}]"
    calendar = region_of(f"calendar: {{{months}, weekdays: [1st, 2nd, 3rd], start: {start}}}").calendar
    assert (str(calendar.date(1)), calendar.weekday(1)) == ("2 Hay", weekday)


def test_the_almanac_has_the_campaigns_season_too():
    kit = kit_of(region_of("seasons: {dry: [Sun], wet: [Rain]}\ncampaign: {day: 5, season: wet}"))
    assert [each.season.id for each in kit.almanac] == ["dry", "wet"]
    assert kit.almanac[1].days[4].dated.weather is kit.next_days.days[0].day.dated.weather
