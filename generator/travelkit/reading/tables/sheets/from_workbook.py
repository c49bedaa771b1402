"""The cells of an .xlsx or .ods workbook, as they would be if each sheet were saved as CSV."""

import re
import zlib
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import BadZipFile, ZipFile

from travelkit.problems import Location
from travelkit.reading.folder import check_unpacked_size
from travelkit.reading.located import Mistake, Report, quoted, tidy
from travelkit.reading.tables.sheets.sheet import MOST_CELLS, MOST_COLUMNS, Cell, cell_from, check_size

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

WORKBOOKS = (".xlsx", ".ods")
# The library takes memory for every cell up to the last that is filled, however few of them are.
_FAR_CELL = re.compile(rb'<c r="(?:[A-Z]{3}\d+|[A-Z]{2}\d{5}|[A-Z]+\d{6,})"[^<>]*+(?<!/)>')
_MANY_ROWS = re.compile(rb'rows-repeated="\d{5}')


def workbook_rows(path: Path, data: bytes, report: Report) -> dict[str, list[list[Cell]]]:
    """By the name of each sheet that is not hidden or empty."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    start, is_ods = Location(str(path)), path.suffix.lower() == ".ods"
    sheets: dict[str, list[list[Cell]]] = {}
    try:
        _check_parts(path, data)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        for about in (it for it in book.sheets_metadata if it.typ == SheetTypeEnum.WorkSheet):
            name = tidy(about.name)
            if about.visible != SheetVisibleEnum.Visible:
                report.remark(start, f"left out the hidden sheet {quoted(name)}")
            elif (sheet := book.get_sheet_by_name(about.name, load_merged_cells=not is_ods)).end:
                rows, columns = (last + 1 for last in sheet.end)
                so_far = sum(len(row) for each in sheets.values() for row in each)
                check_size(so_far + rows * columns, columns, start)
                sheets[name] = _cells(sheet, f"{path}[{name}]", is_ods)
    except (BadZipFile, CalamineError, EOFError, RuntimeError, ValueError, zlib.error):
        advice = "open it in your spreadsheet program, and save it again with no password"
        raise Mistake(start, f"this is not a whole {path.suffix} workbook; {advice}") from None
    return sheets


def _check_parts(path: Path, data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        check_unpacked_size(sum(part.file_size for part in archive.infolist()), path)
        for xml in map(archive.read, archive.infolist()):
            gaps = ((table, _MANY_ROWS.search(table)) for table in xml.split(b"</table:table>"))
            if _FAR_CELL.search(xml) or any(
                gap and b"value-type" in table[gap.end() :] for table, gap in gaps
            ):
                limit = f"the limit of {MOST_CELLS:,} cells or {MOST_COLUMNS} columns"
                advice = "delete what lies far below or to the right of your tables"
                raise Mistake(Location(str(path)), f"a sheet here is over {limit}; {advice}")


def _cells(sheet: "CalamineSheet", file: str, is_ods: bool) -> list[list[Cell]]:
    rows = [list(map(_shown, row)) for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)]
    # A cell that is merged down several rows belongs to each of them.
    for (top, left), (bottom, right) in () if is_ods else sheet.merged_cell_ranges:
        for row in rows[top + 1 : bottom + 1] if left == right < len(rows[0]) else ():
            row[left] = rows[top][left] if any(row) else ""
    return [
        [cell_from(value, Location(file, line, column)) for column, value in enumerate(row, 1)]
        for line, row in enumerate(rows, 1)
    ]


def _shown(value: object) -> str:
    """An error, such as #N/A, has its text as its `value`."""
    if isinstance(value, float):
        return f"{value:.10f}".rstrip("0").rstrip(".")
    return tidy(str(getattr(value, "value", value)).replace("\r\n", "\n"))
