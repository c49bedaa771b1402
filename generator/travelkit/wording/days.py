"""The few phrases of the day grid that are needed outside its template."""

from fractions import Fraction

from travelkit.wording.numbers import amount, duration

_ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else _ORDINAL_ENDINGS.get(number % 10, "th")
    return f"{number}{ending}"


def hex_time(hours: Fraction | None) -> str:
    return duration(hours) if hours else "no way"


def link_time(distance: Fraction, hours: Fraction | None) -> str:
    return f"{amount(distance)} in {duration(hours)}" if hours else "no way"
