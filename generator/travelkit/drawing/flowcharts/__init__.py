"""The two procedures as charts. With no `height`, a chart takes what it needs."""

from functools import lru_cache, partial

from markupsafe import Markup

from travelkit.drawing.flowcharts.brackets import draw_brackets, draw_ladder
from travelkit.drawing.flowcharts.chart import Chart, fitted
from travelkit.drawing.flowcharts.day import draw_day
from travelkit.drawing.flowcharts.standalone import FILE_WIDTH, chart_file
from travelkit.drawing.svg import drawing, label
from travelkit.region.rules import Rules
from travelkit.wording.rulebook import Rulebook
from travelkit.words import words_for


@lru_cache(maxsize=16)
def day_flowchart(book: Rulebook, width: float, height: float | None) -> Markup:
    chart = fitted(partial(draw_day, book), width, height)
    return _inline(chart, book.plain("chart-day-picture"))


@lru_cache(maxsize=16)
def bracket_flowchart(rules: Rules, width: float, height: float | None) -> Markup:
    chart = fitted(partial(draw_brackets, rules), width, height)
    return _inline(chart, words_for(rules).plain("chart-brackets-picture"))


@lru_cache(maxsize=16)
def ladder_chart(rules: Rules, width: float) -> Markup:
    """The top of `bracket_flowchart` alone."""
    chart = fitted(partial(draw_ladder, rules), width, None)
    return _inline(chart, words_for(rules).plain("chart-brackets-picture"))


@lru_cache(maxsize=16)
def day_flowchart_file(book: Rulebook) -> bytes:
    return chart_file(fitted(partial(draw_day, book), FILE_WIDTH, None), book.plain("procedure-day"))


@lru_cache(maxsize=16)
def bracket_flowchart_file(rules: Rules) -> bytes:
    chart = fitted(partial(draw_brackets, rules), FILE_WIDTH, None)
    return chart_file(chart, words_for(rules).plain("procedure-brackets"))


def _inline(chart: Chart, title: str) -> Markup:
    lettering = [
        label(text, baseline, style.points, family=style.family, bold=style.bold, colour=style.colour)
        for text, baseline, style in chart.labels
    ]
    return drawing(chart.width, chart.height, title, [*chart.shapes, *lettering])
