"""Finds, among the tables of a file, the one that `heading` and `column` ask for."""

from collections import Counter
from collections.abc import Iterable

from travelkit.reading.format.tables import FileKeys
from travelkit.reading.names import fold, suggestion
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted, shortlist
from travelkit.reading.tables.headers import HeadedRows, headed_rows
from travelkit.reading.tables.sheets import Sheet, SheetForm


def chosen_rows(sheets: list[Sheet], keys: FileKeys) -> HeadedRows:
    file = quoted(keys.file)
    if not sheets:
        raise Mistake(keys.file.where, f"there is no table or list in {file}")
    sheets = _under(keys.heading, sheets, file) if keys.heading else _likeliest(sheets)
    parts = [part for sheet in sheets for part in headed_rows(sheet, keys)]
    if keys.column and len(parts) > 1:
        parts = _with_column(parts, fold(keys.column))
    if len(parts) == 1:
        return parts[0]
    sheets = list(dict.fromkeys(part.sheet for part in parts))
    if len(sheets) == 1:
        choices = _unique(cell for part in parts for cell in part.header)
        second = f"a second header on line {parts[1].header[0].where.line} of {file}"
        raise Mistake(keys.at("column"), f"this table has {second}; choose a 'column': {choices}")
    names = [f"^{sheet.block_id}" if sheet.block_id else "".join(sheet.titles[-1:]) for sheet in sheets]
    choices = _unique(names)
    advice = f"choose a 'heading': {choices}" if choices else "give each its own heading"
    raise Mistake(keys.at("heading"), f"{file} has {len(sheets)} tables that could be meant; {advice}")


def _unique(names: Iterable[str]) -> str:
    """Those that would tell one table from the others."""
    return shortlist(quoted(name) for name, count in Counter(names).items() if name and count == 1)


def _likeliest(sheets: list[Sheet]) -> list[Sheet]:
    form = min(sheet.form for sheet in sheets)
    return [sheet for sheet in sheets if sheet.form is form]


def _with_column(parts: list[HeadedRows], wanted: str) -> list[HeadedRows]:
    exactly = [part for part in parts if wanted in map(fold, part.header)]
    return exactly or [p for p in parts if any(fold(cell).startswith(wanted) for cell in p.header)] or parts


def _names(sheet: Sheet) -> dict[str, str]:
    return {fold(name): name for name in (*sheet.headings, *sheet.titles)}


def _under(heading: Scalar, sheets: list[Sheet], file: str) -> list[Sheet]:
    """The sheets under a heading, which may be cut short, or the one with a block id."""
    wanted = fold(heading.lstrip("#^ "))
    blocks = [sheet for sheet in sheets if sheet.block_id and fold(sheet.block_id) == wanted]
    found = [] if "^" in heading else [sheet for sheet in sheets if wanted in _names(sheet)]
    if blocks and (not found or blocks[0] in found):
        return blocks
    if not found:
        wanted = _completed(heading, [] if "^" in heading else sheets, _choices(sheets), file)
        found = [sheet for sheet in sheets if wanted in _names(sheet)]
    directly = [sheet for sheet in found if wanted in map(fold, sheet.titles)]
    likeliest = _likeliest(found)
    # A numbered list right under the heading is as likely to be meant as a table under a subheading.
    numbered = [sheet for sheet in directly if sheet.form is SheetForm.NUMBERED_LIST]
    return [sheet for sheet in directly if sheet.form is likeliest[0].form] or numbered + likeliest


def _choices(sheets: list[Sheet]) -> list[str]:
    blocks = [f"^{sheet.block_id}" for sheet in sheets if sheet.block_id]
    return [name for sheet in sheets for name in _names(sheet).values()] + blocks


def _completed(heading: Scalar, sheets: list[Sheet], choices: list[str], file: str) -> str:
    """The one heading that starts this way, folded."""
    start = fold(heading.lstrip("# "))
    fitting = [sheet for sheet in sheets if any(name.startswith(start) for name in _names(sheet))]
    if not fitting:
        advice = suggestion(heading, choices) if choices else "it has no headings"
        raise Mistake(heading.where, f"{file} has no table under {quoted(heading)}; {advice}")
    names = {key: name for sheet in _likeliest(fitting) for key, name in _names(sheet).items()}
    matches = [key for key in names if key.startswith(start)]
    if len(matches) > 1:
        could_be = shortlist(quoted(names[key]) for key in matches)
        raise Mistake(heading.where, f"{quoted(heading)} could be {could_be}; write more of it")
    return matches[0]
