"""The players' handouts, from the public view alone."""

from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.flowcharts import ladder_chart
from travelkit.drawing.stances import stance_emblem
from travelkit.region.calendar import Calendar, Date, Phase
from travelkit.region.public import PublicRegion
from travelkit.region.rules import POINTS_PER_PIP, Rules
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.pieces.flowcharts import PHONE_CHART
from travelkit.rendering.pieces.map import map_pages
from travelkit.rendering.pieces.notes import written_pages
from travelkit.rendering.tables.rule_tables import stance_grid
from travelkit.wording.effects import pace_effects
from travelkit.wording.rulebook import WAYS_TO_BE_FOUND
from travelkit.words import words_for

_PLAIN_WEEK = 7  # where the calendar names no weekdays


class PrintedDate(NamedTuple):
    day: int
    full: list[int]  # the moons that are, numbered from 1
    new: list[int]
    feast: str | None


class PrintedMonth(NamedTuple):
    name: str
    weeks: list[list[PrintedDate | None]]  # None before the first and after the last
    feast_days: list[PrintedDate]
    dawn: int | None


def printed_months(calendar: Calendar, year: int) -> list[PrintedMonth]:
    week = len(calendar.weekdays) or _PLAIN_WEEK
    months = []
    for month, dated in groupby(calendar.dates(year), lambda entry: entry[1].month):
        days = list(dated)
        printed = [_printed(calendar, number, date) for number, date in days]
        opens_on = calendar.weekday(days[0][0])
        cells: list[PrintedDate | None] = [None] * (calendar.weekdays.index(opens_on) if opens_on else 0)
        cells += [it for it in printed if not it.feast]
        cells += [None] * (-len(cells) % week)
        weeks = [cells[n : n + week] for n in range(0, len(cells), week)]
        months.append(PrintedMonth(month.name, weeks, [it for it in printed if it.feast], month.dawn))
    return months


def _printed(calendar: Calendar, number: int, date: Date) -> PrintedDate:
    phases = {moon: each.phase(number) for moon, each in enumerate(calendar.moons, 1)}
    full = [moon for moon, phase in phases.items() if phase is Phase.FULL]
    new = [moon for moon, phase in phases.items() if phase is Phase.NEW]
    return PrintedDate(date.day, full, new, date.feast)


_SHEET_HEAD = 42  # mm, above the rows of the travel sheet
_ROWS_ON_SCREEN = 20  # more than fit any paper


def handouts_context(region: PublicRegion) -> dict[str, object]:
    rules = region.rules
    terrains = region.land.terrain.values()
    return {
        **map_pages(region.land, region.paper, words_for(rules), region.about),
        **written_pages(region.pages),
        "paces": [(pace.name, pace_effects(pace, rules, terrains)) for pace in region.paces[1:]],
        "restocking": [place.name for place in region.land.places.values() if place.supplies],
        "navigators_roll": _navigators_roll(rules, region.party.navigator),
        "ways_to_be_found": WAYS_TO_BE_FOUND,
        "ladder": ladder_chart(rules, PageArea.on(region.paper).width),
        "narrow_ladder": ladder_chart(rules, PHONE_CHART),
        "stance_grid": stance_grid(rules),
        "stance_emblem": stance_emblem,
        "sheet_height": int(PageArea.on(region.paper).height) - _SHEET_HEAD,
        "rows_on_screen": _ROWS_ON_SCREEN,
        "months": printed_months(region.calendar, region.year),
        "next_years_months": _next_years_months(region),
    }


def _next_years_months(region: PublicRegion) -> list[PrintedMonth]:
    """For play that starts in a year's last month. The day that it has reached is secret, so is no guide."""
    calendar = region.calendar
    start = calendar.date(1)
    if not (start and calendar.months[1:] and region.year == calendar.first_year):
        return []
    return printed_months(calendar, region.year + 1) if start.month == calendar.months[-1] else []


def _navigators_roll(rules: Rules, bonus: int) -> Markup:
    """What to roll against the targets that the GM's pages give. A bonus is never added whole to a d6."""
    say = words_for(rules).say
    if rules.rolls_perception:
        return say("handouts-roll-d20" if bonus or rules.players_roll else "handouts-roll-either")
    if bonus and not rules.players_roll:
        return say("handouts-roll-counted")
    if pips := round(bonus / POINTS_PER_PIP):
        return say("handouts-roll-add" if pips > 0 else "handouts-roll-take-off", pips=abs(pips))
    return say("handouts-roll-d6")
