"""The sections that follow play from game to game: campaign and calendar."""

from fractions import Fraction
from typing import Annotated

from travelkit.reading.format import values
from travelkit.reading.format.keys import REQUIRED, Id, Keys, by_id, key, up_to
from travelkit.reading.format.values import (
    ANY_SCALAR,
    MOST_DAYS,
    Label,
    ListedLabel,
    Name,
    Words,
    value,
    whole,
)
from travelkit.reading.nodes import Scalar
from travelkit.region.campaign import Campaign

MOST_AHEAD = 30
MOST_NAMED = 5000
MOST_MONTHS = 50
LONGEST_MONTH = 400
MOST_WEEKDAYS = 20
MOST_MOONS = 10
MOST_EVENT_DAYS = 1000
MOST_EVENTS_A_DAY = 10

_Names = Annotated[list[Name], up_to(MOST_NAMED, ANY_SCALAR | list[ANY_SCALAR])]
_Events = Annotated[list[Words], up_to(MOST_EVENTS_A_DAY, ANY_SCALAR | list[ANY_SCALAR])]


class CampaignKeys(Keys):
    """Where play has got to. Change it after each game, and print the next days."""

    day: Name | None = key(None, "The next day to play: its number, or a date. Default: 1.")
    season: Name | None = key(None, "If the calendar has no months. Default: the almanac's first.")
    position: Name | None = key(
        None,
        "The hex or place where the party really is. Default: where the first journey starts.",
        alias="at",
    )
    food: Annotated[int, whole(0, MOST_DAYS)] | None = key(
        None, "Days of food left. Default: party.days_of_food."
    )
    ahead: Annotated[int, whole(1, MOST_AHEAD)] = key(Campaign.ahead, "How many days to print.")
    gone: _Names = key([], "Encounters and hazards that cannot come up again.")
    found: _Names = key([], "Places that the players now know.")
    explored: _Names = key([], "Hexes that the players' map now shows, or chains such as 0101-0302.")


class MonthKeys(Keys):
    """One month of the year."""

    name: Label = key(REQUIRED, "As it is written in a date.")
    days: Annotated[int, whole(1, LONGEST_MONTH)] = key(REQUIRED, "How many days it has.")
    season: Name | None = key(None, "Whose weather it has. Default: as the month before.")


def _cycle(text: Scalar) -> Fraction:
    days = values.fraction(text)
    if days is None or not 2 <= days <= MOST_DAYS:
        raise values.wrong(text, f"a number of days within the limit of 2 to {MOST_DAYS:,}, such as 29.5")
    return days


class MoonKeys(Keys):
    """One moon."""

    days: Annotated[Fraction, value(_cycle)] = key(REQUIRED, "From one full moon to the next.")
    full: Name | None = key(None, "A date or a day's number on which it is full. Default: day 1.")


class CalendarKeys(Keys):
    """Dates, moons, and what happens on which day."""

    months: Annotated[list[MonthKeys], up_to(MOST_MONTHS, list[MonthKeys])] = key([], "In their order.")
    start: Name | None = key(None, "The date of day 1. Default: the first of the first month.")
    weekdays: Annotated[list[ListedLabel], up_to(MOST_WEEKDAYS, list[Label])] = key([], "In their order.")
    moons: Annotated[dict[Id, MoonKeys], by_id(MOST_MOONS)] = key({}, "Moons, by name.")
    events: Annotated[dict[Id, _Events], by_id(MOST_EVENT_DAYS)] = key(
        {}, "For the GM only. One under a date comes every year; one under a day's number comes once."
    )
