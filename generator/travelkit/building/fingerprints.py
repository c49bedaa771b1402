"""Digests of all that goes into a region or a PDF, so that nothing unchanged is made again."""

import os
import sys
import time
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import travelkit
from travelkit.resources import TEMPLATES

_LIBRARIES = (
    "babel", "cssselect2", "fluent.runtime", "fonttools", "jinja2", "markdown", "nh3", "pillow", "pydyf",
    "pypdf", "pyphen", "python-calamine", "pyyaml", "resvg-py", "selectolax", "tinycss2", "weasyprint",
)  # fmt: skip


def fingerprint(*ingredients: str | bytes) -> str:
    """One digest of them all, in order."""
    whole = sha256()
    for ingredient in ingredients:
        data = ingredient if isinstance(ingredient, bytes) else ingredient.encode(errors="backslashreplace")
        whole.update(sha256(data).digest())
    return whole.hexdigest()


def _of_files(files: Iterable[Path], folder: Path) -> str:
    named = sorted((Path(os.path.relpath(file, folder)).as_posix(), file) for file in files if file.is_file())
    return fingerprint(*(fingerprint(name, file.read_bytes()) for name, file in named))


@cache
def of_program() -> str:
    """Of our code and catalogue, Python, and the libraries that shape the output."""
    package = Path(travelkit.__file__).parent
    code = [*package.rglob("*.py"), *package.glob("reading/**/*.yaml"), *package.rglob("*.ftl")]
    return fingerprint(_of_files(code, package), sys.version, *map(version, _LIBRARIES))


def of_templates(theme: Path | None) -> str:
    """Of our templates and static files, and the theme's."""
    folders = [TEMPLATES, theme] if theme else [TEMPLATES]
    return fingerprint(*(_of_files(folder.rglob("*"), folder) for folder in folders))


def of_inputs(files: Iterable[Path], folder: Path, read_at: float) -> str | None:
    """None if one has been saved again since it was read, when the digest would not be of what was built."""
    files = set(files)
    mark = _of_files(files, folder)
    settled = all(file.exists() and not read_at <= file.stat().st_mtime <= time.time() for file in files)
    return mark if settled else None
