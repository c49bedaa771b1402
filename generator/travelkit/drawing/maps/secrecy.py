"""What a map marks as secret. Only where some things are known does it say anything to mark the others."""

from collections.abc import Iterable

from travelkit.region.land import Land, Link, Place


def has_secrets(things: Iterable[Place | Link]) -> bool:
    return len({thing.known for thing in things}) == 2


def is_secret_place(land: Land, place: Place) -> bool:
    return not place.known and any(other.known for other in land.places.values())


def is_secret_link(land: Land, link: Link) -> bool:
    return not link.known and any(other.known for other in land.links)
