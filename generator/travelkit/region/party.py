"""Who is travelling."""

from collections.abc import Callable
from dataclasses import dataclass, replace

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
