"""The almanac."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from math import ceil
from statistics import mode

from travelkit.dice.checks import Check
from travelkit.dice.keyed import Roll, face
from travelkit.drawing.maps.rose import error_rose
from travelkit.drawing.maps.symbols import place_icon, terrain_icon
from travelkit.kit.almanac import AlmanacDay, Terrains
from travelkit.kit.pace import pace_table, weather_columns
from travelkit.kit.rolling import Kit
from travelkit.lists import grouped
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.course_errors import HOURS_LOST
from travelkit.procedures.day_rolls import RolledHazard
from travelkit.region.model import Region
from travelkit.region.rules import TRAVEL_HOURS
from travelkit.region.terms import Bracket, CourseError
from travelkit.region.weather import FAIR, Weather
from travelkit.rendering.tables import rule_tables
from travelkit.rendering.tables.printed_table import PrintedTable
from travelkit.rendering.tables.terrain_tables import MOST_COLUMNS, link_grids, pace_grid
from travelkit.wording.effects import among

_MOST_DAYS_IN_A_PART = 200


@dataclass(frozen=True)
class AlmanacSection:
    """Days in a row whose weather one strip can cover."""

    days: Sequence[AlmanacDay]
    strip: PrintedTable


def almanac(kit: Kit) -> dict[str, object]:
    region = kit.region
    rules, land = region.rules, region.land
    sides = _commonest_die(region)
    return {
        "seasons": [(season, list(_spells(region, days))) for season, days in kit.almanac],
        "queues": kit.queues,
        "place_queues": kit.place_queues,
        "rose": error_rose(30, labels=False),
        "large_rose": error_rose(66),
        "errors_grid": rule_tables.errors_grid(region),
        "found_grid": rule_tables.found_grid(rules, region.on_hexes),
        "link_grids": link_grids(region),
        "terrain_icon": partial(terrain_icon, land),
        "place_icon": place_icon,
        "among": partial(among, land.travelled),
        "sight_limits": partial(_sight_limits, region),
        "navigation_dice": partial(_navigation_dice, _navigation_checks(region)),
        "chance_sides": sides,
        "chance_die": partial(face, sides=sides),
        "grouped_causes": lambda day: grouped(day.weather_causes, day.weather_causes.get).items(),
        "hex_hits": _hex_hits,
        "hazard_runs": _hazard_runs,
        "error_cost": _error_cost,
        "turned_by_hazards": {
            t for t in land.travelled if t.hazards and any(h.course for h in t.hazards.odds)
        },
        "any_safe": any(
            not row.road and not row.going[0].navigation for row in pace_table(region, [(FAIR,)]).rows
        ),
    }


def _spells(region: Region, days: Sequence[AlmanacDay]) -> Iterator[AlmanacSection]:
    start = 0
    while start < len(days):
        end, seen = start, dict[Weather, None]()
        while end < min(len(days), start + _MOST_DAYS_IN_A_PART):
            weather = days[end].weather
            if weather not in seen and len(weather_columns(region, [*seen, weather])) > MOST_COLUMNS:
                break
            seen[weather] = None
            end += 1
        yield AlmanacSection(
            days[start:end], pace_grid(region, pace_table(region, weather_columns(region, seen)))
        )
        start = end


def _hazard_runs(queue: Sequence[RolledHazard]) -> list[tuple[RolledHazard, int]]:
    """Entries that would read the same, one after another, share a line."""
    runs = groupby(queue, lambda r: (r.hazard, r.food, r.hours, r.hazard.course and r.error))
    return [(run[0], len(run)) for run in (list(same) for _, same in runs)]


def _error_cost(error: CourseError, hour: int) -> int:
    """Roughly the hours it adds to a link, if it lasts until dusk."""
    return ceil((TRAVEL_HOURS - hour) * HOURS_LOST[error])


def _hex_hits(day: AlmanacDay) -> list[tuple[Terrains, list[int]]]:
    """The numbers of the checks that bring an encounter, by where they do."""
    numbers = grouped(range(1, len(day.hex_checks) + 1), lambda number: day.hex_checks[number - 1].hits)
    return [(hits, group) for hits, group in numbers.items() if hits]


def _sight_limits(region: Region, weather: Weather) -> list[str]:
    usual = weather.effects.sight
    local = [(t, sight) for t in region.land.travelled if (sight := weather.on(t.id).sight) is not usual]
    limits = [] if usual is Bracket.HORIZON else [f"sight {usual.label}"]
    return limits + [f"{terrain.name}: sight {max(sight, terrain.sight).label}" for terrain, sight in local]


def _navigation_checks(region: Region) -> list[Check]:
    """One for each die in use, the d20 first."""
    by_die = {
        check.sides: check for t in region.land.travelled if (check := Conditions(region, t).navigation)
    }
    return [by_die[sides] for sides in sorted(by_die, reverse=True)]


def _navigation_dice(checks: Sequence[Check], roll: Roll) -> str:
    return ", ".join(f"{'total' if c.sides == 20 else f'd{c.sides}'} {c.total(roll)}" for c in checks)


def _commonest_die(region: Region) -> int:
    chances = [
        c for t in region.land.travelled for c in (t.encounter_chance, t.night_chance, t.hazard_chance)
    ]
    return mode([chance.sides for chance in chances if 0 < chance.odds < 1] or [6])
