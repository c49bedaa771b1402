"""How long travel takes and what the Navigator must roll, as printed tables."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil

from markupsafe import Markup

from travelkit.kit.tables.travel_times import (
    TravelTimeCell,
    TravelTimeRow,
    TravelTimeTable,
    travel_time_table,
    weather_columns,
)
from travelkit.lists import grouped
from travelkit.procedures.conditions import hours_along
from travelkit.region.land import Link
from travelkit.region.model import Region
from travelkit.region.paces import Pace
from travelkit.region.weather import Weather
from travelkit.rendering.tables.cells import Cell, aside, bold, joined, shortened
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.routing.speed import Way
from travelkit.wording import phrases
from travelkit.wording import tables as say
from travelkit.wording.effects import pace_effects
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import amount, duration, percent
from travelkit.wording.punctuation import capitalised

_MOST_COLUMNS = 6
_ONE_LINE = 60  # characters across a row; with more, each target goes under its hours
_MOST_LINK_COLUMNS = 4
_MOST_NAMES = 6
_LONGEST_NAME = 40


def travel_time_tables(
    region: Region, paces: Sequence[Pace], with_odds: bool = False
) -> Iterator[PrintedTable]:
    """The usual pace in full, and for each of `paces` the rows that differ from it.

    `with_odds` is for the reference tables, which also have room for every port at every pace.
    """
    columns = weather_columns(region, region.weather.values())
    count = ceil(len(columns) / _MOST_COLUMNS)
    parts = [columns[n * len(columns) // count : (n + 1) * len(columns) // count] for n in range(count)]
    usual = [travel_time_table(region, part) for part in parts]
    yield from (_printed_times(region, table, with_odds) for table in usual)
    for pace in paces:
        for table in usual:
            rows = tuple(
                row for row in travel_time_table(region, table.columns, pace).rows if row not in table.rows
            )
            if not with_odds:
                rows = tuple(row for row in rows if row.way is not Way.PORT)
            printed = _printed_times(region, replace(table, rows=rows), with_odds)
            title = say.AT_PACE.format(title=printed.title, pace=pace.name)
            yield replace(printed, title=title, note=say.WHERE_PACE_DIFFERS)


def _printed_times(region: Region, table: TravelTimeTable, with_odds: bool = False) -> PrintedTable:
    land = region.land
    navigated = any(time.navigation for row in table.rows for time in row.times)

    def parts(time: TravelTimeCell, way: Way) -> list[Markup]:
        if not time.hours:
            return [bold(say.NO_TRAVEL)]
        hours = bold(amount(region.rules.travel_hours / time.hours) if land.links else duration(time.hours))
        check = time.navigation
        if not check:
            return [hours, aside(say.NO_ROLL if navigated and way is Way.OFF_ROAD else "")]
        fails = aside(say.FAILS.format(chance=percent(1 - check.odds)) if with_odds else "")
        return [hours, joined([phrases.target(check), fails])]

    cells = [[parts(time, row.way) for time in row.times] for row in table.rows]
    longest = max((len(joined(cell).striptags()) for row in cells for cell in row), default=0)
    between = "&nbsp;&nbsp;" if longest * len(table.columns) <= _ONE_LINE else "<br>"
    title = words_for(region.rules.mode).fill(say.HOURS_A_HEX)
    if land.links:
        title = say.DISTANCE_A_DAY.format(unit=capitalised(land.unit))
    bonus_counted = region.party.navigator and not region.rules.rolls_perception
    note = say.WITH_TARGET_AND_BONUS if bonus_counted else say.WITH_TARGET
    return PrintedTable(
        title,
        [FIT_LABELS, *[1] * len(table.columns)],
        [
            [_row_name(region, row), *(joined(cell, between) for cell in across)]
            for row, across in zip(table.rows, cells, strict=True)
        ],
        ["", *_column_names(table.columns)],
        note if navigated else "",
    )


def _column_names(columns: Sequence[Sequence[Weather]]) -> list[str]:
    """Names are shortened, since WeasyPrint drops a heading that is taller than the page."""
    names = [", ".join(shortened(str(it.name), _LONGEST_NAME) for it in column) for column in columns]
    # Any number of kinds can share one column, if it is the first and there are others to tell it from.
    return [say.OTHER_WEATHER, *names[1:]] if len(columns[0]) > _MOST_NAMES else names


def _row_name(region: Region, row: TravelTimeRow) -> str:
    words = words_for(region.rules.mode)
    if row.terrain:
        return words.fill(say.WAYS_IN[row.way], terrain=row.terrain.name)
    return words.fill(say.WAYS[row.way])


def paces_table(region: Region) -> PrintedTable:
    terrains = region.land.terrain.values()
    rows: list[list[Cell]] = [
        [pace.name, pace_effects(pace, region.rules, terrains) or say.NOTHING] for pace in region.paces[1:]
    ]
    return PrintedTable(say.PACES, [FIT_LABELS, 1], rows)


def link_time_tables(region: Region) -> Iterator[PrintedTable]:
    """Only speed matters here, so more kinds of weather share a column than in `travel_time_tables`."""
    title = words_for(region.rules.mode).fill(say.HOURS_A_LINK)
    for pace in region.paces if region.land.links else ():
        hours_in = {
            weather: tuple(hours_along(region, link, weather, pace) for link in region.land.links)
            for weather in region.weather.values()
        }
        columns = sorted(grouped(hours_in, hours_in.__getitem__).items(), key=lambda column: -len(column[1]))
        for start in range(0, len(columns), _MOST_LINK_COLUMNS):
            some = columns[start : start + _MOST_LINK_COLUMNS]
            yield PrintedTable(
                title if pace is region.paces[0] else say.AT_PACE.format(title=title, pace=pace.name),
                [2, 1.4, *[1.3] * len(some)],
                [
                    [*_link_names(region, link), *(_whole_and_half(hours[n]) for hours, _ in some)]
                    for n, link in enumerate(region.land.links)
                ],
                ["", "", *_column_names([kinds for _, kinds in some])],
            )


def _link_names(region: Region, link: Link) -> list[str]:
    start, end = (region.land.places[id].name for id in link.ends)
    terrain = str(region.land.terrain[link.terrain].name)
    by_road = words_for(region.rules.mode).fill(say.LINK_BY_ROAD, terrain=terrain)
    return [say.LINK.format(start=start, end=end), by_road if link.road else terrain]


def _whole_and_half(hours: Fraction | None) -> Markup:
    if not hours:
        return bold(say.NO_TRAVEL)
    return joined([bold(duration(hours)), aside(say.HALFWAY.format(hours=duration(hours / 2)))])
