"""A card in play: the printed card cut down to what is needed now, with the moves that can be made."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from markupsafe import Markup

from travelkit.kit.cards.card import Card, OpeningWithClosest, card_lines
from travelkit.kit.cards.rolling import roll_day_card
from travelkit.kit.text import hit_points
from travelkit.playing.today import Today
from travelkit.procedures.encounter.brackets import Ending
from travelkit.procedures.encounter.openings import Opening
from travelkit.procedures.encounter.stepping import Move, SteppedEncounter, Topic
from travelkit.procedures.travel.events import EncounterChecked
from travelkit.publishing.manifest import digest
from travelkit.region.terms import Bracket
from travelkit.region.text import NO_TEXT
from travelkit.rendering.cards import CardRow, CardWriter, PrintedCard
from travelkit.wording.rulebook import Rulebook
from travelkit.words import sentences, with_full_stop, words_for


class PlayedCard:
    """With `solo`, nothing is shown that the party has yet to learn."""

    def __init__(
        self,
        card: Card,
        number: int,
        event: EncounterChecked,
        today: Today,
        book: Rulebook,
        solo: bool = False,
    ) -> None:
        self.card, self.number, self._event = card, number, event
        self._today, self._book, self._solo = today, book, solo
        self._words = words_for(book.rules)
        self._writer = CardWriter(event.conditions.region)
        # Its moves stay with it if an earlier card comes or goes, and never pass to another encounter.
        self._id = digest(f"{event.key.roll()} {card.encounter.id} {event.in_camp}".encode())[:6]
        usual = card.usual
        setup = usual.checks.setup(usual.disposition, usual.start, event.in_camp)
        self.has_stances = usual.disposition is not None
        self.stepped = SteppedEncounter(
            usual.checks, setup, usual.key, book.rules.players_roll, self.has_stances
        )
        self._has_brackets = card.encounter.has_brackets
        if self._has_brackets:
            self.stepped.play(today.moves.get(self._id, ""))

    @cached_property
    def whole(self) -> PrintedCard:
        """As the next days print it."""
        event = self._event
        encounter = self.card.usual.checks.encounter
        at_place = event.place is not None
        return self._writer.printed(
            roll_day_card(encounter, event.key, event.conditions, night=event.night, at_place=at_place)
        )

    @property
    def printed(self) -> PrintedCard:
        stepped, whole = self.stepped, self.whole
        if not self._has_brackets:
            return replace(whole, version=self._id)
        in_range = Ending.WITHIN_RANGE in (*stepped.alone, stepped.outcome and stepped.outcome.end)
        wants = None if self._solo and not in_range else with_full_stop(self.card.wants.html())
        hp = hit_points(stepped.checks.conditions.region, stepped.checks.encounter, stepped.key)
        stats = (
            self._writer.stats(self.card.encounter.stats, hp, self.card.appearing) if in_range else Markup()
        )
        return replace(
            whole,
            name=self._words.say("play-something") if self._solo and not in_range else whole.name,
            version=self._id,
            opening=sentences(wants),
            own_rolls=whole.own_rolls if in_range or not self._solo else Markup(),
            rows=[] if stepped.outcome or stepped.alone else list(self._rows()),
            in_range=self._first_seen_in_range() if in_range else Markup(),
            notes=self.card.encounter.notes if in_range else NO_TEXT,
            stats=stats,
            to_roll=Markup(),
        )

    @property
    def news(self) -> Markup:
        """What the last move led to, and what is being asked."""
        return sentences(*self._running(), self.ending or self._asked()) if self._has_brackets else Markup()

    @property
    def ending(self) -> Markup:
        """Empty until it is over."""
        stepped, say = self.stepped, self._words.say
        if stepped.alone:
            ends = dict.fromkeys(stepped.alone)
            by_end = (
                (end, [n for n, it in zip(self._names, stepped.alone, strict=True) if it is end])
                for end in ends
            )
            return sentences(
                *(say("play-alone", end=end, names=names, count=len(names)) for end, names in by_end)
            )
        if not (outcome := stepped.outcome):
            return Markup()
        if outcome.end is not Ending.WITHIN_RANGE:
            return say("play-ends", end=outcome.end) if outcome.party_aware else say("play-ends-unseen")
        return say("play-in-range", party_aware=outcome.party_aware, other_aware=outcome.other_aware)

    @property
    def buttons(self) -> list[tuple[Markup, str]]:
        question = self.stepped.question
        if not question:
            return []
        say, played = self._book.say, "".join(self.stepped.moves)
        return [
            (say("play-move", move=move, topic=question.topic), self._address(played + move))
            for move in question.moves
        ]

    @property
    def back(self) -> str | None:
        return self._address("".join(self.stepped.moves[:-1])) if self.stepped.moves else None

    def _address(self, moves: str) -> str:
        return self._today.address(f"today-card-{self.number}", moves=self._today.moves | {self._id: moves})

    @property
    def _names(self) -> list[str]:
        return [name for name, _ in self.stepped.checks.movement.checks]

    def _rows(self) -> Iterator[CardRow]:
        stepped = self.stepped
        if not (stepped.state and stepped.question and stepped.question.topic is Topic.STANCE):
            return
        at, first = stepped.state.bracket, stepped.first_seen
        seen = OpeningWithClosest(Opening(first, None, mistakes=stepped.mistakes), Bracket.CLOSING)
        lines = [it for it in card_lines(self.card.encounter, [seen]) if stepped.is_new and it.bracket is at]
        said = (
            self._writer.line(self.card, it._replace(mistaken=it.mistaken and not self._solo)) for it in lines
        )
        yield CardRow(self._words.label(at), sentences(*said) or self._words.say("play-nothing-new"))

    def _first_seen_in_range(self) -> Markup:
        if self.stepped.first_seen is not None:
            return Markup()
        seen = OpeningWithClosest(Opening(Bracket.WITHIN_RANGE, None), Bracket.CLOSING)
        return sentences(
            *(self._writer.line(self.card, it) for it in card_lines(self.card.encounter, [seen]))
        )

    def _running(self) -> Iterator[Markup]:
        stepped, say = self.stepped, self._words.say
        if stepped.moves[-1:] == [Move.SPLIT] and not stepped.alone:
            yield say("play-left-behind", fleeing=stepped.is_fleeing)
        result = stepped.running
        if result and not stepped.alone:
            lagging = [
                name for name, keeps_up in zip(self._names, result.keeps_up, strict=True) if not keeps_up
            ]
            if lagging and any(result.keeps_up):
                yield say("play-some-lag", names=lagging, count=len(lagging))
            else:
                yield say("play-running", passed=result.passed)

    def _asked(self) -> Markup:
        stepped, say = self.stepped, self._book.say
        question = stepped.question
        assert question
        if question.target:
            target = self._words.target(question.target)
            return say("play-lookout-rolls", topic=question.topic, target=target, at=stepped.asked_at)
        if question.topic is Topic.RUNNING:
            roll = self._book.movement_roll(stepped.checks.harder.movement)
            return say("play-roll-to-run", fleeing=stepped.is_fleeing, roll=roll)
        if question.topic is Topic.SPLIT:
            return say("play-split")
        unseen = stepped.state and not stepped.state.other_aware
        theirs = say("play-unseen") if unseen else say("card-stance", stance=stepped.their_stance)
        return sentences(theirs if self.has_stances else None, say("play-what-now"))
