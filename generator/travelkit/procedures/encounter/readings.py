"""What the Lookout makes of the other side: "what kind?", its retry, and "are they what they seem?"."""

from typing import NamedTuple

from travelkit.dice.keyed import DiceKey, face
from travelkit.procedures.encounter.checks import BracketChecks, PerceptionQuestion, PerceptionRolls
from travelkit.region.rules import Perception
from travelkit.region.terms import Bracket


class ReadingResult(NamedTuple):
    """One Perception question with its dice, asked on first reaching `bracket`."""

    bracket: Bracket
    question: PerceptionQuestion
    perception: Perception
    rolls: PerceptionRolls
    retry: bool = False  # of "what kind?"

    @property
    def is_right(self) -> bool:
        return self.rolls.is_right(self.perception)

    @property
    def second_die(self) -> int:
        """What the die shows that decides it after a failed check."""
        return face(self.rolls.after_failure, self.perception.wrong.sides)


def lookout_readings(checks: BracketChecks, key: DiceKey, first_seen: Bracket) -> list[ReadingResult]:
    """Every question in the order asked, if the party sees them at `first_seen` and it comes to Closing."""

    def asked(question: PerceptionQuestion, bracket: Bracket, retry: bool = False) -> ReadingResult:
        perception = checks.perception(question, bracket, retry)
        rolls = PerceptionRolls.rolled(key, question, bracket)
        return ReadingResult(bracket, question, perception, rolls, retry)

    kind = asked(PerceptionQuestion.KIND, max(first_seen, Bracket.DISTANT))
    seeming = asked(PerceptionQuestion.SEEMING, Bracket.CLOSING)
    failed = not kind.rolls.passes(kind.perception)
    if failed and kind.perception.check and kind.bracket is Bracket.DISTANT:
        return [kind, asked(PerceptionQuestion.KIND, Bracket.CLOSING, retry=True), seeming]
    return [kind, seeming]
