"""Who is travelling."""

from dataclasses import dataclass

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
    members: tuple[Member, ...] = tuple(Member(f"PC {number}") for number in range(1, 5))
    track: tuple[str, ...] = ()  # what else it keeps count of, such as water
