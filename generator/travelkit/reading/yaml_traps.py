"""Where YAML would quietly change, or obscurely refuse, what a GM typed."""

import re
from itertools import pairwise

import yaml

from travelkit.problems import Location
from travelkit.reading.nodes import ListNode, Scalar
from travelkit.reading.report import Mistake, Report, quoted

_TIGHT_COMMENT = re.compile(r" ?(#\w.{0,40})")
_COLON = re.compile(r"""["']?\s*:""")
_VALUE_START = re.compile(
    r"(?:: +|^ *- +)(?P<mark>[*&!%@`|>?]|-(?: |$)|\[[^\]]*\] *[^\s#,\]}]|\{[^}]*\} *[^\s#,\]}])"
)
_NEW_ROW = re.compile(r" *(?P<mark>(?P<range>\d[\d,+–-]*:(?!\d\d\b)\S)|[-–—•*] |[-•][^\W\d]|[1-9][.)] )")
_QUOTED_START = re.compile(r"""(?:: +|^ *- +)["']""")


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
    return Mistake(where, _advice(problem, context, lines[number][:1000], where.column))


def _advice(problem: str, context: str, line: str, column: int) -> str:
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
