"""A card's Perception checks, settled ahead for every weather and every starting bracket."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from travelkit.dice.keyed import DiceKey, face
from travelkit.procedures.encounter_checks import EncounterChecks, PerceptionQuestion, PerceptionRolls
from travelkit.region.terms import Bracket
from travelkit.region.weather import Weather


class Variant(NamedTuple):
    """The encounter in some kinds of weather that all do the same to it."""

    weather: tuple[Weather, ...]
    sighting: EncounterChecks
    sight: Bracket


class Unless(NamedTuple):
    """When an answer goes the other way."""

    first_try: bool | None  # None for a first try and a retry alike
    weather: tuple[Weather, ...]  # empty for any


@dataclass(frozen=True)
class Answer:
    total: int  # of the check; without Perception checks, the d6
    right: bool
    sure: bool  # right even on a failed check
    unless: tuple[Unless, ...]


def resolve_answer(
    question: PerceptionQuestion, bracket: Bracket, key: DiceKey, variants: Sequence[Variant], any_start: bool
) -> Answer:
    """The answer for the first variant from its own sight limit, with every exception to it."""
    look, usual = PerceptionRolls.rolled(key, question, bracket), variants[0]
    perception = usual.sighting.perception(question, bracket, retry=_can_retry(question, bracket, usual))
    right = look.is_right(perception)
    # For each variant that reaches this bracket: does a first try (True), or a retry, go the other way?
    differs = [
        (
            variant.weather,
            {
                first: look.is_right(variant.sighting.perception(question, bracket, not first)) != right
                for first in _tries(question, bracket, variant, any_start)
            },
        )
        for variant in variants
        if variant.sight <= bracket
    ]
    check = perception.check
    return Answer(
        total=check.total(look.check) if check else face(look.after_failure, perception.wrong.sides),
        right=right,
        sure=check is not None and not perception.wrong.happens(look.after_failure),
        unless=_exceptions(differs),
    )


def _can_retry(question: PerceptionQuestion, bracket: Bracket, variant: Variant) -> bool:
    first_asked = (
        max(variant.sight, Bracket.DISTANT) if question is PerceptionQuestion.KIND else variant.sight
    )
    return question is not PerceptionQuestion.SEEMING and first_asked < bracket


def _tries(
    question: PerceptionQuestion, bracket: Bracket, variant: Variant, any_start: bool
) -> tuple[bool, ...]:
    if not _can_retry(question, bracket, variant):
        return (True,)
    # "What kind?" is first asked wherever the Lookout first spots them.
    return (True, False) if any_start or question is PerceptionQuestion.KIND else (False,)


def _exceptions(differs: list[tuple[tuple[Weather, ...], dict[bool, bool]]]) -> tuple[Unless, ...]:
    every_first = all(tries.get(True) for _, tries in differs)
    weather_by_try: dict[bool | None, tuple[Weather, ...]] = {}
    for weather, tries in differs:
        odd = [first for first, other_way in tries.items() if other_way]
        if odd and not (every_first and odd == [True]):
            when = None if len(odd) == len(tries) else odd[0]
            weather_by_try[when] = weather_by_try.get(when, ()) + weather
    if every_first:
        weather_by_try[True] = ()
    return tuple(Unless(when, weather_by_try[when]) for when in (None, False, True) if when in weather_by_try)
