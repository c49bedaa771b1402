"""Reads the table that `{file, heading, column}` stands for, and the tables that it links to."""

from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path, PurePosixPath

from travelkit.lists import grouped
from travelkit.problems import Location
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.tables import FileKeys, WrittenTable
from travelkit.reading.nodes import MappingNode, Scalar
from travelkit.reading.report import Mistake, Report, quoted
from travelkit.reading.tables.choosing import chosen_rows
from travelkit.reading.tables.csv_sheets import csv_sheets
from travelkit.reading.tables.interpreting import interpret
from travelkit.reading.tables.linked_tables import TableLink, with_links_rolled
from travelkit.reading.tables.markdown_sheets import markdown_sheets
from travelkit.reading.tables.sheets import Sheet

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
        self._sheets: dict[Path, list[Sheet]] = {}
        self._cells = 0

    def table(self, keys: FileKeys) -> WrittenTable:
        return self._read(self._folder.find(keys.file), keys, ())

    def _read(self, path: Path, keys: FileKeys, linked_from: tuple[Location, ...]) -> WrittenTable:
        suffix = path.suffix.lower()
        if suffix not in _READERS:
            advice = "save it as CSV" if suffix in (".xlsx", ".xls", ".ods") else "use one of those"
            raise Mistake(
                keys.file.where, f"{quoted(keys.file)} is not a .csv, .tsv, .md or .txt file; {advice}"
            )
        if path not in self._sheets:
            self._sheets[path] = _READERS[suffix](self._folder.text(path))
        rows = chosen_rows(self._sheets[path], keys)
        cells = len(rows.sheet.rows) * max(map(len, rows.sheet.rows))
        self._spend(len(self._sheets[path]) + cells, keys.file.where)
        table = interpret(rows, keys, self._report)
        return with_links_rolled(
            table,
            follow=partial(self._follow, path, linked_from),
            spend=partial(self._spend, CELLS_FOR_A_LINKED_ROW, keys.file.where),
        )

    def _follow(self, path: Path, linked_from: tuple[Location, ...], link: TableLink) -> WrittenTable | None:
        where = link.note.where
        try:
            if where in linked_from:
                raise Mistake(where, "this links back to a table that it is in; write the result in words")
            if len(linked_from) >= DEEPEST_LINKS:
                raise Mistake(where, f"tables are linked here past the limit of {DEEPEST_LINKS} deep")
            target = self._note(link.note, path) if link.note else path
            keys = MappingNode(where)
            given = {"file": Scalar(target.name, where), "heading": link.heading, "column": link.column}
            keys.update({Scalar(name, where): value for name, value in given.items()})
            table = self._read(target, FileKeys.read(keys, self._report), (*linked_from, where))
        except Mistake as mistake:
            if link.is_certain:
                raise
            self._report.remark(where, f"kept this link as words, since {mistake.message}")
            return None
        return table if link.is_certain or table.dice or link.heading.startswith("^") else None

    def _note(self, name: Scalar, linked_from: Path) -> Path:
        """As Obsidian finds it: by its path from here or from the top, or else by its name in any folder."""
        file = name if PurePosixPath(name).suffix.lower() in _READERS else f"{name}.md"
        for beside in (linked_from.parent, None):
            with suppress(Mistake):
                return self._folder.find(Scalar(file, name.where), beside)
        matches = self._notes_by_name.get(PurePosixPath(file).name.casefold(), [])
        if len(matches) > 1:
            raise Mistake(name.where, f"several notes are named {quoted(name)}; put its folder in the link")
        return self._folder.find(Scalar(matches[0] if matches else file, name.where))

    @cached_property
    def _notes_by_name(self) -> dict[str, list[str]]:
        notes = (path.relative_to(self._folder.path).as_posix() for path in self._folder.path.rglob("*.md"))
        return grouped(notes, lambda note: PurePosixPath(note).name.casefold())

    def _spend(self, cells: int, where: Location) -> None:
        self._cells += cells
        if self._cells > MOST_CELLS_READ:
            limit = f"the limit of {MOST_CELLS_READ:,} cells, counting a table each time it is named"
            raise self._report.refuse(where, f"the region's imported tables are over {limit}")
