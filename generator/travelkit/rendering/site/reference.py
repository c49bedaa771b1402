"""The pages at the top of a site, which explain the procedures."""

from collections.abc import Sequence
from fractions import Fraction
from urllib.parse import quote

from travelkit.drawing.maps.error_figures import error_figure
from travelkit.procedures.bracket_odds import escape_odds
from travelkit.region.rules import Rules
from travelkit.region.terms import DC, OPEN_BRACKETS, CourseError, Mode, System
from travelkit.rendering.documents import Audience
from travelkit.rendering.site.example import worked_example
from travelkit.rendering.site.listing import ListingEntry, agreed_rules
from travelkit.rendering.site.pages import REFERENCE, PageLink, Pages, charts
from travelkit.rendering.site.search import INDEX_FILE, index_script
from travelkit.rendering.theme import Theme
from travelkit.wording import credits
from travelkit.wording.modes import words_for
from travelkit.wording.rulings import rulings
from travelkit.wording.steps import bracket_steps, day_steps

# The chances of passing one Movement check for which the odds of escape are shown.
CHASE_ODDS = (Fraction(1, 10), Fraction(1, 4), Fraction(1, 2), Fraction(3, 4), Fraction(9, 10))


def reference_files(audience: Audience, regions: Sequence[ListingEntry], theme: Theme) -> dict[str, bytes]:
    agreed = agreed_rules(regions)
    rules = agreed or Rules()
    homes = tuple(PageLink(f"{region['id']}/index.html", region["name"]) for region in regions)
    pages = Pages(audience, rules, theme, local=homes)
    context = {
        "regions": [(quote(home.path), region) for home, region in zip(homes, regions, strict=True)],
        "rules_differ": bool(regions) and not agreed,
        "day": day_steps(rules),
        "brackets": bracket_steps(rules),
        "charts": charts(rules, on_hexes=True),
        "error_figures": {error: error_figure(error) for error in CourseError},
        "modes": {mode: words_for(mode) for mode in Mode},
        "escapes": {odds: [escape_odds(odds, sight) for sight in OPEN_BRACKETS] for odds in CHASE_ODDS},
        "osr_navigation": _osr_navigation(),
        "example": worked_example(rules),
        "rulings": rulings(rules),
        "credits": credits,
    }
    for page in REFERENCE:
        pages.add(page, page.path, **context)
    found = [*pages.passages, *(passage for region in regions for passage in region["passages"])]
    pages.add_file(INDEX_FILE, index_script(found))
    return pages.files


def _osr_navigation() -> dict[str, list[int]]:
    """The DCs that are read as each chance of getting lost."""
    chances: dict[str, list[int]] = {}
    for dc in range(1, 21):
        if check := Rules(system=System.OSR).navigation(DC(dc)):
            chances.setdefault(check.label, []).append(dc)
    return chances
