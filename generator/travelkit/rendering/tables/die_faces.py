"""The real die for a table, and the faces of it that give each row."""

from itertools import chain, count
from math import gcd
from typing import Any, NamedTuple

from travelkit.dice.table import Table
from travelkit.lists import runs_among

_REAL_DICE = (4, 6, 8, 10, 12, 20)


class DieFaces(NamedTuple):
    """The faces for each row, and the `spare` ones that mean rolling again."""

    die: str  # empty when there is only one row
    rows: list[str]
    spare: str


def die_faces(table: Table[Any]) -> DieFaces:
    """The table's own dice, or else the smallest real die that gives its exact odds."""
    if table.dice:
        runs = [runs_among(set(row.totals), table.dice.weights) for row in table.rows]
        return DieFaces(table.dice.short, [", ".join(_span(it[0], it[-1]) for it in row) for row in runs], "")
    if len(table.rows) == 1:
        return DieFaces("", ["–"], "")
    unit = gcd(*(row.weight for row in table.rows))
    needed = table.weight // unit
    sides = next(sides for sides in chain(_REAL_DICE, (10**n for n in count(2))) if sides >= needed)
    rows = []
    last = 0
    for row in table.rows:
        first = last + 1
        last += row.weight // unit * (sides // needed)
        rows.append(_span(first, last))
    return DieFaces(f"d{sides}", rows, _span(last + 1, sides) if last < sides else "")


def _span(first: int, last: int) -> str:
    return (f"{first}–{last}" if last > first else str(first)).replace("-", "−")
