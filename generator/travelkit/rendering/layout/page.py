"""The room on a page, in millimetres. print.css has the same margins."""

from typing import NamedTuple

from travelkit.region.terms import Paper

_SIDES = 24
_HEAD_AND_FOOT = 30
# For a one-line title above a drawing.
_TITLE = 16


class PageArea(NamedTuple):
    width: float
    height: float

    @classmethod
    def on(cls, paper: Paper, landscape: bool = False) -> "PageArea":
        width, height = reversed(paper.millimetres) if landscape else paper.millimetres
        return cls(width - _SIDES, height - _HEAD_AND_FOOT)

    def under_title(self) -> "PageArea":
        return PageArea(self.width, self.height - _TITLE)
