"""The cells of each table in a CSV or Markdown file."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from travelkit.problems import Location
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake
from travelkit.reading.tables.ranges import spans
from travelkit.reading.text.hidden import without_comments, without_front_matter

MOST_CELLS = 200_000
MOST_COLUMNS = 200

_LINK = re.compile(
    r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|!?\[([^\[\]]*)\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])"
)
_BOLD = re.compile(r"\*\*|(?<!\w)__|__(?!\w)|</?(?:b|strong)>")
_WRAPPED = re.compile(r"([*_`])([^*_`]+)\1")
_HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*)")
_CAPTION = re.compile(r"\*\*[^*|]+\*\*:?")
_RULE_CELL = re.compile(r":?-+:?")
_CELL = re.compile(r"(?:\\.|\[\[[^\[\]]*\]\]|[^|])*+")


@dataclass(frozen=True)
class Sheet:
    headings: tuple[str, ...]  # those it is under, the nearest last
    rows: list[list[Scalar]]  # none is blank
    has_header: bool = False  # the file's own form says so, as Markdown's does


def _cell(text: str, where: Location) -> Scalar:
    """Bold and links reduce to their text."""
    text = _LINK.sub(lambda link: link[1] or link[2] or "", text.replace("\\|", "|"))
    text = " ".join(re.sub(r"<br ?/?>|&nbsp;", " ", _BOLD.sub("", text)).split())
    inner = _WRAPPED.fullmatch(text)
    return Scalar(inner[2] if inner and spans(inner[2]) else text, where)


def _check_size(cells: int, columns: int, where: Location) -> None:
    if cells > MOST_CELLS or columns > MOST_COLUMNS:
        raise Mistake(where, f"this file is over the limit of {MOST_CELLS:,} cells or {MOST_COLUMNS} columns")


def csv_sheets(text: Scalar) -> list[Sheet]:
    """A row of one cell, at the top or after a blank row, is the title of the rows below it."""
    rows = list(_csv_rows(text))
    if not any(sum(map(bool, row)) > 1 for row in rows):
        return [Sheet((), [row for row in rows if any(row)])] if any(map(any, rows)) else []
    sheets: list[Sheet] = []
    titles: list[str] = []
    between = True
    for row in rows:
        filled = [cell for cell in row if cell]
        if not filled:
            between = True
        elif len(filled) == 1 and (between or filled[0].startswith("# ")) and _is_title(row, sheets):
            titles.append(filled[0].lstrip("# "))
        else:
            if not sheets or (titles and not any(map(spans, filled))):
                sheets.append(Sheet(tuple(titles), []))
            sheets[-1].rows.append(row)
            titles, between = [], False
    return sheets


def _is_title(row: list[Scalar], sheets: list[Sheet]) -> bool:
    """In a table of words alone, a lone cell may be the foot of its longest column."""
    numbered = not sheets or any(map(spans, sheets[-1].rows[-1]))
    return numbered and not any(map(spans, row))


def _csv_rows(text: Scalar) -> Iterator[list[Scalar]]:
    lines = [f"{line}\n" for line in text.split("\n", MOST_CELLS)]
    _check_size(len(lines), 0, text.where)
    if declared := re.fullmatch(r'"?sep=(.)"?\n', lines[0]):
        lines[0] = "\n"
    delimiter = declared[1] if declared else _delimiter(lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    first = cells = 0
    try:
        for row in reader:
            cells += len(row)
            start = Location(text.where.file, first + 1)
            _check_size(cells, len(row), start)
            if "".join(lines[first : reader.line_num]).count('"') % 2 and reader.line_num > first + 1:
                raise Mistake(start, "a quote on this line is never closed; close it or take it out")
            yield list(_placed(row, lines[first], start))
            first = reader.line_num
    except csv.Error as error:
        raise Mistake(Location(text.where.file, first + 1), f"this line is not CSV: {error}") from None


def _placed(row: list[str], line: str, start: Location) -> Iterator[Scalar]:
    offset = 0
    for cell in row:
        offset = max(offset, line.find(cell, offset))
        yield _cell(cell, Location(start.file, start.line, offset + 1))
        offset += len(cell) + 1


def _delimiter(lines: list[str]) -> str:
    """The one that splits the most lines alike. Commas lose a tie, as they are also found in words."""
    sample = [re.sub(r'"[^"]*"', "", line) for line in islice(filter(str.strip, lines), 200)]

    def alike(delimiter: str) -> int:
        counts = Counter(line.count(delimiter) for line in sample if delimiter in line)
        return max(counts.values(), default=0)

    best = max("\t;|,", key=alike)
    # A list of one column has no delimiter, whatever stops some of its rows have in them.
    split = [line for line in sample if best in line]
    in_prose = all(line.count(best) == line.count(f"{best} ") for line in split) and len(split) < len(sample)
    numbered = any(spans(cell) for line in split for cell in line.split(best)[:MOST_COLUMNS])
    return "\x1f" if in_prose and not numbered else best


def markdown_sheets(text: Scalar) -> list[Sheet]:
    sheets: list[Sheet] = []
    headings: dict[int, str] = {}
    rows: list[list[Scalar]] | None = None  # of the open table; a blank line or a comment does not close it
    lines, cells = [Scalar("", text.where), *_markdown_lines(text), Scalar("", text.where)], 0
    for above, line, below in zip(lines, lines[1:], lines[2:], strict=False):
        starts = line and _is_rule(below) and (rows is None or not above)
        if starts or (rows is not None and "|" in line and not _HEADING.match(line)):
            row = _markdown_cells(line)
            cells += len(row)
            _check_size(cells, len(row), line.where)
            if starts or rows is None:
                rows = []
                sheets.append(Sheet(tuple(headings.values()), rows, has_header=any(row)))
            rows += [row] if any(row) and not _is_rule(line) else []
        elif line:
            rows = None
            if heading := _heading(line, above):
                headings = {level: words for level, words in headings.items() if level < heading[0]}
                headings[heading[0]] = _cell(heading[1], line.where)
    return [sheet for sheet in sheets if sheet.rows]


def _markdown_lines(text: Scalar) -> Iterator[Scalar]:
    """Out of any quote or callout, and blank inside fenced code."""
    _check_size(text.count("\n"), 0, text.where)
    fenced = False
    for line in Scalar(without_comments(without_front_matter(text), keep_lines=True), text.where).lines():
        words = line.lstrip("> \t")
        fenced ^= words.startswith(("```", "~~~"))
        yield Scalar("" if fenced else words.rstrip(), line.at(len(line) - len(words)))


def _is_rule(line: Scalar) -> bool:
    return "|" in line and "-" in line and all(map(_RULE_CELL.fullmatch, _markdown_cells(line)))


def _heading(line: str, above: str) -> tuple[int, str] | None:
    if found := _HEADING.match(line):
        return len(found[1]), found[2].rstrip("# ")
    if above and re.fullmatch(r"==+|--+", line):
        return 1 + line.startswith("-"), above
    return (7, line.rstrip(":")) if _CAPTION.fullmatch(line) else None


def _markdown_cells(line: Scalar) -> list[Scalar]:
    cells: list[Scalar] = []
    offset = int(line.startswith("|"))
    while offset < len(line) and (found := _CELL.match(line, offset)):
        cells.append(_cell(found[0], line.at(found.end() - len(found[0].lstrip()))))
        _check_size(0, len(cells), line.where)
        offset = found.end() + 1
    return cells
