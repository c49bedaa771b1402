"""What the shared pages know of a region. It is plain JSON, to be kept from one build to the next."""

from collections.abc import Sequence
from dataclasses import asdict
from fractions import Fraction
from typing import Any, TypedDict

from travelkit.dice.checks import Chance
from travelkit.region.rules import Cadence, Rules
from travelkit.region.terms import Bracket, Mode, System
from travelkit.rendering.site.search import Passage


class ListingEntry(TypedDict):
    """A region as one audience knows it."""

    id: str
    name: str
    summary: str
    rules: dict[str, Any]
    passages: list[Passage]


class Listing(TypedDict):
    id: str
    paper: str
    pdf: bool
    pieces: list[str]
    gm: ListingEntry
    players: ListingEntry | None


def packed(rules: Rules) -> dict[str, Any]:
    return asdict(rules) | {
        "after_failure": [[chance.hits, chance.sides] for chance in rules.after_failure],
        "road_speed": str(rules.road_speed),
    }


def unpacked(saved: dict[str, Any]) -> Rules:
    typed: dict[str, Any] = {
        "mode": Mode(saved["mode"]),
        "system": System(saved["system"]),
        "cadence": Cadence(saved["cadence"]),
        "after_failure": tuple(Chance(*chance) for chance in saved["after_failure"]),
        "night_sight": Bracket(saved["night_sight"]),
        "road_speed": Fraction(saved["road_speed"]),
    }
    return Rules(**saved | typed)


def agreed_rules(regions: Sequence[ListingEntry]) -> Rules | None:
    """None unless there are regions and they all play by the same rules."""
    rules = {unpacked(region["rules"]) for region in regions}
    return rules.pop() if len(rules) == 1 else None
