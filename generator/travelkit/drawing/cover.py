"""The picture on a kit's cover: a ring of hexes with the region's own terrain."""

from cmath import rect
from math import pi, sqrt

from markupsafe import Markup

from travelkit.drawing.svg import ACCENT, GREY, arrowhead, circle, curve, drawing, solid, straight, stroke
from travelkit.drawing.symbols.map_symbols import terrain_glyphs, terrain_symbols
from travelkit.geography.hexes import Hex, Layout
from travelkit.region.land import Land
from travelkit.words import Words

# A track that goes wrong once and comes round again.
_TRACK = (Hex(-2, 2), Hex(-1, 1), Hex(0, 1), Hex(1, 0), Hex(0, 0), Hex(0, -1), Hex(1, -2), Hex(2, -2))


def cover_picture(land: Land, height: float, words: Words) -> Markup:
    radius = height / (5 * sqrt(3) + 0.2)
    width = 8.2 * radius
    hexes = [at for q in range(-2, 3) for r in range(-2, 3) if (at := Hex(q, r)).steps_to(Hex(0, 0)) <= 2]
    centres = {at: complex(width, height) / 2 + radius * complex(*Layout().centre(at)) for at in hexes}
    glyphs = [terrain_glyphs(land)[terrain.id] for terrain in land.travelled]
    beside = sorted(at for at in hexes if at not in _TRACK)
    stamps = [
        (glyphs[n * len(glyphs) // len(beside)], centres[at], 1.25 * radius) for n, at in enumerate(beside)
    ]
    outlines = (straight(*(at + rect(radius, n * pi / 3) for n in range(7))) for at in centres.values())
    track = [centres[at] for at in _TRACK]
    ahead = track[-1] - track[-2]
    return drawing(
        width,
        height,
        words.plain("drawing-cover-picture"),
        [
            stroke(outlines, 0.3, GREY),
            terrain_symbols(stamps),
            stroke([curve(track)], 0.9, ACCENT, dash="0.1 2.2"),
            solid([circle(track[0], 1.8), arrowhead(track[-1] + ahead / 8, ahead, 5)], ACCENT),
        ],
    )
