"""How fast a step is in fair weather. `Conditions` adds the day's weather, and turns it into hours."""

from enum import StrEnum
from fractions import Fraction
from functools import cached_property

from travelkit.region.land import Land, Link, Terrain
from travelkit.region.party import Pace
from travelkit.region.rules import Rules

PORT_SPEED = Fraction(1)


class Way(StrEnum):
    """How a step is taken."""

    OFF_ROAD = "off road"
    ROAD = "road"
    TRAIL = "trail"
    RIVER = "river"
    PORT = "port"  # into impassable terrain, to reach one of a journey's own stops

    @cached_property
    def shows_the_way(self) -> bool:
        """Whether a party that follows it needs no navigation."""
        return self in (Way.ROAD, Way.RIVER)


def step_speed(rules: Rules, pace: Pace, terrain: Terrain, way: Way = Way.OFF_ROAD) -> Fraction:
    """The speed of a step into `terrain`, as a share of the party's distance a day. 0 if it is closed."""
    match way:
        case Way.OFF_ROAD:
            return pace.speed * terrain.speed_at(pace)
        case Way.ROAD:
            return pace.speed * (rules.road_speed if pace.road is None else pace.road)
        case Way.TRAIL:
            # A trail is too narrow to take a cart through terrain that is closed to it.
            is_closed = pace.road == 0 or pace.by_terrain.get(terrain.id) == 0
            return Fraction(0) if is_closed else pace.speed * rules.trail_speed
        case Way.RIVER:
            return pace.speed * pace.river
        case Way.PORT:
            return pace.speed * PORT_SPEED


def choose_way(
    rules: Rules,
    pace: Pace,
    terrain: Terrain,
    road: bool = False,
    river: bool = False,
    port: bool = False,
    trail: bool = False,
) -> Way:
    """How a step into `terrain` is taken, given which lines lead there and whether it is a port."""
    overland = Way.ROAD if road else Way.TRAIL
    speed = step_speed(rules, pace, terrain, overland) if road or trail else 0
    if river and pace.speed * pace.river > speed:
        return Way.RIVER
    if speed:
        return overland
    return Way.PORT if port and not terrain.speed_at(pace) else Way.OFF_ROAD


def link_way(rules: Rules, pace: Pace, land: Land, link: Link) -> Way:
    return choose_way(rules, pace, land.terrain[link.terrain], link.road, link.river)


def link_speed(rules: Rules, pace: Pace, land: Land, link: Link) -> Fraction:
    return step_speed(rules, pace, land.terrain[link.terrain], link_way(rules, pace, land, link))
