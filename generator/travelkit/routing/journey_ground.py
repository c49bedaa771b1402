"""Finds the ground for a journey: the map, a strip of the quickest links, or each terrain in turn."""

from collections.abc import Sequence
from itertools import pairwise
from math import lcm
from weakref import WeakKeyDictionary

from travelkit.geography.hexmap import DistanceField
from travelkit.region.land import Link, Place, hexes_of
from travelkit.region.model import Journey, Region
from travelkit.region.party import Pace
from travelkit.routing.ground import Ground, MapGround, NoWay
from travelkit.routing.speed import link_speed
from travelkit.routing.strip import HexStrip, Stretch, hidden_hexes

# The search is slow on a large map, and the reader, the page count and the logs all ask for it.
_GROUNDS = WeakKeyDictionary[Region, dict[Journey, Ground]]()


def ground_for(region: Region, journey: Journey) -> Ground:
    """Raises NoWay if the journey cannot be made."""
    grounds = _GROUNDS.setdefault(region, {})
    if journey not in grounds:
        grounds[journey] = _search(region, journey)
    return grounds[journey]


def _search(region: Region, journey: Journey) -> Ground:
    land = region.land
    pace = journey.pace
    if land.map:
        return MapGround(region, land.map, hexes_of(journey.stops), pace)
    if land.links:
        places = [stop for stop in journey.stops if isinstance(stop, Place)]
        return HexStrip(region, quickest_legs(region, pace, places), pace)
    # With no map, the journey is a day's distance through each terrain.
    crossing = [Stretch(terrain, region.pace) for terrain in land.terrain.values() if terrain.speed_at(pace)]
    if not crossing:
        raise NoWay(0)
    return HexStrip(region, [crossing], pace)


def exits_by_place(region: Region, pace: Pace) -> dict[str, list[tuple[str, Link]]]:
    """The links that can be travelled from each place at this pace, with the id of the far end."""
    exits: dict[str, list[tuple[str, Link]]] = {place: [] for place in region.land.places}
    for link in region.land.links:
        if link_speed(region.rules, pace, region.land, link):
            for here, there in (link.ends, link.ends[::-1]):
                exits[here].append((there, link))
    return exits


def quickest_legs(region: Region, pace: Pace, stops: Sequence[Place]) -> list[list[Stretch]]:
    """The links from each stop to the next. Raises NoWay if there are none."""
    return [_quickest_links(region, pace, *ends, leg) for leg, ends in enumerate(pairwise(stops))]


def stretch_of(region: Region, link: Link, origin: Place, to: Place) -> Stretch:
    zone = region.land.zone_on(link)
    return Stretch(
        region.land.terrain[link.terrain], link.distance, link.road, origin, to, link.river, zone=zone
    )


def _quickest_links(region: Region, pace: Pace, origin: Place, goal: Place, leg: int) -> list[Stretch]:
    land = region.land
    hours = {
        link: hidden_hexes(region, link.distance) / speed
        for link in land.links
        if (speed := link_speed(region.rules, pace, land, link))
    }
    scale = lcm(*(time.denominator for time in hours.values()))
    costs = {link: int(time * scale) for link, time in hours.items()}
    exits = exits_by_place(region, pace)
    field = DistanceField(goal.id, lambda place: ((to, costs[link]) for to, link in exits[place]))
    if field.cost_from(origin.id) is None:
        raise NoWay(leg)
    left = field.settled
    at = origin.id
    stretches = []
    while at != goal.id:
        to, link = next((to, link) for to, link in exits[at] if left.get(to) == left[at] - costs[link])
        stretches.append(stretch_of(region, link, land.places[at], land.places[to]))
        at = to
    return stretches
