"""How soon the party could be anywhere: at any of its paces, by any route, lost or not.

No answer is later than the engine can manage. The party sets out at dawn, and may be part way through a step.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import ceil, floor, inf
from typing import NamedTuple, TypeVar

from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.kit.next_days.earliest import (
    SHORTENED,
    START,
    Days,
    EarliestArrivals,
    Moment,
    Spot,
    StepHours,
    hidden_hex_hours,
    possible_veers,
    quickest_hours,
)
from travelkit.region.land import Link, Place, Terrain, hex_of
from travelkit.region.model import Region
from travelkit.region.zones import Zone
from travelkit.routing.hex_checks import most_hex_checks
from travelkit.routing.part_way import link_between
from travelkit.routing.speed import link_speed
from travelkit.routing.strip import hidden_hexes

Group = TypeVar("Group", bound=Hashable)


@dataclass(frozen=True)
class Reach:
    """The earliest moment for each thing. Whatever is out of reach within the days is left out."""

    terrain: dict[Terrain, Moment]  # being in it
    heading_into: dict[Terrain, Moment]  # being on a step into it
    hex_checks: tuple[int, ...]  # with `checks: hex`, the most that each day can bring
    places: dict[Place, Moment] = field(default_factory=dict)
    hexes: dict[Hex, Moment] = field(default_factory=dict)
    links: dict[Link, Moment] = field(default_factory=dict)  # setting out along it
    halfway: dict[Link, Moment] = field(default_factory=dict)
    zones: dict[tuple[Zone | None, Terrain], Moment] = field(default_factory=dict)  # each terrain of each


class HeadStart(NamedTuple):
    """The part of a step into a hex, or of a link, that is behind the party at the first dawn."""

    toward: Place | Hex
    share: Fraction


def reach_from(
    region: Region, start: Hex | Place | None, days: Days, head_start: HeadStart | None = None
) -> Reach:
    """Where the party can get to in one or more days. With no map and no links, everything is in reach."""
    at = hex_of(start)
    if region.land.map and at is not None:
        return _over_the_map(region, region.land.map, at, days, head_start)
    if region.land.links and isinstance(start, Place):
        return _along_links(region, start, days, head_start)
    everywhere = dict.fromkeys(region.land.travelled, START)
    return Reach(everywhere, everywhere, _hex_checks(region, everywhere, days))


def _over_the_map(
    region: Region, hexmap: HexMap, start: Hex, days: Days, head_start: HeadStart | None
) -> Reach:
    land = region.land
    ports = {start, *region.port_hexes}

    @cache
    def hours(terrain_id: str, road: bool, river: bool, port: bool, trail: bool) -> StepHours:
        return quickest_hours(region, land.terrain[terrain_id], days, road, river, port, trail)

    def step(at: Hex, to: Hex) -> StepHours:
        road = (at, to) in hexmap.road_steps
        river = (at, to) in hexmap.river_steps
        return hours(hexmap.terrain[to], road, river, to in ports, (at, to) in hexmap.trail_steps)

    def steps_from(at: Hex) -> list[tuple[Hex, StepHours]]:
        steps = {to: step(at, to) for to in at.neighbours() if to in hexmap.terrain}
        if at == start and head_start and (toward := hex_of(head_start.toward)):
            # A veer can take the head start into any step. One that goes nowhere tells the search the least.
            steps[start] = tuple(map(min, zip(*steps.values(), strict=True)))
            for to in (start, toward):
                steps[to] = tuple(each * float(1 - head_start.share) for each in steps[to])
        return list(steps.items())

    def terrain_of(at: Hex) -> Terrain:
        return land.terrain[hexmap.terrain[at]]

    entered, begun = EarliestArrivals(region.rules.travel_hours, list(possible_veers(region, days))).moments(
        start, steps_from
    )
    terrain = _first_of_each(terrain_of, entered)
    return Reach(
        terrain=terrain,
        heading_into=_first_of_each(terrain_of, begun),
        hex_checks=_hex_checks(region, terrain, days),
        places={place: entered[place.hex] for place in land.places.values() if place.hex in entered},
        hexes=entered,
        zones=_first_of_each(lambda at: (land.zone_at.get(at), terrain_of(at)), entered),
    )


def _along_links(region: Region, start: Place, days: Days, head_start: HeadStart | None) -> Reach:
    land = region.land
    # A spot is a place's id, or else a link, the end it was entered from and the hidden hexes gone along it.
    steps: dict[Hashable, list[tuple[Hashable, StepHours]]] = {id: [] for id in land.places}
    first_steps: dict[Hashable, Link] = {}
    middles: dict[Hashable, Link] = {}
    hex_hours = {link: hidden_hex_hours(region, link, days) for link in land.links}
    for link, hours in hex_hours.items():
        length = hidden_hexes(region, link.distance)
        halfway = ceil(length / 2)
        for origin, to in (link.ends, link.ends[::-1]):
            # The first hidden hex is a step of its own, because a veer can shorten it.
            for gone, mark in pairwise(sorted({0, 1, halfway, length})):
                step = tuple(each * (mark - gone) for each in hours)
                spot = (link, origin, gone) if gone else origin
                steps.setdefault(spot, []).append(((link, origin, mark), step))
            steps[link, origin, length] = [(to, (0,) * len(days))]
            first_steps[link, origin, 1] = link
            middles[link, origin, halfway] = link
    first: Hashable = start.id
    under_foot = [link for link in land.links if start.id in link.ends]
    if head_start and isinstance(head_start.toward, Place):
        begun_link = link_between(region, start, head_start.toward, region.campaign.pace)
        assert begun_link, "the reader has checked that one joins them"
        first, under_foot = begun_link, [begun_link]
        steps |= _steps_from_part_way(region, begun_link, start, head_start, hex_hours[begun_link])
    veers = list(possible_veers(region, days))
    entered, begun = EarliestArrivals(region.rules.travel_hours, veers).moments(first, steps.__getitem__)
    halfway_points = _first_of_each(middles.get, entered)
    links = _first_of_each(first_steps.get, begun)
    # Weather may keep the party from setting out at all, and it is in some terrain even then.
    stays = [
        link for link in under_foot if any(link_speed(region.rules, pace, land, link) for pace in land.paces)
    ]
    links = dict.fromkeys(stays, START) | {
        link: moment for link, moment in links.items() if link not in stays
    }
    terrain = _first_of_each(lambda link: land.terrain[link.terrain], links)
    return Reach(
        terrain=terrain,
        heading_into=terrain,
        hex_checks=tuple(
            min(most, _most_halfway_points(region, hex_hours, halfway_points, veers, day))
            for day, most in enumerate(_hex_checks(region, terrain, days))
        ),
        places={place: entered[id] for id, place in land.places.items() if id in entered} | {start: START},
        links=links,
        halfway=halfway_points,
        zones=_first_of_each(lambda link: (land.zone_on(link), land.terrain[link.terrain]), links),
    )


def _steps_from_part_way(
    region: Region, link: Link, start: Place, head_start: HeadStart, hours: StepHours
) -> dict[Hashable, list[tuple[Hashable, StepHours]]]:
    """From the link itself, as a spot, to its middle and either end."""
    length = hidden_hexes(region, link.distance)
    onward = floor(head_start.share * length)
    steps: dict[Hashable, list[tuple[Hashable, StepHours]]] = {link: []}
    no_time = (0.0,) * len(hours)
    for origin in link.ends:
        gone = onward if origin == start.id else length - onward
        for mark in (ceil(length / 2), length):
            if mark >= gone:
                # Each is the one step out of a spot of its own, or the search would veer between them.
                steps[link].append(((origin, mark), no_time))
                # A hidden hex in either direction may be all but done.
                left = mark - gone - 1
                time = tuple(each * left for each in hours) if left > 0 else no_time
                steps[origin, mark] = [((link, origin, mark), time)]
    return steps


def _most_halfway_points(
    region: Region,
    hex_hours: Mapping[Link, StepHours],
    halfway: Mapping[Link, Moment],
    veers: Sequence[Moment],
    day: int,
) -> int:
    """In one day: the first as soon as it can be, and the rest at the least time between any two."""
    links = [link for link, moment in halfway.items() if moment.day <= day]
    if not links:
        return 0
    first = min(halfway[link].hour if halfway[link].day == day else 0 for link in links)
    to_place: dict[str, float] = {}
    from_place: dict[str, float] = {}
    for link in links:
        length = hidden_hexes(region, link.distance)
        hours = hex_hours[link][day]
        for end in link.ends:
            to_place[end] = min(to_place.get(end, inf), length // 2 * hours if length > 1 else 0)
            from_place[end] = min(from_place.get(end, inf), ceil(length / 2) * hours)
    apart = min(to_place[place] + from_place[place] for place in to_place)
    time = region.rules.travel_hours - first
    if any(veer.day == day for veer in veers):
        # A veer can save the time of one hidden hex.
        time += max((hex_hours[link][day] for link in links if hex_hours[link][day] < inf), default=0)
    return 1 + int(time / (apart * SHORTENED))


def _hex_checks(region: Region, terrain: Mapping[Terrain, Moment], days: Days) -> tuple[int, ...]:
    return tuple(
        most_hex_checks(region, weather, [t for t, moment in terrain.items() if moment.day <= day])
        for day, (_, weather) in enumerate(days)
    )


def _first_of_each(
    group_of: Callable[[Spot], Group | None], moments: Mapping[Spot, Moment]
) -> dict[Group, Moment]:
    """The first moment of each group of spots. `moments` is in time order."""
    first: dict[Group, Moment] = {}
    for spot, moment in moments.items():
        if (group := group_of(spot)) is not None:
            first.setdefault(group, moment)
    return first
