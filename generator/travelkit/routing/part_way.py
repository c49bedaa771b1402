"""The step that `campaign.hours_done` is measured against: into a hex, or along a whole link."""

from collections.abc import Iterable
from fractions import Fraction
from math import inf

from travelkit.geography.hexes import Hex
from travelkit.region.land import Link, Place, hex_of
from travelkit.region.model import Region
from travelkit.region.party import Pace
from travelkit.routing.speed import choose_way, link_speed, step_speed
from travelkit.routing.strip import travelled_length


def link_between(region: Region, one: Place, other: Place, pace: Pace | None) -> Link | None:
    """Of several, the quickest at this pace."""

    def time(link: Link) -> Fraction | float:
        speed = link_speed(region.rules, pace or region.paces[0], region.land, link)
        return travelled_length(region, link) / speed if speed else inf

    return min((it for it in region.land.links if set(it.ends) == {one.id, other.id}), key=time, default=None)


def step_hours(region: Region, at: Place | Hex, toward: Place | Hex, pace: Pace | None) -> Fraction | None:
    """In fair weather, at the usual pace or else the first that can take it. None if none can.

    `pace` only chooses between links that join the same places.
    """
    land = region.land
    rules = region.rules
    if land.map and (origin := hex_of(at)) and (to := hex_of(toward)):
        terrain = land.terrain[land.map.terrain[to]]
        road = (origin, to) in land.map.road_steps
        river = (origin, to) in land.map.river_steps
        trail = (origin, to) in land.map.trail_steps
        ways = (
            (it, choose_way(rules, it, terrain, road, river, to in region.port_hexes, trail))
            for it in land.paces
        )
        return _hours(region, land.hex_size, (step_speed(rules, it, terrain, way) for it, way in ways))
    if (
        isinstance(at, Place)
        and isinstance(toward, Place)
        and (link := link_between(region, at, toward, pace))
    ):
        speeds = (link_speed(rules, it, land, link) for it in land.paces)
        return _hours(region, travelled_length(region, link), speeds)
    return None


def _hours(region: Region, distance: Fraction, speeds: Iterable[Fraction]) -> Fraction | None:
    speed = next(filter(None, speeds), None)
    return region.rules.travel_hours * distance / (region.pace * speed) if speed else None


def share_done(region: Region) -> Fraction:
    """How much of the way from `campaign.at` to `campaign.toward` the party has come."""
    campaign = region.campaign
    hours = (
        campaign.at and campaign.toward and step_hours(region, campaign.at, campaign.toward, campaign.pace)
    )
    return campaign.hours_done / hours if hours else Fraction(0)
