"""Starts a new region, from a starter or from a bundled one."""

import json
import os
import random
import re
from pathlib import Path

from travelkit.messages import BUNDLED_LANGUAGES, OWN_WORDS, based_on, catalogue_text
from travelkit.problems import Problem, Refusal
from travelkit.reading.context import merged_document
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.document import json_schema
from travelkit.reading.format.settings import RegionKeys
from travelkit.reading.located import Report, Scalar
from travelkit.reading.names import fold
from travelkit.reading.sources import YAML_SUFFIXES, find_regions
from travelkit.resources import CONTENT, TEMPLATES
from travelkit.windows import is_allowed_name

SCHEMA_FILE = "travelkit.schema.json"
_SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}\n".encode()


def schema_text() -> str:
    return json.dumps(json_schema(), indent=2) + "\n"


def write_own_words(folder: Path) -> Path:
    """Every message in the region's language, or in English if that is none of ours, for the GM to change."""
    [source, *others] = find_regions([folder])
    if others:
        raise Refusal(Problem(f"{folder} has several regions; name the folder of one"))
    report = Report()
    sections = merged_document(source.files, RegionFolder(source.folder), report)
    keys = RegionKeys.read(
        next((it for name, it in sections.items() if fold(name) == "region"), Scalar("", sections.where)),
        report,
    )
    report.end_phase()
    text = (TEMPLATES / "starter" / OWN_WORDS).read_text(encoding="utf-8") + catalogue_text(
        based_on(keys.language)
    )
    if keys.language not in BUNDLED_LANGUAGES:
        text = re.sub("(?m)^locale = .*", f"locale = {keys.language}", text)
    path = source.folder / OWN_WORDS
    if path.exists():
        raise Refusal(Problem(f"{path} is there already; move it away to start again"))
    with path.open("xb") as file:
        file.write(text.encode())
    return path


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
