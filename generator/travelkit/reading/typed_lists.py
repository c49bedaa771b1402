"""Lists as a GM types them into the sheets' box: with commas, and without square brackets."""

import re
from collections.abc import Iterator
from typing import TypeVar

from travelkit.reading.format.values import says_nothing
from travelkit.reading.located import Scalar
from travelkit.reading.names import NameIndex

T = TypeVar("T")
UP_TO_COMMA = r"[^,\s][^,]*"


def one_by_one(typed: list[Scalar], known: NameIndex[T]) -> Iterator[Scalar]:
    """A list typed without its square brackets is one text with commas in it."""
    for text in typed:
        yield from [text] if known.get(text) else parts_of(text, UP_TO_COMMA)


def parts_of(text: Scalar, pattern: str) -> list[Scalar]:
    if says_nothing(text):
        return []
    return [text.part(*found.span()) for found in re.finditer(pattern, text)]
