"""The bound kit's cover, how-to page, contents and colophon."""

from collections.abc import Sequence
from importlib.metadata import version

from travelkit.drawing.cover import cover_picture
from travelkit.region.model import Region
from travelkit.rendering.documents import ContentsRow
from travelkit.rendering.pieces.context import gm_context
from travelkit.rendering.pieces.render import pieces_of
from travelkit.rendering.theme import Theme
from travelkit.wording import credits

_LONGEST_BLURB = 500
_PICTURE_SIZE = 96  # mm


def render_front(region: Region, theme: Theme, contents: Sequence[ContentsRow]) -> str:
    about = region.about
    return theme.render(
        "print/front.html",
        **gm_context(region, "Travel kit"),
        blurb=about if len(str(about)) <= _LONGEST_BLURB and not about.images else "",
        picture=cover_picture(region.land, _PICTURE_SIZE),
        page_letter="",
        documents=pieces_of(region),
        contents=contents,
        credits=credits,
        version=version("travelkit"),
    )
