"""The bound kit's cover, how-to page, contents and colophon."""

import math
from collections.abc import Sequence
from itertools import pairwise

from travelkit import __version__
from travelkit.drawing.cover import cover_picture
from travelkit.region.model import Region
from travelkit.rendering.documents import ContentsRow, sources_of
from travelkit.rendering.pieces.context import gm_context
from travelkit.rendering.pieces.map import has_map
from travelkit.rendering.pieces.render import pieces_of
from travelkit.rendering.theme import Theme
from travelkit.words import words_for

_LONGEST_BLURB = 500
_PICTURE_SIZE = 96  # mm
_ROWS_A_PAGE = 64


def _in_columns(contents: Sequence[ContentsRow]) -> list[Sequence[ContentsRow]]:
    """Two even columns for each page. CSS could balance them, but by laying the page out a dozen times."""
    columns = 2 * math.ceil(len(contents) / _ROWS_A_PAGE)
    cuts = [len(contents) * number // columns for number in range(1, columns)]
    # A piece's title goes with the rows under it.
    cuts = [cut - 1 if contents[cut - 1].level == 1 else cut for cut in cuts]
    return [contents[start:end] for start, end in pairwise([0, *cuts, len(contents)])]


def render_front(region: Region, theme: Theme, contents: Sequence[ContentsRow]) -> str:
    about = region.about
    return theme.render(
        "print/front.html",
        **gm_context(region, "kit"),
        blurb=about if len(str(about)) <= _LONGEST_BLURB and not about.images else "",
        picture=cover_picture(region.land, _PICTURE_SIZE, words_for(region.rules)),
        page_letter="",
        documents=pieces_of(region),
        has_map=has_map(region.land),
        columns=_in_columns(contents),
        sources=sources_of(region.rules),
        version=__version__,
    )
