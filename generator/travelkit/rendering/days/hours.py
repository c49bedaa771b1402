"""The rows that say how long the going takes in one day's weather."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from travelkit.kit.almanac.day_hours import HexHours, Hours, WayHours, hex_hours, link_hours
from travelkit.kit.almanac.days import Terrains
from travelkit.region.land import Link
from travelkit.region.model import Region
from travelkit.region.party import Pace
from travelkit.region.weather import Weather
from travelkit.rendering.days.rows import GridRow
from travelkit.routing.speed import Way
from travelkit.words import Words, sentences, words_for


def hours_rows(
    region: Region, weather: Weather, terrains: Terrains, links: Sequence[Link]
) -> Iterator[GridRow]:
    """`links` are those of a point crawl whose hours are wanted."""
    words = words_for(region.rules)
    paces = list(hex_hours(region, weather, terrains)) if region.on_hexes else []
    for each in paces:
        label = words.say("day-hours") if each is paces[0] else each.pace.name.html()
        yield GridRow(
            "hours", label, cells={it: hours_or_no_way(words, time) for it, time in each.off_road.items()}
        )
    if ways := other_ways(words, paces):
        yield GridRow("hours", text=ways)
    changed = {link.terrain for link in links}
    for row in link_hours(region, weather, links):
        cells = {it: words.say("day-link-unchanged") for it in terrains if it.id not in changed}
        cells |= {
            terrain: Markup("<br>").join(
                words.say(
                    "day-link-time" if time else "day-link-closed",
                    length=words.distance(length, region.land.unit),
                    time=hours_or_no_way(words, time),
                )
                for length, time in times.items()
            )
            for terrain, times in row.by_terrain.items()
        }
        label = words.say("day-link-hours") if row.pace is region.paces[0] else row.pace.name.html()
        yield GridRow(
            "hours", label, words.say("day-way-label", way=row.way) if row.way.shows_the_way else "", cells
        )


def hours_or_no_way(words: Words, hours: Hours) -> str:
    return words.roughly(hours) if hours else words.plain("day-no-way")


def other_ways(words: Words, paces: Sequence[HexHours]) -> Markup:
    """The hours by road, trail and river, and into port. A later pace has a line for what differs."""
    first = {hours.way: hours for each in reversed(paces) for hours in each.other_ways}
    lines, told = [], set()
    for each in paces:
        own = [hours for hours in each.other_ways if hours.way not in told or hours != first[hours.way]]
        told |= {hours.way for hours in own}
        if text := sentences(*(_by_way(words, each.pace, hours) for hours in own)):
            lines.append(
                text if each is paces[0] else words.say("day-at-pace", pace=each.pace.name, text=text)
            )
    return Markup("<br>").join(lines)


def _by_way(words: Words, pace: Pace, hours: WayHours) -> Markup:
    is_barred = pace.road == 0 and hours.way in (Way.ROAD, Way.TRAIL)
    id = "day-way-barred" if is_barred else "day-by-way" if hours.hours else "day-way-closed"
    exceptions = (
        words.say("day-way-in", terrain=terrain.name, time=hours_or_no_way(words, other))
        for terrain, other in hours.exceptions.items()
    )
    return sentences(words.say(id, way=hours.way, time=hours_or_no_way(words, hours.hours)), *exceptions)
