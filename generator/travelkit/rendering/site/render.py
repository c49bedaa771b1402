"""A region's pages need only that region; the shared pages need only each region's Listing."""

from collections.abc import Sequence

from travelkit.region.model import Region
from travelkit.region.public import public_view
from travelkit.rendering.documents import ASSETS, KIT_PDF, PIECES, Audience
from travelkit.rendering.pieces.render import pieces_of
from travelkit.rendering.site.listing import Listing
from travelkit.rendering.site.reference import reference_files
from travelkit.rendering.site.region_pages import gm_files, players_files
from travelkit.rendering.theme import Theme


def render_region_site(region: Region, theme: Theme, pdf: bool) -> tuple[dict[str, bytes], Listing]:
    files, gm = gm_files(region, theme, pdf)
    pieces = [piece.name for piece in pieces_of(region)]
    listing = Listing(id=region.id, paper=region.paper.value, pdf=pdf, pieces=pieces, gm=gm, players=None)
    if region.handouts:
        public, listing["players"] = players_files(public_view(region), theme, pdf)
        files |= public
    return files, listing


def render_shared_site(listings: Sequence[Listing], theme: Theme) -> dict[str, bytes]:
    listings = sorted(listings, key=lambda listing: listing["id"])
    index = theme.render("site/output.html", listings=listings, documents=PIECES, kit_pdf=KIT_PDF)
    files = {"index.html": index.encode()}
    entries = {
        Audience.GM: [listing["gm"] for listing in listings],
        Audience.PLAYERS: [listing["players"] for listing in listings if listing["players"]],
    }
    for audience, regions in entries.items():
        files |= reference_files(audience, regions, theme)
        files |= {f"{audience}/{ASSETS}/{name}": content for name, content in theme.assets.items()}
    return files
