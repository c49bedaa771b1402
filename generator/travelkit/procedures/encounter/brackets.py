"""The distance brackets. One transition, driven by keyed dice for cards and by enumeration for odds."""

from enum import StrEnum
from typing import NamedTuple, Protocol

from travelkit.region.terms import Bracket, Stance


class Side(StrEnum):
    PARTY = "party"
    OTHER = "other"


class GapChange(StrEnum):
    """What two stances do to the gap between the sides."""

    CLOSER = "closer"
    FURTHER = "further"
    TIME_PASSES = "time passes"
    CHECK_CLOSER = "check to get closer"
    CHECK_FURTHER = "check to get further"


class Ending(StrEnum):
    """How an encounter ends. The values are those of kit.json."""

    WITHIN_RANGE = "within_range"
    OUT_OF_SIGHT = "gone"
    STANDOFF = "standoff"


# By their stance, then by the party's.
STANCE_GRID = {
    theirs: dict(zip(Stance, moves, strict=True))
    for theirs, moves in {
        Stance.APPROACH: (GapChange.CLOSER, GapChange.CLOSER, GapChange.CHECK_FURTHER),
        Stance.HALT: (GapChange.CLOSER, GapChange.TIME_PASSES, GapChange.FURTHER),
        Stance.DISENGAGE: (GapChange.CHECK_CLOSER, GapChange.FURTHER, GapChange.FURTHER),
    }.items()
}

# What those who run or chase are trying for.
AIMS = {Stance.APPROACH: Ending.WITHIN_RANGE, Stance.DISENGAGE: Ending.OUT_OF_SIGHT}


class EncounterSetup(NamedTuple):
    """All that shapes an encounter, apart from its dice."""

    start: Bracket
    sight: Bracket
    stances: tuple[Stance, Stance, Stance]  # theirs, by the closest bracket reached
    never_notices: bool = False  # they never notice anything, so their stance does not wait on it
    in_camp: bool = False
    chase: bool = False


class EncounterState(NamedTuple):
    """Where an encounter has got to. A side is aware once it has seen the other."""

    bracket: Bracket
    closest: Bracket
    party_aware: bool
    other_aware: bool


class EncounterOutcome(NamedTuple):
    """How it ended, and which sides had seen the other by then."""

    end: Ending
    party_aware: bool
    other_aware: bool


class DiceSource(Protocol):
    """Answers the two questions that the brackets leave to chance."""

    def spots(self, side: Side, bracket: Bracket) -> bool: ...

    def passes_movement(self) -> bool: ...


def begin(setup: EncounterSetup, dice: DiceSource) -> EncounterState | EncounterOutcome:
    """The state at the starting bracket, once each side has tried to spot the other."""
    if setup.start is Bracket.WITHIN_RANGE:
        return EncounterOutcome(Ending.WITHIN_RANGE, True, True)
    return _first_reach(setup.start, setup.chase, setup.chase or setup.never_notices, dice)


def advance(
    setup: EncounterSetup, state: EncounterState, stance: Stance, dice: DiceSource
) -> EncounterState | EncounterOutcome:
    """One move, with the party taking `stance` if it knows there is anything to take it against."""
    if not state.party_aware:
        stance = Stance.HALT if setup.in_camp else Stance.APPROACH
    theirs = setup.stances[state.closest] if state.other_aware else Stance.APPROACH
    move = STANCE_GRID[theirs][stance]
    if move is GapChange.TIME_PASSES:
        return EncounterOutcome(Ending.STANDOFF, state.party_aware, state.other_aware)
    closer = move in (GapChange.CLOSER, GapChange.CHECK_CLOSER)
    if move in (GapChange.CHECK_CLOSER, GapChange.CHECK_FURTHER) and not dice.passes_movement():
        closer = not closer
    reached = state.bracket + (1 if closer else -1)
    if reached < setup.sight or reached == Bracket.WITHIN_RANGE:
        end = Ending.WITHIN_RANGE if closer else Ending.OUT_OF_SIGHT
        return EncounterOutcome(end, state.party_aware, state.other_aware)
    if reached <= state.closest:
        return state._replace(bracket=Bracket(reached))
    return _first_reach(Bracket(reached), state.party_aware, state.other_aware, dice)


def _first_reach(bracket: Bracket, party_aware: bool, other_aware: bool, dice: DiceSource) -> EncounterState:
    return EncounterState(
        bracket,
        bracket,
        party_aware or dice.spots(Side.PARTY, bracket),
        other_aware or dice.spots(Side.OTHER, bracket),
    )


def play(setup: EncounterSetup, stance: Stance, dice: DiceSource) -> EncounterOutcome:
    """The whole encounter, with the party holding one stance."""
    state = begin(setup, dice)
    while isinstance(state, EncounterState):
        state = advance(setup, state, stance, dice)
    return state
