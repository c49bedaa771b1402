"""Where each wrong turn leads."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count, cycle, repeat
from math import floor

from travelkit.geography.hexes import Face, Hex
from travelkit.region.rules import Rules
from travelkit.region.terms import WrongTurn

# Faces off the heading, in turn. Hexes turn by 60 degrees, and three in four of those make 45.
VEER = (1, 0, 1, 1)
CIRCLE_START = 2
# The share of a veer's hours that brings a party nearer, once its way back is counted.
VEER_GAIN = 1 - Fraction(sum(VEER), len(VEER))


def circle_leg(rules: Rules, pace: Fraction, hex_size: Fraction) -> int:
    """Hexes along each of a circle's six sides."""
    return max(1, floor(pace / rules.travel_hours / hex_size + Fraction(1, 2)))


def wrong_turn_faces(turn: WrongTurn, heading: Face, leg: int, trail: Sequence[Hex] = ()) -> Iterator[Face]:
    """The face of each step for the rest of the day. `trail` ends where the party is."""
    if turn is WrongTurn.FORWARD:
        return iter(())
    if turn is WrongTurn.BACKWARD:
        return _retrace(trail, len(trail) - 1, (heading + 3) % 6)
    side = 1 if turn.turns_right else -1
    offsets = (CIRCLE_START + step // leg for step in count()) if turn.turns_back else cycle(VEER)
    return ((heading + side * offset) % 6 for offset in offsets)


def _retrace(trail: Sequence[Hex], last: int, face: Face) -> Iterator[Face]:
    for n in range(last, 0, -1):
        face = trail[n].face_to(trail[n - 1])
        yield face
    yield from repeat(face)
