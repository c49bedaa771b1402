"""The ways on from each place, in fair weather, for a party that leaves at dawn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.kit.next_days.earliest import Moment
from travelkit.lists import grouped
from travelkit.procedures.conditions import Conditions, hours_along
from travelkit.region.land import Link, Place, Terrain, hex_of
from travelkit.region.model import Region
from travelkit.region.party import Pace
from travelkit.region.weather import FAIR
from travelkit.routing.ground import MapGround
from travelkit.routing.part_way import link_between, share_done
from travelkit.routing.speed import Way, link_way
from travelkit.routing.strip import hidden_hexes

# With more places than this in reach, as from a hex key, only the chief ones have signposts.
_CROWD = 20
_CHIEF = 8
_NEAREST = 3
_NEAREST_KNOWN = 2
_MOST_LINES = 7
# Known places are named on all the signposts together about this many times at most, the nearest first.
_MOST_NAMED = 2000
_FEWEST_NAMED = 6
# A place further on gets its own line if going by way of another takes this much longer.
_DETOUR = Fraction(5, 4)
_WORTH_SAVING = Fraction(1, 2)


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
    halfway: Fraction = Fraction(0)  # the hours to the link's middle, if that lies ahead

    @property
    def hours(self) -> Fraction:
        return self.steps[-1].ends


class ShortCut(NamedTuple):
    """No route runs through a port, so calling at one can be quicker than the quickest way."""

    to: Place | Hex
    via: Place
    saves: Fraction


class Signpost(NamedTuple):
    lines: list[SignpostLine]
    beyond: dict[Place, list[Place]]  # the known places further on, by the place to go through
    short_cuts: Sequence[ShortCut] = ()


class Signposts(NamedTuple):
    places: dict[Place, Signpost]
    here: Signpost | None  # for a party that knows where it is, and is not at a place
    keyed: Sequence[Place] = ()  # those in reach that have no signpost, by their hexes


def signposts(region: Region, reached: Mapping[Place, Moment]) -> Signposts:
    campaign = region.campaign
    places = [place for place in region.land.places.values() if place in reached]
    between = not campaign.thinks_at and (campaign.toward or isinstance(campaign.at, Hex))
    if region.land.map:
        is_crowded = len(places) > _CROWD
        posted = _chief_places(region, reached) if is_crowded else places
        routes = _Routes(region, region.land.map, posted if is_crowded else region.land.places.values())
        start = hex_of(campaign.at)
        is_posted = not campaign.toward and any(it.hex == start for it in posted)
        here = routes.signpost(start, under_way=True) if between and start and not is_posted else None
        posts = {it: routes.signpost(it.hex) for it in posted if it.hex}
        by_hex = {it: region.land.map.layout.column_and_row(it.hex) for it in places if it.hex}
        return Signposts(
            posts, here, sorted(by_hex.keys() - posts.keys(), key=lambda it: (by_hex[it], it.id))
        )
    posts = {place: Signpost(sorted(_links(region, place), key=lambda it: it.hours), {}) for place in places}
    return Signposts(posts, _part_way(region) if between else None)


def _chief_places(region: Region, reached: Mapping[Place, Moment]) -> list[Place]:
    """Where the party is or is going, and the nearest that it knows of or can restock at."""
    campaign = region.campaign
    own = [it for it in reached if it.hex in map(hex_of, (campaign.at, *campaign.heading_for))]
    others = [it for it in reached if (it.known or it.supplies) and it not in own]
    return own + sorted(others, key=lambda it: (not (it.known and it.supplies), reached[it]))[:_CHIEF]


def _links(region: Region, place: Place) -> Iterator[SignpostLine]:
    land = region.land
    for link in (link for link in land.links if place.id in link.ends):
        timed = ((pace, hours) for pace in region.paces if (hours := hours_along(region, link, FAIR, pace)))
        for pace, hours in list(timed)[:1]:
            step = SignpostStep(
                None, land.terrain[link.terrain], link_way(region.rules, pace, land, link), hours
            )
            length = hidden_hexes(region, link.distance)
            to = land.places[link.ends[link.ends[0] == place.id]]
            yield SignpostLine(to, pace, (step,), link=link, halfway=hours * ceil(length / 2) / length)


def _part_way(region: Region) -> Signpost | None:
    """On along the link, or back."""
    campaign = region.campaign
    assert isinstance(campaign.at, Place)
    assert isinstance(campaign.toward, Place)
    link = link_between(region, campaign.at, campaign.toward, campaign.pace)
    ahead = next(line for line in _links(region, campaign.at) if line.link is link)
    [step] = ahead.steps
    done = step.ends * share_done(region)

    def rest(to: Place, gone: Fraction) -> SignpostLine:
        steps = (step._replace(ends=step.ends - gone),)
        return ahead._replace(to=to, steps=steps, halfway=max(Fraction(0), ahead.halfway - gone))

    onward, back = rest(campaign.toward, done), rest(campaign.at, step.ends - done)
    return Signpost([line for line in (onward, back) if line.hours > 0], {})


class _Routes:
    """One search spreads from each goal, and serves every signpost that points to it."""

    def __init__(self, region: Region, hexmap: HexMap, places: Iterable[Place]) -> None:
        self._region = region
        self._places = {place: place.hex for place in places if place.hex}
        self._most_known = max(_FEWEST_NAMED, _MOST_NAMED // max(1, len(self._places)))
        self._ground = cache(lambda goal, pace: MapGround(region, hexmap, [goal], pace))
        self._step_hours = cache(
            lambda terrain, pace, way: Conditions(region, terrain, FAIR, pace).hours(way)
        )
        self._near = cache(self._places_near)

    def signpost(self, origin: Hex, under_way: bool = False) -> Signpost:
        near = self._near(origin)
        known = [place for place in near if place.known]
        wanted = (to for to in self._region.campaign.heading_for if hex_of(to) != origin)
        # A secret place is on the signpost of the known place that is nearest to it.
        hidden = (it for it in near if not it.known and self._nearest_known(it) == origin)
        chosen = dict.fromkeys((*list(near)[:_NEAREST], *known[:_NEAREST_KNOWN], *wanted, *hidden))
        through: dict[Place, Place] = {}
        for goal in (place for place in known if place not in chosen):
            ways = {
                it: near[it] + rest
                for it in known
                if it in chosen and (rest := self._rest(it, goal, near[goal])) is not None
            }
            via = min(ways, key=ways.__getitem__, default=None)
            if via and (ways[via] <= near[goal] * _DETOUR or len(chosen) >= _MOST_LINES):
                through[goal] = via
            else:
                chosen[goal] = None
        found = filter(None, (self._line(origin, to) for to in chosen))
        lines = sorted(map(self._less_what_is_done, found) if under_way else found, key=lambda it: it.hours)
        short_cuts = filter(None, (self._short_cut(line, lines) for line in lines))
        return Signpost(lines, grouped(through, through.__getitem__), list(short_cuts))

    def _short_cut(self, line: SignpostLine, lines: Iterable[SignpostLine]) -> ShortCut | None:
        ground = self._ground(hex_of(line.to), line.pace)
        cuts = (
            ShortCut(line.to, first.to, line.hours - first.hours - rest)
            for first in lines
            if isinstance(first.to, Place) and first.to.known and first.pace is line.pace
            if (rest := ground.hours_from(self._places[first.to], 0))
        )
        return max((it for it in cuts if it.saves >= _WORTH_SAVING), key=lambda it: it.saves, default=None)

    def _places_near(self, origin: Hex) -> dict[Place, Fraction]:
        """The hours to the places round about, nearest first."""
        steps = {place: origin.steps_to(at) for place, at in self._places.items() if at != origin}
        near = sorted(steps, key=steps.__getitem__)
        candidates = dict.fromkeys(
            (*near[: _NEAREST * 2], *[it for it in near if it.known][: self._most_known])
        )
        hours = {it: time for it in candidates if (time := self._hours(origin, self._places[it]))}
        return dict(sorted(hours.items(), key=lambda it: it[1]))

    def _nearest_known(self, place: Place) -> Hex | None:
        return next((it.hex for it in self._near(self._places[place]) if it.known), None)

    def _rest(self, via: Place, goal: Place, direct: Fraction) -> Fraction | None:
        """None unless `via` is nearer to the goal, so that signposts never send a party round in a ring."""
        hours = self._hours(self._places[via], self._places[goal])
        return hours if hours is not None and hours < direct else None

    def _hours(self, origin: Hex, goal: Hex) -> Fraction | None:
        times = (self._ground(goal, pace).hours_from(origin, 0) for pace in self._region.paces)
        return next((hours for hours in times if hours is not None), None)

    def _line(self, origin: Hex, to: Place | Hex) -> SignpostLine | None:
        for pace in self._region.paces:
            ground = self._ground(hex_of(to), pace)
            steps = []
            hours = Fraction(0)
            for at, onward in pairwise([origin, *(ground.quickest_route(origin, 0) or ())]):
                terrain, way = ground.terrain(onward), ground.way(at, onward)
                assert terrain
                hours += self._step_hours(terrain, pace, way) or 0
                steps.append(SignpostStep(onward, terrain, way, hours))
            if steps:
                return SignpostLine(to, pace, tuple(steps), origin)
        return None

    def _less_what_is_done(self, line: SignpostLine) -> SignpostLine:
        first = line.steps[0]
        done = (
            first.ends * share_done(self._region) if first.to == hex_of(self._region.campaign.toward) else 0
        )
        return line._replace(steps=tuple(step._replace(ends=step.ends - done) for step in line.steps))
