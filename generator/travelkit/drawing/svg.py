"""The few SVG pieces that every drawing shares. All lengths are millimetres on paper.

WeasyPrint applies no page CSS inside SVG, so everything is styled by attributes. Many paths go into one
element, which prints several times faster. A point that is a complex number is across, and down.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal

from markupsafe import Markup, escape

from travelkit.drawing.text_metrics import SANS, needs_shaping, text_width

INK = "#1c1a18"
GREY = "#6b6660"
FAINT = "#b5b0a8"
ACCENT = "#9c2f1c"  # the stylesheets use the same four
PAPER = "#fff"
TINT = "#ecd0c9"  # of the accent, for zones

POINT = 25.4 / 72

SHAPED = "shaped"  # the class of a label whose letters join, combine or run from right to left
_ALIGNMENTS = {"left": (0, "start"), "centre": (0.5, "middle"), "right": (1, "end")}

Point = tuple[float, float]
_CIRCLE_HANDLE = 0.5523


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def element(tag: str, *children: str, **attributes: str | float | None) -> Markup:
    """Text and attribute values are escaped. Write stroke_width for stroke-width, class_ for class."""
    # As plain strings, since Markup's own formatting was a tenth of the time spent on a kit's pages.
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{escape(it) if isinstance(it, str) else number(it)}"'
        for name, it in attributes.items()
        if it is not None
    )
    inner = "".join(map(escape, children))
    return Markup(f"<{tag}{written}>{inner}</{tag}>" if children else f"<{tag}{written}/>")


def drawing(width: float, height: float, title: str, children: Iterable[str]) -> Markup:
    """Works inline in HTML and as a file of its own."""
    return element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        width=f"{number(width)}mm",
        height=f"{number(height)}mm",
        viewBox=f"0 0 {number(width)} {number(height)}",
        role="img",
        aria_label=title,
    )


def polyline(points: Iterable[Point]) -> str:
    """Path data."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def label(
    text: str,
    at: Point,
    points: float,
    *,
    align: Literal["left", "centre", "right"] = "left",
    family: str = SANS,
    bold: bool = False,
    italic: bool = False,
    colour: str = INK,
) -> Markup:
    """`at` is on the baseline."""
    size = points * POINT
    x, y = at
    share, anchor = _ALIGNMENTS[align]
    shaped = needs_shaping(text)
    if not shaped:
        # Aligned by measuring, as text-anchor makes PDFs several times larger.
        x -= share * text_width(text, size, family, bold, italic)
    return element(
        "text",
        text,
        fill=colour,
        x=x,
        y=y,
        font_family=f"{family}, {'sans-serif' if family == SANS else 'serif'}",
        font_size=f"{size:.3f}",
        font_weight="bold" if bold else None,
        font_style="italic" if italic else None,
        class_=SHAPED if shaped else None,
        text_anchor=anchor if shaped else None,
    )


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
