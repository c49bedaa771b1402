"""What every page of the site has: its place in the folder, the menu, and its entry in the search."""

from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from travelkit.drawing.flowcharts import bracket_flowchart, day_flowchart
from travelkit.region import rules as fixed
from travelkit.region.rules import Rules
from travelkit.region.terms import Bracket, Mode
from travelkit.rendering.documents import Audience
from travelkit.rendering.site.search import INDEX_FILE, Passage, passages
from travelkit.rendering.theme import Theme
from travelkit.wording import phrases
from travelkit.wording.modes import movement_skill, words_for
from travelkit.wording.steps import BRACKETS_TITLE, DAY_TITLE

# A chart is drawn twice, as one shrunk to fit a phone could not be read.
CHART_WIDTHS = (168, 84)


class PageLink(NamedTuple):
    path: str  # from the top of the site
    title: str


HOME = PageLink("index.html", "Overview")
REFERENCE = (
    HOME,
    PageLink("travel-day.html", DAY_TITLE),
    PageLink("distance-brackets.html", BRACKETS_TITLE),
    PageLink("chases.html", "Chases"),
    PageLink("modes.html", "Land, sea and space"),
    PageLink("osr.html", "OSR play"),
    PageLink("example.html", "A worked example"),
    PageLink("rulings.html", "Rulings"),
    PageLink("credits.html", "Credits"),
)
MODE_NAMES = {Mode.FOOT: "On foot", Mode.SHIP: "At sea", Mode.STARSHIP: "In space"}


class Pages:
    """Some pages of one audience's site, all under the same rules and menu."""

    def __init__(
        self, audience: Audience, rules: Rules, theme: Theme, local: tuple[PageLink, ...] = ()
    ) -> None:
        self.files: dict[str, bytes] = {}
        self.passages: list[Passage] = []
        self._audience, self._theme = audience, theme
        self._context = {
            "for_gm": audience is Audience.GM,
            "reference": REFERENCE,
            "local": local,
            "index_file": INDEX_FILE,
            "rules": rules,
            "d20": rules.rolls_perception,
            "w": words_for(rules.mode),
            "skill": movement_skill(rules),
            "fixed": fixed,
            "phrases": phrases,
            "mode_names": MODE_NAMES,
            "Bracket": Bracket,
        }

    def add_file(self, path: str, content: bytes) -> None:
        self.files[f"{self._audience}/{path}"] = content

    def add(self, page: PageLink, template: str, /, **context: object) -> None:
        root = "../" * page.path.count("/")
        html = self._theme.render(f"site/{template}", here=page, root=root, **self._context, **context)
        self.add_file(page.path, html.encode())
        self.passages += passages(html, quote(page.path), page.title)


@lru_cache(maxsize=16)
def charts(rules: Rules, on_hexes: bool) -> dict[str, list[Markup]]:
    """Each procedure, wide and narrow."""
    return {
        "day": [day_flowchart(rules, width, None, on_hexes) for width in CHART_WIDTHS],
        "brackets": [bracket_flowchart(rules, width, None) for width in CHART_WIDTHS],
    }
