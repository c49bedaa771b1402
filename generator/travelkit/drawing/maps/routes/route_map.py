"""The maps at the head of a journey's log."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from markupsafe import Markup

from travelkit.drawing.labels import Box
from travelkit.drawing.maps import entries
from travelkit.drawing.maps.contents import HexContents
from travelkit.drawing.maps.frame import KeyEntry, MapFrame, MapKey, MapSheet, Scale, Size
from travelkit.drawing.maps.grid import HexGrid, extent, least_radius
from travelkit.drawing.maps.layer import LIGHT, HexLayer
from travelkit.drawing.maps.routes import tracks
from travelkit.drawing.svg import INK
from travelkit.drawing.symbols.map_symbols import is_secret_place
from travelkit.drawing.symbols.ways import Run, runs_through
from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.region.land import Land
from travelkit.words import Words

_LARGEST_RADIUS = 10
_LEAST_HEIGHT = 45
_MARGIN = 3
_MOST_LANDMARKS = 8  # off the route, when the scale is small
_LARGEST_KEY = 0.45  # of the height
# How much is drawn round the route, in radii. The less there is, the shorter the key.
_SURROUNDINGS = (9, 2, 0)


def route_maps(land: Land, words: Words, size: Size, journey: tracks.JourneyTracks) -> list[MapSheet]:
    """The whole route and, if that is too small for hex numbers, parts of it that number every hex."""
    assert land.map is not None, "a journey with no hex map is drawn by strip_map"
    route = _Route(land, land.map, words, size, journey)
    whole = route.view(route.hexes)
    maps = [route.draw(whole, words.plain("map-route"))]
    parts = [] if whole.numbered else list(route.parts())
    for number, view in enumerate(parts, 1):
        maps.append(route.draw(view, words.plain("map-route-part", number=number, count=len(parts))))
    return maps


@dataclass(frozen=True)
class _View:
    frame: MapFrame
    grid: HexGrid
    area: Box  # what it may show of the map, in radii

    @property
    def numbered(self) -> bool:
        return self.grid.radius >= least_radius(self.grid.layout)


@dataclass(frozen=True)
class _Route:
    land: Land
    map: HexMap
    words: Words
    size: Size
    journey: tracks.JourneyTracks

    @cached_property
    def hexes(self) -> dict[Hex, None]:
        """Every hex that the log may cite, with those that the party entered first."""
        journey = self.journey
        every = chain(journey.true_track, journey.plan, *journey.believed)
        return dict.fromkeys(at for at in every if at in self.map.terrain)

    def parts(self) -> Iterator[_View]:
        """Each takes as many of the next hexes not yet shown as it has room for."""
        left = list(self.hexes)
        while left:
            fitting = 1 + bisect_left(range(2, len(left) + 1), True, key=lambda n: self._too_many(left[:n]))
            view = self.view(left[:fitting])
            yield view
            shown = self._shown(view)
            left[:] = [at for at in left[fitting:] if at not in shown]

    def _too_many(self, hexes: Collection[Hex]) -> bool:
        """The first test spares a search for the terrain of a vast area."""
        needed = extent(self.map.layout, hexes)
        longest = max(needed.width, needed.height) * least_radius(self.map.layout)
        return longest > max(self.size) or not self.view(hexes).numbered

    def view(self, hexes: Collection[Hex]) -> _View:
        """As large as it can be, with a key to all that it shows."""
        needed = extent(self.map.layout, hexes)
        for around in _SURROUNDINGS:
            area = needed.grown(around + 0.2)
            near = [at for at in HexGrid(self.map.layout, 1).within(area) if at in self.map.terrain]
            key = MapKey(self._key_entries(near), 0, scaled=True, least_row=tracks.KEY_ROW)
            below = MapFrame.key_below(self.size, key)
            options = MapFrame.key_to_right(self.size, key)
            if below.key.height <= below.height * _LARGEST_KEY:
                options.insert(0, below)
            if options:
                return self._fitted(options, needed, area)
        taller = replace(below, height=below.height * (1 - _LARGEST_KEY) + below.key.height)
        return self._fitted([taller], needed, area)

    def _fitted(self, options: Sequence[MapFrame], needed: Box, area: Box) -> _View:
        needed = needed.grown(0.5)

        def radius_on(frame: MapFrame) -> float:
            room = frame.field.grown(-_MARGIN)
            return min(room.width / needed.width, room.height / needed.height, _LARGEST_RADIUS)

        frame = max(options, key=radius_on)
        radius = radius_on(frame)
        frame = frame.trimmed(max((needed.height + 2.4) * radius + 2 * _MARGIN, _LEAST_HEIGHT))
        return _View(frame, HexGrid.looking_at(self.map, radius, needed, frame.field.grown(-0.5)), area)

    def _key_entries(self, shown: Collection[Hex]) -> list[KeyEntry]:
        places = (place for at in shown for place in self.land.places_at.get(at, ()))
        has_secret = any(is_secret_place(self.land, place) for place in places)
        return [
            *tracks.key_entries(self.journey, self.words),
            *entries.way_entries(self.land, self.map, set(shown), self.words),
            *entries.terrain_entries(self.land, {self.map.terrain[at] for at in shown}, self.words),
            *([entries.secrecy_entry(self.words, secret=True)] if has_secret else []),
        ]

    def _shown(self, view: _View) -> dict[Hex, str]:
        near = set(HexGrid(self.map.layout, 1).within(view.area))
        inside = view.grid.within(view.frame.field)
        return {at: self.map.terrain[at] for at in inside if at in near and at in self.map.terrain}

    def draw(self, view: _View, title: str) -> MapSheet:
        shown = self._shown(view)
        frame = view.frame.with_entries(self._key_entries(shown))
        contents = HexContents(self.land, view.grid, shown, view.frame.field, view.numbered, self.hexes)
        contents.mark_places(self._sites(contents))
        return frame.sheet(title, self._parts(contents), Scale(view.grid.radius, self.land, self.words))

    def _sites(self, contents: HexContents) -> list[Hex]:
        """Those on the way come first, and so have first call on the room for a name."""
        places = [at for at in self.land.places_at if at in contents.hexes]
        on_the_way = [at for at in places if at in self.hexes]
        others = [at for at in places if at not in self.hexes]
        return on_the_way + (others if contents.numbered else others[:_MOST_LANDMARKS])

    def _parts(self, contents: HexContents) -> list[Markup]:
        grid = contents.grid
        journey = self.journey
        shown = contents.hexes

        def runs(lines: Sequence[Sequence[Hex]], aside: float) -> list[Run]:
            offset = aside * min(1.2, max(0.5, grid.radius * 0.14))
            parts = (run for line in lines for run in runs_through(line, shown.__contains__, grid.centre))
            return [tracks.keeping_right(run, offset) for run in parts]

        planned = runs([journey.plan], 0)
        true = runs([journey.true_track], 1)
        nights = [(day, at) for day, at in journey.camps if at in shown]
        camps = tracks.CampMarks(contents.occupancy, nights, grid.centre)
        tracks.reserve(contents.occupancy, planned + true)
        contents.name_places(7.5)
        layer = HexLayer(self.map, contents, LIGHT)
        return [
            tracks.plan_line(planned),
            layer.ground(),
            layer.numbers(at for at in shown if at not in self.hexes),
            tracks.believed_line(runs(journey.believed, -0.5)),
            tracks.true_line(true),
            tracks.start_dot(true if journey.true_track[0] in shown else []),
            camps.dots(),
            layer.places(),
            camps.numbers(),
            layer.numbers((at for at in shown if at in self.hexes), INK, cleared=True),
        ]
