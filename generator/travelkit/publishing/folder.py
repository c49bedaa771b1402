"""The output folder: what earlier builds left in it, and putting a new kit there."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock
from pydantic import ValidationError

from travelkit.problems import Problem, Refusal
from travelkit.publishing import change
from travelkit.publishing.change import plan
from travelkit.publishing.manifest import (
    MANIFEST,
    STATE,
    Manifest,
    RegionRecord,
    collisions,
    contents,
    digest,
    folded,
    obstacle,
)
from travelkit.windows import is_same_file

_LOCK = f"{STATE}/lock"
# From the regions' listings to the pages that they share. It raises ValidationError for a bad listing.
SharedSite = Callable[[list[Any]], dict[str, bytes]]


@dataclass
class BuiltRegion:
    """One region's files, by their paths in the output folder."""

    id: str
    origin: Path
    fingerprint: str = ""  # empty if it must be built again next time
    listing: dict[str, Any] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    printed: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Published:
    """Whether any file changed, and the ids of the regions that were taken out of the kit."""

    changed: bool
    dropped: list[str]


class OutputFolder:
    def __init__(self, folder: Path) -> None:
        self.root = Path(os.path.realpath(folder))

    def recall(self, ids: Sequence[str]) -> dict[str, BuiltRegion]:
        """These regions as last built, less any file that has been changed or deleted since."""
        if not (self.root / STATE).exists():
            return {}
        with self._locked() as manifest:
            return {
                name: self._recall(name, manifest.regions[name]) for name in ids if name in manifest.regions
            }

    def publish(self, built: Sequence[BuiltRegion], shared_site: SharedSite) -> Published:
        """Regions from earlier builds stay, unless they have been renamed or deleted."""
        with self._locked() as old:
            self._refuse_to_replace_others(old, built)
            fresh = {region.id: self._record(region) for region in built}
            others = {name: record for name, record in old.regions.items() if name not in fresh}
            kept = {name: record for name, record in others.items() if not self._is_gone(name, record, built)}
            regions = dict(sorted((kept | fresh).items()))
            shared = self._shared_pages(shared_site, regions, kept)
            _refuse_collisions(regions, shared)
            wanted = {path: data for region in built for path, data in region.files.items()} | shared
            changes = plan(self.root, old.files_but(set(kept)), wanted)
            new = Manifest(regions=regions, shared=_digests(shared))
            if changes or new != old:
                change.apply(self.root, changes | {MANIFEST: new.model_dump_json(indent=1).encode()})
        return Published(bool(changes), sorted(others.keys() - kept.keys()))

    @contextmanager
    def _locked(self) -> Iterator[Manifest]:
        """Waits for any other build, and puts right what a killed one left."""
        for path in (_LOCK, MANIFEST, change.JOURNAL):
            if place := obstacle(self.root, path):
                raise Refusal(Problem(f"{place} is in the way: travelkit keeps its records there. Move it"))
        if self.root.exists() and not self.root.is_dir():
            raise Refusal(Problem(f"{self.root} is a file. Name a folder with -o"))
        (self.root / STATE).mkdir(parents=True, exist_ok=True)
        with FileLock(self.root / _LOCK):
            try:
                change.roll_back(self.root)
                text = contents(self.root, MANIFEST)
                manifest = (
                    Manifest(regions={}, shared={}) if text is None else Manifest.model_validate_json(text)
                )
            except ValidationError:
                message = (
                    f"the record of earlier builds in {self.root / STATE} is damaged, so travelkit "
                    "cannot tell its files from yours. "
                    "Move that kit aside, or name another folder with -o"
                )
                raise Refusal(Problem(message)) from None
            yield manifest

    def _recall(self, name: str, record: RegionRecord) -> BuiltRegion:
        found = {path: contents(self.root, path) for path in record.files}
        files = {
            path: data
            for path, data in found.items()
            if data is not None and digest(data) == record.files[path]
        }
        fingerprint = record.fingerprint if len(files) == len(found) else ""
        printed = {path: mark for path, mark in record.printed.items() if path in files}
        return BuiltRegion(name, self._origin(record), fingerprint, record.listing, files, printed)

    def _record(self, region: BuiltRegion) -> RegionRecord:
        # Relative, so that a project can be moved with its output. Windows has no such path between drives.
        same_drive = region.origin.anchor == self.root.anchor
        origin = Path(os.path.relpath(region.origin, self.root)) if same_drive else region.origin
        return RegionRecord(
            origin=os.fsencode(origin.as_posix()).decode(errors="replace"),
            fingerprint=region.fingerprint,
            listing=region.listing,
            files=_digests(region.files),
            printed=dict(sorted(region.printed.items())),
        )

    def _origin(self, record: RegionRecord) -> Path:
        return Path(os.path.normpath(self.root / record.origin))

    def _refuse_to_replace_others(self, old: Manifest, built: Sequence[BuiltRegion]) -> None:
        """Two regions with one id would share a folder, so the second would wipe out the first's kit."""
        for region in built:
            kit = self.root / "gm" / region.id
            if region.id not in old.regions or not kit.exists():
                continue
            earlier = self._origin(old.regions[region.id])
            if earlier.exists() and not is_same_file(earlier.resolve(), region.origin.resolve()):
                message = (
                    f"{kit} holds the kit of another region with the same name, {earlier}. "
                    "Rename one of them, name another folder with -o, or delete that kit to replace it"
                )
                raise Refusal(Problem(message))

    def _is_gone(self, name: str, record: RegionRecord, built: Sequence[BuiltRegion]) -> bool:
        """Whether a region from an earlier build has been renamed or deleted."""
        if not (self.root / "gm" / name).exists():
            return True
        origin = self._origin(record)
        if origin.exists():
            return any(is_same_file(origin, region.origin) for region in built)
        # Only a build from the same folder can tell: otherwise it may be the output that has moved.
        return any(origin.parent == region.origin.parent for region in built)

    def _shared_pages(
        self, shared_site: SharedSite, regions: dict[str, RegionRecord], kept: dict[str, RegionRecord]
    ) -> dict[str, bytes]:
        """An older region's pages would not fit the new stylesheets, so they cannot simply stay."""
        try:
            return shared_site([record.listing for record in regions.values()])
        except ValidationError:
            if not kept:
                raise
        messages = (
            f"the record of {name} is damaged or from another version of travelkit. This once, add "
            f"{self._origin(record)} to the build, or delete {self.root / 'gm' / name} to drop its kit"
            for name, record in kept.items()
        )
        raise Refusal(*map(Problem, messages))


def _digests(files: dict[str, bytes]) -> dict[str, str]:
    return {path: digest(files[path]) for path in sorted(files)}


def _refuse_collisions(regions: dict[str, RegionRecord], shared: dict[str, bytes]) -> None:
    ours = {folded(path.split("/")[1]) for path in shared if "/" in path}
    files = [path for record in regions.values() for path in record.files]
    messages = [
        f'the kit itself uses the name "{name}". Rename the region'
        for name in regions
        if folded(name) in ours
    ]
    messages += [
        f'"{one}" and "{other}" would be the same on Windows and macOS. Rename one'
        for one, other in collisions(regions) or collisions(files)
    ]
    if messages:
        raise Refusal(*map(Problem, messages))
