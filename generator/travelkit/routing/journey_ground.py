"""Finds the ground for a journey: the map, a strip of the quickest links, or each terrain in turn."""

from fractions import Fraction
from itertools import pairwise
from math import lcm

from travelkit.geography.routes import DistanceField
from travelkit.region.land import Link, Place
from travelkit.region.model import Journey, Region
from travelkit.routing.ground import Ground, MapGround, NoWay
from travelkit.routing.strip import HexStrip, Stretch, hidden_hexes


def ground_for(region: Region, journey: Journey) -> Ground:
    """Raises NoWay if the journey cannot be made."""
    land = region.land
    if land.map:
        hexes = [stop.hex if isinstance(stop, Place) else stop for stop in journey.stops]
        return MapGround(region, land.map, [at for at in hexes if at is not None])
    if land.links:
        places = [stop for stop in journey.stops if isinstance(stop, Place)]
        legs = [_quickest_links(region, *ends, leg) for leg, ends in enumerate(pairwise(places))]
        return HexStrip(region, legs)
    # A day at the usual pace in each kind of terrain.
    crossing = [Stretch(terrain, region.pace) for terrain in land.terrain.values() if terrain.speed]
    if not crossing:
        raise NoWay(0)
    return HexStrip(region, [crossing])


def link_speed(region: Region, link: Link) -> Fraction:
    return region.rules.road_speed if link.road else region.land.terrain[link.terrain].speed


def exits_by_place(region: Region) -> dict[str, list[tuple[str, Link]]]:
    """The links that can be travelled from each place, with the id of the place at the far end."""
    exits: dict[str, list[tuple[str, Link]]] = {place: [] for place in region.land.places}
    for link in region.land.links:
        if link_speed(region, link):
            for here, there in (link.ends, link.ends[::-1]):
                exits[here].append((there, link))
    return exits


def _quickest_links(region: Region, origin: Place, goal: Place, leg: int) -> list[Stretch]:
    land = region.land
    times = {
        link: hidden_hexes(region, link.distance) / speed
        for link in land.links
        if (speed := link_speed(region, link))
    }
    scale = lcm(*(time.denominator for time in times.values()))
    efforts, exits = {link: int(time * scale) for link, time in times.items()}, exits_by_place(region)
    field = DistanceField(goal.id, lambda place: ((to, efforts[link]) for to, link in exits[place]))
    if field.cost_from(origin.id) is None:
        raise NoWay(leg)
    left, at, stretches = field.settled, origin.id, []
    while at != goal.id:
        to, link = next((to, link) for to, link in exits[at] if left.get(to) == left[at] - efforts[link])
        stretches.append(
            Stretch(land.terrain[link.terrain], link.distance, link.road, land.places[at], land.places[to])
        )
        at = to
    return stretches
