"""The cards and hazards of the next days: what the engine would roll at each check, in each terrain."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from travelkit.dice.keyed import DiceKey
from travelkit.kit.almanac.day_rows import DayRow, RowKind
from travelkit.kit.cards.card import Card
from travelkit.kit.cards.rolling import roll_day_card
from travelkit.kit.text.rolled import hazard_with_rolled_text
from travelkit.procedures.conditions import Conditions, terrain_around
from travelkit.procedures.travel.calendar_days import CalendarDay
from travelkit.procedures.travel.day_rolls import RolledHazard, encounter_at, hazard_at
from travelkit.region.land import Place, Terrain
from travelkit.region.model import Region

_Entry = Card | RolledHazard


@dataclass
class DayEntries:
    """One day's cards and hazards by number, and the rows and places that lead to them."""

    rows: list[DayRow] = field(default_factory=list)  # with their numbers, less those left with nothing
    places: dict[Place, int] = field(default_factory=dict)
    cards: dict[int, Card] = field(default_factory=dict)
    hazards: dict[int, RolledHazard] = field(default_factory=dict)


class EntryRoller:
    """Rolls one day after another. The numbers run on, and a unique thing stays with its earliest check."""

    def __init__(self, region: Region) -> None:
        self._region = region
        self._left_out = frozenset(region.campaign.gone)
        self._numbered = 0

    def roll_day(
        self, dated: CalendarDay, rows: Sequence[DayRow], places: Mapping[Place, float]
    ) -> DayEntries:
        """`places` are those that bring an encounter today, with the first hour that each can be entered."""
        checks: list[tuple[float, int | Place]] = [(row.hour, position) for position, row in enumerate(rows)]
        checks += [(hour, place) for place, hour in places.items()]
        met: dict[int | Place, Mapping[Terrain, _Entry]] = {}
        hazards: dict[Terrain, RolledHazard] | None = None
        for _, check in sorted(checks, key=lambda timed: timed[0]):
            if isinstance(check, Place):
                met[check] = self._place_card(dated, check)
            elif (row := rows[check]).key:
                met[check] = self._cards(dated, row, row.key)
            elif row.kind is RowKind.HAZARD:
                # The day has one hazard check, though it may have a row for each of two hours.
                if hazards is None:
                    hazards = self._hazards(dated, rows)
                met[check] = {terrain: hazards[terrain] for terrain in row.terrains if terrain in hazards}
        return self._with_numbers(rows, places, met)

    def _cards(self, dated: CalendarDay, row: DayRow, key: DiceKey) -> dict[Terrain, Card]:
        cards = {}
        for terrain in row.terrains:
            if encounter := encounter_at(terrain, key, row.night, self._left_out):
                conditions = Conditions(self._region, terrain, dated.weather)
                cards[terrain] = roll_day_card(encounter, key, conditions, night=row.night)
        self._use_up(card.encounter.id for card in cards.values() if card.unique)
        return cards

    def _place_card(self, dated: CalendarDay, place: Place) -> dict[Terrain, Card]:
        key = dated.rolls.place_check(place)
        encounter = encounter_at(place, key, False, self._left_out)
        if encounter is None:
            return {}
        self._use_up([encounter.id] if encounter.unique else [])
        terrain = terrain_around(self._region, place)
        conditions = Conditions(self._region, terrain, dated.weather)
        return {terrain: roll_day_card(encounter, key, conditions, at_place=True)}

    def _hazards(self, dated: CalendarDay, rows: Sequence[DayRow]) -> dict[Terrain, RolledHazard]:
        terrains = [terrain for row in rows if row.kind is RowKind.HAZARD for terrain in row.terrains]
        hazards = {}
        for terrain in dict.fromkeys(terrains):
            if rolled := hazard_at(terrain, dated.rolls, dated.weather, self._left_out):
                # One key object for all, so that the same hazard in two terrains is one entry.
                hazards[terrain] = hazard_with_rolled_text(self._region, rolled)._replace(key=dated.rolls.key)
        self._use_up(rolled.hazard.id for rolled in hazards.values() if rolled.hazard.unique)
        return hazards

    def _use_up(self, ids: Iterable[str]) -> None:
        self._left_out |= set(ids)

    def _with_numbers(
        self,
        rows: Sequence[DayRow],
        places: Iterable[Place],
        met: Mapping[int | Place, Mapping[Terrain, _Entry]],
    ) -> DayEntries:
        """Cards come first, in the order that the grid names them. Those that print alike share a number."""
        named = [entry for check in (*range(len(rows)), *places) for entry in met.get(check, {}).values()]
        distinct = sorted(dict.fromkeys(named), key=lambda entry: isinstance(entry, RolledHazard))
        numbers = {entry: number for number, entry in enumerate(distinct, self._numbered + 1)}
        self._numbered += len(numbers)
        entries = DayEntries(
            places={place: numbers[card] for place in places for card in met[place].values()},
            cards={number: entry for entry, number in numbers.items() if isinstance(entry, Card)},
            hazards={number: entry for entry, number in numbers.items() if isinstance(entry, RolledHazard)},
        )
        for position, row in enumerate(rows):
            if position not in met:
                entries.rows.append(row)
            elif cells := {terrain: numbers[entry] for terrain, entry in met[position].items()}:
                entries.rows.append(replace(row, terrains=tuple(cells), numbers=cells))
        return entries
