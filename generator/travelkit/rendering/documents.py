"""The one list of printed pieces, for HTML, PDF, the indexes and the bound kit."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

# Beside the regions in each site. The dot keeps it apart from any likely region id.
ASSETS = "site.files"
# A template puts this between top-level elements where a new page starts anyway. A long document
# is cut there and printed in parts; whatever comes before the first one is repeated in each part.
PART_BREAK = "<!-- part -->"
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
    # Before each of its page numbers, so that no two pages of kit.pdf share one. Without it, it is not bound.
    letter: str = ""
    audience: Audience = Audience.GM

    def path(self, region: str, suffix: str) -> str:
        return f"{self.audience.folder(region)}/{self.name}.{suffix}"


class ContentsRow(NamedTuple):
    level: int
    title: str
    page: str  # such as A12
    anchor: str


# In the order they are listed and bound.
PIECES = (
    Piece(
        "next", "The next days", "All that the next game needs, wherever the party goes.",
        "Portrait, on paper that takes pencil",
    ),
    Piece(
        "screen", "GM screen", "Both procedures and every table, at a glance.",
        "Landscape, one-sided, on card", "S",
    ),
    Piece(
        "flowcharts", "Flowcharts", "The day and the distance brackets, step by step.",
        "Portrait, back to back", "F",
    ),
    Piece("map", "Map", "The whole region, secret places included.", "One-sided", "M"),
    Piece("notes", "Notes", "Your own pages about the region.", "Portrait, two-sided", "N"),
    Piece(
        "almanac", "Almanac", "Days and encounters already rolled, wherever the party goes.",
        "Portrait, on paper that takes pencil", "A",
    ),
    Piece(
        "journeys", "Journey logs", "Whole journeys already rolled, with a forecast for each.",
        "Portrait, only the journey you need", "J",
    ),
    Piece(
        "tables", "Reference tables", "Every table for your own dice, with exact odds.",
        "Portrait, two-sided", "T",
    ),
    Piece(
        "handouts", "Player handouts", "Rules, cards to cut out, a map and sheets to fill in.",
        "One-sided; the cards on card", audience=Audience.PLAYERS,
    ),
)  # fmt: skip
