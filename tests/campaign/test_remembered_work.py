"""What is kept from one click of play to the next never changes an answer."""

from itertools import islice

import pytest

from support.reading import region
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.region.land import hexes_of
from travelkit.routing.ground import MapGround, NoWay

SEASONS = "seasons: {spring: [Showers, Mist, Gale], summer: [Sunshine, Thunder, Haze]}\n"
MONTHS = "calendar: {months: [{name: Thaw, days: 9, season: spring}, {name: Sun, days: 7, season: summer}]}\n"
ISLANDS = """\
map:
  legend: {p: plain, w: water}
  grid: p w p
places:
  west: {hex: 0101}
  ferry: {hex: 0201}
  east: {hex: 0301}
journeys:
  over: {from: west, via: ferry, to: east}
"""


def weather(read, season, first, count=12):
    days = islice(calendar_days(read, read.seasons[season], first), count)
    return [(day.number, day.season.id, day.weather.id) for day in days]


@pytest.mark.parametrize("text", [SEASONS, SEASONS + MONTHS])
def test_a_days_weather_is_the_same_whichever_days_were_asked_for_before(text):
    in_order = [weather(region(text), season, 1, 80) for season in (0, 1)]
    read = region(text)
    for first in (30, 10, 42, 1, 17, 60):
        for season in (0, 1):
            assert weather(read, season, first) == in_order[season][first - 1 :][:12]


def test_one_journeys_port_is_not_open_to_the_next():
    read = region(ISLANDS)
    west, ferry, east = hexes_of(read.land.places.values())
    on_foot = read.paces[0]
    assert MapGround(read, read.land.map, [west, east], on_foot, [ferry]).quickest_route(west, 1) == [
        ferry,
        east,
    ]
    with pytest.raises(NoWay):
        MapGround(read, read.land.map, [west, east], on_foot)
