"""The players' handouts, from the public view alone."""

from travelkit.drawing.flowcharts import ladder_chart
from travelkit.drawing.stances import stance_emblem
from travelkit.region.public import PublicRegion
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.pieces.calendar_page import printed_months
from travelkit.rendering.pieces.flowcharts import PHONE_CHART
from travelkit.rendering.pieces.map import map_pages
from travelkit.rendering.pieces.notes import written_pages
from travelkit.rendering.tables.rule_tables import stance_grid
from travelkit.wording.effects import pace_effects
from travelkit.wording.modes import words_for
from travelkit.wording.pieces import navigators_roll

_SHEET_HEAD = 42  # mm, above the rows of the travel sheet
_ROWS_ON_SCREEN = 20  # more than fit any paper


def handouts_context(region: PublicRegion) -> dict[str, object]:
    rules = region.rules
    terrains = region.land.terrain.values()
    return {
        **map_pages(region.land, region.paper, words_for(rules.mode), region.about),
        **written_pages(region.pages),
        "paces": [(pace.name, pace_effects(pace, rules, terrains)) for pace in region.paces[1:]],
        "restocking": [place.name for place in region.land.places.values() if place.supplies],
        "navigators_roll": navigators_roll(rules, region.party.navigator),
        "ladder": ladder_chart(rules, PageArea.on(region.paper).width),
        "narrow_ladder": ladder_chart(rules, PHONE_CHART),
        "stance_grid": stance_grid(rules),
        "stance_emblem": stance_emblem,
        "sheet_height": int(PageArea.on(region.paper).height) - _SHEET_HEAD,
        "rows_on_screen": _ROWS_ON_SCREEN,
        "months": printed_months(region.calendar),
    }
