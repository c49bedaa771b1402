"""The one list of printed pieces, and the marks and ids that their HTML holds."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple
from urllib.parse import quote

from travelkit.region.rules import Rules
from travelkit.words import Words

# Beside the regions in each site. The dot keeps it apart from any likely region id.
ASSETS = "site.files"
# A template puts this between top-level elements where a new page starts anyway. A long document
# is cut there and printed in parts; whatever comes before the first one is repeated in each part.
PART_BREAK = "<!-- part -->"
# What a template puts between these is for browsers, and WeasyPrint never reads it.
BROWSER_ONLY = ("<!-- browser -->", "<!-- /browser -->")
MAP_PICTURE = "map.png"
KIT_PDF = "kit.pdf"
# The articles that the two procedures come from, by their credits in the catalogue.
SOURCES = {
    "brackets": "https://dicegoblin.blog/"
    "oh-youre-approaching-me-closing-the-distance-in-dungeons-dragons-encounters/",
    "day": "https://blog.hilltown.studio/",
}


def sources_of(rules: Rules) -> dict[str, str]:
    """Those that these rules make use of."""
    return {name: url for name, url in SOURCES.items() if rules.brackets or name != "brackets"}


class Audience(StrEnum):
    GM = "gm"
    PLAYERS = "players"

    def folder(self, region: str) -> str:
        return f"{self}/{region}"


@dataclass(frozen=True)
class Piece:
    """One printed document, made as both HTML and PDF."""

    name: str  # of its template, its files and its messages
    two_sided: bool = True
    # Before each of its page numbers, so that no two pages of kit.pdf share one.
    letter: str = ""
    audience: Audience = Audience.GM
    in_one_file: bool = False  # whether its web page holds all that it loads, to be copied to a phone

    def title_in(self, words: Words) -> str:
        return words.plain(f"piece-{self.name}")

    def purpose_in(self, words: Words, has_map: bool) -> str:
        return words.plain(f"piece-{self.name}-purpose", has_map=has_map)

    def printing_in(self, words: Words) -> str:
        return words.plain(f"piece-{self.name}-printing")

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
    Piece("next", in_one_file=True),
    Piece("screen", letter="S", two_sided=False),
    Piece("flowcharts", letter="F"),
    Piece("map", letter="M", two_sided=False),
    Piece("notes", letter="N"),
    Piece("almanac", letter="A", in_one_file=True),
    Piece("journeys", letter="J"),
    Piece("tables", letter="T"),
    Piece("handouts", two_sided=False, audience=Audience.PLAYERS),
)


def element_id(kind: str, *names: str | int) -> str:
    """The same for the same names in every build, whatever characters the GM's ids hold."""
    safe = (quote(str(name), safe="").replace("_", "%5F").replace("%", "_") for name in names)
    return "-".join((kind, *safe))
