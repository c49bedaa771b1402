"""Markdown slows down sharply on long runs of marks, so there is only so much that it is given."""

import re

from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, Report

MOST_MARKS = 1000  # in one paragraph, or one row of a list or table
MOST_TEXT = 2_000_000

_PARAGRAPH_BREAK = re.compile(r"\n(?=[ \t]*(?:\n|\||[-*+] |\d+\. ))")
_MARK = re.compile(r"[*_`\[\]<>\\$]")


class MarkupBudget:
    def __init__(self, report: Report) -> None:
        self._report, self._spent = report, 0

    def spend(self, shown: str, source: Scalar) -> None:
        self._spent += len(shown)
        if self._spent > MOST_TEXT:
            limit = f"the limit of {MOST_TEXT:,} characters"
            raise self._report.refuse(source.where, f"the region's text and pages are over {limit}")
        for paragraph in _PARAGRAPH_BREAK.split(shown) if len(shown) > MOST_MARKS else ():
            if len(_MARK.findall(paragraph)) > MOST_MARKS:
                limit = f"the limit of {MOST_MARKS:,} Markdown marks"
                raise Mistake(
                    source.place_of(paragraph.strip()[:80]), f"this paragraph is over {limit}; split it"
                )
