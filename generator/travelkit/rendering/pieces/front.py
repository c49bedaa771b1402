"""The bound kit's cover, how-to page, contents and colophon."""

from collections.abc import Sequence
from fractions import Fraction
from importlib.metadata import version

from travelkit.drawing.cover import cover_picture
from travelkit.region.model import Region
from travelkit.rendering.documents import ContentsRow
from travelkit.rendering.pieces.context import gm_context
from travelkit.rendering.pieces.render import pieces_of
from travelkit.rendering.theme import Theme
from travelkit.wording import credits

_LONGEST_BLURB = 500
_MOST_CONTENTS = 76
_LEFT_COLUMN = Fraction(2, 5)

Contents = Sequence[ContentsRow]


def _in_two_columns(contents: Contents) -> tuple[Contents, Contents]:
    """Cut at the first piece that starts far enough down."""
    pieces = (n for n, row in enumerate(contents) if row.level == 1)
    cut = next((n for n in pieces if n >= _LEFT_COLUMN * len(contents)), len(contents))
    return contents[:cut], contents[cut:]


def render_front(region: Region, theme: Theme, contents: Contents) -> str:
    land, about = region.land, region.about
    if len(contents) > _MOST_CONTENTS:
        contents = [row for row in contents if row.level == 1]
    return theme.render(
        "print/front.html",
        **gm_context(region, "Travel kit"),
        blurb=about if len(str(about)) <= _LONGEST_BLURB and not about.images else "",
        picture=cover_picture(land, 96),
        page_letter="",
        documents=pieces_of(region),
        contents=_in_two_columns(contents),
        credits=credits,
        version=version("travelkit"),
    )
