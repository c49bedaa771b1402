"""Running and chasing once the party has seen them: together, or split so that a member goes on alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from travelkit.procedures.brackets import (
    AIMS,
    EncounterOutcome,
    EncounterSetup,
    EncounterState,
    Ending,
    Side,
    advance,
)
from travelkit.procedures.encounter_checks import MovementResult
from travelkit.region.terms import Bracket, Stance


class PlayLimits(NamedTuple):
    """The most that playing an encounter can come to."""

    checks: int  # Movement checks, counting any that the opening used
    closest: Bracket


class _Played(NamedTuple):
    end: Ending
    checks: int
    closest: Bracket


@dataclass(frozen=True)
class Running:
    """An encounter from the party's first choice on. Members are numbered from 0."""

    setup: EncounterSetup
    state: EncounterState
    they_see: Bracket | None
    checks_used: int
    result: Callable[[int], MovementResult]  # of each Movement check, from 1
    carries_laggards: bool  # whether a party can pass though some lag

    def ending(self, stance: Stance, member: int | None = None) -> Ending:
        """Holding one stance: for the party, or for a member who goes on alone."""
        return self._play(self.state, stance, member).end

    def succeeds_alone(self, stance: Stance, member: int) -> bool:
        """Whether a member could get away or catch up, by leaving the party at the best moment."""
        return any(each.end is AIMS[stance] for each in self._leavings(self.state, stance, member))

    def limits(self) -> PlayLimits:
        """For a party that comes as close as it likes and then runs or chases, together or split.

        One that turns and turns again could go on for ever, and has to use its results over again.
        """
        played = []
        for state, stance in product(self._states_without_a_check(), AIMS):
            played.append(self._play(state, stance))
            for member in range(len(self.result(1).keeps_up)):
                played += self._leavings(state, stance, member)
        they_come_on = (
            not self.state.other_aware or Stance.APPROACH in self.setup.stances[self.state.closest :]
        )
        closest = Bracket.CLOSING if they_come_on else max(each.closest for each in played)
        return PlayLimits(max(each.checks for each in played), closest)

    def _states_without_a_check(self) -> Iterator[EncounterState]:
        state: EncounterState | EncounterOutcome = self.state
        checked = False
        while isinstance(state, EncounterState) and not checked:
            yield state
            state, checked = _move(self.setup, state, Stance.APPROACH, self.they_see, True)

    def _leavings(self, state: EncounterState, stance: Stance, member: int) -> list[_Played]:
        """A member gains nothing by leaving late, unless the party can carry them meanwhile."""
        last = self._play(state, stance).checks if self.carries_laggards else 0
        moments = range(self.checks_used, max(last, self.checks_used + 1))
        return [self._play(state, stance, member, moment) for moment in moments]

    def _play(
        self, start: EncounterState, stance: Stance, member: int | None = None, leaves_after: int = 0
    ) -> _Played:
        state: EncounterState | EncounterOutcome = start
        checks = self.checks_used
        while isinstance(state, EncounterState):
            closest = state.closest
            result = self.result(checks + 1)
            passed = result.passed if member is None or checks < leaves_after else result.keeps_up[member]
            state, checked = _move(self.setup, state, stance, self.they_see, passed)
            checks += checked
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
