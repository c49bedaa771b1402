"""The region's tables, set out to be rolled with real dice."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from travelkit.dice.table import Table
from travelkit.region.encounters import Disposition, Encounter
from travelkit.region.hazards import Hazard
from travelkit.region.model import Region
from travelkit.region.text import Text
from travelkit.region.weather import Cause, Weather
from travelkit.rendering.tables.cells import Cell, joined
from travelkit.rendering.tables.die_faces import faces
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.rendering.tables.results import encounter_name, exact, limits, stances

ROLL_AGAIN = Markup("<i>Roll again</i>")


class RollTables:
    """Gives each table once, however often it is used, and points to it from then on."""

    def __init__(self, region: Region, with_odds: bool) -> None:
        self._region, self._with_odds = region, with_odds
        self._titles: dict[Table[Any], str] = {}
        self._named: list[Table[Any]] = []

    def title_of(self, table: Table[Any]) -> str | None:
        return self._titles.get(table)

    def grids(self, table: Table[Any] | None, title: str, note: str = "") -> Iterator[PrintedTable]:
        """The table, then the unnamed ones inside it."""
        if table is None:
            return
        if table in self._titles:
            yield PrintedTable(title, [FIT_LABELS, 1], [["→", self._result(table)]], note=note)
            return
        self._titles[table] = title
        yield from self._set_out(table, title, note)

    def named(self) -> Iterator[PrintedTable]:
        """The named tables that the others have pointed to."""
        while self._named:
            table = self._named.pop(0)
            yield from self._set_out(table, self._titles[table], "")

    def _set_out(self, table: Table[Any], title: str, note: str) -> Iterator[PrintedTable]:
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
            yield PrintedTable(title, [FIT_LABELS, 8, 2.3], rows, [die, "Result", "Chance"], note)
        else:
            yield PrintedTable(
                title, [FIT_LABELS, 1], [row[:2] for row in rows], note=" · ".join(filter(None, (die, note)))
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


def table_title(name: str) -> str:
    return name[:1].upper() + name[1:]
