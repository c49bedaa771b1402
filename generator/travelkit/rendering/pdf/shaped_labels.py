"""Sets a drawing's labels as HTML if their script needs it, as Arabic, Hebrew and Devanagari do.

WeasyPrint sets SVG text one character at a time, from left to right. Browsers need none of this.
"""

from xml.etree.ElementTree import Element

from travelkit.drawing.svg import SHAPED
from travelkit.rendering.pdf.html_tree import SVG

_SHIFTS = {"start": "0", "middle": "-50%", "end": "-100%"}
# In ems, from the middle of a line down to its baseline.
_BASELINE = 0.33


def lift_shaped_labels(page: Element) -> None:
    """Takes each such label out of its drawing, and lays it over the same spot."""
    drawings = [(parent, svg) for parent in page.iter() for svg in parent.findall(f"{SVG}svg")]
    for parent, svg in drawings:
        labels = svg.findall(f"{SVG}text[@class='{SHAPED}']")
        if not labels:
            continue
        holder = Element("div", style=f"position: relative; width: {svg.get('width')}; margin: 0 auto")
        holder.extend([svg, *map(_as_html, labels)])
        for label in labels:
            svg.remove(label)
        holder.tail = svg.tail
        svg.tail = None
        parent[list(parent).index(svg)] = holder


def _as_html(label: Element) -> Element:
    """A drawing's units are millimetres."""
    size = float(label.attrib["font-size"])
    style = {
        "position": "absolute",
        "left": f"{label.attrib['x']}mm",
        "top": f"{float(label.attrib['y']) - size * _BASELINE}mm",
        "transform": f"translateX({_SHIFTS[label.attrib['text-anchor']]})",
        "white-space": "nowrap",
        "line-height": "0",
        "color": label.attrib["fill"],
        "font-size": f"{size}mm",
        "font-family": label.attrib["font-family"],
        "font-weight": label.get("font-weight", "normal"),
        "font-style": label.get("font-style", "normal"),
    }
    span = Element("span", style="; ".join(f"{name}: {value}" for name, value in style.items()))
    span.text = label.text
    return span
