"""Refuses a path whose neighbouring YAML files leave it in doubt which files make the region."""

from collections.abc import Sequence
from pathlib import Path

from travelkit.problems import Location, Problem, Refusal
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.document import RegionFileKeys
from travelkit.reading.names import fold
from travelkit.reading.nodes import MappingNode
from travelkit.reading.report import Mistake, Report
from travelkit.reading.yaml_nodes import YamlReader

Outline = dict[str, set[str]]  # the sections of a file, with the keys or ids in each
_LAND = {"terrain", "map", "links"}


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
