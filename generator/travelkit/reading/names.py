"""Finds things by name, however it was capitalised, spaced or hyphenated, and makes names and plurals."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import Generic, TypeVar

from travelkit.reading.located import Mistake, Scalar, quoted, shortlist

T = TypeVar("T")

# Many scripts write their vowels as marks, which a pattern's \w leaves out.
_MARKS = "".join(chr(code) for code in range(0x300, 0x3100) if unicodedata.category(chr(code))[0] == "M")
WORD = rf"(?:[^\W_]|[{_MARKS}])+"
_SEPARATORS = re.compile(r"[\s_\-\u00ad‐-―]+")

_ENDINGS = (
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(?i)(?:(?<=wol)|(?<=el)|(?<=dwar)|(?<=thie)|(?<=cal))f$", "ves"),
    (r"(?i)(?<=wi)fe$", "ves"),
    (r"(?i)(?<!hum)(?<!sham)(?<!caim)(?<=m)an$", "en"),
    (r"(?:(?<=ss)|(?<=x)|(?<=[cs]h))$", "es"),
    (r"$", "s"),
)
# A name that may be plural already, or whose last word may not be its noun, is never changed.
_LEFT_ALONE = re.compile(
    r"(?i)[^a-z '’-]|[a-rt-z]s\b|(?:men|folk|kin|people|children|dead|fish|ed|ae|i|(?:caval|infant)ry)$"
    r"|\b(?:the|an?|of|in|on|at|by|to|from|with|and|or|sheep|deer|elk|moose|bison|cattle|swine|oxen|geese"
    r"|mice|lice|vermin|spawn|fey|drow|young|poor|lost|crew|police|clergy|militia|craft)\b"
)


def fold(name: str) -> str:
    """The form in which names are compared: no capitals, spaces, hyphens or underscores."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", name).casefold()).replace("’", "'")


def slug(words: str) -> str:
    """Safe in a file name and an address, in any script."""
    return "-".join(re.findall(WORD, re.sub("['’]", "", words.casefold())))[:60].rstrip("-")


def name_from(id: str) -> str:
    """For something with no name of its own: flash-flood is Flash flood."""
    words = id if " " in id else re.sub(r"[-_]+", " ", id).strip()
    return words[:1].upper() + words[1:]


def suggestion(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """The end of a message: the nearest choice, else `otherwise`, else all the choices."""
    spellings = {fold(choice)[:80]: choice for choice in islice(choices, 1000)}
    if close := get_close_matches(fold(word)[:80], spellings, 1, 0.65):
        return f"did you mean {quoted(spellings[close[0]])}?"
    return otherwise or (f"use {shortlist(spellings.values())}" if spellings else "the region has none")


class NameIndex(Generic[T]):
    """Things of one kind, to be looked up by what the GM typed."""

    def __init__(self, noun: str, things: Mapping[str, T] | Mapping[Scalar, T]) -> None:
        self._noun = noun
        self._spellings = list[str](things)
        self._things = {fold(name): thing for name, thing in things.items()}

    def get(self, name: str) -> T | None:
        return self._things.get(fold(name))

    def need(self, name: Scalar) -> T:
        """Like `get`, but an unknown name is a Mistake that suggests the nearest."""
        thing = self.get(name.removeprefix("$"))
        if thing is None:
            advice = suggestion(name, self._spellings)
            raise Mistake(name.where, f"there is no {self._noun} called {quoted(name)}; {advice}")
        return thing


def plural_of(name: str) -> str | None:
    """None where the name is best printed as it is."""
    if not name or _LEFT_ALONE.search(name):
        return None
    return next(re.sub(ending, plural, name) for ending, plural in _ENDINGS if re.search(ending, name))
