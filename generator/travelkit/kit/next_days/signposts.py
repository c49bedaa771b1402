"""The ways on from each place, in fair weather, for a party that leaves at dawn."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.lists import grouped
from travelkit.procedures.conditions import Conditions, hours_along
from travelkit.region.land import Link, Place, Terrain, hex_of
from travelkit.region.model import Region
from travelkit.region.party import Pace
from travelkit.region.weather import FAIR
from travelkit.routing.ground import MapGround
from travelkit.routing.speed import Way, link_way

_NEAREST = 3
_NEAREST_KNOWN = 2
_MOST_LINES = 4
# Only so many places, the nearest as the crow flies, are searched for.
_CANDIDATES = 16
# A place further on gets its own line if going by way of another takes this much longer.
_DETOUR = Fraction(5, 4)


class SignpostStep(NamedTuple):
    to: Hex | None  # None along a link
    terrain: Terrain
    way: Way
    ends: Fraction  # hours of travel after setting out


class SignpostLine(NamedTuple):
    """The quickest way to one place, at the usual pace if that can get there."""

    to: Place | Hex
    pace: Pace
    steps: tuple[SignpostStep, ...]
    origin: Hex | None = None
    link: Link | None = None

    @property
    def hours(self) -> Fraction:
        return self.steps[-1].ends


class Signpost(NamedTuple):
    lines: list[SignpostLine]
    beyond: dict[Place, list[Place]]  # the known places further on, by the place to go through


class Signposts(NamedTuple):
    places: dict[Place, Signpost]
    here: Signpost | None  # for a party that knows where it is, and is not at a place


def signposts(region: Region, places: Sequence[Place]) -> Signposts:
    campaign = region.campaign
    between = not campaign.thinks_at and (campaign.toward or isinstance(campaign.at, Hex))
    if region.land.map:
        routes = _Routes(region, region.land.map)
        start = hex_of(campaign.at)
        here = routes.signpost(start, under_way=True) if between and start else None
        return Signposts({it: routes.signpost(it.hex) for it in places if it.hex}, here)
    posts = {place: Signpost(sorted(_links(region, place), key=lambda it: it.hours), {}) for place in places}
    return Signposts(posts, _part_way(region) if between else None)


def _links(region: Region, place: Place) -> Iterator[SignpostLine]:
    land = region.land
    for link in (link for link in land.links if place.id in link.ends):
        timed = ((pace, hours) for pace in region.paces if (hours := hours_along(region, link, FAIR, pace)))
        for pace, hours in list(timed)[:1]:
            step = SignpostStep(
                None, land.terrain[link.terrain], link_way(region.rules, pace, land, link), hours
            )
            yield SignpostLine(land.places[link.ends[link.ends[0] == place.id]], pace, (step,), link=link)


def _part_way(region: Region) -> Signpost | None:
    """On along the link, or back."""
    campaign = region.campaign
    assert isinstance(campaign.at, Place)
    ahead = min(
        (it for it in _links(region, campaign.at) if it.to is campaign.toward), key=lambda it: it.hours
    )
    [step] = ahead.steps
    ways = ((ahead.to, step.ends - campaign.hours_done), (campaign.at, campaign.hours_done))
    return Signpost(
        [ahead._replace(to=to, steps=(step._replace(ends=hours),)) for to, hours in ways if hours > 0], {}
    )


class _Routes:
    """One search spreads from each goal, and serves every signpost that points to it."""

    def __init__(self, region: Region, hexmap: HexMap) -> None:
        self._region = region
        self._places = [place for place in region.land.places.values() if place.hex]
        self._ground = cache(lambda goal, pace: MapGround(region, hexmap, [goal], pace))
        self._line = cache(self._quickest)
        self._near = cache(self._lines_from)

    def signpost(self, origin: Hex, under_way: bool = False) -> Signpost:
        near = self._near(origin)
        known = [line for line in near if _is_known(line)]
        wanted = (self._line(origin, to) for to in self._region.campaign.heading_for if hex_of(to) != origin)
        # A secret place is on the signpost of the known place that is nearest to it.
        hidden = (it for it in near if not _is_known(it) and self._nearest_known(it.to) == origin)
        chosen = {it.to: it for it in (*near[:_NEAREST], *known[:_NEAREST_KNOWN], *wanted, *hidden) if it}
        through: dict[Place, Place] = {}
        for line in (line for line in known if line.to not in chosen):
            via, hours = min(
                self._ways_via(chosen.values(), line.to), key=lambda it: it[1], default=(None, 0)
            )
            if (
                via
                and isinstance(line.to, Place)
                and (hours <= line.hours * _DETOUR or len(chosen) >= _MOST_LINES)
            ):
                through[line.to] = via
            else:
                chosen[line.to] = line
        lines = [self._less_what_is_done(it) if under_way else it for it in chosen.values()]
        return Signpost(sorted(lines, key=lambda it: it.hours), grouped(through, through.__getitem__))

    def _lines_from(self, origin: Hex) -> list[SignpostLine]:
        """To the places round about, nearest first."""
        others = (place for place in self._places if place.hex != origin)
        near = sorted(others, key=lambda place: origin.steps_to(place.hex or origin))
        candidates = dict.fromkeys((*near[: _NEAREST * 2], *[it for it in near if it.known][:_CANDIDATES]))
        return sorted(filter(None, (self._line(origin, to) for to in candidates)), key=lambda it: it.hours)

    def _nearest_known(self, place: Place | Hex) -> Hex | None:
        return next((hex_of(line.to) for line in self._near(hex_of(place)) if _is_known(line)), None)

    def _ways_via(self, lines: Iterable[SignpostLine], goal: Place | Hex) -> Iterator[tuple[Place, Fraction]]:
        for first in lines:
            if isinstance(first.to, Place) and first.to.known and (rest := self._line(first.to.hex, goal)):
                yield first.to, first.hours + rest.hours

    def _quickest(self, origin: Hex, to: Place | Hex) -> SignpostLine | None:
        for pace in self._region.paces:
            ground = self._ground(hex_of(to), pace)
            steps = []
            hours = Fraction(0)
            for at, onward in pairwise([origin, *(ground.quickest_route(origin, 0) or ())]):
                terrain, way = ground.terrain(onward), ground.way(at, onward)
                assert terrain
                hours += Conditions(self._region, terrain, FAIR, pace).hours(way) or 0
                steps.append(SignpostStep(onward, terrain, way, hours))
            if steps:
                return SignpostLine(to, pace, tuple(steps), origin)
        return None

    def _less_what_is_done(self, line: SignpostLine) -> SignpostLine:
        campaign = self._region.campaign
        done = (
            min(campaign.hours_done, line.steps[0].ends) if line.steps[0].to == hex_of(campaign.toward) else 0
        )
        return line._replace(steps=tuple(step._replace(ends=step.ends - done) for step in line.steps))


def _is_known(line: SignpostLine) -> bool:
    return isinstance(line.to, Place) and line.to.known
