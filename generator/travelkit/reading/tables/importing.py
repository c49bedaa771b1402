"""Finds the table that `{file, heading, column}` stands for."""

from pathlib import Path

from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.tables import FileKeys, WrittenTable
from travelkit.reading.names import fold, suggestion
from travelkit.reading.report import Mistake, Report, quoted, shortlist
from travelkit.reading.tables.columns import read_columns
from travelkit.reading.tables.csv_sheets import csv_sheets
from travelkit.reading.tables.markdown_sheets import markdown_sheets
from travelkit.reading.tables.sheets import Sheet

MOST_CELLS_READ = 500_000
_READERS = {".csv": csv_sheets, ".tsv": csv_sheets, ".md": markdown_sheets, ".markdown": markdown_sheets}


class Importer:
    def __init__(self, folder: RegionFolder, report: Report) -> None:
        self._folder, self._report = folder, report
        self._sheets: dict[Path, list[Sheet]] = {}
        self._cells = 0

    def table(self, keys: FileKeys) -> WrittenTable:
        path = self._folder.find(keys.file)
        if path.suffix.lower() not in _READERS:
            advice = (
                "save it as CSV" if path.suffix.lower() in (".xlsx", ".xls", ".ods") else "use one of those"
            )
            raise Mistake(keys.file.where, f"{quoted(keys.file)} is not a .csv, .tsv or .md file; {advice}")
        if path not in self._sheets:
            self._sheets[path] = _READERS[path.suffix.lower()](self._folder.text(path))
        sheet = _chosen(self._sheets[path], keys)
        self._cells += len(self._sheets[path]) + len(sheet.rows) * max(map(len, sheet.rows))
        if self._cells > MOST_CELLS_READ:
            limit = f"the limit of {MOST_CELLS_READ:,} cells, counting a table each time it is named"
            raise self._report.refuse(keys.file.where, f"the region's imported tables are over {limit}")
        return read_columns(sheet, keys, self._report)


def _chosen(sheets: list[Sheet], keys: FileKeys) -> Sheet:
    file = quoted(keys.file)
    if not sheets:
        raise Mistake(keys.file.where, f"there is no table in {file}")
    if keys.heading:
        headings = {fold(heading): heading for sheet in sheets for heading in sheet.headings}
        wanted = fold(keys.heading.lstrip("# "))
        matches = [wanted] if wanted in headings else [name for name in headings if name.startswith(wanted)]
        if not matches:
            advice = suggestion(keys.heading, headings.values()) if headings else "it has no headings"
            raise Mistake(keys.heading.where, f"{file} has no table under {quoted(keys.heading)}; {advice}")
        if len(matches) > 1:
            choices = shortlist(quoted(headings[name]) for name in matches)
            raise Mistake(keys.heading.where, f"{quoted(keys.heading)} could be {choices}; write more of it")
        directly = [sheet for sheet in sheets if matches == list(map(fold, sheet.headings[-1:]))]
        sheets = directly or [sheet for sheet in sheets if matches[0] in map(fold, sheet.headings)]
    if len(sheets) > 1 and keys.column:
        sheets = [sheet for sheet in sheets if fold(keys.column) in map(fold, sheet.rows[0])] or sheets
    if len(sheets) > 1:
        last = dict.fromkeys(quoted(sheet.headings[-1]) for sheet in sheets if sheet.headings)
        advice = f"choose a 'heading': {shortlist(last)}" if len(last) > 1 else "give each its own heading"
        raise Mistake(keys.at("heading"), f"{file} has {len(sheets)} tables that could be meant; {advice}")
    return sheets[0]
