"""Hexes for a point crawl to be run on: its links in one straight line, never shown."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise
from math import floor

from travelkit.geography.hexes import Hex
from travelkit.region.land import Link, Place, Terrain
from travelkit.region.model import Region
from travelkit.region.party import Pace
from travelkit.region.zones import Zone
from travelkit.routing.ground import Ground

# Columns of hexes stand closer together than the hexes in a column.
COLUMN_SPACING = Fraction(13, 15)


@dataclass(frozen=True)
class Stretch:
    """A link in the direction it is travelled. With no map at all, it has no places at its ends."""

    terrain: Terrain
    distance: Fraction
    road: bool = False
    origin: Place | None = None
    to: Place | None = None
    river: bool = False
    zone: Zone | None = None


def hidden_hex_size(region: Region) -> Fraction:
    """An hour's distance at the usual pace."""
    return region.pace / region.rules.travel_hours


def hidden_hexes(region: Region, distance: Fraction) -> int:
    """How many hidden hexes stand for this distance."""
    return max(1, floor(distance / hidden_hex_size(region) + Fraction(1, 2)))


def travelled_length(region: Region, link: Link) -> Fraction:
    """A link's length as it is travelled: to the nearest hidden hex."""
    return hidden_hexes(region, link.distance) * hidden_hex_size(region)


class HexStrip(Ground):
    """Runs north from Hex(0, 0), with open ground on either side."""

    def __init__(self, region: Region, legs: Sequence[Sequence[Stretch]], pace: Pace) -> None:
        self.rules = region.rules
        self.pace = pace
        self.hex_size = hidden_hex_size(region)
        self.stretches = [stretch for leg in legs for stretch in leg]
        lengths = (hidden_hexes(region, stretch.distance) for stretch in self.stretches)
        # How far along the strip each stretch starts, and where the last one ends.
        self.marks = list(accumulate(lengths, initial=0))
        self.stops = tuple(Hex(0, -self.marks[n]) for n in accumulate(map(len, legs), initial=0))
        self.ports = self.stops
        ends = [self.stretches[0].origin, *(stretch.to for stretch in self.stretches)]
        self._places = {Hex(0, -mark): [place] for mark, place in zip(self.marks, ends, strict=True) if place}
        # A point crawl has a check halfway along each link; with no map, one every hex's length.
        self._halfway_points = [Fraction(start + end, 2) for start, end in pairwise(self.marks)]
        self._checks_apart = region.land.hex_size / self.hex_size if region.on_hexes else None

    def hex_checks(self, trail: Sequence[Hex]) -> int:
        if self._checks_apart:
            return (len(trail) - 1) // self._checks_apart
        return bisect_right(self._halfway_points, self.along(trail[-1]))

    @staticmethod
    def along(at: Hex) -> int:
        """How far along the strip the nearest hex on it is."""
        return -at.r - at.q // 2

    @staticmethod
    def hex_at(along: int, column: int = 0) -> Hex:
        """The hex that is this far along the strip, and this many columns to its right."""
        return Hex(column, -along - column // 2)

    def stretch_number(self, at: Hex) -> int:
        return bisect_left(self.marks, self.along(at), 1, len(self.stretches)) - 1

    def terrain(self, at: Hex) -> Terrain:
        return self.stretches[self.stretch_number(at)].terrain

    def zone(self, at: Hex) -> Zone | None:
        return self.stretches[self.stretch_number(at)].zone

    def places(self, at: Hex) -> Sequence[Place]:
        return self._places.get(at, ())

    def road_and_river(self, origin: Hex, to: Hex) -> tuple[bool, bool]:
        further = Hex(0, min(origin.r, to.r))
        on_strip = origin.q == to.q == 0 and 0 < -further.r <= self.marks[-1]
        stretch = self.stretches[self.stretch_number(further)]
        return on_strip and stretch.road, on_strip and stretch.river

    def quickest_route(self, origin: Hex, stop: int) -> list[Hex] | None:
        """Back to the link, slanting towards the goal, and then along it."""
        goal = self.stops[stop]
        at = origin
        hexes = []
        while at != goal:
            if at.q:
                nearer = [to for to in at.neighbours() if abs(to.q) < abs(at.q) and self.speed(at, to)]
                if not nearer:
                    return None
                at = min(nearer, key=goal.squared_distance)
            else:
                at = at.neighbour(0 if goal.r < at.r else 3)
            hexes.append(at)
        return hexes
