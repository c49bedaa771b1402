"""Our templates and stylesheets, under those of the folder given with --theme."""

import os
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemBytecodeCache,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateError,
    TemplateNotFound,
    TemplateSyntaxError,
    pass_context,
)
from jinja2.runtime import Context
from platformdirs import user_cache_path

from travelkit import __version__
from travelkit.kit.almanac.day_rows import RowKind
from travelkit.kit.cards.card import LineTopic
from travelkit.problems import Location, Problem, Refusal
from travelkit.procedures.encounter.brackets import Ending, GapChange
from travelkit.procedures.encounter.checks import PerceptionQuestion
from travelkit.region.encounters import EncounterKind, HazardKind
from travelkit.region.rules import Cadence
from travelkit.region.terms import Bracket, Stance, System
from travelkit.rendering.documents import ASSETS
from travelkit.rendering.layout.stylesheets import measured_stylesheets
from travelkit.rendering.layout.text_height import is_long_card
from travelkit.resources import STATIC, TEMPLATES
from travelkit.routing.speed import Way
from travelkit.wording.rulebook import Rulebook
from travelkit.words import capitalised, signed, with_full_stop, words_for

# Methods of the page's `Words`, which every template has as `w`.
_WORD_FILTERS = (
    "amount",
    "chance",
    "dice",
    "distance",
    "duration",
    "either",
    "label",
    "listed",
    "percent",
    "time",
)
_FILTERS = (capitalised, is_long_card, signed, with_full_stop)
# Templates compare with their members, so that a misspelt one is an error.
_ENUMS = (
    Bracket, Cadence, EncounterKind, Ending, GapChange, HazardKind, LineTopic, PerceptionQuestion, RowKind,
    Stance, System, Way,
)  # fmt: skip


class Theme:
    """With no `folder`, it is our templates and stylesheets alone."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        if folder:
            _check_layout(folder)
        ours = FileSystemLoader(TEMPLATES)
        theirs = [_ThemeLoader(folder, encoding="utf-8-sig")] if folder else []
        self.environment = Environment(
            # "default/site/base.html" is always ours, so that an override can extend what it replaces.
            loader=ChoiceLoader([*theirs, ours, PrefixLoader({"default": ours})]),
            autoescape=True,
            bytecode_cache=_compiled_templates(),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.environment.filters.update({function.__name__: function for function in _FILTERS})
        self.environment.filters.update({name: _word_filter(name) for name in _WORD_FILTERS})
        self.environment.globals.update({enum.__name__: enum for enum in _ENUMS})
        self.environment.globals["ASSETS"] = ASSETS

    def render(self, template: str, **context: object) -> str:
        """A mistake in one of the theme's own templates is a located Refusal; one in ours is a bug."""
        try:
            return self.environment.get_template(template).render(context)
        except Exception as error:
            if self.folder and (problem := theme_mistake(self.folder, error)):
                raise Refusal(problem) from None
            raise

    @cached_property
    def assets(self) -> dict[str, bytes]:
        """What goes in each site's ASSETS folder. A replaced stylesheet stays, to be imported."""
        ours = _contents_of(STATIC) | measured_stylesheets()
        theirs = _contents_of(self.folder / "static") if self.folder else {}
        replaced = {
            f"default-{name}": ours[name] for name in theirs if name in ours and name.endswith(".css")
        }
        return ours | replaced | theirs


def _compiled_templates() -> FileSystemBytecodeCache | None:
    """Kept between runs, as Python keeps its own bytecode, unless the user has no cache to write to."""
    with suppress(OSError):
        folder = user_cache_path("travelkit", appauthor=False) / f"templates-{__version__}"
        folder.mkdir(parents=True, exist_ok=True)
        return FileSystemBytecodeCache(str(folder)) if os.access(folder, os.W_OK) else None
    return None


def wording_context(book: Rulebook) -> dict[str, object]:
    """What every template has for printing words."""
    words = words_for(book.rules)
    return {"w": words, "book": book, "say": book.say, "plain": words.plain}


def _word_filter(name: str) -> Callable[..., object]:
    @pass_context
    def apply(context: Context, *values: object) -> object:
        return getattr(context["w"], name)(*values)

    return apply


class _ThemeLoader(FileSystemLoader):
    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        try:
            return super().get_source(environment, template)
        except UnicodeDecodeError:
            where = Location(str(Path(self.searchpath[0], template)))
            raise Refusal(Problem("this is not UTF-8 text; save it as UTF-8", where)) from None


def _files_in(folder: Path) -> dict[str, Path]:
    """Hidden files are left out, as assets get published."""
    named = {
        file.relative_to(folder).as_posix(): file for file in sorted(folder.rglob("*")) if file.is_file()
    }
    return {name: file for name, file in named.items() if "/." not in f"/{name}"}


def _contents_of(folder: Path) -> dict[str, bytes]:
    return {name: file.read_bytes() for name, file in _files_in(folder).items()}


def _check_layout(folder: Path) -> None:
    """A file of ours that is in the wrong place would silently change nothing."""
    if not folder.is_dir():
        raise Refusal(Problem(f"there is no theme folder at {folder}"))
    ours = _files_in(TEMPLATES)
    problems = []
    for file in sorted(folder.iterdir()):
        homes = [name for name in ours if PurePosixPath(name).name == file.name]
        if file.suffix == ".css" or (homes and file.suffix == ".html"):
            place = " or ".join(homes or ["static/theme.css"])
            problems.append(Problem(f"nothing reads this file here; move it to {place}", Location(str(file))))
    if problems:
        raise Refusal(*problems)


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
