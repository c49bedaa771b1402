"""Today as the engine plays it with the GM's instructions, set out as the rows of a log's timeline."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from travelkit.geography.hexes import Hex
from travelkit.kit.journeys import LoggedDay, logged_day
from travelkit.playing.today import Today, instant_of
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.travel.calendar_days import CalendarDay
from travelkit.procedures.travel.day_rolls import Order
from travelkit.procedures.travel.events import (
    EncounterChecked,
    Event,
    HazardStruck,
    HexEntered,
    NavigationChecked,
    SecondNavigationChecked,
    WrongTurnDue,
)
from travelkit.procedures.travel.instructions import DAWN, Action, Instant, Instruction, Leg, follow
from travelkit.region.campaign import Campaign
from travelkit.region.land import Place
from travelkit.region.model import Region
from travelkit.rendering.timeline import TimelineRow, event_rows
from travelkit.wording.events import EventSentences
from travelkit.wording.whereabouts import spot_named
from travelkit.words import sentences, words_for


class PlayedRow(NamedTuple):
    row: TimelineRow
    when: Instant
    event: Event | None = None
    instruction: Instruction | None = None


class NavigatorsRoll(NamedTuple):
    """A check that the players have yet to roll."""

    answer: str  # the field of `Today` that takes it
    asked: Markup
    when: Instant


class PlayedDay:
    """Raises CannotFollow, or a Mistake for a name that the region lacks."""

    def __init__(self, region: Region, dated: CalendarDay, today: Today) -> None:
        self.region, self.dated, self.today = region, dated, today
        self.words = words_for(replace(region.rules, dawn=dated.dawn))
        self.instructions = today.instructions(region)
        self.day = follow(region, dated, self.instructions, today.answers)
        self.logged: list[LoggedDay] = [logged_day(region, leg.record, dated) for leg in self.day.legs]
        self.dusk = Instant(self.day.dusk)
        self.has_begun = bool(today.said or region.campaign.heading_for)

    def spot(self, spot: Place | Hex) -> Markup:
        return spot_named(self.region.land, self.words, spot, lambda place: place.name.html())

    @cached_property
    def rows(self) -> list[PlayedRow]:
        """As far as any check that the players have yet to roll."""
        rows = self._all_rows
        return rows[: next((n for n, it in enumerate(rows) if self._unrolled(it.event)), len(rows))]

    @cached_property
    def to_roll(self) -> NavigatorsRoll | None:
        for _, when, event, _ in self._all_rows:
            if (answer := self._unrolled(event)) and isinstance(event, NavigationChecked):
                leg = [it for it in self.day.legs if it.instruction.when <= when][-1]
                there = Conditions(self.region, event.terrain, self.dated.weather, leg.ground.pace)
                assert there.navigation_target
                target = self.words.target(there.navigation_target)
                asked = self.words.say("play-navigator-rolls", target=target, terrain=event.terrain.name)
                hint = self.words.say("log-own-trail") if isinstance(event, SecondNavigationChecked) else None
                return NavigatorsRoll(answer, sentences(hint, asked), when)
        return None

    @cached_property
    def where_now(self) -> Campaign:
        """At the time that the GM has picked."""
        now = min(instant_of(self.today.now), self.dusk)
        given = [it for it in self.instructions if it.when <= now]
        if now == DAWN:
            return self.day.legs[len(given) - 1].before
        return follow(
            self.region, self.dated, [*given, Instruction(now, Action.REST)], self.today.answers
        ).after

    def _unrolled(self, event: Event | None) -> str | None:
        if not (self.region.rules.players_roll and isinstance(event, NavigationChecked) and event.check):
            return None
        answer = "second_navigation" if isinstance(event, SecondNavigationChecked) else "navigation"
        return answer if getattr(self.today, answer) is None else None

    @cached_property
    def _all_rows(self) -> list[PlayedRow]:
        legs = self.day.legs
        rows = [PlayedRow(TimelineRow(0, self._sentences(legs[0]).dawn(legs[0].record)), DAWN)]
        for leg, logged in zip(legs, self.logged, strict=True):
            rows += self._leg_rows(leg, logged, cards_before=sum(bool(it.row.card) for it in rows))
        dusk = TimelineRow(self.dusk.hour, self._sentences(legs[-1]).dusk(legs[-1].record))
        return sorted([*rows, PlayedRow(dusk, self.dusk)], key=lambda it: it.when.hour)

    def _sentences(self, leg: Leg) -> EventSentences:
        # Ground to rest on has no direction, so distances along it would mean nothing.
        return EventSentences(self.region, leg.ground, in_hours=not leg.planned)

    def _leg_rows(self, leg: Leg, logged: LoggedDay, cards_before: int) -> Iterator[PlayedRow]:
        given = leg.instruction
        if given.action is not Action.FORAGE:
            yield PlayedRow(TimelineRow(given.when.hour, self._told(leg)), given.when, instruction=given)
        events = logged.day.events
        instants = list(self._instants(events, given.when))
        for row in event_rows(logged, self._sentences(leg), leg.ground, self.region.rules, each_hex=True):
            assert row.position is not None
            event = events[row.position]
            numbered = replace(row, card_number=row.card_number + cards_before) if row.card else row
            is_given = given.action is Action.FORAGE and row.position == 0
            yield PlayedRow(numbered, instants[row.position], event, given if is_given else None)

    def _instants(self, events: tuple[Event, ...], when: Instant) -> Iterator[Instant]:
        """For each event, the first time after it at which the party can be told something."""
        timed = {check.key.roll() for check in self.dated.rolls.timed_checks(self.region.rules)}
        for event in events:
            by_the_clock = isinstance(event, HazardStruck | WrongTurnDue) or (
                isinstance(event, EncounterChecked) and event.key.roll() in timed
            )
            if by_the_clock or isinstance(event, HexEntered) or event.hour > when.hour:
                when = Instant(event.hour, Order.STEP if isinstance(event, HexEntered) else Order.ENCOUNTER)
            yield when

    def _told(self, leg: Leg) -> Markup:
        given, say = leg.instruction, self.words.say
        if given.action in (Action.WAIT, Action.PRESS_ON):
            return say(f"play-told-{given.action}", hours=given.hours)
        if given.action in (Action.REST, Action.PUT):
            return self._sentences(leg).positions.say(f"play-told-{given.action}", leg.record.start)
        pace = leg.ground.pace
        at_pace = (
            None
            if pace is self.region.paces[0]
            else sentences(say("log-pace", pace=pace.name), pace.about.html())
        )
        if given.terrain:
            return sentences(
                say("play-told-through", terrain=given.terrain.name, by_road=given.by_road), at_pace
            )
        return sentences(say("play-told-go", spots=list(map(self.spot, leg.before.heading_for))), at_pace)
