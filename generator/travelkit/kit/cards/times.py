"""The times at which a card may be drawn, and how to name the ones in which it reads alike."""

from collections.abc import Hashable, Mapping
from typing import Generic, NamedTuple, TypeVar

from travelkit.lists import grouped
from travelkit.region.weather import Weather

Case = TypeVar("Case", bound=Hashable)


class CardTime(NamedTuple):
    """One weather, by day or by night, in which a card may be drawn."""

    weather: Weather
    night: bool


class TimesLabel(NamedTuple):
    """Some of a card's times, as its label names them. A card's labels never overlap."""

    weather: tuple[Weather, ...] = ()  # at whichever of day and night the card serves
    by_day: tuple[Weather, ...] = ()
    by_night: tuple[Weather, ...] = ()
    every_day: bool = False
    every_night: bool = False
    other_days: bool = False
    other_nights: bool = False


class CardCase(NamedTuple, Generic[Case]):
    """One version of a part of a card, such as its opening, with the times at which it holds."""

    when: TimesLabel | None  # None if it holds whenever the card is drawn
    case: Case
    times: tuple[CardTime, ...]


def card_cases(cases: Mapping[CardTime, Case]) -> tuple[CardCase[Case], ...]:
    """Each different case once. The commonest by night and by day go last, as "any other"."""
    groups = grouped(cases, cases.__getitem__)
    if len(groups) == 1:
        return tuple(CardCase(None, case, ()) for case in groups)

    def commonest(night: bool) -> Case | None:
        counts = {case: len(_weather(times, night)) for case, times in groups.items()}
        return max(counts, key=counts.__getitem__) if any(counts.values()) else None

    usual_day = commonest(night=False)
    usual_night = commonest(night=True)
    weathers = len({time.weather for time in cases})
    both = len(cases) > weathers
    lines = []
    for case in sorted(groups, key=lambda case: (case == usual_day, case == usual_night)):
        days = _weather(groups[case], night=False)
        nights = _weather(groups[case], night=True)
        named_days = () if case == usual_day else days
        named_nights = () if case == usual_night else nights
        if both:
            either = tuple(weather for weather in named_days if weather in nights)
        else:
            either = named_days + named_nights
        when = TimesLabel(
            weather=either,
            by_day=tuple(weather for weather in named_days if weather not in either),
            by_night=tuple(weather for weather in named_nights if weather not in either),
            every_day=len(days) == weathers,
            every_night=len(nights) == weathers,
            other_days=case == usual_day and len(days) < weathers,
            other_nights=case == usual_night and len(nights) < weathers,
        )
        lines.append(CardCase(when, case, tuple(groups[case])))
    return tuple(lines)


def _weather(times: list[CardTime], night: bool) -> tuple[Weather, ...]:
    return tuple(time.weather for time in times if time.night is night)
