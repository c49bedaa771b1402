"""Works out what must change in the output folder, and refuses if any of it is not ours to change."""

from collections.abc import Mapping
from pathlib import Path

from travelkit.problems import Problem, Refusal
from travelkit.publishing.paths import folded, has_digest, obstacle

_FIX = "Move it, or build into another folder with -o"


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
