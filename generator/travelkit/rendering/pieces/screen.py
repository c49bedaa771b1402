"""The GM screen: which tables go on which panel."""

from travelkit.kit.rolling import Kit
from travelkit.region.model import Region
from travelkit.region.rules import Rules
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.layout.panels import GUTTER, SIZES, Panel, fit_panels
from travelkit.rendering.tables import region_tables, rule_tables
from travelkit.rendering.tables.bestiary import hazards_table, wants_table
from travelkit.rendering.tables.printed_table import PrintedTable
from travelkit.rendering.tables.roll_tables import RollTables, a_line_each
from travelkit.rendering.tables.summaries import terrain_summary, weather_summary
from travelkit.rendering.tables.travel_times import paces_table, travel_time_tables
from travelkit.wording import steps
from travelkit.wording import tables as say
from travelkit.wording.features import Features, features_of
from travelkit.wording.modes import words_for

_ROSE = 70
_PANEL_TITLE = 11
_LONGEST_LINE = 12  # rows of a table that can be run together on a line or two


def screen_context(kit: Kit) -> dict[str, object]:
    return {"panels": screen_panels(kit.region), "gutter": GUTTER}


def screen_panels(region: Region) -> list[Panel]:
    page = PageArea.on(region.paper, landscape=True)
    space = PageArea(page.width, page.height - _PANEL_TITLE)
    has = features_of(region)
    words = words_for(region.rules.mode)
    procedure = _brackets(region.rules) if has.meetings else []
    others = [wants_table(region)] if has.meetings else []
    if has.hazards:
        others.append(hazards_table(region))
    country, to_roll = _country(region)
    day = _day(region, has, space)
    brackets = fit_panels(steps.BRACKETS_TITLE, procedure, space, 2)
    all_tables = words.fill(say.COUNTRY_AND_TABLES_PANEL if to_roll else say.COUNTRY_PANEL)
    small_region = fit_panels(all_tables, country + to_roll + others, space, 2)
    if len(small_region) == 1:
        return day + brackets + small_region
    meeting = _better(
        fit_panels(steps.BRACKETS_TITLE, procedure + others, space, 2, 3) if procedure else [],
        brackets + fit_panels(say.OTHERS_PANEL, others, space, 3, 4),
    )
    travelling = _better(
        fit_panels(all_tables, country + to_roll, space, 2),
        fit_panels(words.fill(say.COUNTRY_PANEL), country, space, 2)
        + fit_panels(say.TABLES_PANEL, to_roll, space, 4, 5, 6),
    )
    return day + meeting + travelling


def _day(region: Region, has: Features, space: PageArea) -> list[Panel]:
    rules = region.rules
    tables = [rule_tables.steps_table(say.EACH_DAY, steps.day_steps(rules, region.on_hexes, has))]
    tables.append(rule_tables.party_rolls_table(region, has))
    if has.wrong_turns:
        tables += [rule_tables.wrong_turns_table(region, _ROSE), rule_tables.lost_and_found_table(rules)]
    tables.append(rule_tables.rare_cases_table(steps.rare_day_cases(rules, has)))
    return fit_panels(steps.DAY_TITLE, tables, space, 3, 2)


def _brackets(rules: Rules) -> list[PrintedTable]:
    return [
        rule_tables.steps_table(say.EACH_ENCOUNTER, steps.bracket_steps(rules)),
        rule_tables.brackets_table(rules),
        rule_tables.stance_grid(rules),
        rule_tables.rare_cases_table(steps.rare_bracket_cases(rules)),
    ]


def _country(region: Region) -> tuple[list[PrintedTable], list[PrintedTable]]:
    """The wide tables of terrain and weather, and the narrow ones to roll on."""
    rolled = RollTables(region, in_full=False)
    # Any other pace only scales the usual hours, which its line in `paces_table` says.
    opening_ways = [pace for pace in region.paces if pace.river or pace.by_terrain]
    country = [
        *travel_time_tables(region, opening_ways),
        paces_table(region),
        terrain_summary(region),
        weather_summary(region),
    ]
    seasons = list(region_tables.weather_tables(region, rolled))
    to_roll = [
        *region_tables.own_tables(region, rolled),
        *region_tables.terrain_tables(region, region.land.visited, rolled),
        *region_tables.place_tables(region, rolled),
        *rolled.linked_to(),
    ]
    if any(len(season.rows) > _LONGEST_LINE for season in seasons):
        return country, seasons + to_roll
    return [*country, a_line_each(words_for(region.rules.mode).fill(say.NEW_WEATHER), seasons)], to_roll


def _better(together: list[Panel], apart: list[Panel]) -> list[Panel]:
    """Tables that leave room to spare even in the largest type do not deserve a panel of their own."""
    if not together:
        return apart
    sparse = apart[-1].points == SIZES[0]
    return together if len(together) < len(apart) or (sparse and len(together) == len(apart)) else apart
