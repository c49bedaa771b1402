"""An encounter card: who they are, how it opens, what to read aloud, and who keeps up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from travelkit.dice.keyed import DiceKey
from travelkit.kit.card_lines import CardLine, Sighting, Topic, card_lines, is_described
from travelkit.kit.card_play import Box, CardPlay
from travelkit.kit.card_times import CardTime, Labelled, labelled
from travelkit.kit.own_rolls import roll_each_encounter
from travelkit.kit.text_rolls import TextRoller, encounter_with_rolled_text
from travelkit.lists import grouped
from travelkit.procedures.brackets import AIMS, EncounterOutcome, Ending
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter_checks import EncounterChecks
from travelkit.procedures.openings import Opening
from travelkit.region.encounters import Encounter
from travelkit.region.terms import OPEN_BRACKETS, Bracket, Stance
from travelkit.region.text import NO_TEXT, Text


class StanceEnding(NamedTuple):
    """How it ends for a party that holds one of these stances."""

    stances: tuple[Stance, ...]
    outcome: EncounterOutcome
    alone: tuple[str, ...]  # who could get away or catch up by leaving the rest


@dataclass(frozen=True)
class Card:
    """Two cards are equal when they print the same."""

    name: Text  # with the number appearing
    unique: bool
    wants: Text  # the disposition's own words
    stances: tuple[tuple[Bracket, Stance], ...]  # theirs, and from which bracket; only those that can matter
    own_rolls: tuple[tuple[str, Text], ...]  # rules.each_encounter
    openings: tuple[Labelled[Opening], ...]
    lines: tuple[CardLine, ...]
    notes: Text
    boxes: tuple[Labelled[tuple[Box, ...]], ...]  # empty if nobody can run or chase, or if the players roll
    harder_running: tuple[Labelled[int], ...]  # the points against the runners, if the players roll
    sight: tuple[Labelled[Bracket], ...]  # empty if the day is known and the party has no choice
    endings: tuple[StanceEnding, ...]  # only in a log
    any_weather: bool
    is_plain: bool  # it has nothing to read aloud
    # The rest is for kit.json. On a card for any weather, it is what happens in fair weather.
    encounter: Encounter = field(compare=False)  # with its text rolled
    start: Bracket = field(compare=False)
    outcomes: dict[Stance, EncounterOutcome] = field(compare=False)
    split: dict[Stance, tuple[str, ...]] = field(compare=False)

    @property
    def has_choice(self) -> bool:
        return any(line.case.needs_playing for line in self.openings)

    @property
    def printed_lines(self) -> int:
        """Roughly, at the full width of a page."""
        return 1 + len(self.openings + self.lines + self.boxes + self.endings[:1]) + bool(self.notes)

    @property
    def they_see_in_time(self) -> bool:
        """Whether they have seen the party by the time that it sees them, whatever the opening."""
        return not any(opening.party_can_see_first for _, opening, _ in self.openings)

    @property
    def can_run(self) -> bool:
        """Whether they ever come on while the party sees them, as they do until they see it."""
        return not self.they_see_in_time or any(stance is Stance.APPROACH for _, stance in self.stances)

    @property
    def can_chase(self) -> bool:
        return any(stance is Stance.DISENGAGE for _, stance in self.stances)

    @property
    def can_split(self) -> bool:
        return any(box.keeping_up and not box.passed for line in self.boxes for box in line.case)

    @property
    def kind_read_late(self) -> bool:
        """Whether the line printed at Distant is in some openings not read until Closing."""
        return self._has_distant_line and any(Bracket.CLOSING in o.first_sights for _, o, _ in self.openings)

    @property
    def kind_rolled_again(self) -> bool:
        """Whether players who roll may need the retry of "what kind?"."""
        return self._has_distant_line and any(o.targets and o.mistakes.kind for _, o, _ in self.openings)

    @property
    def _has_distant_line(self) -> bool:
        return any(line.bracket is Bracket.DISTANT for line in self.lines)

    def letter(self, topic: Topic) -> str:
        """What the openings call the mistaken line on this topic."""
        return "AB"[[line.topic for line in self.lines if line.mistaken].index(topic)]


def roll_card(
    encounter: Encounter,
    key: DiceKey,
    conditions: Conditions,
    *,
    night: bool = False,
    in_camp: bool = False,
    any_weather: bool = False,
    at_place: bool = False,
) -> Card:
    """A log's card or, with `any_weather`, an almanac's.

    An almanac's serves in all the region's weather, in camp and on the move, and by night too unless the
    terrain has a table for that. A place's card is met on entering it, so never in camp.
    """
    usual = _play(encounter, key, conditions, night, in_camp)
    if not any_weather:
        card = _card(usual, {CardTime(conditions.weather, night): usual})
        return replace(card, endings=_endings(usual) if card.has_choice else ())
    region = conditions.region
    day_and_night = at_place or not (night or conditions.terrain.has_night_table)
    alike: dict[object, CardPlay] = {}
    plays = {}
    for dark in (False, True) if day_and_night else (night,):
        for weather in region.weather.values():
            there = Conditions(region, conditions.terrain, weather)
            effects = (there.sight(dark), there.harder.perception, there.harder.movement)
            if effects not in alike:
                play = _play(encounter, key, there, dark, in_camp=False if at_place else None)
                alike[effects] = replace(play, players_roll=region.rules.players_roll)
            plays[CardTime(weather, dark)] = alike[effects]
    return _card(usual, plays, any_weather=True)


def roll_day_card(
    encounter: Encounter, key: DiceKey, conditions: Conditions, *, night: bool = False, at_place: bool = False
) -> Card:
    """A card for a day still to be played: the weather is known, but not whether the party is in camp."""
    usual = _play(encounter, key, conditions, night, in_camp=night)
    in_camp = False if at_place else None
    either = replace(usual, in_camp=in_camp, players_roll=conditions.region.rules.players_roll)
    return _card(usual, {CardTime(conditions.weather, night): either})


def _play(
    encounter: Encounter, key: DiceKey, conditions: Conditions, night: bool, in_camp: bool | None
) -> CardPlay:
    disposition = encounter.disposition.pick(key.at("disposition"))
    checks = EncounterChecks(conditions, encounter)
    return CardPlay(checks, key, disposition, conditions.sight(night), in_camp)


def _card(usual: CardPlay, plays: Mapping[CardTime, CardPlay], any_weather: bool = False) -> Card:
    region = usual.checks.conditions.region
    roller = TextRoller(region, usual.key)
    encounter = encounter_with_rolled_text(usual.checks.encounter, roller)
    sightings = [Sighting(play.opening, play.limits.closest) for play in plays.values()]
    running = [play for play in plays.values() if play.limits.checks > play.opening.checks_used]
    # Boxes that every opening has used up are left off.
    skipped = min((play.opening.checks_used for play in running), default=0)
    last = max((play.limits.checks for play in running), default=0)
    openings = {time: play.printed_opening(skipped) for time, play in plays.items()}
    slipped_away = all(each.unseen and each.unseen.end is Ending.GONE for each in openings.values())
    has_choice = any(each.needs_playing for each in openings.values())
    players_roll = any(play.players_roll for play in plays.values())
    harder = {time: play.checks.harder.movement for time, play in plays.items()}
    boxes = {play: play.boxes(skipped + 1, last) for play in set(plays.values())}
    sight = {time: play.start for time, play in plays.items()}
    return Card(
        name=encounter.name,
        unique=encounter.unique,
        wants=roller.roll(usual.disposition.text, "disposition"),
        stances=() if slipped_away else _stances(usual.disposition.stances, sightings),
        own_rolls=tuple(roll_each_encounter(region, usual.key).items()),
        openings=labelled(openings),
        lines=card_lines(encounter, sightings),
        notes=NO_TEXT if slipped_away else encounter.notes,
        boxes=labelled({time: boxes[play] for time, play in plays.items()}) if running else (),
        harder_running=labelled(harder) if players_roll else (),
        sight=labelled(sight) if has_choice or any_weather else (),
        endings=(),
        any_weather=any_weather,
        is_plain=not is_described(usual.checks.encounter),
        encounter=encounter,
        start=usual.start,
        outcomes={stance: usual.outcome(stance) for stance in Stance},
        split={stance: usual.split(stance) for stance in AIMS},
    )


def _stances(stances: Sequence[Stance], sightings: Sequence[Sighting]) -> tuple[tuple[Bracket, Stance], ...]:
    """From where both sides can have seen each other, or at Closing if that is never before the end."""
    starts = [
        max(opening.first_sights[0], opening.they_see or Bracket.HORIZON)
        for opening, _ in sightings
        if opening.first_sights
    ]
    starts += [opening.draw_off_at for opening, _ in sightings if opening.draw_off_at is not None]
    first = min([*starts, Bracket.CLOSING])
    changes = [(first, stances[first])]
    for bracket in OPEN_BRACKETS[first:]:
        if stances[bracket] is not changes[-1][1]:
            changes.append((bracket, stances[bracket]))
    return tuple(changes)


def _endings(play: CardPlay) -> tuple[StanceEnding, ...]:
    alike = grouped(Stance, lambda stance: (play.outcome(stance), play.better_alone(stance)))
    return tuple(StanceEnding(tuple(stances), *ending) for ending, stances in alike.items())
