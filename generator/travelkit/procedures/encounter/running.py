"""Running and chasing once the party has seen them: together, or split so that a member goes on alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from travelkit.procedures.encounter.brackets import (
    AIMS,
    EncounterOutcome,
    EncounterSetup,
    EncounterState,
    Ending,
    Side,
    advance,
)
from travelkit.procedures.encounter.checks import RunningResult
from travelkit.region.terms import OPEN_BRACKETS, Bracket, Stance


class FurthestPlay(NamedTuple):
    """The most that playing an encounter can come to."""

    checks: int  # Movement checks, counting any that the opening used
    closest: Bracket


class _Played(NamedTuple):
    end: Ending
    checks: int
    closest: Bracket


@dataclass(frozen=True)
class RunOrChase:
    """An encounter from the party's first choice on. Members are numbered from 0."""

    setup: EncounterSetup
    state: EncounterState
    they_see: Bracket | None
    checks_used: int
    result: Callable[[int], RunningResult]  # of each Movement check, from 1
    carries_laggards: bool  # whether a party can pass though some lag

    def ending(self, stance: Stance, member: int | None = None) -> Ending:
        """Holding one stance: for the party, or for a member who goes on alone."""
        return self._play(stance, member=member).end

    def succeeds_alone(self, stance: Stance, member: int) -> bool:
        """Whether a member could get away or catch up, by leaving the party at the best moment."""
        return any(each.end is AIMS[stance] for each in self._leavings(stance, Bracket.HORIZON, member))

    @property
    def their_stance(self) -> Stance:
        return self.setup.stances[self.state.closest] if self.state.other_aware else Stance.APPROACH

    def at_each_bracket(self) -> Iterator["RunOrChase"]:
        """From here, and from each closer bracket that a party which approaches together comes to."""
        yield self
        state: EncounterState | EncounterOutcome = self.state
        checks = self.checks_used
        while isinstance(state, EncounterState):
            closest = state.closest
            passed = self.result(checks + 1).passed
            state, checked = _move(self.setup, state, Stance.APPROACH, self.they_see, passed)
            checks += checked
            if isinstance(state, EncounterState) and state.closest > closest:
                yield replace(self, state=state, checks_used=checks)

    def limits(self) -> FurthestPlay:
        """For a party that comes as close as it likes and then turns to run, together or split.

        One that turns and turns again could go on for ever, and has to use its results over again.
        """
        played = []
        for turn_at in (*OPEN_BRACKETS[self.state.bracket :], Bracket.WITHIN_RANGE):
            played.append(self._play(Stance.DISENGAGE, turn_at))
            for member in range(len(self.result(1).keeps_up)):
                played += self._leavings(Stance.DISENGAGE, turn_at, member)
        stances = self.setup.stances[self.state.closest :]
        they_come_on = not self.state.other_aware or Stance.APPROACH in stances
        closest = Bracket.CLOSING if they_come_on else max(each.closest for each in played)
        return FurthestPlay(max(each.checks for each in played), closest)

    def _leavings(self, stance: Stance, turn_at: Bracket, member: int) -> list[_Played]:
        """A member gains nothing by leaving late, unless the party can carry them meanwhile."""
        last = self._play(stance, turn_at).checks if self.carries_laggards else 0
        moments = range(self.checks_used, max(last, self.checks_used + 1))
        return [self._play(stance, turn_at, member, moment) for moment in moments]

    def _play(
        self,
        stance: Stance,
        turn_at: Bracket = Bracket.HORIZON,
        member: int | None = None,
        leaves_after: int = 0,
    ) -> _Played:
        """Approaches as far as `turn_at`, then holds `stance`. `member` leaves after so many checks."""
        state: EncounterState | EncounterOutcome = self.state
        checks = self.checks_used
        while isinstance(state, EncounterState):
            closest = state.closest
            ours = stance if closest >= turn_at else Stance.APPROACH
            result = self.result(checks + 1)
            passed = result.passed if member is None or checks < leaves_after else result.keeps_up[member]
            state, checked = _move(self.setup, state, ours, self.they_see, passed)
            if checked:
                checks += 1
        return _Played(state.end, checks, closest)


@dataclass
class _GivenDice:
    they_see: Bracket | None
    passed: bool
    checked: bool = False

    def spots(self, side: Side, bracket: Bracket) -> bool:
        return side is Side.OTHER and bracket is self.they_see

    def passes_movement(self) -> bool:
        self.checked = True
        return self.passed


@cache
def _move(
    setup: EncounterSetup, state: EncounterState, stance: Stance, they_see: Bracket | None, passed: bool
) -> tuple[EncounterState | EncounterOutcome, bool]:
    """What one move leads to, and whether it took a Movement check."""
    dice = _GivenDice(they_see, passed)
    return advance(setup, state, stance, dice), dice.checked
