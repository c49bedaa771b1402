"""All that the commands print. It is written as plain text, so nothing in a region can act as markup."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

from travelkit.problems import Problem, Refusal, explained

if TYPE_CHECKING:
    from rich.progress import Progress

_INTERRUPTED = 130


class Terminal:
    """Progress is a bar on a terminal, and a line a step in a log."""

    def __init__(self, quiet: bool = False, progress: bool = True) -> None:
        self._quiet = quiet
        self._progress = progress and not quiet
        self._steps = self._done = 0
        self._bar: Progress | None = None

    def expect(self, steps: int) -> None:
        self._steps += steps
        if self._progress and sys.stderr.isatty():
            self._draw("Reading and rolling" if not self._done else None)

    def did(self, step: str) -> None:
        self._done += 1
        if self._bar:
            self._draw(_plain(step))
        elif self._progress:
            self._write(_plain(step), sys.stderr)

    def warn(self, problem: Problem) -> None:
        self._write(str(problem), sys.stderr)

    def say(self, news: str) -> None:
        if not self._quiet:
            self._write(_plain(news), sys.stdout)

    def clear(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None

    def _write(self, line: str, stream: TextIO) -> None:
        self.clear()
        print(line, file=stream, flush=True)

    def _draw(self, step: str | None) -> None:
        if self._bar is None:
            self._bar = _new_bar()
        task = self._bar.task_ids[0]
        self._bar.update(task, total=self._steps, completed=self._done, description=step)
        self._bar.start()


def _new_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, SpinnerColumn, TextColumn

    columns = BarColumn(20), MofNCompleteColumn(), TextColumn("{task.description}", markup=False)
    bar = Progress(
        SpinnerColumn("line"), *columns, console=Console(stderr=True), transient=True,
        refresh_per_second=8, redirect_stdout=False, redirect_stderr=False,
    )  # fmt: skip
    bar.add_task("")
    return bar


@contextmanager
def reporting(quiet: bool = False, progress: bool = True) -> Iterator[Terminal]:
    """Ends a command plainly on anything that is not a bug of ours."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    terminal = Terminal(quiet, progress)
    try:
        yield terminal
    except Refusal as refusal:
        for problem in refusal.problems:
            terminal.warn(problem)
        if all(problem.warning for problem in refusal.problems):
            terminal.warn(Problem("Stopped, because --strict allows no warnings."))
        raise SystemExit(1) from None
    except BrokenPipeError:
        raise  # Typer ends quietly when the reader of a pipe has gone
    except OSError as error:
        terminal.warn(explained(error))
        raise SystemExit(1) from None
    except KeyboardInterrupt:
        terminal.warn(Problem("Stopped."))
        raise SystemExit(_INTERRUPTED) from None
    finally:
        terminal.clear()


def _plain(text: str) -> str:
    return str(Problem(text))
