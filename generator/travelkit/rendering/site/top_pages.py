"""The pages at the top of a site, above its regions."""

from collections.abc import Sequence
from dataclasses import replace

from travelkit.rendering.documents import Audience
from travelkit.rendering.site.listing import ListingEntry
from travelkit.rendering.site.local_rules import LocalRules
from travelkit.rendering.site.pages import Menu, PageLink, SitePages
from travelkit.rendering.site.reference import add_reference_page, reference_links
from travelkit.rendering.site.search import INDEX_FILE, index_script
from travelkit.rendering.theme import Theme
from travelkit.wording.site import PAGE_TITLES


def top_files(audience: Audience, regions: Sequence[ListingEntry], theme: Theme) -> dict[str, bytes]:
    """They give the regions' own rules if all play alike, and otherwise the standard ones."""
    local_rules = LocalRules.shared_by([region.local_rules for region in regions])
    homes = tuple(PageLink(f"{region.id}/index.html", region.name, region.secret) for region in regions)
    pages = SitePages(audience, local_rules, Menu(reference_links(local_rules), homes, INDEX_FILE), theme)
    rules_differ = bool(regions) and local_rules.standard
    # Even a page that is not in the menu is written, as someone may have its address.
    for file, title in PAGE_TITLES.items():
        add_reference_page(pages, PageLink(file, title), regions=regions, rules_differ=rules_differ)
    # Every hit is one region's, so that nobody is led to numbers that no table plays by.
    found = []
    for region in regions:
        for passage in region.passages:
            needs_region = len(regions) > 1 and passage.page != region.name
            found.append(
                replace(passage, page=f"{region.name} · {passage.page}") if needs_region else passage
            )
    pages.add_file(INDEX_FILE, index_script(found or pages.passages))
    return pages.files
