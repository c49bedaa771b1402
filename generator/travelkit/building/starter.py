"""Starts a new region, from a starter or from a bundled one."""

import json
import os
import random
from pathlib import Path

from travelkit.problems import Problem, Refusal
from travelkit.reading.format.document import json_schema
from travelkit.reading.sources import YAML_SUFFIXES
from travelkit.resources import CONTENT, TEMPLATES
from travelkit.windows import is_allowed_name

SCHEMA_FILE = "travelkit.schema.json"
_SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}\n".encode()


def schema_text() -> str:
    return json.dumps(json_schema(), indent=2) + "\n"


def start_region(folder: Path, starter: str, bundled: str | None) -> None:
    """Writes the starter of that name, or else a copy of a bundled region. It never replaces a file."""
    files = _starter(folder, starter) if bundled is None else _copy(bundled)
    files = {name: _SCHEMA_LINE + data if name.endswith(".yaml") else data for name, data in files.items()}
    files[SCHEMA_FILE] = schema_text().encode()
    _check_room(folder, list(files))
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(data)


def _starter(folder: Path, starter: str) -> dict[str, bytes]:
    words = "".join(char if char.isalnum() or char == "'" else " " for char in folder.resolve().name).split()
    name = " ".join(word[0].upper() + word[1:] for word in words) or "My Region"
    text = (TEMPLATES / "starter" / f"{starter}.yaml").read_text(encoding="utf-8")
    seed = str(random.randrange(100_000, 1_000_000))
    return {"region.yaml": text.replace("<name>", name).replace("<seed>", seed).encode()}


def _copy(name: str) -> dict[str, bytes]:
    regions = {folder.name: folder for folder in sorted(CONTENT.iterdir()) if any(folder.glob("*.yaml"))}
    if (region := regions.get(name.casefold())) is None:
        raise Refusal(Problem(f'there is no bundled region "{name}". Choose from: {", ".join(regions)}'))
    files = sorted(file for file in region.rglob("*") if file.is_file())
    return {file.relative_to(region).as_posix(): file.read_bytes() for file in files}


def _check_room(folder: Path, names: list[str]) -> None:
    if not is_allowed_name(region := folder.resolve().name):
        raise Refusal(Problem(f'Windows does not allow a folder called "{region}". Choose another name'))
    if folder.exists() and not folder.is_dir():
        raise Refusal(Problem(f"{folder} is a file. Name a new folder"))
    # Any other YAML there would be read as part of the new region.
    theirs = [file for file in folder.glob("[!.]*") if file.suffix.casefold() in YAML_SUFFIXES]
    if taken := sorted({*theirs, *(folder / name for name in names if os.path.lexists(folder / name))}):
        raise Refusal(Problem(f"{taken[0]} already exists, so nothing was written. Name a new folder"))
