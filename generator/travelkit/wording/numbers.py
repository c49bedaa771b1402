"""Numbers and times as a GM would say them."""

from collections.abc import Iterable
from fractions import Fraction

from travelkit.dice.expression import Dice
from travelkit.lists import runs_among

_VULGAR = {
    Fraction(1, 2): "½",
    Fraction(1, 3): "⅓",
    Fraction(2, 3): "⅔",
    Fraction(1, 4): "¼",
    Fraction(3, 4): "¾",
}


def clock(hour: Fraction | int, dawn: int) -> str:
    """`hour` counts from dawn; `dawn` is minutes after midnight."""
    hours, minutes = divmod(round(dawn + hour * 60) % (24 * 60), 60)
    return f"{hours:02}:{minutes:02}"


def duration(hours: Fraction | int) -> str:
    """Such as "45 min", "2 h" or "2 h 30"."""
    whole, minutes = divmod(round(hours * 60), 60)
    if not whole:
        return f"{minutes} min"
    return f"{whole} h {minutes:02}" if minutes else f"{whole} h"


def amount(value: Fraction | int) -> str:
    """Such as "1,200", "2½" or "0.15"."""
    whole, part = divmod(Fraction(value), 1)
    if not part:
        return f"{whole:,}"
    return f"{whole or ''}{_VULGAR[part]}" if part in _VULGAR else f"{round(float(value), 2):g}"


def percent(odds: Fraction) -> str:
    """Never rounds a possibility to 0% or a doubt to 100%."""
    rounded = int(odds * 100 + Fraction(1, 2))
    if 0 < odds < 1 and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def signed(bonus: int) -> str:
    return f"{bonus:+}".replace("-", "−")


def counted(number: Fraction | int | Dice, one: str, many: str) -> str:
    """A number, or the dice for one, with its noun: "1 day", "2½ days", "1d4 days"."""
    figures = str(number) if isinstance(number, Dice) else amount(number)
    return f"{figures} {one if figures == '1' else many}"


def in_units(distance: Fraction, unit: str) -> str:
    """Such as "1 mile" or "6 miles". The GM gives the unit in the plural only."""
    return counted(distance, unit.removesuffix("s"), unit)


def spans(totals: Iterable[int], every: Iterable[int]) -> str:
    """Runs of `totals` among `every` total the dice can give: 2–4, 7."""
    runs = runs_among(set(totals), every)
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs).replace("-", "−")
