"""Every printed piece of a region, as HTML."""

from collections.abc import Callable

from travelkit.kit.rolling import Kit
from travelkit.region.model import Region
from travelkit.region.public import public_view
from travelkit.rendering.documents import PIECES, Audience, Piece
from travelkit.rendering.pieces.almanac import almanac_context
from travelkit.rendering.pieces.context import gm_context, public_context
from travelkit.rendering.pieces.flowcharts import flowcharts_context
from travelkit.rendering.pieces.handouts import handouts_context
from travelkit.rendering.pieces.journeys import journeys_context
from travelkit.rendering.pieces.map import map_context
from travelkit.rendering.pieces.next_days import next_days_context
from travelkit.rendering.pieces.notes import notes_context
from travelkit.rendering.pieces.screen import screen_context
from travelkit.rendering.pieces.tables import tables_context
from travelkit.rendering.theme import Theme

_GM_PIECES: dict[str, Callable[[Kit], dict[str, object]]] = {
    "next": next_days_context,
    "screen": screen_context,
    "flowcharts": flowcharts_context,
    "map": map_context,
    "almanac": almanac_context,
    "journeys": journeys_context,
    "tables": tables_context,
    "notes": notes_context,
}


def pieces_of(region: Region) -> list[Piece]:
    """The pieces that have something to print for this region."""
    names = {*_GM_PIECES, "handouts"}
    if not region.handouts:
        names.discard("handouts")
    if all(page.for_players for page in region.pages):
        names.discard("notes")
    return [piece for piece in PIECES if piece.name in names]


def render_piece(kit: Kit, theme: Theme, piece: Piece) -> str:
    """The players' piece is given only the public view."""
    if piece.audience is Audience.GM:
        context = gm_context(kit.region, piece.name) | _GM_PIECES[piece.name](kit)
        others = [other for other in pieces_of(kit.region) if other is not piece]
        context["other_pieces"] = [other for other in others if other.audience is Audience.GM]
    else:
        public = public_view(kit.region)
        context = public_context(public, piece.name) | handouts_context(public)
    return theme.render(f"print/{piece.name}.html", page_letter=piece.letter, **context)


def render_pieces(kit: Kit, theme: Theme) -> dict[str, bytes]:
    """The HTML of each piece, by its path in the output folder."""
    pieces = pieces_of(kit.region)
    return {piece.path(kit.region.id, "html"): render_piece(kit, theme, piece).encode() for piece in pieces}
