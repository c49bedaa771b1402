"""The opening of an encounter: all that happens before the party has a choice to make."""

from dataclasses import dataclass
from typing import NamedTuple

from travelkit.dice.checks import Check
from travelkit.procedures.encounter.brackets import (
    DiceSource,
    EncounterSetup,
    EncounterState,
    Ending,
    Side,
    advance,
    begin,
)
from travelkit.procedures.encounter.checks import (
    SPOTTING,
    CardDice,
    PerceptionQuestion,
    PerceptionRolls,
    lookout_readings,
)
from travelkit.region.terms import OPEN_BRACKETS, Bracket, Stance


class PartyUnawareEnding(NamedTuple):
    """An encounter that ends with the party none the wiser."""

    end: Ending
    at: Bracket  # the closest that they came


class LookoutMistakes(NamedTuple):
    """Which of the Lookout's readings are wrong."""

    kind: bool = False
    corrected: bool = False  # "what kind?" comes right on its retry
    seeming: bool = False


NO_MISTAKES = LookoutMistakes()


class LookoutTargets(NamedTuple):
    """The Lookout's checks, for players who roll them."""

    start: Bracket
    first: Check
    retry: Check


@dataclass(frozen=True)
class Opening:
    """A side that first sees the other within range is surprised, unless the encounter starts there.

    Where the players roll, this is what follows if the Lookout fails every check.
    """

    party_sees: Bracket | None  # None when it ends unseen
    they_see: Bracket | None  # if it comes that close; None for what never notices
    unseen: PartyUnawareEnding | None = None
    starts_in_range: bool = False
    mistakes: LookoutMistakes = NO_MISTAKES
    checks_used: int = 0  # Movement checks, made while they drew off unseen
    in_camp: PartyUnawareEnding | None = None  # what happens instead to a party in camp
    targets: LookoutTargets | None = None
    draw_off_at: Bracket | None = None  # from here on, players who roll make those Movement checks

    @property
    def first_sights(self) -> tuple[Bracket, ...]:
        """Where the party may first see them and have a choice: one bracket at most, unless players roll."""
        if self.party_sees is None:
            return ()
        furthest = self.targets.start if self.targets else self.party_sees
        return OPEN_BRACKETS[furthest : self.party_sees + 1]

    @property
    def needs_playing(self) -> bool:
        """Whether the players have anything to choose or to roll before it is over."""
        return bool(self.first_sights) or self.draw_off_at is not None

    @property
    def party_can_see_first(self) -> bool:
        """Whether the party can have a choice to make while they have yet to see it."""
        return self.they_see is not None and any(bracket < self.they_see for bracket in self.first_sights)


class FailingLookoutDice(CardDice):
    """For players who roll: the Lookout fails every check, and an unaware party is carried on to them."""

    def spots(self, side: Side, bracket: Bracket) -> bool:
        if side is Side.OTHER:
            return super().spots(side, bracket)
        rolls = PerceptionRolls.rolled(self.key, SPOTTING[side], bracket)
        return rolls.is_right_anyway(self.checks.spotting(side, bracket, self.start))

    def passes_movement(self) -> bool:
        return True


def resolve_opening(setup: EncounterSetup, dice: CardDice) -> Opening:
    """Plays the encounter with fresh `dice` until the party sees them, or it is over."""
    if setup.start is Bracket.WITHIN_RANGE:
        return Opening(setup.start, None if setup.never_notices else setup.start, starts_in_range=True)
    they_see = None if setup.never_notices else where_they_see(setup, dice)
    targets = _targets(dice) if isinstance(dice, FailingLookoutDice) else None
    seen = _until_seen(setup, dice)
    if isinstance(seen, PartyUnawareEnding):
        return Opening(None, they_see, unseen=seen)
    mistakes = _mistakes(dice, seen, targets)
    if not isinstance(dice, FailingLookoutDice):
        return Opening(seen, they_see, mistakes=mistakes, checks_used=dice.movement_checks)
    aware_first = OPEN_BRACKETS[they_see or setup.start : seen]
    draw_off_at = next((at for at in aware_first if setup.stances[at] is Stance.DISENGAGE), None)
    return Opening(seen, they_see, mistakes=mistakes, targets=targets, draw_off_at=draw_off_at)


def first_choice(opening: Opening) -> EncounterState | None:
    """The state in which the party first picks a stance, if it ever does."""
    at = opening.party_sees
    if at is None or at is Bracket.WITHIN_RANGE:
        return None
    return EncounterState(at, at, True, opening.they_see is None or opening.they_see <= at)


def _until_seen(setup: EncounterSetup, dice: DiceSource) -> Bracket | PartyUnawareEnding:
    closest = setup.start
    state = begin(setup, dice)
    while isinstance(state, EncounterState):
        if state.party_aware:
            return state.bracket
        closest = state.closest
        state = advance(setup, state, Stance.APPROACH, dice)
    return (
        Bracket.WITHIN_RANGE if state.end is Ending.WITHIN_RANGE else PartyUnawareEnding(state.end, closest)
    )


def where_they_see(setup: EncounterSetup, dice: DiceSource) -> Bracket:
    spotted = (bracket for bracket in OPEN_BRACKETS[setup.start :] if dice.spots(Side.OTHER, bracket))
    return next(spotted, Bracket.WITHIN_RANGE)


def _targets(dice: CardDice) -> LookoutTargets | None:
    first = dice.checks.perception(PerceptionQuestion.SPOT, dice.start, retry=False).check
    retry = dice.checks.perception(PerceptionQuestion.SPOT, dice.start, retry=True).check
    return LookoutTargets(dice.start, first, retry) if first and retry else None


def _mistakes(dice: CardDice, first_seen: Bracket, targets: LookoutTargets | None) -> LookoutMistakes:
    if first_seen is Bracket.WITHIN_RANGE and not targets:
        return NO_MISTAKES
    readings = lookout_readings(dice.checks, dice.key, min(first_seen, Bracket.CLOSING))
    if targets:
        right = [reading.rolls.is_right_anyway(reading.perception) for reading in readings]
    else:
        right = [reading.is_right for reading in readings]
    kind, *retry, seeming = right
    return LookoutMistakes(kind=not kind, corrected=not kind and any(retry), seeming=not seeming)
