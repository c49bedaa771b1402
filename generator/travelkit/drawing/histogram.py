"""A forecast's spread of days."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import ceil

from markupsafe import Markup

from travelkit.drawing.svg import ACCENT, GREY, INK, drawing, element, label, polyline
from travelkit.words import Words

_MOST_BARS = 8
_POINTS = 8
_LABEL = 3.6
# The longest runs, up to this share of all, go in the last bar.
_TAIL = Fraction(1, 100)


def _bars(runs: Mapping[int, int]) -> list[tuple[str, int]]:
    first = min(runs)
    last = max(runs)
    beyond = 0
    while beyond + runs.get(last, 0) <= _TAIL * sum(runs.values()):
        beyond += runs.get(last, 0)
        last -= 1
    spread = last - first + 1
    # A range of days has a longer label than one day, and longer still past 99.
    most_ranges = _MOST_BARS - 2 if last < 100 else _MOST_BARS - 3
    step = 1 if spread <= _MOST_BARS and last < 100 else ceil(spread / most_ranges)
    counts: Counter[int] = Counter()
    for days, number in runs.items():
        counts[min(days, last) - (min(days, last) - first) % step] += number
    starts = range(first, last + 1, step)
    names = [f"{start}–{start + step - 1}" if step > 1 else str(start) for start in starts]
    if max(runs) >= starts[-1] + step:
        names[-1] = f"{starts[-1]}+"
    return [(name, counts[start]) for name, start in zip(names, starts, strict=True)]


def histogram(runs: Mapping[int, int], width: float, height: float, words: Words) -> Markup:
    """`runs` holds how many took each number of days."""
    bars = _bars(runs)
    total = sum(runs.values())
    pitch = min(width / len(bars), 12)
    floor = height - _LABEL
    scale = (floor - _LABEL) / max(count for _, count in bars)
    outlines = []
    labels = []
    for n, (name, count) in enumerate(bars):
        left = (n + 0.12) * pitch
        right = (n + 0.88) * pitch
        top = floor - count * scale
        outlines.append(polyline([(left, floor), (left, top), (right, top), (right, floor)]))
        labels.append(label(name, ((n + 0.5) * pitch, height - 0.6), _POINTS, align="centre", bold=True))
        if count:
            share = words.percent(Fraction(count, total))
            labels.append(label(share, ((n + 0.5) * pitch, top - 1), _POINTS, align="centre", colour=GREY))
    axis = polyline([(0, floor), (pitch * len(bars), floor)])
    return drawing(
        width,
        height,
        words.plain("drawing-histogram-picture"),
        [
            element("path", d="".join(outlines), fill="none", stroke=ACCENT, stroke_width=0.35),
            element("path", d=axis, stroke=INK, stroke_width=0.25),
            *labels,
        ],
    )
