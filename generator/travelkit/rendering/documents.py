"""The one list of printed pieces, for HTML, PDF, the indexes and the bound kit."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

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
    name: str  # of its template and of its files
    title: str
    purpose: str
    printing: str
    two_sided: bool = True
    # Before each of its page numbers, so that no two pages of kit.pdf share one.
    letter: str = ""
    audience: Audience = Audience.GM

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
    level: int
    title: str
    page: str  # such as A12
    anchor: str


# In the order they are listed and bound. The first is all that a first game needs.
PIECES = (
    Piece(
        "next", "The next days", "All that the next game needs, wherever the party goes.",
        "Print on both sides of paper that takes pencil.",
    ),
    Piece(
        "screen", "GM screen", "The rules and tables for playing with your own dice.",
        "Print on one side of card.", two_sided=False, letter="S",
    ),
    Piece(
        "flowcharts", "Flowcharts", "A day of travel and an encounter, step by step.",
        "Print on both sides.", letter="F",
    ),
    Piece(
        "map", "Map", "The whole region, with its secret places.",
        "Print on one side.", two_sided=False, letter="M",
    ),
    Piece(
        "notes", "Notes", "Your own pages about the region.",
        "Print on both sides.", letter="N",
    ),
    Piece(
        "almanac", "Almanac", "Many days and their encounters, already rolled for any route.",
        "Print on both sides of paper that takes pencil.", letter="A",
    ),
    Piece(
        "journeys", "Journey logs", "Whole journeys, already rolled, with a forecast for each.",
        "Print only the journey you need, on both sides.", letter="J",
    ),
    Piece(
        "tables", "Reference tables", "Every table and creature, with exact odds.",
        "Print on both sides.", letter="T",
    ),
    Piece(
        "handouts", "Player handouts", "Rules, cards to cut out, a map and sheets to fill in.",
        "Print on one side, and the cards on card.", two_sided=False, audience=Audience.PLAYERS,
    ),
)  # fmt: skip
