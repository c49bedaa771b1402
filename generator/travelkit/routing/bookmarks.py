"""A bookmark as one line of text, which kit.json writes and `campaign` reads."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from urllib.parse import quote, unquote

from travelkit.geography.hexes import Hex
from travelkit.region.campaign import LONGEST_TRAIL, LogBookmark, Progress
from travelkit.region.land import Land, Place

_HEX = r"-?\d{1,4}x-?\d{1,5}"
_FORM = re.compile(
    rf"(?P<journey>.+)/(?P<first>{_HEX})t(?P<faces>[0-5]{{0,{LONGEST_TRAIL}}})"
    r"n(?P<stop>[1-9]\d?)c(?P<checks>\d{1,4})"
    r"(?:s(?P<face>[0-5])-(?P<done>\d{1,40})-(?P<of>[1-9]\d{0,39}))?"
    rf"(?:b(?P<believed>{_HEX})n(?P<believed_stop>[1-9]\d?))?"
)


def bookmark_text(bookmark: LogBookmark) -> str:
    it = bookmark.progress
    faces = "".join(str(at.face_to(to)) for at, to in pairwise(it.trail))
    text = f"{bookmark.journey}/{it.trail[0].q}x{it.trail[0].r}t{faces}n{it.next_stop}c{it.checks_ahead}"
    if it.toward:
        text += f"s{it.trail[-1].face_to(it.toward)}-{it.share_done.numerator}-{it.share_done.denominator}"
    return f"{text}b{it.believed.q}x{it.believed.r}n{it.believed_stop}" if it.believed else text


def parse_bookmark(text: str) -> LogBookmark | None:
    """None if it is not one."""
    found = _FORM.fullmatch(text)
    if not found:
        return None
    trail = tuple(accumulate(map(int, found["faces"]), Hex.neighbour, initial=_hex(found["first"])))
    progress = Progress(
        trail,
        toward=trail[-1].neighbour(int(found["face"])) if found["face"] else None,
        share_done=Fraction(int(found["done"] or 0), int(found["of"] or 1)),
        believed=_hex(found["believed"]) if found["believed"] else None,
        next_stop=int(found["stop"]),
        believed_stop=int(found["believed_stop"] or found["stop"]),
        checks_ahead=int(found["checks"]),
    )
    return LogBookmark(found["journey"], progress) if progress.share_done < 1 else None


def way_text(legs: Sequence[Sequence[Place | Hex]]) -> str:
    """Stands for a journey's id when the party chose its own way: each leg, with the places along it."""

    def name(spot: Place | Hex) -> str:
        return quote(spot.id, safe="") if isinstance(spot, Place) else f"@{spot.q}x{spot.r}"

    return "way+" + "+".join(">".join(map(name, leg)) for leg in legs)


def parse_way(text: str, land: Land) -> list[list[Place | Hex]] | None:
    """None unless it is a way through this land."""
    start, *legs = text.split("+")
    spots: list[list[Place | Hex]] = []
    for leg in legs:
        spots.append([])
        for name in leg.split(">"):
            at = _hex(name[1:]) if re.fullmatch(f"@{_HEX}", name) else None
            spot = at if land.map and at in land.map.terrain else land.places.get(unquote(name))
            if spot is None:
                return None
            spots[-1].append(spot)
    is_joined = all(leg[1:] for leg in spots) and all(one[-1] == after[0] for one, after in pairwise(spots))
    return spots if start == "way" and is_joined else None


def _hex(text: str) -> Hex:
    return Hex(*map(int, text.split("x")))
