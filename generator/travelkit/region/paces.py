"""The ways of travelling that a party can choose between each day."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from travelkit.region.text import NO_TEXT, Text


@dataclass(frozen=True, eq=False)
class Pace:
    """Such as careful, hurried or by canoe."""

    id: str
    name: Text
    speed: Fraction = Fraction(1)  # multiplies every other speed
    harder_navigation: int = 0
    river: Fraction = Fraction(0)  # its speed along a river; 0 if it cannot use one
    by_terrain: Mapping[str, Fraction] = field(default_factory=dict)  # in place of the terrain's own speed


# For working out speeds. A region has its own copy, with a name, as the first of its `paces`.
USUAL_PACE = Pace("usual", NO_TEXT)
