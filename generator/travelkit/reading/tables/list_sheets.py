"""Numbered and bulleted lists, and tables pasted from a book, whose long rows wrap onto the next line."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import dropwhile

from travelkit.reading.format.values import LONGEST_TEXT
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import quoted
from travelkit.reading.tables.header_words import HeaderSays, header_says
from travelkit.reading.tables.ranges import bounds, comes_next, follow_on
from travelkit.reading.tables.sheets import BOLD, Cell, Sheet, SheetForm, cell_from

BLOCK_ID = re.compile(r"(?:^| )\^([\w-]+)$")
_BULLET = re.compile(r"[-*+•] +")
_RANGE = re.compile(
    r"(?P<range>\d{1,4}(?: ?[-–—−] ?\d{1,4}|\+| or (?:less|lower|more|higher)|(?:, ?\d{1,4})+)?)"
    r"(?:(?P<mark>[.):]| [-–—])(?:\s+|$)|\s+|$|\.(?=[^\W\d]))"
)
_HEADER = re.compile(r"(\S+(?: ?\+ ?\S+)?(?: \(\S+\))?)(?:\s+(.*))?")
_GAP = re.compile(r" *\t\s*| {2,}")


@dataclass
class _Item:
    line: Scalar
    range: str  # empty after a bullet
    is_marked: bool  # by a bullet, or by a stop after its number
    text: str

    @property
    def low(self) -> float:
        return bounds(self.range)[0][0]

    def follows(self, other: "_Item") -> bool:
        return bool(self.range and other.range) and comes_next(bounds(other.range)[-1][1], self.low)


@dataclass
class _List:
    sheet: Sheet
    header: Scalar | None
    is_amid_text: bool  # other lines run straight into its title
    items: list[_Item] = field(default_factory=list)

    @property
    def is_real(self) -> bool:
        """Not so for "1 ogre" and "2 elk" that happen to be together among other results."""
        is_bare = all(item.range.isdecimal() and not item.is_marked for item in self.items)
        is_counting = is_bare and not self.header and self.items[0].text[:1].islower()
        return len(self.items) > 1 and not (is_counting and self.is_amid_text)


def starts_an_item(line: str) -> bool:
    return bool(_BULLET.match(line) or _RANGE.match(BOLD.sub("", line)))


def split_at_range(text: str) -> tuple[str, str]:
    """("1-3", "Goats") from "1-3 Goats". The range is empty if there is none."""
    found = _RANGE.match(text)
    return (found["range"], text[found.end() :]) if found else ("", text)


def list_sheets(lines: list[Scalar], headings: tuple[str, ...]) -> list[Sheet]:
    """The lists of two or more items in some lines of text."""
    items = [_item(line) for line in lines]
    found = iter([*filter(None, items), None][1:])
    lists: list[_List] = []
    between: list[Scalar] = []  # the lines since the last item
    for line, item in zip(lines, items, strict=True):
        following = next(found) if item else None
        if not item or (lists and _is_wrapped_line(item, following, lists[-1].items, between)):
            between.append(line)
            continue
        is_new = not lists or _starts_a_list(item, lists[-1].items, between)
        new = _new_list(between, headings) if is_new else None
        if lists:
            _join(between, lists[-1], goes_on=not is_new)
        if new:
            lists.append(new)
        lists[-1].items.append(item)
        between = []
    if lists:
        _join(between, lists[-1], goes_on=False)
    return [_filled(each) for each in lists if each.is_real]


def _item(line: Scalar) -> _Item | None:
    text = BOLD.sub("", line)
    if bullet := _BULLET.match(text):
        return _Item(line, "", True, text[bullet.end() :])
    found = _RANGE.match(text)
    return _Item(line, found["range"], bool(found["mark"]), text[found.end() :]) if found else None


def _is_indented(line: Scalar, items: list[_Item]) -> bool:
    return line.where.column > items[0].line.where.column


def _is_wrapped_line(item: _Item, following: _Item | None, items: list[_Item], between: list[Scalar]) -> bool:
    """Whether a line only looks like an item: a point under one, or a sentence that wraps before a number."""
    last = items[-1]
    if item.is_marked:
        return _is_indented(item.line, items) and not item.follows(last)
    if not last.range or not item.range.isdecimal() or any(map(_is_header, between[-3:])):
        return False
    is_out_of_turn = not item.follows(last) or bool(following and following.follows(last))
    is_page_number = not item.text and between[-1:] == [""] and items[0].line != items[0].range
    looks_different = (
        last.is_marked or is_page_number or (item.text[:1].islower() and not items[0].text[:1].islower())
    )
    return is_out_of_turn and looks_different


def _starts_a_list(item: _Item, items: list[_Item], between: list[Scalar]) -> bool:
    first = items[0]
    after_a_gap = dropwhile(bool, between)
    is_set_apart = any(line and not _is_indented(line, items) for line in after_a_gap)
    if not item.range or not first.range:
        return is_set_apart or bool(item.range or first.range)
    if item.low != first.low:
        return item.low < first.low and bool(between)
    # Markdown lets every item be numbered 1.
    return is_set_apart or (bool(between) and (items[-1].low != first.low or not item.is_marked))


def _is_header(line: str) -> bool:
    """Such as "d6 Meeting"."""
    found = _HEADER.fullmatch(BOLD.sub("", line))
    if not found or header_says(found[1]) is not HeaderSays.ROLL:
        return False
    return not (found[2] or "")[:1].islower() and not line.endswith((".", ":"))


def _new_list(above: list[Scalar], headings: tuple[str, ...]) -> _List:
    """Takes its header and title off the end of `above`."""

    def taken(wanted: Callable[[str], bool]) -> Scalar | None:
        last = next((n for n in reversed(range(len(above))) if above[n]), None)
        return above.pop(last) if last is not None and wanted(above[last]) else None

    header = taken(_is_header)
    title = taken(lambda line: not line[0].islower() and not BLOCK_ID.search(line)) or header
    lead_in = cell_from(title, title.where) if title else ""
    sheet = Sheet(headings, [], SheetForm.NUMBERED_LIST, has_header=True, lead_in=lead_in)
    return _List(sheet, header, is_amid_text=bool(above and above[-1]))


def _join(lines: list[Scalar], target: _List, goes_on: bool) -> None:
    """Adds to the last item the lines that belong to it. Text after a blank line does so only if indented."""
    item = target.items[-1]
    is_apart = False
    for line in lines:
        is_next_heading = line.isupper() and not item.line.isupper() and not goes_on
        is_apart = is_apart or ((not line or is_next_heading) and bool(item.text))
        if block := BLOCK_ID.fullmatch(line):
            target.sheet.block_id = block[1]
            return
        if not line or (target.header and line.split() == target.header.split()):
            continue
        if len(item.text) > LONGEST_TEXT:
            return  # it is refused if this list is read
        if not is_apart or (item.is_marked and _is_indented(line, target.items)):
            item.text += line if re.fullmatch(r"\w-", item.text[-2:]) else f" {line}"
            target.sheet.remarks.append((line.where, f"joined {quoted(line)} to the row above"))
        elif goes_on:
            target.sheet.remarks.append((line.where, f"skipped the line {quoted(line)}"))
        else:
            return


def _filled(found: _List) -> Sheet:
    sheet = found.sheet
    items = found.items
    if block := BLOCK_ID.search(items[-1].text):
        sheet.block_id = block[1]
        items[-1].text = items[-1].text[: block.start()]
    rows = [(item.range, item.text) if item.range else split_at_range(item.text) for item in items]
    numbers = [number for number, _ in rows]
    if not items[0].range and not (follow_on(numbers) or all(map(_has_marked_range, items))):
        sheet.form = SheetForm.BULLETED_LIST
        rows = [("", item.text) for item in items]
    elif set(numbers) == {"1"}:
        rows = [("", item.text) for item in items]
    header = _HEADER.fullmatch(BOLD.sub("", found.header or ""))
    names = _GAP.split(header[2] or "Result") if header else ["Result"]
    roll = header[1] if header else "Roll"
    sheet.rows.append(_cells([roll if header or rows[0][0] else "", *names], found.header or items[0].line))
    for item, (number, text) in zip(items, rows, strict=True):
        sheet.rows.append(_cells([number, *(_GAP.split(text) if names[1:] else [text])], item.line))
    return sheet


def _has_marked_range(bulleted: _Item) -> bool:
    found = _RANGE.match(bulleted.text)
    return bool(found and found["mark"])


def _cells(texts: list[str], line: Scalar) -> list[Cell]:
    return [cell_from(text, line.place_of(text.strip()[:20])) for text in texts]
