"""The exact odds of a table whose rows do not all fit every day."""

from collections import defaultdict
from collections.abc import Mapping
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
    region: Region, table: Table[Any], part: Mapping[Any, Fraction]
) -> tuple[Fraction, Fraction]:
    """The least and the most chance of some of a table's results, on the days when any of them fits.

    `part` has their odds on one throw, before anything is rolled again.
    """
    shares = _by_limits(part)
    found = (
        sum(shares[it] for it in shares.keys() & fitting) / total for fitting, total in _cases(region, table)
    )
    chances = [chance for chance in found if chance] or [Fraction(0)]
    return min(chances), max(chances)


def _by_limits(odds: Mapping[Any, Fraction]) -> dict[Limits, Fraction]:
    shares: dict[Limits, Fraction] = defaultdict(Fraction)
    for thing, chance in odds.items():
        shares[thing.only] += chance
    return shares


@lru_cache(maxsize=64)
def _cases(region: Region, table: Table[Any]) -> list[tuple[frozenset[Limits], Fraction]]:
    """Each set of rows that can fit together, with their share of one throw."""
    shares = _by_limits(table.odds)
    every = {limit for limits in shares for limit in limits}

    def holding(occasions: list[Occasion]) -> set[frozenset[Limit]]:
        return {frozenset(limit for limit in every if fits((limit,), each)) for each in occasions}

    skies = holding(
        [{LimitKind.SEASON: [s.id], LimitKind.WEATHER: [it.id]} for s in region.seasons for it in s.possible]
    )
    moons = holding([{LimitKind.MOON: it} for it in _moons(region)])
    times = holding([{LimitKind.TIME: [time]} for time in (DAY, NIGHT)])
    together = {sky & moon & time for sky, moon, time in product(skies, moons, times)}
    cases = {frozenset(limits for limits in shares if held.issuperset(limits)) for held in together}
    return [(case, sum((shares[it] for it in case), Fraction(0))) for case in cases if case]


@lru_cache(maxsize=4)
def _moons(region: Region) -> set[Any]:
    return {(), *map(region.calendar.phases, range(_DAYS_OF_MOONS))}
