"""Draws some or all of a hex map: its terrain, roads, rivers, places and numbers."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from markupsafe import Markup

from travelkit.drawing.labels import Occupancy
from travelkit.drawing.maps.contents import HexContents
from travelkit.drawing.maps.grid import HexGrid
from travelkit.drawing.maps.zones import zone_bands, zone_letters
from travelkit.drawing.svg import ACCENT, FAINT, GREY, INK, PAPER, joined, solid, straight, stroke, unit, xy
from travelkit.drawing.symbols import ways
from travelkit.drawing.symbols.glyphs import Stamp
from travelkit.drawing.symbols.map_symbols import terrain_glyphs, terrain_symbols, waters
from travelkit.geography.hexes import Face, Hex
from travelkit.geography.hexmap import HexMap

_LEAST_SYMBOL_RADIUS = 3.6


@dataclass(frozen=True)
class MapColours:
    terrain: str = INK
    grid: str = FAINT
    ways: str = INK
    roads: str = ACCENT
    places: str = ACCENT
    numbers: str = INK
    rim: str | None = INK


FULL = MapColours()
# For something else to be drawn on top.
LIGHT = MapColours("#8a857e", "#d2cec7", "#8a857e", GREY, INK, GREY, None)


@dataclass(frozen=True)
class HexLayer:
    """Where hexes are too small to tell apart, one symbol stands for the commonest terrain of several."""

    map: HexMap
    contents: HexContents
    colours: MapColours = FULL

    @property
    def _hexes_to_a_symbol(self) -> int:
        """Across, and down."""
        return ceil(_LEAST_SYMBOL_RADIUS / self.contents.grid.radius)

    def ground(self) -> Markup:
        """All but the places and the numbers."""
        contents = self.contents
        colours = self.colours
        in_detail = self._hexes_to_a_symbol == 1
        grid, terrain = (contents.grid, contents.hexes) if in_detail else self._coarse()
        parts = [grid.outlines(terrain, colours.grid)] if in_detail else []
        if colours.rim:
            explored = dict.fromkeys(at for at, id in terrain.items() if id)
            unexplored = dict.fromkeys(at for at in terrain if at not in explored)
            parts.append(stroke(grid.between(explored, unexplored), 0.35, GREY))
            parts.append(stroke(grid.rim(terrain, self.map.terrain), 0.35, colours.rim))
        coast, ripples = shores(grid, *self._wet_and_dry(terrain), colours.ways)
        weight = min(1.25, 0.45 + contents.grid.radius * 0.055)
        lines = (style(runs, weight, colours.ways, colours.roads) for style, runs in self._ways(in_detail))
        symbols = terrain_symbols(list(self._terrain(grid, terrain, in_detail)), colours.terrain)
        beside_places = terrain_symbols(contents.beside_places, colours.terrain, halo=True)
        zoned = contents.land, contents.grid, contents.hexes
        letters = zone_letters(*zoned, [it.box for it in contents.labels]) if contents.numbered else Markup()
        return joined([zone_bands(*zoned), *parts, ripples, *lines, symbols, beside_places, coast, letters])

    def places(self) -> Markup:
        return self.contents.draw_places(self.colours.places)

    def numbers(self, hexes: Iterable[Hex], colour: str | None = None, cleared: bool = False) -> Markup:
        """Lines break for a number, and a number gives way to a name. `cleared` puts bare paper under all."""
        contents = self.contents
        if not contents.numbered:
            return Markup()
        names = Occupancy(contents.occupancy.bounds)
        for each in contents.labels:
            names.add(each.box)
        boxes = {at: contents.grid.number_box(at) for at in hexes}
        shown = [at for at, box in boxes.items() if not (contents.labels and names.cost(box))]
        crossed = set(shown) if cleared else self._crossed()
        paper = solid(
            (boxes[at].grown(contents.grid.radius * 0.055).outline for at in shown if at in crossed), PAPER
        )
        return paper + contents.grid.numbers(shown, colour or self.colours.numbers)

    def _crossed(self) -> set[Hex]:
        """The hexes whose number a line, a coast or its ripples may run through."""
        wet, dry = self._wet_and_dry(self.contents.hexes)
        inshore = {at for at in wet if not dry.isdisjoint(at.neighbours())}
        inshore |= {at for at in dry if any(at.neighbour(face) in wet for face in (5, 0, 1))}
        return inshore.union(
            *self.map.roads, *self.map.trails, *self.map.rivers, *self.map.canyons, *self.map.borders
        )

    def _wet_and_dry(self, terrain: Mapping[Hex, str]) -> tuple[dict[Hex, None], set[Hex]]:
        """What is unexplored is neither, so it has no coast."""
        afloat = waters(self.contents.land)
        wet = {at: None for at, id in terrain.items() if id in afloat}
        return wet, {at for at, id in terrain.items() if id and at not in wet}

    def _coarse(self) -> tuple[HexGrid, Mapping[Hex, str]]:
        step = self._hexes_to_a_symbol
        fine = self.contents.grid
        votes: defaultdict[Hex, Counter[str]] = defaultdict(Counter)
        for at, terrain in self.contents.hexes.items():
            votes[Hex((at.q + step // 2) // step, (at.r + step // 2) // step)][terrain] += 1
        grid = HexGrid(fine.layout, fine.radius * step, fine.origin)
        inner = self.contents.occupancy.bounds.grown(-grid.radius * 0.8)
        return grid, {
            at: count.most_common(1)[0][0] for at, count in votes.items() if inner.has(grid.centre(at))
        }

    def _terrain(self, grid: HexGrid, terrain: Mapping[Hex, str], in_detail: bool) -> Iterator[Stamp]:
        contents = self.contents
        glyphs = terrain_glyphs(contents.land)
        for at, id in terrain.items():
            if id in glyphs and not (in_detail and at in contents.sites):
                yield glyphs[id], *contents.symbol_spot(grid, at)

    def _ways(self, in_detail: bool) -> Iterator[tuple[ways.Style, Sequence[ways.Run]]]:
        lines = self.contents.lines
        rivers = lines.rivers
        if in_detail:
            rivers = [ways.meandering(run, self.contents.grid.radius) for run in rivers]
        yield ways.border, lines.borders
        yield ways.canyon, lines.canyons
        yield ways.river_style(self.contents.land), rivers
        yield ways.trail, lines.trails
        yield ways.road, lines.roads


def shores(grid: HexGrid, wet: Collection[Hex], dry: Collection[Hex], ink: str) -> tuple[Markup, Markup]:
    """A rounded coast, and the finer lines that echo it out in the water."""
    edges = [(at, face) for at in wet for face, beyond in enumerate(at.neighbours()) if beyond in dry]
    weight = min(0.55, 0.2 + grid.radius * 0.03)

    def line(offshore: float, share: float) -> Markup:
        bends = (_bend(grid, at, face, wet, dry, offshore * min(grid.radius, 11)) for at, face in edges)
        return stroke(bends, weight * share, ink)

    return line(0, 1), line(0.085, 0.36) + line(0.19, 0.24)


def _bend(
    grid: HexGrid, at: Hex, face: Face, wet: Collection[Hex], dry: Collection[Hex], offshore: float
) -> str:
    """From the middle of one edge of the coast, clockwise round the water, to the middle of the next."""
    start, corner = grid.edge(at, face)
    out = unit(corner - start) * 1j * offshore
    middle = (start + corner) / 2 + out
    before = at.neighbour(face - 1)
    beyond = at.neighbour(face + 1)
    path = f"M{xy(middle)}" if before in wet or before in dry else straight(start + out, middle)
    if beyond not in wet and beyond not in dry:
        return f"{path}L{xy(corner + out)}"
    _, end = grid.edge(at, face + 1) if beyond in dry else grid.edge(beyond, face - 1)
    next_out = unit(end - corner) * 1j * offshore
    return f"{path}Q{xy(corner + (out + next_out) / 1.5)} {xy((corner + end) / 2 + next_out)}"
