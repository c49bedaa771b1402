"""A region's own part of each site. The players' part is made from the public view and nothing else."""

from textwrap import shorten

from travelkit.drawing.flowcharts import bracket_flowchart_file, day_flowchart_file
from travelkit.region.model import Region
from travelkit.region.public import PublicRegion
from travelkit.rendering.documents import KIT_PDF, PIECES, Audience
from travelkit.rendering.pieces.render import pieces_of
from travelkit.rendering.site.images import images_in
from travelkit.rendering.site.listing import ListingEntry, packed
from travelkit.rendering.site.pages import PageLink, Pages, charts
from travelkit.rendering.site.search import table_passages
from travelkit.rendering.theme import Theme
from travelkit.wording.features import features_of

SUMMARY_LENGTH = 180


def players_files(region: PublicRegion, theme: Theme, pdf: bool) -> tuple[dict[str, bytes], ListingEntry]:
    pages = _region_pages(Audience.PLAYERS, region, theme, pdf)
    return pages.files, _entry(region, pages)


def gm_files(region: Region, theme: Theme, pdf: bool) -> tuple[dict[str, bytes], ListingEntry]:
    pages = _region_pages(Audience.GM, region, theme, pdf)
    pages.passages += table_passages(region)
    day = day_flowchart_file(region.rules, region.on_hexes, features_of(region))
    pages.add_file(f"{region.id}/flowchart-day.svg", day)
    brackets = bracket_flowchart_file(region.rules)
    pages.add_file(f"{region.id}/flowchart-brackets.svg", brackets)
    return pages.files, _entry(region, pages)


def _region_pages(audience: Audience, region: Region | PublicRegion, theme: Theme, pdf: bool) -> Pages:
    home = PageLink(f"{region.id}/index.html", str(region.name))
    written = [(PageLink(f"{region.id}/pages/{page.slug}.html", page.title), page) for page in region.pages]
    pages = Pages(audience, region.rules, theme, local=(home, *(link for link, _ in written)))
    pieces = pieces_of(region) if isinstance(region, Region) else PIECES
    pages.add(
        home,
        "region.html",
        region=region,
        on_hexes=region.on_hexes,
        charts=charts(region.rules, region.on_hexes),
        documents=[piece for piece in pieces if piece.audience is audience],
        kit_pdf=KIT_PDF,
        pdf=pdf,
    )
    for link, page in written:
        pages.add(link, "page.html", page=page)
    for path, image in images_in(region).items():
        pages.add_file(f"{region.id}/{path}", image)
    return pages


def _entry(region: Region | PublicRegion, pages: Pages) -> ListingEntry:
    return ListingEntry(
        id=region.id,
        name=str(region.name),
        summary=shorten(str(region.about), SUMMARY_LENGTH, placeholder="…"),
        rules=packed(region.rules),
        passages=pages.passages,
    )
