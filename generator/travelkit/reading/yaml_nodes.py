"""YAML to located nodes, with advice wherever YAML would quietly change, or obscurely refuse, what was typed.

It works from events, which keep every scalar as typed and can be counted safely.
"""

import re
from dataclasses import dataclass
from itertools import pairwise

import yaml

from travelkit.problems import Location
from travelkit.reading.located import ListNode, MappingNode, Mistake, Node, Report, Scalar, quoted, tidy
from travelkit.reading.names import fold

DEEPEST = 50
MOST_NODES = 500_000

_TOO_DEEP = f"this is nested past the limit of {DEEPEST} levels deep"
LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
# Text pasted from a web page or a word processor has no-break spaces where YAML needs plain ones.
_LAYOUT_SPACE = re.compile(r"(?m)^[ \u00a0]+|(?<=[:,-])\u00a0+")
_CURLY_QUOTED = re.compile(r"“([^“”]*)”|‘([^‘’]*)’")

_TIGHT_COMMENT = re.compile(r" ?(#\w.{0,40})")
_COLON = re.compile(r"""["']?\s*:""")
_VALUE_START = re.compile(
    r"(?:: +|^ *- +)(?P<mark>[*&!%@`|>?]|-(?: |$)|\[[^\]]*\] *[^\s#,\]}]|\{[^}]*\} *[^\s#,\]}])"
)
_NEW_ROW = re.compile(r" *(?P<mark>(?P<range>\d[\d,+–-]*:(?!\d\d\b)\S)|[-–—•*] |[-•][^\W\d]|[1-9][.)] )")
_QUOTED_START = re.compile(r"""(?:: +|^ *- +)["']""")


@dataclass
class _Value:
    node: Node
    anchor: str | None = None
    size: int = 1  # these two with aliases expanded
    depth: int = 0
    flow: bool = False


def with_plain_layout(text: str) -> str:
    return _LAYOUT_SPACE.sub(lambda spaces: " " * len(spaces[0]), text)


class YamlReader:
    """One for all of a region's files, which share the limit on nodes."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._nodes = 0

    def documents(self, text: Scalar) -> list[Node]:
        """One node for each YAML document in a file."""
        source = with_plain_layout(text)
        self._file = text.where.file
        self._lines = source.split("\n")
        self._anchors: dict[str, _Value] = {}
        self._unused_anchors: dict[str, Location] = {}
        documents = ListNode(text.where)
        # Each open list or mapping, with what it holds so far.
        self._open: list[tuple[_Value, list[Node]]] = [(_Value(documents), documents)]
        try:
            for event in yaml.parse(source, LOADER):
                self._take(event)
        except yaml.MarkedYAMLError as error:
            mistake = syntax_mistake(error, self._file, self._lines)
            # Looking ahead, libyaml can reach a limit of its own before ours.
            raise (Mistake(mistake.where, _TOO_DEEP) if "depth" in str(error.problem) else mistake) from None
        for anchor, where in self._unused_anchors.items():
            self._report.error(where, lost_word(f"&{anchor}"))
        return documents

    def _take(self, event: yaml.Event) -> None:
        if isinstance(event, yaml.CollectionEndEvent):
            self._close(*self._open.pop())
        if not isinstance(event, yaml.NodeEvent) or not event.start_mark:
            return
        where = Location(self._file, event.start_mark.line + 1, event.start_mark.column + 1)
        tag = getattr(event, "tag", None)
        if tag and not tag.startswith("tag:yaml.org,2002:"):
            self._report.error(where, lost_word(tag))
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, 0, where)
            scalar = self._scalar(event, where)
            scalar.source_lines = self._source_lines(event, where)
            self._add(_Value(scalar, event.anchor))
        elif isinstance(event, yaml.CollectionStartEvent):
            self._count(1, 1, where)
            node = MappingNode(where) if isinstance(event, yaml.MappingStartEvent) else ListNode(where)
            self._open.append((_Value(node, event.anchor, depth=1, flow=bool(event.flow_style)), []))
        else:
            self._alias(event.anchor or "", where)

    def _count(self, size: int, depth: int, where: Location) -> None:
        self._nodes += size
        if self._nodes > MOST_NODES:
            limit = f"the limit of {MOST_NODES:,} nodes, counting each alias in full"
            raise self._report.refuse(where, f"the region's YAML is over {limit}")
        if len(self._open) - 1 + depth > DEEPEST:
            raise Mistake(where, _TOO_DEEP)

    def _alias(self, anchor: str, where: Location) -> None:
        if anchor not in self._anchors:
            if any(value.anchor == anchor for value, _ in self._open):
                raise Mistake(where, f"*{anchor} is inside the very thing it stands for; take it out")
            raise Mistake(where, f"there is no anchor &{anchor} above; if this is text, put it in quotes")
        self._unused_anchors.pop(anchor, None)
        value = self._anchors[anchor]
        self._count(value.size, value.depth, where)
        self._add(value)

    def _scalar(self, event: yaml.ScalarEvent, where: Location) -> Scalar:
        assert event.end_mark
        text = tidy(event.value)
        end = event.end_mark
        # An anchor that nothing uses, before words, is the first word of a text such as "&co traders".
        if event.anchor and not re.fullmatch(r"[+-]?\d\S*", text):
            self._unused_anchors[event.anchor] = where
        if event.style == "|":
            return Scalar(text, self._start_of_block(text, where))
        comment = ""
        if not event.style and end.line < len(self._lines):
            comment = cut_off(self._lines[end.line], end.column)
            if comment[1:2].isdigit() and not text:
                self._report.error(where, lost_comment(comment))
            check_joined_lines(self._lines[where.line : end.line + 1], where, self._report)
            if curly := _CURLY_QUOTED.fullmatch(text):
                text = curly[1] or curly[2] or ""
        return Scalar(text.strip(), where, comment, folded=end.line >= where.line)

    def _source_lines(self, event: yaml.ScalarEvent, where: Location) -> Scalar | None:
        """None for a value on one line."""
        assert event.end_mark
        end = event.end_mark
        if end.line < where.line:
            return None
        lines = self._lines[where.line : end.line + 1]
        lines[-1:] = [last[: end.column] for last in lines[-1:]]
        # What follows on the key's line may open a comment, so only the key is blanked.
        first = " " * (where.column - 1) + self._lines[where.line - 1][where.column - 1 :]
        return Scalar(
            "\n".join(["" if event.style in ("|", ">") else first, *lines]), Location(self._file, where.line)
        )

    def _start_of_block(self, text: str, bar: Location) -> Location:
        blank_lines = len(text) - len(text.lstrip("\n"))
        first = self._lines[min(bar.line + blank_lines, len(self._lines) - 1)]
        return Location(bar.file, bar.line + 1, len(first) - len(first.lstrip()) + 1)

    def _add(self, value: _Value) -> None:
        parent, children = self._open[-1]
        parent.size += value.size
        parent.depth = max(parent.depth, value.depth + 1)
        children.append(value.node)
        if value.anchor:
            self._anchors[value.anchor] = value

    def _close(self, value: _Value, children: list[Node]) -> None:
        if isinstance(value.node, ListNode):
            value.node.extend(children)
            if value.flow:
                check_commas_in_list(value.node, self._report)
        elif isinstance(value.node, MappingNode):
            self._fill(value.node, list(zip(children[::2], children[1::2], strict=True)), value.flow)
        self._add(value)

    def _fill(self, fields: MappingNode, pairs: list[tuple[Node, Node]], flow: bool) -> None:
        lines: dict[str, int] = {}
        merged: list[Node] = []
        for key, value in pairs:
            if not isinstance(key, Scalar):
                self._report.error(key.where, "a key must be plain text; put this in quotes")
            elif key == "<<":
                merged += value if isinstance(value, ListNode) else [value]
            elif key in lines:
                self._report.error(
                    key.where, f"{quoted(key)} is given twice; the first is on line {lines[key]}"
                )
            elif flow and value == "" and has_no_colon(key, self._lines):
                self._report.error(key.where, split_at_comma(key))
            else:
                fields[key] = value
                lines[key] = key.where.line
        if merged:
            self._merge(fields, merged)

    def _merge(self, fields: MappingNode, sources: list[Node]) -> None:
        taken = set(map(_merging_key, fields))
        for source in sources:
            if isinstance(source, MappingNode):
                fields.update({key: value for key, value in source.items() if _merging_key(key) not in taken})
                taken.update(map(_merging_key, source))
            else:
                self._report.error(source.where, "'<<' merges keys, so it needs the alias of a set of keys")


def _merging_key(key: str) -> str:
    """One letter may be a legend's, where case counts."""
    return fold(key) if len(key) > 1 else key


def cut_off(line: str, column: int) -> str:
    """A comment so close behind a value that it may be the rest of it."""
    found = _TIGHT_COMMENT.match(line, column)
    return found[1] if found else ""


def lost_comment(comment: str) -> str:
    return f"YAML drops {quoted(comment)} as a comment; put this text in quotes, or a space after the #"


def lost_word(word: str) -> str:
    return f"YAML drops {quoted(word)} from the start of this text; put this in quotes"


def check_joined_lines(lines: list[str], first: Location, report: Report) -> None:
    """`lines` follow the first of an unquoted text, and YAML has made them part of it."""
    for number, line in enumerate(lines, first.line + 1):
        if found := _NEW_ROW.match(line):
            advice = "start each row with '- ' and line them up; for a list in notes, write 'notes: |'"
            if found["range"]:
                advice = "put a space after each colon"
            where = Location(first.file, number, found.start("mark") + 1)
            report.error(where, f"YAML joins this line to the one above; {advice}")
            return


def has_no_colon(key: Scalar, lines: list[str]) -> bool:
    """Whether a key inside braces is only the words after a comma."""
    return not _COLON.search(lines[key.where.line - 1], key.where.column - 1, key.where.column + len(key) + 2)


def split_at_comma(key: Scalar) -> str:
    return (
        f"inside {{ }} a comma ends the text, which leaves {quoted(key)} on its own; put the text in quotes"
    )


def check_commas_in_list(items: ListNode, report: Report) -> None:
    """Reports a comma that splits one row in two, as in [1,000 gp]."""
    for left, right in pairwise(items):
        if not isinstance(left, Scalar) or not isinstance(right, Scalar):
            continue
        gap = right.where.column - left.where.column - len(left) if left.where.line == right.where.line else 0
        thousands = gap == 1 and re.search(r"(?<!\d)\d{1,3}$", left) and re.match(r"\d{3}(?!\d)", right)
        bracket = gap in (1, 2) and left.count("(") > left.count(")")
        if thousands or bracket:
            whole = quoted(f"{left},{' ' * (gap - 1)}{right}")
            report.error(
                left.where, f"inside [ ] a comma starts a new row, which splits {whole}; put this in quotes"
            )


def syntax_mistake(error: yaml.MarkedYAMLError, file: str, lines: list[str]) -> Mistake:
    """PyYAML's error as advice that a GM can follow."""
    problem = error.problem or ""
    context = error.context or ""
    # What was left open shows only further down, so point at where it starts.
    left_open = (
        any(kind in context for kind in ("flow", "quoted scalar", "simple key")) and "escape" not in problem
    )
    mark = error.context_mark if left_open and error.context_mark else error.problem_mark
    number = min(mark.line, len(lines) - 1) if mark else 0
    where = Location(file, number + 1, mark.column + 1 if mark else 1)
    if error.problem_mark and "\t" in re.split(r"[^\s-]", "".join(lines[error.problem_mark.line :][:1]))[0]:
        where = Location(file, error.problem_mark.line + 1, error.problem_mark.column + 1)
        return Mistake(where, "this line is indented with a tab; YAML needs spaces")
    return Mistake(where, _syntax_advice(problem, context, lines[number][:1000], where.column))


def _syntax_advice(problem: str, context: str, line: str, column: int) -> str:
    start = _VALUE_START.search(line)
    if line.startswith("```"):
        return "this line of backticks came with a pasted example; take it out"
    if "escape" in problem or "hexdecimal" in problem:
        return "inside double quotes a backslash is special; use single quotes"
    if "quoted scalar" in context:
        return "this quote is never closed; close it, or put the whole text in the other kind of quotes"
    if "simple key" in context:
        return "this line needs a key, a colon and a space, as in 'name: Ford'; or indent it to join the last"
    if "mapping values" in problem and ": " in line[: column - 1]:
        return "a colon and a space inside text start a new key; put this text in straight quotes"
    if start and start.start("mark") < column and "flow" not in context:
        return f"YAML gives a meaning to the {start['mark'][0]} that starts this text; put this in quotes"
    if "flow" in context:
        return (
            "this bracket is never closed, or a comma is missing; put text with brackets or colons in quotes"
        )
    if (quote := _QUOTED_START.search(line)) and quote.end() < column:
        return "this text goes on after its closing quote; put all of it in the other kind of quotes"
    if "block" in context or "not allowed" in problem or "document start" in problem:
        return (
            "this line does not line up with those above; check its indent, and the ': ' on the line before"
        )
    return f"this is not valid YAML ({problem}); if it is text, put it in quotes"
