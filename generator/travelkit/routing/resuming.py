"""Turns `campaign` into a party's place on the ground of its way ahead, and the end of a log's day back."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from math import floor
from typing import NamedTuple

from travelkit.geography.hexes import Hex, line
from travelkit.region.campaign import LONGEST_TRAIL, Campaign, LogBookmark, Progress
from travelkit.region.land import Place, hex_of, hexes_of
from travelkit.region.model import Journey, Region
from travelkit.region.party import Pace
from travelkit.region.text import NO_TEXT
from travelkit.routing.bookmarks import parse_way, way_text
from travelkit.routing.ground import Ground, MapGround, NoWay
from travelkit.routing.journey_ground import ground_for, quickest_legs, stretch_of
from travelkit.routing.part_way import link_between, share_done, step_hours
from travelkit.routing.speed import choose_way, step_speed
from travelkit.routing.strip import COLUMN_SPACING, HexStrip, Stretch, hidden_hexes


class WayAhead(NamedTuple):
    """The journey to `campaign.heading_for`, and how far along it the party is."""

    journey: Journey
    ground: Ground
    progress: Progress


def way_ahead(region: Region) -> WayAhead | None:
    """None with no `heading_for`. Raises NoWay, whose leg is the number of the stop that is out of reach."""
    campaign = region.campaign
    if not (campaign.at and campaign.heading_for):
        return None
    if campaign.bookmark:
        marked = marked_way(region, campaign.bookmark, campaign.pace)
        assert marked, "the reader drops any other bookmark"
        return marked
    stops = (campaign.at, *campaign.heading_for)
    journey = Journey("", NO_TEXT, stops, campaign.season, pace=campaign.pace or region.paces[0])
    if not region.land.map:
        return _along_links(region, journey)
    trail = hexes_of((*campaign.came_by, campaign.at))
    believed = hex_of(campaign.thinks_at)
    progress = Progress(tuple(trail), hex_of(campaign.toward), share_done(region), believed)
    return _on_the_map(region, journey, progress)


def marked_way(region: Region, bookmark: LogBookmark, pace: Pace | None) -> WayAhead | None:
    """None if the region has no such journey or way. Raises NoWay. `pace` is for a party's own way."""
    if journey := next((it for it in region.journeys if it.id == bookmark.journey), None):
        return WayAhead(journey, ground_for(region, journey), bookmark.progress)
    land, pace = region.land, pace or region.paces[0]
    legs = parse_way(bookmark.journey, land)
    if not legs:
        return None
    stops = (legs[0][0], *(leg[-1] for leg in legs))
    journey = Journey(bookmark.journey, NO_TEXT, stops, region.campaign.season, pace=pace)
    if land.map:
        return _on_the_map(region, journey, bookmark.progress)
    stretches = [_stretches(region, _places(leg), pace) for leg in legs]
    if any(len(links) != len(leg) - 1 for links, leg in zip(stretches, legs, strict=True)):
        return None
    return WayAhead(journey, HexStrip(region, stretches, pace), bookmark.progress)


def _on_the_map(region: Region, journey: Journey, progress: Progress) -> WayAhead:
    assert region.land.map
    stops = hexes_of(journey.stops)
    ports = region.port_hexes.intersection((*progress.trail, *stops))
    # The signposts give the quickest way to a place, however near it is.
    hex_by_hex = len(stops) > 2 or isinstance(journey.stops[-1], Hex)
    ground = MapGround(region, region.land.map, stops, journey.pace, ports, hex_by_hex)
    return WayAhead(journey, ground, progress)


def _along_links(region: Region, journey: Journey) -> WayAhead:
    """A party that is part way along a link goes on or turns back, whichever is quicker."""
    campaign = region.campaign
    pace = journey.pace
    at, *stops = _places(journey.stops)
    behind = _stretches(region, _places((*campaign.came_by, at)), pace)
    begun: list[Stretch] = []
    share = share_done(region)
    if share and isinstance(toward := campaign.toward, Place):
        begun = _stretches(region, [at, toward], pace)
        if not _speed(region, begun[0], pace):
            raise NoWay(0)
        on, back = (
            _time(region, quickest_legs(region, pace, [it, stops[0]])[0], pace) for it in (toward, at)
        )
        whole = _time(region, begun, pace)
        if share * whole + back < (1 - share) * whole + on:
            behind, begun, share = [], _stretches(region, [toward, at], pace), 1 - share
        else:
            at = toward
    first, *later = quickest_legs(region, pace, [at, *stops])
    strip = HexStrip(region, [[*behind, *begun, *first], *later], pace)
    start, end = strip.marks[len(behind) : len(behind) + 2]
    gone = start + share * (end - start)
    level = strip.hex_at(floor(gone))
    here = strip.hex_at(floor(gone), round(campaign.off_route / strip.hex_size / COLUMN_SPACING))
    if strip.quickest_route(here, 1) is None:
        raise NoWay(0)
    trail = (*map(strip.hex_at, range(floor(gone))), *line(level, here))
    believed = strip.hex_at(min(floor(gone), end - 1)) if campaign.thinks_at else None
    return WayAhead(journey, strip, Progress(trail, here.neighbour(0), gone % 1, believed))


def _places(stops: Iterable[Place | Hex | None]) -> list[Place]:
    return [stop for stop in stops if isinstance(stop, Place)]


def _stretches(region: Region, places: Sequence[Place], pace: Pace) -> list[Stretch]:
    links = ((link_between(region, *ends, pace), ends) for ends in pairwise(places))
    return [stretch_of(region, link, *ends) for link, ends in links if link]


def _speed(region: Region, stretch: Stretch, pace: Pace) -> Fraction:
    way = choose_way(region.rules, pace, stretch.terrain, stretch.road, stretch.river)
    return step_speed(region.rules, pace, stretch.terrain, way)


def _time(region: Region, stretches: Iterable[Stretch], pace: Pace) -> Fraction:
    return sum(
        (hidden_hexes(region, it.distance) / _speed(region, it, pace) for it in stretches), Fraction(0)
    )


def stopped_at(region: Region, journey: Journey, ground: Ground, progress: Progress) -> Campaign:
    """The keys of `campaign` that say where a party is, for one that has got this far on a journey."""
    at = progress.trail[-1]
    ahead = journey.stops[progress.next_stop :]
    if not journey.stops or (len(ahead) == 1 and at == ground.stops[-1]):
        return Campaign(at=ahead[0] if ahead else None)
    campaign = Campaign(heading_for=ahead, pace=journey.pace, bookmark=LogBookmark(journey.id, progress))
    if not journey.id:
        campaign = replace(campaign, bookmark=LogBookmark(way_text(_legs(journey, ground)), progress))
    if isinstance(ground, HexStrip):
        return _stopped_on_a_link(region, ground, progress, campaign)
    hours = step_hours(region, at, progress.toward, journey.pace) if progress.toward else None
    return replace(
        campaign,
        at=at,
        toward=progress.toward,
        hours_done=progress.share_done * (hours or 0),
        thinks_at=progress.believed,
        came_by=progress.trail[:-1],
    )


def needs_bookmark(ground: Ground, progress: Progress) -> bool:
    """Whether the other keys of `campaign` would send the party on differently."""
    here, believed = progress.trail[-1], progress.believed
    if isinstance(ground, MapGround):
        way_round = ground.has_way_round(believed or here, progress.believed_stop)
        return way_round or progress.believed_stop != progress.next_stop
    steps = pairwise((*progress.trail, progress.toward or here.neighbour(0)))
    return bool(believed or here.q or progress.checks_ahead) or any(to != at.neighbour(0) for at, to in steps)


def _legs(journey: Journey, ground: Ground) -> list[Sequence[Place | Hex]]:
    if not isinstance(ground, HexStrip):
        return list(pairwise(journey.stops))
    along = (range(ground.along(start), ground.along(end) + 1) for start, end in pairwise(ground.stops))
    return [[place for n in leg for place in ground.places(ground.hex_at(n))] for leg in along]


def _stopped_on_a_link(region: Region, strip: HexStrip, progress: Progress, campaign: Campaign) -> Campaign:
    """A party that has strayed beyond either end of its way is put just inside it."""

    def link_at(at: Hex) -> tuple[int, int]:
        along = min(max(0, strip.along(at)), strip.marks[-1] - 1)
        number = bisect_right(strip.marks, along) - 1
        return number, along - strip.marks[number]

    here = progress.trail[-1]
    number, gone = link_at(here)
    stretch = strip.stretches[number]
    assert stretch.origin and stretch.to, "a journey with stops is made along links"
    onward = progress.share_done if progress.toward == here.neighbour(0) else Fraction(0)
    hours = step_hours(region, stretch.origin, stretch.to, strip.pace) or 0
    return replace(
        campaign,
        at=stretch.origin,
        toward=stretch.to if progress.toward or stretch.origin not in strip.places(here) else None,
        hours_done=(gone + onward) * hours / hidden_hexes(region, stretch.distance),
        thinks_at=strip.stretches[link_at(progress.believed)[0]].to if progress.believed else None,
        came_by=tuple(_places(it.origin for it in strip.stretches[:number]))[-LONGEST_TRAIL:],
        off_route=here.q * strip.hex_size * COLUMN_SPACING,
    )
