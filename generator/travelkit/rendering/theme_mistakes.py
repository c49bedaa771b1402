"""Turns an error in a theme's template into a located problem."""

import traceback
from pathlib import Path

from jinja2 import (
    TemplateError,
    TemplateNotFound,
    TemplateSyntaxError,
)

from travelkit.problems import Location, Problem, Refusal


def theme_mistake(folder: Path, error: Exception) -> Problem | None:
    """None if the theme had no part in it."""
    if isinstance(error, TemplateSyntaxError):
        return Problem(str(error.message), Location(str(error.filename), error.lineno))
    # Jinja gives each template a frame of its own in the traceback.
    frames = [
        Location(frame.filename, frame.lineno or 1)
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.endswith(".py")
    ]
    theirs = [where for where in frames if Path(where.file).resolve().is_relative_to(folder.resolve())]
    if theirs and not isinstance(error, Refusal):
        return Problem(_explained(error), theirs[-1])
    if frames and isinstance(error, TemplateError):
        return Problem(f"{error}; does a file in {folder} leave out something this needs?", frames[-1])
    return None


def _explained(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return 'this template uses itself without end; to build on ours, put "default/" before its name'
    if isinstance(error, TemplateNotFound):
        return f"there is no template called {error.name}"
    return str(error)
