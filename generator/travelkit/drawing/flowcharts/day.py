"""The travel day as two lanes: an ordinary day runs down the left, and a wrong turn down the right."""

from travelkit.drawing.flowcharts.chart import EDGE, BoxPlan, BoxShape, Chart, ChartBox, Lane
from travelkit.drawing.svg import ACCENT, FAINT, INK, element, polyline
from travelkit.region.terms import WrongTurn
from travelkit.wording.rulebook import Rulebook

# Each turn's arrow, from the party at 0, 0, in a square from -1 to 1. Turns to the left are the mirror.
_VEER = [(0, 0), (0.85, -0.8)]
_CIRCLE = [(0, 0), (1.0, 0), (1.0, 0.8), (0.3, 0.8)]
# The heading and the rule in one box, by whether the region has encounters and whether it has hazards.
_CHECKS = {
    (True, True): ("chart-checks", "chart-checks-note"),
    (True, False): ("rule-encounters-title", "rule-encounter-checks"),
    (False, True): ("rule-hazards-title", "rule-hazard-check"),
}


def draw_day(book: Rulebook, chart: Chart) -> None:
    say = book.plain
    has = book.has
    between = 8 if chart.narrow else 19
    whole = chart.whole
    divide = whole.left + (whole.width - between) * 0.45
    left = Lane(whole.left, divide) if has.navigation else whole
    right = Lane(divide + between, whole.right)

    weather = chart.box(_band(chart, say("chart-dawn"), 0, whole), BoxPlan(say("chart-weather"), "", left))
    route = chart.box(weather.bottom + chart.gap, BoxPlan(say("rule-route-title"), say("rule-route"), left))
    chart.down(weather, route)
    if has.navigation:
        above = _going_wrong(chart, book, route, left, right)
    else:
        top = _band(chart, say("chart-on-the-way"), route.bottom, whole)
        above = chart.row(top, BoxPlan(say("chart-travel"), "", whole))
        chart.down(route, above[0])

    if has.encounters or has.hazards:
        title, note = _CHECKS[has.encounters, has.hazards]
        top = _band(chart, say("chart-wherever"), above[-1].bottom, whole)
        box = chart.box(top, BoxPlan(say(title), say(note), whole))
        for upper in above:
            chart.down(upper, box)
        above = [box]
    top = _band(chart, say("rule-dusk-title"), above[-1].bottom, whole)
    camp = chart.box(top, BoxPlan(say("chart-day-ends"), say("rule-dusk"), whole))
    for upper in above:
        chart.down(upper, camp)
    foot = camp.bottom + 7
    way_back = [(camp.centre, foot), (EDGE, foot), (EDGE, weather.middle), (weather.left, weather.middle)]
    chart.arrow((camp.centre, camp.bottom), *way_back, bend=1.2 if chart.narrow else 3)
    chart.write(say("chart-next-day"), (camp.centre + 2, camp.bottom + 2), chart.answer, shift=0)


def _band(chart: Chart, name: str, after: float, lane: Lane) -> float:
    """Starts a part of the day, and gives the top of its first row."""
    top = after + chart.gap * 0.6 if after else EDGE
    if after:
        chart.stroke(polyline([(lane.left, top), (lane.right, top)]), FAINT, 0.25, "1 1")
    room = max(lane.width * 0.19, *(chart.quiet.width(word) + 0.1 for word in name.split()))
    return chart.write(name, (lane.left, top + 0.6), chart.quiet, room, shift=0) + 1


def _going_wrong(chart: Chart, book: Rulebook, route: ChartBox, left: Lane, right: Lane) -> list[ChartBox]:
    """Gives the last box of each lane."""
    say = book.plain
    check, when = chart.row(
        route.bottom + chart.gap,
        BoxPlan(say("chart-navigation"), say("rule-no-roll"), left, shape=BoxShape.QUESTION),
        BoxPlan(say("chart-when"), say("rule-when-hour"), right, ACCENT),
    )
    chart.down(route, check)
    chart.arrow((check.right, check.middle), (when.left, check.middle), colour=ACCENT)
    _over_arrow(chart, say("chart-no"), check, when)
    where = _compass(chart, book, _band(chart, say("chart-on-the-way"), check.bottom, chart.whole), right)
    chart.down(when, where, colour=ACCENT)
    travel, found = chart.row(
        where.bottom + chart.gap,
        BoxPlan(say("chart-travel"), "", left),
        BoxPlan(say("chart-found"), say("chart-found-note"), right, ACCENT, BoxShape.QUESTION),
    )
    chart.arrow((check.centre, check.bottom), (check.centre, travel.top), weight=0.9)
    chart.write(say("chart-yes"), (check.centre + 2.5, where.top), chart.answer, shift=0)
    chart.down(where, found, colour=ACCENT)
    chart.arrow((found.left, found.middle), (travel.right, found.middle))
    _over_arrow(chart, say("chart-yes"), travel, found)
    lost = chart.box(
        found.bottom + chart.gap, BoxPlan(say("chart-lost"), say("rule-lost-belief"), right, ACCENT)
    )
    chart.down(found, lost, say("chart-no"), ACCENT)
    return [travel, lost]


def _over_arrow(chart: Chart, answer: str, left: ChartBox, right: ChartBox) -> None:
    chart.write(
        answer, ((left.right + right.left) / 2, left.middle - chart.answer.leading - 1.2), chart.answer
    )


def _compass(chart: Chart, book: Rulebook, top: float, lane: Lane) -> ChartBox:
    """The six wrong turns as arrows from the party, which meant to go straight up."""
    centre = sum(lane) / 2
    line = chart.note.leading
    reach = 7 if chart.narrow else 11
    y = chart.write(book.plain("chart-where"), (centre, top + chart.padding), chart.title, lane.width) + 1

    def name(turn: WrongTurn, x: float, y: float, shift: float = 0.5) -> None:
        chart.write(book.plain("chart-turn", roll=turn.value, turn=turn), (x, y), chart.strong, shift=shift)

    name(WrongTurn.FORWARD, centre, y)
    # On a phone the names go above and below their arrows, for want of room beside them.
    stacked = line if chart.narrow else 0
    hub = y + line + stacked + reach * 0.9
    for side, veer, circle in (
        (1, WrongTurn.VEER_RIGHT, WrongTurn.CIRCLE_RIGHT),
        (-1, WrongTurn.VEER_LEFT, WrongTurn.CIRCLE_LEFT),
    ):
        for shape in (_VEER, _CIRCLE):
            points = [(centre + side * across * reach, hub + down * reach) for across, down in shape]
            chart.arrow(*points, colour=ACCENT, weight=0.55, bend=reach * 0.4)
        beside = centre + side * (0.9 if chart.narrow else reach + 2)
        name(veer, beside, hub - reach * 0.8 - line / 2 - stacked * 0.7, (1 - side) / 2)
        name(circle, beside, hub + (reach + 0.6 if chart.narrow else reach * 0.4 - line / 2), (1 - side) / 2)
    bar = hub - reach * 0.7
    chart.stroke(
        polyline([(centre, hub), (centre, bar)]) + polyline([(centre - 2, bar), (centre + 2, bar)]),
        ACCENT,
        0.55,
    )
    chart.arrow((centre, hub), (centre, hub + reach * 1.1), colour=ACCENT, weight=0.55)
    chart.shapes.append(element("circle", cx=centre, cy=hub, r=1.4, fill=INK))
    last = hub + reach * 1.1 + stacked + 0.4
    name(WrongTurn.BACKWARD, centre, last)
    return chart.frame(ChartBox(lane.left, top, lane.right, last + line + chart.padding), colour=ACCENT)
