"""The map of the next days: where the party starts, and how far it can get on each day."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.labels import Box, Caption, shortened
from travelkit.drawing.maps import entries
from travelkit.drawing.maps.arranging import scaled
from travelkit.drawing.maps.contents import HexContents
from travelkit.drawing.maps.crawls import DIAGRAM_SIZES, MARGIN, CrawlDiagram, Spots, laid_out, places_of
from travelkit.drawing.maps.frame import KeyEntry, MapFrame, MapKey, Size, hex_size
from travelkit.drawing.maps.grid import HexGrid, extent, least_radius
from travelkit.drawing.maps.layer import HexLayer, MapColours
from travelkit.drawing.svg import (
    FAINT,
    GREY,
    INK,
    PAPER,
    arrowhead,
    drawing,
    element,
    joined,
    solid,
    straight,
    stroke,
)
from travelkit.drawing.symbols.map_symbols import is_secret_place
from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.lists import grouped
from travelkit.region.land import Land, Link, Place
from travelkit.words import Words

# In millimetres. A map of this size leaves room for a box beside it.
SMALL = (116, 100)
_RUNNING_POINTS = 7
_RUNNING_ROW = 4.2
_RUNNING_GAP = 0.9
_RUNNING_SPACE = 2.8
_RUNNING_INDENT = 0.3  # keeps a thick line inside the drawing
# One for each day, and then round again.
_SHADES = (PAPER, "#ebe8e3", "#d8d4cd", "#c4bfb7")
_LARGEST_RADIUS = 8
_LARGEST_WIDE_RADIUS = 6  # a map as wide as the page is no taller than it need be
_MARGIN = 0.6
_SWATCH = 1.9
_START_PEN = 0.8
_START_COST = 1.5  # how bad it is for a name to cover a little of that line
_CRAWL_HEIGHTS = (0.55, 0.7, 0.85, 1)  # of the page
_MOST_STRETCH = 2.2
_CRAWL_KEY_ROW = 5.4


class ReachMap(NamedTuple):
    svg: Markup
    width: float
    height: float
    left_out: str = ""  # a sentence, if there is no room for all that is in reach

    @property
    def is_small(self) -> bool:
        return self.width <= SMALL[0]


def _cut_short(words: Words, last_day: int | None) -> str:
    """`last_day` is the last that is shown whole, if any is."""
    return words.plain("map-nearest-only") if last_day is None else words.plain("map-up-to-day", day=last_day)


class RunningKey:
    def __init__(self, entries: Iterable[KeyEntry], width: float) -> None:
        self._placed: list[tuple[KeyEntry, complex]] = []
        at = 0j
        for each in entries:
            caption = replace(each.caption, points=_RUNNING_POINTS).wrapped(
                width - each.picture_width - _RUNNING_GAP, 1
            )
            length = each.picture_width + _RUNNING_GAP + caption.width
            if _RUNNING_INDENT + at.real + length > width:
                at = (at.imag + _RUNNING_ROW) * 1j
            self._placed.append((replace(each, caption=caption), at))
            at += length + _RUNNING_SPACE
        self.height = at.imag + _RUNNING_ROW

    def draw(self, top: float) -> Markup:
        parts = []
        for each, at in self._placed:
            left = at + complex(_RUNNING_INDENT, top + _RUNNING_ROW / 2)
            parts.append(each.picture(left + each.picture_width / 2))
            parts.append(each.caption.draw(left + each.picture_width + _RUNNING_GAP, flush_left=True))
        return joined(parts)


def hexes_in_reach(land: Land, words: Words, days: Mapping[Hex, int], page: Size) -> ReachMap:
    """`days` has the number of each hex's first day. It is in time order, so the start comes first."""
    assert land.map is not None
    hexmap = land.map
    reached = list(days.items())

    def nearest(count: int) -> _ShadedHexes:
        return _ShadedHexes(land, hexmap, words, dict(reached[:count]))

    whole = nearest(len(reached))
    if whole.fits(SMALL):
        return whole.draw(SMALL, _LARGEST_RADIUS)
    if whole.fits(page):
        return whole.draw(page, _LARGEST_WIDE_RADIUS)
    count = bisect_left(range(1, len(reached)), True, key=lambda n: not nearest(n).fits(page))
    _, day_cut = reached[count]
    whole_days = [day for day in days.values() if day < day_cut]
    shown = nearest(len(whole_days) or count)
    left_out = _cut_short(words, day_cut - 1 if whole_days else None)
    return shown.draw(page, _LARGEST_WIDE_RADIUS, is_whole=False)._replace(left_out=left_out)


@dataclass(frozen=True)
class _ShadedHexes:
    land: Land
    map: HexMap
    words: Words
    days: Mapping[Hex, int]

    def fits(self, size: Size) -> bool:
        return self._radius(size) >= least_radius(self.map.layout)

    def _radius(self, size: Size) -> float:
        width, height = size
        needed = extent(self.map.layout, self.days)
        room = Box(0, 0, width, height - self._key(width).height).grown(-_MARGIN)
        return min(room.width / needed.width, room.height / needed.height)

    @property
    def _beyond(self) -> dict[Hex, None]:
        """The hexes next to those in reach, which show what stops the party."""
        around = (to for at in self.days for to in at.neighbours())
        return {at: None for at in around if at in self.map.terrain and at not in self.days}

    def _by_shade(self) -> dict[str, list[int]]:
        days = list(dict.fromkeys(self.days.values()))
        return grouped(days, lambda day: _SHADES[days.index(day) % len(_SHADES)])

    def _framed(self, room: Box, radius: float, beyond: Collection[Hex]) -> tuple[Box, HexGrid]:
        """The hexes beyond reach get whatever room is left over."""
        layout = self.map.layout
        around = extent(layout, [*self.days, *beyond])
        field = room._replace(bottom=min(around.height * radius + 2 * _MARGIN, room.bottom))
        all_fit = around.width * radius <= field.width and around.height * radius <= field.height
        centred = [*self.days, *beyond] if all_fit else self.days
        return field, HexGrid.centred(layout, radius, centred, field.centre)

    def draw(self, size: Size, largest_radius: float, is_whole: bool = True) -> ReachMap:
        width, tallest = size
        radius = min(self._radius(size), largest_radius)
        key = self._key(width)
        beyond = self._beyond if is_whole else {}
        field, grid = self._framed(Box(0, 0, width, tallest - key.height), radius, beyond)
        faded = [at for at in beyond if field.grown(-radius * 0.86).has(grid.centre(at))]
        shown = {at: self.map.terrain[at] for at in (*self.days, *faded)}
        contents = HexContents(self.land, grid, shown, field, needed=self.days)
        contents.mark_places(at for at in self.days if at in self.land.places_at)
        start = next(iter(self.days))
        for face in range(6):
            contents.occupancy.add_line(*grid.edge(start, face), cost=_START_COST)
        contents.name_places(7)
        layer = HexLayer(self.map, contents, MapColours(rim=None))
        veil = "".join(map(grid.shape, faded))
        parts = [
            *self._shading(grid),
            layer.ground(),
            element("path", d=veil, fill=PAPER, fill_opacity=0.68) if veil else Markup(),
            *self._limits(grid),
            stroke([grid.shape(start)], _START_PEN),
            layer.places(),
            layer.numbers(self.days),
            self._key(width, faded=bool(faded)).draw(field.bottom),
        ]
        height = field.bottom + key.height
        return ReachMap(drawing(width, height, self.words.plain("map-reach-picture"), parts), width, height)

    def _shading(self, grid: HexGrid) -> Iterator[Markup]:
        for shade, days in self._by_shade().items():
            yield solid((grid.shape(at) for at, day in self.days.items() if day in days), shade)

    def _limits(self, grid: HexGrid) -> Iterator[Markup]:
        """A line round each day's reach, for a printer that loses the shades."""
        so_far: set[Hex] = set()
        for hexes in grouped(self.days, self.days.get).values():
            so_far.update(hexes)
            yield stroke(grid.rim(hexes, so_far), 0.4, GREY)

    def _key(self, width: float, faded: bool = True) -> RunningKey:
        return RunningKey(self._entries(faded and bool(self._beyond)), width)

    def _entries(self, faded: bool) -> Iterator[KeyEntry]:
        words = self.words
        yield self._swatch(words.plain("map-start"), PAPER, INK, _START_PEN * 0.8)
        for n, (shade, days) in enumerate(self._by_shade().items()):
            text = words.plain("map-day" if n else "map-reached-on-day", days=words.either(days))
            yield self._swatch(text, shade)
        if faded:
            yield self._swatch(words.plain("map-out-of-reach"), PAPER, FAINT, 0.1)
        places = (place for at in self.days for place in self.land.places_at.get(at, ()))
        if any(is_secret_place(self.land, place) for place in places):
            secret = entries.secrecy_entry(words, secret=True, size=2.6)
            yield KeyEntry(secret.picture, secret.caption, 2 * _SWATCH)
        yield from entries.way_entries(self.land, self.map, self.days, words)
        yield KeyEntry(lambda at: Markup(), Caption((hex_size(self.land, words),)), 0)
        yield KeyEntry(_north_arrow, Caption((words.plain("map-north"),), bold=True), 1.6)

    def _swatch(self, text: str, shade: str, ink: str = GREY, pen: float = 0.3) -> KeyEntry:
        def picture(at: complex) -> Markup:
            return stroke(
                [HexGrid(self.map.layout, _SWATCH * 0.9, at).shape(Hex(0, 0))], pen, ink, fill=shade
            )

        return KeyEntry(picture, Caption((text,)), 2 * _SWATCH)


def _north_arrow(at: complex) -> Markup:
    return stroke([straight(at + 1.6j, at)], 0.3) + solid([arrowhead(at - 1.8j, -1j, 2)])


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
            left_out = _cut_short(self.words, last_day - 1 if earlier else None)
        sheet = diagram.sheet(self.words.plain("map-reach-picture"), self.start)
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
            placed = dict(zip(names, moved, strict=True))
            for sizes in DIAGRAM_SIZES if size == page else DIAGRAM_SIZES[:-1]:
                diagram = CrawlDiagram(self.land, self.words, frame, placed, links, sizes)
                if diagram.labelled(names):
                    return diagram
        return None

    def _afresh(self, links: Sequence[Link], homes: Spots, page: Size) -> CrawlDiagram | None:
        frame = self._frame(links, page)
        return laid_out(self.land, self.words, links or [self.start], frame, homes, self._names(links))

    def _names(self, links: Sequence[Link]) -> dict[Place, str]:
        return {place: self._name(place) for place in places_of(self.land, [self.start, *links])}

    def _name(self, place: Place) -> str:
        name = shortened(str(place.name))
        if place is self.start:
            return self.words.plain("map-place-at-start", place=name)
        if place in self.places:
            return self.words.plain("map-place-on-day", place=name, day=self.places[place])
        return self.words.plain("map-place-out-of-reach", place=name)

    def _frame(self, links: Sequence[Link], size: Size) -> MapFrame:
        sample = Caption((self.words.plain("map-day", days=self.places[self.start]),), 7, bold=True)
        keyed = [
            *entries.link_entries(self.land, links, self.words),
            *entries.secrecy_entries(places_of(self.land, links), self.words, ringed=True),
            entries.entry(sample.draw, self.words.plain("map-earliest-day")),
        ]
        return MapFrame.key_below(size, MapKey(keyed, 0, least_row=_CRAWL_KEY_ROW))


def _sizes(page: Size) -> Iterator[Size]:
    width, height = page
    yield SMALL
    yield from ((width, height * share) for share in _CRAWL_HEIGHTS)
