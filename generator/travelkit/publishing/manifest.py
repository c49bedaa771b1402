"""Which paths a kit may use on any file system, and the record of those that builds have written.

The record lies in the user's folder, so it is checked like any input.
"""

import os
import unicodedata
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel

STATE = ".travelkit"
MANIFEST = f"{STATE}/manifest.json"
_OURS = ("index.html", "gm", "players")


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def has_digest(data: bytes, expected: str | None) -> bool:
    """Git may change a file's line endings on its way into or out of a repository. That is no edit."""
    unix = data.replace(b"\r\n", b"\n")
    return any(digest(form) == expected for form in (data, unix, unix.replace(b"\n", b"\r\n")))


def folded(path: str) -> str:
    """Windows and macOS take names that fold alike for the same file."""
    return unicodedata.normalize("NFC", path).casefold()


def is_name(name: str) -> bool:
    """Whether this names one file or folder, and is no path."""
    return name not in ("", ".", "..") and not set(name) & set("/\\\0")


def is_kit_path(path: str) -> bool:
    """Whether a build could have written this path, given from the output folder."""
    parts = path.split("/")
    return parts[0] in _OURS and all(map(is_name, parts))


def obstacle(root: Path, path: str) -> Path | None:
    """What stops `path` being a plain file inside `root`: a link, or a file or folder of the wrong sort."""
    *folders, name = path.split("/")
    place = root
    for part in folders:
        place /= part
        if _leads_away(place, root) or (place.exists() and not place.is_dir()):
            return place
    place /= name
    return place if _leads_away(place, root) or (place.exists() and not place.is_file()) else None


def _leads_away(place: Path, root: Path) -> bool:
    # Windows has junctions, which are not symlinks, and names such as "D:" that start a path afresh.
    return place.is_symlink() or Path(os.path.realpath(place)) != place or not place.is_relative_to(root)


def contents(root: Path, path: str) -> bytes | None:
    """None unless it is a plain file."""
    return None if obstacle(root, path) or not (root / path).exists() else (root / path).read_bytes()


def collisions(paths: Iterable[str]) -> list[tuple[str, str]]:
    """Pairs that some file system could not hold side by side."""
    seen: dict[str, str] = {}
    found = []
    for path in paths:
        if folded(path) in seen:
            found.append((seen[folded(path)], path))
        seen[folded(path)] = path
    return found


def _kit_path(path: str) -> str:
    if not is_kit_path(path):
        raise ValueError("not a path in a kit")
    return path


def _region_id(name: str) -> str:
    if not is_name(name):
        raise ValueError("not a folder's name")
    return name


KitPath = Annotated[str, AfterValidator(_kit_path)]
RegionId = Annotated[str, AfterValidator(_region_id)]


class RegionRecord(BaseModel):
    """What the last build of one region wrote."""

    origin: str  # its folder or lone file, seen from the output folder
    fingerprint: str  # of all that went into it
    listing: dict[str, Any]
    files: dict[KitPath, str]  # the digest of each
    printed: dict[KitPath, str]  # the fingerprint of what went into each PDF


class Manifest(BaseModel):
    regions: dict[RegionId, RegionRecord]
    shared: dict[KitPath, str]

    def files_but(self, kept: set[str]) -> dict[str, str]:
        """Every file's digest, leaving out the regions in `kept`."""
        records = (record for name, record in self.regions.items() if name not in kept)
        return self.shared | {path: mark for record in records for path, mark in record.files.items()}
