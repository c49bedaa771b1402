"""Reads a drawing back from its SVG."""

from itertools import combinations
from typing import NamedTuple
from xml.etree import ElementTree

from travelkit.drawing.labels import Box
from travelkit.drawing.svg import POINT
from travelkit.drawing.text_metrics import text_width


class Words(NamedTuple):
    text: str
    box: Box
    points: float
    italic: bool


def size_of(svg):
    root = ElementTree.fromstring(svg)
    return tuple(float(root.get(side).removesuffix("mm")) for side in ("width", "height"))


def texts(svg):
    return list(_texts(ElementTree.fromstring(svg), {}))


def _texts(node, inherited):
    style = inherited | node.attrib
    if node.tag.endswith("}text") and node.text:
        size, x, y = float(style["font-size"]), float(style["x"]), float(style["y"])
        family, italic = style["font-family"].split(",")[0], "font-style" in style
        width = text_width(node.text, size, family, "font-weight" in style, italic)
        x -= width * {"middle": 0.5, "end": 1}.get(style.get("text-anchor"), 0)
        depth = 0 if node.text.isdigit() else 0.2
        yield Words(node.text, Box(x, y - size * 0.7, x + width, y + size * depth), size / POINT, italic)
    for child in node:
        yield from _texts(child, style)


def wording(svg):
    return " ".join(words.text for words in texts(svg))


def assert_legible(svg, width, height):
    """Fits its room, with all its text inside it, large enough and clear of other text."""
    across, down = size_of(svg)
    assert across <= width + 0.01 and down <= height + 0.01
    found = texts(svg)
    assert [words for words in found if not Box(0, 0, across, down).holds(words.box)] == []
    assert [w for w in found if w.points < (5 if w.text.replace("-", "").isdigit() else 6.99)] == []
    assert [(a.text, b.text) for a, b in combinations(found, 2) if a.box.meets(b.box)] == []
