"""The room on a page, in millimetres."""

from typing import NamedTuple

from travelkit.region.terms import Paper

SIDE_MARGIN = 12
TOP_MARGIN = 12
BOTTOM_MARGIN = 18
# For a one-line title above a drawing.
_TITLE = 16


class PageArea(NamedTuple):
    width: float
    height: float

    @classmethod
    def on(cls, paper: Paper, landscape: bool = False) -> "PageArea":
        """The room inside the margins."""
        width, height = reversed(paper.millimetres) if landscape else paper.millimetres
        return cls(width - 2 * SIDE_MARGIN, height - TOP_MARGIN - BOTTOM_MARGIN)

    def under_title(self) -> "PageArea":
        return PageArea(self.width, self.height - _TITLE)
