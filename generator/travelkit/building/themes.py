"""One Theme a process, and a mistake in the user's templates told as a mistake."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from jinja2 import TemplateError

from travelkit.problems import Location, Problem, Refusal
from travelkit.rendering.theme import Theme


@dataclass(frozen=True)
class Look:
    """Names a Theme to a worker. The fingerprint makes an edited theme a new one."""

    folder: Path | None
    fingerprint: str

    @contextmanager
    def theme(self) -> Iterator[Theme]:
        try:
            yield _load(self)
        except Refusal:
            raise
        except Exception as error:
            if self.folder is None or (problem := _their_mistake(error, self.folder)) is None:
                raise
            raise Refusal(problem) from None


@lru_cache(maxsize=1)
def _load(look: Look) -> Theme:
    return Theme(look.folder)


def _their_mistake(error: Exception, folder: Path) -> Problem | None:
    # Jinja puts each template's own file and line in the traceback.
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if Path(frame.filename).resolve().is_relative_to(folder.resolve())]
    if not theirs and not isinstance(error, TemplateError | UnicodeDecodeError):
        return None
    where = Location(theirs[-1].filename, theirs[-1].lineno or 1) if theirs else None
    cause = error.message if isinstance(error, TemplateError) else error
    return Problem(f"a template in {folder} cannot be used: {cause} ({type(error).__name__})", where)
