"""Where a hex map's roads, rivers, canyons and borders run on the paper."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from travelkit.drawing.maps.hexes.grid import HexGrid
from travelkit.drawing.symbols.map_symbols import waters
from travelkit.drawing.symbols.ways import Run, runs_through
from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap, Line
from travelkit.region.land import Land


class HexLines(NamedTuple):
    borders: list[Run]
    canyons: list[Run]
    rivers: list[Run]
    roads: list[Run]


def hex_lines(land: Land, hexmap: HexMap, grid: HexGrid, shown: Collection[Hex]) -> HexLines:
    """Each kind keeps to its own part of a hex, so that a road beside a river hides neither."""

    def runs(lines: Iterable[Line], offset: float, stops_at: Collection[str] = ()) -> list[Run]:
        shift = offset * grid.radius * (1j if grid.layout.pointy else 1)
        found: list[Run] = []
        for line in lines:
            if inside := {at for at in line if at in shown}:
                wet = {at for at in line if hexmap.terrain.get(at) in stops_at}
                wet = wet if wet != set(line) else set()
                # Shifted the other way in the water, a river's mouth falls on the coast.
                spots = {at: grid.centre(at) + (-shift if at in wet else shift) for at in line}
                found += runs_through(line, (inside - wet).__contains__, spots.__getitem__)
        return found

    return HexLines(
        borders=runs(hexmap.borders, -0.44),
        canyons=runs(hexmap.canyons, -0.3),
        rivers=runs(hexmap.rivers, 0.4, stops_at=waters(land)),
        roads=runs(hexmap.roads, 0),
    )
