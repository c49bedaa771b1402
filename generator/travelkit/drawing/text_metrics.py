"""Measures text in the kit's own fonts, so that layouts can be planned without a renderer."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont

from travelkit.resources import FONTS

SERIF = "Alegreya"
SANS = "Alegreya Sans"
_STYLES = {
    (False, False): "Regular",
    (True, False): "Bold",
    (False, True): "Italic",
    (True, True): "BoldItalic",
}
_RIGHT_TO_LEFT = ("R", "AL")
_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# The glyphs of the lining, tabular figures, which the stylesheet turns on.
DIGITS = {str(digit): f"{name}.tf" for digit, name in enumerate(_DIGIT_NAMES)}


def font_file(family: str, bold: bool = False, italic: bool = False) -> Path:
    style = _STYLES[bold, italic]
    return FONTS / f"{family.replace(' ', '')}-{style}.ttf"


@cache
def advances(family: str = SANS, bold: bool = False, italic: bool = False) -> dict[str, float]:
    """The width in ems of every character the font has."""
    with TTFont(font_file(family, bold, italic), lazy=True) as font:
        em = font["head"].unitsPerEm
        metrics = font["hmtx"].metrics
        glyphs = {chr(code): glyph for code, glyph in font.getBestCmap().items()}
    glyphs |= DIGITS
    return {char: metrics[glyph][0] / em for char, glyph in glyphs.items()}


def text_width(text: str, size: float, family: str = SANS, bold: bool = False, italic: bool = False) -> float:
    """In the same unit as `size`."""
    widths = advances(family, bold, italic)
    return size * sum(widths[char] if char in widths else _guessed_width(char) for char in text)


def _guessed_width(char: str) -> float:
    """In ems, for a character that comes from a system font."""
    if unicodedata.category(char) in ("Mn", "Cf"):
        return 0
    return 0.66 if unicodedata.bidirectional(char) in _RIGHT_TO_LEFT else 1


def needs_shaping(text: str) -> bool:
    """Whether it goes wrong if it is set one character at a time, from left to right."""
    return any(
        unicodedata.bidirectional(char) in _RIGHT_TO_LEFT or unicodedata.category(char) in ("Mn", "Mc", "Cf")
        for char in text
    )


def wrap(text: str, width: float, size: float, family: str = SANS, bold: bool = False) -> list[str]:
    """Breaks at spaces, and inside a word only if it is longer than a line."""
    lines = [""]
    for word in re.findall(r"[\S\N{NO-BREAK SPACE}]+", text):
        joined = f"{lines[-1]} {word}".lstrip()
        if text_width(joined, size, family, bold) <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for char in word:
            if lines[-1] and text_width(lines[-1] + char, size, family, bold) > width:
                lines.append("")
            lines[-1] += char
    return lines
