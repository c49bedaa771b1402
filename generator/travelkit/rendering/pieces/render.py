"""Every printed piece of a region, as HTML."""

from collections.abc import Callable

from travelkit.kit.rolling import Kit
from travelkit.region.model import Region
from travelkit.region.public import public_view
from travelkit.rendering.documents import PIECES, Audience, Piece
from travelkit.rendering.pieces.almanac import almanac
from travelkit.rendering.pieces.context import gm_context, public_context
from travelkit.rendering.pieces.flowcharts import flowcharts
from travelkit.rendering.pieces.gazetteer import map_pages
from travelkit.rendering.pieces.handouts import handouts
from travelkit.rendering.pieces.journeys import journeys
from travelkit.rendering.pieces.next_days import next_days
from travelkit.rendering.pieces.notes import notes
from travelkit.rendering.pieces.screen import screen
from travelkit.rendering.pieces.tables import tables
from travelkit.rendering.theme import Theme
from travelkit.wording.modes import words_for


def _map(kit: Kit) -> dict[str, object]:
    region = kit.region
    return map_pages(region.land, region.paper, words_for(region.rules.mode), region.about, region.notes)


_GM_PIECES: dict[str, Callable[[Kit], dict[str, object]]] = {
    "next": next_days,
    "screen": screen,
    "flowcharts": flowcharts,
    "map": _map,
    "almanac": almanac,
    "journeys": journeys,
    "tables": tables,
    "notes": notes,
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
        context = gm_context(kit.region, piece.title) | _GM_PIECES[piece.name](kit)
        others = [other for other in pieces_of(kit.region) if other is not piece]
        context["other_pieces"] = [other for other in others if other.audience is Audience.GM]
    else:
        public = public_view(kit.region)
        context = public_context(public, piece.title) | handouts(public)
    return theme.render(f"print/{piece.name}.html", page_letter=piece.letter, **context)


def render_pieces(kit: Kit, theme: Theme) -> dict[str, bytes]:
    """The HTML of each piece, by its path in the output folder."""
    pieces = pieces_of(kit.region)
    return {piece.path(kit.region.id, "html"): render_piece(kit, theme, piece).encode() for piece in pieces}
