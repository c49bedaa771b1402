"""A planned chart as SVG."""

from collections.abc import Callable, Iterator
from math import dist

from markupsafe import Markup

from travelkit.drawing.flowcharts.boxes import ChartBox, ChartLabel, Shape, point_length
from travelkit.drawing.flowcharts.layout import Arrow, Chart
from travelkit.drawing.svg import ACCENT, FAINT, INK, Point, drawing, element, label, number, polyline

HEAD = 2
BEND = 1.8


def _typeset(text: ChartLabel) -> Markup:
    style = text.style
    return label(
        text.text, text.baseline, style.points, family=style.family, bold=style.bold, colour=style.colour
    )


def inked(chart: Chart, title: str) -> Markup:
    return drawing(chart.width, chart.height, f"{title}, as a flowchart", marks(chart, _typeset))


def marks(chart: Chart, letter: Callable[[ChartLabel], Markup]) -> Iterator[Markup]:
    hairlines = "".join(polyline(line) for box in chart.boxes for line in box.hairlines)
    yield element("path", d=hairlines, fill="none", stroke=FAINT, stroke_width=0.2)
    yield element("path", d="".join(map(_shaft, chart.arrows)), fill="none", stroke=INK, stroke_width=0.35)
    heads = dict.fromkeys(_head(*arrow.points[-2:]) for arrow in chart.arrows)
    yield element("path", d="".join(heads), fill=INK)
    for box in chart.boxes:
        yield _outline(box)
        yield from map(letter, box.labels)
    yield from map(letter, chart.answers)


def _outline(box: ChartBox) -> Markup:
    if box.shape is Shape.QUESTION:
        point = point_length(box.height)
        left, right = box.left + point, box.right - point
        corners = [
            (box.left, box.middle), (left, box.top), (right, box.top),
            (box.right, box.middle), (right, box.bottom), (left, box.bottom),
        ]  # fmt: skip
        return element("path", d=polyline(corners) + "Z", fill="none", stroke=ACCENT, stroke_width=0.45)
    last = box.shape is Shape.END
    return element(
        "rect",
        x=box.left,
        y=box.top,
        width=box.right - box.left,
        height=box.height,
        rx=3.6 if last else 0.6,
        fill="none",
        stroke=INK,
        stroke_width=0.7 if last else 0.3,
    )


def _towards(origin: Point, to: Point, length: float) -> Point:
    share = length / dist(origin, to)
    return origin[0] + (to[0] - origin[0]) * share, origin[1] + (to[1] - origin[1]) * share


def _shaft(arrow: Arrow) -> str:
    points = arrow.points
    path = polyline(points[:1])
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        bend = (*_towards(corner, before, BEND), *corner, *_towards(corner, after, BEND))
        path += "L{} {}Q{} {} {} {}".format(*map(number, bend))
    return path + "L{} {}".format(*map(number, _towards(points[-1], points[-2], HEAD / 2)))


def _head(origin: Point, tip: Point) -> str:
    """Drawn by hand, as WeasyPrint puts no marker on a curved path."""
    x, y = _towards(tip, origin, HEAD)
    across, down = (y - tip[1]) * 0.42, (tip[0] - x) * 0.42
    return polyline([tip, (x + across, y + down), (x - across, y - down)]) + "Z"
