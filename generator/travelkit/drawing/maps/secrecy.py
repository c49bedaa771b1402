"""Whether a map need tell what is secret from what is known."""

from collections.abc import Iterable

from travelkit.region.land import Land, Place


def has_secrets(places: Iterable[Place]) -> bool:
    """Only where some places are known does it say anything to mark the others."""
    return len({place.known for place in places}) == 2


def has_secret_links(land: Land) -> bool:
    return len({link.known for link in land.links}) == 2
