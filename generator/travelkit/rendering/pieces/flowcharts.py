"""The flowcharts, a page each."""

from markupsafe import Markup

from travelkit.drawing.flowcharts import bracket_flowchart, day_flowchart
from travelkit.kit.rolling import Kit
from travelkit.rendering.layout.page import PageArea
from travelkit.wording.rulebook import Rulebook

# In millimetres: this gets the layout for a phone, and 14 px type on one that is 390 px wide.
PHONE_CHART = 82


def flowcharts_context(kit: Kit) -> dict[str, object]:
    book = Rulebook.of(kit.region)

    def charts(width: float, height: float | None) -> dict[str, Markup]:
        drawn = {book.plain("procedure-day"): day_flowchart(book, width, height)}
        if book.rules.brackets:
            drawn[book.plain("procedure-brackets")] = bracket_flowchart(book.rules, width, height)
        return drawn

    return {
        "charts": charts(*PageArea.on(kit.region.paper).under_title()),
        "narrow_charts": charts(PHONE_CHART, None),
    }
