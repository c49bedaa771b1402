"""Who is travelling, and the ways of travelling that they can choose between."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from travelkit.region.text import NO_TEXT, Text

SPARE_FOOD = 2  # days beyond the plan, when the GM does not say how much is carried


@dataclass(frozen=True)
class Member:
    name: str
    athletics: int = 3
    strength: int = 12


@dataclass(frozen=True)
class Party:
    lookout: int = 0
    navigator: int = 0
    helm: int = 0
    days_of_food: int | None = None
    members: tuple[Member, ...] = (Member(""),) * 4
    track: tuple[str, ...] = ()  # what else it keeps count of, such as water

    def numbered(self, name: Callable[[int], str]) -> "Party":
        """With each member named for their number, from 1."""
        members = (replace(member, name=name(number)) for number, member in enumerate(self.members, 1))
        return replace(self, members=tuple(members))


@dataclass(frozen=True, eq=False)
class Pace:
    """Such as careful, hurried or by canoe."""

    id: str
    name: Text
    speed: Fraction = Fraction(1)  # multiplies every other speed
    harder_navigation: int = 0
    river: Fraction = Fraction(0)  # its speed along a river; 0 if it cannot use one
    by_terrain: Mapping[str, Fraction] = field(default_factory=dict)  # in place of the terrain's own speed
    road: Fraction | None = None  # in place of rules.road_speed; 0 keeps it off roads and trails
    about: Text = NO_TEXT


# For working out speeds. A region has its own copy, with a name, as the first of its `paces`.
USUAL_PACE = Pace("usual", NO_TEXT)
