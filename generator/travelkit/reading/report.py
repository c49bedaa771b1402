"""Gathers problems, so that each phase of reading can report all of its own at once."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from travelkit.lists import listed
from travelkit.problems import Location, Problem, Refusal

MOST_PROBLEMS = 100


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
