"""Works out which files must change, refuses if any is not ours, and changes all or none.

New files are staged first. A journal then lists the moves, old files are moved aside and new ones in,
and the journal is deleted. While a journal exists the change can be undone: by this build if a move
fails, or by the next if this one is killed.
"""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from travelkit.problems import Problem, Refusal
from travelkit.publishing.manifest import STATE, KitPath, contents, digest, folded, has_digest, obstacle

_FIX = "Move it, or build into another folder with -o"

STAGING = f"{STATE}/change"
JOURNAL = f"{STAGING}/journal.json"
# Each path, with the digest of its new contents or None if it is to go.
_MOVES = TypeAdapter(list[tuple[KitPath | Literal[".travelkit/manifest.json"], str | None]])


def plan(root: Path, written: Mapping[str, str], wanted: Mapping[str, bytes]) -> dict[str, bytes | None]:
    """`written` holds the digests of the files that `wanted` replaces. Deletions, as None, come first."""
    stale: dict[str, bytes | None] = dict.fromkeys(sorted(written.keys() - wanted.keys()))
    # When only a name's letter case changes, the old file and the new may be one and the same.
    going = {folded(path): written[path] for path in stale}
    changes: dict[str, bytes | None] = {}
    in_the_way: dict[Path, str] = {}
    for path, data in (stale | dict(wanted)).items():
        ours = written.get(path) or going.get(folded(path))
        if place := obstacle(root, path):
            in_the_way[place] = "is a link" if place.is_symlink() else "was not written by travelkit"
        elif not (root / path).exists():
            changes[path] = data
        elif (found := (root / path).read_bytes()) == data and folded(path) not in going:
            continue
        elif has_digest(found, ours):
            changes[path] = data
        else:
            in_the_way[root / path] = (
                "has been changed since it was built" if ours else "was not written by travelkit"
            )
    if in_the_way:
        raise Refusal(
            *(Problem(f"{place} is in the way: it {why}. {_FIX}") for place, why in in_the_way.items())
        )
    return changes


def apply(root: Path, files: Mapping[str, bytes | None]) -> None:
    """In the order given. None deletes."""
    staging = root / STAGING
    try:
        staging.mkdir()
        for number, data in enumerate(files.values()):
            if data is not None:
                (staging / f"{number}.new").write_bytes(data)
        moves = [(path, None if data is None else digest(data)) for path, data in files.items()]
        (staging / "journal.new").write_bytes(_MOVES.dump_json(moves))
        (staging / "journal.new").replace(root / JOURNAL)
        for number, path in enumerate(files):
            if (root / path).exists():
                (root / path).replace(staging / f"{number}.old")
            _fill(root, path, staging / f"{number}.new")
        (root / JOURNAL).unlink()
    finally:
        roll_back(root)


def roll_back(root: Path) -> None:
    """Undoes a change that was left half made, and clears the staging folder. Safe to interrupt."""
    staging = root / STAGING
    if (journal := contents(root, JOURNAL)) is not None:
        for number, (path, mark) in reversed(list(enumerate(_MOVES.validate_json(journal)))):
            _undo(root, path, mark, staging / f"{number}.new", staging / f"{number}.old")
        (root / JOURNAL).unlink()
    if staging.exists():
        shutil.rmtree(staging)


def _undo(root: Path, path: str, mark: str | None, new: Path, old: Path) -> None:
    if obstacle(root, path):
        return
    target = root / path
    # A file that has been edited since is the user's, and stays.
    if not new.exists() and target.exists() and digest(target.read_bytes()) == mark:
        target.replace(new)
    if not target.exists():
        _fill(root, path, old)


def _fill(root: Path, path: str, staged: Path) -> None:
    """Puts the staged file in an empty place or, if there is none, clears away the folders left empty."""
    if staged.exists():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        try:
            staged.replace(root / path)
        except OSError as error:
            error.filename = root / path  # the staged file's name would mean nothing to the user
            raise
        return
    for folder in Path(path).parents[:-1]:
        with suppress(OSError):
            (root / folder).rmdir()
