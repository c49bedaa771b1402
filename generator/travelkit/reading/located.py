"""What was written in a file and where, and the problems found there, gathered to be told at once."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from travelkit.lists import listed
from travelkit.problems import Location, Problem, Refusal

# Controls, direction overrides and non-characters: none may reach a page, a drawing or the terminal.
UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]"
)
_INVISIBLE = re.compile(r"[\u200b\u2060\ufeff]")

MOST_PROBLEMS = 100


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


class Mistake(Exception):
    """Ends the reading of one value. `Report.catching` notes it and carries on with the next."""

    def __init__(self, where: Location, message: str) -> None:
        super().__init__(message)
        self.where = where
        self.message = message


class Report:
    """Gathers a region's errors, warnings and remarks, so that all are told at once."""

    def __init__(self) -> None:
        # Dicts, because an alias or a shared table brings the same problem up again.
        self._errors: dict[Problem, None] = {}
        self._warnings: dict[Problem, None] = {}
        self._remarks: dict[str, None] = {}

    def error(self, where: Location, message: str) -> None:
        """Notes a problem that will stop the build when this phase ends."""
        self._errors[Problem(message, where)] = None
        if len(self._errors) >= MOST_PROBLEMS:
            more = Problem(f"stopped after {MOST_PROBLEMS} problems; put these right and try again")
            raise Refusal(*_in_order(self._errors), more)

    def refuse(self, where: Location, message: str) -> Refusal:
        """For a limit that leaves no sense in reading on."""
        self.error(where, message)
        return Refusal(*_in_order(self._errors))

    def warn(self, where: Location, message: str) -> None:
        """Notes a problem that stops the build only with --strict."""
        self._warnings[Problem(message, where, warning=True)] = None

    def remark(self, where: Location, message: str) -> None:
        """Notes something for `check` to print, which is no problem."""
        self._remarks[str(Problem(message, where))] = None

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Turns a Mistake into an error, so that reading goes on after the block."""
        try:
            yield
        except Mistake as mistake:
            self.error(mistake.where, mistake.message)

    def end_phase(self) -> None:
        """Raises a Refusal with the errors so far, if there are any."""
        if self._errors:
            raise Refusal(*_in_order(self._errors))

    def start_again(self) -> None:
        """For reading another version of one section."""
        for found in (self._errors, self._warnings, self._remarks):
            found.clear()

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return _in_order(self._warnings)

    @property
    def remarks(self) -> tuple[str, ...]:
        return tuple(self._remarks)


def _in_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(problems, key=lambda problem: problem.where or Location("")))


def quoted(text: str) -> str:
    """The GM's words for a message: in quotes, on one line, and cut short if long."""
    words = " ".join(text[:200].split())
    return f"'{words}'" if len(words) <= 60 else f"'{words[:57]}...'"


def shortlist(items: Iterable[str], last: str = "or", most: int = 24) -> str:
    """Lists them as in "a, b or c", up to `most` of them."""
    words = list(islice(items, most + 1))
    return ", ".join(words[:most]) + ", ..." if len(words) > most else listed(words, last)
