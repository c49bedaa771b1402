"""A region's own part of each site. The players' part is made from the public view and nothing else."""

from collections.abc import Mapping
from textwrap import shorten

from travelkit.drawing.flowcharts import bracket_flowchart_file, day_flowchart_file
from travelkit.drawing.maps.tabletop import TabletopGrid
from travelkit.region.model import Region
from travelkit.region.public import PublicRegion
from travelkit.rendering.documents import KIT_PDF, MAP_PICTURE, PIECES, Audience
from travelkit.rendering.pieces.map import has_map
from travelkit.rendering.pieces.render import pieces_of
from travelkit.rendering.site.images import images_in
from travelkit.rendering.site.listing import ListingEntry
from travelkit.rendering.site.local_rules import LocalRules
from travelkit.rendering.site.pages import Menu, PageLink, SitePages
from travelkit.rendering.site.reference import add_reference_page, charts, reference_links
from travelkit.rendering.site.search import INDEX_FILE, piece_passages
from travelkit.rendering.theme import Theme
from travelkit.wording.rulebook import Rulebook

SUMMARY_LENGTH = 180


def players_files(
    region: PublicRegion, theme: Theme, pdf: bool, pieces: Mapping[str, bytes], tabletop: bool
) -> tuple[dict[str, bytes], ListingEntry]:
    """`pieces` is the printed pieces' HTML by path, for the search."""
    pages = _region_pages(Audience.PLAYERS, region, theme, pdf, tabletop)
    pages.passages += piece_passages(Audience.PLAYERS, region.id, pieces, pages.words)
    return _finished(region, pages)


def gm_files(
    region: Region, theme: Theme, pdf: bool, pieces: Mapping[str, bytes], tabletop: bool
) -> tuple[dict[str, bytes], ListingEntry]:
    pages = _region_pages(Audience.GM, region, theme, pdf, tabletop)
    pages.passages += piece_passages(Audience.GM, region.id, pieces, pages.words)
    day = day_flowchart_file(Rulebook.of(region))
    pages.add_file(f"{region.id}/flowchart-day.svg", day)
    if region.rules.brackets:
        pages.add_file(f"{region.id}/flowchart-brackets.svg", bracket_flowchart_file(region.rules))
    return _finished(region, pages)


def _region_pages(
    audience: Audience, region: Region | PublicRegion, theme: Theme, pdf: bool, tabletop: bool
) -> SitePages:
    is_private = isinstance(region, Region) and not region.handouts
    home = PageLink(f"{region.id}/index.html", str(region.name), is_private)
    written = {
        PageLink(f"{region.id}/pages/{page.slug}.html", page.title, is_private or not page.for_players): page
        for page in region.pages
    }
    local_rules = LocalRules.of(region)
    reference = reference_links(local_rules, f"{region.id}/rules/")
    pages = SitePages(
        audience, local_rules, Menu(reference, (home, *written), f"{region.id}/{INDEX_FILE}"), theme
    )
    for link in reference:
        add_reference_page(pages, link, regions=(), rules_differ=False)
    pieces = pieces_of(region) if isinstance(region, Region) else PIECES
    pages.add(
        home,
        "region.html",
        region=region,
        charts=charts(local_rules),
        documents=[piece for piece in pieces if piece.audience is audience],
        has_map=has_map(region.land),
        kit_pdf=KIT_PDF,
        map_picture=MAP_PICTURE,
        tabletop=tabletop and region.land.map and TabletopGrid.of(region.land.map),
        pdf=pdf,
    )
    for link, page in written.items():
        pages.add(link, "page.html", page=page)
    for path, image in images_in(region).items():
        pages.add_file(f"{region.id}/{path}", image)
    return pages


def _finished(region: Region | PublicRegion, pages: SitePages) -> tuple[dict[str, bytes], ListingEntry]:
    pages.add_index(pages.passages)
    entry = ListingEntry(
        id=region.id,
        name=str(region.name),
        summary=shorten(str(region.about), SUMMARY_LENGTH, placeholder="…"),
        local_rules=pages.local_rules,
        passages=pages.passages,
        secret=pages.menu.local[0].secret,
    )
    return pages.files, entry
