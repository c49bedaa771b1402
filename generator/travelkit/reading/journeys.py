"""The journeys to roll logs for, each checked to be possible, and one for a region that names none."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import TypeVar

from markupsafe import Markup

from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import DistanceField, HexMap
from travelkit.reading.calendar import day_number
from travelkit.reading.context import ReadingContext
from travelkit.reading.format.land import JourneyKeys
from travelkit.reading.land import pace_names, place_names, place_or_hex
from travelkit.reading.located import Mistake, Report, Scalar, quoted, shortlist
from travelkit.reading.names import NameIndex
from travelkit.reading.text.parser import LABEL
from travelkit.reading.weather import season_names
from travelkit.region.land import Land, Place
from travelkit.region.model import Journey, Region
from travelkit.region.party import USUAL_PACE, Pace
from travelkit.region.text import Text
from travelkit.region.weather import Season
from travelkit.routing.ground import NoWay
from travelkit.routing.journey_ground import exits_by_place, ground_for
from travelkit.routing.speed import choose_way, link_speed, step_speed
from travelkit.words import words_for

MOST_SEARCHING = 1_000_000  # the legs of all journeys, times the hexes of the map

Spot = TypeVar("Spot", bound=Hashable)
Ways = Callable[[Spot, Spot], Iterable[tuple[Spot, float]]]  # given the start and a spot: each next, in days

_DEFAULT_ID = "journey"
_LONGEST_DEFAULT = 14  # days
_TICKS = 10_000  # to a day
_STARTS = 20  # how many to try, since one may be on an island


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
    dated = region.season_dates.on(date)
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


def default_journey(region: Region) -> Journey | None:
    """As far as the party can go in about a fortnight, or None if there is no journey to be made."""
    land = region.land
    stops: tuple[Place | Hex, ...] = ()
    if land.map or land.links:
        stops = _across_the_map(region, land.map) if land.map else _along_links(region)
        if not stops:
            return None
        first, last = (stop.name if isinstance(stop, Place) else _label(stop, region) for stop in stops)
        name = _named("built-in-journey-between", region, first=first, last=last)
    elif any(terrain.speed for terrain in land.terrain.values()):
        name = _named("built-in-journey-across", region, region=region.name)
    else:
        return None
    return Journey(_DEFAULT_ID, name, stops, region.seasons[0], pace=region.paces[0])


def _named(message: str, region: Region, /, **names: Text) -> Text:
    """The names keep their own parts, since a link in one is written differently on each page."""
    said = words_for(region.rules).say(message, **{blank: f"\0{blank}\0" for blank in names})
    pieces = (names[it].parts if n % 2 else [Markup(it)] for n, it in enumerate(said.split("\0")) if it)
    return Text(tuple(part for parts in pieces for part in parts))


def _label(at: Hex, region: Region) -> Text:
    assert region.land.map
    return Text.plain(region.land.map.layout.label(at))


def _along_links(region: Region) -> tuple[Place | Hex, ...]:
    places = region.land.places
    exits = exits_by_place(region, USUAL_PACE)

    def ways(_start: str, at: str) -> Iterator[tuple[str, float]]:
        for to, link in exits[at]:
            speed = link_speed(region.rules, USUAL_PACE, region.land, link)
            yield to, float(link.distance / speed / region.pace)

    ids = sorted((id for id in places if exits[id]), key=lambda id: not places[id].known)
    _, ends = _far_apart(ids, ways)
    return tuple(places[id] for id in ends)


def _across_the_map(region: Region, hexmap: HexMap) -> tuple[Place | Hex, ...]:
    land = region.land
    passable = {id for id, terrain in land.terrain.items() if terrain.speed}

    @cache
    def days_to_enter(id: str, road: bool, port: bool, trail: bool) -> float | None:
        way = choose_way(region.rules, USUAL_PACE, land.terrain[id], road, port=port, trail=trail)
        speed = step_speed(region.rules, USUAL_PACE, land.terrain[id], way)
        return float(land.hex_size / region.pace) / float(speed) if speed else None

    def ways(start: Hex, at: Hex) -> Iterator[tuple[Hex, float]]:
        """Impassable ground can be left by road or at the start, and entered to end at a port."""
        for to in at.neighbours():
            road, trail = (at, to) in hexmap.road_steps, (at, to) in hexmap.trail_steps
            if to in hexmap.terrain and (road or trail or at == start or hexmap.terrain[at] in passable):
                port = to in land.places_at and to not in hexmap.road_hexes
                if days := days_to_enter(hexmap.terrain[to], road, port, trail):
                    yield to, days

    sites = sorted(land.places_at, key=lambda at: not any(place.known for place in land.places_at[at]))
    length, ends = _far_apart(sites, ways)
    if not 1 < length <= _LONGEST_DEFAULT:
        open_ground = [at for at, id in hexmap.terrain.items() if id in passable or at in hexmap.road_hexes]
        ends = _far_apart(open_ground, ways)[1] or ends
    return tuple(land.places_at[at][0] if at in land.places_at else at for at in ends)


def _far_apart(spots: Sequence[Spot], ways: Ways[Spot]) -> tuple[float, tuple[Spot, ...]]:
    """The days between two of them, and the two. Earlier spots are preferred as the start."""
    trips: list[tuple[float, tuple[Spot, ...]]] = []
    unseen = dict.fromkeys(spots)
    for _ in range(_STARTS):
        if not unseen or any(_LONGEST_DEFAULT / 2 <= length <= _LONGEST_DEFAULT for length, _ in trips):
            break
        start = next(iter(unseen))
        reached = _within_reach(start, ways)
        trips += [
            (reached[spot] / _TICKS, (start, spot)) for spot in spots if spot in reached and spot != start
        ]
        unseen = {spot: None for spot in unseen if spot not in reached}
    short = [trip for trip in trips if trip[0] <= _LONGEST_DEFAULT]
    if short:
        return max(short, key=lambda trip: trip[0])
    return min(trips, key=lambda trip: trip[0], default=(0, ()))


def _within_reach(start: Spot, ways: Ways[Spot]) -> dict[Spot, int]:
    def onward(spot: Spot | None) -> Iterator[tuple[Spot | None, int]]:
        if spot is not None and field.settled[spot] <= _LONGEST_DEFAULT * _TICKS:
            yield from ((to, max(1, int(days * _TICKS))) for to, days in ways(start, spot))

    field = DistanceField[Spot | None](start, onward)
    field.cost_from(None)  # which is nowhere, so the field spreads as far as it can
    return {spot: cost for spot, cost in field.settled.items() if spot is not None}
