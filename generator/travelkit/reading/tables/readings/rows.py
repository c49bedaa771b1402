"""Keeps the rows that `where: {Area: Moor}` asks for, or that are ticked in the GM's `column`."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations, compress

from travelkit.lists import grouped
from travelkit.reading.format.tables import MOST_ROWS, FileKeys
from travelkit.reading.located import Mistake, Scalar, quoted
from travelkit.reading.names import WORD, fold, suggestion
from travelkit.reading.tables import ranges
from travelkit.reading.tables.readings.columns import CROSS, Column, Holds, column_named
from travelkit.reading.tables.sheets.sheet import Says, not_here

_ANY = {"any", "all", "anywhere", "everywhere"}
_BETWEEN_VALUES = re.compile(
    r"[,;/&+|、，]|(?<=[ /])(?:(?i:and|or|und|oder|et|ou|lub|oraz|och|og|или)|[yeoiи])(?= )"
)
_EXCEPT = re.compile(r"(?i)\b(?:not|but|except|excluding)\b")


def with_asked_rows(columns: list[Column], keys: FileKeys) -> list[Column]:
    tests = {}
    for name, wanted in keys.where.items():
        if not wanted:
            raise Mistake(name.where, f"{quoted(name)} needs a value, as in 'where: {{Area: Moor}}'")
        column = column_named(name, columns)
        tests[column] = _has_value(column, wanted)
    if keys.column and _marks_rows(asked := column_named(keys.column, columns), columns):
        tests[asked] = _is_ticked(asked)
    kept = [all(test[row] for test in tests.values()) for row in range(len(columns[0].cells))]
    if not any(kept):
        raise Mistake(keys.at("where" if keys.where else "column"), "this leaves none of the table's rows")
    if sum(kept) > MOST_ROWS:
        limit = f"the limit of {MOST_ROWS:,} rows"
        raise Mistake(columns[0].header.where, f"this table is over {limit}; split it up")
    return [
        replace(
            column,
            cells=list(compress(column.cells, kept)),
            other_rows=[c for c, keep in zip(column.cells, kept, strict=True) if not (keep or not_here(c))],
            picked_the_rows=column in tests,
        )
        for column in columns
    ]


def _marks_rows(column: Column, columns: list[Column]) -> bool:
    """Whether a column only says which results are found somewhere: by ticks, or by how many appear."""
    has_words = any(each.holds is Holds.WORDS for each in columns)
    is_rolled = any(each.says is Says.ROLL for each in columns)
    if column.holds is Holds.TICKS:
        return has_words or not is_rolled  # a table of yes and no has them as its results
    return column.holds is Holds.DICE and has_words and not is_rolled


def sorts_rows(column: Column, results: Column, rolled: Column | None) -> bool:
    """Whether a column sorts the rows into several tables. `rolled` has the table's ranges, if any."""
    names = list(map(fold, _filled_down(column)))
    given = [name for name in names if not not_here(name)]
    if column.says is Says.NOTES or not 1 < len(set(given)) < len(given):
        return False
    if not rolled:
        return column.holds is Holds.WORDS and (column.number < results.number or column.says is Says.AREA)
    groups = grouped(range(len(names)), names.__getitem__).values()
    tables = [[rolled.cells[row] for row in rows] for rows in groups]
    return ranges.overlap(rolled.filled) and all(table[1:] and not ranges.overlap(table) for table in tables)


def an_example_value(column: Column) -> str:
    values = (value for cell in column.filled for value in _values_in(cell) if _key(value) not in _ANY)
    return next(values, column.filled[0])


def _filled_down(column: Column) -> list[str]:
    """A first column often names each group of rows once, as merged cells do when they are saved."""
    cells = list[str](column.cells)
    if column.number == 1 and len(set(column.filled)) == len(column.filled):
        for row in range(1, len(cells)):
            cells[row] = cells[row] or cells[row - 1]
    return cells


def _is_ticked(column: Column) -> list[bool]:
    """For each row. An x is a tick, unless the column has real ones."""
    has_real_ticks = re.search("[✓✔☑✅√]", "".join(column.cells))
    return [
        not (not_here(cell) or CROSS.fullmatch(cell) or (has_real_ticks and cell in ("x", "X", "×")))
        for cell in column.cells
    ]


def _has_value(column: Column, wanted: list[Scalar]) -> list[bool]:
    """For each row. A cell may list several values, or say "any"."""
    cells = [[cell, *_values_in(cell)] for cell in _filled_down(column)]
    there = {_key(value): value for cell in cells for value in cell if value}
    for value in wanted:
        if _key(value) not in there.keys() | _ANY:
            advice = suggestion(value, there.values())
            raise Mistake(value.where, f"no row has {quoted(value)} in column {column.label}; {advice}")
    accepted = set(map(_key, wanted))
    if "any" in accepted:
        return [True] * len(cells)
    kept = [not (accepted | _ANY).isdisjoint(map(_key, cell)) for cell in cells]
    counts = Counter(column.cells)
    known = there.keys() | _ANY
    for cell, is_kept in zip(column.cells, kept, strict=True):
        if _key(cell) in accepted:
            continue
        if _EXCEPT.search(cell) and _named_in(cell, known):
            advice = "write the values that it stands for, with commas between them"
        elif not is_kept and _may_list(cell, accepted, known, is_a_group=counts[cell] > 1):
            advice = "if it does, put commas between its values; if not, reword it without that word"
        else:
            continue
        raise Mistake(cell.where, f"{quoted(cell)} may or may not count as {quoted(wanted[0])}; {advice}")
    return kept


def _values_in(cell: str) -> list[str]:
    return [value for value in map(str.strip, _BETWEEN_VALUES.split(cell)) if value]


def _named_in(text: str, known: set[str]) -> set[str]:
    """The known values among its words."""
    words = re.findall(WORD, text[:200])[:10]
    runs = {_key("".join(words[start:end])) for start, end in combinations(range(len(words) + 1), 2)}
    return (runs & known) - {_key(text)}


def _may_list(cell: str, accepted: set[str], known: set[str], is_a_group: bool) -> bool:
    """Whether a wanted value stands beside another, or is set off by a sign. "Dark wood" is not "wood"."""
    for value in _values_in(cell[:200]):
        named = _named_in(value, known)
        is_set_off = not accepted.isdisjoint(map(_key, re.split(r"[^\w\s]", value)))
        if (named & accepted and named - accepted) or (is_set_off and not is_a_group):
            return True
    return False


def _key(value: str) -> str:
    return fold(value).rstrip(".")
