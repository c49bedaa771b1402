"""The emblems on the stance cards, to be read from across a table."""

from markupsafe import Markup

from travelkit.drawing.svg import ACCENT, INK, Point, drawing, element, polyline
from travelkit.geography.hexes import Hex, Layout
from travelkit.region.terms import Stance
from travelkit.words import Words

# In a square from -1 to 1.
_STROKES: dict[Stance, list[list[Point]]] = {
    Stance.APPROACH: [[(0, 0.5), (0, -0.5)], [(-0.36, -0.12), (0, -0.5), (0.36, -0.12)]],
    Stance.HALT: [[(-0.2, -0.42), (-0.2, 0.42)], [(0.2, -0.42), (0.2, 0.42)]],
    Stance.DISENGAGE: [
        [(-0.3, 0.45), (-0.3, -0.25), (-0.14, -0.45), (0.08, -0.45), (0.24, -0.25), (0.24, 0.45)],
        [(-0.02, 0.18), (0.24, 0.45), (0.5, 0.18)],
    ],
}


def stance_emblem(stance: Stance, size: float, words: Words) -> Markup:
    def path(points: list[Point], scale: float = 1) -> str:
        return polyline((size * (1 + x * scale) / 2, size * (1 + y * scale) / 2) for x, y in points)

    # The centres of a hex's neighbours are the corners of a larger one.
    corners = [Layout().centre(at) for at in Hex(0, 0).neighbours()]
    line = {"fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"}
    return drawing(
        size,
        size,
        words.plain("drawing-term", term=stance),
        [
            element(
                "path",
                d=f"{path(corners, 0.56)}Z{path(corners, 0.52)}Z",
                stroke=INK,
                stroke_width=0.3,
                **line,
            ),
            element(
                "path", d="".join(map(path, _STROKES[stance])), stroke=ACCENT, stroke_width=size / 20, **line
            ),
        ],
    )
