"""Words for when a row of a table can come up."""

from collections.abc import Iterator

from travelkit.lists import grouped
from travelkit.region.calendar import MoonPhase
from travelkit.region.limits import Limit, LimitKind, Limits
from travelkit.region.model import Region
from travelkit.words import Choice, words_for


def when_it_fits(region: Region, limits: Limits) -> str:
    """Such as "in Winter, by night", to follow "only"."""
    return ", ".join(words_for(region.rules).either(_phrases(region, limit)).striptags() for limit in limits)


def _phrases(region: Region, limit: Limit) -> Iterator[str]:
    words = words_for(region.rules)
    ids = [it for it in limit.any_of if isinstance(it, str)]
    if limit.kind is LimitKind.SEASON:
        yield words.plain(
            "limit-season", seasons=words.either(it.name for it in region.seasons if it.id in ids)
        )
    elif limit.kind is LimitKind.WEATHER:
        yield words.plain("limit-weather", weather=words.either(region.weather_names(ids)))
    elif limit.kind is LimitKind.TIME:
        yield words.plain("limit-time", time=Choice(ids[0]))
    phases = (it for it in limit.any_of if isinstance(it, MoonPhase))
    for phase, moons in grouped(phases, lambda it: it.phase).items():
        id = "limit-any-moon" if len(moons) == len(region.calendar.moons) else "limit-moon"
        yield words.plain(id, moons=words.either(it.moon for it in moons), phase=Choice(phase.name.lower()))
