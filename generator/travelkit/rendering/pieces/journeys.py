"""The journey logs."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from travelkit.drawing.histogram import histogram
from travelkit.drawing.maps.frame.map_frame import MapSheet
from travelkit.drawing.maps.routes.route_map import route_maps
from travelkit.drawing.maps.routes.strip_map import strip_map
from travelkit.drawing.maps.routes.tracks import JourneyTracks
from travelkit.geography.hexes import Hex
from travelkit.kit.journeys.logs import JourneyLog, LoggedDay, LoggedJourney
from travelkit.kit.rolling import Kit
from travelkit.procedures.travel.events import HexEntered, WayFound
from travelkit.region.calendar import Date
from travelkit.region.model import Journey, Region
from travelkit.region.text import Text
from travelkit.region.weather import Season
from travelkit.rendering.ids import element_id
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.logs.timeline import TimelineRow, timeline
from travelkit.routing.ground import Ground
from travelkit.routing.strip import HexStrip
from travelkit.wording.events import EventSentences
from travelkit.wording.modes import words_for
from travelkit.wording.positions import Positions

# In millimetres. The title, the map and the forecast share a page of either paper.
_HISTOGRAM = (62, 24)
_TALLEST_MAP = 165


@dataclass(frozen=True)
class AlmanacPickUp:
    """The almanac day to go on with if the players leave the route."""

    number: int
    date: Date | None
    season: Season
    is_printed: bool

    @property
    def href(self) -> str:
        return "almanac.html#" + element_id("day", self.season.id, self.number)


@dataclass(frozen=True)
class PrintedLogDay:
    logged: LoggedDay
    rows: list[TimelineRow]
    local_weather: list[tuple[Text, Text]]  # the name of a terrain that the party was in, and its own text
    pick_up: AlmanacPickUp


@dataclass(frozen=True)
class PrintedLog:
    id: str
    logs: LoggedJourney
    log: JourneyLog
    positions: Positions
    maps: list[MapSheet]  # the whole route, then any parts of it at a larger scale
    histogram: Markup
    days: list[PrintedLogDay]


def journeys_context(kit: Kit) -> dict[str, object]:
    return {"printed_logs": [_printed(kit.region, logs, log) for logs in kit.journeys for log in logs.logs]}


def _printed(region: Region, logs: LoggedJourney, log: JourneyLog) -> PrintedLog:
    sentences = EventSentences(region, logs.ground)
    days = [
        PrintedLogDay(
            logged,
            timeline(logged, sentences, logs.ground, region.rules),
            _local_weather(logged, logs.ground),
            _pick_up(region, logs.journey, logged),
        )
        for logged in log.days
    ]
    chart = histogram(logs.forecast.days, *_HISTOGRAM)
    id = element_id("journey", logs.journey.id, "run", log.run)
    return PrintedLog(id, logs, log, sentences.positions, _maps(region, logs, log), chart, days)


def _local_weather(logged: LoggedDay, ground: Ground) -> list[tuple[Text, Text]]:
    texts = logged.weather_text.by_terrain
    hexes = (logged.day.start, *(event.at for event in logged.day.events))
    terrains = dict.fromkeys(map(ground.terrain, hexes))
    return [(terrain.name, texts[terrain.id]) for terrain in terrains if terrain and texts.get(terrain.id)]


def _pick_up(region: Region, journey: Journey, logged: LoggedDay) -> AlmanacPickUp:
    """The same day if the log uses the almanac's own, and otherwise one to use for tomorrow."""
    almanac = region.almanac
    if dated := logged.dated:
        in_season = bool(dated.date) or dated.season in almanac.seasons
        is_printed = in_season and 0 <= dated.number - almanac.first_day < almanac.days
        return AlmanacPickUp(dated.number, dated.date, dated.season, is_printed)
    number = almanac.first_day + logged.day.number % almanac.days
    if date := region.calendar.date(number):
        return AlmanacPickUp(number, date, region.month_seasons[date.month], is_printed=True)
    season = journey.season if journey.season in almanac.seasons else almanac.seasons[0]
    return AlmanacPickUp(number, None, season, is_printed=True)


def _maps(region: Region, logs: LoggedJourney, log: JourneyLog) -> list[MapSheet]:
    words = words_for(region.rules.mode)
    width = PageArea.on(region.paper).width
    nights = log.days[:-1] if log.arrived else log.days
    camps = [(logged.day.number, logged.day.end) for logged in nights]
    tracks = JourneyTracks(logs.plan, log.trail, list(_believed_tracks(log)), camps)
    if isinstance(logs.ground, HexStrip):
        return [strip_map(logs.ground, region.land, words, width, tracks)]
    return route_maps(region.land, words, (width, _TALLEST_MAP), tracks)


def _believed_tracks(log: JourneyLog) -> Iterator[list[Hex]]:
    track = [log.trail[0]]
    for event in (event for logged in log.days for event in logged.day.events):
        if isinstance(event, HexEntered) and event.astray:
            track.append(event.believed)
        elif isinstance(event, HexEntered | WayFound):
            if track[1:]:
                yield track
            track = [event.at]
    if track[1:]:
        yield track
