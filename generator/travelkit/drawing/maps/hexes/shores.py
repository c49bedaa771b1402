"""The coast between wet hexes and dry ones."""

from collections.abc import Collection

from markupsafe import Markup

from travelkit.drawing.maps.hexes.grid import HexGrid
from travelkit.drawing.paths import straight, stroke, unit, xy
from travelkit.geography.hexes import Face, Hex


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
