"""The map to play on: the next days' own, with the day's track and a target on each hex or place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.maps.reach import ReachMap
from travelkit.drawing.svg import ACCENT, PAPER, arrowhead, drawing, element, solid, straight, stroke, unit
from travelkit.geography.hexes import Hex
from travelkit.playing.played_day import PlayedDay
from travelkit.procedures.travel.events import HexEntered
from travelkit.procedures.travel.instructions import Action, Instant
from travelkit.region.campaign import Campaign
from travelkit.region.land import Land, Place, hex_of
from travelkit.region.model import Region
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.party_map import part_way, party_map
from travelkit.routing.ground import Ground
from travelkit.routing.strip import HexStrip

_ROOM = PageArea(186, 160)
_PLANNED = "#2a5c8f"
_RING = 6.5  # a point crawl's track stops this far from a place, so as not to hide it
_ASTRAY = 2.5  # and is this far from its link for each hour that the party has strayed

_Step = tuple[complex, complex]


class PlayMap(NamedTuple):
    drawn: ReachMap
    overlay: Markup
    across: float  # how far across it the party is, for a window too narrow to show it all


def play_map(played: PlayedDay, until: Instant, solo: bool) -> PlayMap | None:
    """The track is drawn as far as `until`. With `solo`, whatever is still secret is left off."""
    region, where = played.region, played.where_now
    drawn = _drawn(region, where.at, where.toward, where.hours_done, where.thinks_at, solo)
    if not drawn:
        return None
    parts = [*_track(played, drawn, until), *_targets(region.land, drawn, where, solo)]
    here = next((it.centre for spot, it in drawn.spots.items() if spot in (where.at, hex_of(where.at))), 0j)
    overlay = drawing(drawn.width, drawn.height, played.words.plain("play-map"), parts)
    return PlayMap(drawn, overlay, round(here.real / drawn.width, 2))


@lru_cache(maxsize=16)
def _drawn(
    region: Region,
    at: Place | Hex | None,
    toward: Place | Hex | None,
    hours_done: Fraction,
    thinks_at: Place | Hex | None,
    solo: bool,
) -> ReachMap | None:
    where = Campaign(at=at, toward=toward, hours_done=hours_done, thinks_at=thinks_at)
    land = _known(region, where) if solo else region.land
    return party_map(region, land, where, (_round_about(region.land, where), ()), _ROOM)


def _round_about(land: Land, where: Campaign) -> list[Hex]:
    """More than the map has room for, so that the party is in its middle."""
    here = hex_of(where.at)
    if not (land.map and here):
        return []
    near = (Hex(here.q + q, here.r + r) for q in range(-12, 13) for r in range(-12, 13))
    return sorted((at for at in near if at in land.map.terrain), key=here.steps_to)


def _known(region: Region, where: Campaign) -> Land:
    land = region.land
    under_way = part_way(region, where)
    places = {
        id: it
        for id, it in land.places.items()
        if it.known or it in (where.at, where.toward, where.thinks_at)
    }
    links = (it for it in land.links if it in land.known_links or (under_way and it is under_way.link))
    return replace(land, places=places, links=tuple(links), zones=tuple(it for it in land.zones if it.known))


def _track(played: PlayedDay, drawn: ReachMap, until: Instant) -> Iterator[Markup]:
    if not played.has_begun:
        return
    legs = [leg for leg in played.day.legs if leg.instruction.when <= until]
    yield _line([*_steps(drawn, legs[-1].ground, legs[-1].planned)], _PLANNED, 0.6, "1.4 1.4")
    tracks: list[list[_Step]] = []
    for leg in legs:
        if not tracks or leg.instruction.action is Action.PUT:
            tracks.append([])
        entered = (it.at for it in leg.record.events if isinstance(it, HexEntered) and it.hour <= until.hour)
        tracks[-1] += _steps(drawn, leg.ground, [leg.record.start, *entered])
    yield from (_line(track, ACCENT, 1) for track in tracks)


def _steps(drawn: ReachMap, ground: Ground, hexes: Sequence[Hex]) -> Iterator[_Step]:
    """Those that are on the map. In a point crawl they are set out along each link."""
    spots = drawn.spots
    for step in pairwise(hexes):
        if not isinstance(ground, HexStrip):
            if all(at in spots for at in step):
                yield spots[step[0]].centre, spots[step[1]].centre
            continue
        number = max(map(ground.stretch_number, step))
        link, (first, last) = ground.stretches[number], ground.marks[number : number + 2]
        if link.origin and link.to and link.origin in spots and link.to in spots:
            start, end = spots[link.origin].centre, spots[link.to].centre
            ahead = unit(end - start)
            ring = ahead * min(_RING, abs(end - start) / 3)
            each = (end - start - 2 * ring) / (last - first)
            one, other = (
                start + ring + each * (ground.along(at) - first) + ahead * 1j * _ASTRAY * at.q for at in step
            )
            yield one, other


def _line(steps: Sequence[_Step], colour: str, width: float, dash: str | None = None) -> Markup:
    paths = [straight(*step) for step in steps]
    head = solid([arrowhead(end, end - start, 2 + 2 * width) for start, end in steps[-1:]], colour)
    return stroke(paths, width + 0.8, PAPER) + stroke(paths, width, colour, dash) + head


def _targets(land: Land, drawn: ReachMap, where: Campaign, solo: bool) -> Iterator[Markup]:
    chosen = {hex_of(stop) or stop for stop in where.heading_for}
    for spot, (_, outline) in drawn.spots.items():
        places = [spot] if isinstance(spot, Place) else land.places_at.get(spot, ())
        place = next((it for it in places if it.known or not solo or it is spot), None)
        label = land.map.layout.label(spot) if land.map and isinstance(spot, Hex) else ""
        yield element(
            "path",
            element("title", str(place.name) if place else label),
            d=outline,
            class_="spot chosen" if spot in chosen else "spot",
            data_spot=place.id if place else label,
        )
