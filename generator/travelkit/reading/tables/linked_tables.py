"""Links from a result to another table, as Obsidian writes them. That table is rolled in their place."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from travelkit.lists import grouped
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.tables import FileKeys, Written, WrittenRow, WrittenTable
from travelkit.reading.located import MappingNode, Mistake, Report, Scalar, quoted
from travelkit.reading.tables.sheets.sheet import Cell, cell_from, is_dice

MOST_LINKS = 5  # in one result

_TARGET = r"([^\[\]|]*)"
_LINK = rf"(?:\[\[{_TARGET}(?:\|[^\[\]]*)?\]\]|\[[^\[\]]*\]\(<?([^()<>]*)>?\))"
_DICE = r"dice(?:-mod|[+-])?: *"
_DICE_LINK = re.compile(rf"`?{_DICE}([^`\[|]{{0,20}}){_LINK} *(?:\|([^`]*))?`?")
_DICE_SPAN = re.compile(rf"`{_DICE}([^`]*)`|^{_DICE}([^\s`]+)$")
_ROLL_ON = re.compile(rf"(?i)roll (?:again )?on (?:the )?{_LINK}(?: table)?\.?")
_TO_PART_OF_NOTE = re.compile(r"!?\[\[([^\[\]|#^]*[#^][^\[\]|]*)\]\]")
_DISPLAY_OPTION = re.compile(
    r"nodice|(?:no)?(?:form|render|paren|round)|avg|none|floor|ceil|signed|text\(.*\)|"
)


@dataclass(frozen=True)
class TableLink:
    note: Scalar  # empty for the same file
    heading: Scalar  # or ^block id; empty for the note's only table
    column: Scalar
    is_certain: bool  # it is a `dice:` span; any other link may be to a note that is only to be read

    def file_keys(self, target: Path, report: Report) -> FileKeys:
        """The keys that a GM would write for the table that this leads to."""
        where = self.note.where
        given = {"file": Scalar(target.name, where), "heading": self.heading, "column": self.column}
        keys = MappingNode(where)
        keys.update({Scalar(name, where): value for name, value in given.items()})
        return FileKeys.read(keys, report)


class NoteFinder:
    """Finds a note as Obsidian does: by its path from here or from the top, or else by its name anywhere."""

    def __init__(self, folder: RegionFolder) -> None:
        self._folder = folder

    def find(self, name: Scalar, linked_from: Path) -> Path:
        if not name:
            return linked_from
        file = name if re.search(r"(?i)\.(?:md|markdown|csv|tsv|txt)$", name) else f"{name}.md"
        for beside in (linked_from.parent, None):
            with suppress(Mistake):
                return self._folder.find(Scalar(file, name.where), beside)
        matches = self._by_name.get(PurePosixPath(file).name.casefold(), [])
        if len(matches) > 1:
            raise Mistake(name.where, f"several notes are named {quoted(name)}; put its folder in the link")
        return self._folder.find(Scalar(matches[0] if matches else file, name.where))

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        notes = (path.relative_to(self._folder.path).as_posix() for path in self._folder.path.rglob("*.md"))
        return grouped(notes, lambda note: PurePosixPath(note).name.casefold())


# The table that a link leads to, or None if the link is only words.
FollowLink = Callable[[TableLink], WrittenTable | None]


def with_links_rolled(written: WrittenTable, follow: FollowLink, spend: Callable[[], None]) -> WrittenTable:
    """Each result that links to a table becomes that table, with any words round the link in every row.

    `spend` is called for each row that this makes.
    """

    def linked(row: WrittenRow) -> Written:
        if not isinstance(row.text, Cell) or "[" not in row.text.with_markup:
            return row
        typed = row.text.with_markup.strip()
        link, start, end = _first_link(Scalar(typed, row.text.where))
        table = follow(link) if link else None
        if table is None:
            return row

        def in_place(inner: WrittenRow) -> Written:
            spend()
            if (start, end) == (0, len(typed)):
                return replace(inner, number=inner.number or row.number)
            words = inner.text if inner.number in ("", "1") else f"{inner.number} {inner.text}"
            return linked(replace(row, text=cell_from(typed[:start] + words + typed[end:], row.text.where)))

        return _each_row(table, in_place)

    return _each_row(written, linked)


def check_dice_spans(cell: Cell) -> None:
    """Each must be dice that can be rolled here, or one roll on a table."""
    for span in _DICE_SPAN.finditer(cell.with_markup.strip()):
        if link := _DICE_LINK.fullmatch(span[0]):
            options = _options(link[4] or "")
            if not options[1:] and not re.fullmatch(r"xy|lookup=.*", "".join(options)):
                continue
            advice = "leave only the link in it, with one column's name after it if need be"
        else:
            dice, _, rest = (span[1] or span[2] or "").partition("|")
            if (is_dice(dice.strip()) or dice.strip().isdecimal()) and not _options(rest):
                continue
            advice = "write dice such as 2d6+1 or one link to a table in it, or put words in its place"
        raise Mistake(cell.where, f"travelkit cannot roll {quoted(span[0])}; {advice}")


def _options(typed: str) -> list[str]:
    """Those after a span's dice or link that change what is rolled."""
    return [word for word in map(str.strip, typed.split("|")) if not _DISPLAY_OPTION.fullmatch(word)]


def _each_row(table: WrittenTable, change: Callable[[WrittenRow], Written]) -> WrittenTable:
    def changed(result: Written | None) -> Written | None:
        if isinstance(result, WrittenTable):
            return _each_row(result, change)
        return change(result) if isinstance(result, WrittenRow) else result

    entries = tuple(replace(entry, result=changed(entry.result)) for entry in table.entries)
    return replace(table, entries=entries)


def _first_link(typed: Scalar) -> tuple[TableLink | None, int, int]:
    """And where it starts and ends."""
    if len(_DICE_LINK.findall(typed)) > MOST_LINKS:
        raise Mistake(typed.where, f"this result links to more than the limit of {MOST_LINKS} tables")
    if found := _DICE_LINK.search(typed):
        if found[1].strip() not in ("", "1", "d", "1d"):
            advice = "write the span once for each roll, or move the number out of it to say how many appear"
            raise Mistake(typed.where, f"this rolls a table several times; {advice}")
        target = unquote(found[3]) if found[3] else found[2] or ""
        return _link(target, "".join(_options(found[4] or "")[:1]), typed, is_certain=True), *found.span()
    if found := _ROLL_ON.fullmatch(typed) or _TO_PART_OF_NOTE.fullmatch(typed):
        return _link(unquote(found[found.lastindex or 1]), "", typed, is_certain=False), *found.span()
    return None, 0, 0


def _link(target: str, column: str, cell: Scalar, is_certain: bool) -> TableLink:
    note, *parts = re.split(r"#|(?=\^)", target)
    return TableLink(
        note=Scalar(note.strip(), cell.where),
        heading=Scalar(parts[-1].strip() if parts else "", cell.where),
        column=Scalar(column.strip(), cell.where),
        is_certain=is_certain,
    )
