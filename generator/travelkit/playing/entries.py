"""What the journal says of a day played, of several days' rest, and of a game on paper."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from markupsafe import Markup

from travelkit.playing.day_record import after_the_day, way_back
from travelkit.playing.game import SavedGame
from travelkit.playing.journal import JournalEntry
from travelkit.playing.played_day import PlayedDay
from travelkit.playing.record import Record
from travelkit.playing.record_form import tracked_in
from travelkit.playing.today import Said, Today
from travelkit.problems import Refusal
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.procedures.travel.instructions import Action
from travelkit.region.model import Region
from travelkit.rendering.days.grid import event_told
from travelkit.words import sentences, with_full_stop, words_for


def day_entry(
    played: PlayedDay, before: Record, after: Record, endings: Mapping[int, Markup], note: str = ""
) -> JournalEntry:
    back = way_back(played.dated.number, _title(played), before, after)
    return JournalEntry.of(back, _paragraphs(played, endings), note)


def days_of_rest(saved: SavedGame, count: int) -> Iterator[tuple[Record, JournalEntry]]:
    region, before = saved.region, saved.record
    campaign = region.campaign
    for dated in islice(calendar_days(region, campaign.season, campaign.day), count):
        played = PlayedDay(region, dated, Today(day=dated.number, said=(Said(do=Action.REST),)))
        after = after_the_day(before, played, (), (), tracked_in(region, before, {}))
        yield after, day_entry(played, before, after, {})
        before, region = after, replace(region, campaign=replace(campaign, food=played.logged[-1].day.food))


def game_on_paper(saved: SavedGame, after: Region, record: Record) -> Iterator[JournalEntry]:
    """A correction that moves the day on is a game, and can be undone like one."""
    with suppress(Refusal):
        first, last = saved.region.campaign.day, after.campaign.day - 1
        if first <= last:
            words = words_for(after.rules)
            title = words.plain("next-span", count=last - first + 1, first=first, last=last)
            yield JournalEntry.of(
                way_back(first, title, saved.record, record), [words.plain("journal-on-paper")]
            )


def _title(played: PlayedDay) -> str:
    words, dated = played.words, played.dated
    date = words.date(dated.date, dated.weekday)
    return words.plain("journal-day", number=dated.number, date=date, dated=bool(date))


def _paragraphs(played: PlayedDay, endings: Mapping[int, Markup]) -> Iterator[str]:
    """`endings` are those of the cards that were played out, by number."""
    words, first = played.words, played.logged[0]
    events = (event_told(words, event) for event in first.calendar_events)
    yield sentences(with_full_stop(first.weather_text.name.html()), *events).striptags()
    lines = []
    for row, *_ in played.rows:
        text = sentences(row.text, *(row.costs or ()), endings.get(row.card_number))
        lines.append(f"- {words.time(row.hour)} {text.striptags()}")
    yield "\n".join(lines)
