"""The few phrases of the day grid that are needed outside its template."""

from fractions import Fraction

from travelkit.region.rules import Rules
from travelkit.region.terms import WrongTurn
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import duration

_ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else _ORDINAL_ENDINGS.get(number % 10, "th")
    return f"{number}{ending}"


def hex_time(hours: Fraction | None) -> str:
    return duration(hours) if hours else "no way"


def link_time(hours: Fraction | None) -> str:
    """What follows a link's length."""
    return f"in {duration(hours)}" if hours else "no way"


def first_step(turn: WrongTurn, rules: Rules) -> str:
    """What a wrong turn on a hex map does to the step under way, and to a step that cannot be taken."""
    if turn is WrongTurn.FORWARD:
        return "This alone does not make it lost."
    words = words_for(rules.mode)
    if turn.turns_back:
        return f"It starts the first {words.hex} afresh, and stops for the day at any that it cannot enter."
    return (
        f"If it was half way to a {words.hex}, it is now half way to the first of these. It stops for the "
        "day at any that it cannot enter."
    )
