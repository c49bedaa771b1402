"""Finds the regions that some paths stand for, and refuses if it is in doubt which files make one."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from travelkit.problems import Location, Problem, Refusal
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.document import RegionFileKeys
from travelkit.reading.located import MappingNode, Mistake, Report, tidy
from travelkit.reading.names import fold
from travelkit.reading.yaml_nodes import YamlReader

YAML_SUFFIXES = (".yaml", ".yml")
_NEVER_REGIONS = ("pages", "output")

Outline = dict[str, set[str]]  # the sections of a file, with the keys or ids in each
_LAND = {"terrain", "map", "links"}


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


def check_file_is_whole(file: Path, beside: Sequence[Path]) -> None:
    """A file built alone must not leave out another part of its region, which may say `handouts: false`."""
    others = [other for other in beside if other.name.casefold() != file.name.casefold()]
    outline = _outline(file) if others else None
    if outline is None:
        return  # reading the region will say what is wrong with it
    for other in others:
        theirs = _outline(other)
        if theirs is None or (theirs and not _are_two_regions(outline, theirs)):
            message = (
                f"this may be part of the same region as {file.name}, and would be left out; "
                f"name their folder to read both, or move {file.name} to a folder of its own"
            )
            raise Refusal(Problem(message, Location(str(other))))


def check_none_is_skipped(files: Sequence[Path], below: Sequence[Path]) -> None:
    """`files` make their folder one region, and `below` are in the folders just inside it."""
    for skipped in below:
        if _outline(skipped) != {}:
            message = (
                f"this file makes its whole folder one region, which leaves out {skipped}; "
                "if the folders here are the regions, move this file into one of them or out of the way; "
                "if this is one region, call its main file region.yaml"
            )
            raise Refusal(Problem(message, Location(str(files[0]))))


def check_handouts_is_read(files: Sequence[Path], unread: Sequence[Path]) -> None:
    """`handouts: false` in a file that is not read would leave the region published, without a word."""
    for file in unread:
        theirs = _outline(file) or {}
        if "handouts" in theirs.get("region", ()) and not any(
            _are_two_regions(_outline(own) or {}, theirs) for own in files
        ):
            message = (
                "this file sets 'handouts', but is not read as part of the region; "
                f"keep it beside {files[0].name} with a name that ends in .yaml, or move it out of the region"
            )
            raise Refusal(Problem(message, Location(str(file))))


def _are_two_regions(one: Outline, other: Outline) -> bool:
    shared = one.keys() & other.keys()
    if any(one[section] & other[section] for section in shared):
        return True  # one region could not give a key twice
    return bool(shared & _LAND) and "handouts" not in other.get("region", ())


def _outline(file: Path) -> Outline | None:
    """Empty for some other program's YAML, and None for a file that cannot be read."""
    try:
        documents = YamlReader(Report()).documents(RegionFolder(file.parent).text(file))
    except (Mistake, Refusal):
        return None
    outline: Outline = {}
    for document in documents:
        for name, section in document.items() if isinstance(document, MappingNode) else ():
            if fold(name) in RegionFileKeys.model_fields:
                keys = section if isinstance(section, MappingNode) else ()
                outline.setdefault(fold(name), set()).update(map(fold, keys))
    return outline
