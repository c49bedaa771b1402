"""The tables in a Markdown file, each with the headings it is under."""

import re
from collections.abc import Iterator

from travelkit.reading.nodes import Scalar
from travelkit.reading.tables.sheets import Sheet, cell_from, check_size
from travelkit.reading.text.hidden import without_comments, without_front_matter

_HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*)")
_CAPTION = re.compile(r"\*\*[^*|]+\*\*:?")
_RULE_CELL = re.compile(r":?-+:?")
_CELL = re.compile(r"(?:\\.|\[\[[^\[\]]*\]\]|[^|])*+")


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
            check_size(cells, len(row), line.where)
            if starts or rows is None:
                rows = []
                sheets.append(Sheet(tuple(headings.values()), rows, has_header=any(row)))
            if any(row) and not _is_rule(line):
                rows.append(row)
        elif line:
            rows = None
            if heading := _heading(line, above):
                headings = {level: words for level, words in headings.items() if level < heading[0]}
                headings[heading[0]] = cell_from(heading[1], line.where)
    return [sheet for sheet in sheets if sheet.rows]


def _markdown_lines(text: Scalar) -> Iterator[Scalar]:
    """Out of any quote or callout, and blank inside fenced code."""
    check_size(text.count("\n"), 0, text.where)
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
        cells.append(cell_from(found[0], line.at(found.end() - len(found[0].lstrip()))))
        check_size(0, len(cells), line.where)
        offset = found.end() + 1
    return cells
