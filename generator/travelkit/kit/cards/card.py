"""What an encounter card holds: when each part of it applies, what to read aloud, and who keeps up."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from travelkit.kit.cards.play import Answer, CardPlay, RunningBox
from travelkit.lists import grouped
from travelkit.procedures.encounter.openings import Opening
from travelkit.region.encounters import Encounter, LookoutReading
from travelkit.region.terms import Bracket, Stance
from travelkit.region.text import Text
from travelkit.region.weather import Weather

Case = TypeVar("Case", bound=Hashable)


class CardTime(NamedTuple):
    """One weather, by day or by night, in which a card may be drawn."""

    weather: Weather
    night: bool


class TimesLabel(NamedTuple):
    """Some of a card's times, as its label names them. A card's labels never overlap."""

    weather: tuple[Weather, ...] = ()  # at whichever of day and night the card serves
    by_day: tuple[Weather, ...] = ()
    by_night: tuple[Weather, ...] = ()
    every_day: bool = False
    every_night: bool = False
    other_days: bool = False
    other_nights: bool = False


class CardCase(NamedTuple, Generic[Case]):
    """One version of a part of a card, such as its opening, with the times at which it holds."""

    when: TimesLabel | None  # None if it holds whenever the card is drawn
    case: Case
    times: tuple[CardTime, ...]


def card_cases(cases: Mapping[CardTime, Case]) -> tuple[CardCase[Case], ...]:
    """Each different case once. The commonest by night and by day go last, as "any other"."""
    groups = grouped(cases, cases.__getitem__)
    if len(groups) == 1:
        return tuple(CardCase(None, case, ()) for case in groups)

    def commonest(night: bool) -> Case | None:
        counts = {case: len(_weather(times, night)) for case, times in groups.items()}
        return max(counts, key=counts.__getitem__) if any(counts.values()) else None

    usual_day = commonest(night=False)
    usual_night = commonest(night=True)
    weathers = len({time.weather for time in cases})
    both = len(cases) > weathers
    lines = []
    for case in sorted(groups, key=lambda case: (case == usual_day, case == usual_night)):
        days = _weather(groups[case], night=False)
        nights = _weather(groups[case], night=True)
        named_days = () if case == usual_day else days
        named_nights = () if case == usual_night else nights
        if both:
            either = tuple(weather for weather in named_days if weather in nights)
        else:
            either = named_days + named_nights
        when = TimesLabel(
            weather=either,
            by_day=tuple(weather for weather in named_days if weather not in either),
            by_night=tuple(weather for weather in named_nights if weather not in either),
            every_day=len(days) == weathers,
            every_night=len(nights) == weathers,
            other_days=case == usual_day and len(days) < weathers,
            other_nights=case == usual_night and len(nights) < weathers,
        )
        lines.append(CardCase(when, case, tuple(groups[case])))
    return tuple(lines)


def _weather(times: list[CardTime], night: bool) -> tuple[Weather, ...]:
    return tuple(time.weather for time in times if time.night is night)


class LineTopic(StrEnum):
    """What a line tells the players about the other side."""

    SHAPES = "shapes"
    KIND = "kind"
    CORRECTION = "correction"  # the true kind, after a mistake
    SEEMING = "seeming"
    EVENT = "event"  # all there is to say, on a card with no brackets


class CardLine(NamedTuple):
    """One line to read aloud."""

    bracket: Bracket
    topic: LineTopic
    text: Text
    mistaken: bool = False
    always: bool = True  # False if it depends on the opening, or on the players' roll


class OpeningWithClosest(NamedTuple):
    """An opening, and the closest that any way of playing it comes before it ends."""

    opening: Opening
    closest: Bracket


def card_lines(encounter: Encounter, played: Sequence[OpeningWithClosest]) -> tuple[CardLine, ...]:
    """Only the lines that one of the openings can lead to, in the order that they are read."""
    seen = [each for each in played if each.opening.first_sights]
    if seen and encounter.is_described:
        return tuple(line for line in _lines(encounter, seen) if line.text)
    if any(each.opening.party_sees is Bracket.WITHIN_RANGE for each in played):
        truths = {LineTopic.KIND: encounter.distant.right, LineTopic.SEEMING: encounter.closing.right}
        return tuple(CardLine(Bracket.WITHIN_RANGE, topic, text) for topic, text in truths.items() if text)
    return ()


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


@dataclass(frozen=True)
class Card:
    """One encounter, played through ahead of time.

    Two cards are equal when they read the same, but for the target and the edge of sight in some terrain.
    """

    name: Text  # with the number appearing
    unique: tuple[str, ...]  # the ids of the unique things that it is, or names
    wants: Text  # the disposition's own words
    own_rolls: tuple[tuple[str, Text], ...]  # rules.each_encounter
    told: Hashable  # as much of `openings` and `stances` as is printed
    lines: tuple[CardLine, ...]
    notes: Text
    stats: Text
    hp: tuple[int, ...]
    appearing: int
    answers: tuple[Answer, ...]  # only where the day is known, and the players do not roll
    any_weather: bool
    openings: tuple[CardCase[Opening], ...] = field(compare=False)
    # Theirs, and from which bracket; only those that can matter.
    stances: tuple[tuple[Bracket, Stance], ...] = field(compare=False)
    # Empty if nobody can run or chase, or if the players roll.
    boxes: tuple[CardCase[tuple[RunningBox, ...]], ...] = field(compare=False)
    harder_running: tuple[CardCase[int], ...] = field(compare=False)  # if the players roll
    sight: tuple[CardCase[Bracket], ...] = field(compare=False)  # empty if a known day gives no choice
    encounter: Encounter = field(compare=False)  # with its text rolled
    usual: CardPlay = field(compare=False)  # on a card for any weather, in fair weather
    # Keeps apart cards whose target or edge of sight may differ by something other than the terrain.
    occasion: Hashable = None

    @property
    def has_choice(self) -> bool:
        return any(opening.needs_playing for opening in self._openings)

    @property
    def printed_lines(self) -> int:
        """Roughly, at half the width of a page."""
        head_and_notes = 2 if self.notes else 1
        return head_and_notes + len(self.openings + self.lines + self.boxes)

    @property
    def they_see_in_time(self) -> bool:
        """Whether they have seen the party by the time that it sees them, whatever the opening."""
        return not any(opening.party_can_see_first for opening in self._openings)

    @property
    def can_run(self) -> bool:
        """Whether they ever come on while the party sees them, as they do until they see it."""
        return not self.they_see_in_time or any(stance is Stance.APPROACH for _, stance in self.stances)

    @property
    def can_chase(self) -> bool:
        return any(stance is Stance.DISENGAGE for _, stance in self.stances)

    @property
    def has_running(self) -> bool:
        """Whether it gives answers, boxes or a target for running or chasing."""
        rolled = self.harder_running and self.has_choice and (self.can_run or self.can_chase)
        return bool(rolled or (self.boxes if self.any_weather else self.answers))

    @property
    def kind_read_late(self) -> bool:
        """Whether the line printed at Distant is in some openings not read until Closing."""
        return self._has_distant_line and any(Bracket.CLOSING in it.first_sights for it in self._openings)

    @property
    def kind_rolled_again(self) -> bool:
        """Whether players who roll may need the retry of "what kind?"."""
        return self._has_distant_line and any(it.targets and it.mistakes.kind for it in self._openings)

    @property
    def _has_distant_line(self) -> bool:
        return any(line.bracket is Bracket.DISTANT for line in self.lines)

    @property
    def _openings(self) -> list[Opening]:
        return [line.case for line in self.openings]
