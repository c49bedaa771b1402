"""What every page of the site has: its place in the folder, the menu, and its entry in the search."""

from typing import NamedTuple

from travelkit.region import rules as fixed
from travelkit.rendering.documents import Audience
from travelkit.rendering.layout.browser_styles import css_string
from travelkit.rendering.site.local_rules import LocalRules
from travelkit.rendering.site.search import Passage, passages, with_other_names
from travelkit.rendering.theme import Theme, wording_context
from travelkit.wording import phrases, wrong_turns
from travelkit.wording.modes import movement_skill, words_for
from travelkit.wording.rulebook import Features, Rulebook
from travelkit.wording.site import MODE_NAMES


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
            "words": words_for(rules.mode),
            **wording_context(Rulebook(rules, Features(local_rules.on_hexes))),
            "skill": movement_skill(rules),
            "fixed": fixed,
            "phrases": phrases,
            "wrong_turns": wrong_turns,
            "mode_names": MODE_NAMES,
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
            self.passages += map(with_other_names, found) if page in self.menu.reference else found
