"""The next days' hex map: all of it if its numbers can be read, or else the hexes round the party."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from travelkit.drawing.labels import Box, Caption, shortened
from travelkit.drawing.maps import entries
from travelkit.drawing.maps.contents import HexContents
from travelkit.drawing.maps.frame import KeyEntry, Size, hex_size
from travelkit.drawing.maps.grid import HexGrid, extent, least_radius
from travelkit.drawing.maps.layer import HexLayer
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
from travelkit.drawing.svg import GREY, arrowhead, drawing, joined, solid, straight, stroke, unit
from travelkit.drawing.symbols.map_symbols import is_secret_place
from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.region.land import Land, Place
from travelkit.words import Words

_NUMBER_POINTS = 6.1  # a shade over 6, so that rounding never takes a number below it
_LEAST_RADIUS = 5.5  # leaves room for a place beside its terrain
_LARGEST_RADIUS = 15
_LARGEST_PART_RADIUS = 8  # rather than larger hexes, part of a map shows more of them
_MARGIN = 0.7
_SLACK = 0.4  # in radii, round the hexes that part of a map must hold
_OUTLINE_COST = 1.5  # how bad it is for a name to cover a little of a heavy line
_COMPASS = 19
_MOST_UNNAMED = 4


@dataclass(frozen=True)
class HexesInReach:
    land: Land
    map: HexMap
    words: Words
    reach: Sequence[Hex]  # soonest first
    at: Hex
    toward: Hex | None = None
    thinks_at: Hex | None = None

    def draw(self, room: Size) -> ReachMap:
        width, tallest = room
        # The key of the whole map is never shorter than that of a part.
        field = Box(0, 0, width, tallest - self._key(self.map.terrain, width).height)
        radius, hexes = self._shown(field.grown(-_MARGIN))
        field = field._replace(bottom=extent(self.map.layout, hexes).height * radius + 2 * _MARGIN)
        grid = HexGrid.centred(self.map.layout, radius, hexes, field.centre)
        grid = replace(grid, least_points=_NUMBER_POINTS)
        shown = {at: self.map.terrain[at] for at in hexes}
        contents = HexContents(self.land, grid, shown, field, needed=shown)
        contents.mark_places(at for at in shown if at in self.land.places_at)
        outlines = list(self._outlines(contents))
        arrow = list(self._arrow(contents))
        compass = self._compass(contents)
        contents.name_places(9 if radius > 9 else 8)
        layer = HexLayer(self.map, contents)
        key = self._key(shown, width, north=not compass)
        parts = [layer.ground(), layer.numbers(shown), *outlines, layer.places(), *arrow, compass]
        height = field.bottom + key.height
        svg = drawing(width, height, self.words.plain("map-reach-picture"), [*parts, key.draw(field.bottom)])
        ids = set(shown.values())
        terrains = tuple(terrain for terrain in self.land.terrain.values() if terrain.id in ids)
        spots: dict[Hex | Place, MapSpot] = {at: MapSpot(grid.centre(at), grid.shape(at)) for at in shown}
        return ReachMap(svg, width, height, terrains, " ".join(self._left_out(contents)), spots)

    def _shown(self, room: Box) -> tuple[float, Collection[Hex]]:
        """The radius, and the hexes. Part of a map is centred on as much of the reach as will fit."""
        layout = self.map.layout
        least = max(_LEAST_RADIUS, least_radius(layout, _NUMBER_POINTS))

        def radius_for(hexes: Collection[Hex], slack: float = _SLACK) -> float:
            needed = extent(layout, hexes).grown(slack)
            return min(room.width / needed.width, room.height / needed.height)

        if (radius := radius_for(self.map.terrain, 0)) >= least:
            return min(radius, _LARGEST_RADIUS), self.map.terrain
        marked = [at for at in (self.at, self.toward, self.thinks_at) if at is not None]
        if radius_for(marked) < least:
            marked = marked[:-1] or marked
        wanted = [*marked, *self.at.neighbours(), *self.reach]
        count = bisect_left(range(2, len(wanted) + 1), True, key=lambda n: radius_for(wanted[:n]) < least) + 1
        radius = least if wanted[count:] else max(least, min(radius_for(wanted), _LARGEST_PART_RADIUS))
        grid = HexGrid.looking_at(self.map, radius, extent(layout, wanted[:count]), room)
        return radius, [at for at in grid.within(room) if at in self.map.terrain] or [self.at]

    def _outlines(self, contents: HexContents) -> Iterator[Markup]:
        grid = contents.grid
        for at, outline in {self.thinks_at: believed_outline, self.at: party_outline}.items():
            if at is not None and at in contents.hexes:
                for face in range(6):
                    contents.occupancy.add_line(*grid.edge(at, face), cost=_OUTLINE_COST)
                yield outline(grid.shape(at))

    def _arrow(self, contents: HexContents) -> Iterator[Markup]:
        """Across the edge between the two hexes, or as near it as their numbers allow."""
        if self.toward is None:
            return
        grid = contents.grid
        start, end = grid.centre(self.at), grid.centre(self.toward)
        length = min(grid.radius * 0.8, 8)
        numbers = [grid.number_box(at) for at in (self.at, self.toward)]
        spots = [start + (end - start) * share for share in (0.54, 0.6, 0.66, 0.72, 0.4, 0.34, 0.28)]
        heading = unit(end - start)

        def box(spot: complex) -> Box:
            return Box.round([spot - heading * length * 0.3, spot + heading * length * 0.3]).grown(length / 5)

        spot = min(spots, key=lambda spot: sum(map(box(spot).meets, numbers)))
        contents.keep_clear(box(spot))
        yield party_arrow(spot, heading, length)

    def _compass(self, contents: HexContents) -> Markup:
        """A hex with its six directions, if there is room beside the map."""
        layout = self.map.layout
        field = contents.occupancy.bounds
        if (field.width - extent(layout, contents.hexes).width * contents.grid.radius) / 2 < _COMPASS:
            return Markup()
        box = Box(field.right - _COMPASS, field.bottom - _COMPASS, field.right, field.bottom)
        if not field.holds(box):
            return Markup()
        contents.occupancy.add(box)
        middle = Hex(0, 0)
        grid = HexGrid(layout, 3.4, box.centre)
        ways = [unit(grid.centre(at) - box.centre) for at in middle.neighbours()]
        names = (self.words.plain(f"map-compass-{layout.compass(face).lower()}") for face in range(6))
        return joined([
            grid.outlines([middle], GREY),
            stroke((straight(box.centre, box.centre + way * 4) for way in ways), 0.2),
            solid(arrowhead(box.centre + way * 5, way, 1.4) for way in ways),
            *(Caption((name,)).draw(box.centre + way * 7.5) for name, way in zip(names, ways, strict=True)),
        ])  # fmt: skip

    def _left_out(self, contents: HexContents) -> Iterator[str]:
        words = self.words
        if len(contents.hexes) < len(self.map.terrain):
            yield words.plain("map-nearest-only")
        if contents.unnamed[_MOST_UNNAMED:]:
            yield words.plain("map-many-names-left-out")
        elif contents.unnamed:
            yield words.plain("map-names-left-out", places=words.either(map(self._located, contents.unnamed)))

    def _located(self, place: Place) -> str:
        assert place.hex is not None
        label = self.map.layout.label(place.hex)
        return self.words.plain("map-place-in-hex", place=shortened(str(place.name)), hex=label)

    def _key(self, shown: Collection[Hex], width: float, north: bool = True) -> RunningKey:
        return RunningKey(self._entries(shown, north), width)

    def _entries(self, shown: Collection[Hex], north: bool) -> Iterator[KeyEntry]:
        words = self.words
        here = "map-party-here-and-thinks" if self.thinks_at == self.at else "map-party-here"
        yield self._outline_entry(party_outline, words.plain(here))
        if self.toward is not None:
            yield arrow_entry(words.plain("map-party-toward", to=self.map.layout.label(self.toward)))
        if self.thinks_at in shown and self.thinks_at != self.at:
            yield self._outline_entry(believed_outline, words.plain("map-party-thinks"))
        places = (place for place in self.land.places.values() if place.hex in shown)
        if any(is_secret_place(self.land, place) for place in places):
            yield secret_entry(words)
        yield from entries.way_entries(self.land, self.map, shown, words)
        yield KeyEntry(lambda at: Markup(), Caption((hex_size(self.land, words),)), 0)
        if north:
            yield KeyEntry(_north_arrow, Caption((words.plain("map-north-arrow"),), bold=True), 1.6)

    def _outline_entry(self, outline: Callable[[str, float], Markup], text: str) -> KeyEntry:
        def picture(at: complex) -> Markup:
            return outline(HexGrid(self.map.layout, 1.9, at).shape(Hex(0, 0)), 0.63)

        return KeyEntry(picture, Caption((text,)), MARK_WIDTH)


def _north_arrow(at: complex) -> Markup:
    return stroke([straight(at + 1.8j, at)], 0.35) + solid([arrowhead(at - 2j, -1j, 2.2)])
