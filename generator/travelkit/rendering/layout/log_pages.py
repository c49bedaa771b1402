"""Shares a log's days out over pages, so that none is left nearly empty.

The heights are rough. They only choose what to ask of the renderer, so a bad guess costs nothing but looks.
"""

from collections.abc import Sequence
from typing import Literal

from travelkit.procedures.events import CrossedTrail, HazardStruck
from travelkit.rendering.logs.timeline import Timeline

# Whole: on one page with its cards. Loose: its cards may run on. Joined: whole, and with the day before.
PageBreak = Literal["whole", "loose", "joined"]

# In millimetres.
_TITLE_AND_FORECAST = 76
_COSTS = 28
_LOWEST_MAP, _TALLEST_MAP = 100, 170
_SPARSE = 0.35


def day_height(day: Timeline) -> float:
    lines = day.by_day + day.by_night
    wordy = sum(isinstance(line.event, HazardStruck | CrossedTrail) for line in lines)
    cards = [line.card for line in lines if line.card]
    return 31 + 5.2 * len(lines) + 7 * wordy + sum(29 + 10 * len(card.stages) for card in cards)


def map_height(first_day: Timeline, page: float) -> float:
    """Leaves room for the first day if it can, and otherwise has the page to itself."""
    shared = page - _TITLE_AND_FORECAST - day_height(first_day)
    return shared if shared >= _LOWEST_MAP else _TALLEST_MAP


def keeping(days: Sequence[Timeline], opening: float, page: float) -> list[PageBreak]:
    """`opening` is the height of the map."""
    heights = [day_height(day) for day in days]
    heights[-1] += _COSTS
    kept: list[PageBreak] = []
    used = _TITLE_AND_FORECAST + opening
    for number, height in enumerate(heights):
        if used + height <= page:
            kept.append("whole")
            used += height
        elif used < _SPARSE * page or height > page:
            kept.append("loose")
            used = (used + height) % page
        else:
            alone = number == len(days) - 1 and height < _SPARSE * page
            kept.append(
                "joined" if alone and number and used - heights[number - 1] > _SPARSE * page else "whole"
            )
            used = height
    return kept
