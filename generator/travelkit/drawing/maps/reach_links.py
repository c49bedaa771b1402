"""The next days' point crawl: all of it if it can be labelled, or else the links nearest the party."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.labels import Box, Caption, shortened
from travelkit.drawing.maps import entries
from travelkit.drawing.maps.arranging import scaled
from travelkit.drawing.maps.crawls import (
    DIAGRAM_SIZES,
    MARGIN,
    CrawlDiagram,
    DiagramSizes,
    Part,
    Spots,
    layouts,
    outwards,
    places_of,
)
from travelkit.drawing.maps.frame import KeyEntry, MapFrame, MapKey, Size
from travelkit.drawing.maps.reach import (
    MARK_WIDTH,
    MapSpot,
    ReachMap,
    RunningKey,
    arrow_entry,
    believed_outline,
    party_arrow,
    party_outline,
    secret_entry,
)
from travelkit.drawing.svg import circle, drawing
from travelkit.drawing.symbols.map_symbols import RING, is_secret_place
from travelkit.region.land import Land, Link, Place
from travelkit.words import Words

# A day's columns go by the terrain's name, so a link gives up its symbol before that.
_SIZES = (DIAGRAM_SIZES[0], DiagramSizes(7, 8, 5, True), DiagramSizes(7, 8, 0, True), *DIAGRAM_SIZES[1:])
_MOST_STRETCH = 3
_BELIEVED_GAP = 1  # outside the place's own ring
_BELIEVED_COST = 3  # how bad it is for a name to touch that
_ARROW = 6
_MOST_LINKS = 30  # more never fit, and are slow to try


class PartWay(NamedTuple):
    link: Link
    share: float  # of its length that is behind the party


@dataclass(frozen=True)
class CrawlInReach:
    land: Land
    words: Words
    reach: Sequence[Link]  # soonest first
    at: Place
    part_way: PartWay | None = None
    thinks_at: Place | None = None  # where a lost party thinks that it is going
    hours: Mapping[Link, str] = field(default_factory=dict)  # on a fair day

    def draw(self, homes: Spots, room: Size) -> ReachMap:
        """`homes` are where the GM's diagram has the places."""
        width, tallest = room
        under_way = [self.part_way.link] if self.part_way else []
        whole = list(dict.fromkeys([self.at, *under_way, *self.reach, *outwards(self.land, self.at)]))
        part = whole[: _MOST_LINKS + 1]
        while True:
            key = RunningKey(self._entries(part), width)
            frame = MapFrame.key_below((width, tallest - key.height), MapKey([], 0))
            if diagram := self._diagram(part, frame, homes):
                break
            part = part[: len(part) * 3 // 4]
        height = diagram.frame.height + key.height
        parts = [*diagram.parts(), *self._marks(diagram), key.draw(diagram.frame.height)]
        ids = {link.terrain for link in diagram.links}
        return ReachMap(
            drawing(width, height, self.words.plain("map-reach-picture"), parts),
            width,
            height,
            tuple(terrain for terrain in self.land.terrain.values() if terrain.id in ids),
            self.words.plain("map-nearest-only") if len(part) < len(whole) else "",
            {it: MapSpot(at, circle(at, diagram.sizes.symbol)) for it, at in diagram.spots.items()},
        )

    def _diagram(self, part: Part, frame: MapFrame, homes: Spots) -> CrawlDiagram | None:
        names = {place: shortened(str(place.name)) for place in places_of(self.land, part)}
        afresh = layouts(self.land, self.words, part, frame, homes)
        for diagram in chain(self._as_the_gm_has_it(part, frame, homes), afresh):
            diagram.hours = self.hours
            if arrow := self._arrow(diagram):
                diagram.occupancy.add(Box.at(arrow[0], _ARROW * 0.8, _ARROW * 0.8))
            if self.thinks_at and self.thinks_at in diagram.spots:
                width = 2 * (diagram.sizes.symbol * RING + _BELIEVED_GAP)
                diagram.occupancy.add(Box.at(diagram.spots[self.thinks_at], width, width), _BELIEVED_COST)
            if diagram.labelled(names) or (len(part) == 1 and diagram.sizes is DIAGRAM_SIZES[-1]):
                return diagram
        return None

    def _as_the_gm_has_it(self, part: Part, frame: MapFrame, homes: Spots) -> Iterator[CrawlDiagram]:
        places = places_of(self.land, part)
        if any(place.id not in homes for place in places):
            return
        spots = [homes[place.id] for place in places]
        box = Box.round(spots).grown(0.01)
        room = frame.field.grown(-MARGIN, -MARGIN / 2)
        across = min(room.width / box.width, 1.5)
        down = min(room.height / box.height, 1.5)
        moved = scaled(
            spots, min(across, down * _MOST_STRETCH), min(down, across * _MOST_STRETCH), room.centre
        )
        links = [each for each in part if isinstance(each, Link)]
        for sizes in _SIZES:
            yield CrawlDiagram(
                self.land, self.words, frame, dict(zip(places, moved, strict=True)), links, sizes
            )

    def _arrow(self, diagram: CrawlDiagram) -> tuple[complex, complex] | None:
        """Its centre and heading. It is measured from ring to ring, so that it never hides a place."""
        if not (self.part_way and self.part_way.link in diagram.links):
            return None
        link, share = self.part_way
        one, other = (diagram.spots[self.land.places[end]] for end in link.ends)
        hidden = min((diagram.sizes.symbol * RING + _ARROW * 0.6) / (abs(one - other) or 1), 0.45)
        share = hidden + min(share, 1) * (1 - 2 * hidden)
        centre = diagram.point_on(link, self.at, share)
        return centre, diagram.point_on(link, self.at, share + 0.01) - centre

    def _marks(self, diagram: CrawlDiagram) -> Iterator[Markup]:
        radius = diagram.sizes.symbol * RING
        if arrow := self._arrow(diagram):
            yield party_arrow(*arrow, _ARROW)
        else:
            yield party_outline(circle(diagram.spots[self.at], radius))
        if self.thinks_at and self.thinks_at in diagram.spots:
            yield believed_outline(circle(diagram.spots[self.thinks_at], radius + _BELIEVED_GAP))

    def _entries(self, part: Part) -> Iterator[KeyEntry]:
        words = self.words
        places = places_of(self.land, part)
        links = [each for each in part if isinstance(each, Link)]
        if self.part_way and self.part_way.link in links:
            yield arrow_entry(words.plain("map-party-on-link"))
        else:
            yield _ring_entry(party_outline, words.plain("map-party-here"))
        if self.thinks_at in places:
            yield _ring_entry(believed_outline, words.plain("map-party-thinks-going"))
        if any(is_secret_place(self.land, place) for place in places):
            yield secret_entry(words)
        if links:
            yield from entries.link_entries(self.land, links, words, bool(self.hours))


def _ring_entry(outline: Callable[[str, float], Markup], text: str) -> KeyEntry:
    return KeyEntry(lambda at: outline(circle(at, 1.7), 0.63), Caption((text,)), MARK_WIDTH)
