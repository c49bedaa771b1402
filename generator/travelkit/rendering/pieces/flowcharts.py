"""The two flowcharts, a page each."""

from travelkit.drawing.flowcharts import bracket_flowchart, day_flowchart
from travelkit.kit.rolling import Kit
from travelkit.rendering.layout.page import PageArea
from travelkit.wording.features import features_of
from travelkit.wording.steps import BRACKETS_TITLE, DAY_TITLE


def flowcharts(kit: Kit) -> dict[str, object]:
    region = kit.region
    space = PageArea.on(region.paper).under_title()
    day = day_flowchart(region.rules, *space, on_hexes=region.on_hexes, has=features_of(region))
    return {"charts": {DAY_TITLE: day, BRACKETS_TITLE: bracket_flowchart(region.rules, *space)}}
