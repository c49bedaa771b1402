"""The day and the card that the almanac's guide works through."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from travelkit.kit.almanac.day_rows import DayRow, RowKind
from travelkit.kit.cards.card import Card, LineTopic
from travelkit.kit.rolling import Kit
from travelkit.region.land import Terrain
from travelkit.region.party import Pace
from travelkit.region.terms import Stance
from travelkit.rendering.days.columns import DayColumns
from travelkit.rendering.days.grid import GridDay

# The guide is one page, so it prefers a day and a card that are no longer than this.
_MOST_ROWS = 5
_MOST_LINES = 10
_MOST_CHARACTERS = 400


class GuideExample(NamedTuple):
    """The day, the column and the card that the guide talks through."""

    day: GridDay
    columns: DayColumns
    terrain: Terrain | None  # the column to read down
    met: list[DayRow]  # what happens there, at the usual pace
    card: Card | None


def guide_example(kit: Kit, days: Sequence[GridDay], columns: DayColumns) -> GuideExample:
    """The day and terrain where most kinds of thing happen. It shows one band of terrains, at one pace."""
    band = columns.bands[0]
    days = [_at_pace(day, kit.region.paces[0]) for day in days]

    def interest(choice: tuple[GridDay, Terrain]) -> tuple[bool, int, int]:
        day, terrain = choice
        short = len(day.rows) <= _MOST_ROWS and len(str(day.day.weather_text.text)) <= _MOST_CHARACTERS
        return short, len({row.kind for row in _met(day, terrain)}), -len(day.rows)

    choices = [(day, terrain) for day in days for terrain in band if terrain.speed]
    day, terrain = max(choices, key=interest) if choices else (days[0], None)
    cards = [card for queue in kit.queues for card in queue.cards]
    return GuideExample(
        day,
        DayColumns([band], columns.widths),
        terrain,
        _met(day, terrain) if terrain else [],
        max(cards, key=_card_interest, default=None),
    )


def _at_pace(day: GridDay, pace: Pace) -> GridDay:
    return replace(
        day,
        rows=[row for row in day.rows if not row.paces or pace in row.paces],
        hex_hours=[hours for hours in day.hex_hours if hours.pace is pace],
        link_hours=[hours for hours in day.link_hours if hours.pace is pace],
    )


def _met(day: GridDay, terrain: Terrain) -> list[DayRow]:
    failure = [
        row
        for row in day.rows
        if row.kind is RowKind.NAVIGATION and terrain in row.terrains and not row.targets
    ]
    return failure + [
        row
        for row in day.rows
        if row.kind not in (RowKind.NAVIGATION, RowKind.OWN_TRAIL)
        and row.hex_number <= 1
        and row.navigation_failed in (None, bool(failure))
        and (row.kind is RowKind.WRONG_TURN or terrain in row.terrains)
    ]


def _card_interest(card: Card) -> tuple[bool, ...]:
    """The best example is short, and shows one of everything."""
    length = sum(len(str(text)) for text in (card.name, card.notes, *(line.text for line in card.lines)))
    short = card.printed_lines <= _MOST_LINES and length <= 2 * _MOST_CHARACTERS
    mistakes = sum(line.mistaken for line in card.lines)
    corrected = any(line.topic is LineTopic.CORRECTION for line in card.lines)
    can_split = bool(card.usual.split(Stance.DISENGAGE))
    return short, not corrected, bool(card.boxes), can_split, mistakes == 1, len(card.openings) == 2
