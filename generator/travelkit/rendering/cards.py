"""Chooses the sentences of an encounter card or a hazard, for the next days, the logs and the almanac."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup, escape

from travelkit.kit.cards.card import Card, CardLine, Case, LineTopic, TimesLabel
from travelkit.kit.cards.play import Answer, RunningBox
from travelkit.lists import grouped
from travelkit.procedures.encounter.brackets import Ending
from travelkit.procedures.encounter.openings import Opening, PartyUnawareEnding
from travelkit.region.land import Terrain
from travelkit.region.model import Region
from travelkit.region.terms import Bracket, Stance
from travelkit.region.text import Text
from travelkit.wording.rulebook import Rulebook
from travelkit.words import Choice, capitalised, sentences, with_full_stop, words_for

# Such as "AC 12" and "bite +4", outside any tag.
_STATISTIC = re.compile(r"(?<![^\s(>])[^\W\d]{1,12} [+−-]?\d[\w/+−-]{0,8}(?![^<]*>)")
_FIRST_LETTER = re.compile(r"^((?:<[^>]*>)*)(\w)")
_COUNT = re.compile(r"[\d,]+(?: \([^)]*\))? ")


class CardRow(NamedTuple):
    cue: str  # the distance, or what else the row is for
    text: Markup
    answers: Sequence[Markup] = ()


class PrintedBoxes(NamedTuple):
    when: str
    boxes: list[Markup]


@dataclass(frozen=True)
class PrintedCard:
    name: Markup
    version: str  # what it holds, so that a tick never lands on another card in its place
    opening: Markup  # what holds whenever the card is drawn
    openings: list[CardRow]  # on an almanac's card, by the weather and the time
    own_rolls: Markup
    rows: list[CardRow]
    in_range: Markup  # what to read aloud there, if the party saw nothing sooner
    notes: Text
    stats: Markup
    running_cue: str
    boxes: list[PrintedBoxes]
    to_roll: Markup
    is_rolled: bool  # whether `to_roll` is needed, or only offered
    has_brackets: bool = True

    @property
    def length(self) -> int:
        """Roughly, in characters, counting what a line's end wastes."""
        rows = (*self.openings, *self.rows)
        texts = [
            self.opening,
            self.own_rolls,
            self.in_range,
            self.notes,
            self.stats,
            self.to_roll,
            *(text for it in rows for text in (it.text, *it.answers)),
        ]
        return 120 + sum(len(escape(text).striptags()) + 35 for text in texts if text)


def short_name(name: Text, most: int = 44) -> str:
    """For a cell of the day's grid, without the number appearing."""
    words = str(name)
    words = capitalised(words[counted.end() :]) if (counted := _COUNT.match(words)) else words
    return words if len(words) <= most else words[:most].rpartition(" ")[0].rstrip(",.;:") + "…"


def unbroken_statistics(stats: Text) -> Markup:
    return Markup(_STATISTIC.sub(r'<span class="statistic">\g<0></span>', str(stats.html())))


def _commonest_first(cases: Mapping[Terrain, Case]) -> list[tuple[Case, list[Terrain]]]:
    return sorted(grouped(cases, cases.__getitem__).items(), key=lambda group: -len(group[1]))


class CardWriter:
    def __init__(self, region: Region) -> None:
        self._region = region
        self._book = Rulebook.of(region)
        self._words = words_for(region.rules)
        self._say = self._words.say
        self._members = len(region.rules.movement(region.party).checks)

    def if_met(
        self, id: str, unique: tuple[str, ...], instead: str, number: int = 0, href: str = ""
    ) -> Markup:
        """What to do `instead` of an entry that holds something unique, if that has been met."""
        if not unique:
            return Markup()
        names = self._words.either(self._region.unique[each].name for each in unique)
        message = "card-if-met" if unique == (id,) else "card-if-met-by-name"
        return self._say(message, instead=Choice(instead), names=names, number=number, entry=href)

    def printed(self, card: Card, alike: Mapping[Terrain, Card] | None = None) -> PrintedCard:
        """`alike` are the cards that it stands for, if those of several terrains read the same."""
        openings = [
            CardRow(self._times(when), sentences(*self._opening(card, it))) for when, it, _ in card.openings
        ]
        only = openings.pop().text if len(openings) == 1 else None
        own_rolls = (
            self._say("own-roll", label=name, text=with_full_stop(it.html())) for name, it in card.own_rolls
        )
        cue = "flee-or-chase" if card.can_run and card.can_chase else "chase" if card.can_chase else "flee"
        return PrintedCard(
            name=self._name(card),
            version=card.encounter.id,
            opening=sentences(with_full_stop(card.wants.html()), only, *self._stances(card)),
            own_rolls=sentences(*own_rolls),
            openings=openings,
            rows=list(self._rows(card)),
            in_range=sentences(
                *(self.line(card, it) for it in card.lines if it.bracket is Bracket.WITHIN_RANGE)
            ),
            notes=card.notes,
            stats=self.stats(card.stats, card.hp, card.appearing),
            running_cue=self._words.plain(f"card-{cue}-cue"),
            boxes=[
                PrintedBoxes(self._times(when), list(map(self._box, boxes)))
                for when, boxes, _ in (card.boxes if card.any_weather else ())
            ],
            to_roll=self._to_roll(card, alike or {}) if card.has_running else Markup(),
            is_rolled=not card.answers,
            has_brackets=card.encounter.has_brackets,
        )

    def stats(self, stats: Text, hp: Sequence[int], appearing: int) -> Markup:
        points = self._say("card-hit-points", points=", ".join(map(str, hp)), more=appearing > len(hp))
        return sentences(with_full_stop(unbroken_statistics(stats)), points if hp else None)

    def _name(self, card: Card) -> Markup:
        """A number before the name would be taken for the card's own."""
        if not card.encounter.number:
            return card.name.html()
        html = str(Text(card.name.parts[1:]).html())
        name = Markup(_FIRST_LETTER.sub(lambda found: found[1] + capitalised(found[2]), html))
        return self._say("card-name", name=name, count=card.appearing) if card.appearing > 1 else name

    def _opening(self, card: Card, opening: Opening) -> Iterator[Markup]:
        say = self._say
        if opening.unseen:
            yield self._unseen("card-unseen", opening, opening.unseen)
        if opening.in_camp and not opening.targets:
            yield self._unseen("card-unseen-in-camp", opening, opening.in_camp)
            if not opening.unseen:
                yield say("card-on-the-move")
        if opening.unseen:
            return
        yield from self._rolled_sighting(card, opening) if opening.targets else self._sighting(card, opening)
        if opening.draw_off_at is not None:
            yield say("card-draw-off", at=opening.draw_off_at)
        elif opening.checks_used and card.any_weather:
            yield say("card-first-box", number=opening.checks_used + 1)
        yield from self._mistakes(card, opening)

    def _unseen(self, id: str, opening: Opening, unseen: PartyUnawareEnding) -> Markup:
        how = (
            "unnoticed"
            if opening.they_see is None
            else "slip"
            if unseen.end is Ending.OUT_OF_SIGHT
            else "watch"
        )
        return self._say(id, how=Choice(how), at=unseen.at)

    def _sighting(self, card: Card, opening: Opening) -> Iterator[Markup]:
        ours, theirs = opening.party_sees, opening.they_see
        assert ours is not None
        if opening.starts_in_range:
            yield self._say("card-starts-in-range")
        elif ours is theirs:
            yield self._say(
                "card-both-surprised" if ours is Bracket.WITHIN_RANGE else "card-both-see", at=ours
            )
        else:
            yield self._say("card-surprised" if ours is Bracket.WITHIN_RANGE else "card-party-sees", at=ours)
            if theirs is not None and theirs < ours:
                yield self._say("card-they-see" if card.any_weather else "card-seen-already", at=theirs)
            elif theirs is not None:
                yield self._seen_later(card, theirs)

    def _seen_later(self, card: Card, at: Bracket) -> Markup:
        id = "card-they-never-see" if at is Bracket.WITHIN_RANGE else "card-they-see-later"
        return self._say(id, at=at, stances=bool(card.stances))

    def _rolled_sighting(self, card: Card, opening: Opening) -> Iterator[Markup]:
        say, targets, ours = self._say, opening.targets, opening.party_sees
        assert targets
        if ours is targets.start:
            yield say("card-sees-anyway", at=ours)
        else:
            yield say("card-rolls-to-see", at=targets.start, target=self._words.target(targets.first))
            if retries := [at for at in opening.first_sights[1:] if at is not ours]:
                yield say("card-rolls-again", brackets=retries, target=self._words.target(targets.retry))
            yield say(
                "card-surprised-at-last" if ours is Bracket.WITHIN_RANGE else "card-sees-at-last", at=ours
            )
        if opening.they_see is targets.start:
            yield say("card-they-see", at=opening.they_see)
        elif opening.they_see is not None:
            yield self._seen_later(card, opening.they_see)
        if opening.in_camp:
            yield self._unseen("card-unseen-in-camp-by", opening, opening.in_camp)

    def _mistakes(self, card: Card, opening: Opening) -> Iterator[Markup]:
        """Only where the lines have two versions, and something must say which to read."""
        wrong, targets = opening.mistakes, opening.targets
        if targets and (wrong.kind or wrong.seeming):
            yield self._say("card-rolls-to-read", target=self._words.target(targets.first))
            if wrong.kind and targets.start is not Bracket.CLOSING:
                yield self._say("card-second-try", target=self._words.target(targets.retry))
        elif not all(line.always for line in card.lines):
            if wrong.kind:
                yield self._say("card-mistakes-kind-for-now" if wrong.corrected else "card-mistakes-kind")
            if wrong.seeming:
                yield self._say("card-mistakes-seeming")

    def _stances(self, card: Card) -> Iterator[Markup]:
        if not card.has_choice:
            return
        if card.encounter.never_notices:
            yield self._say("card-never-notices")
        elif all(it.case.they_see is Bracket.WITHIN_RANGE for it in card.openings):
            return
        for number, (at, stance) in enumerate(card.stances):
            first = "card-stance" if card.they_see_in_time else "card-stance-once-seen"
            yield self._say("card-stance-from" if number else first, at=at, stance=stance)

    def _rows(self, card: Card) -> Iterator[CardRow]:
        lines = grouped(card.lines, lambda line: line.bracket)
        answers = grouped(card.answers, lambda answer: answer.bracket)
        look_back = {Bracket.CLOSING} if card.kind_rolled_again or card.kind_read_late else set()
        for at in sorted({*lines, *answers, *look_back} - {Bracket.WITHIN_RANGE}):
            said: list[Markup] = []
            mid_line = False
            for line in lines.get(at, ()):
                # A mistaken line starts a line of its own, so that it is clear which one is wrong.
                text = self.line(card, line, after_a_truth=bool(said) and not mid_line)
                said.append(Markup("<br>") * (mid_line and line.mistaken) + text)
                mid_line = not (line.mistaken and line.always)  # the truth after it ends the line
            if at in look_back:
                said.insert(
                    0, self._say("card-distant-again" if card.kind_rolled_again else "card-distant-if-unread")
                )
            yield CardRow(
                self._words.label(at), sentences(*said), list(map(self._answer, answers.get(at, ())))
            )

    def line(self, card: Card, line: CardLine, after_a_truth: bool = False) -> Markup:
        say = self._say
        if line.topic is LineTopic.CORRECTION:
            return say("card-mistake-clears" if line.always else "card-may-clear", text=line.text)
        if line.mistaken and not line.always:
            rolled = any(it.case.targets for it in card.openings)
            return say(
                "card-if-lookout-fails" if rolled else "card-if-mistaken", about=line.topic, text=line.text
            )
        said = say("card-read-on" if after_a_truth else "read-aloud", text=line.text)
        if not line.mistaken:
            return said
        truth = (card.encounter.distant if line.topic is LineTopic.KIND else card.encounter.closing).right
        aside = say("card-truth" if truth else "card-wrong", text=with_full_stop(truth.html()))
        return sentences(said, Markup('<span class="truth">{}</span>').format(aside))

    def _answer(self, answer: Answer) -> Markup:
        id = "card-flee" if answer.stance is Stance.DISENGAGE else "card-chase"
        if answer.together:
            return self._by_name(id, "all", ())
        if not answer.succeed or not answer.fail:
            return self._by_name(id, "scatter" if answer.succeed else "none", ())
        if len(answer.succeed) < len(answer.fail):
            return self._by_name(id, "only", answer.succeed)
        return self._by_name(id, "but", answer.fail)

    def _box(self, box: RunningBox) -> Markup:
        if not box.lagging or not box.keeping_up:
            return self._by_name("card-box", "none" if box.lagging else "all", ())
        only = len(box.keeping_up) == 1 and len(box.lagging) > 2
        who = self._by_name("card-box", "only" if only else "but", box.keeping_up if only else box.lagging)
        return sentences(who, self._say("card-box-enough") if box.passed else None)

    def _by_name(self, id: str, result: str, names: Iterable[str]) -> Markup:
        listed = list(names)
        id = id if self._members > 1 else f"{id}-as-one"
        return self._say(id, result=Choice(result), names=listed, count=len(listed))

    def _to_roll(self, card: Card, alike: Mapping[Terrain, Card]) -> Markup:
        """The target and the edge of sight, with a label wherever one of them varies."""

        def roll(harder: int, is_usual: bool = True) -> Markup:
            id = "card-roll-instead" if card.answers and is_usual else "card-roll"
            return self._say(id, roll=self._book.movement_roll(harder))

        def edge(at: Bracket) -> Markup:
            return self._say("card-edge", edge=at)

        if card.any_weather:
            cases = [
                *((it.when, roll(it.case)) for it in card.harder_running),
                *((it.when, edge(it.case)) for it in card.sight),
            ]
            return sentences(*(self._labelled(self._times(when), text) for when, text in cases))
        plays = {terrain: each.usual for terrain, each in alike.items()} or {
            card.usual.checks.conditions.terrain: card.usual
        }
        harder, *other_rolls = _commonest_first(
            {it: play.checks.harder.movement for it, play in plays.items()}
        )
        start, *other_edges = _commonest_first({it: play.start for it, play in plays.items()})
        return sentences(
            roll(harder[0]),
            *(self._in(terrains, roll(case, is_usual=False)) for case, terrains in other_rolls),
            edge(start[0]),
            *(self._in(terrains, edge(case)) for case, terrains in other_edges),
        )

    def _in(self, terrains: Iterable[Terrain], text: Markup) -> Markup:
        names = self._words.either(terrain.name for terrain in terrains)
        return self._labelled(self._words.plain("card-in", terrains=names), text)

    def _labelled(self, when: str, text: Markup) -> Markup:
        return self._say("card-when", when=when, text=text) if when else text

    def _times(self, when: TimesLabel | None) -> str:
        if when is None:
            return ""
        plain = self._words.plain
        named = ((when.weather, ""), (when.by_day, "card-times-day"), (when.by_night, "card-times-night"))
        names = ((self._words.either(it.name for it in kinds), id) for kinds, id in named if kinds)
        parts = [plain(id, weather=weather) if id else weather.striptags() for weather, id in names]
        days = Choice("every" if when.every_day else "other" if when.other_days else "none")
        nights = Choice("every" if when.every_night else "other" if when.other_nights else "none")
        if {days, nights} != {"none"}:
            parts.append(plain("card-times-any", days=days, nights=nights))
        label, *others = parts
        for other in others:
            label = plain("card-times-or", first=label, second=other)
        return capitalised(label)
