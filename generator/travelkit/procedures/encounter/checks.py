"""The checks of one encounter, the keyed dice that answer them, and what the Lookout makes of it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from travelkit.dice.checks import GroupCheck
from travelkit.dice.keyed import DiceKey, Roll, face
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter.brackets import EncounterSetup, Side
from travelkit.region.encounters import Disposition, Encounter
from travelkit.region.rules import Perception
from travelkit.region.terms import Bracket, Harder, Stance


class PerceptionQuestion(StrEnum):
    """What a Perception check decides. The values are words in dice keys."""

    THEY_SPOT = "they spot"
    SPOT = "spot"
    KIND = "kind"
    SEEMING = "seeming"

    def doubt_at(self, bracket: Bracket) -> Bracket:
        """The bracket whose odds and die decide this question after a failed check.

        "What kind?" has one such die wherever it is asked, so a failed retry leaves the earlier reading.
        """
        return Bracket.DISTANT if self is PerceptionQuestion.KIND else bracket


SPOTTING = {Side.PARTY: PerceptionQuestion.SPOT, Side.OTHER: PerceptionQuestion.THEY_SPOT}


@dataclass(frozen=True, eq=False)
class BracketChecks:
    """The Perception and Movement checks that one encounter calls for, in one terrain and weather."""

    conditions: Conditions
    encounter: Encounter

    @cached_property
    def harder(self) -> Harder:
        return self.conditions.harder + self.encounter.harder

    def setup(self, disposition: Disposition | None, start: Bracket, in_camp: bool = False) -> EncounterSetup:
        """With no disposition the gap simply closes, which settles only who sees whom where."""
        stances = disposition.stances if disposition else (Stance.APPROACH,) * 3
        return EncounterSetup(start, start, stances, self.encounter.never_notices, in_camp)

    def perception(self, question: PerceptionQuestion, bracket: Bracket, retry: bool) -> Perception:
        region = self.conditions.region
        bonus = (
            self.encounter.perception if question is PerceptionQuestion.THEY_SPOT else region.party.lookout
        )
        return region.rules.perception(question.doubt_at(bracket), bonus or 0, self.harder.perception, retry)

    def spotting(self, side: Side, bracket: Bracket, start: Bracket) -> Perception:
        return self.perception(SPOTTING[side], bracket, retry=bracket is not start)

    @cached_property
    def movement(self) -> GroupCheck:
        return self.conditions.region.rules.movement(self.conditions.region.party, self.harder.movement)


class PerceptionRolls(NamedTuple):
    """The two rolls behind one Perception question."""

    check: Roll
    after_failure: Roll

    @classmethod
    def rolled(cls, key: DiceKey, question: PerceptionQuestion, bracket: Bracket) -> "PerceptionRolls":
        doubt_at = question.doubt_at(bracket)
        return cls(key.at(question, bracket).roll(), key.at(question, doubt_at, "after failure").roll())

    def passes(self, perception: Perception) -> bool:
        return perception.check is not None and perception.check.passes(self.check)

    def is_right_anyway(self, perception: Perception) -> bool:
        """Whether the answer is right even after a failed check."""
        return not perception.wrong.happens(self.after_failure)

    def is_right(self, perception: Perception) -> bool:
        return self.passes(perception) or self.is_right_anyway(perception)


class RunningResult(NamedTuple):
    """One Movement check."""

    passed: bool  # for a party that stays together
    keeps_up: tuple[bool, ...]  # by member
    totals: tuple[int, ...]

    @classmethod
    def rolled(cls, key: DiceKey, movement: GroupCheck, number: int) -> "RunningResult":
        """`number` counts an encounter's Movement checks from 1."""
        keeps_up = []
        totals = []
        for member, (_, check) in enumerate(movement.checks):
            roll = key.at("movement", number, member).roll()
            keeps_up.append(check.passes(roll))
            totals.append(check.total(roll))
        return cls(sum(keeps_up) >= movement.needed, tuple(keeps_up), tuple(totals))


@dataclass
class CardDice:
    """A card's dice, for one playing of it."""

    checks: BracketChecks
    start: Bracket
    key: DiceKey
    movement_checks: int = 0  # made so far

    def spots(self, side: Side, bracket: Bracket) -> bool:
        rolls = PerceptionRolls.rolled(self.key, SPOTTING[side], bracket)
        return rolls.is_right(self.checks.spotting(side, bracket, self.start))

    def passes_movement(self) -> bool:
        self.movement_checks += 1
        return RunningResult.rolled(self.key, self.checks.movement, self.movement_checks).passed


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
