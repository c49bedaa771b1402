"""The journey logs."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from travelkit.drawing.histogram import histogram
from travelkit.drawing.maps.route import route_map
from travelkit.drawing.maps.strips import strip_map
from travelkit.drawing.maps.tracks import Trip
from travelkit.drawing.svg import height_of
from travelkit.geography.hexes import Hex
from travelkit.kit.logs import JourneyLog, JourneyLogs
from travelkit.kit.rolling import Kit
from travelkit.procedures.events import HexEntered, PartyFound
from travelkit.region.model import Region
from travelkit.region.weather import Season
from travelkit.rendering.layout.log_pages import PageBreak, keeping, map_height
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.logs.timeline import Timeline, timeline
from travelkit.rendering.logs.whereabouts import Whereabouts
from travelkit.routing.strip import HexStrip
from travelkit.wording.modes import words_for

_HISTOGRAM = (62, 24)


@dataclass(frozen=True)
class PrintedLog:
    logs: JourneyLogs
    log: JourneyLog
    where: Whereabouts
    map: Markup
    histogram: Markup
    days: list[tuple[Timeline, PageBreak]]
    season: Season  # of the almanac, to pick up in


def journeys(kit: Kit) -> dict[str, object]:
    return {"printed_logs": [_printed(kit.region, logs, log) for logs in kit.journeys for log in logs.logs]}


def _printed(region: Region, logs: JourneyLogs, log: JourneyLog) -> PrintedLog:
    seasons, season = region.almanac.seasons, logs.journey.season
    days = [timeline(day, logs.ground, region.rules) for day in log.days]
    page = PageArea.on(region.paper)
    drawn = _map(region, logs, log, PageArea(page.width, map_height(days[0], page.height)))
    return PrintedLog(
        logs,
        log,
        Whereabouts(region.land, logs.ground),
        drawn,
        histogram(logs.forecast.days, *_HISTOGRAM),
        list(zip(days, keeping(days, height_of(drawn), page.height), strict=True)),
        season if season in seasons else seasons[0],
    )


def _map(region: Region, logs: JourneyLogs, log: JourneyLog, space: PageArea) -> Markup:
    words = words_for(region.rules.mode)
    nights = log.days[:-1] if log.arrived else log.days
    camps = [(day.number, day.end) for day, _, _ in nights]
    trip = Trip(logs.plan, log.trail, list(_believed_tracks(log)), camps)
    if isinstance(logs.ground, HexStrip):
        return strip_map(logs.ground, region.land, words, space.width, trip)
    return route_map(region.land, words, space.width, space.height, trip)


def _believed_tracks(log: JourneyLog) -> Iterator[list[Hex]]:
    track = [log.trail[0]]
    for event in (event for day, _, _ in log.days for event in day.events):
        if isinstance(event, HexEntered) and event.astray:
            track.append(event.believed)
        elif isinstance(event, HexEntered | PartyFound):
            if track[1:]:
                yield track
            track = [event.at]
    if track[1:]:
        yield track
