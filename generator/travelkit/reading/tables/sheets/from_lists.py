"""Numbered and bulleted lists, and tables pasted from a book, whose long rows wrap onto the next line."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import dropwhile, takewhile, zip_longest

from travelkit.reading.format.values import LONGEST_TEXT
from travelkit.reading.located import Mistake, Scalar, quoted
from travelkit.reading.tables.ranges import OR_LESS, OR_MORE, RANGE_LIKE, TO, bounds, follow_on
from travelkit.reading.tables.sheets.sheet import (
    BOLD,
    Cell,
    Says,
    Sheet,
    SheetForm,
    cell_from,
    dice_in,
    header_says,
)

LONGEST_TITLE = 60

BLOCK_ID = re.compile(r"(?:^| )\^([\w-]+)$")
_N = r"\d{1,4}"
_ROW_START = re.compile(
    r"(?P<bullet>[-*+•] +)|"
    rf"(?P<range>(?i:{_N}(?: ?(?:[‐‑–—−]|--|{TO}) ?{_N}|\+| (?!\+){OR_MORE}| {OR_LESS}|(?:, ?{_N})+)?"
    rf"|(?:[≤≥]|<=) ?{_N}))"
    r"(?:(?P<mark>[.):]| [-–—])(?:\s+|$)|\s+|$|\.(?=[^\W\d]))"
)
_SECOND_HALF = re.compile(r"\s(?=\d{1,3}(?:[-–]\d{1,3})?[.):]?\s+(?:[A-Z]|\d*d?\d+ ))")
_REST_OF_RANGE = re.compile(r"((?:[^\s\d]{1,8} ){1,3}?)(?=(\d+)(?![\w%])|[A-Z])")
_HEADER = re.compile(r"(\S+(?: ?\+ ?\S+)?(?: \(\S+\))?)(?:\s+(.*))?")
_GAP = re.compile(r" *\t\s*| {2,}")


@dataclass
class _Row:
    line: Scalar
    range: str  # empty after a bullet
    is_marked: bool  # by a bullet, or by a stop after its number
    text: str
    below: list[Scalar] = field(default_factory=list)  # the lines from here to the next row

    @property
    def may_be_a_count(self) -> bool:
        """As the start of "2 elk" and "2 to 5 goats" is."""
        return not self.is_marked and bool(re.fullmatch(r"\d+(?: \w+ \w+)?", self.range))

    def follows(self, other: "_Row") -> bool:
        return follow_on([other.range, self.range]) and bounds(other.range) < bounds(self.range)


@dataclass
class _List:
    header: Scalar | None
    title: Scalar | None
    is_amid_text: bool  # other lines run straight into its title
    rows: list[_Row] = field(default_factory=list)

    def is_indented(self, line: Scalar) -> bool:
        return line.where.column > self.rows[0].line.where.column


def list_sheets(lines: list[Scalar], headings: tuple[str, ...]) -> list[Sheet]:
    """The lists of two or more rows in some lines of text."""
    rows = [_row(line, BOLD.sub("", line)) for line in lines]
    later_rows = iter([*filter(None, rows), None][1:])
    lists: list[_List] = []
    between: list[Scalar] = []
    for line, row in zip(lines, rows, strict=True):
        next_row = next(later_rows) if row else None
        if not row or (lists and _only_looks_like_a_row(row, next_row, lists[-1])):
            between.append(line)
            continue
        if not lists or _starts_another_list(row, lists[-1]):
            header = _take_last(between, _is_header)
            title = _take_last(between, lambda above: not above[0].islower() and not BLOCK_ID.search(above))
            lists.append(_List(header, title, is_amid_text=any(between[-1:])))
        lists[-1].rows.append(row)
        between = row.below
    return [_sheet(each, headings) for each in lists if len(each.rows) > 1 and not _counts_creatures(each)]


def starts_a_row(line: str) -> bool:
    return bool(_ROW_START.match(BOLD.sub("", line)))


def _row(line: Scalar, text: str) -> _Row | None:
    found = _ROW_START.match(text)
    if not found or (found["range"] and not bounds(found["range"])):
        return None
    return _Row(line, found["range"] or "", bool(found["bullet"] or found["mark"]), text[found.end() :])


def _only_looks_like_a_row(row: _Row, next_row: _Row | None, above: _List) -> bool:
    """Such as a point under a row, a page number, or a sentence that wraps before a number."""
    first = above.rows[0]
    last = above.rows[-1]
    is_indented = above.is_indented(row.line)
    is_out_of_turn = not row.follows(last) or bool(next_row and next_row.follows(last))
    points = (line for line in last.below[-20:] if starts_a_row(line) and above.is_indented(line))
    if is_indented and any(point.where.column <= row.line.where.column for point in points):
        return True
    if row.is_marked:
        return is_indented and is_out_of_turn
    if not last.range or any(map(_is_header, last.below[-3:])):
        return False
    if is_indented and all(last.below[-20:]) and bounds(row.range)[0][0] == 1 and not row.follows(last):
        return True
    if row.text and not (last.text or last.line.endswith(("-", "–", "—")) or any(last.below[-20:])):
        # The range above has a line to itself, and its result is still to come.
        starts_a_run = next_row and next_row.text and next_row.follows(row)
        return is_out_of_turn or not (first.text or starts_a_run)
    if not row.may_be_a_count:
        return False
    is_page_number = not row.text and bool(first.text)
    is_mid_sentence = row.text[:1].islower() and not first.text[:1].islower()
    return is_out_of_turn and (last.is_marked or is_page_number or is_mid_sentence)


def _starts_another_list(row: _Row, above: _List) -> bool:
    first = above.rows[0]
    last = above.rows[-1]
    is_set_apart = any(line and not above.is_indented(line) for line in dropwhile(bool, last.below))
    if not row.range or not first.range:
        return is_set_apart or bool(row.range or first.range)
    if row.is_marked and row.range == last.range == first.range:
        return is_set_apart  # Markdown lets every row be numbered 1
    return bool(last.below) and bounds(row.range)[0][0] <= bounds(first.range)[0][0]


def _is_header(line: str) -> bool:
    """Such as "d6 Meeting"."""
    found = _HEADER.fullmatch(BOLD.sub("", line))
    if not found or header_says(found[1]) is not Says.ROLL:
        return False
    return not (found[2] or "")[:1].islower() and not line.endswith((".", ":"))


def _take_last(lines: list[Scalar], is_wanted: Callable[[str], bool]) -> Scalar | None:
    last = next((n for n in reversed(range(len(lines))) if lines[n]), None)
    return lines.pop(last) if last is not None and is_wanted(lines[last]) else None


def _counts_creatures(found: _List) -> bool:
    """As "2 elk" and "5 goats" do in a plain list."""
    numbers = [row.range for row in found.rows]
    is_bare = not found.header and all(row.may_be_a_count for row in found.rows)
    is_numbered = not found.is_amid_text and (numbers[0] == "1" or follow_on(numbers))
    return is_bare and found.rows[0].text[:1].islower() and not is_numbered


def _sheet(found: _List, headings: tuple[str, ...]) -> Sheet:
    above = found.title or found.header
    lead_in = cell_from(above, above.where) if above else ""
    title = lead_in.rstrip(":") if len(lead_in) <= LONGEST_TITLE else ""
    sheet = Sheet(
        headings, [], SheetForm.NUMBERED_LIST, starts_with_header=True, title=title, lead_in=lead_in
    )
    for row in found.rows:
        _join_wrapped_lines(row, found, sheet)
    rows = _with_ranges(found.rows)
    if not rows[0].range and not found.rows[0].range:
        sheet.form = SheetForm.BULLETED_LIST
    if rows[0].range and not dice_in(found.header or ""):
        sheet.question = _unread_range(rows) or _unread_last_row(found) or sheet.question
    header = _HEADER.fullmatch(BOLD.sub("", found.header or ("Roll" if rows[0].range else "")))
    names = _GAP.split(header[2]) if header and header[2] else ["Result"]
    sheet.rows.append(_cells([header[1] if header else "", *names], found.header or rows[0].line))
    for row in rows:
        sheet.rows.append(_cells([row.range, *(_GAP.split(row.text) if names[1:] else [row.text])], row.line))
    sheet.rows = list(filter(any, sheet.rows))
    return sheet


def _unread_range(rows: list[_Row]) -> Mistake | None:
    """Such as "4 hasta 6 A hag", which would pass for a row numbered 4."""
    has_capitals = 2 * sum(row.text[:1].isupper() for row in rows) >= len(rows)
    for row, below in zip_longest(rows, rows[1:]):
        rest = _REST_OF_RANGE.match(row.text)
        if not rest or row.is_marked or not row.range.isdecimal() or (below and below.follows(row)):
            continue
        words = rest[1].split()
        if rest[2]:
            is_a_range = (int(rest[2][:9]) or 100) > int(row.range) and (len(words) == 1 or has_capitals)
        else:
            is_a_range = len(words) == 2 and has_capitals  # such as "4 ou plus A hag"
        if is_a_range and not words[0].istitle():
            like = f"{row.range}-{rest[2]}" if rest[2] else f"{row.range}+"
            advice = f"if it does, write it like {like}; if not, put a full stop after the {row.range}"
            return Mistake(row.line.where, f"{quoted(row.line)} may start with a range; {advice}")
    return None


def _unread_last_row(found: _List) -> Mistake | None:
    """Such as "4/6 A hag" under row 3, which would pass for text after the list."""
    last = found.rows[-1]
    for line in takewhile(bool, dropwhile(lambda line: not line, last.below)):
        numbers = RANGE_LIKE.search(BOLD.sub("", line))
        is_next = numbers and numbers.start() < 2 and follow_on([last.range, numbers[1]])
        if is_next and not starts_a_row(line) and not found.is_indented(line):
            advice = "if it is, write its range like 4-6; if not, join it to the row above or take it out"
            return Mistake(line.where, f"{quoted(line)} may be another row; {advice}")
    return None


def _join_wrapped_lines(row: _Row, found: _List, sheet: Sheet) -> None:
    """Adds the lines below a row to its text. After a blank line, only those that are indented."""
    is_last = row is found.rows[-1]
    has_ended = False
    for above, line in zip([row.line, *row.below], row.below, strict=False):
        if not line or line.split() == (found.header or "").split():
            has_ended = has_ended or (not line and bool(row.text))
        elif len(row.text) > LONGEST_TEXT:
            break  # it is refused if this list is read
        elif BLOCK_ID.fullmatch(line) or (found.is_indented(line) and (row.is_marked or starts_a_row(line))):
            _join(line, row, sheet)
        elif has_ended and is_last:
            break
        elif has_ended or (is_last and row.text and _is_text_after_the_list(line, above, sheet)):
            sheet.skipped.append(line)
            has_ended = True
        else:
            _join(line, row, sheet)
    if is_last and (block := BLOCK_ID.search(row.text)):
        sheet.block_id = block[1]
        row.text = row.text[: block.start()]


def _join(line: Scalar, row: _Row, sheet: Sheet) -> None:
    row.text += line if not row.text or re.fullmatch(r"\w-", row.text[-2:]) else f" {line}"
    if not BLOCK_ID.fullmatch(line):
        sheet.joined.append(line)


def _is_text_after_the_list(line: Scalar, above: str, sheet: Sheet) -> bool:
    """A row wraps only when its line is full, so a much longer line that starts a sentence is not its end."""
    first_letter = next(filter(str.isalpha, line), "")
    if first_letter.islower() or above.endswith((",", "-")):
        return False
    if first_letter and not line.isupper() and 2 * len(line) < 3 * len(above):
        advice = "join it to that row, or put a blank line above it"
        sheet.question = Mistake(line.where, f"{quoted(line)} may or may not end the last row; {advice}")
    return True


def _with_ranges(rows: list[_Row]) -> list[_Row]:
    """Finds ranges after bullets, and those of a second half pasted alongside. All 1s are no ranges."""
    if all(row.range == "1" for row in rows):
        return [_Row(row.line, "", True, row.text) for row in rows]
    if not rows[0].range:
        inner = [found for row in rows if (found := _row(row.line, row.text)) and found.range]
        are_ranges = follow_on([row.range for row in inner]) or all(row.is_marked for row in inner)
        return inner if are_ranges and len(inner) == len(rows) else rows
    halves = [[*_SECOND_HALF.split(row.text, 1), ""] for row in rows]
    left = [_Row(row.line, row.range, row.is_marked, half[0]) for row, half in zip(rows, halves, strict=True)]
    right = [found for row, half in zip(rows, halves, strict=True) if (found := _row(row.line, half[1]))]
    is_in_halves = len(right) >= len(rows) - 1 and follow_on([row.range for row in left + right])
    # In "1 or 2 Elk" and "3 or 4 Boar", the left half would be the same small word in each row.
    words = {half[0] for half in halves if half[1]}
    is_one_word = len(words) == 1 and all(len(word) < 6 and not word.istitle() for word in words)
    return left + right if is_in_halves and not is_one_word else rows


def _cells(texts: list[str], line: Scalar) -> list[Cell]:
    return [cell_from(text, line.place_of(text.strip()[:20])) for text in texts]
