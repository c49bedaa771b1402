"""Written tables to `Table`s, within limits that keep their exact odds quick to work out."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from math import gcd, lcm
from typing import Any, Generic, TypeVar

from travelkit.dice.expression import Dice
from travelkit.dice.table import Row, Table
from travelkit.problems import Location
from travelkit.reading.definitions import Definition, DefinitionKind, Definitions
from travelkit.reading.format.document import RegionFileKeys
from travelkit.reading.format.tables import FileKeys, RowKeys, Written, WrittenRow, WrittenTable, has_rows
from travelkit.reading.located import Mistake, Report, Scalar, quoted, shortlist
from travelkit.reading.names import WORD
from travelkit.reading.tables import ranges
from travelkit.reading.tables.importing import Importer
from travelkit.reading.tables.sheets.sheet import ROLL_AGAIN
from travelkit.region.limits import LimitedTable, Limits

T = TypeVar("T")
DEEPEST_NESTING = 50
MOST_EFFORT = 500_000  # sums, for the odds of all a region's tables
FINEST_ODDS = 10**200
_NOTHING = re.compile(
    r"none|nil|n a|nobody|no one|uneventful|all (?:is )?quiet"
    r"|nothing(?: at all| happens| is met| of note| of interest| special| unusual| here| today| encountered)?"
    r"|no(?: random| wandering)?"
    r"(?: (?:encounter|hazard|event|result|monster|meeting|incident|effect)s?)(?: today)?"
    r"|nichts|keine(?: begegnung| gefahr)?|rien|aucune?(?: rencontre| danger)?|pas de rencontre"
)
_DASH = re.compile(r"[-‐-―−~_ ]+")
_ONLY_FOR = {
    "season": "encounters and hazards",
    "weather": "encounters, hazards and causes",
    "moon": "encounters and hazards",
    "time": "encounters",
    "errors": "causes",
    "stance": "dispositions",
}


@dataclass(eq=False)
class TableUse(Generic[T]):
    """What a table is wanted for. One named table can serve as encounters here and as words there."""

    noun: str
    result: Callable[[WrittenRow], T]
    keys: tuple[str, ...] = ()  # those of _ONLY_FOR that its rows may have
    nothing: T | None = None  # what a row such as "Nothing" gives, where that is more than a word
    limits: Callable[[RowKeys], Limits] | None = None  # where a row may come only sometimes
    built: dict[Definition, Table[T] | None] = field(default_factory=dict)


@dataclass(frozen=True)
class _Size:
    depth: int = 0
    denominator: int = 1


class TableBuilder:
    """Builds every table of one region, and keeps count of their size."""

    def __init__(
        self, document: RegionFileKeys, definitions: Definitions, importer: Importer, report: Report
    ):
        self._named = document.tables
        self._definitions = definitions
        self._importer = importer
        self._report = report
        self._within: list[tuple[Definition, object]] = []
        self._sizes: dict[object, _Size] = {}
        self._depth = 0
        self._effort = 0

    def build(self, written: Written | None, use: TableUse[T]) -> Table[T] | None:
        """None where there is no table, or a problem has been reported."""
        result = None
        with self._report.catching():
            result = self._result(written, use) if written else None
        return result if result is None or isinstance(result, Table) else Table.of([result])

    def named(self, definition: Definition, use: TableUse[T]) -> Table[T] | None:
        """One of the region's `tables`, built once for each use."""
        if definition not in use.built:
            self._within.append((definition, use))
            written = self._named[definition.id]
            if not has_rows(written):
                self._report.error(definition.id.where, "a named table needs at least one row")
            table = self.build(written, use)
            self._within.pop()
            use.built[definition] = named = table and replace(table, name=str(definition.id))
            self._sizes[named] = self._sizes.get(table, _Size())
        return use.built[definition]

    def _result(self, written: Written, use: TableUse[T]) -> T | Table[T] | None:
        if isinstance(written, FileKeys):
            written = self._importer.table(written)
        inner = self._table_in(written, use) if isinstance(written, WrittenRow) else None
        if isinstance(written, WrittenRow) and not inner:
            _check_keys(written, use.keys, f"in a table of {use.noun}")
            return self._limited(self._row(written, use), written, use)
        where = written.text.where if isinstance(written, WrittenRow) else written.where
        self._depth += 1
        try:
            # A named table counts twice on the way in: once for its $name and once for its rows.
            self._check_depth(max(self._depth - len(self._within), len(self._within)), where)
            if isinstance(written, WrittenTable):
                return self._table(written, use)
            _check_keys(written, use.keys if use.limits else (), "on a row that is another table")
            return self._limited(self.named(inner, use), written, use) if inner else None
        finally:
            self._depth -= 1

    def _limited(self, result: T | Table[T] | None, row: WrittenRow, use: TableUse[T]) -> T | Table[T] | None:
        """The row's limits go on each result that it can lead to, so a roll need only look at what it got."""
        limits = use.limits(row.keys) if use.limits and row.keys else ()

        @cache
        def limited(whole: Any) -> Any:
            if not isinstance(whole, Table):
                return replace(whole, only=tuple(dict.fromkeys(limits + whole.only)))
            rows = tuple(replace(each, result=limited(each.result)) for each in whole.rows)
            copy = LimitedTable(rows, whole.dice, whole=whole, limits=limits)
            return self._measured(copy, row.text.where)

        return limited(result) if limits and result else result

    def _row(self, row: WrittenRow, use: TableUse[T]) -> T | None:
        """None for a row that is to be rolled again."""
        if use.nothing is not None and not self._definitions.get(row.text):
            words = " ".join(re.findall(WORD, row.text.casefold()))
            if _NOTHING.fullmatch(words):
                return use.nothing
            if ROLL_AGAIN.fullmatch(row.text):
                return None
            if _DASH.fullmatch(row.text):
                advice = "write 'Nothing' if nothing comes of it, or 'Roll again'"
                raise Mistake(row.text.where, f"{quoted(row.text)} could mean two things here; {advice}")
        return use.result(self._with_number(row))

    def _with_number(self, row: WrittenRow) -> WrittenRow:
        """An imported row with its number in front, as it would be typed: "2d4 wolves"."""
        defined = self._definitions.get(row.text.removeprefix("$"))
        takes_number = defined.kind is DefinitionKind.ENCOUNTER if defined else row.number != "1"
        if not row.number or not takes_number:
            return row
        return WrittenRow(Scalar(f"{row.number} {row.text}", row.text.where))

    def _table_in(self, row: WrittenRow, use: TableUse[T]) -> Definition | None:
        explicit = self._definitions.is_reference(row.text)
        definition = self._definitions.get(row.text[1:] if explicit else row.text)
        if not definition or definition.kind is not DefinitionKind.TABLE:
            return None
        if (definition, use) not in self._within:
            return self._definitions.use(definition)
        if not explicit:
            return None  # the row "wolves" in the table "wolves" is only a word
        ring = [f"${table.id}" for table, _ in self._within[self._within.index((definition, use)) :]]
        raise Mistake(
            row.text.where,
            f"{quoted(definition.id)} contains itself ({' > '.join([*ring, ring[0]])}); "
            "a table can name itself only within a longer text",
        )

    def _table(self, written: WrittenTable, use: TableUse[T]) -> Table[T] | None:
        dice, shares = self._shares(written)
        rows: list[Row[T]] = []
        for entry, (weight, totals) in zip(written.entries, shares, strict=True):
            with self._report.catching():
                result = self._result(entry.result, use) if entry.result else None
                if result is not None and weight:
                    rows.append(Row(result, weight, totals))
        if not rows:
            return None
        if dice and len(rows) < len(shares):
            # Totals that are "not here" are rolled again, which leaves the others their shares.
            common = gcd(*(row.weight for row in rows))
            rows = [Row(row.result, row.weight // common) for row in rows]
            dice = None
        return self._measured(Table(tuple(rows), dice), written.where)

    def _shares(self, written: WrittenTable) -> tuple[Dice | None, list[tuple[int, tuple[int, ...]]]]:
        """The weight and the totals of each row."""
        typed = [entry.range for entry in written.entries if entry.range is not None]
        if not typed:
            return None, [(entry.weight, ()) for entry in written.entries]
        dice = written.dice or ranges.inferred_dice(typed, written.where)
        ranges.check_dice(dice, written.where)
        self._spend(dice.effort, written.where)
        rows = ranges.share_out(typed, dice, written.where, self._report)
        return dice, [(sum(dice.weights[total] for total in totals), totals) for totals in rows]

    def _measured(self, table: Table[T], where: Location) -> Table[T]:
        inner = [row.result for row in table.rows if isinstance(row.result, Table)]
        sizes = [self._sizes.get(nested, _Size()) for nested in inner]
        size = self._sizes[table] = _Size(
            1 + max((size.depth for size in sizes), default=0),
            table.weight * lcm(*(size.denominator for size in sizes)),
        )
        self._check_depth(size.depth, where)
        if size.denominator > FINEST_ODDS:
            raise self._report.refuse(where, "this table's odds are finer than the limit; nest fewer tables")
        self._spend(len(table.rows) + sum(len(nested.odds) for nested in inner), where)
        return table

    def _check_depth(self, depth: int, where: Location) -> None:
        if depth > DEEPEST_NESTING:
            raise self._report.refuse(
                where, f"tables are nested here past the limit of {DEEPEST_NESTING} deep"
            )

    def _spend(self, effort: int, where: Location) -> None:
        self._effort += effort
        if self._effort > MOST_EFFORT:
            limit = f"the limit of {MOST_EFFORT:,} results in all, counting nested tables in full"
            raise self._report.refuse(where, f"the region's tables are over {limit}; use fewer rows or dice")


def _check_keys(row: WrittenRow, allowed: tuple[str, ...], place: str) -> None:
    if row.keys and (odd := [name for name in row.keys.given() if name in _ONLY_FOR and name not in allowed]):
        raise Mistake(
            row.keys.at(odd[0]),
            f"{shortlist(map(quoted, odd), 'and')} is for {_ONLY_FOR[odd[0]]}; it has no use {place}",
        )
