"""The one list of printed pieces, for HTML, PDF, the indexes and the bound kit."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from travelkit.wording.pieces import PIECE_WORDS

# Beside the regions in each site. The dot keeps it apart from any likely region id.
ASSETS = "site.files"
# A template puts this between top-level elements where a new page starts anyway. A long document
# is cut there and printed in parts; whatever comes before the first one is repeated in each part.
PART_BREAK = "<!-- part -->"
# What a template puts between these is for browsers, and WeasyPrint never reads it.
BROWSER_ONLY = ("<!-- browser -->", "<!-- /browser -->")
KIT_PDF = "kit.pdf"


class Audience(StrEnum):
    GM = "gm"
    PLAYERS = "players"

    def folder(self, region: str) -> str:
        return f"{self}/{region}"


@dataclass(frozen=True)
class Piece:
    """One printed document, made as both HTML and PDF."""

    name: str  # of its template and of its files
    two_sided: bool = True
    # Before each of its page numbers, so that no two pages of kit.pdf share one.
    letter: str = ""
    audience: Audience = Audience.GM

    @property
    def title(self) -> str:
        return PIECE_WORDS[self.name].title

    @property
    def purpose(self) -> str:
        return PIECE_WORDS[self.name].purpose

    def purpose_in(self, has_map: bool) -> str:
        """Its purpose in a region that has a map, or has none."""
        return self.purpose if has_map else PIECE_WORDS[self.name].purpose_with_no_map or self.purpose

    @property
    def printing(self) -> str:
        return PIECE_WORDS[self.name].printing

    @property
    def is_bound(self) -> bool:
        """Whether it is in kit.pdf."""
        return bool(self.letter)

    def path(self, region: str, suffix: str) -> str:
        return f"{self.audience.folder(region)}/{self.name}.{suffix}"


@dataclass(frozen=True)
class PdfSize:
    pages: int
    landscape_pages: int

    def sheets(self, two_sided: bool) -> int:
        return (self.pages + 1) // 2 if two_sided else self.pages


class ContentsRow(NamedTuple):
    """One line of kit.pdf's contents."""

    level: int
    title: str
    page: str  # such as A12
    anchor: str


# In the order they are listed and bound. The first is all that a first game needs.
PIECES = (
    Piece("next"),
    Piece("screen", letter="S", two_sided=False),
    Piece("flowcharts", letter="F"),
    Piece("map", letter="M", two_sided=False),
    Piece("notes", letter="N"),
    Piece("almanac", letter="A"),
    Piece("journeys", letter="J"),
    Piece("tables", letter="T"),
    Piece("handouts", two_sided=False, audience=Audience.PLAYERS),
)
