"""Says, for `check` to print, how a table was read and what was left out of it."""

from travelkit.lists import listed
from travelkit.reading.format.tables import WrittenTable
from travelkit.reading.report import Mistake, Report, quoted
from travelkit.reading.tables.readings.columns import Column
from travelkit.reading.tables.readings.evidence import ReadAs
from travelkit.reading.tables.readings.named_dice import dice_named_in
from travelkit.reading.tables.readings.reading import Reading
from travelkit.reading.tables.sheets.sheet import Sheet


def account_for_cells(
    sheet: Sheet, columns: list[Column], reading: Reading, table: WrittenTable, report: Report
) -> None:
    count = sum(entry.result is not None for entry in table.entries)
    if not count:
        raise Mistake(table.where, "this column has no results; choose another, or fill it in")
    clauses = [f"read {count} results from column {reading.results.label}, {_how(reading, table)}"]
    if reading.appearing:
        clauses.append(f"took how many appear from column {reading.appearing.label}")
    used = (reading.results, reading.odds, reading.appearing)
    unused = [each for each in columns if any(each.cells) and each not in used and not each.picked_the_rows]
    if unused:
        labels = listed(column.label for column in unused)
        clauses.append(f"left out column {labels}" if len(unused) == 1 else f"left out columns {labels}")
    rows = sum(map(any, zip(*(column.cells for column in reading.columns), strict=True)))
    if left_out := rows + len(reading.results.other_rows) - count:
        clauses.append(f"left out {left_out} of the rows")
    if not sheet.header:
        clauses.append("no row was taken for a header")
    report.remark(table.where, "; ".join(clauses))
    for line in sheet.joined:
        report.remark(line.where, f"joined {quoted(line)} to the row above")
    for line in sheet.skipped:
        report.remark(line.where, f"skipped the line {quoted(line)}")


def _how(reading: Reading, table: WrittenTable) -> str:
    if reading.read_as is ReadAs.WEIGHTS:
        return f"weighted by column {reading.odds.label}"
    if not table.dice:
        return "with equal odds"
    named = reading.dice
    if named.roll or table.dice in named.binding + named.nearby + dice_named_in([reading.odds.header]):
        return f"rolled on {table.dice}"
    return f"rolled on {table.dice}, going by the ranges"
