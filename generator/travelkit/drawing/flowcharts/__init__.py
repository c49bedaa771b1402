"""The two procedures as charts. With no `height`, a chart takes what it needs."""

from functools import partial

from markupsafe import Markup

from travelkit.drawing.flowcharts.brackets import draw_brackets, draw_ladder
from travelkit.drawing.flowcharts.chart import Chart, fitted
from travelkit.drawing.flowcharts.day import draw_day
from travelkit.drawing.flowcharts.standalone import FILE_WIDTH, chart_file
from travelkit.drawing.svg import drawing, label
from travelkit.region.rules import Rules
from travelkit.wording.charts import CHART_TITLE
from travelkit.wording.features import USUAL_FEATURES, Features
from travelkit.wording.steps import BRACKETS_TITLE, DAY_TITLE


def day_flowchart(
    rules: Rules, width: float, height: float | None, on_hexes: bool = True, has: Features = USUAL_FEATURES
) -> Markup:
    return _inline(fitted(partial(draw_day, rules, on_hexes, has), width, height), DAY_TITLE)


def bracket_flowchart(rules: Rules, width: float, height: float | None) -> Markup:
    return _inline(fitted(partial(draw_brackets, rules), width, height), BRACKETS_TITLE)


def ladder_chart(rules: Rules, width: float) -> Markup:
    """The top of `bracket_flowchart` alone."""
    return _inline(fitted(partial(draw_ladder, rules), width, None), BRACKETS_TITLE)


def day_flowchart_file(rules: Rules, on_hexes: bool = True, has: Features = USUAL_FEATURES) -> bytes:
    return chart_file(fitted(partial(draw_day, rules, on_hexes, has), FILE_WIDTH, None), DAY_TITLE)


def bracket_flowchart_file(rules: Rules) -> bytes:
    return chart_file(fitted(partial(draw_brackets, rules), FILE_WIDTH, None), BRACKETS_TITLE)


def _inline(chart: Chart, title: str) -> Markup:
    lettering = [
        label(text, baseline, style.points, family=style.family, bold=style.bold, colour=style.colour)
        for text, baseline, style in chart.labels
    ]
    return drawing(chart.width, chart.height, CHART_TITLE.format(title=title), [*chart.shapes, *lettering])
