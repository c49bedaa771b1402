"""The importer's one rule: use the reading with the best evidence, and ask if two such differ.

Each question names the key that settles it.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import replace

from travelkit.lists import with_most
from travelkit.reading.format.tables import FileKeys, KeyNeeded
from travelkit.reading.located import Mistake, quoted, shortlist
from travelkit.reading.names import fold
from travelkit.reading.tables import ranges
from travelkit.reading.tables.readings import evidence
from travelkit.reading.tables.readings.columns import NO_RESULTS, Column, Holds, column_named, table_around
from travelkit.reading.tables.readings.evidence import Evidence, ReadAs, has_spans
from travelkit.reading.tables.readings.reading import Reading, dice_named_in, means_equal_odds, named_dice
from travelkit.reading.tables.readings.rows import an_example_value, sorts_rows
from travelkit.reading.tables.sheets.sheet import Cell, Says, Sheet

_NEEDS_NO_QUOTES = re.compile(r"\w[\w .()-]*")


def the_one_reading(sheet: Sheet, columns: list[Column], keys: FileKeys) -> Reading:
    """The results are chosen first. Equal odds for them are one reading, and each other is a change to it."""
    asked = column_named(keys.column, columns) if keys.column else None
    results = _results_for(asked, table_around(asked, columns)) if asked else _results(sheet, columns, keys)
    own = table_around(results, columns)
    equal = Reading(own, named_dice(sheet, own, results, keys), results, results, ReadAs.EQUAL)
    readings = _stated_readings(equal, columns, asked, keys) or _likeliest_readings(equal, asked)
    reading, *rivals = list(filter(_suits_the_roll, readings)) or readings[:1]
    if not keys.weights and evidence.is_a_matrix(results, own):
        raise down_or_across(reading, keys)
    if not all(map(reading.has_same_odds, rivals)):
        raise which_odds([reading, *rivals], keys)
    _check_for_a_hidden_reading(reading, keys)
    return reading


def _results(sheet: Sheet, columns: list[Column], keys: FileKeys) -> Column:
    best = with_most(_could_be_results(columns), evidence.as_results)
    if len(best) > 1:
        is_unknown = all(column.says is Says.UNKNOWN and column.holds is Holds.WORDS for column in columns)
        raise which_column(best, keys, may_lack_header=is_unknown and not sheet.starts_with_header)
    return best[0]


def _results_for(asked: Column, columns: list[Column]) -> Column:
    """The GM's `column` holds the results, or else numbers or ticks for the first column of words."""
    could_be = _could_be_results(columns)
    if asked in could_be or not (asked.holds in (Holds.NUMBERS, Holds.RARITIES) or asked.picked_the_rows):
        return asked
    best = with_most(could_be, evidence.as_results)[0]
    first = next((column for column in could_be if evidence.as_results(column) > Evidence.WEAK), best)
    return best if first.repeats else first


def _could_be_results(columns: list[Column]) -> list[Column]:
    """Dice, ticks and rarities are results only in a table with no other words."""
    could_be = list(filter(evidence.as_results, columns))
    words = [column for column in could_be if column.holds is Holds.WORDS]
    has_ticks_for_words = any(each.picked_the_rows and each.holds is Holds.TICKS for each in columns)
    if not could_be or (has_ticks_for_words and not words):
        raise Mistake(columns[0].header.where, NO_RESULTS)
    return words or could_be


def _stated_readings(
    equal: Reading, columns: list[Column], asked: Column | None, keys: FileKeys
) -> list[Reading]:
    """Those that the GM's keys ask for, if they say where the odds are."""
    if means_equal_odds(keys.weights):
        return [equal]
    if keys.weights:
        column = column_named(keys.weights, columns)
        rolled = replace(equal, odds=column, read_as=ReadAs.RANGES)
        holds_the_totals = keys.roll and column.says is not Says.WEIGHT and _suits_the_roll(rolled)
        if evidence.has_spans(column) or holds_the_totals:
            return [rolled]
        if keys.roll:
            advice = "take out 'roll' or 'weights'"
            raise Mistake(keys.at("roll"), f"a table with weights is not rolled on dice; {advice}")
        return [replace(equal, odds=column, read_as=ReadAs.WEIGHTS)]
    if asked and asked is not equal.results and not asked.picked_the_rows:
        return _readings_of(asked, equal)
    under_the_roll = (each for each in _numbers(equal) if keys.roll in dice_named_in([each.header]))
    return [reading for column in under_the_roll for reading in _readings_of(column, equal)]


def _suits_the_roll(reading: Reading) -> bool:
    """The GM's `roll` rules out a column of single numbers that are not its totals."""
    roll = reading.dice.roll
    if not roll or reading.read_as is not ReadAs.RANGES or evidence.has_spans(reading.odds):
        return True
    odds = reading.odds
    cells = [cell for cell in odds.filled if not ranges.is_beyond(cell, roll)]
    return bool(ranges.ways_to_roll(cells, roll) or ranges.ways_to_roll(cells + odds.other_rows, roll))


def _likeliest_readings(equal: Reading, asked: Column | None) -> list[Reading]:
    """Those with the best evidence, among each way to read each column of numbers, and equal odds."""
    numbers = _numbers(equal)
    possible = {reading: numbers[column] for column in numbers for reading in _readings_of(column, equal)}
    possible[equal] = _evidence_for_equal_odds(equal, numbers, asked)
    return with_most(possible, possible.__getitem__)


def _evidence_for_equal_odds(equal: Reading, numbers: Iterable[Column], asked: Column | None) -> Evidence:
    results = equal.results
    has_a_row_for_each_total = equal.dice.with_outcomes(len(results.filled))
    # Asking for the results by name passes over the numbers after them, such as hit dice.
    passes_over = asked is results and all(each.header and each.number > results.number for each in numbers)
    if equal.dice.roll:
        return Evidence.CELLS if passes_over and has_a_row_for_each_total else Evidence.NONE
    return (
        Evidence.CELLS if passes_over or (equal.dice.binding and has_a_row_for_each_total) else Evidence.WEAK
    )


def _numbers(equal: Reading) -> dict[Column, Evidence]:
    """The columns that could give the odds."""
    columns = equal.columns
    return {each: found for each in columns if (found := evidence.as_odds(each, equal.results, columns))}


def _readings_of(column: Column, equal: Reading) -> list[Reading]:
    ways = [ReadAs.RANGES] if equal.dice.roll else evidence.ways_to_read(column, equal.results, equal.columns)
    return [replace(equal, odds=column, read_as=way) for way in ways]


def _check_for_a_hidden_reading(reading: Reading, keys: FileKeys) -> None:
    """Asks before leaving out a column that may pick rows, or taking odds for part of the results."""
    results = reading.results
    rolled = reading.odds if reading.read_as is ReadAs.RANGES else None
    others = [
        each for each in reading.columns if each not in (results, reading.odds) and not each.picked_the_rows
    ]
    for column in others:
        if sorts_rows(column, results, rolled):
            raise which_rows(column, reading.columns, keys, could_keep_all=not rolled)
    ticks = [column for column in others if column.holds is Holds.TICKS]
    if ticks and not keys.column and not rolled:
        raise which_column([*ticks, results], keys)
    if reading.appearing and evidence.may_number_the_rows(reading.appearing):
        raise row_numbers_or_counts(reading.appearing)
    if reading.read_as is ReadAs.EQUAL and not keys.weights:
        for column in (results, *others):
            if cell := evidence.unread_odds(column, results):
                raise odds_or_words(cell)


def which_column(columns: list[Column], keys: FileKeys, may_lack_header: bool = False) -> Mistake:
    labels = [column.label for column in columns]
    choices = shortlist(labels if len(set(labels)) == len(labels) else (str(each.number) for each in columns))
    advice = f"choose a 'column': {choices}"
    if may_lack_header:
        advice = (
            f"if its first row is a header, {advice}; if not, add a row of headers, "
            "or put each line in double quotes to make it one result"
        )
    return KeyNeeded(keys.at("column"), f"this table has several columns to roll on; {advice}")


def which_rows(column: Column, columns: list[Column], keys: FileKeys, could_keep_all: bool) -> Mistake:
    name = _name(column, columns)
    groups = shortlist(map(quoted, dict.fromkeys(column.filled)), "and", most=6)
    value = an_example_value(column)
    typed = value if _NEEDS_NO_QUOTES.fullmatch(value) else json.dumps(value, ensure_ascii=False)
    advice = f"add 'where: {{{name}: {typed}}}' for one of them"
    if could_keep_all:
        advice += f", or 'where: {{{name}: any}}' for them all"
    return KeyNeeded(keys.at("where"), f"column {column.label} sorts these rows into {groups}; {advice}")


def which_odds(readings: list[Reading], keys: FileKeys) -> Mistake:
    columns = list(dict.fromkeys(each.odds for each in readings if each.read_as is not ReadAs.EQUAL))
    if len(columns) > 1 and not keys.column and readings[-1].read_as is not ReadAs.EQUAL:
        return which_column(columns, keys)
    choices = shortlist(dict.fromkeys(map(_key_for, readings)))
    labels = shortlist((column.label for column in columns), "and")
    cause = f"the odds depend on what the numbers in {labels} mean"
    return KeyNeeded(keys.at("weights"), f"{cause}; add {choices}")


def down_or_across(reading: Reading, keys: FileKeys) -> Mistake:
    names = set(map(fold, reading.results.filled))
    named = [each for each in reading.columns if each.holds is Holds.NUMBERS and fold(each.header) in names]
    name = _name(reading.odds if reading.odds in named else named[0], reading.columns)
    advice = f"add 'weights: {name}' to read down that column, or copy the row you mean into a table"
    cause = "this table's rows and columns have the same names, so it could be read down or across"
    return KeyNeeded(keys.at("column"), f"{cause}; {advice}")


def odds_or_words(cell: Cell) -> Mistake:
    cause = f"the numbers in rows such as {quoted(cell)} may be their odds, but cannot be read as they stand"
    advice = (
        "if they are, give them a column of their own, written like 1-3 or 25%; "
        "if they are not, add 'weights: none'"
    )
    return KeyNeeded(cell.where, f"{cause}; {advice}")


def row_numbers_or_counts(column: Column) -> Mistake:
    cause = f"column {column.label} may number the rows, or say how many appear"
    advice = "take it out if it numbers the rows, or head it 'Qty' if it says how many"
    return Mistake(column.header.where, f"{cause}; {advice}")


def _key_for(reading: Reading) -> str:
    name = _name(reading.odds, reading.columns)
    roll = reading.dice.roll
    if reading.read_as is ReadAs.EQUAL:
        effect = f"to give each total of {roll.short} a row" if roll else "for equal odds"
        return f"'weights: none' {effect}"
    if reading.read_as is ReadAs.WEIGHTS:
        return f"'weights: {name}' if they are weights"
    if roll or has_spans(reading.odds):
        return f"'weights: {name}' to roll on those ranges"
    return "'roll' with the dice if they are what is rolled"


def _name(column: Column, columns: list[Column]) -> str:
    """Its header, unless that would mean something else in a key, as "#" and "No" would."""
    header = column.header
    is_shared = sum(fold(each.header) == fold(header) for each in columns) > 1
    is_usable = _NEEDS_NO_QUOTES.fullmatch(header) and not is_shared and not means_equal_odds(header)
    return header if is_usable else str(column.number)
