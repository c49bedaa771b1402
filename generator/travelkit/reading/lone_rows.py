"""One text in place of a table is its only row. This asks where it seems to be meant otherwise."""

import re

from travelkit.reading.context import ReadingContext
from travelkit.reading.format.tables import Written, WrittenRow
from travelkit.reading.format.values import plain
from travelkit.reading.names import fold
from travelkit.reading.report import quoted
from travelkit.reading.sources import visible_files
from travelkit.reading.text.tokens import DICE

_TABLE_FILES = (".csv", ".tsv", ".md", ".txt")
_SAME = re.compile(r"(?:the )?same(?: as .*)?|(?:as |by )?day|default|inherit")
_UNREADABLE = re.compile(r"https?://\S+|.+\.(?:pdf|docx?|odt|rtf|html?)")


def check_lone_rows(context: ReadingContext) -> None:
    """Reports what would otherwise be met as a monster called "same", "3" or "beasts.pdf"."""
    document = context.document
    terrain = document.terrain.values()
    encounters = [document.region.encounters, *(keys.encounters for keys in document.places.values())]
    encounters += [table for keys in terrain for table in (keys.encounters, keys.night_encounters)]
    hazards = [document.region.hazards, *(keys.hazards for keys in terrain)]
    files = {fold(file.stem): file.name for file in visible_files(context.folder.path, _TABLE_FILES)}
    for written in encounters:
        _check(written, files, set(map(fold, document.terrain)), context)
    for written in hazards:
        _check(written, files, set(), context)  # a hazard may well be called Ice or Reef


def _check(
    written: Written | None, files: dict[str, str], terrain: set[str], context: ReadingContext
) -> None:
    if not isinstance(written, WrittenRow) or written.keys or context.definitions.get(written.text):
        return
    if advice := _advice(written.text, files, terrain):
        problem = f"{quoted(written.text)} would be this table's only result"
        context.report.error(written.text.where, f"{problem}; {advice}; if it is a result, put it in [ ]")


def _advice(text: str, files: dict[str, str], terrain: set[str]) -> str | None:
    if fold(text) in files:
        return f"to read the file, write {quoted(files[fold(text)])}"
    if fold(text) in terrain:
        return "to share that terrain's table, put it under 'tables' and write its $id in both"
    if _SAME.fullmatch(plain(text)):
        return "take this key out to get the usual table"
    if _UNREADABLE.fullmatch(plain(text)):
        return "save the table as .csv, .md or .txt in the region's folder, and name that"
    if text.isdecimal() or re.fullmatch(DICE, text):
        return "list the rows here, and give the odds as 'encounter_chance' or 'hazard_chance'"
    return None
