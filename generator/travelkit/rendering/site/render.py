"""A region's pages need only that region; the shared pages need only each region's Listing."""

from collections.abc import Mapping, Sequence
from typing import Any

from travelkit.lists import natural_order
from travelkit.region.model import Region
from travelkit.region.public import public_view
from travelkit.rendering.documents import ASSETS, KIT_PDF, PIECES, Audience
from travelkit.rendering.layout.browser_styles import for_browser
from travelkit.rendering.pieces.map import has_map
from travelkit.rendering.pieces.render import pieces_of
from travelkit.rendering.site.listing import Listing
from travelkit.rendering.site.region_pages import gm_files, players_files
from travelkit.rendering.site.search import WORDS_FILE, words_script
from travelkit.rendering.site.top_pages import top_files
from travelkit.rendering.theme import Theme

_MAP = b'class="figure map'


def render_region_site(
    region: Region, theme: Theme, pdf: bool, printed: Mapping[str, bytes]
) -> tuple[dict[str, bytes], dict[str, Any]]:
    """The region's files, and its Listing as JSON.

    `printed` is the printed pieces' HTML by path, of which each site's search reads its own.
    """
    files, gm = gm_files(region, theme, pdf, printed)
    pieces = [piece.name for piece in pieces_of(region)]
    listing = Listing(
        id=region.id,
        paper=region.paper.value,
        pdf=pdf,
        pieces=pieces,
        has_map=has_map(region.land),
        first_has_map=_MAP in printed.get(PIECES[0].path(region.id, "html"), b""),
        gm=gm,
    )
    if region.handouts:
        public_files, listing.players = players_files(public_view(region), theme, pdf, printed)
        files |= public_files
    return files, listing.model_dump(mode="json")


def render_shared_site(stored: Sequence[dict[str, Any]], theme: Theme) -> dict[str, bytes]:
    """Raises pydantic's ValidationError for a listing that is damaged, or is from another version."""
    listings = sorted(map(Listing.model_validate, stored), key=lambda each: (natural_order(each.id), each.id))
    index = theme.render("site/output.html", listings=listings, documents=PIECES, kit_pdf=KIT_PDF)
    files = {"index.html": index.encode()}
    # Without this, GitHub Pages leaves out every name that starts with an underscore.
    files[f"{Audience.PLAYERS}/.nojekyll"] = b""
    entries = {
        Audience.GM: [listing.gm for listing in listings],
        Audience.PLAYERS: [listing.players for listing in listings if listing.players],
    }
    for audience, regions in entries.items():
        files |= top_files(audience, regions, theme)
        files[f"{audience}/{ASSETS}/{WORDS_FILE}"] = words_script()
        files |= {
            f"{audience}/{ASSETS}/{name}": for_browser(name, data) for name, data in theme.assets.items()
        }
    return files
