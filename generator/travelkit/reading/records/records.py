"""A row under its header, or a note with its properties, as a record of labelled values."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from travelkit.lists import grouped
from travelkit.problems import Location
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.tables import EntriesFileKeys
from travelkit.reading.located import (
    ListNode,
    MappingNode,
    Mistake,
    Node,
    Report,
    Scalar,
    quoted,
    shortlist,
    tidy,
)
from travelkit.reading.names import fold, suggestion
from travelkit.reading.tables.importing import TEXT_FILES, unknown_kind
from travelkit.reading.tables.sheets.choosing import MOST_LINES_ABOVE
from travelkit.reading.tables.sheets.from_csv import csv_rows
from travelkit.reading.tables.sheets.from_markdown import markdown_sheets
from travelkit.reading.tables.sheets.from_workbook import WORKBOOKS, workbook_rows
from travelkit.reading.tables.sheets.sheet import (
    LINK,
    Cell,
    SheetForm,
    cell_from,
    header_key,
    not_here,
    words_of_link,
)
from travelkit.reading.text.hidden import front_matter, without_comments, without_front_matter
from travelkit.reading.yaml_nodes import YamlReader

BODY = "text"  # the label of a note's own text
FILE_NAME = "file name"
_OBSIDIANS_OWN = re.compile(
    r"tags?|alias(es)?|cssclass(es)?|(date|last)?(created|modified|updated)|date|(dg)?publish"
    r"|statblock|layout|image"
)
# "Known (y/n)" is the column Known, but "Name (GM only)" must not be taken for a name that players see.
_ASIDE = re.compile(r"\((?!.*\b(?:[gd]m|referee|judge|secret|hidden|private|true|real)\b(?!/)).*\)|['’]s")
_NOT_PRINTED = re.compile(r"(?ms)^(```+|~~~+).*?(?:^\1|\Z)|!\[\[[^\[\]]*\]\]|!\[[^\[\]]*\]\([^()]*\)")
_FOOTER = re.compile(r"(?i)(?:grand )?totals?:?|(?:note|source)s?:.*|[*†#].*|(?:generated|exported) .*")


class Field(NamedTuple):
    label: str  # its column's header, or its property's name
    value: Scalar

    @property
    def words(self) -> Scalar:
        """On one line."""
        return Scalar(" ".join(printable(self.value).replace("**", "").split()), self.value.where)


class Roles:
    """What each label stands for. The first pattern that fits decides."""

    def __init__(self, patterns: Mapping[str, str]) -> None:
        self._patterns = {role: re.compile(pattern) for role, pattern in patterns.items()}
        self._known: dict[str, str] = {}

    def of(self, label: str) -> str:
        """Empty for a label that is not known."""
        if label not in self._known:
            words = " ".join(re.findall(r"[^\W_]+|#", _ASIDE.sub("", label[:100].lower())))
            self._known[label] = next(
                (it for it in self._patterns if self._patterns[it].fullmatch(words)), ""
            )
        return self._known[label]


@dataclass
class Record:
    where: Location
    fields: list[Field]  # none is empty

    def by_role(self, roles: Roles) -> dict[str, list[Field]]:
        return grouped(self.fields, lambda field: roles.of(field.label))


def printable(markdown: str) -> str:
    """Links are reduced to their words, and headings to bold. Pictures and blocks of code are left out."""
    text = LINK.sub(words_of_link, _NOT_PRINTED.sub("", markdown))
    return re.sub(r"(?m)^#{1,6} (.+)", lambda it: f"\n**{it[1].replace('**', '').strip()}**\n", text).strip()


def as_notes(fields: Iterable[Field], is_labelled: Callable[[str], bool]) -> Scalar | None:
    """A paragraph for each."""
    texts = [(it, text) for it in fields if (text := printable(it.value))]
    notes = (f"**{it.label.rstrip(':')}:** {text}" if is_labelled(it.label) else text for it, text in texts)
    return Scalar("\n\n".join(notes), texts[0][0].value.where) if texts else None


def remark_on_lines(what: str, lines: list[Scalar], report: Report) -> None:
    if lines:
        more = f" and {len(lines) - 1} more" if lines[1:] else ""
        report.remark(lines[0].where, f"left out {what}: {quoted(lines[0])}{more}")


def remark_on_unprinted(records: list[Record], report: Report) -> None:
    values = [it.value for record in records for it in record.fields if _NOT_PRINTED.search(it.value)]
    remark_on_lines("a picture or a block of code in", values, report)


def read_records(
    keys: EntriesFileKeys, is_main: Callable[[str], bool], folder: RegionFolder, report: Report
) -> list[Record] | None:
    """None if it is no folder, and none of its tables has a column whose header `is_main`."""
    path = folder.find(keys.file)
    if path.is_dir():
        return [_note(folder.text(it), it) for it in folder.notes_in(path)]
    tables = [it for it in _tables(path, keys, folder, report) if _header_at(it[1], is_main) is not None]
    names = list(dict.fromkeys(name for name, _ in tables if name))
    if keys.heading:
        tables = [it for it in tables if fold(it[0]) == fold(keys.heading)]
        if not tables:
            advice = suggestion(keys.heading, names) if names else "take this key out"
            raise Mistake(
                keys.heading.where, f"there is no such table under {quoted(keys.heading)}; {advice}"
            )
    elif names[1:] and path.suffix.lower() in WORKBOOKS:
        advice = f"choose a 'heading': {shortlist(map(quoted, names))}"
        raise Mistake(
            keys.file.where, f"{quoted(keys.file)} has {len(names)} sheets that could be meant; {advice}"
        )
    return [record for _, rows in tables for record in _rows(rows, is_main, report)] if tables else None


def _tables(
    path: Path, keys: EntriesFileKeys, folder: RegionFolder, report: Report
) -> Iterable[tuple[str, list[list[Cell]]]]:
    suffix = path.suffix.lower()
    if suffix in WORKBOOKS:
        return workbook_rows(path, folder.bytes(path, keys.file.where), report).items()
    if suffix not in TEXT_FILES:
        raise unknown_kind(keys.file, ".csv, .tsv, .xlsx, .ods, .md or .txt")
    text = folder.text(path)
    sheets = [] if suffix in (".csv", ".tsv") else markdown_sheets(text)
    tables = [
        ("".join(it.titles[-1:]), it.rows)
        for it in sheets
        if it.starts_with_header and it.form is SheetForm.TABLE
    ]
    is_delimited = suffix in (".csv", ".tsv") or (
        suffix == ".txt" and "\t" in text.lstrip().partition("\n")[0]
    )
    return [("", list(csv_rows(text)))] if is_delimited else tables


def _header_at(rows: list[list[Cell]], is_main: Callable[[str], bool]) -> int | None:
    """A title above the header may have the same word in it, but has fewer cells."""
    filled = [n for n, row in enumerate(rows) if any(row)][:MOST_LINES_ABOVE]
    headers = [n for n in filled if any(map(is_main, rows[n]))]
    return next((n for n in headers if sum(map(bool, rows[n])) > 1), next(iter(headers), None))


def _rows(rows: list[list[Cell]], is_main: Callable[[str], bool], report: Report) -> Iterator[Record]:
    start = _header_at(rows, is_main) or 0
    header = rows[start]
    labels = list(filter(None, map(header_key, header)))
    if twice := next((it for it in header if it and labels.count(header_key(it)) > 1), None):
        raise Mistake(
            twice.where, f"two columns are headed {quoted(twice)}; rename one, or move its rows below"
        )
    skipped: list[Scalar] = [next(filter(None, row)) for row in rows[:start] if any(row)]
    for row in rows[start + 1 :]:
        filled = [cell for cell in row if not not_here(cell)]
        if not filled or list(filter(None, map(header_key, row))) == labels:
            continue
        if _FOOTER.fullmatch(filled[0]) and (not filled[1:] or "total" in filled[0].lower()):
            skipped.append(filled[0])
            continue
        cells = list(zip_longest(header, row, fillvalue=cell_from("", filled[0].where)))
        # A program may save the rows' numbers in a first column that has no header.
        if stray := [it for label, it in cells[row[0].isdecimal() :] if it and not label]:
            advice = "give its column one, or put double quotes round text that a comma has split"
            raise Mistake(stray[0].where, f"{quoted(stray[0])} has no header above it; {advice}")
        fields = [
            Field(str(label), Scalar(it.with_markup.strip(), it.where))
            for label, it in cells
            if label and not not_here(it)
        ]
        yield Record(filled[0].where, fields)
    remark_on_lines("a line that is no row", skipped, report)


def _note(text: Scalar, path: Path) -> Record:
    matter = front_matter(text)
    # The marks round it become blanks, so that its lines keep their numbers.
    inner = Scalar(re.sub(r"(?m)^(?:---|\.\.\.)[ \t]*$", "", matter), text.where)
    documents = YamlReader(Report()).documents(inner) if "+++" not in matter[:4] else []
    properties = (
        it for document in documents if isinstance(document, MappingNode) for it in document.items()
    )
    fields = [
        Field(str(name), _flat(node)) for name, node in properties if not _OBSIDIANS_OWN.fullmatch(fold(name))
    ]
    body = without_comments(without_front_matter(text), keep_lines=True)
    title = re.match(r"\s*# +(.*)", body)
    if title and fold(title[1]) in fold(path.stem):
        body = "\n" * title[0].count("\n") + body[title.end() :]
    fields += [Field(FILE_NAME, Scalar(tidy(path.stem), text.where)), Field(BODY, Scalar(body, text.where))]
    return Record(text.where, [it for it in fields if not not_here(it.value) and it.value != "null"])


def _flat(node: Node) -> Scalar:
    if isinstance(node, ListNode):
        return Scalar(", ".join(map(_flat, node)), node.where)
    if isinstance(node, MappingNode) and list(node) == ["name", "desc"]:  # a trait, in Fantasy Statblocks
        return Scalar(": ".join(map(_flat, node.values())), node.where)
    if isinstance(node, MappingNode):
        return Scalar(" ".join(f"{name} {_flat(value)}" for name, value in node.items()), node.where)
    return node
