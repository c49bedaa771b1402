"""Mistakes that the user can put right, kept apart from bugs."""

import errno
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Location:
    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Problem:
    message: str
    where: Location | None = None
    warning: bool = False

    def __str__(self) -> str:
        text = f"warning: {self.message}" if self.warning else self.message
        # A region may come from a stranger: its text must not drive the terminal.
        line = f"{self.where}: {text}" if self.where else text
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)


class Refusal(Exception):
    """Stops a command with problems to show, and no traceback."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def explained(error: OSError) -> Problem:
    if error.errno == errno.ENOSPC:
        return Problem("the disk is full. Make some room and try again")
    cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)
    if isinstance(error, PermissionError) or error.errno == errno.EBUSY:
        cause += ". If it is open in another program, close it; if not, check who may write there"
    return Problem(cause)
