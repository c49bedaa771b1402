"""Ranges such as 3-5, 96-00 and 10+, and how they share out the totals of a table's dice."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from math import inf

from travelkit.dice.expression import MOST_DICE, Dice
from travelkit.lists import runs_among
from travelkit.problems import Location, Refusal
from travelkit.reading.format.tables import KeyNeeded
from travelkit.reading.format.values import plain
from travelkit.reading.located import Mistake, Report, Scalar, quoted, shortlist

MOST_OUTCOMES = 1000
MOST_TRIAL_EFFORT = 20_000  # sums, to see whether some dice fit
REAL_DICE = (4, 6, 8, 10, 12, 20)
Span = tuple[int | None, int | None]  # None leaves that end open

TO = r"(?:-|\.\.\.?|…|[~〜～]|to|through|thru|à|bis|do)"
OR_MORE = r"(?:\+|or (?:more|higher|above|over)|and (?:up|above|over))"
OR_LESS = r"or (?:less|lower|below|under)"
# A number, or two with any word or sign between them. It is only for asking about what `spans` cannot read.
RANGE_LIKE = re.compile(
    r"(?<![\w.,])(\d{1,4})"
    r"(?:(?: ?[^\w\s.,:+×*()]{1,3} ?|\.{2,3}|_| (?!x |in |of )[^\W\d_]{1,8}\.? |[^\W\d!-~]{1,3})(\d{1,4}))?"
    r"(?![\da-z]|[.,]\d)"
)

_N = r"([+-]?\d{1,10})(?:\.0+)?"
_FORMS = {
    "one": re.compile(rf"{_N}\.?"),
    "both": re.compile(rf"{_N} ?{TO} ?{_N}"),
    "from": re.compile(rf"{_N} ?{OR_MORE}|(?:>=|≥) ?{_N}"),
    "until": re.compile(rf"{_N} ?(?:-|{OR_LESS})|(?:<=|≤) ?{_N}"),
}
# What a spreadsheet makes of 3-5. Beside a space only a month will do, or "2 elk" would be a date.
MONTH = r"(?:jan|feb|mar|mrz|apr|ma[yij]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])"
_DATE = re.compile(
    rf"\d+[-/.][a-z]{{3}}\b.*|[a-z]{{3}}[-/.]\d+|\d+\.? {MONTH}\b[^a-z]*|{MONTH} \d+"
    r"|\d+[-/.]\d+[-/.]\d+.*|\d\d?/\d\d?"
)


def spans(text: str) -> list[Span] | None:
    """None if it is not a range."""
    found = [_span(part.strip()) for part in plain(text).replace("--", "-").split(",", 100)]
    if (negative := _FORMS["both"].fullmatch(plain(text))) and negative[1].startswith("-"):
        return [(int(negative[1]), int(negative[2]))]
    return None if None in found else [span for span in found if span]


def _span(text: str) -> Span | None:
    for form, pattern in _FORMS.items():
        if found := pattern.fullmatch(text):
            numbers = [int(number) for number in found.groups() if number]
            return None if form == "until" else numbers[0], None if form == "from" else numbers[-1]
    return None


def looks_like_date(text: str) -> bool:
    return len(text) < 30 and bool(_DATE.fullmatch(plain(text)))


def need_spans(text: Scalar) -> list[Span]:
    if found := spans(text):
        return found
    if looks_like_date(text):
        advice = "a spreadsheet may have made a date of it, so format the column as text and type it again"
        raise Mistake(text.where, f"{quoted(text)} is not a range; {advice}")
    if re.search(r"\d ?[;/&] ?\d", text):
        advice = "give each row one range or a weight, or link to a second table"
        raise Mistake(text.where, f"{quoted(text)} is for two rolls, and a table has one; {advice}")
    raise Mistake(text.where, f"{quoted(text)} is not a range; write it like 3, 3-5, 10+ or 13,14")


def bounds(text: str) -> list[tuple[float, float]]:
    """The ends of each span, for putting ranges in order. Open ends are infinite, and a last 00 is 100."""
    found = spans(text) or []
    if found and re.search(r"(?<!\d)00$", text):
        found[-1] = (found[-1][0] or 100, 100)
    return [(-inf if low is None else low, inf if high is None else high) for low, high in found]


def _comes_next(high: float, low: float) -> bool:
    """Whether `low` is the next total after `high`, on any dice. On a d66, 21 follows 16."""
    return low == high + 1 or (10 < high < 60 and high % 10 == 6 and low == high + 5)


def follow_on(texts: Sequence[str]) -> bool:
    """Whether these are all ranges that, once in order, leave no gap and do not overlap."""
    ends = sorted(pair for text in texts for pair in bounds(text))
    return all(map(spans, texts)) and all(_comes_next(high, low) for (_, high), (low, _) in pairwise(ends))


def overlap(texts: Sequence[str]) -> bool:
    ends = sorted(pair for text in texts for pair in bounds(text))
    return any(low <= high for (_, high), (low, _) in pairwise(ends))


def check_dice(dice: Dice, where: Location) -> None:
    if dice.is_constant:
        raise Mistake(where, f"a table cannot be rolled on the number {dice}; give it dice, such as d{dice}")
    if dice.outcomes > MOST_OUTCOMES:
        limit = f"the limit of {MOST_OUTCOMES:,} for a table"
        raise Mistake(where, f"{dice} has {dice.outcomes:,} outcomes, over {limit}")


def share_out(texts: Sequence[Scalar], dice: Dice, where: Location, report: Report) -> list[tuple[int, ...]]:
    """The totals of each range. Gaps and overlaps are reported, a gap at `where`."""
    rows: list[tuple[int, ...]] = []
    lines: dict[int, int] = {}
    for text in texts:
        rows.append(())
        with report.catching():
            rows[-1] = _totals_of(text, dice, report)
        if twice := lines.keys() & rows[-1]:
            other = f"the row on line {lines[min(twice)]}"
            report.error(text.where, f"this row overlaps {other}: both have {_named(twice, dice)}")
        lines |= dict.fromkeys(rows[-1], text.where.line)
    if all(rows) and (gap := dice.weights.keys() - lines):
        report.error(where, f"this {dice} table has no row for {_named(gap, dice)}; add one or widen one")
    return rows


def is_quick_to_try(dice: Dice) -> bool:
    return dice.outcomes <= MOST_OUTCOMES and dice.effort <= MOST_TRIAL_EFFORT


def ways_to_roll(texts: Sequence[Scalar], dice: Dice) -> list[int] | None:
    """For each range, or None if the ranges do not fit the dice exactly."""
    if not texts or not is_quick_to_try(dice):
        return None
    trial = Report()
    try:
        rows = share_out(texts, dice, texts[0].where, trial)
        trial.end_phase()
    except Refusal:
        return None
    return [sum(dice.weights[total] for total in totals) for totals in rows]


def is_beyond(text: Scalar, dice: Dice) -> bool:
    """Whether this is a range that the dice never give."""
    try:
        return is_quick_to_try(dice) and not _totals_of(text, dice, Report())
    except (Mistake, Refusal):
        return False


def _totals_of(text: Scalar, dice: Dice, report: Report) -> tuple[int, ...]:
    """Those that can be rolled, so that gaps and overlaps are still found in a range that is too wide."""
    possible = list(dice.weights)
    # On dice of tens, a face marked 0 or 00 is the highest.
    zero = dice.sides if dice == Dice(1, dice.sides) and dice.sides in (10, 100, 1000) else 0
    totals: set[int] = set()
    for low, high in need_spans(text):
        if zero and low == 0 and high:
            totals.add(zero)
            low = 1
        low, high = (zero if end == 0 else end for end in (low, high))
        if low is not None and high is not None and low > high:
            raise Mistake(text.where, f"the range {quoted(text)} runs backwards; write {high}-{low}")
        start = 0 if low is None else bisect_left(possible, low)
        covered = possible[start : None if high is None else bisect_right(possible, high)]
        beyond = [
            str(end) for end in (low, high) if end is not None and not possible[0] <= end <= possible[-1]
        ]
        if beyond or not covered:
            gives = f"gives {possible[0]} to {possible[-1]}"
            if dice.is_d66:
                gives += ", with digits from 1 to 6"
            report.error(text.where, f"{(beyond or [text])[0]} cannot be rolled on {dice}, which {gives}")
        totals.update(covered)
    return tuple(sorted(totals))


def _named(totals: set[int], dice: Dice) -> str:
    """Such as 3, 7-9 and 12."""
    runs = runs_among(totals, dice.weights)
    return shortlist((f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs), "and")


def inferred_dice(ranges: Sequence[Scalar], where: Location) -> Dice:
    """The usual dice for these ranges, for a table that names none."""
    ends = [end for text in ranges for span in need_spans(text) for end in span]
    numbers = [end for end in ends if end is not None]
    low = min(numbers)
    high = max(numbers)
    if None not in ends:
        if low == 0:
            return Dice(1, 10 if high < 10 else 100 if high < 100 else 1000)
        if (low, high) == (11, 66):
            return Dice(1, 66)
        # Rows from 1 to 66 are not a d66, which has 36.
        if low == 1 and high != 66:
            return Dice(1, high)
        if 1 < low <= MOST_DICE and high % low == 0 and high // low in REAL_DICE:
            return Dice(low, high // low)
    advice = "add them, as in 'roll: 2d6'"
    raise KeyNeeded(where, f"cannot tell the dice from ranges of {low} to {high}; {advice}")
