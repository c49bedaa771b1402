"""A bookmark as one line of text, which kit.json writes and `campaign` reads."""

import re
from fractions import Fraction
from itertools import accumulate, pairwise

from travelkit.geography.hexes import Hex
from travelkit.region.campaign import LONGEST_TRAIL, LogBookmark, Progress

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


def _hex(text: str) -> Hex:
    return Hex(*map(int, text.split("x")))
