"""Spares WeasyPrint work that it would repeat, which saves about a third of its time.

This is the only code that reaches inside WeasyPrint. The PDF is the same, byte for byte, unless a
stylesheet selects by id, cuts text short, or makes footnotes or list items of its own. Ours do none
of these. A theme might, so it is printed without the shortcuts.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any, NamedTuple

from weasyprint import CSS, HTML, css
from weasyprint.css.properties import INHERITED
from weasyprint.html import UA
from weasyprint.layout import inline, percent, preferred
from weasyprint.text import line_break

_split_first_line = line_break.split_first_line
# All that can bear on where a line breaks.
_TEXT_PROPERTIES = (*INHERITED, "text_decoration_line")
# In ems. It only decides what is worth trying on one line.
_NARROW_LETTER = 0.4
# WeasyPrint's own sheet gives every element six more styles, in case it is a note or a list item.
_LEANER_DEFAULTS = CSS(string=re.sub(r"(?m)^::(foot)?note.*", "", UA).replace("\n::marker", "\nli::marker"))


class _SharedStyles(css.StyleFor):  # type: ignore[misc]
    """WeasyPrint keeps an id in the element's style, so nothing inside one card shares a style with another.

    This adds the ids once the styles are shared.
    """

    def __init__(self, html: HTML, *arguments: Any) -> None:
        elements = html.etree_element.iterfind(".//{}*[@id]")  # not those of a drawing
        ids = {element: element.attrib.pop("id") for element in elements}
        super().__init__(html, *arguments)
        styles = self.get_computed_styles()
        for element, name in ids.items():
            styles[element, None] = styles[element, None].copy()
            styles[element, None]["anchor"] = name


class _Line(NamedTuple):
    layout: Any
    length: int
    next_line_at: int | None
    width: float
    height: float
    baseline: float


class _LineCache:
    """Has Pango measure the same words in the same type only once."""

    def __init__(self) -> None:
        self._lines: dict[object, _Line] = {}

    def split(
        self, text: str, style: Any, context: Any, room: float | None, spacing: float, **options: bool
    ) -> _Line:
        """The first line of the text, in `room` pixels."""
        # Text that fits with a pixel to spare is the same line wherever it stands.
        if room and len(text) * style["font_size"] * _NARROW_LETTER < room:
            whole = self._split(text, style, context, None, spacing)
            if whole.next_line_at is None and whole.width + 1 < room:
                return whole
        return self._split(text, style, context, room, spacing, **options)

    def _split(self, text: str, style: Any, context: Any, *sizes: float | None, **options: bool) -> _Line:
        if not hasattr(style, "text_key"):
            style.text_key = repr([style[name] for name in _TEXT_PROPERTIES])
        key = (text, style.text_key, *sizes, *options.items())
        if key not in self._lines:
            self._lines[key] = _Line(*_split_first_line(text, style, context, *sizes, **options))
        return self._lines[key]


class _KeptLayout(line_break.Layout):  # type: ignore[misc]
    """Once a line has been shaped for drawing, it stays so for the next place that has the same words."""

    _is_drawn = False

    def reactivate(self, style: Any) -> None:
        if not self._is_drawn:
            super().reactivate(style)
            self._is_drawn = True

    def deactivate(self) -> None:
        if not self._is_drawn:
            super().deactivate()


def _set_sizes(box: Any, container: Any) -> None:
    """Works out the margins and padding of a run of text once for each style and size of container."""
    known = vars(box.style).setdefault("sizes_by_room", {})
    room = container if isinstance(container, tuple) else (container.width, container.height)
    if room not in known:
        known[room] = SimpleNamespace(style=box.style)
        percent.resolve_percentages(known[room], room)
    vars(box).update(vars(known[room]))


@contextmanager
def taking_shortcuts() -> Iterator[None]:
    """For laying out and drawing one document. Nothing is kept for the next."""
    lines = _LineCache()
    replacements: dict[tuple[Any, str], Any] = {
        (HTML, "_ua_stylesheets"): lambda *_: [_LEANER_DEFAULTS],
        (css, "StyleFor"): _SharedStyles,
        (line_break, "Layout"): _KeptLayout,
        (inline, "resolve_percentages"): _set_sizes,
        **{(module, "split_first_line"): lines.split for module in (line_break, inline, preferred)},
    }
    originals = {place: getattr(*place) for place in replacements}
    try:
        _put(replacements)
        yield
    finally:
        _put(originals)


def _put(values: dict[tuple[Any, str], Any]) -> None:
    for (owner, name), value in values.items():
        setattr(owner, name, value)
