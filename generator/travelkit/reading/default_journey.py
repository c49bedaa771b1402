"""One journey for a region that names none: as far as the party can go in about a fortnight."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from typing import TypeVar

from markupsafe import Markup

from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.geography.routes import DistanceField
from travelkit.region.land import Place
from travelkit.region.model import Journey, Region
from travelkit.region.paces import USUAL_PACE
from travelkit.region.text import Text
from travelkit.routing.journey_ground import exits_by_place
from travelkit.routing.speed import choose_way, link_speed, step_speed
from travelkit.words import words_for

Spot = TypeVar("Spot", bound=Hashable)
Ways = Callable[[Spot, Spot], Iterable[tuple[Spot, float]]]  # given the start and a spot: each next, in days

ID = "journey"
LONGEST = 14  # days
_TICKS = 10_000  # to a day
_STARTS = 20  # how many to try, since one may be on an island


def default_journey(region: Region) -> Journey | None:
    """A journey for a region that names none, or None if there is none to be made."""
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
    return Journey(ID, name, stops, region.seasons[0], pace=region.paces[0])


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
    def days_to_enter(id: str, road: bool, port: bool) -> float | None:
        way = choose_way(region.rules, USUAL_PACE, land.terrain[id], road, port=port)
        speed = step_speed(region.rules, USUAL_PACE, land.terrain[id], way)
        return float(land.hex_size / region.pace) / float(speed) if speed else None

    def ways(start: Hex, at: Hex) -> Iterator[tuple[Hex, float]]:
        """Impassable ground can be left by road or at the start, and entered to end at a port."""
        for to in at.neighbours():
            road = (at, to) in hexmap.road_steps
            if to in hexmap.terrain and (road or at == start or hexmap.terrain[at] in passable):
                port = to in land.places_at and to not in hexmap.road_hexes
                if days := days_to_enter(hexmap.terrain[to], road, port):
                    yield to, days

    sites = sorted(land.places_at, key=lambda at: not any(place.known for place in land.places_at[at]))
    length, ends = _far_apart(sites, ways)
    if not 1 < length <= LONGEST:
        open_ground = [at for at, id in hexmap.terrain.items() if id in passable or at in hexmap.road_hexes]
        ends = _far_apart(open_ground, ways)[1] or ends
    return tuple(land.places_at[at][0] if at in land.places_at else at for at in ends)


def _far_apart(spots: Sequence[Spot], ways: Ways[Spot]) -> tuple[float, tuple[Spot, ...]]:
    """The days between two of them, and the two. Earlier spots are preferred as the start."""
    trips: list[tuple[float, tuple[Spot, ...]]] = []
    unseen = dict.fromkeys(spots)
    for _ in range(_STARTS):
        if not unseen or any(LONGEST / 2 <= length <= LONGEST for length, _ in trips):
            break
        start = next(iter(unseen))
        reached = _within_reach(start, ways)
        trips += [
            (reached[spot] / _TICKS, (start, spot)) for spot in spots if spot in reached and spot != start
        ]
        unseen = {spot: None for spot in unseen if spot not in reached}
    short = [trip for trip in trips if trip[0] <= LONGEST]
    if short:
        return max(short, key=lambda trip: trip[0])
    return min(trips, key=lambda trip: trip[0], default=(0, ()))


def _within_reach(start: Spot, ways: Ways[Spot]) -> dict[Spot, int]:
    def onward(spot: Spot | None) -> Iterator[tuple[Spot | None, int]]:
        if spot is not None and field.settled[spot] <= LONGEST * _TICKS:
            yield from ((to, max(1, int(days * _TICKS))) for to, days in ways(start, spot))

    field = DistanceField[Spot | None](start, onward)
    field.cost_from(None)  # which is nowhere, so the field spreads as far as it can
    return {spot: cost for spot, cost in field.settled.items() if spot is not None}
