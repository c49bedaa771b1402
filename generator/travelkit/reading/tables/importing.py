"""From `{file, heading, column}` to a table. `Importer._read` is the whole path, one step to a line."""

from functools import partial
from pathlib import Path

from travelkit.problems import Location
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.tables import FileKeys, WrittenTable
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, Report, quoted
from travelkit.reading.tables.linked_tables import NoteFinder, TableLink, with_links_rolled
from travelkit.reading.tables.readings.accounting import account_for_cells
from travelkit.reading.tables.readings.columns import columns_of
from travelkit.reading.tables.readings.rows import with_asked_rows
from travelkit.reading.tables.readings.rule import the_one_reading
from travelkit.reading.tables.sheets.choosing import chosen_sheet
from travelkit.reading.tables.sheets.from_csv import csv_sheets
from travelkit.reading.tables.sheets.from_markdown import markdown_sheets
from travelkit.reading.tables.sheets.sheet import Sheet

MOST_CELLS_READ = 500_000
CELLS_FOR_A_LINKED_ROW = 10
DEEPEST_LINKS = 10


def _text_sheets(text: Scalar) -> list[Sheet]:
    """Text pasted from a book, unless it has a spreadsheet's tabs or no list at all."""
    has_columns = any(line.strip().count("\t") > 1 for line in text.split("\n", 20)[:20])
    return csv_sheets(text) if has_columns else markdown_sheets(text) or csv_sheets(text)


_READERS = {
    ".csv": csv_sheets,
    ".tsv": csv_sheets,
    ".md": markdown_sheets,
    ".markdown": markdown_sheets,
    ".txt": _text_sheets,
}


class Importer:
    """Imports all of one region's tables, reading each file once and keeping count of their size."""

    def __init__(self, folder: RegionFolder, report: Report) -> None:
        self._folder = folder
        self._report = report
        self._notes = NoteFinder(folder)
        self._sheets: dict[Path, list[Sheet]] = {}
        self._cells = 0

    def table(self, keys: FileKeys) -> WrittenTable:
        return self._read(self._folder.find(keys.file), keys, ())

    def _read(self, path: Path, keys: FileKeys, linked_from: tuple[Location, ...]) -> WrittenTable:
        sheets = self._sheets_in(path, keys.file)
        sheet = chosen_sheet(sheets, keys)
        self._spend(len(sheets) + sheet.size, keys.file.where)
        columns = columns_of(sheet, keys)
        columns = with_asked_rows(columns, keys)
        reading = the_one_reading(sheet, columns, keys)
        table = reading.table(self._report)
        account_for_cells(sheet, columns, reading, table, self._report)
        return with_links_rolled(
            table,
            follow=partial(self._follow, path, linked_from),
            spend=partial(self._spend, CELLS_FOR_A_LINKED_ROW, keys.file.where),
        )

    def _sheets_in(self, path: Path, name: Scalar) -> list[Sheet]:
        suffix = path.suffix.lower()
        if suffix not in _READERS:
            advice = "save it as CSV" if suffix in (".xlsx", ".xls", ".ods") else "use one of those"
            raise Mistake(name.where, f"{quoted(name)} is not a .csv, .tsv, .md or .txt file; {advice}")
        if path not in self._sheets:
            self._sheets[path] = _READERS[suffix](self._folder.text(path))
        return self._sheets[path]

    def _follow(self, path: Path, linked_from: tuple[Location, ...], link: TableLink) -> WrittenTable | None:
        where = link.note.where
        try:
            if where in linked_from:
                raise Mistake(where, "this links back to a table that it is in; write the result in words")
            if len(linked_from) >= DEEPEST_LINKS:
                raise Mistake(where, f"tables are linked here past the limit of {DEEPEST_LINKS} deep")
            target = self._notes.find(link.note, path)
            table = self._read(target, link.file_keys(target, self._report), (*linked_from, where))
        except Mistake as mistake:
            if link.is_certain:
                raise
            self._report.remark(where, f"kept this link as words, since {mistake.message}")
            return None
        return table if link.is_certain or table.dice or link.heading.startswith("^") else None

    def _spend(self, cells: int, where: Location) -> None:
        self._cells += cells
        if self._cells > MOST_CELLS_READ:
            limit = f"the limit of {MOST_CELLS_READ:,} cells, counting a table each time it is named"
            raise self._report.refuse(where, f"the region's imported tables are over {limit}")
