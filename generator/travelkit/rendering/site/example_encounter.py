"""The example's encounter: the party presses on until the Lookout sees through the disguise, then runs."""

from travelkit.dice.keyed import DiceKey, face
from travelkit.lists import listed
from travelkit.procedures.brackets import EncounterOutcome, EncounterState, Ending, Side, advance, begin
from travelkit.procedures.encounter_checks import (
    SPOTTING,
    EncounterChecks,
    KeyedDice,
    MovementResult,
    PerceptionQuestion,
    PerceptionRolls,
)
from travelkit.region.rules import Perception
from travelkit.region.terms import Bracket, Stance
from travelkit.rendering.site.example_day import Beat, shown_roll
from travelkit.wording.modes import words_for

TELLINGS_TRIED = 300
_LONGEST_ESCAPE = 3  # Movement checks


def encounter_beats(sighting: EncounterChecks) -> list[Beat]:
    """The first telling in which a Perception roll goes wrong and the party still gets away."""
    seed = DiceKey(sighting.conditions.region.seed)
    for number in range(TELLINGS_TRIED):
        telling = _Telling(sighting, seed.at("encounter", number))
        if (
            telling.play().end is Ending.GONE
            and telling.stumbled
            and telling.movement_checks <= _LONGEST_ESCAPE
        ):
            break
    return telling.beats


class _Telling(KeyedDice):
    """A card's dice, saying aloud what they show."""

    def __init__(self, sighting: EncounterChecks, key: DiceKey) -> None:
        super().__init__(sighting, Bracket.HORIZON, key)
        self.beats: list[Beat] = []
        self.stumbled = False
        self._party = words_for(sighting.conditions.region.rules.mode).party
        self._at = self.start
        self._kind_failed: bool | None = None  # None until it is asked
        self._stance = Stance.APPROACH

    def play(self) -> EncounterOutcome:
        (disposition,) = self.checks.encounter.disposition.odds
        setup = self.checks.setup(disposition, self.start)
        state, reached = begin(setup, self), set()
        while isinstance(state, EncounterState):
            self._at = state.bracket
            if state.party_aware and state.bracket not in reached:
                self._read()
            reached.add(state.bracket)
            if self._stance is Stance.APPROACH:
                self._say("Both sides come on, and the gap closes.")
            state = advance(setup, state, self._stance, self)
        ending = "They drop out of sight." if state.end is Ending.GONE else "They are within range."
        self.beats.append(Beat("The end", ending))
        return state

    def _say(self, text: str) -> None:
        self.beats.append(Beat(self._at.label, text))

    def spots(self, side: Side, bracket: Bracket) -> bool:
        self._at, spotted = bracket, super().spots(side, bracket)
        dice = self._dice(SPOTTING[side], self.checks.spotting(side, bracket, self.start))
        if side is Side.OTHER:
            self._say(f"They roll in secret: {dice} They {'see' if spotted else 'miss'} the {self._party}.")
        else:
            sight = f"“{self.checks.encounter.horizon}”" if spotted else "Nothing is seen."
            self._say(f"The Lookout tries to spot them: {dice} {sight}")
        return spotted

    def passes_movement(self) -> bool:
        passed, movement = super().passes_movement(), self.checks.movement
        totals = MovementResult.rolled(self.key, movement, self.movement_checks).totals
        result = "a pass, and the gap opens" if passed else "a failure, and the gap closes"
        self._say(f"The {self._party} disengages. Movement, {movement.label}: {listed(totals)}, {result}.")
        return passed

    def _read(self) -> None:
        encounter, rules = self.checks.encounter, self.checks.conditions.region.rules
        retry = bool(self._kind_failed and rules.rolls_perception)
        if self._at is not Bracket.HORIZON and (self._kind_failed is None or retry):
            perception = self.checks.perception(PerceptionQuestion.KIND, self._at, retry)
            look = PerceptionRolls.rolled(self.key, PerceptionQuestion.KIND, self._at)
            self._kind_failed = not (perception.check and perception.check.passes(look.check))
            reading = encounter.distant.right if look.is_right(perception) else encounter.distant.mistaken
            self._say(f"What kind? {self._dice(PerceptionQuestion.KIND, perception, retry)} “{reading}”")
        if self._at is Bracket.CLOSING:
            perception = self.checks.perception(PerceptionQuestion.SEEMING, self._at, retry=False)
            right = PerceptionRolls.rolled(self.key, PerceptionQuestion.SEEMING, self._at).is_right(
                perception
            )
            reading = encounter.closing.right if right else encounter.closing.mistaken
            self._say(
                f"Are they as they seem? {self._dice(PerceptionQuestion.SEEMING, perception)} “{reading}”"
            )
            self._stance = Stance.DISENGAGE if right else Stance.APPROACH

    def _dice(self, question: PerceptionQuestion, perception: Perception, retry: bool = False) -> str:
        look, check, wrong = (
            PerceptionRolls.rolled(self.key, question, self._at),
            perception.check,
            perception.wrong,
        )
        self.stumbled |= question is PerceptionQuestion.KIND and not look.is_right(perception)
        doubt = f"{face(look.after_failure, wrong.sides)} on the d{wrong.sides} against {wrong}."
        if not check:
            return doubt
        rolled = shown_roll(check, check.total(look.check))
        if check.passes(look.check):
            return f"{rolled}, a pass."
        return (
            f"{rolled}, a failure, so the first reading stands."
            if retry
            else f"{rolled}, a failure; then {doubt}"
        )
