"""Markdown as GitHub and Obsidian take it, put the stricter way that Python-Markdown needs."""

import re

from markdown.preprocessors import Preprocessor

_ITEM = re.compile(r"( *)(?:[-*+]|(\d{1,9})\.) +\S")
# Possessive, or a long run of spaces takes quadratic time.
_TABLE_RULE = re.compile(r" *+\|? *+:?-+:? *+(?:\| *+:?-+:? *+)*\|? *+")
_HASHTAG = re.compile(r"^(?=#+[^#\s])")
_LEVEL = "    "


class MarkdownDialect(Preprocessor):
    """Lists and tables need no blank line above, sub-lists take any indent, and #tag is no heading."""

    def run(self, lines: list[str]) -> list[str]:
        tidied: list[str] = []
        indents: list[int] = []  # of each list that is open
        for line, below in zip(lines, [*lines[1:], ""], strict=True):
            after_text = bool(tidied and tidied[-1].strip())
            item = _ITEM.match(line)
            # A wrapped sentence may well start a line with "1887. ", but hardly with "1. ".
            if item and (
                indents or (len(item[1]) < len(_LEVEL) and (not after_text or item[2] in (None, "1")))
            ):
                tidied += [""] * (after_text and not indents)
                indents = [indent for indent in indents if indent < len(item[1])] + [len(item[1])]
                tidied.append(_LEVEL * (len(indents) - 1) + line.lstrip())
                continue
            if line.startswith("#") or (line[:1].strip() and not after_text):
                indents = []
            if after_text and "|" in below and "|" in line and _TABLE_RULE.fullmatch(below):
                tidied.append("")
            tidied.append(_HASHTAG.sub(r"\\", line))
        return tidied
