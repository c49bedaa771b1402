"""What was written in a file, and where."""

import re
import unicodedata

from travelkit.problems import Location

# Controls, direction overrides and non-characters: none may reach a page, a drawing or the terminal.
UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]"
)
_INVISIBLE = re.compile(r"[\u200b\u2060\ufeff]")


def tidy(text: str) -> str:
    """With nothing unprintable or invisible in it, and one way of writing each accented letter."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", UNPRINTABLE.sub(" ", text)))


class Scalar(str):
    """Text as typed. `where` is its first character."""

    __slots__ = ("comment", "folded", "source_lines", "where")
    where: Location
    comment: str  # what YAML cut off, if it may have been meant as text: the #2 of Camp #2
    folded: bool  # YAML has joined several lines into one
    source_lines: "Scalar | None"  # of a YAML value on several lines, as they stand in the file

    def __new__(cls, text: str, where: Location, comment: str = "", folded: bool = False) -> "Scalar":
        scalar = super().__new__(cls, text)
        scalar.where = where
        scalar.comment = comment
        scalar.folded = folded
        scalar.source_lines = None
        return scalar

    def at(self, offset: int) -> Location:
        """Where the character at this offset was typed."""
        if self.folded:
            return self.where
        line = self.count("\n", 0, offset)
        column = offset - self.rfind("\n", 0, offset) - 1
        return Location(self.where.file, self.where.line + line, self.where.column + column)

    def part(self, start: int, end: int | None = None) -> "Scalar":
        """A slice that knows where it was typed."""
        return Scalar(self[start:end], self.at(start))

    def place_of(self, words: str) -> Location:
        """Where these words first come, or else where the text starts."""
        return self.at(max(0, self.find(words)))

    def lines(self) -> list["Scalar"]:
        file = self.where.file
        first = self.where.line
        column = self.where.column
        return [Scalar(line, Location(file, n, column)) for n, line in enumerate(self.split("\n"), first)]


class ListNode(list["Node"]):
    """A YAML list, and where it starts."""

    def __init__(self, where: Location) -> None:
        self.where = where


class MappingNode(dict[Scalar, "Node"]):
    """A YAML mapping, and where it starts."""

    def __init__(self, where: Location) -> None:
        self.where = where


Node = Scalar | ListNode | MappingNode
