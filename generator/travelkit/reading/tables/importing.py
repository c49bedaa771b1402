"""From `{file, heading, column}` to a table. `Importer._read` takes a sheet there, one step to a line."""

from functools import partial
from pathlib import Path

from travelkit.lists import listed
from travelkit.problems import Location
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.tables import FileKeys, KeyNeeded, WrittenTable
from travelkit.reading.located import Mistake, Report, Scalar, quoted
from travelkit.reading.tables.linked_tables import NoteFinder, TableLink, check_dice_spans, with_links_rolled
from travelkit.reading.tables.readings.columns import Column, columns_of
from travelkit.reading.tables.readings.evidence import ReadAs
from travelkit.reading.tables.readings.reading import Reading, dice_named_in
from travelkit.reading.tables.readings.rows import with_asked_rows
from travelkit.reading.tables.readings.rule import the_one_reading
from travelkit.reading.tables.sheets.choosing import chosen_sheet
from travelkit.reading.tables.sheets.from_csv import csv_sheets, sheets_of
from travelkit.reading.tables.sheets.from_foundry import FOUNDRY_FILES, foundry_sheets
from travelkit.reading.tables.sheets.from_markdown import markdown_sheets
from travelkit.reading.tables.sheets.from_workbook import WORKBOOKS, workbook_rows
from travelkit.reading.tables.sheets.sheet import Cell, Says, Sheet, header_says

MOST_CELLS_READ = 500_000
CELLS_FOR_A_LINKED_ROW = 10
DEEPEST_LINKS = 10
TEXT_FILES = (".csv", ".tsv", ".md", ".markdown", ".txt")


def unknown_kind(name: Scalar, kinds: str) -> Mistake:
    advice = (
        "save it as .xlsx" if name.lower().endswith((".xls", ".xlsm", ".numbers")) else "use one of those"
    )
    return Mistake(name.where, f"{quoted(name)} is not a {kinds} file; {advice}")


def _sheets_in(text: Scalar, suffix: str, asks_for_a_column: bool) -> list[Sheet]:
    """A .txt file is text pasted from a book, unless it has a spreadsheet's tabs or no list at all."""
    if suffix in (".md", ".markdown"):
        return markdown_sheets(text)
    if suffix != ".txt" or any(line.strip().count("\t") > 1 for line in text.split("\n", 20)[:20]):
        return csv_sheets(text)
    return markdown_sheets(text) or csv_sheets(text, may_be_prose=not asks_for_a_column)


def _check_spans(sheet: Sheet, reading: Reading) -> None:
    """Only those that are used, in a row or as the table's dice."""
    cells = reading.results.cells + (reading.appearing.cells if reading.appearing else [])
    if not reading.dice.roll:
        titles = [title for title in sheet.titles if isinstance(title, Cell)]
        cells += [reading.odds.header, reading.results.header, *titles]
    for cell in cells:
        check_dice_spans(cell)


class Importer:
    """Imports all of one region's tables, reading each file once and keeping count of their size."""

    def __init__(self, folder: RegionFolder, report: Report) -> None:
        self._folder = folder
        self._report = report
        self._notes = NoteFinder(folder)
        self._sheets: dict[tuple[Path, bool], list[Sheet]] = {}
        self._cells = 0

    def table(self, keys: FileKeys) -> WrittenTable:
        path = self._folder.find(keys.file)
        return self._read(path, self._sheet(path, keys), keys, ())

    def _read(
        self, path: Path, sheet: Sheet, keys: FileKeys, linked_from: tuple[Location, ...]
    ) -> WrittenTable:
        columns = columns_of(sheet, keys)
        columns = with_asked_rows(columns, keys)
        reading = the_one_reading(sheet, columns, keys)
        _check_spans(sheet, reading)
        table = reading.table(self._report)
        account_for_cells(sheet, columns, reading, table, self._report)
        return with_links_rolled(
            table,
            follow=partial(self._follow, path, linked_from),
            spend=partial(self._spend, CELLS_FOR_A_LINKED_ROW, keys.file.where),
        )

    def _sheet(self, path: Path, keys: FileKeys) -> Sheet:
        name = keys.file
        suffix = path.suffix.lower()
        if suffix not in (*TEXT_FILES, *WORKBOOKS, *FOUNDRY_FILES):
            raise unknown_kind(name, ".csv, .tsv, .xlsx, .ods, .md, .txt or .json")
        asks_for_a_column = suffix == ".txt" and bool(keys.column or keys.where)
        if (path, asks_for_a_column) not in self._sheets:
            self._sheets[path, asks_for_a_column] = self._all_sheets(path, name, asks_for_a_column)
        sheets = self._sheets[path, asks_for_a_column]
        sheet = chosen_sheet(sheets, keys)
        self._spend(len(sheets) + sheet.size, name.where)
        return sheet

    def _all_sheets(self, path: Path, name: Scalar, asks_for_a_column: bool) -> list[Sheet]:
        suffix = path.suffix.lower()
        if suffix in WORKBOOKS:
            book = workbook_rows(path, self._folder.bytes(path, name.where), self._report)
            return [sheet for title, rows in book.items() for sheet in sheets_of(rows, (title,))]
        if suffix in FOUNDRY_FILES:
            return foundry_sheets(self._folder.text(path), suffix == ".json", self._report)
        return _sheets_in(self._folder.text(path), suffix, asks_for_a_column)

    def _follow(self, path: Path, linked_from: tuple[Location, ...], link: TableLink) -> WrittenTable | None:
        where = link.note.where
        is_for_rolling = link.is_certain
        try:
            if where in linked_from:
                raise Mistake(where, "this links back to a table that it is in; write the result in words")
            if len(linked_from) >= DEEPEST_LINKS:
                raise Mistake(where, f"tables are linked here past the limit of {DEEPEST_LINKS} deep")
            target = self._notes.find(link.note, path)
            keys = link.file_keys(target, self._report)
            sheet = self._sheet(target, keys)
            is_for_rolling |= link.heading.startswith("^") or Says.ROLL in map(header_says, sheet.header)
            table = self._read(target, sheet, keys, (*linked_from, where))
        except Mistake as mistake:
            if is_for_rolling and isinstance(mistake, KeyNeeded):
                advice = "a link takes no keys, so list that file under 'tables' and link to it by its $name"
                raise Mistake(mistake.where, f"{mistake.message}; {advice}") from None
            if is_for_rolling:
                raise
            self._report.remark(where, f"kept this link as words, since {mistake.message}")
            return None
        return table if link.is_certain or table.dice or link.heading.startswith("^") else None

    def _spend(self, cells: int, where: Location) -> None:
        self._cells += cells
        if self._cells > MOST_CELLS_READ:
            limit = f"the limit of {MOST_CELLS_READ:,} cells, counting a table each time it is named"
            raise self._report.refuse(where, f"the region's imported tables are over {limit}")


def account_for_cells(
    sheet: Sheet, columns: list[Column], reading: Reading, table: WrittenTable, report: Report
) -> None:
    """Says, for `check` to print, how a table was read and what was left out of it."""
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
