"""Roughly how much room printed words take, so that a page can be planned without a renderer."""

import re
from math import ceil

from markupsafe import Markup

from travelkit.drawing.svg import POINT
from travelkit.drawing.text_metrics import text_width

_POINTS = 9
_NEW_LINE = re.compile(r"<(?:p|div|li|br)\b[^>]*>")
_DRAWING = re.compile(r"<svg\b.*?</svg>", re.DOTALL)
_UNMEASURED = re.compile(r'<(?:img|table|pre|h\d|hr|blockquote)\b|class="callout')
# In millimetres, beside a card's labels.
_CARD_WIDTH = 74
# Two thirds of the shortest page, since a name is in larger type and a list is indented.
_MOST_CARD_LINES = 42


def lines_of(html: str, width: float) -> int:
    """In the type of the cards and the rules. `width` is in millimetres."""
    paragraphs = (Markup(each).striptags() for each in _NEW_LINE.split(_DRAWING.sub("", html)))
    return sum(ceil(text_width(words, _POINTS * POINT) * 1.05 / width) for words in paragraphs)


def is_long_card(html: str) -> bool:
    """Whether it might be taller than a page at half the page's width, where it could not break."""
    return bool(_UNMEASURED.search(html)) or lines_of(html, _CARD_WIDTH) > _MOST_CARD_LINES
