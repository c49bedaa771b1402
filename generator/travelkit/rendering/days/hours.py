"""The rows that say how long the going takes in one day's weather."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from travelkit.kit.almanac.day_hours import HexHours, Hours, hex_hours, link_hours
from travelkit.kit.almanac.days import Terrains
from travelkit.region.land import Link
from travelkit.region.model import Region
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
    for row in link_hours(region, weather, links):
        cells = {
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
    """The hours by road, trail and river, and into port. A later pace is named only where it differs."""
    said = []
    for way in Way:
        first = None
        for pace, hours in ((it.pace, hours) for it in paces for hours in it.other_ways if hours.way is way):
            time = hours_or_no_way(words, hours.hours)
            if first is None:
                first = hours
                id = "day-by-way" if hours.hours else "day-way-closed"
                text = words.say(id, way=way, time=time)
                said.append(
                    text if pace is paces[0].pace else words.say("day-at-pace", pace=pace.name, text=text)
                )
            elif hours == first:
                continue
            else:
                is_barred = pace.road == 0 and way in (Way.ROAD, Way.TRAIL)
                said.append(
                    words.say(
                        "day-way-barred" if is_barred else "day-way-at-pace",
                        pace=pace.name,
                        time=time,
                        way=way,
                    )
                )
            for terrain, other in hours.exceptions.items():
                said.append(words.say("day-way-in", terrain=terrain.name, time=hours_or_no_way(words, other)))
    return sentences(*said)
