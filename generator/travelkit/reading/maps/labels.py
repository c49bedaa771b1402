"""Hex labels, such as 0304 or 12.105, alone and in chains."""

import re
from collections.abc import Iterable

from travelkit.reading.format.values import plain
from travelkit.reading.located import Mistake, Scalar, quoted

WIDEST = 200
MOST_LINE_STEPS = 100_000
Point = tuple[int, int]  # column and row

_LABEL = re.compile(r"(-?\d{1,3})\.(-?\d{1,3})|(-?\d{3})(-?\d{3})|(-?\d\d)(-?\d\d)")
_IN_CHAIN = re.compile(r"(-?\d{1,3}\.-?\d{1,3}|-?\d{6}|-?\d\d-?\d\d)(?: ?- ?| ?[,>] ?| |$)")


def point(label: str) -> Point | None:
    """None if it is not a hex's label."""
    found = _LABEL.fullmatch(plain(label))
    if not found:
        return None
    column, row = (int(number) for number in found.groups() if number)
    return column, row


def chain(text: Scalar) -> list[Point]:
    """The hexes of 0101-0302-0305."""
    typed = plain(text)
    offset = 0
    points = []
    while (found := _IN_CHAIN.match(typed, offset)) and (at := point(found[1])):
        points.append(at)
        offset = found.end()
    if offset < len(typed) or len(points) < 2:
        raise Mistake(text.where, f"{quoted(text)} is not two or more hexes; write it like 0101-0302-0305")
    return points


def too_large(text: Scalar) -> Mistake:
    return Mistake(text.where, f"the map is over the limit of {WIDEST} x {WIDEST} hexes")


def check_width(points: Iterable[Point], text: Scalar) -> None:
    if any(max(numbers) - min(numbers) >= WIDEST for numbers in zip(*points, strict=True)):
        raise too_large(text)


def too_long(text: Scalar) -> Mistake:
    return Mistake(
        text.where, f"the map's roads, trails and rivers are over the limit of {MOST_LINE_STEPS:,} hexes"
    )
