"""The importer's one rule: list the ways to read the odds, use the one that fits, and ask if two differ."""

import re
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from itertools import pairwise

from travelkit.reading.format import values
from travelkit.reading.format.tables import FileKeys
from travelkit.reading.names import fold
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, shortlist
from travelkit.reading.tables import ranges
from travelkit.reading.tables.columns import Column, Holds, ask_for_column, column_named
from travelkit.reading.tables.header_words import HeaderSays
from travelkit.reading.tables.shares import (
    NamedDice,
    Shares,
    by_ranges,
    by_weights,
    equally,
    one_row_for_each_total,
)

FEW_ROWS = 3  # so few that the numbers appearing may rise, or follow on, by chance
_COUNTS = (HeaderSays.NUMBERED, HeaderSays.APPEARING)


class ReadAs(Enum):
    RANGES = auto()
    WEIGHTS = auto()
    EQUAL = auto()


class _Claim(IntEnum):
    """How plainly a column says that it gives the odds. Only those with the best claim are considered."""

    DOUBTFUL = auto()  # it is headed "Level" or the like
    UNKNOWN = auto()
    HEADER = auto()  # it is headed "Roll" or "Weight"
    DICE = auto()


@dataclass(frozen=True)
class OddsReading:
    """One way to read a table's odds."""

    read_as: ReadAs
    column: Column  # for EQUAL, the results

    def shares(self, results: Column, named: NamedDice) -> Shares:
        if self.read_as is ReadAs.RANGES:
            return by_ranges(self.column, results, named)
        return by_weights(self.column, results) if self.read_as is ReadAs.WEIGHTS else equally(results, named)


def possible_readings(
    columns: list[Column], results: Column, asked: Column | None, keys: FileKeys
) -> list[OddsReading]:
    """Every reading that the headers, the cells and the GM's keys leave open. `asked` is their `column`."""
    numbers = [column for column in columns if column.holds is Holds.NUMBERS]
    equal = OddsReading(ReadAs.EQUAL, results)
    if asked in numbers:
        ways = _could_be(asked, results, keys)
        # 1, 2, 3 are no surer to be ranges than the weights in the next column are.
        others = [_could_be(other, results, keys) for other in numbers if other.says is asked.says]
        if not _has_spans(asked) and _claim(asked) < _Claim.HEADER and [ReadAs.WEIGHTS] in others:
            ways = list(dict.fromkeys([*ways, ReadAs.WEIGHTS]))
        return [OddsReading(way, asked) for way in ways]
    candidates = _with_best_claim(
        [column for column in numbers if _may_give_odds(column, results, asked)], keys
    )
    readings = [OddsReading(way, column) for column in candidates for way in _could_be(column, results, keys)]
    if not readings or (not keys.roll and any(map(_may_be_something_else, readings))):
        readings.append(equal)
    return readings


def choose_reading(
    readings: list[OddsReading], results: Column, named: NamedDice, keys: FileKeys
) -> OddsReading:
    """The first reading, if all give the same odds. Otherwise a `Mistake` that names the key to add."""
    if len(readings) == 1 or _agree(readings, results, named):
        return readings[0]
    # Dice that have a total for each row are not overruled by numbers that may be anything.
    if readings[-1].read_as is ReadAs.EQUAL and named.binding and one_row_for_each_total(results, named):
        return readings[-1]
    columns = list(dict.fromkeys(each.column for each in readings if each.read_as is not ReadAs.EQUAL))
    if len(columns) > 1 and not keys.column and readings[-1].read_as is not ReadAs.EQUAL:
        raise ask_for_column(columns, keys.at("column"))
    choices = shortlist(dict.fromkeys(_key_for(each, len(columns) > 1) for each in readings))
    labels = shortlist((column.label for column in columns), "and")
    raise Mistake(keys.at("weights"), f"the odds depend on what the numbers in {labels} mean; add {choices}")


def _agree(readings: list[OddsReading], results: Column, named: NamedDice) -> bool:
    """A reading that fails agrees with none, since it may be the right one with a slip in it."""
    try:
        first = readings[0].shares(results, named).odds()
        return bool(first) and all(each.shares(results, named).odds() == first for each in readings[1:])
    except Mistake:
        return False


def _key_for(reading: OddsReading, is_one_of_several: bool) -> str:
    name = reading.column.header or reading.column.number
    if reading.read_as is ReadAs.EQUAL:
        return "'weights: none' for equal odds"
    if reading.read_as is ReadAs.WEIGHTS:
        return f"'weights: {name}' if they are weights"
    if is_one_of_several and _has_spans(reading.column):
        return f"'weights: {name}' to roll on those ranges"
    return "'roll' with the dice if they are what is rolled"


def stated_reading(columns: list[Column], results: Column, weights: Scalar) -> OddsReading:
    """The reading that the GM's `weights` key asks for."""
    if fold(weights) in ("none", "equal", "no", "false"):
        return OddsReading(ReadAs.EQUAL, results)
    column = column_named(weights, columns)
    return OddsReading(ReadAs.RANGES if _has_spans(column) else ReadAs.WEIGHTS, column)


def _has_spans(column: Column) -> bool:
    return any(re.search(r"\d ?(?:[-+;]|to |or )(?!in)", values.plain(cell)) for cell in column.filled)


def _rises(column: Column) -> bool:
    lows = [ends[0][0] for ends in map(ranges.bounds, column.filled) if ends]
    return all(low < next_low for low, next_low in pairwise(lows))


def _could_be(column: Column, results: Column, keys: FileKeys) -> list[ReadAs]:
    """What a column of numbers is, if it is what gives the odds."""
    if keys.roll or column.dice or column.says is HeaderSays.ROLL or _has_spans(column):
        return [ReadAs.RANGES]
    if column.says is HeaderSays.WEIGHT or any(re.search(r"%|\.\d*[1-9]", cell) for cell in column.filled):
        return [ReadAs.WEIGHTS]
    if not all(map(ranges.spans, column.filled)) or any("," in cell for cell in column.filled):
        return [ReadAs.RANGES]  # such as 13,14, or a range with a slip in it
    # A 0 is a weight, unless it is one of the ten faces of a d10.
    follows_on = ranges.follow_on(column.filled) and ("0" not in column.filled or len(column.filled) >= 10)
    if follows_on and (_rises(column) or column.says is HeaderSays.NUMBERED):
        return [ReadAs.RANGES]
    if column.number < results.number and (follows_on or _rises(column)):
        return [ReadAs.RANGES, ReadAs.WEIGHTS]  # ranges out of order, or with a row missing
    return [ReadAs.WEIGHTS]


def _may_give_odds(column: Column, results: Column, asked: Column | None) -> bool:
    """False for notes, and for numbers that can only be how many appear."""
    is_before = column.number < results.number
    # Asking for the results by name leaves out the other numbers after them, such as hit dice.
    is_passed_over = (
        asked is results and not is_before and bool(column.header) and _claim(column) < _Claim.HEADER
    )
    if column.says is HeaderSays.NOTES or (is_passed_over and column.says is not HeaderSays.NUMBERED):
        return False
    if column.says not in _COUNTS or any("%" in cell for cell in column.filled):
        return True
    if _has_spans(column):
        is_in_order = len(column.filled) > 1 and ranges.follow_on(column.filled)
        return is_in_order or (_rises(column) and (is_before or len(column.filled) > FEW_ROWS + 1))
    return is_before or (column.says is HeaderSays.NUMBERED and ranges.follow_on(column.filled))


def _claim(column: Column) -> _Claim:
    if column.dice:
        return _Claim.DICE
    numbers_the_rows = column.says in _COUNTS and column.number == 1 and _has_spans(column)
    if column.says in (HeaderSays.ROLL, HeaderSays.WEIGHT) or numbers_the_rows:
        return _Claim.HEADER
    return _Claim.DOUBTFUL if column.says is HeaderSays.STATISTIC else _Claim.UNKNOWN


def _with_best_claim(columns: list[Column], keys: FileKeys) -> list[Column]:
    under_the_roll = [each for each in columns if NamedDice(None, each.dice, ()).parsed() == [keys.roll]]
    if under_the_roll or not columns:
        return under_the_roll
    best = max(map(_claim, columns))
    first, *rest = (column for column in columns if _claim(column) is best)
    # Ranges in the first column leave only other ranges in doubt.
    if best is _Claim.UNKNOWN and first.number == 1 and (_has_spans(first) or not first.header):
        rest = [column for column in rest if _has_spans(column) and ranges.follow_on(column.filled)]
    return [first, *rest]


def _may_be_something_else(reading: OddsReading) -> bool:
    """Whether the numbers could as well be a level or how many appear, and not the odds."""
    column = reading.column
    if _claim(column) is not _Claim.UNKNOWN or not column.header:
        return _claim(column) is _Claim.DOUBTFUL
    if column.says in _COUNTS and _has_spans(column):
        return len(column.filled) <= FEW_ROWS and column.number > 1
    percentages = [values.fraction(cell) or 0 for cell in column.filled if "%" in cell]
    return reading.read_as is ReadAs.WEIGHTS and sum(percentages) != 1
