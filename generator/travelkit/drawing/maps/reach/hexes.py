"""The hexes in reach, shaded by the first day on which the party can enter each."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from markupsafe import Markup

from travelkit.drawing.labels.captions import Caption
from travelkit.drawing.labels.occupancy import Box
from travelkit.drawing.maps.frame import entries
from travelkit.drawing.maps.frame.key import KeyEntry
from travelkit.drawing.maps.frame.map_frame import Size
from travelkit.drawing.maps.frame.scale import hex_size
from travelkit.drawing.maps.hexes.contents import HexContents
from travelkit.drawing.maps.hexes.grid import HexGrid, extent, least_radius
from travelkit.drawing.maps.hexes.layer import HexLayer, MapColours
from travelkit.drawing.maps.reach.key import RunningKey
from travelkit.drawing.maps.reach.reach_map import SMALL, ReachMap
from travelkit.drawing.maps.secrecy import is_secret_place
from travelkit.drawing.paths import arrowhead, solid, straight, stroke
from travelkit.drawing.svg import FAINT, GREY, INK, PAPER, drawing, element
from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.lists import grouped, listed
from travelkit.region.land import Land
from travelkit.wording import maps as say
from travelkit.wording.modes import Words

# One for each day, and then round again.
_SHADES = (PAPER, "#ebe8e3", "#d8d4cd", "#c4bfb7")
_LARGEST_RADIUS = 8
_LARGEST_WIDE_RADIUS = 6  # a map as wide as the page is no taller than it need be
_MARGIN = 0.6
_SWATCH = 1.9
_START_PEN = 0.8
_START_COST = 1.5  # how bad it is for a name to cover a little of that line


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
    left_out = say.UP_TO_DAY.format(day=day_cut - 1) if whole_days else say.NEAREST_ONLY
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
        return ReachMap(drawing(width, height, self.words.fill(say.REACH_MAP), parts), width, height)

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
        yield self._swatch(say.START, PAPER, INK, _START_PEN * 0.8)
        for n, (shade, days) in enumerate(self._by_shade().items()):
            yield self._swatch(
                (say.ON_DAY if n else say.REACHED_ON_DAY).format(days=listed(days, "or")), shade
            )
        if faded:
            yield self._swatch(say.OUT_OF_REACH, PAPER, FAINT, 0.1)
        places = (place for at in self.days for place in self.land.places_at.get(at, ()))
        if any(is_secret_place(self.land, place) for place in places):
            secret = entries.secrecy_entry(secret=True, size=2.6)
            yield KeyEntry(secret.picture, secret.caption, 2 * _SWATCH)
        yield from entries.way_entries(self.land, self.map, self.days, self.words)
        yield KeyEntry(lambda at: Markup(), Caption((hex_size(self.land, self.words),)), 0)
        yield KeyEntry(_north_arrow, Caption((say.NORTH,), bold=True), 1.6)

    def _swatch(self, words: str, shade: str, ink: str = GREY, pen: float = 0.3) -> KeyEntry:
        def picture(at: complex) -> Markup:
            return stroke(
                [HexGrid(self.map.layout, _SWATCH * 0.9, at).shape(Hex(0, 0))], pen, ink, fill=shade
            )

        return KeyEntry(picture, Caption((words,)), 2 * _SWATCH)


def _north_arrow(at: complex) -> Markup:
    return stroke([straight(at + 1.6j, at)], 0.3) + solid([arrowhead(at - 1.8j, -1j, 2)])
