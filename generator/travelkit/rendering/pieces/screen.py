"""The GM screen: which tables go on which panel."""

from travelkit.kit.rolling import Kit
from travelkit.region.model import Region
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.layout.panels import GUTTER, SIZES, Panel, fit_panels
from travelkit.rendering.tables import roll_tables, rule_tables
from travelkit.rendering.tables.printed_table import PrintedTable
from travelkit.rendering.tables.results import hazards_table, wants_table
from travelkit.rendering.tables.summaries import (
    paces_table,
    terrain_summary,
    travel_time_tables,
    weather_summary,
)
from travelkit.rendering.tables.zone_tables import zone_summary, zone_tables
from travelkit.wording.rulebook import Rulebook
from travelkit.words import words_for

_ROSE = 70
_PANEL_TITLE = 11
_LONGEST_LINE = 12  # rows of a table that can be run together on a line or two


def screen_context(kit: Kit) -> dict[str, object]:
    return {"panels": screen_panels(kit.region), "gutter": GUTTER}


def screen_panels(region: Region) -> list[Panel]:
    page = PageArea.on(region.paper, landscape=True)
    space = PageArea(page.width, page.height - _PANEL_TITLE)
    book = Rulebook.of(region)
    has = book.has
    words = words_for(region.rules)

    def fit(title: str, tables: list[PrintedTable], *column_counts: int) -> list[Panel]:
        return fit_panels(words, words.plain(title), tables, space, *column_counts)

    procedure = _brackets(book) if book.has_brackets else []
    others = [wants_table(region)] if book.has_brackets else []
    if has.hazards:
        others.append(hazards_table(region))
    country, to_roll = _country(region)
    day = fit("procedure-day", _day(region, book), 3, 2)
    brackets = fit("procedure-brackets", procedure, 2)
    all_tables = "screen-country-and-to-roll" if to_roll else "screen-country"
    small_region = fit(all_tables, country + to_roll + others, 2)
    if len(small_region) == 1:
        return day + brackets + small_region
    meeting = _better(
        fit("procedure-brackets", procedure + others, 2, 3) if procedure else [],
        brackets + fit("screen-others", others, 3, 4),
    )
    travelling = _better(
        fit(all_tables, country + to_roll, 2),
        fit("screen-country", country, 2) + fit("screen-to-roll", to_roll, 4, 5, 6),
    )
    return day + meeting + travelling


def _day(region: Region, book: Rulebook) -> list[PrintedTable]:
    words = words_for(region.rules)
    tables = [rule_tables.steps_table(words.plain("screen-each-day"), book.day_steps)]
    tables.append(rule_tables.party_rolls_table(region, book))
    if book.has.wrong_turns:
        tables += [
            rule_tables.wrong_turns_table(region, book, _ROSE),
            rule_tables.lost_and_found_table(words),
        ]
    return [*tables, rule_tables.rare_cases_table(words, book.rare_day_cases)]


def _brackets(book: Rulebook) -> list[PrintedTable]:
    words = words_for(book.rules)
    return [
        rule_tables.steps_table(words.plain("screen-each-encounter"), book.bracket_steps),
        rule_tables.brackets_table(words),
        rule_tables.stance_grid(book.rules),
        rule_tables.rare_cases_table(words, book.rare_bracket_cases),
    ]


def _country(region: Region) -> tuple[list[PrintedTable], list[PrintedTable]]:
    """The wide tables of terrain and weather, and the narrow ones to roll on."""
    rolled = roll_tables.RollTables(region, in_full=False)
    # Any other pace only scales the usual hours, which its line in `paces_table` says.
    opening_ways = [pace for pace in region.paces if pace.river or pace.road or pace.by_terrain]
    country = [
        *travel_time_tables(region, opening_ways),
        paces_table(region),
        terrain_summary(region),
        zone_summary(region),
        weather_summary(region),
    ]
    seasons = list(roll_tables.weather_tables(region, rolled))
    to_roll = [
        *roll_tables.own_tables(region, rolled),
        *roll_tables.terrain_tables(region, region.land.visited, rolled),
        *zone_tables(region, region.land.zone_terrains, rolled),
        *roll_tables.place_tables(region, rolled),
        *rolled.linked_to(),
    ]
    if any(len(season.rows) > _LONGEST_LINE for season in seasons):
        return country, seasons + to_roll
    title = words_for(region.rules).plain("tables-new-weather")
    return [*country, roll_tables.a_line_each(title, seasons)], to_roll


def _better(together: list[Panel], apart: list[Panel]) -> list[Panel]:
    """Tables that leave room to spare even in the largest type do not deserve a panel of their own."""
    if not together:
        return apart
    sparse = apart[-1].points == SIZES[0]
    return together if len(together) < len(apart) or (sparse and len(together) == len(apart)) else apart
