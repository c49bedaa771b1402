"""The rows of a day's grid, and how its terrains are shared between columns."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from travelkit.region.land import Terrain


class GridRow(NamedTuple):
    """It has either a cell for each terrain, or `text` across them all."""

    kind: str  # for the stylesheet
    label: str = ""
    aside: str = ""  # under the label
    cells: Mapping[Terrain, str] = {}
    text: Markup = Markup()
    hour: Fraction | int = 0
    style: str = ""  # a second class, beside its kind


def in_bands(terrains: Sequence[Terrain], most: int) -> list[Sequence[Terrain]]:
    """More terrains than fit across a page are set in bands, one below another in each day."""
    length = ceil(len(terrains) / ceil(len(terrains) / most)) if terrains else 1
    return [terrains[start : start + length] for start in range(0, max(1, len(terrains)), length)]
