"""What the party can meet."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from travelkit.dice.expression import Dice
from travelkit.dice.table import Table
from travelkit.region.terms import NO_HARDER, NOTHING, Harder, Stance
from travelkit.region.text import NO_TEXT, Text


class EncounterKind(StrEnum):
    MONSTER = "monster"
    FLAVOUR = "flavour"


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

    @property
    def never_notices(self) -> bool:
        return self.perception is None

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
            "horizon": self.horizon,
            "distant": self.distant.right,
            "distant mistaken": self.distant.mistaken,
            "closing": self.closing.right,
            "closing mistaken": self.closing.mistaken,
        }


# What a row such as "Nothing" gives.
NO_ENCOUNTER = Encounter(NOTHING, NO_TEXT, None)
