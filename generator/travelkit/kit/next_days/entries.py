"""The cards and hazards of the next days: what the engine would roll at each check, in each terrain."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from travelkit.dice.keyed import DiceKey
from travelkit.kit.almanac.day_rows import DayRow, RowKind, without_empty_rows
from travelkit.kit.cards.card import Card
from travelkit.kit.cards.rolling import roll_day_card
from travelkit.kit.text import hazard_with_rolled_text
from travelkit.procedures.conditions import Conditions, terrain_around
from travelkit.procedures.travel.calendar_days import CalendarDay
from travelkit.procedures.travel.day_rolls import RolledHazard, encounter_roll, hazard_from, hazard_roll
from travelkit.region.land import Place, Terrain
from travelkit.region.model import Region
from travelkit.region.zones import Zone

# Stand-ins for one check. Only a table with nothing ordinary in it needs more than one.
MOST_STAND_INS = 6

_Entry = Card | RolledHazard
# What a check brings, then what stands in for that if it has been met, and so on.
_Choices = tuple[_Entry, ...]


@dataclass
class DayEntries:
    """One day's cards and hazards by number, and the rows and places that lead to them."""

    rows: list[DayRow] = field(default_factory=list)  # with their numbers, less those left with nothing
    places: dict[Place, int] = field(default_factory=dict)
    cards: dict[int, Card] = field(default_factory=dict)
    hazards: dict[int, RolledHazard] = field(default_factory=dict)
    in_terrain: dict[int, dict[Terrain, Card]] = field(default_factory=dict)  # the cards that share a number
    if_met: dict[int, int] = field(default_factory=dict)  # the stand-in of each unique entry that has one


def day_entries(
    region: Region, dated: CalendarDay, rows: Sequence[DayRow], places: Iterable[Place], first_number: int
) -> DayEntries:
    """What each cell holds depends only on its own dice and on `campaign.gone`."""
    cells = [{terrain: _in_cell(region, dated, row, terrain) for terrain in row.terrains} for row in rows]
    at_places = {place: _cards(region, dated, place, dated.rolls.place_check(place)) for place in places}
    # Cards come first, in the order that the grid names them. Those that print alike share a number.
    named = [*(choices for cell in cells for choices in cell.values()), *at_places.values()]
    distinct = dict.fromkeys(choices[n:] for choices in named for n in range(len(choices)))
    in_order = sorted(distinct, key=lambda choices: isinstance(choices[0], RolledHazard))
    numbers = {choices: number for number, choices in enumerate(in_order, first_number)}
    entries = DayEntries(
        places={place: numbers[choices] for place, choices in at_places.items() if choices},
        cards={n: choices[0] for choices, n in numbers.items() if isinstance(choices[0], Card)},
        hazards={n: choices[0] for choices, n in numbers.items() if isinstance(choices[0], RolledHazard)},
        if_met={n: numbers[choices[1:]] for choices, n in numbers.items() if choices[1:]},
    )
    for row, cell in zip(rows, cells, strict=True):
        numbered = {terrain: numbers[choices] for terrain, choices in cell.items() if choices}
        entries.rows.append(
            replace(row, terrains=tuple(numbered), numbers=numbered) if row.is_a_check else row
        )
        for terrain, choices in cell.items():
            for n, entry in enumerate(choices):
                if isinstance(entry, Card):
                    entries.in_terrain.setdefault(numbers[choices[n:]], {}).setdefault(terrain, entry)
    return replace(entries, rows=without_empty_rows(entries.rows))


def _in_cell(region: Region, dated: CalendarDay, row: DayRow, terrain: Terrain) -> _Choices:
    if row.key:
        return _cards(region, dated, terrain, row.key, row.night, row.zone)
    roll = hazard_roll(region, terrain, dated.rolls, row.zone) if row.kind is RowKind.HAZARD else None

    def hazard(left_out: set[str]) -> RolledHazard | None:
        rolled = hazard_from(roll, dated.rolls, dated.weather, left_out) if roll else None
        # One key object for all, so that the same hazard in two terrains is one entry.
        return hazard_with_rolled_text(region, rolled)._replace(key=dated.rolls.key) if rolled else None

    return _choices(region, hazard)


def _cards(
    region: Region,
    dated: CalendarDay,
    source: Terrain | Place,
    key: DiceKey,
    night: bool = False,
    zone: Zone | None = None,
) -> _Choices:
    roll = encounter_roll(region, source, key, night, zone)
    terrain = terrain_around(region, source) if isinstance(source, Place) else source
    there = Conditions(region, terrain, dated.weather)

    def card(left_out: set[str]) -> Card | None:
        met = roll.on(dated.rolls.occasion(dated.weather, night)).result(left_out) if roll else None
        return roll_day_card(met, key, there, night=night, at_place=source is not terrain) if met else None

    return _choices(region, card)


def _choices(region: Region, entry_without: Callable[[set[str]], _Entry | None]) -> _Choices:
    left_out = set(region.campaign.gone)
    choices: list[_Entry] = []
    while len(choices) <= MOST_STAND_INS and (entry := entry_without(left_out)):
        choices.append(entry)
        if not entry.unique:
            break
        left_out.update(entry.unique)
    return tuple(choices)
