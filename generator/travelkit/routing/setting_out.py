"""The ground for whatever a party in play does next: going somewhere, or staying where it is."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from math import ceil, floor

from travelkit.geography.hexes import Hex
from travelkit.region.campaign import Campaign, Progress
from travelkit.region.land import Place, Terrain, hex_of
from travelkit.region.model import Journey, Region
from travelkit.region.party import Pace
from travelkit.region.text import NO_TEXT
from travelkit.routing.ground import MapGround, NoWay
from travelkit.routing.journey_ground import stretch_of
from travelkit.routing.part_way import link_between, share_done
from travelkit.routing.resuming import WayAhead, way_ahead
from travelkit.routing.speed import choose_way, step_speed
from travelkit.routing.strip import COLUMN_SPACING, HexStrip, Stretch


class AlreadyThere(Exception):
    """The party is at its goal, or believes that it is."""


def is_heading_for(region: Region, where: Campaign, stops: Sequence[Place | Hex], pace: Pace) -> bool:
    """Whether that is its plan already."""
    old, new = ([hex_of(stop) or stop for stop in each] for each in (where.heading_for, stops))
    return bool(old) and old == new and pace is (where.pace or region.paces[0])


def heading_for(region: Region, where: Campaign, stops: tuple[Place | Hex, ...], pace: Pace) -> Campaign:
    """The same party with a new plan, less any stop that it is at already."""
    if is_heading_for(region, where, stops, pace):
        return where
    # Part way along a link, the party has left its place and can turn back to it.
    here = None if where.hours_done and region.land.links else where.at
    _, *ahead = (next(same) for _, same in groupby([here, *stops], lambda stop: hex_of(stop) or stop))
    if not ahead:
        raise AlreadyThere
    stops = tuple(filter(None, ahead))
    if is_heading_for(region, where, stops, pace):
        return where
    return replace(where, heading_for=stops, pace=pace, bookmark=None)


def way_on(region: Region, where: Campaign) -> WayAhead:
    """To `where.heading_for`. Raises NoWay or AlreadyThere."""
    way = way_ahead(replace_campaign(region, where))
    assert way, "it is heading somewhere"
    if (believed := way.progress.believed) and not where.bookmark:
        route = way.ground.quickest_route(believed, 1)
        if route is None:
            raise NoWay(0)
        if not route and not where.heading_for[1:]:
            raise AlreadyThere
    return way


def way_through(region: Region, terrain: Terrain, pace: Pace, by_road: bool, so_far: Progress) -> WayAhead:
    """With no map: further through one terrain than any day can take the party. Raises NoWay."""
    speed = step_speed(region.rules, pace, terrain, choose_way(region.rules, pace, terrain, by_road))
    if not speed:
        raise NoWay(0)
    quickest = max(weather.on(terrain.id).speed for weather in region.weather.values())
    steps = len(so_far.trail) - 1
    days = 2 * ceil(speed * quickest) + 1 + ceil(steps / region.rules.travel_hours)
    if by_road:  # which is right here, and shows a lost party where it is
        so_far = Progress(tuple(map(HexStrip.hex_at, range(steps + 1))), share_done=so_far.share_done)
        so_far = so_far._replace(toward=so_far.trail[-1].neighbour(0))
    strip = HexStrip(region, [[Stretch(terrain, region.pace * days, by_road)]], pace)
    return _on_strip(region, strip, so_far.trail[-1])._replace(progress=so_far)


def staying(region: Region, where: Campaign, terrain: Terrain | None = None) -> WayAhead:
    """Ground to rest on, whose plan is never followed. `terrain` is for a region with no map."""
    land, pace = region.land, region.paces[0]
    if land.map and (here := hex_of(where.at)):
        journey = Journey("", NO_TEXT, (here, here), where.season, pace=pace)
        return WayAhead(journey, MapGround(region, land.map, (here, here), pace), Progress((here,)))
    at = where.at if isinstance(where.at, Place) else None
    near = (land.places[end] for link in land.links if at and at.id in link.ends for end in link.ends)
    toward = where.toward if where.hours_done or where.off_route else None
    # At a place, the party is in the terrain of the link that it came by.
    others = (toward, *where.came_by[-1:], *near)
    other = next((it for it in others if isinstance(it, Place) and it is not at), None)
    link = link_between(region, at, other, where.pace) if at and other else None
    if not (at and other and link):
        alone = Stretch(terrain or next(iter(land.terrain.values())), region.pace, origin=at)
        return _on_strip(region, HexStrip(region, [[alone]], pace), Hex(0, 0))
    strip = HexStrip(region, [[stretch_of(region, link, at, other)]], pace)
    gone = share_done(replace_campaign(region, where)) * strip.marks[-1] if toward else Fraction(0)
    column = round(where.off_route / strip.hex_size / COLUMN_SPACING)
    return _on_strip(region, strip, strip.hex_at(floor(gone), column))


def replace_campaign(region: Region, campaign: Campaign) -> Region:
    return region if campaign is region.campaign else replace(region, campaign=campaign)


def _on_strip(region: Region, strip: HexStrip, at: Hex) -> WayAhead:
    journey = Journey("", NO_TEXT, (), region.campaign.season, pace=strip.pace)
    return WayAhead(journey, strip, Progress((at,)))
