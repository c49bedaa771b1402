"""The game's fixed vocabulary."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

# The id of a row that brings no encounter or no hazard.
NOTHING = ""


class Mode(StrEnum):
    FOOT = "foot"
    SHIP = "ship"
    STARSHIP = "starship"


class System(StrEnum):
    D20 = "d20"
    OSR = "osr"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def millimetres(self) -> tuple[float, float]:
        return (210, 297) if self is Paper.A4 else (215.9, 279.4)


class Bracket(IntEnum):
    """Counts up as the gap closes, so the nearest of several is their `max`."""

    HORIZON = 0
    DISTANT = 1
    CLOSING = 2
    WITHIN_RANGE = 3


# The brackets at which there is still a choice to make.
OPEN_BRACKETS = (Bracket.HORIZON, Bracket.DISTANT, Bracket.CLOSING)


class Stance(StrEnum):
    APPROACH = "approach"
    HALT = "halt"
    DISENGAGE = "disengage"


class WrongTurn(IntEnum):
    """Numbered as on the d6."""

    FORWARD = 1
    VEER_RIGHT = 2
    CIRCLE_RIGHT = 3
    BACKWARD = 4
    CIRCLE_LEFT = 5
    VEER_LEFT = 6

    @property
    def turns_back(self) -> bool:
        return self in (WrongTurn.CIRCLE_RIGHT, WrongTurn.BACKWARD, WrongTurn.CIRCLE_LEFT)

    @property
    def turns_right(self) -> bool:
        return self in (WrongTurn.VEER_RIGHT, WrongTurn.CIRCLE_RIGHT)


@dataclass(frozen=True)
class Harder:
    """Points against whoever rolls."""

    navigation: int = 0
    perception: int = 0
    movement: int = 0

    def __add__(self, other: "Harder") -> "Harder":
        return Harder(
            self.navigation + other.navigation,
            self.perception + other.perception,
            self.movement + other.movement,
        )


NO_HARDER = Harder()


@dataclass(frozen=True)
class DC:
    """A target on a d20."""

    value: int
