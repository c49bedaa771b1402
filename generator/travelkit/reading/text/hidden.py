"""The parts of Markdown that are never shown: front matter, and HTML's and Obsidian's comments."""

import re

from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(?:.*?\n)??(?:\1|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_COMMENT = re.compile(r"<!--.*?(-->|\Z)|%%.*?(%%|\Z)", re.DOTALL)


def without_front_matter(text: Scalar) -> Scalar:
    """Every other line keeps its number."""
    found = _FRONT_MATTER.match(text)
    return Scalar("\n" * found[0].count("\n") + text[found.end() :], text.where) if found else text


def without_comments(text: Scalar, keep_lines: bool = False) -> str:
    def dropped(comment: re.Match[str]) -> str:
        if not comment[1] and not comment[2]:
            end = "%%" if comment[1] is None else "-->"
            raise Mistake(text.at(comment.start()), f"this comment is never closed; end it with {end}")
        return "\n" * comment[0].count("\n") * keep_lines

    return _COMMENT.sub(dropped, text)
