"""Finds the regions that some paths stand for."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from travelkit.problems import Problem, Refusal
from travelkit.reading.names import fold
from travelkit.reading.neighbours import check_file_is_whole, check_handouts_is_read, check_none_is_skipped
from travelkit.reading.nodes import tidy

YAML_SUFFIXES = (".yaml", ".yml")
_NEVER_REGIONS = ("pages", "output")


@dataclass(frozen=True)
class Source:
    """Where one region is kept."""

    id: str
    folder: Path
    files: tuple[Path, ...]  # its YAML

    @property
    def origin(self) -> Path:
        """The region's folder, or its lone file. A link to one is a region in its own right."""
        folder = _absolute(self.folder)
        named = folder if tidy(folder.name) == self.id else self.files[0]
        return named.parent.resolve() / named.name


def find_regions(paths: Sequence[Path]) -> list[Source]:
    """Each path is a region's folder, a folder of those, or a YAML file that is a whole region."""
    found: dict[str, Source] = {}
    problems: list[Problem] = []
    for path in paths or [Path("content") if Path("content").is_dir() else Path()]:
        try:
            sources = _regions_at(path)
        except Refusal as refusal:
            problems += refusal.problems
            continue
        except OSError as error:
            problems.append(unreadable(error, path))
            continue
        for source in sources:
            first = found.setdefault(fold(source.id), source)
            if [file.resolve() for file in first.files] != [file.resolve() for file in source.files]:
                both = f"{first.files[0]} and {source.files[0]}"
                problems.append(Problem(f"{both} are in two regions with the id '{source.id}'; rename one"))
    if problems:
        raise Refusal(*problems)
    return list(found.values())


def unreadable(error: OSError, path: Path) -> Problem:
    """The problem to report for a file or folder that the system would not read."""
    return Problem(f"{error.filename or path}: cannot be read: {error.strerror}")


def visible_files(folder: Path, suffixes: tuple[str, ...]) -> tuple[Path, ...]:
    return tuple(path for path in _visible(folder) if path.suffix.lower() in suffixes and not path.is_dir())


def visible_folders(folder: Path) -> list[Path]:
    return [path for path in _visible(folder) if path.is_dir()]


def _visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


def _regions_at(path: Path) -> list[Source]:
    if not path.exists():
        raise Refusal(Problem(f"{path}: there is no such file or folder"))
    if not path.is_dir():
        if path.suffix.lower() not in YAML_SUFFIXES:
            raise Refusal(Problem(f"{path}: this is not a .yaml or .yml file; give the region's folder"))
        check_file_is_whole(path, visible_files(path.parent, YAML_SUFFIXES))
        return [Source(tidy(path.stem), path.parent, (path,))]
    itself = _region_in(path)
    if itself and itself.id != "content" and any(file.stem.lower() == "region" for file in itself.files):
        return [itself]
    folders = [child for child in visible_folders(path) if fold(child.name) not in _NEVER_REGIONS]
    sources = [source for folder in folders if (source := _region_in(folder))]
    if itself:
        check_none_is_skipped(itself.files, [file for source in sources for file in source.files])
        return [itself]
    if sources:
        return sources
    raise Refusal(
        Problem(
            f"{path.absolute()}: there is no .yaml file here or in a folder just below; "
            "give a region's folder, or start one with 'travelkit new my-region'"
        )
    )


def _region_in(folder: Path) -> Source | None:
    files = visible_files(folder, YAML_SUFFIXES)
    if not files:
        return None
    check_handouts_is_read(files, _unread_yaml(folder))
    return Source(tidy(_absolute(folder).name), folder, files)


def _unread_yaml(folder: Path) -> list[Path]:
    """What lies one folder down, and what Notepad has saved as .yaml.txt."""
    patterns = ("[!.]*/[!.]*.yaml", "[!.]*/[!.]*.yml", "[!.]*.yaml.txt", "[!.]*.yml.txt")
    return sorted(file for pattern in patterns for file in folder.glob(pattern))


def _absolute(folder: Path) -> Path:
    """A link keeps its own name, which `resolve` would lose."""
    return Path(os.path.normpath(folder.absolute()))
