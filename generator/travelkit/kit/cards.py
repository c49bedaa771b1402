"""An encounter card: one encounter with every choice already answered."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from travelkit.dice.keyed import DiceKey
from travelkit.kit.answers import Answer, Variant, resolve_answer
from travelkit.kit.text_rolls import TextRoller, rolled_dice
from travelkit.lists import grouped
from travelkit.procedures.brackets import EncounterOutcome, play
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter_checks import (
    EncounterChecks,
    KeyedDice,
    MovementResult,
    PerceptionQuestion,
)
from travelkit.region.encounters import Disposition, Encounter, Reading
from travelkit.region.terms import OPEN_BRACKETS, Bracket, Stance
from travelkit.region.text import Text
from travelkit.region.weather import Weather

# Spare Movement checks, for a party that changes its mind or is chased afterwards.
FEWEST_DASHES = 4

_FIRST_ASKED = {
    PerceptionQuestion.THEY_SPOT: Bracket.HORIZON,
    PerceptionQuestion.SPOT: Bracket.HORIZON,
    PerceptionQuestion.KIND: Bracket.DISTANT,
    PerceptionQuestion.SEEMING: Bracket.CLOSING,
}


class Stage(NamedTuple):
    """One bracket of a card. A question that cannot come up there is None."""

    bracket: Bracket
    stance: Stance
    they_spot: Answer | None
    spot: Answer | None
    kind: Answer | None
    seeming: Answer | None


class Targets(NamedTuple):
    weather: tuple[Weather, ...]  # empty for the card's usual conditions
    first: str
    retry: str


class Dashes(NamedTuple):
    weather: tuple[Weather, ...]  # empty for the card's usual conditions
    target: str
    results: tuple[MovementResult, ...]


@dataclass(frozen=True)
class Card:
    encounter: Encounter  # with its text rolled, and the number appearing in its name
    disposition: Disposition
    start: Bracket
    stages: tuple[Stage, ...]
    targets: tuple[Targets, ...]  # empty without Perception checks
    dashes: tuple[Dashes, ...]
    outcomes: dict[Stance, EncounterOutcome]  # from `start`, in the usual conditions

    @property
    def their_stances(self) -> list[Stance]:
        """Any they might take, counting the approach they make while unaware."""
        unaware = any(
            stage.they_spot and (stage.they_spot.unless or not stage.they_spot.right) for stage in self.stages
        )
        taken = {stage.stance for stage in self.stages} | ({Stance.APPROACH} if unaware else set())
        return [stance for stance in Stance if stance in taken]


def roll_card(
    encounter: Encounter,
    key: DiceKey,
    conditions: Conditions,
    *,
    night: bool = False,
    in_camp: bool = False,
    any_weather: bool = False,
) -> Card:
    """With `any_weather` the card also serves in the region's other weather, and from any closer bracket."""
    region = conditions.region
    disposition = encounter.disposition.pick(key.at("disposition"))
    others = [
        Conditions(region, conditions.terrain, weather) for weather in region.weather.values() if any_weather
    ]
    alike = grouped(
        others, lambda other: (other.harder.perception, other.harder.movement, other.sight(night))
    )
    usual = Variant((), EncounterChecks(conditions, encounter), conditions.sight(night))
    variants = [usual] + [
        Variant(
            tuple(other.weather for other in group),
            EncounterChecks(group[0], encounter),
            group[0].sight(night),
        )
        for group in alike.values()
    ]
    variants = [variant for variant in variants if variant.sight < Bracket.WITHIN_RANGE] or [usual]
    roller = TextRoller(region, key)
    setup = usual.sighting.setup(disposition, usual.sight, in_camp)
    return Card(
        encounter=_told(encounter, roller),
        disposition=replace(disposition, text=roller.roll(disposition.text, "disposition")),
        start=usual.sight,
        stages=_stages(disposition, key, variants, any_weather),
        targets=_targets(variants),
        dashes=_dashes(disposition, key, variants),
        outcomes={
            stance: play(setup, stance, KeyedDice(usual.sighting, usual.sight, key)) for stance in Stance
        },
    )


def _told(encounter: Encounter, roller: TextRoller) -> Encounter:
    def reading(of: Reading, field: str) -> Reading:
        return Reading(roller.roll(of.right, field), roller.roll(of.mistaken, f"{field} mistaken"))

    name, number = roller.roll(encounter.name, "name"), encounter.number
    if number and (not number.is_constant or number.plus != 1):
        appearing = rolled_dice(number, max(1, number.roll(roller.key.at("number"))))
        name = Text(Text.plain(f"{appearing} ").parts + name.parts)
    return replace(
        encounter,
        name=name,
        horizon=roller.roll(encounter.horizon, "horizon"),
        distant=reading(encounter.distant, "distant"),
        closing=reading(encounter.closing, "closing"),
        notes=roller.roll(encounter.notes, "notes"),
    )


def _stages(
    disposition: Disposition, key: DiceKey, variants: Sequence[Variant], any_start: bool
) -> tuple[Stage, ...]:
    stages = []
    # With one known start, a check is left off once nothing the players roll could make it matter.
    settled = {PerceptionQuestion.THEY_SPOT} if variants[0].sighting.encounter.never_notices else set()
    for bracket in OPEN_BRACKETS[variants[0].sight :]:
        asked = [question for question in PerceptionQuestion if _FIRST_ASKED[question] <= bracket]
        answers = {q: resolve_answer(q, bracket, key, variants, any_start) for q in asked if q not in settled}
        stages.append(Stage(bracket, disposition.stances[bracket], *map(answers.get, PerceptionQuestion)))
        if not any_start:
            settled |= {q for q, answer in answers.items() if _is_final(q, answer, variants[0])}
    return tuple(stages)


def _is_final(question: PerceptionQuestion, answer: Answer, variant: Variant) -> bool:
    if not variant.sighting.conditions.region.rules.rolls_perception:
        return answer.right or question is PerceptionQuestion.KIND
    return answer.right if question is PerceptionQuestion.THEY_SPOT else answer.sure


def _weather_of(group: Sequence[Variant]) -> tuple[Weather, ...]:
    return tuple(weather for variant in group for weather in variant.weather) if group[0].weather else ()


def _targets(variants: Sequence[Variant]) -> tuple[Targets, ...]:
    targets = []
    for group in grouped(variants, lambda variant: variant.sighting.harder.perception).values():
        first, retry = (
            group[0].sighting.perception(PerceptionQuestion.SPOT, Bracket.CLOSING, retry).check
            for retry in (False, True)
        )
        if first and retry:
            targets.append(Targets(_weather_of(group), first.label, retry.label))
    return tuple(targets)


def _dashes(disposition: Disposition, key: DiceKey, variants: Sequence[Variant]) -> tuple[Dashes, ...]:
    """Enough Movement checks to finish the encounter whichever stance is held, wherever it starts.

    A wreck that only lies there needs none.
    """
    if variants[0].sighting.encounter.never_notices and set(disposition.stances) == {Stance.HALT}:
        return ()
    needed = FEWEST_DASHES
    for _, sighting, sight in variants:
        for start in OPEN_BRACKETS[sight:]:
            for stance in (Stance.APPROACH, Stance.DISENGAGE):
                dice = KeyedDice(sighting, start, key)
                play(sighting.setup(disposition, start), stance, dice)
                needed = max(needed, dice.movement_checks)
    rows = []
    for group in grouped(variants, lambda variant: variant.sighting.harder.movement).values():
        movement = group[0].sighting.movement
        results = tuple(MovementResult.rolled(key, movement, number + 1) for number in range(needed))
        (_, check), *others = movement.checks
        score = f" {check.target}" if check.roll_under and not others else ""
        rows.append(Dashes(_weather_of(group), movement.label + score, results))
    return tuple(rows)
