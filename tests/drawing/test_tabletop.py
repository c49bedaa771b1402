"""map.png lines up with a virtual tabletop's grid."""

from io import BytesIO
from math import sqrt

import pytest
from PIL import Image

from support.regions import grid, region_of
from travelkit.drawing.maps.tabletop import TabletopGrid, png_of, tabletop_svg

LONG = 2 * 140 / sqrt(3)  # from corner to corner


@pytest.mark.parametrize("top", ["flat", "pointy"])
@pytest.mark.parametrize("shifted", ["even", "odd"])
def test_each_hex_is_where_the_grid_expects_it(top, shifted):
    land = region_of(grid(["pppp"] * 4, more=f"top: {top}\n  shifted: {shifted}")).land
    image = Image.open(BytesIO(png_of(tabletop_svg(land, land.map)))).convert("L")
    settings = TabletopGrid.of(land.map)
    assert settings == (140, *image.size, top == "pointy", shifted == "even")
    if top == "pointy":
        image = image.transpose(Image.Transpose.TRANSPOSE)
    assert image.size == (round(LONG * (0.75 * 4 + 0.25)), 140 * 4.5)
    for column in range(4):
        for row in range(1, 4):
            x = round(LONG * (0.75 * column + 0.5))
            y = 140 * row + 70 * ((column % 2 == 1) == settings.second_is_shifted)
            edge, beside = (image.crop((x - 9, at - 1, x + 9, at + 1)).getextrema() for at in (y, y - 4))
            assert (edge[1] < 235, beside[0]) == (True, 255)


@pytest.mark.parametrize(("side", "size"), [(37, 140), (50, 100), (100, 50), (200, 25)])
def test_a_large_map_has_smaller_hexes(side, size):
    settings = TabletopGrid.of(
        region_of(grid(["p" * side] * side), "journeys: {out: {from: 0101, to: 0102}}").land.map
    )
    assert settings.size == size
    assert settings.width * settings.height <= 25_000_000
