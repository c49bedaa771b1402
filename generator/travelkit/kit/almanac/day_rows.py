"""An almanac day as the rows of its grid: one for each thing that happens anywhere, in time order."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from itertools import product

from travelkit.dice.checks import Check
from travelkit.dice.keyed import DiceKey
from travelkit.kit.almanac.days import AlmanacDay, Terrains, ZoneHits
from travelkit.kit.text import cause_with_rolled_text
from travelkit.lists import grouped
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.travel.day_rolls import Order, RolledHazard
from travelkit.region.land import Terrain
from travelkit.region.model import Region
from travelkit.region.party import Pace
from travelkit.region.text import Text
from travelkit.region.zones import Zone
from travelkit.routing.speed import Way
from travelkit.routing.strip import hidden_hex_size


class RowKind(StrEnum):
    """What a row is about."""

    NAVIGATION = "navigation"
    HEX_ENCOUNTER = "hex encounter"
    HAZARD = "hazard"
    WRONG_TURN = "wrong turn"
    OWN_TRAIL = "own trail"
    ENCOUNTER = "encounter"


# The check at dawn comes before them all.
_ORDER = {
    RowKind.HEX_ENCOUNTER: Order.STEP,
    RowKind.HAZARD: Order.HAZARD,
    RowKind.WRONG_TURN: Order.WRONG_TURN,
    RowKind.OWN_TRAIL: Order.WRONG_TURN,
    RowKind.ENCOUNTER: Order.ENCOUNTER,
}


@dataclass(frozen=True)
class DayRow:
    """One thing that happens in a day, and the terrains that it happens in."""

    kind: RowKind
    hour: int  # for a row with no time of its own, the earliest that it can matter
    terrains: Terrains = ()  # where it happens; for the two navigation checks, where they fail
    paces: tuple[Pace, ...] = ()  # empty for all of them
    navigation_failed: bool | None = None  # if it happens only after a failure, or only without one
    night: bool = False
    hex_number: int = 0
    key: DiceKey | None = None  # of an encounter check
    targets: Mapping[Terrain, Check] = field(default_factory=dict)  # if the players roll to navigate
    numbers: Mapping[Terrain, int] = field(default_factory=dict)  # in the next days, each cell's own entry
    zone: Zone | None = None  # if it holds only there, in place of the same check's row for no zone
    within: Terrains = ()  # all of that zone's terrain, whether or not it happens there

    @property
    def is_a_check(self) -> bool:
        """Whether it is for an encounter or a hazard."""
        return bool(self.key) or self.kind is RowKind.HAZARD

    @property
    def from_zones_table(self) -> bool:
        if not self.zone:
            return False
        return self.zone.gives_encounter(self.key, self.night) if self.key else bool(self.zone.hazards)


def rows_of(kind: RowKind, rows: Iterable[DayRow]) -> list[DayRow]:
    return [row for row in rows if row.kind is kind]


def day_rows(region: Region, day: AlmanacDay) -> list[DayRow]:
    """All but those for the party's own trail, which depend on the hazards: see `with_own_trail`."""
    rolls = day.dated.rolls
    rows = list(_targets(region, day) if region.rules.players_roll else _failures(day.lost_in))
    can_fail = bool(rows)
    if can_fail and rolls.wrong_turn_hour < region.rules.travel_hours:
        rows.append(DayRow(RowKind.WRONG_TURN, rolls.wrong_turn_hour, navigation_failed=True))

    def add(row: DayRow, in_zones: ZoneHits) -> None:
        inside = region.land.zone_terrains
        rows.extend([row] if row.terrains else [])
        rows.extend(replace(row, terrains=hits, zone=it, within=inside[it]) for it, hits in in_zones.items())

    hours = {failed: rolls.hour_of_hazard(failed) for failed in {False, can_fail}}
    if len(set(hours.values())) == 1:
        add(DayRow(RowKind.HAZARD, hours[False], day.hazard_in), day.hazard_in_zones)
    else:
        for failed, hour in hours.items():
            add(DayRow(RowKind.HAZARD, hour, day.hazard_in, navigation_failed=failed), day.hazard_in_zones)
    for number, check in enumerate(day.hex_checks, 1):
        add(DayRow(RowKind.HEX_ENCOUNTER, 0, check.hits, hex_number=number, key=check.key), check.in_zones)
    for check in day.timed_checks:
        row = DayRow(RowKind.ENCOUNTER, check.hour or 0, check.hits, night=check.night, key=check.key)
        add(row, check.in_zones)
    return _in_order(rows)


def without_empty_rows(rows: list[DayRow]) -> list[DayRow]:
    """A zone's row stays though it brings nothing, if it spares the party something."""
    marked = {
        (row.key, row.hour, it) for row in rows if row.is_a_check and not row.zone for it in row.terrains
    }
    return [
        row
        for row in rows
        if row.terrains or not row.is_a_check or any((row.key, row.hour, it) in marked for it in row.within)
    ]


def with_own_trail(
    region: Region, day: AlmanacDay, rows: list[DayRow], hazards: Iterable[RolledHazard]
) -> list[DayRow]:
    """Adds the second check, if a wrong turn or one of these hazards can take the party back on its trail."""
    turning_back = {RowKind.WRONG_TURN} if day.dated.rolls.wrong_turn.turns_back else set()
    weather = day.dated.weather.id
    if any(
        each.hazard.course and each.wrong_turn.turns_back and each.hazard.happens_in(weather)
        for each in hazards
    ):
        turning_back.add(RowKind.HAZARD)
    if not turning_back:
        return rows
    latest = region.rules.travel_hours - _quickest_step(region, day)
    hours = [row.hour for row in rows if row.kind in turning_back and row.hour <= latest]
    if not hours:
        return rows
    failures = [] if region.rules.players_roll else list(_failures(day.still_lost_in))
    checks = failures or [DayRow(RowKind.OWN_TRAIL, 0)]
    return _in_order(rows + [replace(row, kind=RowKind.OWN_TRAIL, hour=max(hours)) for row in checks])


def _quickest_step(region: Region, day: AlmanacDay) -> Fraction:
    """A party that turns back is not on its trail until it has finished a step."""
    distance = region.land.hex_size if region.land.map else hidden_hex_size(region)
    everywhere = (Conditions(region, t, day.dated.weather, p) for t, p in product(day.terrains, region.paces))
    hours = (there.hours(way, distance) for there in everywhere for way in Way)
    return min((time for time in hours if time), default=Fraction(region.rules.travel_hours))


def _in_order(rows: list[DayRow]) -> list[DayRow]:
    return sorted(rows, key=lambda row: (row.hour, _ORDER.get(row.kind, 0)))


def _failures(failing: Mapping[Pace, Terrains]) -> Iterator[DayRow]:
    """Paces share a row if they fail in the same terrains, of those that each can enter."""
    anywhere = tuple(dict.fromkeys(terrain for terrains in failing.values() for terrain in terrains))
    agree = all({it for it in anywhere if it.speed_at(pace)} == set(failing[pace]) for pace in failing)
    groups = grouped(failing, lambda pace: anywhere if agree else failing[pace])
    for terrains, paces in groups.items():
        if terrains:
            yield DayRow(RowKind.NAVIGATION, 0, terrains, tuple(paces) if len(groups) > 1 else ())


def _targets(region: Region, day: AlmanacDay) -> Iterator[DayRow]:
    targets: dict[Pace, dict[Terrain, Check]] = {pace: {} for pace in region.paces}
    for pace, terrain in product(region.paces, day.terrains):
        if check := Conditions(region, terrain, day.dated.weather, pace).navigation_target:
            targets[pace][terrain] = check
    anywhere = {terrain: check for checks in targets.values() for terrain, check in checks.items()}
    agree = all(checks.items() <= anywhere.items() for checks in targets.values())
    groups = grouped(targets, lambda pace: tuple((anywhere if agree else targets[pace]).items()))
    for checks, paces in groups.items():
        if checks:
            row = DayRow(RowKind.NAVIGATION, 0, tuple(dict(checks)), targets=dict(checks))
            yield replace(row, paces=tuple(paces)) if len(groups) > 1 else row


def wrong_turn_reasons(
    region: Region, day: AlmanacDay, terrains: Iterable[Terrain]
) -> dict[Terrain, Text | None]:
    """Why the day's wrong turn comes, on a step into each of these terrains in which one can.

    None where none of the terrain's causes fits the day.
    """
    rolls, weather = day.dated.rolls, day.dated.weather
    reasons: dict[Terrain, Text | None] = {}
    for terrain in terrains:
        navigated = any(Conditions(region, terrain, weather, pace).navigation for pace in region.paces)
        if terrain in day.weather_causes:
            reasons[terrain] = day.weather_causes[terrain]
        elif navigated:
            cause = rolls.cause(terrain.causes, weather)
            reasons[terrain] = cause_with_rolled_text(region, cause, rolls.key).text if cause else None
    return reasons
