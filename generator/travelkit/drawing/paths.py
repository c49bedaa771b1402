"""Lines and curves as path data. Many go into one element, which prints several times faster.

A point is a complex number: across, and down.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from markupsafe import Markup

from travelkit.drawing.svg import INK, element, number, polyline

_CIRCLE_HANDLE = 0.5523


def xy(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def unit(vector: complex) -> complex:
    """The same direction, with a length of 1."""
    return vector / abs(vector) if vector else 0j


def straight(*points: complex) -> str:
    return polyline((point.real, point.imag) for point in points)


def curve(points: Sequence[complex], slack: float = 0.33) -> str:
    """Passes through every point, so that lines which share one meet there."""
    before = [points[0], *points[:-1]]
    after = [*points[1:], points[-1]]
    headings = [unit(unit(at - a) + unit(b - at)) for a, at, b in zip(before, points, after, strict=True)]
    parts = [f"M{xy(points[0])}"]
    for (start, leaving), (end, arriving) in pairwise(zip(points, headings, strict=True)):
        reach = abs(end - start) * slack
        parts.append(f"C{xy(start + leaving * reach)} {xy(end - arriving * reach)} {xy(end)}")
    return "".join(parts)


def circle(centre: complex, radius: float, stretch: float = 0) -> str:
    """`stretch` draws its halves apart, into a pill."""
    path = ""
    for side in (1, -1):
        hub = centre + side * stretch / 2
        spokes = [side * radius * turn for turn in (-1j, 1, 1j)]
        if stretch or not path:
            path += f"{'L' if path else 'M'}{xy(hub + spokes[0])}"
        for a, b in pairwise(spokes):
            path += f"C{xy(hub + a + b * _CIRCLE_HANDLE)} {xy(hub + b + a * _CIRCLE_HANDLE)} {xy(hub + b)}"
    return path + "Z"


def arrowhead(tip: complex, heading: complex, length: float) -> str:
    back = -unit(heading) * length
    return straight(tip, tip + back * (1 + 0.42j), tip + back * 0.75, tip + back * (1 - 0.42j)) + "Z"


def stroke(
    paths: Iterable[str],
    width: float,
    colour: str = INK,
    dash: str | None = None,
    fill: str = "none",
    cap: str = "round",
) -> Markup:
    data = "".join(paths)
    if not data:
        return Markup()
    return element(
        "path", d=data, fill=fill, stroke=colour, stroke_width=width, stroke_dasharray=dash,
        stroke_linecap=cap, stroke_linejoin="round",
    )  # fmt: skip


def solid(paths: Iterable[str], colour: str = INK) -> Markup:
    data = "".join(paths)
    return element("path", d=data, fill=colour) if data else Markup()


def joined(parts: Iterable[Markup]) -> Markup:
    return Markup().join(parts)
