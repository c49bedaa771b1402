"""One encounter played through in one terrain and weather, by day or by night."""

from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import NamedTuple

from travelkit.dice.keyed import DiceKey
from travelkit.lists import grouped
from travelkit.procedures.encounter.brackets import AIMS, EncounterOutcome, Ending, play
from travelkit.procedures.encounter.checks import BracketChecks, CardDice, RunningResult
from travelkit.procedures.encounter.openings import (
    NO_MISTAKES,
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


class StanceEnding(NamedTuple):
    """How it ends for a party that holds one of these stances."""

    stances: tuple[Stance, ...]
    outcome: EncounterOutcome
    alone: tuple[str, ...]  # who could get away or catch up by leaving the rest


@dataclass(frozen=True, eq=False)
class CardPlay:
    """A card's dice, played at one of its times. A `Card` is put together from one or more of these."""

    checks: BracketChecks
    key: DiceKey
    disposition: Disposition | None
    start: Bracket
    in_camp: bool | None  # None if the party may be either in camp or on the move
    players_roll: bool = False

    @cached_property
    def opening(self) -> Opening:
        """The opening, less any mistake at a bracket that is never reached."""
        opening = self._opening
        if self.in_camp is None:
            instead = self._resolve(in_camp=True).unseen
            if instead and (not opening.unseen or opening.unseen.end is not instead.end):
                opening = replace(opening, in_camp=instead)
        if self.limits.closest is Bracket.HORIZON:
            return replace(opening, mistakes=NO_MISTAKES)
        if self.limits.closest is Bracket.DISTANT:
            return replace(opening, mistakes=LookoutMistakes(kind=opening.mistakes.kind))
        return opening

    def printed_opening(self, boxes_left_off: int) -> Opening:
        """The opening with only what a card says of it, so that openings that read alike share a line."""
        opening = self.opening
        if opening.targets:
            return opening
        needs_boxes = self.limits.checks > opening.checks_used
        mistakes = opening.mistakes
        if opening.mistaken_at and not self.checks.encounter.is_described:
            at_distant = opening.mistaken_at[0] is Bracket.DISTANT
            mistakes = LookoutMistakes(kind=at_distant, seeming=not at_distant)

        def placed(unseen: PartyUnawareEnding | None) -> PartyUnawareEnding | None:
            """Only those who watch have a bracket worth naming."""
            if unseen and (unseen.end is Ending.OUT_OF_SIGHT or opening.they_see is None):
                return PartyUnawareEnding(unseen.end, Bracket.HORIZON)
            return unseen

        return replace(
            opening,
            checks_used=opening.checks_used - boxes_left_off if needs_boxes else 0,
            mistakes=mistakes,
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

    @property
    def endings(self) -> list[StanceEnding]:
        """None if the party has no choice, or they have no disposition."""
        stances = Stance if self.disposition and self.opening.needs_playing else ()
        alike = grouped(stances, lambda stance: (self.outcome(stance), self.better_alone(stance)))
        return [StanceEnding(tuple(stances), *ending) for ending, stances in alike.items()]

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

    def better_alone(self, stance: Stance) -> tuple[str, ...]:
        """Those who could get away or catch up where the party cannot, by leaving it at the right moment."""
        running = self._running
        if not running or stance not in AIMS or running.ending(stance) is AIMS[stance]:
            return ()
        return tuple(name for n, name in enumerate(self._names) if running.succeeds_alone(stance, n))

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
