"""What the template for today is given."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from travelkit.playing.day_record import Tick, may_be_found, may_be_gone, places_reached
from travelkit.playing.play_map import play_map
from travelkit.playing.played_card import PlayedCard
from travelkit.playing.played_day import PlayedDay, PlayedRow
from travelkit.playing.today import Said, instant_of, when_of
from travelkit.procedures.travel.events import EncounterChecked, HazardStruck
from travelkit.procedures.travel.instructions import DAWN, Instant
from travelkit.region.land import Place
from travelkit.region.model import Region
from travelkit.region.rules import HOURS_IN_A_DAY
from travelkit.rendering.pieces.journeys import PrintedLogDay, local_weather
from travelkit.rendering.timeline import TimelineRow
from travelkit.routing.setting_out import staying
from travelkit.wording.rulebook import Rulebook
from travelkit.wording.whereabouts import supplies, whereabouts
from travelkit.words import sentences

_NEXT_DAWN = Instant(Fraction(HOURS_IN_A_DAY))


class RowLink(NamedTuple):
    text: Markup
    address: str
    kind: str = ""  # for the stylesheet


class DayPage:
    """With `solo`, nothing is shown past the time that the GM has picked."""

    def __init__(self, played: PlayedDay, book: Rulebook, solo: bool) -> None:
        self.played, self.book, self.solo = played, book, solo
        self.today, self.region = played.today, played.region
        self.now = instant_of(self.today.now)
        self.rows = [it for it in played.rows if it.when <= self.now or not solo] if played.has_begun else []
        self._hidden = played.rows[len(self.rows) :] if played.has_begun else []
        self.to_roll = played.to_roll if played.has_begun and not self._hidden else None
        self.is_whole = played.has_begun and not (self._hidden or self.to_roll)
        self.takes_instructions = self.now <= played.dusk
        until = self.now if self._hidden else self.to_roll.when if self.to_roll else _NEXT_DAWN
        self.map = play_map(played, until, solo)

    @property
    def head(self) -> PrintedLogDay:
        played = self.played
        first = played.logged[0]
        if not self.is_whole and self.solo:
            so_far = (it for it in first.calendar_events if (it.hour or 0) <= self.now.hour)
            first = first._replace(calendar_events=tuple(so_far))
        legs = zip(played.logged, played.day.legs, strict=True)
        local = {name: text for logged, leg in legs for name, text in local_weather(logged, leg.ground)}
        return PrintedLogDay(first, [], list(local.items()) if played.has_begun else [], Markup())

    @property
    def status(self) -> Markup:
        """Where the party is at the time picked. What it carries is known only at dawn."""
        where = whereabouts(self.region, self.book, self.played.where_now, self.played.spot)
        return sentences(*where, *(supplies(self.book, self.region.campaign) if self.now == DAWN else ()))

    @property
    def ends(self) -> Markup:
        return sentences(*whereabouts(self.region, self.book, self.played.day.after, self.played.spot))

    @property
    def timeline(self) -> list[TimelineRow]:
        """In solo play, a card's name is kept for the card to tell."""
        met = self.book.say("play-something-met")
        return [replace(it.row, text=met) if self.solo and it.row.card else it.row for it in self.rows]

    def links(self, number: int) -> Iterator[RowLink]:
        """For the end of one row of the timeline."""
        say, today, row = self.book.say, self.today, self.rows[number]
        if row.instruction and (said := next((it for it in today.said if self._gave(it, row)), None)):
            address = today.address("orders", said=today.without(said), now=said.when)
            yield RowLink(say("play-take-back"), address)
        struck = row.event if isinstance(row.event, HazardStruck) else None
        if struck and struck.rolled.hazard.shelter_or_detour and (today.go_round or struck.hours_lost):
            text = say("play-go-round", going=today.go_round)
            yield RowLink(text, today.address("timeline", go_round=not today.go_round))
        is_last_of_its_time = not any(it.when == row.when for it in self.rows[number + 1 :])
        if is_last_of_its_time and row.when == self.now:
            yield RowLink(say("play-now"), "#orders", "now")
        elif is_last_of_its_time and row.when <= self.played.dusk:
            yield RowLink(say("play-from-here"), today.address("orders", now=when_of(row.when)))

    @staticmethod
    def _gave(said: Said, row: PlayedRow) -> bool:
        given = row.instruction
        return bool(given and (instant_of(said.when), said.do) == (given.when, given.action))

    @property
    def times(self) -> list[tuple[str, str]]:
        """Each hour of the day, and the time picked, as a value and by the clock."""
        hours = (Instant(Fraction(hour)) for hour in range(int(self.played.dusk.hour) + 1))
        by_hour = {it.hour: it for it in (*hours, self.now)}
        return [(when_of(it), self.played.words.time(hour)) for hour, it in sorted(by_hour.items())]

    @property
    def next(self) -> str | None:
        """In solo play, the address that shows the next thing to happen."""
        return self.today.address("ahead", now=when_of(self._hidden[0].when)) if self._hidden else None

    @cached_property
    def cards(self) -> list[PlayedCard]:
        return [
            PlayedCard(row.card, row.card_number, event, self.today, self.book, self.solo)
            for row, _, event, _ in self.rows
            if row.card and isinstance(event, EncounterChecked)
        ]

    @property
    def cards_now(self) -> list[PlayedCard]:
        """Those that come before going on. In solo play, that is only what has just been met."""
        numbers = {it.row.card_number for it in self.rows if it.when == self.now or not self.solo}
        return [it for it in self.cards if it.number in numbers]

    @property
    def places(self) -> list[Place]:
        """Those that have something to tell, once it is sure that the party comes to them."""
        reached = places_reached(self.played) if self.is_whole or not self.played.has_begun else {}
        return [it for it in reached if (it.about or it.notes) and (it.known or not self.solo)]

    @property
    def ticks(self) -> dict[str, list[Tick]]:
        return {"found": may_be_found(self.played), "gone": may_be_gone(self.played)}

    @property
    def safe_place(self) -> Place | None:
        return safe_place(self.region)


def safe_place(region: Region) -> Place | None:
    """The one that the party is in at dawn, where it can let several days go by."""
    campaign = region.campaign
    if not campaign.at or campaign.thinks_at:
        return None
    _, ground, progress = staying(region, campaign)
    return ground.safe_place(progress.trail[-1])
