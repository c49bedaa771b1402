"""Picks the results, and the ranges or weights that go with them, from an imported table."""

import re
from fractions import Fraction
from math import gcd, lcm

from travelkit.dice.expression import Dice
from travelkit.reading.format import values
from travelkit.reading.format.tables import MOST_ROWS, FileKeys, WrittenEntry, WrittenRow, WrittenTable
from travelkit.reading.names import fold, suggestion
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, Report, quoted, shortlist
from travelkit.reading.tables import ranges
from travelkit.reading.tables.headers import Column, columns_of, not_here
from travelkit.reading.tables.sheets import Sheet

MOST_TOTAL_WEIGHT = 1_000_000


def read_columns(sheet: Sheet, keys: FileKeys, report: Report) -> WrittenTable:
    columns = _unfolded(columns_of(sheet, keys, report))
    if not any(column.filled and not column.holds_numbers for column in columns):
        raise Mistake(sheet.rows[0][0].where, "this table has no results in it; add a column of them")
    results, numbers = _chosen(columns, keys)
    several = sum(column.holds_numbers for column in columns) > 1
    if numbers and not several:
        _check_for_blanks(results, numbers)
    if numbers is None:
        entries, dice, how = _as_list(results, keys)
    elif keys.roll or not _holds_weights(numbers, results):
        entries = _with_ranges(results, numbers)
        where = numbers.header.where
        dice = keys.roll or numbers.dice or ranges.inferred_dice(numbers.filled, where)
        how = f"rolled on {dice}" + ("" if keys.roll or numbers.dice else ", going by the ranges")
    else:
        entries, dice, how = _with_weights(results, numbers), None, f"weighted by column {numbers.label}"
    found = sum(entry.result is not None for entry in entries)
    if not 1 <= found <= MOST_ROWS:
        raise Mistake(
            keys.at("column"), f"this column has {found:,} results; the limit is 1 to {MOST_ROWS:,} rows"
        )
    where = (numbers or results).header.where
    header = "" if any(column.header for column in columns) else "; no row was taken for a header"
    report.remark(where, f"read {found} results from column {results.label}, {how}{header}")
    return WrittenTable(where, tuple(entries), dice)


def _unfolded(columns: list[Column]) -> list[Column]:
    """A long table is often printed in halves, side by side, under the same headers."""
    headers = [fold(column.header) for column in columns]
    width = headers.index(headers[0], 1) if all(headers) and headers[0] in headers[1:] else 0
    if not width or headers != headers[:width] * (len(headers) // width):
        return columns
    return [
        Column(first.number, first.header, [cell for part in columns[n::width] for cell in part.cells])
        for n, first in enumerate(columns[:width])
    ]


def _chosen(columns: list[Column], keys: FileKeys) -> tuple[Column, Column | None]:
    words = [column for column in columns if column.filled and not column.holds_numbers]
    numbers = [column for column in columns if column.holds_numbers]
    asked = _asked_for(columns, keys.column) if keys.column else None
    if asked and asked.holds_numbers:
        return words[0], asked
    results = asked or _plainly_results(words, keys)
    said = [column for column in numbers if column.says_dice or column.says_weights]
    if before := [column for column in said if column.number < results.number]:
        # The nearest, unless only another names its die: "No." may be the number appearing.
        return results, max(reversed(before), key=lambda column: column.dice is not None)
    if columns[0].holds_numbers and not any(column.says_weights for column in said):
        return results, columns[0]
    # Asking for the results by name leaves other numbers, such as hit dice, out of it.
    candidates = said or [
        column for column in numbers if not column.says_notes and not (asked and column.header)
    ]
    if len(candidates) > 1:
        raise _which(candidates, keys)
    if candidates and not said and candidates[0].header and _holds_weights(candidates[0], results):
        choices = f"{candidates[0].label} if those are weights, or {results.label} for equal odds"
        raise Mistake(
            keys.at("column"), f"this table's numbers could be anything; choose a 'column': {choices}"
        )
    return results, candidates[0] if candidates else None


def _plainly_results(words: list[Column], keys: FileKeys) -> Column:
    if words[0].header and len(words) > 1 and not words[1].header:
        advice = "put its text in quotes, or give the column a header"
        raise Mistake(words[1].filled[0].where, f"this row has more cells than the header; {advice}")
    candidates = [column for column in words if not column.says_notes] or words
    named = [column for column in candidates if column.says_results]
    if len(named or candidates) > 1:
        raise _which(candidates, keys)
    return (named or candidates)[0]


def _which(columns: list[Column], keys: FileKeys) -> Mistake:
    choices = shortlist(column.label for column in columns)
    return Mistake(
        keys.at("column"), f"this table has several columns to roll on; choose a 'column': {choices}"
    )


def _asked_for(columns: list[Column], name: Scalar) -> Column:
    matches = [column for column in columns if fold(column.header) == fold(name)]
    if not matches and name.isdecimal():
        return columns[values.whole_number(name, 1, len(columns)) - 1]
    matches = matches or [column for column in columns if fold(column.header).startswith(fold(name))]
    if len(matches) > 1:
        choices = shortlist(str(column.number) for column in matches)
        raise Mistake(name.where, f"{quoted(name)} fits several columns; use a number: {choices}")
    if not matches:
        headers = [column.header for column in columns if column.header]
        advice = suggestion(name, headers) if headers else "it has no header, so use a number"
        raise Mistake(name.where, f"this table has no column {quoted(name)}; {advice}")
    return matches[0]


def _holds_weights(numbers: Column, results: Column) -> bool:
    if numbers.says_dice or any(re.search(r"\d ?[-+]", values.plain(cell)) for cell in numbers.filled):
        return False
    if numbers.says_weights or any(re.search(r"%|\.\d*[1-9]", cell) for cell in numbers.filled):
        return True
    found = [ranges.spans(cell) for cell in numbers.filled]
    if any(not spans or spans != [(spans[0][0],) * 2] for spans in found):
        return False
    singles = [spans[0][0] or 0 for spans in found if spans]
    if numbers.number < results.number:
        return singles != sorted(set(singles)) and sorted(singles) != list(range(1, len(singles) + 1))
    return not singles or singles != list(range(singles[0], singles[0] + len(singles)))


def _row(cell: Scalar) -> WrittenRow:
    return WrittenRow(values.words(cell, Report()))


def _as_list(results: Column, keys: FileKeys) -> tuple[list[WrittenEntry], Dice | None, str]:
    dice, cells = keys.roll or results.dice, results.filled
    if not dice:
        return [WrittenEntry(_row(cell)) for cell in cells], None, "with equal odds"
    if dice.outcomes != len(cells) or dice.count > 10:
        raise Mistake(
            keys.at("roll") if keys.roll else results.header.where,
            f"{dice} has {dice.outcomes} outcomes but there are {len(cells)} rows; add a column of ranges",
        )
    totals = zip(dice.weights, cells, strict=True)
    return (
        [WrittenEntry(_row(cell), range=Scalar(str(n), cell.where)) for n, cell in totals],
        dice,
        f"rolled on {dice}",
    )


def _check_for_blanks(results: Column, numbers: Column) -> None:
    for result, number in zip(results.cells, numbers.cells, strict=True):
        if not number and not not_here(result):
            advice = "write one, or a dash to leave it out"
            raise Mistake(result.where, f"{quoted(result)} has no range or weight; {advice}")


def _with_ranges(results: Column, numbers: Column) -> list[WrittenEntry]:
    entries = []
    for result, totals in zip(results.cells, numbers.cells, strict=True):
        if not not_here(totals):
            if not result:
                raise Mistake(totals.where, f"{quoted(totals)} has no result; write one, or a dash for none")
            entries.append(WrittenEntry(None if not_here(result) else _row(result), range=totals))
    return entries


def _weight(cell: Scalar) -> Fraction:
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cell):
        advice = "write thousands with no mark, and decimals to two places"
        raise Mistake(cell.where, f"{quoted(cell)} could be thousands or a decimal; {advice}")
    share = values.fraction(cell.replace(",", "."))
    if share is None:
        raise values.wrong(cell, "a weight; write it like 3, 0.5 or 25%")
    return share


def _with_weights(results: Column, numbers: Column) -> list[WrittenEntry]:
    pairs = [pair for pair in zip(results.cells, numbers.cells, strict=True) if not any(map(not_here, pair))]
    shares = [(result, share) for result, cell in pairs if (share := _weight(cell))]
    scale = lcm(*(share.denominator for _, share in shares))
    common = gcd(*(int(share * scale) for _, share in shares))
    entries = [WrittenEntry(_row(result), int(share * scale) // common) for result, share in shares]
    if sum(entry.weight for entry in entries) > MOST_TOTAL_WEIGHT:
        limit = f"the limit of {MOST_TOTAL_WEIGHT:,} shares"
        raise Mistake(numbers.header.where, f"these weights come to more than {limit}; round them")
    return entries
