"""The pages that explain the procedures. Each region has its own set, and the top of a site has one more."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from markupsafe import Markup

from travelkit.drawing.flowcharts import bracket_flowchart, day_flowchart
from travelkit.drawing.wrong_turns import wrong_turn_figure
from travelkit.procedures.encounter.odds import escape_odds
from travelkit.procedures.travel.wrong_turns import circle_leg
from travelkit.region.rules import Rules
from travelkit.region.terms import DC, OPEN_BRACKETS, Mode, System, WrongTurn
from travelkit.rendering.site.example import worked_example
from travelkit.rendering.site.local_rules import LocalRules
from travelkit.rendering.site.pages import PageLink, SitePages
from travelkit.wording import credits, steps
from travelkit.wording.modes import words_for
from travelkit.wording.rulebook import Features, Rulebook
from travelkit.wording.rulings import rulings
from travelkit.wording.site import PAGE_TITLES
from travelkit.words import Words

# A chart is drawn twice, as one shrunk to fit a phone could not be read.
CHART_WIDTHS = (168, 84)
# The chances of passing one check for which the odds of escape are shown.
CHASE_ODDS = (Fraction(1, 10), Fraction(1, 4), Fraction(1, 2), Fraction(3, 4), Fraction(9, 10))
# In the search, these come after the rule that they are about.
SEARCH_WEIGHTS = {"index.html": 0.6, "rulings.html": 0.05, "example.html": 0.05}


def reference_links(local_rules: LocalRules, folder: str = "") -> tuple[PageLink, ...]:
    """For the menu. A region's leaves out the pages about other ways to play."""
    shown = {
        "modes.html": local_rules.standard,
        "osr.html": local_rules.standard or local_rules.rules.system is System.OSR,
    }
    return tuple(
        PageLink(folder + file, title) for file, title in PAGE_TITLES.items() if shown.get(file, True)
    )


def add_reference_page(pages: SitePages, link: PageLink, **context: object) -> None:
    file = link.path.rpartition("/")[2]
    pages.add(link, file, SEARCH_WEIGHTS.get(file, 1), **_context(pages.local_rules), **context)


@lru_cache(maxsize=16)
def charts(local_rules: LocalRules) -> dict[str, list[Markup]]:
    """Each procedure, wide and narrow."""
    rules = local_rules.rules
    return {
        "day": [
            day_flowchart(
                Rulebook(rules, Features(local_rules.on_hexes, **vars(local_rules.features))), width, None
            )
            for width in CHART_WIDTHS
        ],
        "brackets": [bracket_flowchart(rules, width, None) for width in CHART_WIDTHS],
    }


@lru_cache(maxsize=16)
def _context(local_rules: LocalRules) -> dict[str, object]:
    rules = local_rules.rules
    on_hexes = local_rules.on_hexes
    modes = list(Mode) if local_rules.standard else [rules.mode]
    return {
        "day": steps.day_steps(rules, on_hexes, local_rules.features),
        "rare_day": steps.rare_day_cases(rules, local_rules.features),
        "brackets": steps.bracket_steps(rules),
        "rare_brackets": steps.rare_bracket_cases(rules),
        "rare_title": steps.RARE_TITLE,
        "charts": charts(local_rules),
        "wrong_turn_figures": {turn: wrong_turn_figure(turn, Words(rules)) for turn in WrongTurn},
        "leg": circle_leg(local_rules.rules, local_rules.pace, local_rules.hex_size),
        "modes": {mode: words_for(mode) for mode in modes},
        "rules_by_mode": {mode: replace(rules, mode=mode) for mode in modes},
        "osr_rules": replace(rules, system=System.OSR),
        "bracket_question": lambda bracket: Words(rules).plain("bracket-question", bracket=bracket),
        "chase_odds": CHASE_ODDS,
        "escapes": _escapes,
        "osr_navigation": _osr_navigation(),
        "example": worked_example(local_rules),
        "rulings": rulings(rules, on_hexes),
        "credits": credits,
    }


def _escapes(odds: Fraction) -> list[Fraction]:
    """The chance of getting away at each limit of sight, with these odds of passing one check."""
    return [escape_odds(odds, sight) for sight in OPEN_BRACKETS]


def _osr_navigation() -> dict[str, list[int]]:
    """The DCs that are read as each chance of getting lost."""
    chances: dict[str, list[int]] = {}
    for dc in range(1, 21):
        if check := Rules(system=System.OSR).navigation(DC(dc)):
            chances.setdefault(check.label, []).append(dc)
    return chances
