"""A region's pages need only that region; the shared pages need only each region's Listing."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from travelkit.lists import natural_order
from travelkit.region.model import Region
from travelkit.region.public import public_view
from travelkit.rendering.documents import ASSETS, KIT_PDF, PIECES, Audience
from travelkit.rendering.layout.stylesheets import for_browser
from travelkit.rendering.pieces.map import has_map
from travelkit.rendering.pieces.render import pieces_of
from travelkit.rendering.site.listing import Listing, ListingEntry
from travelkit.rendering.site.local_rules import LocalRules
from travelkit.rendering.site.pages import Menu, PageLink, SitePages
from travelkit.rendering.site.reference import add_reference_page, all_reference_links, reference_links
from travelkit.rendering.site.region_pages import gm_files, players_files
from travelkit.rendering.site.search import INDEX_FILE
from travelkit.rendering.theme import Theme, wording_context

_MAP = b'class="figure map'


def render_region_site(
    region: Region, theme: Theme, pdf: bool, printed: Mapping[str, bytes], tabletop: bool = True
) -> tuple[dict[str, bytes], dict[str, Any]]:
    """The region's files, and its Listing as JSON.

    `printed` is the printed pieces' HTML by path, of which each site's search reads its own.
    """
    files, gm = gm_files(region, theme, pdf, printed, tabletop)
    pieces = [piece.name for piece in pieces_of(region)]
    listing = Listing(
        id=region.id,
        paper=region.paper,
        pdf=pdf,
        pieces=pieces,
        has_map=has_map(region.land),
        first_has_map=_MAP in printed.get(PIECES[0].path(region.id, "html"), b""),
        gm=gm,
    )
    if region.handouts:
        public_files, listing.players = players_files(public_view(region), theme, pdf, printed, tabletop)
        files |= public_files
    return files, listing.model_dump(mode="json")


def render_shared_site(stored: Sequence[dict[str, Any]], theme: Theme) -> dict[str, bytes]:
    """Raises pydantic's ValidationError for a listing that is damaged, or is from another version."""
    listings = sorted(map(Listing.model_validate, stored), key=lambda each: (natural_order(each.id), each.id))
    shared = LocalRules.shared_by([listing.gm.local_rules for listing in listings])
    context = wording_context(shared.book) | {"rules": shared.rules}
    index = theme.render("site/output.html", **context, listings=listings, documents=PIECES, kit_pdf=KIT_PDF)
    files = {"index.html": index.encode()}
    # Without this, GitHub Pages leaves out every name that starts with an underscore.
    files[f"{Audience.PLAYERS}/.nojekyll"] = b""
    entries = {
        Audience.GM: [listing.gm for listing in listings],
        Audience.PLAYERS: [listing.players for listing in listings if listing.players],
    }
    for audience, regions in entries.items():
        files |= _top_files(audience, regions, theme)
        files |= {
            f"{audience}/{ASSETS}/{name}": for_browser(name, data) for name, data in theme.assets.items()
        }
    return files


def _top_files(audience: Audience, regions: Sequence[ListingEntry], theme: Theme) -> dict[str, bytes]:
    """They give the regions' own rules if all play alike, and otherwise the standard ones."""
    local_rules = LocalRules.shared_by([region.local_rules for region in regions])
    homes = tuple(PageLink(f"{region.id}/index.html", region.name, region.secret) for region in regions)
    pages = SitePages(audience, local_rules, Menu(reference_links(local_rules), homes, INDEX_FILE), theme)
    rules_differ = bool(regions) and local_rules.standard
    # Even a page that is not in the menu is written, as someone may have its address.
    for link in all_reference_links(pages.words).values():
        add_reference_page(pages, link, regions=regions, rules_differ=rules_differ)
    # Every hit is one region's, so that nobody is led to numbers that no table plays by.
    found = []
    for region in regions:
        for passage in region.passages:
            needs_region = len(regions) > 1 and passage.page != region.name
            found.append(
                replace(passage, page=f"{region.name} · {passage.page}") if needs_region else passage
            )
    pages.add_index(found or pages.passages)
    return pages.files
