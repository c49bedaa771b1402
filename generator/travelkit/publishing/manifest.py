"""The record of what builds have written. It lies in the user's folder, so it is checked like any input."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel

from travelkit.publishing.paths import is_kit_path, is_name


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
