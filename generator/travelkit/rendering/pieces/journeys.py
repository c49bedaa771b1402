"""The journey logs."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from travelkit.drawing.histogram import histogram
from travelkit.drawing.maps.frame import MapSheet
from travelkit.drawing.maps.routes.route_map import route_maps
from travelkit.drawing.maps.routes.strip_map import strip_map
from travelkit.drawing.maps.routes.tracks import JourneyTracks
from travelkit.geography.hexes import Hex
from travelkit.kit.journeys import JourneyLog, LoggedDay, LoggedJourney
from travelkit.kit.rolling import Kit
from travelkit.procedures.travel.events import HexEntered, WayFound
from travelkit.region.model import Journey, Region
from travelkit.region.text import Text
from travelkit.rendering.days.grid import event_told
from travelkit.rendering.documents import element_id
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.timeline import TimelineRow, timeline
from travelkit.routing.ground import Ground
from travelkit.routing.strip import HexStrip
from travelkit.wording.events import EventSentences
from travelkit.wording.positions import Positions
from travelkit.words import Choice, sentences, words_for

# In millimetres. The title, the map and the forecast share a page of either paper.
_HISTOGRAM = (62, 24)
_TALLEST_MAP = 165


_MOST_DAYS_LISTED = 10


@dataclass(frozen=True)
class PrintedLogDay:
    logged: LoggedDay
    rows: list[TimelineRow]
    local_weather: list[tuple[Text, Text]]  # the name of a terrain that the party was in, and its own text
    pick_up: Markup  # where to go on in the almanac


@dataclass(frozen=True)
class PrintedLog:
    id: str
    logs: LoggedJourney
    log: JourneyLog
    plan: Markup
    costs: list[Markup]
    maps: list[MapSheet]  # the whole route, then any parts of it at a larger scale
    histogram: Markup
    days: list[PrintedLogDay]


def journeys_context(kit: Kit) -> dict[str, object]:
    printed = [_printed(kit.region, logs, log) for logs in kit.journeys for log in logs.logs]
    return {"printed_logs": printed, "event_told": event_told}


def _printed(region: Region, logs: LoggedJourney, log: JourneyLog) -> PrintedLog:
    events = EventSentences(region, logs.ground)
    days = [
        PrintedLogDay(
            logged,
            timeline(logged, events, logs.ground, region.rules),
            local_weather(logged, logs.ground),
            _pick_up(region, logs.journey, logged, log.arrived and logged is log.days[-1]),
        )
        for logged in log.days
    ]
    chart = histogram(logs.forecast.days, *_HISTOGRAM, words_for(region.rules))
    id = element_id("journey", logs.journey.id, "run", log.run)
    plan = Markup(" ").join(_plan(region, logs, log, events.positions))
    costs = list(_costs(region, log, id, events.positions))
    return PrintedLog(id, logs, log, plan, costs, _maps(region, logs, log), chart, days)


def _plan(region: Region, logs: LoggedJourney, log: JourneyLog, positions: Positions) -> Iterator[Markup]:
    say = words_for(region.rules).say
    journey = logs.journey
    if journey.stops:
        origin, *via, goal = (positions.say("spot", stop) for stop in logs.ground.stops)
        yield say("log-travels-via" if via else "log-travels", origin=origin, via=via, goal=goal)
    else:
        yield say("log-crosses-each")
    if (dated := log.days[0].dated) and dated.date:
        yield say("log-sets-out", date=dated.date)
    elif region.seasons[1:]:
        yield say("log-season", season=journey.season.name)
    if journey.pace is not region.paces[0]:
        yield sentences(say("log-pace", pace=journey.pace.name), journey.pace.about.html())
    yield say("log-plans", days=logs.planned_days, food=logs.food)
    yield say("log-this-time", arrived=log.arrived, number=len(log.days))


def _costs(region: Region, log: JourneyLog, id: str, positions: Positions) -> Iterator[Markup]:
    say = words_for(region.rules).say
    days, food, checks = log.costs
    yield say("costs-days" if log.arrived else "costs-gives-up", days=abs(days), more=days > 0)
    yield say("costs-food", days=abs(food), more=food > 0)
    yield say("costs-checks", checks=abs(checks), more=checks > 0)
    astray = [it.day for it in (log.days[:-1] if log.arrived else log.days) if it.day.went_astray]
    if len(astray) > _MOST_DAYS_LISTED:
        yield say("costs-astray-often", days=len(astray))
    else:
        for day in astray:
            yield positions.say("costs-astray", day.end, number=day.number, day=f"#{id}-day-{day.number}")


def local_weather(logged: LoggedDay, ground: Ground) -> list[tuple[Text, Text]]:
    texts = logged.weather_text.by_terrain
    hexes = (logged.day.start, *(event.at for event in logged.day.events))
    terrains = dict.fromkeys(map(ground.terrain, hexes))
    return [(terrain.name, texts[terrain.id]) for terrain in terrains if terrain and texts.get(terrain.id)]


def _pick_up(region: Region, journey: Journey, logged: LoggedDay, arrived: bool) -> Markup:
    """The same day if the log uses the almanac's own, and otherwise one to use for tomorrow."""
    almanac = region.almanac
    if dated := logged.dated:
        number, date, season = dated.number, dated.date, dated.season
        is_printed = (date or season in almanac.seasons) and 0 <= number - almanac.first_day < almanac.days
        id = "log-almanac-today" if is_printed else "log-not-in-almanac"
    else:
        number = almanac.first_day + logged.day.number % almanac.days
        date = region.calendar.date(number)
        undated = journey.season if journey.season in almanac.seasons else almanac.seasons[0]
        season = region.season_dates.on(date) if date else undated
        id = "log-almanac-tomorrow"
    say = words_for(region.rules).say
    named = Choice("date" if date else "season" if region.seasons[1:] else "number")
    href = "almanac.html#" + element_id("day", season.id, number)
    return sentences(
        say("log-food-at-dusk", days=logged.day.food) if arrived else None,
        say(id, named=named, date=date, season=season.name, number=number, arrived=arrived, day=href),
    )


def _maps(region: Region, logs: LoggedJourney, log: JourneyLog) -> list[MapSheet]:
    words = words_for(region.rules)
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
