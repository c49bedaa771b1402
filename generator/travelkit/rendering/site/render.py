"""A region's pages need only that region; the shared pages need only each region's Listing."""

from collections.abc import Mapping, Sequence

from travelkit.region.model import Region
from travelkit.region.public import public_view
from travelkit.rendering.documents import ASSETS, KIT_PDF, PIECES, Audience
from travelkit.rendering.pieces.render import pieces_of
from travelkit.rendering.site.listing import Listing, ListingEntry
from travelkit.rendering.site.region_pages import gm_files, players_files
from travelkit.rendering.site.top_pages import top_files
from travelkit.rendering.theme import Theme


def render_region_site(
    region: Region, theme: Theme, pdf: bool, printed: Mapping[str, bytes] | None = None
) -> tuple[dict[str, bytes], Listing]:
    """`printed` is the printed pieces' HTML by path, which only the GM's search reads."""
    files, gm = gm_files(region, theme, pdf, printed or {})
    listing = Listing(
        id=region.id,
        paper=region.paper.value,
        pdf=pdf,
        pieces=[piece.name for piece in pieces_of(region)],
        gm=gm.model_dump(mode="json"),
        players=None,
    )
    if region.handouts:
        public_files, players = players_files(public_view(region), theme, pdf)
        listing["players"] = players.model_dump(mode="json")
        files |= public_files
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
        files |= top_files(audience, [ListingEntry.model_validate(region) for region in regions], theme)
        files |= {f"{audience}/{ASSETS}/{name}": content for name, content in theme.assets.items()}
    return files
