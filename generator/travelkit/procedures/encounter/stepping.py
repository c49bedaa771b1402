"""One encounter played a move at a time, as the players choose. It stops at the first thing not yet known."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from travelkit.dice.checks import Check
from travelkit.dice.keyed import DiceKey
from travelkit.procedures.encounter.brackets import (
    STANCE_GRID,
    EncounterOutcome,
    EncounterSetup,
    EncounterState,
    Ending,
    GapChange,
    Side,
    advance,
    begin,
)
from travelkit.procedures.encounter.checks import (
    BracketChecks,
    CardDice,
    PerceptionQuestion,
    PerceptionRolls,
    RunningResult,
)
from travelkit.procedures.encounter.openings import LookoutMistakes, where_they_see
from travelkit.procedures.encounter.running import RunOrChase
from travelkit.region.encounters import LookoutReading
from travelkit.region.terms import Bracket, Stance


class Move(StrEnum):
    """One answer from the table. Each is a letter, so that a card's play is one short word."""

    APPROACH = "a"
    HALT = "h"
    DISENGAGE = "d"
    PASS = "p"
    FAIL = "f"
    TOGETHER = "t"
    SPLIT = "s"


_STANCES = {Move.APPROACH: Stance.APPROACH, Move.HALT: Stance.HALT, Move.DISENGAGE: Stance.DISENGAGE}


class Topic(StrEnum):
    """What the table is being asked."""

    STANCE = "stance"
    SPOT = "spot"
    KIND = "kind"
    SEEMING = "seeming"
    RUNNING = "running"
    SPLIT = "split"


class Question(NamedTuple):
    topic: Topic
    moves: tuple[Move, ...]
    target: Check | None = None  # of the Lookout's roll


class _Unanswered(Exception):
    pass


class _Split(Exception):
    pass


@dataclass
class SteppedEncounter:
    """Call `play`, and then read how things stand."""

    checks: BracketChecks
    setup: EncounterSetup
    key: DiceKey
    players_roll: bool
    has_stances: bool  # without them the gap simply closes, and there is nobody to run from
    state: EncounterState | None = None  # the last before any ending
    outcome: EncounterOutcome | None = None
    question: Question | None = None
    moves: list[Move] = field(default_factory=list)  # those that were used
    first_seen: Bracket | None = None
    is_new: bool = False  # whether the last move brought a new look at them
    mistakes: LookoutMistakes = field(default_factory=LookoutMistakes)
    running: RunningResult | None = None  # the check that the last move took
    is_fleeing: bool = False  # at the last Movement check, or else it was chasing
    alone: tuple[Ending, ...] = ()  # after a split, each member's ending
    stance: Stance = Stance.APPROACH  # the party's last
    asked_at: Bracket = Bracket.HORIZON  # where the Lookout last rolled

    def play(self, moves: Iterable[str]) -> "SteppedEncounter":
        """A move that does not answer the question ends the play there."""
        self._coming = iter(moves)
        self._dice = CardDice(self.checks, self.setup.start, self.key)
        self._looked: Bracket | None = None
        choices = list(_STANCES) if self.has_stances else [Move.APPROACH]
        parting = False
        try:
            step = begin(self.setup, self)
            while isinstance(step, EncounterState):
                self.state = step
                if step.party_aware and not parting:
                    self._look(step.bracket)
                    self.stance = _STANCES[self._ask(Topic.STANCE, *choices)]
                    self.running = None
                    # As on paper, it is over once neither side comes closer.
                    parting = STANCE_GRID[self.their_stance][self.stance] is GapChange.FURTHER
                step = advance(self.setup, step, self.stance, self)
            self.outcome = step
        except _Unanswered:
            pass
        except _Split:
            self._split()
        return self

    @property
    def their_stance(self) -> Stance:
        state = self.state
        return self.setup.stances[state.closest] if state and state.other_aware else Stance.APPROACH

    def spots(self, side: Side, bracket: Bracket) -> bool:
        if side is Side.OTHER:
            return self._dice.spots(side, bracket)
        return any(self._perceives(Topic.SPOT, bracket, retry=bracket is not self.setup.start))

    def passes_movement(self) -> bool:
        movement = self.checks.movement
        is_aware = bool(self.state and self.state.party_aware)
        can_split = len(movement.checks) > 1 and is_aware
        self.is_fleeing = STANCE_GRID[self.their_stance][self.stance] is GapChange.CHECK_FURTHER
        if self.players_roll:
            move = self._ask(Topic.RUNNING, Move.PASS, Move.FAIL, *[Move.SPLIT] * can_split)
            return move is not Move.FAIL
        result = RunningResult.rolled(self.key, movement, self._dice.movement_checks + 1)
        self.running = result if is_aware else None
        if can_split and any(result.keeps_up) and not result.passed:
            self.is_new = False
            if self._ask(Topic.SPLIT, Move.TOGETHER, Move.SPLIT) is Move.SPLIT:
                raise _Split
        return self._dice.passes_movement()

    def _ask(self, topic: Topic, *moves: Move, target: Check | None = None) -> Move:
        given = next(self._coming, None)
        if given not in moves:
            self.question = Question(topic, moves, target)
            raise _Unanswered
        self.moves.append(Move(given))
        return self.moves[-1]

    def _perceives(self, topic: Topic, at: Bracket, retry: bool, matters: bool = True) -> tuple[bool, bool]:
        """Whether it passes, and whether the Lookout is right anyway. Players roll only if it counts."""
        question = PerceptionQuestion[topic.name]
        perception = self.checks.perception(question, at, retry)
        rolls = PerceptionRolls.rolled(self.key, question, at)
        anyway = rolls.is_right_anyway(perception)
        if self.players_roll and perception.check and matters and not anyway:
            self.asked_at = at
            return self._ask(topic, Move.PASS, Move.FAIL, target=perception.check) is Move.PASS, False
        return rolls.passes(perception), anyway

    def _look(self, at: Bracket) -> None:
        """The Lookout's readings, on first seeing them from this close."""
        self.is_new = self._looked is None or at > self._looked
        if not self.is_new:
            return
        asked_kind = self._looked is not None and self._looked >= Bracket.DISTANT
        self.first_seen, self._looked = at if self.first_seen is None else self.first_seen, at
        encounter, wrong = self.checks.encounter, self.mistakes

        def is_wrong(topic: Topic, reading: LookoutReading, retry: bool = False) -> bool:
            return not any(self._perceives(topic, at, retry, bool(reading.mistaken))) and bool(
                reading.mistaken
            )

        if at >= Bracket.DISTANT and not asked_kind:
            wrong = wrong._replace(kind=is_wrong(Topic.KIND, encounter.distant))
        elif wrong.kind:
            wrong = wrong._replace(corrected=not is_wrong(Topic.KIND, encounter.distant, retry=True))
        if at is Bracket.CLOSING:
            wrong = wrong._replace(seeming=is_wrong(Topic.SEEMING, encounter.closing))
        self.mistakes = wrong

    def _split(self) -> None:
        """Each member holds the party's stance to the end, on their own rolls."""
        assert self.state
        they_see = None if self.setup.never_notices else where_they_see(self.setup, self._dice)
        result = partial(RunningResult.rolled, self.key, self.checks.movement)
        rest = RunOrChase(self.setup, self.state, they_see, self._dice.movement_checks, result, False)
        self.alone = tuple(rest.ending(self.stance, n) for n in range(len(self.checks.movement.checks)))
