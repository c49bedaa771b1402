"""The distance brackets: a ladder whose rails are the two sides, and under it what happens at each rung."""

from dataclasses import replace
from itertools import accumulate

from travelkit.drawing.flowcharts.chart import EDGE, BoxPlan, BoxShape, Chart, ChartBox, Lane
from travelkit.drawing.svg import ACCENT, FAINT, INK, Point, element, polyline
from travelkit.procedures.encounter.brackets import STANCE_GRID, GapChange
from travelkit.region.rules import Rules
from travelkit.region.terms import OPEN_BRACKETS, Bracket
from travelkit.wording.rulebook import Rulebook
from travelkit.words import Words, words_for

_DROP = 6.5  # between rows of boxes; spare height goes to the ladder
_MARKER = 2.1  # a side's radius on the ladder


def draw_brackets(rules: Rules, chart: Chart) -> None:
    say = words_for(rules).plain
    between = 5 if chart.narrow else 12
    whole = chart.whole
    half = (whole.width - between) / 2
    top = draw_ladder(rules, chart)
    look, choose = chart.row(
        chart.write(say("chart-each-bracket"), (whole.left, top + 1), chart.answer, shift=0) + 1,
        BoxPlan(say("chart-look"), say("chart-look-note"), Lane(whole.left, whole.left + half)),
        BoxPlan(say("chart-choose"), say("rule-not-seeing"), Lane(whole.right - half, whole.right)),
    )
    chart.arrow((look.right, look.middle), (choose.left, look.middle))
    grid = _stance_grid(chart, rules, choose.bottom + _DROP, whole)
    chart.down(choose, grid)
    inset = Lane(whole.left + 6, whole.right - 6)
    roll = chart.box(
        grid.bottom + _DROP,
        BoxPlan(say("rule-movement-title"), say("rule-movement-check"), inset, ACCENT, BoxShape.QUESTION),
    )
    chart.down(grid, roll, colour=ACCENT)

    results = ("chart-pass", "chart-split", "chart-fail") if rules.on_foot else ("chart-pass", "chart-fail")
    step = (whole.width + between / 2) / len(results)
    lanes = [
        Lane(whole.left + n * step, whole.left + (n + 1) * step - between / 2) for n in range(len(results))
    ]
    plans = (BoxPlan(say(id), say(f"{id}-note"), lane) for id, lane in zip(results, lanes, strict=True))
    ends = chart.row(roll.bottom + _DROP, *plans)
    foot = ends[0].bottom + 3.5
    for end in ends:
        chart.down(roll, end, colour=ACCENT)
        chart.stroke(polyline([(end.centre, end.bottom), (end.centre, foot)]), weight=0.45)
    way_back = [(EDGE, foot), (EDGE, look.middle), (look.left, look.middle)]
    chart.arrow((ends[-1].centre + 0.22, foot), *way_back, bend=1.2 if chart.narrow else 3)
    chart.stroke(polyline([(grid.left, grid.middle), (EDGE, grid.middle)]), weight=0.45)
    chart.write(say("chart-next-bracket"), (whole.left, foot + 0.8), chart.answer, shift=0)


def draw_ladder(rules: Rules, chart: Chart) -> float:
    """The rails draw together as the gap closes. Gives its bottom."""
    words = words_for(rules)
    centre = chart.width / 2
    widest = centre - (4 if chart.narrow else 9)
    narrowest = widest * (0.62 if chart.narrow else 0.46)
    y = chart.write(words.plain("chart-start"), (centre, EDGE), chart.answer, chart.width)
    y = chart.write(words.plain("chart-start-note"), (centre, y), chart.note, chart.width) + 1
    chart.write(words.plain("chart-party"), (0, y), chart.strong, shift=0)
    top = chart.write(words.plain("chart-they"), (centre + widest, y), chart.answer) + _MARKER + 1
    drops: list[float] = [*Bracket]
    # A rung's width sets the depth of its words, which sets the widths again if the rails are to be straight.
    for _ in range(2):
        spans = [widest - (widest - narrowest) * drop / drops[-1] for drop in drops]
        depths = (_depth(chart, words, bracket, _room(spans, bracket)) for bracket in OPEN_BRACKETS)
        drops = [0, *accumulate(depths)]
    for side, colour, change in ((-1, INK, GapChange.CLOSER), (1, ACCENT, GapChange.FURTHER)):
        rail = [(centre + side * span, top + drop) for span, drop in zip(spans, drops, strict=True)]
        chart.stroke(polyline(rail), colour, 0.9)
        for at in rail:
            _marker(chart, at, colour)
        _direction(chart, words, change, rail[1], rail[-1], side)
    for bracket in Bracket:
        y = _rung(chart, words, bracket, top + drops[bracket], spans[bracket], _room(spans, bracket))
    return y


def _room(spans: list[float], bracket: Bracket) -> float:
    """For a rung's words, which must clear the rails all the way down to the next."""
    return 2 * spans[min(bracket + 1, len(spans) - 1)] - 3


def _depth(chart: Chart, words: Words, bracket: Bracket, room: float) -> float:
    """From this rung to the next."""
    lines = len(chart.note.wrap(words.plain("chart-rung", bracket=bracket), room))
    if chart.narrow:
        return chart.title.leading + (lines + 2) * chart.note.leading + chart.gap * 0.5
    return chart.title.leading + (lines + 1) * chart.note.leading + chart.gap * 0.8


def _marker(chart: Chart, at: Point, colour: str) -> None:
    """The party is round and they are a diamond, so that a photocopy tells them apart."""
    x, y = at
    if colour == INK:
        chart.shapes.append(element("circle", cx=x, cy=y, r=_MARKER, fill=colour))
    else:
        reach = _MARKER * 1.3
        chart.fill([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)], colour)


def _direction(chart: Chart, words: Words, change: GapChange, upper: Point, lower: Point, side: int) -> None:
    x = chart.width / 2 + side * (chart.width / 2 - (6 if chart.narrow else 12))
    ends = [(x, (upper[1] + lower[1]) / 2), (x, lower[1] - 3)]
    chart.arrow(*(ends if change is GapChange.CLOSER else ends[::-1]), weight=0.9)
    chart.write(words.plain("drawing-term", term=change), (x, lower[1] - 2), chart.strong)


def _rung(chart: Chart, words: Words, bracket: Bracket, y: float, span: float, room: float) -> float:
    centre = chart.width / 2
    name = words.label(bracket)
    distance = words.plain("bracket-length", bracket=bracket)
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
    below = chart.write(words.plain("bracket-question", bracket=bracket), (centre, below), chart.strong, room)
    return chart.write(words.plain("chart-rung", bracket=bracket), (centre, below), chart.note, room)


def _stance_grid(chart: Chart, rules: Rules, top: float, lane: Lane) -> ChartBox:
    head, *rows = Rulebook(rules).stance_table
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
            _gap_change(chart, words_for(rules), change, (x, (y + bottom) / 2))
        y = bottom
    return chart.frame(ChartBox(lane.left, top, lane.right, y))


def _gap_change(chart: Chart, words: Words, change: GapChange, at: Point) -> None:
    """Closer and further have the ladder's own arrows."""
    x, y = at
    rolled = change in (GapChange.CHECK_CLOSER, GapChange.CHECK_FURTHER)
    style = chart.answer if rolled else chart.note
    said = words.plain("drawing-term", term=change)
    chart.write(said, (x, y - style.leading / 2), style)
    if change in (GapChange.CLOSER, GapChange.FURTHER):
        x -= style.width(said) / 2 + 2.2
        drop = 2 if change is GapChange.CLOSER else -2
        chart.arrow((x, y - drop), (x, y + drop))
