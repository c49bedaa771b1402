"""The two procedures as charts, drawn from their steps. With no `height`, a chart takes what it needs."""

from markupsafe import Markup

from travelkit.drawing.flowcharts.ink import inked
from travelkit.drawing.flowcharts.layout import lay_out
from travelkit.region.rules import Rules
from travelkit.wording.steps import BRACKETS_TITLE, DAY_TITLE, bracket_steps, day_steps


def day_flowchart(rules: Rules, width: float, height: float | None, on_hexes: bool = True) -> Markup:
    return inked(lay_out(day_steps(rules, on_hexes), width, height), DAY_TITLE)


def bracket_flowchart(rules: Rules, width: float, height: float | None) -> Markup:
    return inked(lay_out(bracket_steps(rules), width, height), BRACKETS_TITLE)
