"""What every part of kit.json is made of."""

from fractions import Fraction

Record = dict[str, object]


def hour_number(hour: Fraction) -> float:
    """A whole number if it is one, and otherwise to two decimals."""
    return int(hour) if hour.denominator == 1 else round(float(hour), 2)
