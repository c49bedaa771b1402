"""What an encounter card holds: who they are, how it opens, what to read aloud, and who keeps up."""

from dataclasses import dataclass, field

from travelkit.kit.cards.lines import CardLine
from travelkit.kit.cards.play import CardPlay, RunningBox
from travelkit.kit.cards.times import CardCase
from travelkit.procedures.encounter.openings import Opening
from travelkit.region.encounters import Encounter
from travelkit.region.terms import Bracket, Stance
from travelkit.region.text import Text


@dataclass(frozen=True)
class Card:
    """One encounter, played through ahead of time. Two cards are equal when they print the same."""

    name: Text  # with the number appearing
    unique: tuple[str, ...]  # the ids of the unique things that it is, or names
    wants: Text  # the disposition's own words
    stances: tuple[tuple[Bracket, Stance], ...]  # theirs, and from which bracket; only those that can matter
    own_rolls: tuple[tuple[str, Text], ...]  # rules.each_encounter
    openings: tuple[CardCase[Opening], ...]
    lines: tuple[CardLine, ...]
    notes: Text
    # Empty if nobody can run or chase, or if the players roll.
    boxes: tuple[CardCase[tuple[RunningBox, ...]], ...]
    harder_running: tuple[CardCase[int], ...]  # the points against the runners, if the players roll
    sight: tuple[CardCase[Bracket], ...]  # empty if the day is known and the party has no choice
    any_weather: bool
    is_plain: bool  # it has nothing to read aloud
    encounter: Encounter = field(compare=False)  # with its text rolled
    usual: CardPlay = field(compare=False)  # on a card for any weather, in fair weather

    @property
    def has_choice(self) -> bool:
        return any(opening.needs_playing for opening in self._openings)

    @property
    def printed_lines(self) -> int:
        """Roughly, at the full width of a page."""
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
        """Whether it gives boxes, or a target, for running or chasing."""
        return bool(
            self.boxes or (self.harder_running and self.has_choice and (self.can_run or self.can_chase))
        )

    @property
    def can_split(self) -> bool:
        return any(box.keeping_up and not box.passed for line in self.boxes for box in line.case)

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
