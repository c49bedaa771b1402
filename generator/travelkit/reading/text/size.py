"""Markdown slows down sharply on long runs of marks, so there is only so much that it is given."""

import re

from travelkit.reading.format.values import LONGEST_TEXT
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, Report

MOST_TEXT = 2_000_000
MOST_MARKS = 150_000
MOST_LINES = 5000
MOST_MARKS_IN_PARAGRAPH = 500  # each row of a list or a table is a paragraph

_PARAGRAPH_BREAK = re.compile(r"\n(?=[ \t]*+(?:\n|[|#]|[-*+] |\d+\. ))")
_MARK = re.compile(r"[*_`\[(<>|\\$\n]|~~|==|[dDwWkK][\d%]|://|www\.")


class MarkupBudget:
    """Counts all of a region's text against the limits."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._characters = 0
        self._marks = 0

    def spend(self, shown: str, source: Scalar) -> None:
        self._characters += len(shown)
        if self._characters <= MOST_TEXT:
            self._marks += _marks(shown, source)
        if self._characters > MOST_TEXT or self._marks > MOST_MARKS:
            limit = f"the limit of {MOST_TEXT:,} characters or {MOST_MARKS:,} Markdown marks"
            raise self._report.refuse(source.where, f"the region's text and pages are over {limit}")


def _marks(shown: str, source: Scalar) -> int:
    if shown.count("\n") > MOST_LINES:
        raise Mistake(source.where, f"this is over the limit of {MOST_LINES:,} lines; split it into pages")
    # A table's short rows are filled out to the width of its header.
    total = sum(
        block.count("\n") * block.partition("\n")[0].count("|") for block in re.split(r"\n\s*\n", shown)
    )
    for paragraph in _PARAGRAPH_BREAK.split(shown):
        marks = len(_MARK.findall(paragraph))
        if marks > MOST_MARKS_IN_PARAGRAPH or len(paragraph) > LONGEST_TEXT:
            limit = f"the limit of {LONGEST_TEXT:,} characters or {MOST_MARKS_IN_PARAGRAPH} Markdown marks"
            where = source.place_of(paragraph.strip()[:80])
            raise Mistake(where, f"this paragraph is over {limit}; split it with a blank line")
        # Each mark may send Markdown looking through the rest of its paragraph.
        total += 1 + marks * (1 + len(paragraph) // 500)
    return total
