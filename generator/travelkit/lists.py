"""Grouping and listing, which every stage does."""

import re
import unicodedata
from collections.abc import Callable, Collection, Hashable, Iterable
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")
Shared = TypeVar("Shared", bound=Hashable)


def grouped(things: Iterable[T], by: Callable[[T], Shared]) -> dict[Shared, list[T]]:
    groups: dict[Shared, list[T]] = {}
    for thing in things:
        groups.setdefault(by(thing), []).append(thing)
    return groups


def with_most(things: Iterable[T], score: Callable[[T], int]) -> list[T]:
    """Those that share the highest score."""
    by_score = grouped(things, score)
    return by_score[max(by_score)] if by_score else []


def listed(things: Iterable[object], last: str = "and") -> str:
    *others, final = [str(thing) for thing in things] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def runs_among(wanted: Collection[int], every: Iterable[int]) -> list[list[int]]:
    """The stretches of `every` that hold only `wanted` numbers."""
    return [list(run) for inside, run in groupby(every, lambda number: number in wanted) if inside]


def alphabetical(name: object) -> str:
    """A key that sorts Ärger with the As and Écume with the Es, as German and French dictionaries do."""
    letters = unicodedata.normalize("NFKD", str(name).casefold().replace("œ", "oe").replace("æ", "ae"))
    return "".join(it for it in letters if not unicodedata.combining(it))


def natural_order(name: str) -> list[tuple[str, int]]:
    """A key that sorts as a reader would: "Session 2" before "session 10"."""
    return [
        (words, int(number or -1)) for words, number in re.findall(r"(\D*)(\d{0,18})", alphabetical(name))
    ]
