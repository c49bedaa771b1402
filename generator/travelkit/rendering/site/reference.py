"""The pages that explain the procedures. Each region has its own set, and the top of a site has one more."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from markupsafe import Markup

from travelkit.dice.checks import Chance
from travelkit.drawing.flowcharts import bracket_flowchart, day_flowchart
from travelkit.drawing.wrong_turns import wrong_turn_figure
from travelkit.procedures.encounter.odds import escape_odds
from travelkit.procedures.travel.wrong_turns import circle_leg
from travelkit.region.rules import LARGE_HEX, Rules, default_pace
from travelkit.region.terms import DC, OPEN_BRACKETS, Mode, System, WrongTurn
from travelkit.rendering.documents import sources_of
from travelkit.rendering.site.example import worked_example
from travelkit.rendering.site.local_rules import LocalRules
from travelkit.rendering.site.pages import PageLink, SitePages
from travelkit.wording.rulebook import WAYS_TO_BE_FOUND
from travelkit.words import Words, words_for

# In the order of the menu.
_PAGES = (
    "index", "travel-day", "distance-brackets", "chases", "modes", "osr", "example", "rulings", "credits",
)  # fmt: skip
_ABOUT_BRACKETS = ("distance-brackets", "chases", "modes", "osr")
# A chart is drawn twice, as one shrunk to fit a phone could not be read.
CHART_WIDTHS = (168, 84)
# The chances of passing one check for which the odds of escape are shown.
CHASE_ODDS = (Fraction(1, 10), Fraction(1, 4), Fraction(1, 2), Fraction(3, 4), Fraction(9, 10))
# In the search, these come after the rule that they are about.
SEARCH_WEIGHTS = {"index.html": 0.6, "rulings.html": 0.05, "example.html": 0.05}


def all_reference_links(words: Words, folder: str = "") -> dict[str, PageLink]:
    pages = (page for page in _PAGES if words.rules.brackets or page not in _ABOUT_BRACKETS)
    return {page: PageLink(f"{folder}{page}.html", words.plain(f"site-title-{page}")) for page in pages}


def reference_links(local_rules: LocalRules, folder: str = "") -> tuple[PageLink, ...]:
    """For the menu. A region's leaves out the pages about other ways to play."""
    shown = {
        "modes": local_rules.standard,
        "osr": local_rules.standard or local_rules.rules.system is System.OSR,
    }
    links = all_reference_links(words_for(local_rules.rules), folder)
    return tuple(link for page, link in links.items() if shown.get(page, True))


def add_reference_page(pages: SitePages, link: PageLink, **context: object) -> None:
    file = link.path.rpartition("/")[2]
    pages.add(link, file, SEARCH_WEIGHTS.get(file, 1), **_context(pages.local_rules), **context)


def charts(local_rules: LocalRules) -> dict[str, list[Markup]]:
    """Each procedure, wide and narrow."""
    return {
        "day": [day_flowchart(local_rules.book, width, None) for width in CHART_WIDTHS],
        "brackets": [bracket_flowchart(local_rules.rules, width, None) for width in CHART_WIDTHS],
    }


@lru_cache(maxsize=16)
def _context(local_rules: LocalRules) -> dict[str, object]:
    rules = local_rules.rules
    modes = list(Mode) if local_rules.standard else [rules.mode]
    return {
        "charts": charts(local_rules),
        "wrong_turn_figures": {turn: wrong_turn_figure(turn, words_for(rules)) for turn in WrongTurn},
        "leg": circle_leg(local_rules.rules, local_rules.pace, local_rules.hex_size),
        "ways_to_be_found": WAYS_TO_BE_FOUND,
        "default_pace": default_pace,
        "small_hex": LARGE_HEX - 1,
        "modes": {mode: words_for(replace(rules, mode=mode)) for mode in modes},
        "osr": words_for(replace(rules, system=System.OSR)),
        "chase_odds": CHASE_ODDS,
        "escapes": _escapes,
        "osr_navigation": _osr_navigation(),
        "example": worked_example(local_rules),
        "sources": sources_of(rules),
    }


def _escapes(odds: Fraction) -> list[Fraction]:
    """The chance of getting away at each limit of sight, with these odds of passing one check."""
    return [escape_odds(odds, sight) for sight in OPEN_BRACKETS]


def _osr_navigation() -> dict[Chance, list[int]]:
    """The DCs that are read as each chance of getting lost."""
    chances: dict[Chance, list[int]] = {}
    for dc in range(1, 21):
        if check := Rules(system=System.OSR).navigation(DC(dc)):
            chances.setdefault(Chance(check.target - 1), []).append(dc)
    return chances
