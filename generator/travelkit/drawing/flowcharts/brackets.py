"""The distance brackets: a ladder whose rails are the two sides, and under it what happens at each rung."""

from dataclasses import replace

from travelkit.drawing.flowcharts.chart import EDGE, BoxPlan, BoxShape, Chart, ChartBox, Lane
from travelkit.drawing.svg import ACCENT, FAINT, INK, Point, element, polyline
from travelkit.procedures.encounter.brackets import STANCE_GRID, GapChange
from travelkit.region.rules import Rules
from travelkit.region.terms import Bracket
from travelkit.wording import charts, phrases
from travelkit.wording.labels import label
from travelkit.wording.modes import words_for

_DROP = 6.5  # between rows of boxes; spare height goes to the ladder
_MARKER = 2.1  # a side's radius on the ladder


def draw_brackets(rules: Rules, chart: Chart) -> None:
    words = charts.bracket_boxes(rules)
    between = 5 if chart.narrow else 12
    whole = chart.whole
    half = (whole.width - between) / 2
    top = draw_ladder(rules, chart)
    look, choose = chart.row(
        chart.write(charts.EACH_BRACKET, (whole.left, top + 1), chart.answer, shift=0) + 1,
        BoxPlan(words["look"], Lane(whole.left, whole.left + half)),
        BoxPlan(words["choose"], Lane(whole.right - half, whole.right)),
    )
    chart.arrow((look.right, look.middle), (choose.left, look.middle))
    grid = _stance_grid(chart, rules, choose.bottom + _DROP, whole)
    chart.down(choose, grid)
    roll = chart.box(
        grid.bottom + _DROP,
        BoxPlan(words["roll"], Lane(whole.left + 6, whole.right - 6), ACCENT, BoxShape.QUESTION),
    )
    chart.down(grid, roll, colour=ACCENT)

    results = [words[name] for name in ("pass", "split", "fail") if name in words]
    step = (whole.width + between / 2) / len(results)
    lanes = [
        Lane(whole.left + n * step, whole.left + (n + 1) * step - between / 2) for n in range(len(results))
    ]
    ends = chart.row(
        roll.bottom + _DROP, *(BoxPlan(said, lane) for said, lane in zip(results, lanes, strict=True))
    )
    foot = ends[0].bottom + 3.5
    for end in ends:
        chart.down(roll, end, colour=ACCENT)
        chart.stroke(polyline([(end.centre, end.bottom), (end.centre, foot)]), weight=0.45)
    way_back = [(EDGE, foot), (EDGE, look.middle), (look.left, look.middle)]
    chart.arrow((ends[-1].centre + 0.22, foot), *way_back, bend=1.2 if chart.narrow else 3)
    chart.stroke(polyline([(grid.left, grid.middle), (EDGE, grid.middle)]), weight=0.45)
    chart.write(charts.NEXT_BRACKET, (whole.left, foot + 0.8), chart.answer, shift=0)


def draw_ladder(rules: Rules, chart: Chart) -> float:
    """The rails draw together as the gap closes. Gives its bottom."""
    words = charts.bracket_boxes(rules)
    centre = chart.width / 2
    widest = centre - (4 if chart.narrow else 9)
    narrowest = widest * (0.62 if chart.narrow else 0.46)
    start = words["start"]
    y = chart.write(start.title, (centre, EDGE), chart.answer, chart.width)
    y = chart.write(start.note, (centre, y), chart.note, chart.width) + 1
    chart.write(words["party"].title, (0, y), chart.strong, shift=0)
    top = chart.write(charts.THEY, (centre + widest, y), chart.answer) + _MARKER + 1
    lines = 5 if chart.narrow else 2
    rise = chart.title.leading + lines * chart.note.leading + chart.gap * (0.5 if chart.narrow else 1.2)
    last = len(Bracket) - 1
    spans = [widest - (widest - narrowest) * bracket / last for bracket in Bracket]
    for side, colour, change in ((-1, INK, GapChange.CLOSER), (1, ACCENT, GapChange.FURTHER)):
        rail = [(centre + side * span, top + bracket * rise) for bracket, span in enumerate(spans)]
        chart.stroke(polyline(rail), colour, 0.9)
        for at in rail:
            _marker(chart, at, colour)
        _direction(chart, change, rail[1], rail[-1], side)
    for bracket in Bracket:
        y = _rung(chart, rules, bracket, top + bracket * rise, spans[bracket], spans[min(last, bracket + 1)])
    return y


def _marker(chart: Chart, at: Point, colour: str) -> None:
    """The party is round and they are a diamond, so that a photocopy tells them apart."""
    x, y = at
    if colour == INK:
        chart.shapes.append(element("circle", cx=x, cy=y, r=_MARKER, fill=colour))
    else:
        reach = _MARKER * 1.3
        chart.fill([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)], colour)


def _direction(chart: Chart, change: GapChange, upper: Point, lower: Point, side: int) -> None:
    x = chart.width / 2 + side * (chart.width / 2 - (6 if chart.narrow else 12))
    ends = [(x, (upper[1] + lower[1]) / 2), (x, lower[1] - 3)]
    chart.arrow(*(ends if change is GapChange.CLOSER else ends[::-1]), weight=0.9)
    chart.write(label(change).capitalize(), (x, lower[1] - 2), chart.strong)


def _rung(chart: Chart, rules: Rules, bracket: Bracket, y: float, span: float, next_span: float) -> float:
    centre = chart.width / 2
    name = label(bracket)
    distance = words_for(rules.mode).distances[bracket]
    style = replace(chart.title, points=chart.title.points + 3)
    beside = 0 if chart.narrow else chart.quiet.width(distance) + 2.5
    reach = (style.width(name) + beside) / 2
    top = y - style.leading / 2
    below = chart.write(name, (centre - reach, top), style, shift=0)
    if chart.narrow:
        below = chart.write(distance, (centre, below - 0.6), chart.quiet)
    else:
        chart.write(distance, (centre + reach, y - chart.quiet.leading * 0.35), chart.quiet, shift=1)
    for side in (-1, 1):
        chart.stroke(
            polyline([(centre + side * (reach + 2), y), (centre + side * (span - _MARKER), y)]), weight=0.6
        )
    room = 2 * next_span - 3
    below = chart.write(charts.bracket_question(bracket), (centre, below), chart.strong, room)
    return chart.write(charts.bracket_check(rules, bracket), (centre, below), chart.note, room)


def _stance_grid(chart: Chart, rules: Rules, top: float, lane: Lane) -> ChartBox:
    head, *rows = phrases.stance_table(rules)
    width = lane.width / len(head)
    centres = [lane.left + (n + 0.5) * width for n in range(len(head))]
    y = 1 + max(
        chart.write(cell, (x, top + 1.2), chart.strong, width - 1)
        for cell, x in zip(head, centres, strict=True)
    )
    for (heading, *_), changes in zip(rows, STANCE_GRID.values(), strict=True):
        chart.stroke(polyline([(lane.left, y), (lane.right, y)]), FAINT, 0.25)
        bottom = (
            chart.write(heading, (lane.left + chart.padding, y + 1.2), chart.strong, width - 2.5, shift=0)
            + 1.2
        )
        for change, x in zip(changes.values(), centres[1:], strict=True):
            _gap_change(chart, change, (x, (y + bottom) / 2))
        y = bottom
    return chart.frame(ChartBox(lane.left, top, lane.right, y))


def _gap_change(chart: Chart, change: GapChange, at: Point) -> None:
    """Closer and further have the ladder's own arrows."""
    x, y = at
    rolled = change in (GapChange.CHECK_CLOSER, GapChange.CHECK_FURTHER)
    style = chart.answer if rolled else chart.note
    said = label(change).capitalize()
    chart.write(said, (x, y - style.leading / 2), style)
    if change in (GapChange.CLOSER, GapChange.FURTHER):
        x -= style.width(said) / 2 + 2.2
        drop = 2 if change is GapChange.CLOSER else -2
        chart.arrow((x, y - drop), (x, y + drop))
