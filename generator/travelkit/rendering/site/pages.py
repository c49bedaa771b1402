"""What every page of the site has: its place in the folder, the menu, and its entry in the search."""

from typing import NamedTuple

from travelkit.rendering.documents import Audience
from travelkit.rendering.layout.stylesheets import css_string
from travelkit.rendering.site.local_rules import LocalRules
from travelkit.rendering.site.search import Passage, index_script, passages, with_other_names
from travelkit.rendering.theme import Theme, wording_context
from travelkit.words import words_for


class PageLink(NamedTuple):
    path: str  # from the top of the site
    title: str
    secret: bool = False  # the players' site does not have it


class Menu(NamedTuple):
    reference: tuple[PageLink, ...]  # the pages on the procedures
    local: tuple[PageLink, ...]  # a region's own pages, or at the top of the site, the regions
    index_file: str  # what its search box searches


class SitePages:
    """Some pages of one audience's site, all under the same rules and menu."""

    def __init__(self, audience: Audience, local_rules: LocalRules, menu: Menu, theme: Theme) -> None:
        rules = local_rules.rules
        self.local_rules = local_rules
        self.menu = menu
        self.words = words_for(rules)
        self.files: dict[str, bytes] = {}
        self.passages: list[Passage] = []
        self._audience = audience
        self._theme = theme
        self._context = {
            **menu._asdict(),
            "for_gm": audience is Audience.GM,
            "local_rules": local_rules,
            "rules": rules,
            "on_hexes": local_rules.on_hexes,
            "d20": rules.rolls_perception,
            **wording_context(local_rules.book),
            "css_string": css_string,
        }

    def add_file(self, path: str, content: bytes) -> None:
        self.files[f"{self._audience}/{path}"] = content

    def add(self, page: PageLink, template: str, weight: float = 1, /, **context: object) -> None:
        """`weight` is that of its passages in the search. At 0 it is left out."""
        root = "../" * page.path.count("/")
        html = self._theme.render(f"site/{template}", here=page, root=root, **self._context, **context)
        self.add_file(page.path, html.encode())
        if weight:
            main = html.partition("<main")[2].partition("</main>")[0]
            found = passages(main, page.path, page.title, weight)
            if page in self.menu.reference:
                found = (with_other_names(rule, self.words) for rule in found)
            self.passages += found

    def add_index(self, found: list[Passage]) -> None:
        self.add_file(self.menu.index_file, index_script(found, self.words))
