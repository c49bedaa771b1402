"""Some or all of a hex map: its terrain, ways, places, numbers and names."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from markupsafe import Markup

from travelkit.drawing.labels.captions import Label, draw_labels, place_name, set_beside
from travelkit.drawing.labels.occupancy import Box, Occupancy
from travelkit.drawing.maps.hexes.grid import HexGrid
from travelkit.drawing.maps.secrecy import has_secrets
from travelkit.drawing.paths import joined, solid, stroke
from travelkit.drawing.svg import ACCENT, FAINT, GREY, INK, PAPER
from travelkit.drawing.symbols import ways
from travelkit.drawing.symbols.glyphs import Stamp
from travelkit.drawing.symbols.map_symbols import (
    RING,
    place_symbols,
    rings,
    terrain_glyphs,
    terrain_symbols,
    waters,
)
from travelkit.drawing.symbols.place_art import PLACE_ART
from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.region.land import Land, Place

_NOTHING = Markup()
_LEAST_SYMBOL_RADIUS = 3.6
# How bad it is for a name to cover each.
_NUMBER, _SYMBOL, _SYMBOL_EDGE = 9, 1.5, 0.4


@dataclass(frozen=True)
class Inks:
    terrain: str = INK
    grid: str = FAINT
    ways: str = INK
    roads: str = ACCENT
    places: str = ACCENT
    numbers: str = INK
    rim: str | None = INK


FULL = Inks()
LIGHT = Inks("#9a958d", "#d2cec7", "#8a857e", GREY, INK, GREY, None)  # for something else to be drawn on top


class HexLayer:
    """Where hexes are too small to tell apart, one symbol stands for the commonest terrain of several."""

    def __init__(
        self,
        land: Land,
        hexmap: HexMap,
        grid: HexGrid,
        hexes: Iterable[Hex],
        bounds: Box,
        numbered: bool = True,
    ) -> None:
        self.land, self.map, self.grid, self.occupancy = land, hexmap, grid, Occupancy(bounds)
        self.hexes = {at: hexmap.terrain[at] for at in hexes}
        self.numbered = numbered
        self.coarseness = ceil(_LEAST_SYMBOL_RADIUS / grid.radius)
        self.unnamed: list[Place] = []
        self._labels: list[Label] = []
        self._sites: dict[Hex, Box] = {}
        self._stamps: dict[bool, list[Stamp]] = {False: [], True: []}  # by whether they are secret
        self._insets: list[Stamp] = []
        self._secrets = has_secrets(land.places.values())

    def mark_places(self, hexes: Iterable[Hex]) -> None:
        """A hex's places stand in a row with its terrain. At a small scale, any with no room is left out."""
        radius = self.grid.radius
        for at in hexes:
            places = self.land.places_at[at][:2]
            rooms = [self._room(place) * (0.7 if places[1:] else 1) for place in places]
            glyph = terrain_glyphs(self.land).get(self.hexes[at]) if self.numbered else None
            inset = max(radius * 1.36 - sum(rooms), radius * 0.4) if glyph else 0
            box = Box.at(self.grid.centre(at), sum(rooms) + inset, max(*rooms, inset * 0.75))
            if not self.numbered and self.occupancy.cost(box):
                continue
            self._sites[at] = box
            self.occupancy.add(box, owner=box)
            left = complex(box.left, box.centre.imag)
            for place, room in zip(places, rooms, strict=True):
                secret = self._is_secret(place)
                size = room / (2 * RING) if secret else room
                self._stamps[secret].append((PLACE_ART[place.symbol], left + room / 2, size))
                left += room
            if glyph:
                self._insets.append((glyph, left + inset * 0.53, inset * 0.92))

    def _room(self, place: Place) -> float:
        """The plain marker says little, so it leaves more of the hex to the terrain."""
        radius = self.grid.radius
        room = max(3.6, min(radius * 0.78, 5 + radius * 0.3))
        return room * (0.62 if place.symbol == "site" else 1) + self._is_secret(place) * room * 0.14

    def _is_secret(self, place: Place) -> bool:
        return self._secrets and not place.known

    def name_places(self, points: float) -> None:
        if self.numbered and self._sites:
            radius = self.grid.radius
            for at in self.hexes:
                self.occupancy.add(self.grid.number_box(at), _NUMBER)
                if self.hexes[at] and at not in self._sites:
                    self.occupancy.add(Box.at(self.grid.centre(at), radius, radius * 0.6), _SYMBOL_EDGE)
                    self.occupancy.add(Box.at(self.grid.centre(at), radius * 0.4, radius * 0.3), _SYMBOL)
        for at, site in self._sites.items():
            for place in self.land.places_at[at]:
                name = place_name(place.name, points, self._is_secret(place))
                if found := set_beside(self.occupancy, site, list(name.shapes())):
                    self._labels.append(found)
                else:
                    self.unnamed.append(place)

    def ground(self, inks: Inks, under: Markup = _NOTHING) -> Markup:
        """All but the places. `under` shows through it."""
        grid, terrain = self._coarse() if self.coarseness > 1 else (self.grid, self.hexes)
        wet = {at: None for at, id in terrain.items() if id in waters(self.land)}
        dry = {at for at, id in terrain.items() if id and at not in wet}  # no coast against the unexplored
        parts = [terrain_symbols(list(self._terrain(grid, terrain)), inks.terrain)]
        if self.coarseness == 1:
            parts.insert(0, grid.outlines(terrain, inks.grid))
        if inks.rim:
            parts.append(stroke(grid.rim(terrain, self.map.terrain), 0.35, inks.rim))
        weight = min(1.25, 0.45 + self.grid.radius * 0.055)
        coast, ripples = ways.shores(grid, wet, dry, inks.ways)
        parts += [ripples, *(style(runs, weight, inks.ways, inks.roads) for style, runs in self._ways())]
        if self.numbered:
            parts.append(
                self._numbers(inks.numbers, (at for at in wet if not dry.isdisjoint(at.neighbours())))
            )
        parts += [terrain_symbols(self._insets, inks.terrain, halo=True), coast]
        return under + joined(parts)

    def places(self, inks: Inks) -> Markup:
        symbols = place_symbols(self._stamps[False] + self._stamps[True], inks.places)
        return rings(self._stamps[True], secret=True) + symbols + draw_labels(self._labels)

    def _coarse(self) -> tuple[HexGrid, dict[Hex, str]]:
        step = self.coarseness
        votes: defaultdict[Hex, Counter[str]] = defaultdict(Counter)
        for at, terrain in self.hexes.items():
            votes[Hex((at.q + step // 2) // step, (at.r + step // 2) // step)][terrain] += 1
        grid = HexGrid(self.grid.layout, self.grid.radius * step, self.grid.origin)
        inner = self.occupancy.bounds.grown(-grid.radius * 0.8)
        return grid, {
            at: count.most_common(1)[0][0] for at, count in votes.items() if inner.has(grid.centre(at))
        }

    def _terrain(self, grid: HexGrid, terrain: dict[Hex, str]) -> Iterator[Stamp]:
        glyphs, radius = terrain_glyphs(self.land), grid.radius
        size = min(radius * 1.16, 6 + radius * 0.62)
        for at, id in terrain.items():
            if id in glyphs and not (self.coarseness == 1 and at in self._sites):
                yield glyphs[id], grid.centre(at) + self.numbered * radius * 0.08j, size

    def _ways(self) -> Iterator[tuple[ways.Style, Sequence[ways.Run]]]:
        """Each kind keeps to its own part of a hex, so that a road beside a river hides neither."""
        radius = self.grid.radius
        yield ways.border, self._runs(self.map.borders, -0.44)
        yield ways.canyon, self._runs(self.map.canyons, -0.3)
        rivers = self._runs(self.map.rivers, 0.4, dry_only=True)
        yield ways.river, [ways.meandering(run, radius) for run in rivers] if self.coarseness == 1 else rivers
        yield ways.road, self._runs(self.map.roads, 0)

    def _runs(self, lines: Iterable[Sequence[Hex]], offset: float, dry_only: bool = False) -> list[ways.Run]:
        shift = offset * self.grid.radius * (1j if self.grid.layout.pointy else 1)
        afloat, runs = waters(self.land), list[ways.Run]()
        for line in lines:
            if shown := self.hexes.keys() & line:
                wet = {at for at in line if dry_only and self.map.terrain.get(at) in afloat}
                wet = wet if wet != set(line) else set()
                # Shifted the other way in the water, a river's mouth falls on the coast.
                spots = {at: self.grid.centre(at) + (-shift if at in wet else shift) for at in line}
                runs += ways.runs_through(line, (shown - wet).__contains__, spots.__getitem__)
        return runs

    def _numbers(self, colour: str, inshore: Iterable[Hex]) -> Markup:
        """Lines break for a number, and a number gives way to a name."""
        names = Occupancy(self.occupancy.bounds)
        for each in self._labels:
            names.add(each.box)
        boxes = {at: self.grid.number_box(at) for at in self.hexes}
        shown = [at for at, box in boxes.items() if not (self._labels and names.cost(box))]
        hexmap = self.map
        lines = (*hexmap.roads, *hexmap.rivers, *hexmap.canyons, *hexmap.borders)
        crossed = set(inshore).union(*(self.hexes.keys() & line for line in lines))
        cleared = solid((boxes[at].grown(0.25).outline for at in shown if at in crossed), PAPER)
        return cleared + self.grid.numbers(shown, colour)
