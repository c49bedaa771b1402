"""What the GM is asked when a table can be read in two ways. Each question names the key that settles it."""

import json
import re

from travelkit.reading.format.tables import FileKeys, KeyNeeded
from travelkit.reading.names import fold
from travelkit.reading.report import Mistake, quoted, shortlist
from travelkit.reading.tables.readings.columns import Column, Holds
from travelkit.reading.tables.readings.evidence import ReadAs, has_spans
from travelkit.reading.tables.readings.named_dice import means_equal_odds
from travelkit.reading.tables.readings.reading import Reading
from travelkit.reading.tables.readings.rows import an_example_value
from travelkit.reading.tables.sheets.sheet import Cell

_NEEDS_NO_QUOTES = re.compile(r"\w[\w .()-]*")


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
