"""The region's tables, set out to be rolled with real dice."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import chain, count
from math import gcd
from typing import Any, NamedTuple

from markupsafe import Markup

from travelkit.dice.table import Table
from travelkit.lists import listed
from travelkit.region.encounters import Disposition, Encounter
from travelkit.region.hazards import Hazard
from travelkit.region.model import Region
from travelkit.region.terms import OPEN_BRACKETS, Bracket
from travelkit.region.text import Text
from travelkit.region.weather import Cause, Weather
from travelkit.rendering.pieces.grid import SNUG, Cell, Grid, aside, bold, joined
from travelkit.wording.numbers import percent, spans
from travelkit.wording.phrases import error_name

_REAL_DICE = (4, 6, 8, 10, 12, 20)
ROLL_AGAIN = Markup("<i>Roll again</i>")


class Faces(NamedTuple):
    die: str  # empty when there is only one row
    rows: list[str]
    spare: str


def faces(table: Table[Any]) -> Faces:
    if table.dice:
        die = str(table.dice).replace("1d", "d") if table.dice.count == 1 else str(table.dice)
        return Faces(die, [spans(row.totals, table.dice.weights) for row in table.rows], "")
    if len(table.rows) == 1:
        return Faces("", ["–"], "")
    unit = gcd(*(row.weight for row in table.rows))
    needed = table.weight // unit
    sides = next(sides for sides in chain(_REAL_DICE, (10**n for n in count(2))) if sides >= needed)
    rows, last = [], 0
    for row in table.rows:
        first, last = last + 1, last + row.weight // unit * (sides // needed)
        rows.append(_span(first, last))
    return Faces(f"d{sides}", rows, _span(last + 1, sides) if last < sides else "")


def _span(first: int, last: int) -> str:
    return f"{first}–{last}" if last > first else str(first)


def stances(disposition: Disposition, start: Bracket = Bracket.HORIZON) -> Markup:
    """Such as: halt, then approach from Closing."""
    held = disposition.stances
    changes = [
        Markup("then {} from {}").format(bold(held[at]), at.label)
        for at in OPEN_BRACKETS[start + 1 :]
        if held[at] is not held[at - 1]
    ]
    return joined([bold(held[min(start, Bracket.CLOSING)]), *changes], ", ")


def dispositions(table: Table[Disposition], with_text: bool = True) -> Markup:
    """A whole table on one line."""
    flat = (
        table if all(isinstance(row.result, Disposition) for row in table.rows) else table.only(bool) or table
    )
    die, labels, spare = faces(flat)
    rows = [
        joined(
            [label if die else "", joined([row.result.text if with_text else "", stances(row.result)], ": ")]
        )
        for label, row in zip(labels, flat.rows, strict=True)
        if isinstance(row.result, Disposition)
    ]
    return joined([die, joined([*rows, f"{spare} roll again" if spare else ""], " · ")], ": ")


def encounter_name(encounter: Encounter) -> Markup:
    return joined([str(encounter.number or ""), encounter.name])


def only_in(region: Region, weather: Iterable[str]) -> str:
    return listed((region.weather[id].name if id in region.weather else id for id in weather), "or")


def limits(region: Region, thing: Cause | Hazard) -> Markup:
    """When it applies, if not always."""
    errors = [error_name(error) for error in thing.errors] if isinstance(thing, Cause) else []
    parts = [
        f"in {only_in(region, thing.weather)}" * bool(thing.weather),
        f"for {listed(errors, 'or')}" * bool(errors),
    ]
    return aside(f"(only {', '.join(filter(None, parts))})" if any(parts) else "")


def exact(odds: Fraction) -> Markup:
    return joined([percent(odds), aside(f"({odds})" if 0 < odds < 1 else "")])


class RollTables:
    """Gives each table once, however often it is used, and points to it from then on."""

    def __init__(self, region: Region, with_odds: bool) -> None:
        self._region, self._with_odds = region, with_odds
        self._titles: dict[Table[Any], str] = {}
        self._named: list[Table[Any]] = []

    def title_of(self, table: Table[Any]) -> str | None:
        return self._titles.get(table)

    def grids(self, table: Table[Any] | None, title: str, note: str = "") -> Iterator[Grid]:
        """The table, then the unnamed ones inside it."""
        if table is None:
            return
        if table in self._titles:
            yield Grid(
                title, [SNUG, 1], [["→", Markup("Roll on <i>{}</i>").format(self._titles[table])]], note=note
            )
            return
        self._titles[table] = title
        yield from self._set_out(table, title, note)

    def named(self) -> Iterator[Grid]:
        """The named tables that the others have pointed to."""
        while self._named:
            table = self._named.pop(0)
            yield from self._set_out(table, self._titles[table], "")

    def _set_out(self, table: Table[Any], title: str, note: str) -> Iterator[Grid]:
        die, labels, spare = faces(table)
        rows: list[list[Cell]] = []
        inner: list[Table[Any]] = []
        for label, row in zip(labels, table.rows, strict=True):
            if isinstance(row.result, Table) and row.result not in self._titles:
                self._titles[row.result] = table_title(row.result.name or f"{title} {label}")
                (self._named if row.result.name else inner).append(row.result)
            rows.append([label, self._result(row.result), exact(Fraction(row.weight, table.weight))])
        if spare:
            rows.append([spare, ROLL_AGAIN, ""])
        if self._with_odds:
            yield Grid(title, [SNUG, 8, 2.3], rows, [die, "Result", "Chance"], note)
        else:
            yield Grid(
                title, [SNUG, 1], [row[:2] for row in rows], note=" · ".join(filter(None, (die, note)))
            )
        for nested in inner:
            yield from self._set_out(nested, self._titles[nested], "")

    def _result(self, result: Table[Any] | Encounter | Hazard | Weather | Cause | Disposition | Text) -> Cell:
        match result:
            case Table():
                return Markup("Roll on <i>{}</i>").format(self._titles[result])
            case Encounter():
                return encounter_name(result)
            case Hazard():
                return joined([result.name, limits(self._region, result)])
            case Cause():
                return joined([result.text, limits(self._region, result)])
            case Weather():
                return result.name
            case Disposition():
                return joined([result.text, stances(result)], ": ")
        return result


def bestiary(region: Region) -> list[Encounter]:
    """In alphabetical order, past any article."""
    return sorted(region.encounters, key=lambda met: re.sub(r"^(an?|the) ", "", str(met.name).casefold()))


def plain_row(region: Region) -> Encounter | None:
    """Any encounter that is only a row in a table: they all have the same dispositions."""
    land, defined = region.land, {encounter.id for encounter in region.encounters}
    tables = [table for t in land.travelled for table in (t.encounters, t.night_encounters)]
    tables += [place.encounters for place in land.places.values()]
    return next((met for table in tables if table for met in table.odds if met.id not in defined), None)


def table_title(name: str) -> str:
    return name[:1].upper() + name[1:]
