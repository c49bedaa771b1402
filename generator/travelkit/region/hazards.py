"""What the country itself can do to the party."""

from dataclasses import dataclass
from enum import StrEnum

from travelkit.dice.expression import Dice
from travelkit.region.terms import NOTHING
from travelkit.region.text import NO_TEXT, Text


class HazardKind(StrEnum):
    MISHAP = "mishap"
    OBSTACLE = "obstacle"
    DISASTER = "disaster"


@dataclass(frozen=True)
class Hazard:
    id: str  # as the GM wrote it; for a plain row, the row's text
    name: Text
    kind: HazardKind = HazardKind.MISHAP
    text: Text = NO_TEXT
    weather: tuple[str, ...] = ()  # ids; empty for any
    # The five threats, in their order.
    life: Text = NO_TEXT
    provisions: Dice | Text | None = None  # days of food, or gear in words
    speed: Dice | None = None  # hours
    course: bool = False
    mission: Text = NO_TEXT
    notes: Text = NO_TEXT
    unique: bool = False

    def happens_in(self, weather: str) -> bool:
        return not self.weather or weather in self.weather

    @property
    def shelter_or_detour(self) -> bool:
        """Whether it is a disaster that the party can either wait out or go round."""
        return self.kind is HazardKind.DISASTER and self.course and self.speed is not None

    @property
    def always_turns(self) -> bool:
        """Whether it forces a wrong turn that cannot be waited out."""
        return self.course and not self.shelter_or_detour

    @property
    def told(self) -> dict[str, Text]:
        """All that the players may be told of it, by the word for each in its dice keys."""
        return {"name": self.name, "text": self.text}


# What a row such as "Nothing" gives.
NO_HAZARD = Hazard(NOTHING, NO_TEXT)
