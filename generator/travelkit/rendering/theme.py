"""Our templates and stylesheets, under those of the folder given with --theme."""

from functools import cached_property
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from travelkit.rendering.documents import ASSETS
from travelkit.resources import STATIC, TEMPLATES
from travelkit.wording.numbers import FILTERS


class Theme:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        ours = FileSystemLoader(TEMPLATES)
        theirs = [FileSystemLoader(folder)] if folder else []
        self.environment = Environment(
            # "default/almanac.html" is always ours, so that an override can extend what it replaces.
            loader=ChoiceLoader([*theirs, ours, PrefixLoader({"default": ours})]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.environment.filters.update(FILTERS)
        self.environment.globals["ASSETS"] = ASSETS

    def render(self, template: str, **context: object) -> str:
        return self.environment.get_template(template).render(context)

    @cached_property
    def assets(self) -> dict[str, bytes]:
        """What goes in each site's ASSETS folder."""
        folders = [STATIC, self.folder / "static"] if self.folder else [STATIC]
        return {
            file.relative_to(folder).as_posix(): file.read_bytes()
            for folder in folders
            for file in sorted(folder.rglob("*"))
            if file.is_file()
        }
