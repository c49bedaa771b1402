"""What the party can meet, and what the country itself can do to it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from travelkit.dice.expression import Dice
from travelkit.dice.table import Table
from travelkit.region.limits import Limits
from travelkit.region.terms import NO_HARDER, NOTHING, Harder, Stance
from travelkit.region.text import NO_TEXT, Text


class EncounterKind(StrEnum):
    MONSTER = "monster"
    FLAVOUR = "flavour"
    EVENT = "event"  # something that happens or is found, with no other side


@dataclass(frozen=True)
class Disposition:
    """What they want, and the stances that follow from it."""

    stances: tuple[Stance, Stance, Stance]  # by the closest Bracket reached so far
    text: Text = NO_TEXT


@dataclass(frozen=True)
class LookoutReading:
    """What the Lookout makes of them at one bracket."""

    right: Text = NO_TEXT
    mistaken: Text = NO_TEXT


NO_READING = LookoutReading()


@dataclass(frozen=True)
class Encounter:
    id: str  # as the GM wrote it; for a plain row, the row's text
    name: Text
    disposition: Table[Disposition] | None  # None if no motive, stance or chase is rolled
    kind: EncounterKind = EncounterKind.MONSTER
    number: Dice | None = None  # None for a lone one, and for a plain row, whose dice are in its name
    perception: int | None = 0  # None never notices anything: a wreck
    harder: Harder = NO_HARDER
    horizon: Text = NO_TEXT
    distant: LookoutReading = NO_READING
    closing: LookoutReading = NO_READING
    notes: Text = NO_TEXT
    unique: bool = False
    plural: Text = NO_TEXT  # empty if the name serves for any number
    stats: Text = NO_TEXT  # its dice are left for the GM
    hp: Dice | None = None  # of each one
    text: Text = NO_TEXT  # read aloud where there are no brackets
    has_brackets: bool = True
    only: Limits = ()  # of the row that holds it

    def without_brackets(self) -> "Encounter":
        """With no `text` of its own, it is described as it truly is from close by."""
        seen = [text for text in (self.distant.right, self.closing.right) if text] or [self.horizon]
        parts = tuple(part for text in seen for part in (*Text.plain(" ").parts, *text.parts))[1:]
        return replace(
            self,
            has_brackets=False,
            text=self.text or Text(parts, frozenset().union(*(text.names for text in seen))),
            disposition=None,
            horizon=NO_TEXT,
            distant=NO_READING,
            closing=NO_READING,
        )

    @property
    def never_notices(self) -> bool:
        return self.perception is None

    @property
    def is_described(self) -> bool:
        """Whether it has anything to read aloud. A plain row has not."""
        return any(text for field, text in self.told.items() if field != "name")

    @property
    def disposition_odds(self) -> dict[Disposition, Fraction]:
        return self.disposition.odds if self.disposition else {}

    @property
    def name_for_several(self) -> Text:
        return self.plural or self.name

    @property
    def told(self) -> dict[str, Text]:
        """All that the players may be told of it, by the word for each in its dice keys."""
        return {
            "name": self.name,
            "text": self.text,
            "horizon": self.horizon,
            "distant": self.distant.right,
            "distant mistaken": self.distant.mistaken,
            "closing": self.closing.right,
            "closing mistaken": self.closing.mistaken,
        }


# What a row such as "Nothing" gives.
NO_ENCOUNTER = Encounter(NOTHING, NO_TEXT, None)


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
    only: Limits = ()  # of the row that holds it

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
