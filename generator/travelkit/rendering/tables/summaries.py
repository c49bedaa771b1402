"""What each terrain, weather and pace does, and how long travel takes, as printed tables."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil

from markupsafe import Markup

from travelkit.dice.checks import Chance, Check
from travelkit.kit.tables import (
    TravelTimeCell,
    TravelTimeRow,
    TravelTimeTable,
    travel_time_table,
    weather_columns,
)
from travelkit.lists import grouped
from travelkit.procedures.conditions import hours_along
from travelkit.region.land import Link, Terrain
from travelkit.region.model import Region
from travelkit.region.party import Pace
from travelkit.region.rules import Rules
from travelkit.region.weather import Weather
from travelkit.rendering.documents import element_id
from travelkit.rendering.tables.cells import DASH, Cell, aside, bold, joined, shortened
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.rendering.tables.results import how_many
from travelkit.routing.speed import Way
from travelkit.wording.effects import pace_effects, weather_effects
from travelkit.wording.rulebook import Rulebook
from travelkit.words import Words, capitalised, words_for

_MOST_COLUMNS = 6
_ONE_LINE = 60  # characters across a row; with more, each target goes under its hours
_MOST_LINK_COLUMNS = 4
_MOST_NAMES = 6
_LONGEST_NAME = 40


def weather_summary(region: Region, with_text: bool = False) -> PrintedTable:
    """With its text, every weather has a row. Without, only those that linger or do something."""
    words = words_for(region.rules)
    rows: list[list[Cell]] = []
    ids = []
    lingering = any(weather.lingers.hits for weather in region.weather.values())
    for weather in region.weather.values():
        effects = weather_effects(weather, region.rules, region.land.travelled)
        if effects or with_text or weather.lingers.hits:
            does = joined([_read_aloud(region, weather) if with_text else "", effects], "<br>")
            lingers = [_chance(words, weather.lingers) or DASH] if lingering else []
            rows.append([weather.name, *lingers, does or DASH])
            ids.append(element_id("weather", weather.id))
    title = words.plain("tables-weather")
    if not lingering:
        says_something = any(does != DASH for _, does in rows)
        return PrintedTable(title, [FIT_LABELS, 1], rows if says_something else [], row_ids=ids)
    head = ["", words.say("tables-lingers"), words.say("tables-weather-does")]
    return PrintedTable(title, [FIT_LABELS, 1, 8], rows, head, row_ids=ids)


def _read_aloud(region: Region, weather: Weather) -> Markup:
    """Its own text, and then that of each terrain in which it reads differently."""
    local = grouped(region.land.visited, lambda terrain: weather.on(terrain.id).text)
    say = words_for(region.rules).say
    usual = weather.effects.text
    said = [say("tables-weather-text", text=usual) if usual else ""]
    for text, terrains in local.items():
        if text and text != usual:
            said.append(say("tables-weather-text-in", terrain=[str(it.name) for it in terrains], text=text))
    return joined(said)


def terrain_summary(region: Region) -> PrintedTable:
    """It has no column for a check that the region never makes, or that no terrain changes."""
    rules = region.rules
    words = words_for(rules)
    terrains = region.land.visited
    meetings = Rulebook.of(region).has_brackets
    by_day = rules.checks_by_day
    by_night = rules.checks_by_night
    of = region.land.tables_in
    columns: dict[str, Callable[[Terrain], str]] = {
        "tables-column-day": lambda it: (
            _chance(words, of(it).encounter_chance) if by_day and of(it).encounters else ""
        ),
        "tables-column-night": lambda it: (
            _chance(words, of(it).night_chance) if by_night and of(it).night_encounters else ""
        ),
        "tables-column-hazard": lambda it: _chance(words, of(it).hazard_chance) if of(it).hazards else "",
        "tables-column-foraging": lambda it: _forage(words, it) if it.has_forage else "",
    }
    if meetings:
        columns["tables-column-sight"] = lambda it: words.label(it.sight)
    if meetings and any(terrain.harder.perception for terrain in terrains):
        columns["tables-column-looking"] = lambda it: _target(
            rules, rules.perception_dc, it.harder.perception
        )
    if meetings and any(terrain.harder.movement for terrain in terrains):
        columns["tables-column-movement"] = lambda it: _target(rules, rules.movement_dc, it.harder.movement)
    shown = {id: cell for id, cell in columns.items() if any(map(cell, terrains))}
    rows: list[list[Cell]] = [[it.name, *(cell(it) or DASH for cell in shown.values())] for it in terrains]
    by_chance = any(it.forage_chance.odds < 1 for it in terrains)
    widths = [FIT_LABELS, *(2.4 if by_chance and id == "tables-column-foraging" else 1 for id in shown)]
    return PrintedTable(
        words.plain("tables-terrain"), widths, rows if shown else [], ["", *map(words.say, shown)]
    )


def _forage(words: Words, terrain: Terrain) -> str:
    days, chance = how_many(words, terrain.forage), terrain.forage_chance
    id = "days" if chance.odds == 1 else "tables-forage-by-chance"
    return words.plain(id, days=days, chance=words.chance(chance))


def _target(rules: Rules, dc: int, harder: int) -> str:
    words = words_for(rules)
    if rules.rolls_perception:
        return words.target(Check.against_dc(dc + harder, 0))
    return (
        words.plain("tables-harder" if harder > 0 else "tables-easier", points=abs(harder)) if harder else ""
    )


def _chance(words: Words, chance: Chance) -> str:
    return words.chance(chance) if chance.hits else ""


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
            yield _printed_times(region, replace(table, rows=rows), with_odds, pace)


def _printed_times(
    region: Region, table: TravelTimeTable, with_odds: bool, pace: Pace | None = None
) -> PrintedTable:
    """`pace` is any but the usual one."""
    words = words_for(region.rules)
    land = region.land
    navigated = any(time.navigation for row in table.rows for time in row.times)

    def parts(time: TravelTimeCell, way: Way) -> list[Markup]:
        if not time.hours:
            return [bold(words.say("tables-no-travel"))]
        hours = bold(
            words.amount(region.rules.travel_hours / time.hours) if land.links else words.duration(time.hours)
        )
        check = time.navigation
        if not check:
            return [
                hours,
                aside(words.say("tables-no-roll") if navigated and way in (Way.OFF_ROAD, Way.TRAIL) else ""),
            ]
        fails = aside(words.say("tables-fails", chance=words.percent(1 - check.odds)) if with_odds else "")
        return [hours, joined([words.target(check), fails])]

    cells = [[parts(time, row.way) for time in row.times] for row in table.rows]
    longest = max((len(joined(cell).striptags()) for row in cells for cell in row), default=0)
    between = "&nbsp;&nbsp;" if longest * len(table.columns) <= _ONE_LINE else "<br>"
    title = "tables-distance-a-day" if land.links else "tables-hours-a-hex"
    bonus_counted = region.party.navigator and not region.rules.rolls_perception
    note = "tables-target-and-bonus-note" if bonus_counted else "tables-target-note"
    if pace:
        title, note = f"{title}-at-pace", "tables-pace-note"
    return PrintedTable(
        words.plain(title, unit=capitalised(land.unit), pace=pace.name if pace else ""),
        [FIT_LABELS, *[1] * len(table.columns)],
        [
            [_row_name(words, row), *(joined(cell, between) for cell in across)]
            for row, across in zip(table.rows, cells, strict=True)
        ],
        ["", *_column_names(words, table.columns)],
        words.plain(note) if navigated or pace else "",
    )


def _column_names(words: Words, columns: Sequence[Sequence[Weather]]) -> list[str]:
    """Names are shortened, since WeasyPrint drops a heading that is taller than the page."""
    names = [", ".join(shortened(str(it.name), _LONGEST_NAME) for it in column) for column in columns]
    # Any number of kinds can share one column, if it is the first.
    rest = words.plain("tables-other-weather" if names[1:] else "tables-any-weather")
    return [rest, *names[1:]] if len(columns[0]) > _MOST_NAMES else names


def _row_name(words: Words, row: TravelTimeRow) -> str:
    if row.terrain:
        return words.plain("tables-way-in", way=row.way, terrain=row.terrain.name)
    return words.plain("tables-way", way=row.way)


def paces_table(region: Region) -> PrintedTable:
    terrains = region.land.terrain.values()
    rows: list[list[Cell]] = [
        [pace.name, pace_effects(pace, region.rules, terrains) or DASH] for pace in region.paces[1:]
    ]
    return PrintedTable(words_for(region.rules).plain("tables-paces"), [FIT_LABELS, 1], rows)


def link_time_tables(region: Region) -> Iterator[PrintedTable]:
    """Only speed matters here, so more kinds of weather share a column than in `travel_time_tables`."""
    words = words_for(region.rules)
    for pace in region.paces if region.land.links else ():
        title = "tables-hours-a-link" if pace is region.paces[0] else "tables-hours-a-link-at-pace"
        hours_in = {
            weather: tuple(hours_along(region, link, weather, pace) for link in region.land.links)
            for weather in region.weather.values()
        }
        columns = sorted(grouped(hours_in, hours_in.__getitem__).items(), key=lambda column: -len(column[1]))
        for start in range(0, len(columns), _MOST_LINK_COLUMNS):
            some = columns[start : start + _MOST_LINK_COLUMNS]
            yield PrintedTable(
                words.plain(title, pace=pace.name),
                [2, 1.4, *[1.3] * len(some)],
                [
                    [*_link_names(region, link), *(_whole_and_half(words, hours[n]) for hours, _ in some)]
                    for n, link in enumerate(region.land.links)
                ],
                ["", "", *_column_names(words, [kinds for _, kinds in some])],
            )


def _link_names(region: Region, link: Link) -> list[str]:
    start, end = (region.land.places[id].name for id in link.ends)
    terrain = str(region.land.terrain[link.terrain].name)
    plain = words_for(region.rules).plain
    by_road = plain("tables-link-by-road", terrain=terrain)
    return [plain("tables-link", start=start, end=end), by_road if link.road else terrain]


def _whole_and_half(words: Words, hours: Fraction | None) -> Markup:
    if not hours:
        return bold(words.say("tables-no-travel"))
    halfway = words.say("tables-halfway", duration=words.duration(hours / 2))
    return joined([bold(words.duration(hours)), aside(halfway)])
