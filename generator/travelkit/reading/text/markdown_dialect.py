"""Markdown as GitHub and Obsidian take it, put the stricter way that Python-Markdown needs."""

import re

from markdown.preprocessors import Preprocessor

from travelkit.reading.nodes import Scalar

_ITEM = re.compile(r"( *)(?:[-*+]|(\d{1,9})\.) +\S")
# Possessive, or a long run of spaces takes quadratic time.
_TABLE_RULE = re.compile(r" *+\|? *+:?-+:? *+(?:\| *+:?-+:? *+)*\|? *+")
_HASHTAG = re.compile(r"^(?=#+[^#\s])")
_LEVEL = "    "
WIKILINK = r"\[\[([^\[\]]++(?:\[[^\[\]]*+\][^\[\]]*+)*+)\]\]"  # its words may have brackets of their own
CALLOUT = re.compile(r" {0,3}> ?\[!(?P<kind>[\w-]+)(?:\|[^\]\n]*)?\][+-]?")
_BLOCK_ID = re.compile(r"(?:^| )\^[A-Za-z0-9-]+ *$")
_INLINE_FOOTNOTE = re.compile(r"`[^`]*`|(?<![\\\[])\^\[((?:[^\[\]]|\[+[^\[\]]*\]+)++)\]")

_LAYOUT_SPACE = re.compile(r"(?m)^[ \u00a0>*+#\d.-]++|(?<=[:#|\]{<>])\u00a0++|\u00a0(?=[|#}]|$)")


def with_plain_spaces(text: Scalar) -> Scalar:
    """Text pasted from a web page has no-break spaces beside its marks, where Markdown needs plain ones."""
    plain = _LAYOUT_SPACE.sub(lambda found: found[0].replace("\u00a0", " "), text)
    return Scalar(plain, text.where, folded=text.folded)


class MarkdownDialect(Preprocessor):
    """A list, table or callout needs no blank line above, sub-lists take any indent, #tag is no heading."""

    def run(self, lines: list[str]) -> list[str]:
        tidied: list[str] = []
        indents: list[int] = []  # of each list that is open
        lines = _with_footnotes_at_the_end([_BLOCK_ID.sub("", _with_wikilinks_whole(line)) for line in lines])
        for line, below in zip(lines, [*lines[1:], ""], strict=True):
            after_text = bool(tidied and tidied[-1].strip())
            item = _ITEM.match(line)
            # A wrapped sentence may well start a line with "1887. ", but hardly with "1. ".
            if item and (
                indents or (len(item[1]) < len(_LEVEL) and (not after_text or item[2] in (None, "1")))
            ):
                if after_text and not indents:
                    tidied.append("")
                indents = [indent for indent in indents if indent < len(item[1])] + [len(item[1])]
                tidied.append(_LEVEL * (len(indents) - 1) + line.lstrip())
                continue
            if line.startswith("#") or (line[:1].strip() and not after_text):
                indents = []
            starts_table = "|" in below and "|" in line and _TABLE_RULE.fullmatch(below)
            if after_text and (starts_table or CALLOUT.match(line)):
                tidied.append("")
            tidied.append(_HASHTAG.sub(r"\\", line))
        return tidied


def _with_wikilinks_whole(line: str) -> str:
    """In a table's row, the bar of [[page|words]] would end the cell."""
    if "|" not in re.sub(WIKILINK, "", line):
        return line
    return re.sub(WIKILINK, lambda link: re.sub(r"\\?\|", r"\\|", link[0]), line)


def _with_footnotes_at_the_end(lines: list[str]) -> list[str]:
    """Obsidian lets a footnote be written in place, ^[like this]."""
    notes: list[str] = []

    def moved(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]  # code
        label = f"[^inline-{len(notes)}]"
        notes.extend(["", f"{label}: {found[1]}"])
        return label

    return [_INLINE_FOOTNOTE.sub(moved, line) for line in lines] + notes
