"""The example's encounter: the party approaches until the Lookout sees through the disguise, then runs."""

from dataclasses import dataclass, field
from typing import NamedTuple

from travelkit.dice.keyed import DiceKey
from travelkit.procedures.encounter.brackets import EncounterState, Ending, Side, advance, begin
from travelkit.procedures.encounter.checks import (
    SPOTTING,
    BracketChecks,
    PerceptionQuestion,
    PerceptionRolls,
    ReadingResult,
    RunningResult,
    lookout_readings,
)
from travelkit.region.terms import Bracket, Stance

KEYS_TRIED = 300
START = Bracket.HORIZON
_LONGEST_ESCAPE = 5  # checks to get away


class ShownRun(NamedTuple):
    """One check to get away."""

    totals: dict[int, int]  # by member, of those who are still running
    lagging: list[int]
    passed: bool  # for those who go on
    splits: bool


@dataclass
class ExampleRound:
    """What happens at one bracket before the gap moves."""

    bracket: Bracket
    looks: list[ReadingResult] = field(default_factory=list)
    run: ShownRun | None = None  # None while the party approaches


class ExampleEncounter:
    """The encounter as one key's dice play it, with a record of what they show. It is a DiceSource."""

    def __init__(self, checks: BracketChecks, key: DiceKey) -> None:
        self.checks = checks
        self.rounds: list[ExampleRound] = []
        self.running = list(range(len(checks.movement.checks)))  # the members who have not been left behind
        self._key = key
        self._spotting: list[ReadingResult] = []  # at the bracket being reached
        self.ending = self._play()

    def _play(self) -> Ending:
        (disposition,) = self.checks.encounter.disposition_odds
        setup = self.checks.setup(disposition, START)
        stance = Stance.APPROACH
        unasked = None
        state = begin(setup, self)
        while isinstance(state, EncounterState):
            self.rounds.append(ExampleRound(state.bracket, self._spotting))
            self._spotting = []
            if state.party_aware and unasked is None:
                unasked = lookout_readings(self.checks, self._key, state.bracket)
            while unasked and unasked[0].bracket is state.bracket:
                asked = unasked.pop(0)
                self.rounds[-1].looks.append(asked)
                if asked.question is PerceptionQuestion.SEEMING and asked.is_right:
                    stance = Stance.DISENGAGE
            state = advance(setup, state, stance, self)
        return state.end

    def spots(self, side: Side, bracket: Bracket) -> bool:
        rolls = PerceptionRolls.rolled(self._key, SPOTTING[side], bracket)
        perception = self.checks.spotting(side, bracket, START)
        look = ReadingResult(bracket, SPOTTING[side], perception, rolls)
        self._spotting.append(look)
        return look.is_right

    def passes_movement(self) -> bool:
        """These players split the party whenever that lets some of it gain ground."""
        result = RunningResult.rolled(self._key, self.checks.movement, len(self.runs) + 1)
        totals = {member: result.totals[member] for member in self.running}
        keeping_up = [member for member in self.running if result.keeps_up[member]]
        lagging = [member for member in self.running if member not in keeping_up]
        together = len(self.running) == len(result.totals)
        splits = bool(keeping_up and lagging) and not (together and result.passed)
        if splits:
            self.running = keeping_up
        self.rounds[-1].run = ShownRun(totals, lagging, bool(keeping_up), splits)
        return bool(keeping_up)

    @property
    def runs(self) -> list[ShownRun]:
        return [played.run for played in self.rounds if played.run]

    @property
    def lessons(self) -> tuple[bool, ...]:
        """What makes it worth reading, the most important first."""
        looks = [look for played in self.rounds for look in played.looks]
        return (
            self.ending is Ending.OUT_OF_SIGHT,
            len(self.runs) <= _LONGEST_ESCAPE,
            any(look.question is PerceptionQuestion.KIND and not look.is_right for look in looks),
        )


def example_encounter(checks: BracketChecks) -> ExampleEncounter:
    """The first playing in which the Lookout is mistaken and someone still gets away, or else the nearest."""
    seed = DiceKey(checks.conditions.region.seed)
    tried = []
    for number in range(KEYS_TRIED):
        tried.append(ExampleEncounter(checks, seed.at("encounter", number)))
        if all(tried[-1].lessons):
            break
    return max(tried, key=lambda played: played.lessons)
