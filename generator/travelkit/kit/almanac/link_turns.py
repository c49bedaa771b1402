"""What a wrong turn costs a party in the middle of a long link, so that the GM need not work it out."""

from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from travelkit.geography.hexes import Hex
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.travel.wrong_turns import wrong_turn_faces
from travelkit.region.terms import WrongTurn
from travelkit.routing.strip import hidden_hex_size


class LinkTurn(NamedTuple):
    """In that day's hours of travel."""

    gained: Fraction  # by dusk, if the party stays lost; below 0 if it ends further from its goal
    delay: Fraction | None  # if it finds its way on its own trail; None if it never crosses that


def link_turn(there: Conditions, turn: WrongTurn, hour: int) -> LinkTurn | None:
    """None if it takes the party no step off its way."""
    step = there.hours(distance=hidden_hex_size(there.region))
    steps = int((there.region.rules.travel_hours - hour) / step) if step else 0
    if not (step and steps) or turn is WrongTurn.FORWARD:
        return None
    trail = [Hex(0, behind) for behind in range(steps, -1, -1)]
    at, goal = trail[-1], Hex(0, -2 * steps)
    gained, delay = 0, None
    for taken, face in enumerate(islice(wrong_turn_faces(turn, 0, 1, trail), steps), 1):
        at = at.neighbour(face)
        gained = 2 * steps - at.steps_to(goal)
        if delay is None and turn.turns_back and at in trail:
            delay = (taken - gained) * step
    return LinkTurn(gained * step, delay)
