"""Shares the width of a page between the day grid's terrains."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from travelkit.drawing.svg import POINT
from travelkit.drawing.text_metrics import text_width
from travelkit.region.land import Terrain

# In millimetres. print/almanac.css has the same size of type.
_TYPE = 9 * POINT
_NARROWEST = 11.5
_WIDEST = 22
_PADDING = 1.4
_TIMES_AND_LABELS = 68  # the least that they need
_ROOMY_LABELS = 85  # with more than this, the eye loses its way from a label to its marks


class DayColumns(NamedTuple):
    """More terrains than fit across a page are set in bands, one below another in each day."""

    bands: list[Sequence[Terrain]]
    widths: list[float]


def day_columns(
    terrains: Sequence[Terrain], page_width: float, cells: Mapping[Terrain, Iterable[str]]
) -> DayColumns:
    """`cells` are any texts, beside a terrain's name, that its column should hold unbroken."""
    room = page_width - _TIMES_AND_LABELS
    needed = {terrain: _width([*str(terrain.name).split(), *cells.get(terrain, ())]) for terrain in terrains}
    for count in range(1, len(terrains) + 1):
        length = ceil(len(terrains) / count)
        bands = [terrains[start : start + length] for start in range(0, len(terrains), length)]
        widths = [max(needed[each] for each in column if each) for column in zip_longest(*bands)]
        if sum(widths) <= room:
            spare = max(0, page_width - _ROOMY_LABELS - sum(widths)) / len(widths)
            return DayColumns(bands, [round(width + min(spare, _WIDEST), 1) for width in widths])
    return DayColumns([()], [])


def _width(texts: Iterable[str]) -> float:
    widest = max((text_width(text, _TYPE, bold=True) for text in texts), default=0)
    return round(min(_WIDEST, max(_NARROWEST, widest + _PADDING)), 1)
