"""Running and chasing once the party has seen them: together, or split so that a member goes on alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from travelkit.procedures.brackets import (
    EncounterOutcome,
    EncounterSetup,
    EncounterState,
    Ending,
    Side,
    advance,
)
from travelkit.procedures.encounter_checks import MovementResult
from travelkit.region.terms import Bracket, Stance

# Those who have begun to run or chase could turn and turn again for ever, so a card allows for one change.
_CHANGES_OF_STANCE = 1


class PlayLimits(NamedTuple):
    """The most that any way of playing an encounter comes to."""

    checks: int  # Movement checks, counting any that the opening used
    closest: Bracket


class _Position(NamedTuple):
    state: EncounterState
    checks: int
    member: int | None  # None while the party stays together
    stance: Stance | None  # None until there has been a Movement check to commit to one
    changes_left: int


@dataclass(frozen=True)
class Running:
    """An encounter from the party's first choice on."""

    setup: EncounterSetup
    state: EncounterState
    they_see: Bracket | None
    checks_used: int
    result: Callable[[int], MovementResult]  # of each Movement check, from 1

    def ending(self, stance: Stance, member: int | None = None, together_for: int = 0) -> Ending:
        """Holding one stance: for the party, or for a member who goes on alone after so many checks."""
        state: EncounterState | EncounterOutcome = self.state
        checks = self.checks_used
        while isinstance(state, EncounterState):
            runner = member if checks - self.checks_used >= together_for else None
            state, checked = _move(self.setup, state, stance, self.they_see, self._passes(checks + 1, runner))
            checks += checked
        return state.end

    def limits(self) -> PlayLimits:
        """Tries any stance at each bracket, with the party together and with each member leaving it."""
        reached = {_Position(self.state, self.checks_used, None, None, _CHANGES_OF_STANCE)}
        waiting = list(reached)
        most_checks = self.checks_used
        while waiting:
            for checks, after in self._moves_from(waiting.pop()):
                most_checks = max(most_checks, checks)
                if after and after not in reached:
                    reached.add(after)
                    waiting.append(after)
        return PlayLimits(most_checks, max(position.state.closest for position in reached))

    def _moves_from(self, at: _Position) -> Iterator[tuple[int, _Position | None]]:
        """The checks made after each possible move, and where it leads unless it ends the encounter."""
        members = range(len(self.result(1).keeps_up))
        for stance in Stance:
            changes_left = at.changes_left - (at.stance not in (None, stance))
            if changes_left < 0:
                continue
            _, checked = _move(self.setup, at.state, stance, self.they_see, True)
            held = stance if checked or at.stance else None
            checks = at.checks + checked
            for member in (None, *members) if checked and at.member is None else (at.member,):
                passed = checked and self._passes(checks, member)
                state, _ = _move(self.setup, at.state, stance, self.they_see, passed)
                over = not isinstance(state, EncounterState)
                yield checks, None if over else _Position(state, checks, member, held, changes_left)

    def _passes(self, number: int, member: int | None) -> bool:
        result = self.result(number)
        return result.passed if member is None else result.keeps_up[member]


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
