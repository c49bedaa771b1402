"""Finds, among the tables of a file, the one that `heading` and `column` ask for."""

from collections import Counter
from collections.abc import Iterable

from travelkit.lists import with_most
from travelkit.reading.format.tables import FileKeys, KeyNeeded
from travelkit.reading.names import fold, suggestion
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted, shortlist
from travelkit.reading.tables.sheets.headers import split_at_headers
from travelkit.reading.tables.sheets.sheet import Sheet


def chosen_sheet(sheets: list[Sheet], keys: FileKeys) -> Sheet:
    """With its header found."""
    file = quoted(keys.file)
    if not sheets:
        raise Mistake(keys.file.where, f"there is no table or list in {file}")
    sheets = _under(keys.heading, sheets, file) if keys.heading else with_most(sheets, lambda each: each.form)
    parts = [part for sheet in sheets for part in split_at_headers(sheet, keys)]
    if column := keys.column:
        parts = with_most(parts, lambda part: _fit(column, part.header))
    if len(parts) == 1:
        if parts[0].question:
            raise parts[0].question
        return parts[0]
    if len(sheets) == 1:
        choices = _unique(cell for part in parts for cell in part.header)
        second = f"a second header on line {parts[1].header[0].where.line} of {file}"
        raise KeyNeeded(keys.at("column"), f"this table has {second}; choose a 'column': {choices}")
    choices = _unique(name for sheet in sheets for name in _names(sheet)[-1:])
    advice = f"choose a 'heading': {choices}" if choices else "give each its own heading"
    raise KeyNeeded(keys.at("heading"), f"{file} has {len(sheets)} tables that could be meant; {advice}")


def _under(heading: Scalar, sheets: list[Sheet], file: str) -> list[Sheet]:
    """The likeliest sheets with this heading, title or block id, which may be cut short."""
    wanted = heading.lstrip("# ")
    names = {fold(name): name for sheet in sheets for name in _names(sheet)}
    if not {fold(wanted), fold(f"^{wanted}")} & names.keys():
        found = with_most([each for each in sheets if _fit(wanted, _names(each))], lambda each: each.form)
        fitting = {fold(name): name for sheet in found for name in _names(sheet) if _fit(wanted, [name])}
        if not fitting:
            advice = suggestion(heading, names.values()) if names else "it has no headings"
            raise Mistake(heading.where, f"{file} has no table under {quoted(heading)}; {advice}")
        if len(fitting) > 1:
            choices = shortlist(map(quoted, fitting.values()))
            raise Mistake(heading.where, f"{quoted(heading)} could be {choices}; write more of it")
        (wanted,) = fitting
    blocks = [
        sheet for sheet in sheets if sheet.block_id and fold(sheet.block_id) == fold(wanted.lstrip("^"))
    ]
    found = [sheet for sheet in sheets if fold(wanted) in map(fold, _names(sheet))]
    # A list right under the heading is as likely to be meant as a table under one of its subheadings.
    return blocks or with_most(found, lambda sheet: sheet.form + (fold(wanted) in map(fold, sheet.titles)))


def _names(sheet: Sheet) -> list[str]:
    """From the least particular to the most."""
    return [*sheet.headings[:-1], *sheet.titles, *([f"^{sheet.block_id}"] if sheet.block_id else [])]


def _fit(wanted: str, names: Iterable[str]) -> int:
    """2 if it is one of the names, 1 if it starts one, and otherwise 0."""
    fitting = [fold(name) for name in names if fold(name).startswith(fold(wanted))]
    return 2 if fold(wanted) in fitting else min(len(fitting), 1)


def _unique(names: Iterable[str]) -> str:
    """Those that would tell one table from the others."""
    return shortlist(quoted(name) for name, count in Counter(names).items() if name and count == 1)
