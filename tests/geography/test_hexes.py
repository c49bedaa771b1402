from itertools import pairwise
from math import dist, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from travelkit.geography.hexes import Hex, Layout, line

NUMBERS = st.integers(-30, 30)
HEXES = st.builds(Hex, NUMBERS, NUMBERS)
LAYOUTS = st.builds(Layout, st.booleans(), st.booleans())


@pytest.mark.parametrize(
    ("layout", "neighbours"),
    [
        (Layout(), "N 0403 NE 0504 SE 0505 S 0405 SW 0305 NW 0304"),
        (Layout(even_shifted=False), "N 0403 NE 0503 SE 0504 S 0405 SW 0304 NW 0303"),
        (Layout(pointy=True), "NE 0503 E 0504 SE 0505 SW 0405 W 0304 NW 0403"),
        (Layout(pointy=True, even_shifted=False), "NE 0403 E 0504 SE 0405 SW 0305 W 0304 NW 0303"),
    ],
)
def test_neighbours_of_0404(layout, neighbours):
    around = enumerate(layout.hex_at(4, 4).neighbours())
    assert " ".join(f"{layout.compass(face)} {layout.label(at)}" for face, at in around) == neighbours


@settings(derandomize=True)
@given(LAYOUTS, NUMBERS, NUMBERS)
def test_labels_and_centres_agree_with_the_hexes(layout, column, row):
    at = layout.hex_at(column, row)
    assert layout.column_and_row(at) == (column, row)
    for near in at.neighbours():
        assert dist(layout.centre(at), layout.centre(near)) == pytest.approx(sqrt(3))


@settings(derandomize=True)
@given(HEXES, HEXES)
def test_a_line_is_a_shortest_chain_of_neighbours(start, end):
    hexes = line(start, end)
    assert (hexes[0], hexes[-1], len(hexes)) == (start, end, start.steps_to(end) + 1)
    assert all(at.steps_to(to) == 1 for at, to in pairwise(hexes))
