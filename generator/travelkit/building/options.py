"""What the user asked for, and how a build tells them how it is going."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from travelkit.problems import Problem
from travelkit.reading.reader import Overrides


@dataclass(frozen=True)
class BuildOptions:
    overrides: Overrides = field(default_factory=Overrides)
    theme: Path | None = None
    pdf: bool = True
    strict: bool = False
    tabletop: bool = True  # whether to draw map.png


class Reporter(Protocol):
    def expect(self, steps: int) -> None:
        """This many more steps are to come."""

    def did(self, step: str) -> None:
        """One of those steps is finished."""

    def warn(self, problem: Problem) -> None: ...

    def say(self, news: str) -> None: ...
