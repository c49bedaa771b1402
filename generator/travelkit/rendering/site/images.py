"""The images that a region's text uses."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass

from travelkit.geography.hexmap import HexMap
from travelkit.region.model import Region
from travelkit.region.public import PublicRegion
from travelkit.region.text import Text


def images_in(region: Region | PublicRegion) -> dict[str, bytes]:
    """Any text can hold one, down to a row of a table, so this looks everywhere but the map's hexes."""
    images: dict[str, bytes] = {}
    waiting: list[object] = [region]
    seen: set[int] = set()
    for part in waiting:
        if id(part) in seen:
            continue
        seen.add(id(part))
        if isinstance(part, Text):
            images |= part.images
        elif isinstance(part, Mapping):
            waiting += part.values()
        elif isinstance(part, tuple):
            waiting += part
        elif is_dataclass(part) and not isinstance(part, HexMap):
            waiting += (getattr(part, field.name) for field in fields(part))
    return images
