"""Which of an encounter's lines a card gives to be read aloud, and at which bracket."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from travelkit.procedures.encounter.openings import Opening
from travelkit.region.encounters import Encounter, LookoutReading
from travelkit.region.terms import Bracket
from travelkit.region.text import Text


class LineTopic(StrEnum):
    """What a line tells the players about the other side."""

    SHAPES = "shapes"
    KIND = "kind"
    CORRECTION = "correction"  # the true kind, after a mistake
    SEEMING = "seeming"


class CardLine(NamedTuple):
    """One line to read aloud."""

    bracket: Bracket
    topic: LineTopic
    text: Text  # empty if the region has none, and the GM is to make one up
    mistaken: bool = False
    always: bool = True  # False if it depends on the opening, or on the players' roll


class OpeningWithClosest(NamedTuple):
    """An opening, and the closest that any way of playing it comes before it ends."""

    opening: Opening
    closest: Bracket


def card_lines(encounter: Encounter, played: Sequence[OpeningWithClosest]) -> tuple[CardLine, ...]:
    """Only the lines that one of the openings can lead to, in the order that they are read."""
    seen = [each for each in played if each.opening.first_sights]
    if seen and is_described(encounter):
        return tuple(_lines(encounter, seen))
    if any(each.opening.party_sees is Bracket.WITHIN_RANGE for each in played):
        truths = {LineTopic.KIND: encounter.distant.right, LineTopic.SEEMING: encounter.closing.right}
        return tuple(CardLine(Bracket.WITHIN_RANGE, topic, text) for topic, text in truths.items() if text)
    return ()


def is_described(encounter: Encounter) -> bool:
    """Whether it has anything to read aloud. A plain row has not."""
    readings = (encounter.distant, encounter.closing)
    return bool(encounter.horizon) or any(reading.right or reading.mistaken for reading in readings)


def _lines(encounter: Encounter, seen: Sequence[OpeningWithClosest]) -> Iterator[CardLine]:
    furthest = min(each.opening.first_sights[0] for each in seen)
    players_roll = any(each.opening.targets for each in seen)
    at_distant = [each.opening.mistakes for each in seen if each.closest >= Bracket.DISTANT]
    at_closing = [each.opening.mistakes for each in seen if each.closest >= Bracket.CLOSING]

    def versions(
        bracket: Bracket, topic: LineTopic, reading: LookoutReading, wrong: list[bool]
    ) -> Iterator[CardLine]:
        can_be_right = bool(wrong) and (players_roll or not all(wrong))
        if can_be_right:
            yield CardLine(bracket, topic, reading.right)
        if any(wrong):
            yield CardLine(bracket, topic, reading.mistaken, mistaken=True, always=not can_be_right)

    if furthest is Bracket.HORIZON and encounter.horizon:
        yield CardLine(furthest, LineTopic.SHAPES, encounter.horizon)
    first_asked = max(furthest, Bracket.DISTANT)
    yield from versions(first_asked, LineTopic.KIND, encounter.distant, [each.kind for each in at_distant])
    corrected = [each.corrected for each in at_closing]
    if any(corrected):
        yield CardLine(Bracket.CLOSING, LineTopic.CORRECTION, encounter.distant.right, always=all(corrected))
    yield from versions(
        Bracket.CLOSING, LineTopic.SEEMING, encounter.closing, [each.seeming for each in at_closing]
    )
