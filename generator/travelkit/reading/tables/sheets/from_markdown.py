"""The tables and lists in a Markdown file, each with the headings it is under."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from travelkit.reading.format.values import plain
from travelkit.reading.located import Scalar
from travelkit.reading.tables.sheets.from_lists import BLOCK_ID, list_sheets, starts_a_row
from travelkit.reading.tables.sheets.sheet import Cell, Sheet, cell_from, check_size
from travelkit.reading.text.hidden import without_comments, without_front_matter

_HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*)")
_CAPTION = re.compile(r"\*\*([^*|]+)\*\*:?|\[!\w+\][+-]? ([^|]+)")  # in bold, or a callout's title
_UNDERLINE = re.compile(r"==+|--+")
_RULE_CELL = re.compile(r":?-+:?")
_CELL = re.compile(r"(?:\\.|\[\[[^\[\]]*\]\]|[^|])*+")
_DEFINITION = re.compile(r"""\[([^\[\]]+)\]: *(?:<([^<>]*)>|(\S+))(?: +["'(].*)?""")  # of a reference link
_REFERENCE = re.compile(r"(?<!\[)\[([^\[\]]+)\](?:\[([^\[\]]*)\]|(?![(\]]))")


def markdown_sheets(text: Scalar) -> list[Sheet]:
    """Also for plain text, which is Markdown with few marks or none."""
    sheets: list[Sheet] = []
    headings: dict[int, str] = {}
    table: Sheet | None = None  # the open one; a blank line or a comment does not close it
    prose: list[Scalar] = []  # the lines since the last heading or table
    cells = 0
    rule = blank = Scalar("", text.where)
    lines = [blank, *_markdown_lines(text), blank]
    targets = {plain(found[1]): found[2] or found[3] for found in map(_DEFINITION.fullmatch, lines) if found}
    lines = [line.part(0, 0) if _DEFINITION.fullmatch(line) else line for line in lines]
    for above, line, below in zip(lines, lines[1:], lines[2:], strict=False):
        under = tuple(headings.values())
        if heading := _heading(line, above if prose else ""):
            sheets += list_sheets(prose[:-1] if _UNDERLINE.fullmatch(line) else prose, under)
            prose = []
            table = None
            headings = {level: words for level, words in headings.items() if level < heading[0]}
            headings[heading[0]] = cell_from(heading[1], line.where)
            continue
        if line and _is_rule(below) and not (table and above):
            lead_in = next(filter(None, reversed(prose)), "")
            table = Sheet(under, [], starts_with_header=any(_markdown_cells(line)), lead_in=lead_in)
            sheets += [*list_sheets(prose, under), table]
            prose = []
            rule = below
        if table and "|" in line:
            row = _markdown_cells(line)
            cells += len(row)
            check_size(cells, len(row), line.where)
            is_a_lone_dash = row == ["-"] and line is not rule
            if any(row) and (is_a_lone_dash or not _is_rule(line)):
                table.rows.append(row)
        elif table and (block := BLOCK_ID.fullmatch(line)):
            table.block_id = block[1]
            table = None
        elif line or not table:
            table = None
            prose.append(line.part(0, 0) if _UNDERLINE.fullmatch(line) else line)
    sheets += list_sheets(prose, tuple(headings.values()))
    for sheet in sheets if targets else []:
        sheet.rows = [[_with_links_inline(cell, targets) for cell in row] for row in sheet.rows]
    return [sheet for sheet in sheets if sheet.rows]


def _with_links_inline(cell: Cell, targets: dict[str, str]) -> Cell:
    """Brackets alone make a link only if the file says where it leads."""

    def inline(link: re.Match[str]) -> str:
        target = targets.get(plain(link[2] or link[1]))
        return f"[{link[1]}]({quote(target, safe='/#^%:')})" if target else link[0]

    return cell_from(_REFERENCE.sub(inline, cell.with_markup), cell.where)


def _markdown_lines(text: Scalar) -> Iterator[Scalar]:
    """Out of any quote or callout, and blank inside fenced code. A line's column gives its indentation."""
    check_size(text.count("\n"), 0, text.where)
    fenced = False
    for line in Scalar(without_comments(without_front_matter(text), keep_lines=True), text.where).lines():
        words = line.lstrip("> \t")
        is_fence = words.startswith(("```", "~~~"))
        fenced ^= is_fence
        yield Scalar("" if fenced or is_fence else words.rstrip(), line.at(len(line) - len(words)))


def _is_rule(line: Scalar) -> bool:
    return "|" in line and "-" in line and all(map(_RULE_CELL.fullmatch, _markdown_cells(line)))


def _heading(line: str, above: str) -> tuple[int, str] | None:
    """Its level and its words."""
    if found := _HEADING.match(line):
        return len(found[1]), found[2].rstrip("# ")
    if above and _UNDERLINE.fullmatch(line) and not starts_a_row(above):
        return (2 if line.startswith("-") else 1), above
    caption = _CAPTION.fullmatch(line)
    return (7, caption[1] or caption[2]) if caption and not starts_a_row(line) else None


def _markdown_cells(line: Scalar) -> list[Cell]:
    cells: list[Cell] = []
    offset = int(line.startswith("|"))
    while offset < len(line) and (found := _CELL.match(line, offset)):
        cells.append(cell_from(found[0], line.at(found.end() - len(found[0].lstrip()))))
        check_size(0, len(cells), line.where)
        offset = found.end() + 1
    return cells
