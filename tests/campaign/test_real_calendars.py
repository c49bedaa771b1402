"""Years, leap days, feast days, seasons by date, dawn by month, and events that recur or last."""

import datetime
import json
import re
from itertools import islice
from random import Random

import pytest

from support.reading import problems, read
from support.regions import grid, kit_of, region_of
from support.table import Table, words_in
from travelkit.kit.export.kit_json import kit_json
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.region.calendar import Calendar, FeastDay, Month
from travelkit.rendering.documents import PIECES
from travelkit.rendering.pieces.render import render_piece
from travelkit.rendering.theme import Theme
from travelkit.words import words_for

HARPTOS = """
calendar:
  year: 1491
  weekdays: [1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, 9th, 10th]
  months:
    - {name: Hammer, days: 30, feast_days: [Midwinter]}
    - {name: Alturiak, days: 30}
    - {name: Ches, days: 30}
    - {name: Tarsakh, days: 30, feast_days: [Greengrass]}
    - {name: Mirtul, days: 30}
    - {name: Kythorn, days: 30}
    - {name: Flamerule, days: 30, feast_days: [Midsummer, {name: Shieldmeet, leap: 4}]}
    - {name: Eleasis, days: 30}
    - {name: Eleint, days: 30, feast_days: [Highharvestide]}
    - {name: Marpenoth, days: 30}
    - {name: Uktar, days: 30, feast_days: [Feast of the Moon]}
    - {name: Nightal, days: 30}
"""
GOLARION = """
calendar:
  year: 4723
  start: Moonday 21 Arodus
  weekdays: [Moonday, Toilday, Wealday, Oathday, Fireday, Starday, Sunday]
  months: [{name: Abadius, days: 31}, {name: Calistril, days: 28, leap: 4}, {name: Pharast, days: 31},
    {name: Gozran, days: 30}, {name: Desnus, days: 31}, {name: Sarenith, days: 30}, {name: Erastus, days: 31},
    {name: Arodus, days: 31}, {name: Rova, days: 30}, {name: Lamashan, days: 31}, {name: Neth, days: 30},
    {name: Kuthona, days: 31}]
"""
DOLMENWOOD = """
calendar:
  weekdays: [Colly, Chime, Hayme, Moot, Frisk, Eggfast, Sunning]
  months:
    - {name: Grimvold, days: 28, dawn: 8:00, feast_days: [Hanglemas, Dyboll's Day]}
    - {name: Lymewald, days: 28, dawn: 8:00}
    - {name: Haggryme, days: 28, dawn: 7:30, feast_days: [Yarl's Day, The Day of Virgins]}
    - {name: Symswald, days: 28, dawn: 6:30, feast_days: [Hopfast]}
    - {name: Harchment, days: 28, feast_days: [Smithing]}
    - {name: Iggwyld, days: 28, feast_days: [Shortening, Longshank's Day]}
    - {name: Chysting, days: 28, feast_days: [Bradging, Copsewallow, Chalice]}
    - {name: Lillipythe, days: 28, feast_days: [Old Dobey's Day]}
    - {name: Haelhold, days: 28}
    - {name: Reedwryme, days: 28, feast_days: [Shub's Eve, Druden Day]}
    - {name: Obthryme, days: 28}
    - {name: Braghold, days: 28, feast_days: [The Day of Doors, Dolmenday]}
"""
# Frost is days 1 to 6 and Yule 7; Thaw is 8 to 13. Year 2 opens on day 14, and has a 7 Thaw and a Fir Night.
SHORT = """
seasons: {cold: [Snow], mild: [Rain]}
calendar:
  months:
    - {name: Frost, days: 6, dawn: 8:00, feast_days: [Yule]}
    - {name: Thaw, days: 6, leap: 2, feast_days: [{name: Fir Night, leap: 2}]}
  weekdays: [Oak, Ash, Fir]
  moons: {Pale: {days: 10}, Red: {days: 20, full: 4}}
"""
LAND = grid(["ppppp"]) + """
terrain: {plain: {encounter_chance: always, encounters: [Wolves], hazard_chance: always, hazards: [Mud]}}
places: {inn: {hex: "0101", known: true}, fort: {hex: "0501", known: true}}
journeys: {east: {from: inn, to: fort, start: 6}}
"""  # fmt: skip
THEME = Theme()


def days_of(region, count):
    return list(islice(calendar_days(region, region.seasons[0]), count))


def dated(region, number):
    return words_for(region.rules).date(region.calendar.date(number), region.calendar.weekday(number))


def html_of(name, *sections):
    return render_piece(kit_of(region_of(*sections)), THEME, next(it for it in PIECES if it.name == name))


def test_harptos_keeps_its_tendays_across_shieldmeet():
    realms = region_of(HARPTOS)
    assert [dated(realms, number) for number in (31, 213, 214, 366, 578, 579, 580, 732)] == [
        "Midwinter 1491",
        "Midsummer 1491",
        "1st, 1 Eleasis 1491",
        "1st, 1 Hammer 1492",
        "Midsummer 1492",
        "Shieldmeet 1492",
        "1st, 1 Eleasis 1492",
        "1st, 1 Hammer 1493",
    ]
    for day in days_of(realms, 1100):
        assert day.weekday == (None if day.date.feast else realms.calendar.weekdays[(day.date.day - 1) % 10])


def test_golarion_keeps_step_with_our_own_calendar():
    calendar = region_of(GOLARION).calendar
    for number in range(1, 3000):
        ours, date = datetime.date(2023, 8, 20) + datetime.timedelta(number), calendar.date(number)
        assert (date.year - 2700, date.month.number + 1, date.day) == (ours.year, ours.month, ours.day)
        assert calendar.weekday(number) == calendar.weekdays[ours.weekday()]


def test_every_month_of_dolmenwood_opens_on_colly():
    wood = region_of(DOLMENWOOD)
    assert {day.weekday for day in days_of(wood, 710) if day.date.day == 1} == {"Colly"}
    assert [dated(wood, number) for number in (28, 29, 352, 353, 382)] == [
        "Sunning, 28 Grimvold",
        "Hanglemas",
        "Dolmenday",
        "Colly, 1 Grimvold, year 2",
        "Dyboll's Day, year 2",
    ]


@pytest.mark.parametrize("seed", range(30))
def test_the_arithmetic_agrees_with_counting_day_by_day(seed):
    pick = Random(seed).choice
    months = tuple(
        Month(
            f"M{n}",
            pick([1, 2, 9]),
            n,
            pick([None, 2, 3, 8]),
            feast_days=tuple(FeastDay(f"F{n}{m}", pick([1, 2, 5])) for m in range(pick([0, 1, 3]))),
        )
        for n in range(pick([1, 2, 5]))
    )
    calendar = Calendar(months, pick([1, 0]), tuple("abcde"), pick(range(5)), year=pick([None, 7, 1488]))
    number, weekday = calendar.new_year, calendar.first_weekday
    for year in range(calendar.first_year, calendar.first_year + 30):
        counted = []
        for month in months:
            for day in range(1, month.days + (2 if month.leap and year % month.leap == 0 else 1)):
                counted.append((f"{day} {month.name}", "abcde"[weekday % 5]))
                weekday += 1
            counted += [(it.name, None) for it in month.feast_days if year % it.leap == 0]
        for expected, listed in zip(counted, calendar.dates(year), strict=True):
            date = calendar.date(number)
            assert (str(date), calendar.weekday(number), date.year) == (*expected, year)
            assert (calendar.number(date, year), listed) == (number, (number, date))
            number += 1


@pytest.mark.parametrize("calendar", [SHORT, SHORT + "  year: 1491"])
def test_a_printed_date_is_read_back_as_its_day(calendar):
    for number in (1, 7, 13, 14, 20, 27, 28, 29):
        typed = dated(region_of(calendar), number)
        assert region_of(calendar, f"campaign:\n  day: {typed}").campaign.day == number


@pytest.mark.parametrize(
    ("typed", "number"),
    [("Shieldmeet", 579), ("Hammer 2, 1492", 367), ("2 Hammer 1492 DR", 367), ("midwinter, year 1492", 396)],
)
def test_a_year_is_read_as_gms_type_it(typed, number):
    assert region_of(HARPTOS, f"campaign:\n  day: {typed}").campaign.day == number


def test_a_date_in_the_second_year_does_not_go_back_to_the_first():
    year = "calendar: {months: [{name: Thaw, days: 28}, {name: Highsun, days: 30}], start: 12 Thaw}\n"
    assert "from 10 Thaw, year 2" in html_of("next", year, "campaign: {day: 57}")
    assert region_of(year, "campaign:\n  day: 14 Thaw, year 2").campaign.day == 61
    said = "14 Thaw is taken as day 3; if you mean a later year, write it like '14 Thaw, year 2'"
    assert said in str(read(year + "campaign: {day: 14 Thaw}").remarks[0])


@pytest.mark.parametrize(
    ("when", "numbers"),
    [
        ("every Fir", [3, 6, 10, 13, 16, 19, 23, 26, 30]),
        ("3-5 Thaw", [10, 11, 12, 23, 24, 25]),
        ("Thaw 3 – 4", [10, 11, 23, 24]),
        ("3-4 Thaw, year 2", [23, 24]),
        ("6 Frost to 1 Thaw", [6, 7, 8, 19, 20, 21]),
        ("6 Thaw - 1 Frost", [1, 13, 14, 26, 27, 28, 29]),
        ("6 Thaw to 1 Frost, year 2", [13, 14]),
        ("2-4", [2, 3, 4]),
        ("7 Thaw", [27]),
        ("every Yule", [7, 20]),
        ("Fir Night", [28]),
        ("every 12 days from Yule", [7, 19]),
        ("full moon", [1, 4, 11, 21, 24]),
        ("Red new", [14]),
    ],
)
def test_an_event_may_recur_last_or_follow_a_moon(when, numbers):
    vale = region_of(f"{SHORT}  events:\n    {when}: Drums")
    assert [day.number for day in days_of(vale, 30) if day.events] == numbers


def test_a_span_is_not_the_day_that_has_its_digits():
    vale = region_of("calendar: {events: {1-2: Fair, 12: Fire}}")
    assert [day.number for day in days_of(vale, 12) if day.events] == [1, 2, 12]


def test_lately_has_the_news_once_and_no_market_days():
    vale = region_of(SHORT + "  events: {1: Murder, 2-5: Fair, every Oak: Market}", "campaign: {day: 12}")
    lately = [(day.number, str(event.text)) for day, event in kit_of(vale).next_days.lately]
    assert lately == [(1, "Murder"), (5, "Fair")]


def test_seasons_may_start_on_any_date():
    vale = region_of(SHORT + "  seasons: {mild: [Yule, 2 Frost], cold: [4 Frost, 5 Thaw]}")
    assert "".join(day.weather.id[0] for day in days_of(vale, 15)) == "SRRSSSRRRRRSSSR"


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("  events: {every Fur: X}", "does not say which days; did you mean 'Fir'?"),
        ("  events: {5-3 Thaw: X}", "this ends before it starts"),
        ("  events: {3-9 Thaw: X}", "there is no 9 Thaw"),
        ("  events: {Pail full: X}", "there is no moon called 'Pail'"),
        ("  events: {Yool: X}", "is not a date"),
        ("  seasons: {cold: Yule, mild: Yule}", "cold starts on Yule too"),
        ("  seasons: {cold: }", "needs the date on which it starts"),
        ("  start: Oak Yule", "Yule is a feast day, which is in no week"),
        ("  start: Fir Night", "there is no Fir Night in year 1; it comes only in leap years"),
        ("campaign: {day: 3 Thaw 1492}", "has a year, and the calendar has none"),
        ("  year: 1491\ncampaign: {day: 3 Thaw 1490}", "is before day 1; play starts in year 1491"),
        ("  year: 1491\ncampaign: {day: 3 Thaw 9000}", "over the limit of 10,000"),
    ],
)
def test_a_mistake_is_located_and_explained(more, words):
    (problem,) = problems(SHORT + more)
    assert re.match(r"r.yaml:[89]:", problem)
    assert words in problem


def times_in(html):
    return [int(hours) * 60 + int(minutes) for hours, minutes in re.findall(r"\b(\d\d):(\d\d)\b", html)]


@pytest.mark.parametrize("piece", ["next", "almanac", "journeys"])
def test_a_months_dawn_moves_every_time_and_nothing_else(piece):
    rest = LAND, "almanac: {days: 3}\ncampaign: {heading_for: fort, ahead: 2}"
    by_month = html_of(piece, "calendar: {months: [{name: Frost, days: 30, dawn: 8:30}]}", *rest)
    by_rule = html_of(piece, "calendar: {months: [{name: Frost, days: 30}]}\nrules: {dawn: 8:30}", *rest)
    assert by_month == by_rule
    assert "08:30" in by_month


def test_a_day_with_another_dawn_than_the_first_says_so():
    sections = SHORT + "  events: {7-8: {text: Raps, hour: 7:00}}", LAND, "campaign: {day: Yule, ahead: 2}"
    first, second = map(words_in, html_of("next", *sections).split('<h3 class="day-title">')[1:])
    assert "Today’s travel" not in first
    assert re.search(r"07:00 ?\D*morning\W*Raps", first)
    assert "Today’s travel is from 06:00 to 18:00, not from 08:00 as in the rules." in second
    assert "Everything on a signpost comes 2 h earlier than it says." in second
    assert re.search(r"07:00 ?Signpost time 09:00. ?Raps", second)
    days = json.loads(kit_json(kit_of(region_of(*sections))))["next"]
    assert [(it["date"], it["weekday"], it["year"], it["dawn"]) for it in days] == [
        ("Yule", None, 1, "08:00"),
        ("1 Thaw", "Oak", 1, "06:00"),
    ]
    assert [it["calendar_details"][0]["hour"] for it in days] == [23, 1]


def test_play_goes_by_the_months_dawn(tmp_path):
    def times(name, *sections):
        table = Table.of(tmp_path / name, LAND, *sections, campaign="heading_for: fort")
        page = table.end_day()
        return times_in(page + (tmp_path / name / "campaign-journal.md").read_text(encoding="utf-8"))

    usual = times("usual", "calendar: {months: [{name: Frost, days: 30}]}")
    later = times("later", "calendar: {months: [{name: Frost, days: 30, dawn: 8:30}]}")
    assert usual
    assert later == [(time + 150) % 1440 for time in usual]


def test_the_players_calendar_is_for_the_year_of_play():
    def calendar(day):
        html = html_of("handouts", SHORT, f"campaign: {{day: {day}}}")
        assert "Some months start at another hour" in html
        return words_in(html[html.index('id="calendar"') :].replace("<", " <"))

    first, second = calendar(13), calendar(14)
    assert "Frost Travel starts at 08:00 Oak Ash Fir" in first
    assert "Yule" in first
    assert "Fir Night" not in first
    assert re.search("Calendar for year 2 Cross off .* 7 Fir Night", second)
