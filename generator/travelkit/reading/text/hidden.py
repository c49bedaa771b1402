"""The parts of a text that are never shown: its front matter and its comments."""

import re

from travelkit.reading.located import Mistake, Scalar

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(?:.*?\n)??(?:\1|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
# How each kind of comment starts, the pattern of its end, and its end as a message spells it.
_COMMENTS = {
    # A word processor turns two hyphens into a dash.
    r"<!(?:--|[–—])": (r"(?:--|[–—])!?>", "-->"),
    r"%%": (r"%%", "%%"),
    r"\{>>": (r"<<\}", "<<}"),
    r"\{#(?=\s)": (r"#\}", "#}"),
    r"\{/\*": (r"\*/\}", "*/}"),
    r"\{%-? *comment *-?%\}": (r"\{%-? *endcomment *-?%\}", "{% endcomment %}"),
    # A link to nowhere that nothing uses: [//]: # (words)
    r"\[[^\[\]\n^]{0,30}\]: *(?:#|<>) +\(": (r"\)[ \t]*$(?!\n[^(\n]*\))", ") at the end of a line"),
    r"\[[^\[\]\n^]{0,30}\]: *(?:#|<>)(?= )": (r"$", ""),
}
COMMENT_START = re.compile("|".join(f"({start})" for start in _COMMENTS))
_ENDS = [(re.compile(end, re.MULTILINE), spelling) for end, spelling in _COMMENTS.values()]


def front_matter(text: Scalar) -> Scalar:
    found = _FRONT_MATTER.match(text)
    return text.part(0, found.end() if found else 0)


def without_front_matter(text: Scalar) -> Scalar:
    """Every other line keeps its number."""
    found = _FRONT_MATTER.match(text)
    if not found and (opening := re.match(r"\s*(---|\+\+\+)[ \t]*\n[a-z_]+ *[:=]", text)):
        raise Mistake(
            text.at(opening.start(1)), f"this front matter is never closed; end it with {opening[1]}"
        )
    return Scalar("\n" * found[0].count("\n") + text[found.end() :], text.where) if found else text


def without_comments(text: Scalar, keep_lines: bool = False) -> str:
    """A comment whose end is missing or in doubt is a Mistake, since part of it might be published."""
    shown = []
    position = 0
    while start := COMMENT_START.search(text, position):
        pattern, spelling = _ENDS[(start.lastindex or 1) - 1]
        where = start.start()
        end = pattern.search(text, start.end())
        if not end:
            raise Mistake(text.at(where), f"this comment is never closed; end it with {spelling}")
        if spelling == "-->" and start[0] in text[start.end() : end.start()]:
            raise Mistake(text.at(where), "another comment starts inside this one; end this one first")
        shown.append(text[position:where])
        if keep_lines:
            shown.append("\n" * text.count("\n", where, end.end()))
        position = end.end()
    return "".join([*shown, text[position:]])
