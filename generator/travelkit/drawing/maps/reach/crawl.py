"""The part of a point crawl that is in reach, laid out as it is on the GM's diagram."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from travelkit.drawing.labels.captions import Caption, shortened
from travelkit.drawing.labels.occupancy import Box
from travelkit.drawing.maps.crawls.diagram import DIAGRAM_SIZES, MARGIN, CrawlDiagram
from travelkit.drawing.maps.crawls.layout import scaled
from travelkit.drawing.maps.crawls.sheets import Spots, laid_out, places_of
from travelkit.drawing.maps.frame import entries
from travelkit.drawing.maps.frame.key import MapKey
from travelkit.drawing.maps.frame.map_frame import MapFrame, Size
from travelkit.drawing.maps.reach.reach_map import SMALL, ReachMap
from travelkit.region.land import Land, Link, Place
from travelkit.wording import maps as say
from travelkit.wording.modes import Words

_HEIGHTS = (0.55, 0.7, 0.85, 1)  # of the page
_MOST_STRETCH = 2.2
_KEY_ROW = 5.4


@dataclass(frozen=True)
class CrawlInReach:
    """Places and links have the number of their first day, and are in time order."""

    land: Land
    words: Words
    start: Place
    places: Mapping[Place, int]
    links: Mapping[Link, int]

    def draw(self, homes: Spots, page: Size) -> ReachMap:
        """As small as is clear. What will not go on a page loses its last days, and then its last links."""
        links = list(self.links)
        diagram = self._as_the_gm_has_it(homes, page)
        left_out = ""
        while not (diagram := diagram or self._afresh(links, homes, page)):
            last_day = self.links[links[-1]]
            earlier = [link for link in links if self.links[link] < last_day]
            links = earlier or links[: len(links) // 2]
            left_out = say.UP_TO_DAY.format(day=last_day - 1) if earlier else say.NEAREST_ONLY
        sheet = diagram.sheet(self.words.fill(say.REACH_MAP), self.start)
        return ReachMap(sheet.svg, diagram.frame.width, diagram.frame.height, left_out)

    def _as_the_gm_has_it(self, homes: Spots, page: Size) -> CrawlDiagram | None:
        links = list(self.links)
        names = self._names(links)
        if any(place.id not in homes for place in names):
            return None
        spots = [homes[place.id] for place in names]
        box = Box.round(spots).grown(0.01)
        for size in _sizes(page):
            frame = self._frame(links, size)
            room = frame.field.grown(-MARGIN + 3)
            across = min(room.width / box.width, 1.2)
            down = min(room.height / box.height, 1)
            moved = scaled(
                spots, min(across, down * _MOST_STRETCH), min(down, across * _MOST_STRETCH), room.centre
            )
            for sizes in DIAGRAM_SIZES if size == page else DIAGRAM_SIZES[:-1]:
                diagram = CrawlDiagram(self.land, frame, dict(zip(names, moved, strict=True)), links, sizes)
                if diagram.labelled(names):
                    return diagram
        return None

    def _afresh(self, links: Sequence[Link], homes: Spots, page: Size) -> CrawlDiagram | None:
        return laid_out(self.land, links or [self.start], self._frame(links, page), homes, self._names(links))

    def _names(self, links: Sequence[Link]) -> dict[Place, str]:
        return {place: self._name(place) for place in places_of(self.land, [self.start, *links])}

    def _name(self, place: Place) -> str:
        name = shortened(str(place.name))
        if place is self.start:
            return say.PLACE_AT_START.format(place=name)
        if place in self.places:
            return say.PLACE_ON_DAY.format(place=name, day=self.places[place])
        return say.PLACE_OUT_OF_REACH.format(place=name)

    def _frame(self, links: Sequence[Link], size: Size) -> MapFrame:
        sample = Caption((say.DAY_SAMPLE.format(day=self.places[self.start]),), 7, bold=True)
        keyed = [
            *entries.link_entries(self.land, links, self.words),
            *entries.secrecy_entries(places_of(self.land, links), ringed=True),
            entries.entry(sample.draw, say.EARLIEST_DAY),
        ]
        return MapFrame.key_below(size, MapKey(keyed, 0, least_row=_KEY_ROW))


def _sizes(page: Size) -> Iterator[Size]:
    width, height = page
    yield SMALL
    yield from ((width, height * share) for share in _HEIGHTS)
