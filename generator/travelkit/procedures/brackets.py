"""The distance brackets. One transition, driven by keyed dice for cards and by enumeration for odds."""

from enum import StrEnum
from typing import NamedTuple, Protocol

from travelkit.region.terms import Bracket, Stance


class Side(StrEnum):
    PARTY = "party"
    OTHER = "other"


class Move(StrEnum):
    CLOSER = "closer"
    FURTHER = "further"
    TIME_PASSES = "time passes"
    CHECK_CLOSER = "check to get closer"
    CHECK_FURTHER = "check to get further"


class End(StrEnum):
    WITHIN_RANGE = "within_range"
    GONE = "gone"
    STANDOFF = "standoff"


# By their stance, then by the party's.
GRID = {
    theirs: dict(zip(Stance, moves, strict=True))
    for theirs, moves in {
        Stance.APPROACH: (Move.CLOSER, Move.CLOSER, Move.CHECK_FURTHER),
        Stance.HALT: (Move.CLOSER, Move.TIME_PASSES, Move.FURTHER),
        Stance.DISENGAGE: (Move.CHECK_CLOSER, Move.FURTHER, Move.FURTHER),
    }.items()
}


class Meeting(NamedTuple):
    """All that shapes an encounter, apart from its dice."""

    start: Bracket
    sight: Bracket
    stances: tuple[Stance, Stance, Stance]  # theirs, by the closest bracket reached
    inert: bool = False  # they never notice anything, so their stance does not wait on it
    in_camp: bool = False
    chase: bool = False


class Gap(NamedTuple):
    bracket: Bracket
    closest: Bracket
    party_aware: bool
    other_aware: bool


class Outcome(NamedTuple):
    end: End
    party_aware: bool
    other_aware: bool


class Luck(Protocol):
    def spots(self, side: Side, bracket: Bracket) -> bool: ...

    def passes_movement(self) -> bool: ...


def begin(meeting: Meeting, luck: Luck) -> Gap | Outcome:
    if meeting.start is Bracket.WITHIN_RANGE:
        return Outcome(End.WITHIN_RANGE, True, True)
    return _first_reach(meeting.start, meeting.chase, meeting.chase or meeting.inert, luck)


def advance(meeting: Meeting, gap: Gap, stance: Stance, luck: Luck) -> Gap | Outcome:
    """One move, with the party taking `stance` if it knows there is anything to take it against."""
    if not gap.party_aware:
        stance = Stance.HALT if meeting.in_camp else Stance.APPROACH
    move = GRID[meeting.stances[gap.closest] if gap.other_aware else Stance.APPROACH][stance]
    if move is Move.TIME_PASSES:
        return Outcome(End.STANDOFF, gap.party_aware, gap.other_aware)
    closer = move in (Move.CLOSER, Move.CHECK_CLOSER)
    if move in (Move.CHECK_CLOSER, Move.CHECK_FURTHER) and not luck.passes_movement():
        closer = not closer
    reached = gap.bracket + (1 if closer else -1)
    if reached < meeting.sight or reached == Bracket.WITHIN_RANGE:
        return Outcome(End.WITHIN_RANGE if closer else End.GONE, gap.party_aware, gap.other_aware)
    if reached <= gap.closest:
        return gap._replace(bracket=Bracket(reached))
    return _first_reach(Bracket(reached), gap.party_aware, gap.other_aware, luck)


def _first_reach(bracket: Bracket, party_aware: bool, other_aware: bool, luck: Luck) -> Gap:
    return Gap(
        bracket,
        bracket,
        party_aware or luck.spots(Side.PARTY, bracket),
        other_aware or luck.spots(Side.OTHER, bracket),
    )


def play(meeting: Meeting, stance: Stance, luck: Luck) -> Outcome:
    """The whole encounter, with the party holding one stance."""
    state = begin(meeting, luck)
    while isinstance(state, Gap):
        state = advance(meeting, state, stance, luck)
    return state
