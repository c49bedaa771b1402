"""What the day grid's template is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from travelkit.drawing.symbols.map_symbols import terrain_icon
from travelkit.drawing.wrong_turns import wrong_turn_figure
from travelkit.kit.almanac.day_hours import HexHours, LinkHours, hex_hours, link_hours
from travelkit.kit.almanac.day_rows import DayRow, RowKind
from travelkit.kit.almanac.days import AlmanacDay, Terrains
from travelkit.lists import grouped
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.travel.wrong_turns import circle_leg
from travelkit.region.land import Link, Terrain
from travelkit.region.model import Region
from travelkit.region.terms import Bracket, WrongTurn
from travelkit.region.text import Text
from travelkit.rendering.days.columns import DayColumns, day_columns
from travelkit.rendering.documents import element_id
from travelkit.rendering.layout.page import PageArea
from travelkit.wording.rulebook import Rulebook
from travelkit.words import words_for

# The other two need no picture.
_DRAWN = (WrongTurn.VEER_LEFT, WrongTurn.VEER_RIGHT, WrongTurn.CIRCLE_LEFT, WrongTurn.CIRCLE_RIGHT)


@dataclass(frozen=True)
class GridDay:
    """One day as the grid prints it, for the almanac or the next days."""

    day: AlmanacDay
    rows: Sequence[DayRow]
    sight: Bracket  # as far as the weather lets anyone see
    never_lost: Terrains  # a step into these takes no wrong turn
    hex_hours: list[HexHours] = field(default_factory=list)
    link_hours: list[LinkHours] = field(default_factory=list)

    @property
    def last_harmless_failure(self) -> DayRow | None:
        """The last row of the check at dawn, on a day when failing it brings no wrong turn."""
        last = {row.kind: row for row in self.rows}
        return None if RowKind.WRONG_TURN in last else last.get(RowKind.NAVIGATION)


def grid_day(region: Region, day: AlmanacDay, rows: Sequence[DayRow], links: Sequence[Link]) -> GridDay:
    """`links` are those of a point crawl whose hours are wanted."""
    weather = day.dated.weather

    def never_lost(terrain: Terrain) -> bool:
        paces = (Conditions(region, terrain, weather, pace) for pace in region.paces)
        open_at = [there for there in paces if there.speed()]
        return bool(open_at) and not any(there.navigation for there in open_at)

    return GridDay(
        day,
        rows,
        sight=min((weather.on(terrain.id).sight for terrain in day.terrains), default=Bracket.HORIZON),
        never_lost=tuple(filter(never_lost, day.terrains)),
        hex_hours=list(hex_hours(region, weather, day.terrains)) if region.on_hexes else [],
        link_hours=list(link_hours(region, weather, links)),
    )


def columns_for(region: Region, terrains: Terrains, days: Sequence[GridDay]) -> DayColumns:
    """The grid's columns, wide enough for the hours of these days."""
    words = words_for(region.rules)
    cells: dict[Terrain, set[str]] = {terrain: set() for terrain in terrains}
    for row in (row for day in days for row in day.link_hours):
        for terrain in cells.keys() & row.by_terrain:
            cells[terrain] |= {
                f"{words.amount(length)}    in {words.duration(hours or 0)}"
                for length, hours in row.by_terrain[terrain].items()
            }
    return day_columns(terrains, PageArea.on(region.paper).width, cells)


def grid_context(region: Region) -> dict[str, object]:
    leg = circle_leg(region.rules, region.pace, region.land.hex_size)
    return {
        "by_reason": _by_reason,
        "day_id": lambda dated: element_id("day", dated.season.id, dated.number),
        "terrain_icon": partial(terrain_icon, region.land),
        "wrong_turn_figures": {
            turn: wrong_turn_figure(turn, words_for(region.rules), cropped=True)
            for turn in _DRAWN
            if region.on_hexes
        },
        "where_it_leads": partial(Rulebook.of(region).where_it_leads, leg=leg),
    }


def _by_reason(reasons: Mapping[Terrain, Text], band: Sequence[Terrain]) -> list[tuple[Text, list[Terrain]]]:
    """Each reason for a wrong turn, with the terrains of one band that it is given for."""
    return list(grouped((terrain for terrain in band if terrain in reasons), reasons.__getitem__).items())
