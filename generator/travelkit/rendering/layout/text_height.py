"""Roughly how much room printed words take, so that a page can be planned without a renderer."""

import re
from math import ceil

from markupsafe import Markup

from travelkit.drawing.svg import POINT
from travelkit.drawing.text_metrics import text_width, wrap

_SIZE = 9 * POINT
_FOR_BOLD = 1  # millimetres of each line
_NEW_LINE = re.compile(r"<(?:p|div|li|br)\b[^>]*>")
_DRAWING = re.compile(r"<svg\b.*?</svg>", re.DOTALL)
_UNMEASURED = re.compile(r'<(?:img|table|pre|h\d|hr|blockquote)\b|class="callout')
# In millimetres, beside a card's labels.
_CARD_WIDTH = 74
# Two thirds of the shortest page, since a name is in larger type and a list is indented.
_MOST_CARD_LINES = 42


def lines_of(html: str, width: float) -> int:
    """In the type of the cards and the rules. `width` is in millimetres."""
    return sum(len(wrap(words, width - _FOR_BOLD, _SIZE)) for words in _paragraphs(html) if words)


def can_be_measured(html: str) -> bool:
    """Whether it is only running text, with no picture, table or the like."""
    return not _UNMEASURED.search(html)


def is_long_card(html: str) -> bool:
    """Whether it might be taller than a page at half the page's width, where it could not break."""
    # There are too many cards to wrap each one.
    lines = sum(ceil(text_width(words, _SIZE) * 1.05 / _CARD_WIDTH) for words in _paragraphs(html))
    return not can_be_measured(html) or lines > _MOST_CARD_LINES


def _paragraphs(html: str) -> list[str]:
    return [Markup(each).striptags() for each in _NEW_LINE.split(_DRAWING.sub("", html))]
