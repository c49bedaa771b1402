"""The two flowcharts, a page each."""

from markupsafe import Markup

from travelkit.drawing.flowcharts import bracket_flowchart, day_flowchart
from travelkit.kit.rolling import Kit
from travelkit.rendering.layout.page import PageArea
from travelkit.wording.features import features_of
from travelkit.wording.steps import BRACKETS_TITLE, DAY_TITLE

# In millimetres: this gets the layout for a phone, and 14 px type on one that is 390 px wide.
PHONE_CHART = 82


def flowcharts_context(kit: Kit) -> dict[str, object]:
    region = kit.region

    def charts(width: float, height: float | None) -> dict[str, Markup]:
        return {
            DAY_TITLE: day_flowchart(region.rules, width, height, region.on_hexes, features_of(region)),
            BRACKETS_TITLE: bracket_flowchart(region.rules, width, height),
        }

    return {
        "charts": charts(*PageArea.on(region.paper).under_title()),
        "narrow_charts": charts(PHONE_CHART, None),
    }
