"""One encounter played through in one terrain and weather, by day or by night."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import NamedTuple

from travelkit.dice.keyed import DiceKey
from travelkit.procedures.encounter.brackets import AIMS, EncounterOutcome, Ending, play
from travelkit.procedures.encounter.checks import BracketChecks, CardDice, RunningResult
from travelkit.procedures.encounter.openings import (
    FailingLookoutDice,
    LookoutMistakes,
    Opening,
    PartyUnawareEnding,
    first_choice,
    resolve_opening,
)
from travelkit.procedures.encounter.running import FurthestPlay, RunOrChase
from travelkit.region.encounters import Disposition
from travelkit.region.terms import Bracket, Stance


class RunningBox(NamedTuple):
    """One Movement check, by name."""

    passed: bool  # for a party that stays together
    keeping_up: tuple[str, ...]
    lagging: tuple[str, ...]


class Answer(NamedTuple):
    """How fleeing or chasing from one bracket ends."""

    bracket: Bracket
    stance: Stance  # the party's
    together: bool  # whether it succeeds for a party that stays together
    succeed: tuple[str, ...]  # those who could, by leaving the rest at the right moment
    fail: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class CardPlay:
    """A card's dice, played at one of its times. A `Card` is put together from one or more of these."""

    checks: BracketChecks
    key: DiceKey
    disposition: Disposition | None
    start: Bracket
    in_camp: bool | None  # None if the party may be either in camp or on the move
    players_roll: bool = False
    any_weather: bool = False

    @cached_property
    def opening(self) -> Opening:
        """The opening, less any mistake that has no words, or is at a bracket that is never reached."""
        opening = self._opening
        if self.in_camp is None:
            instead = self._resolve(in_camp=True).unseen
            if instead and (not opening.unseen or opening.unseen.end is not instead.end):
                opening = replace(opening, in_camp=instead)
        encounter, wrong = self.checks.encounter, opening.mistakes
        kind = wrong.kind and bool(encounter.distant.mistaken) and self.closest >= Bracket.DISTANT
        at_closing = self.closest is Bracket.CLOSING
        seeming = wrong.seeming and bool(encounter.closing.mistaken) and at_closing
        return replace(
            opening, mistakes=LookoutMistakes(kind, kind and wrong.corrected and at_closing, seeming)
        )

    @property
    def closest(self) -> Bracket:
        """A card for a known day lets the players roll a chase, which may then come to any bracket."""
        return self.limits.closest if self.any_weather else Bracket.CLOSING

    def printed_opening(self, boxes_left_off: int) -> Opening:
        """The opening with only what a card says of it, so that openings that read alike share a line."""
        opening = self.opening
        if opening.targets:
            return opening
        needs_boxes = self.limits.checks > opening.checks_used

        def placed(unseen: PartyUnawareEnding | None) -> PartyUnawareEnding | None:
            """Only those who watch have a bracket worth naming."""
            if unseen and (unseen.end is Ending.OUT_OF_SIGHT or opening.they_see is None):
                return PartyUnawareEnding(unseen.end, Bracket.HORIZON)
            return unseen

        return replace(
            opening,
            checks_used=opening.checks_used - boxes_left_off if needs_boxes else 0,
            unseen=placed(opening.unseen),
            in_camp=placed(opening.in_camp),
        )

    @cached_property
    def limits(self) -> FurthestPlay:
        """The most Movement checks, and the closest bracket, that any way of playing it comes to."""
        return self._running.limits() if self._running else FurthestPlay(0, Bracket.CLOSING)

    def boxes(self, first: int, last: int) -> tuple[RunningBox, ...]:
        """The Movement checks with these numbers."""
        boxes = []
        for number in range(first, last + 1):
            result = RunningResult.rolled(self.key, self.checks.movement, number)
            members = list(zip(self._names, result.keeps_up, strict=True))
            keeping_up = tuple(name for name, keeps_up in members if keeps_up)
            lagging = tuple(name for name, keeps_up in members if not keeps_up)
            boxes.append(RunningBox(result.passed, keeping_up, lagging))
        return tuple(boxes)

    def answers(self) -> Iterator[Answer]:
        """Wherever they come on, and where they first draw off: a chase is answered to its end."""
        before = None
        for there in self._running.at_each_bracket() if self._running else ():
            theirs = there.their_stance
            if theirs is Stance.APPROACH or (theirs is Stance.DISENGAGE and before is not theirs):
                stance = Stance.DISENGAGE if theirs is Stance.APPROACH else Stance.APPROACH
                together = there.ending(stance) is AIMS[stance]
                can = {
                    name: together or there.succeeds_alone(stance, n) for n, name in enumerate(self._names)
                }
                succeed = tuple(name for name in can if can[name])
                fail = tuple(name for name in can if not can[name])
                yield Answer(there.state.bracket, stance, together, succeed, fail)
            before = theirs

    def outcome(self, stance: Stance) -> EncounterOutcome:
        """For a party that stays together and holds this stance."""
        setup = self.checks.setup(self.disposition, self.start, bool(self.in_camp))
        return play(setup, stance, CardDice(self.checks, self.start, self.key))

    def split(self, stance: Stance) -> tuple[str, ...]:
        """The members whose ending differs from the party's, if they hold this stance and go on alone."""
        if not (running := self._running):
            return ()
        together = running.ending(stance)
        return tuple(name for n, name in enumerate(self._names) if running.ending(stance, n) is not together)

    @cached_property
    def _opening(self) -> Opening:
        return self._resolve(bool(self.in_camp))

    def _resolve(self, in_camp: bool) -> Opening:
        dice = (FailingLookoutDice if self.players_roll else CardDice)(self.checks, self.start, self.key)
        return resolve_opening(self.checks.setup(self.disposition, self.start, in_camp), dice)

    @cached_property
    def _running(self) -> RunOrChase | None:
        """None if the party has no choice to make, or makes its own checks."""
        opening = self._opening
        state = first_choice(opening)
        if self.players_roll or not state or not self.disposition:
            return None
        setup = self.checks.setup(self.disposition, self.start)
        result = cache(partial(RunningResult.rolled, self.key, self.checks.movement))
        carries_laggards = self.checks.movement.needed < len(self._names)
        return RunOrChase(setup, state, opening.they_see, opening.checks_used, result, carries_laggards)

    @property
    def _names(self) -> list[str]:
        return [name for name, _ in self.checks.movement.checks]
