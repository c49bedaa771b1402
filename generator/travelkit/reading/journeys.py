"""The journeys to roll logs for, each checked to be possible."""

from itertools import pairwise

from travelkit.geography.hexes import Hex
from travelkit.reading.context import ReadingContext
from travelkit.reading.dates import day_number
from travelkit.reading.default_journey import default_journey
from travelkit.reading.format.land import JourneyKeys
from travelkit.reading.names import NameIndex
from travelkit.reading.nodes import Scalar
from travelkit.reading.paces import pace_names
from travelkit.reading.places import place_names, place_or_hex
from travelkit.reading.report import Mistake, Report, quoted, shortlist
from travelkit.reading.settings import season_names
from travelkit.reading.text.parser import LABEL
from travelkit.region.land import Land, Place
from travelkit.region.model import Journey, Region
from travelkit.region.paces import Pace
from travelkit.region.weather import Season
from travelkit.routing.ground import NoWay
from travelkit.routing.journey_ground import ground_for

MOST_SEARCHING = 1_000_000  # the legs of all journeys, times the hexes of the map


def read_journeys(region: Region, context: ReadingContext) -> tuple[Journey, ...]:
    places = place_names(region.land.places)
    journeys = []
    for id, keys in context.document.journeys.items():
        start = None
        with context.report.catching():
            start = day_number(keys.start, region.calendar) if keys.start else None
        season = _season(keys, start, region, context.report)
        stops: list[Place | Hex] = []
        with context.report.catching():
            _check_keys(id, keys, context)
            for name in _stop_names(keys):
                with context.report.catching():
                    stops += _stop(name, places, region.land, context)
            if len(stops) == len(_stop_names(keys)):
                _check_legs(stops, keys)
        title = context.parser.name(keys.name, id, LABEL)
        pace = region.paces[0]
        with context.report.catching():
            pace = pace_names(region.land).need(keys.pace) if keys.pace else pace
        journeys.append(
            keys.make(
                Journey,
                id=str(id),
                name=title,
                stops=tuple(stops),
                season=season,
                seed=str(keys.seed),
                start=start,
                pace=pace,
            )
        )
    return tuple(journeys)


def _season(keys: JourneyKeys, start: int | None, region: Region, report: Report) -> Season:
    """One that sets out on a day of the almanac has the almanac's season, unless it names its own."""
    season = region.almanac.seasons[0] if start else region.seasons[0]
    with report.catching():
        season = season_names(region.seasons).need(keys.season) if keys.season else season
    date = region.calendar.date(start) if start else None
    if not date:
        return season
    dated = region.month_seasons[date.month]
    if keys.season and season is not dated:
        report.warn(keys.season.where, f"this is never used, as the journey starts on {date}, in {dated.id}")
    return dated


def _stop_names(keys: JourneyKeys) -> list[Scalar]:
    return [name for name in (keys.origin, *keys.via, keys.to) if name is not None]


def _check_keys(id: Scalar, keys: JourneyKeys, context: ReadingContext) -> None:
    if context.document.map or context.document.links:
        if not (keys.origin and keys.to):
            raise Mistake(id.where, f"the journey {quoted(id)} needs both 'from' and 'to'")
    elif names := _stop_names(keys):
        advice = "add one, or take out 'from', 'via' and 'to' to cross each terrain in turn"
        raise Mistake(names[0].where, f"there is no 'map' and there are no 'links' to find this on; {advice}")


def _stop(name: Scalar, places: NameIndex[Place], land: Land, context: ReadingContext) -> list[Place | Hex]:
    """None at all on a map that could not be read, which is problem enough."""
    if context.document.map and not land.map:
        return []
    return [place_or_hex(name, places, land.map)]


def _check_legs(stops: list[Place | Hex], keys: JourneyKeys) -> None:
    spots = [(stop.hex or stop) if isinstance(stop, Place) else stop for stop in stops]
    for name, (here, there) in zip(_stop_names(keys)[1:], pairwise(spots), strict=True):
        if here == there:
            advice = "take one of them out" if keys.via else "for a round trip, add a 'via'"
            raise Mistake(name.where, f"the journey is already at {quoted(name)}; {advice}")


def only_journey(region: Region, context: ReadingContext) -> Journey:
    """One of our own, for a region that names none."""
    if journey := default_journey(region):
        return journey
    where = context.document.at("map" if region.land.map else "links" if region.land.links else "terrain")
    raise context.report.refuse(
        where, f"there is no journey to be made here; {_advice(region, region.paces[0])}"
    )


def check_routes(region: Region, context: ReadingContext) -> None:
    """Finds the route of each journey written. They are kept with `region`, so it must be the final one."""
    document = context.document
    land = region.land
    legs = sum(len(journey.stops) - 1 for journey in region.journeys)
    if land.map and legs * len(land.map.terrain) > MOST_SEARCHING:
        limit = f"the limit of {MOST_SEARCHING // len(land.map.terrain)} on a map of this size"
        raise context.report.refuse(
            document.at("journeys"), f"the journeys have {legs} legs in all, over {limit}"
        )
    for journey, (id, keys) in zip(region.journeys, document.journeys.items(), strict=False):
        try:
            ground_for(region, journey)
        except NoWay as no_way:
            ends = _stop_names(keys)[no_way.leg : no_way.leg + 2]
            way = f"from {quoted(ends[0])} to {quoted(ends[1])}" if ends else "to make this journey"
            advice = _advice(region, journey.pace)
            context.report.error((ends or [id])[-1].where, f"there is no way {way}; {advice}")


def _advice(region: Region, pace: Pace) -> str:
    land = region.land
    if closed := [quoted(id) for id, speed in pace.by_terrain.items() if not speed]:
        return f"the pace {quoted(pace.id)} cannot enter {shortlist(closed)}, so give the journey another"
    if boats := [quoted(other.id) for other in land.paces if other is not pace and _opens_a_way(other, land)]:
        return f"if it needs a boat or the like, give the journey the 'pace' {shortlist(boats)}"
    blocked = [quoted(terrain.id) for terrain in land.terrain.values() if not terrain.speed_at(pace)]
    if not blocked:
        return "add a link" if land.links else "the map needs hexes that join up"
    way = ", or add a road" if land.map else ", or add a link" if land.links else ""
    return f"give a 'speed' to {shortlist(blocked)}, impassable with 'mode: {region.rules.mode}'{way}"


def _opens_a_way(pace: Pace, land: Land) -> bool:
    return bool(pace.river) or any(t.speed_at(pace) and not t.speed for t in land.terrain.values())
