"""The exact odds of a table whose rows do not all fit every day."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Any

from travelkit.dice.table import Table
from travelkit.region.encounters import Encounter, Hazard
from travelkit.region.limits import DAY, NIGHT, Limit, LimitKind, Limits, Occasion, fits
from travelkit.region.model import Region

_DAYS_OF_MOONS = 3000  # long enough to see which moons are ever full or new together


def has_limits(table: Table[Any]) -> bool:
    return any(isinstance(thing, Encounter | Hazard) and thing.only for thing in table.odds)


def chance_range(
    region: Region,
    parts: Sequence[tuple[Table[Any], Mapping[Any, Fraction]]],
    times: tuple[str, ...] = (DAY, NIGHT),
) -> tuple[Fraction, Fraction]:
    """The least and the most chance of some of a table's results, on the days when any of them fits.

    Each table that may be rolled on comes with their odds on one throw, before anything is rolled again.
    """
    shares = [_by_limits(part) for _, part in parts]
    found = (
        sum(
            (_share(it, fitting) / whole for it, whole in zip(shares, totals, strict=True) if whole),
            Fraction(0),
        )
        for fitting, totals in _cases(region, tuple(table for table, _ in parts), times)
    )
    chances = [chance for chance in found if chance] or [Fraction(0)]
    return min(chances), max(chances)


def _by_limits(odds: Mapping[Any, Fraction]) -> dict[Limits, Fraction]:
    shares: dict[Limits, Fraction] = defaultdict(Fraction)
    for thing, chance in odds.items():
        shares[thing.only] += chance
    return shares


def _share(shares: Mapping[Limits, Fraction], fitting: frozenset[Limits]) -> Fraction:
    return sum((shares[it] for it in shares.keys() & fitting), Fraction(0))


@lru_cache(maxsize=64)
def _cases(
    region: Region, tables: tuple[Table[Any], ...], times: tuple[str, ...]
) -> list[tuple[frozenset[Limits], list[Fraction]]]:
    """Each set of rows that can fit together, with their share of one throw on each table."""
    by_table = [_by_limits(table.odds) for table in tables]
    rows = {limits for each in by_table for limits in each}
    every = {limit for limits in rows for limit in limits}

    def holding(occasions: list[Occasion]) -> set[frozenset[Limit]]:
        return {frozenset(limit for limit in every if fits((limit,), each)) for each in occasions}

    skies = holding(
        [{LimitKind.SEASON: [s.id], LimitKind.WEATHER: [it.id]} for s in region.seasons for it in s.possible]
    )
    moons = holding([{LimitKind.MOON: it} for it in _moons(region)])
    hours = holding([{LimitKind.TIME: [time]} for time in times])
    together = {sky & moon & time for sky, moon, time in product(skies, moons, hours)}
    cases = {frozenset(limits for limits in rows if held.issuperset(limits)) for held in together}
    return [(case, [_share(each, case) for each in by_table]) for case in cases]


@lru_cache(maxsize=4)
def _moons(region: Region) -> set[Any]:
    return {(), *map(region.calendar.phases, range(_DAYS_OF_MOONS))}
