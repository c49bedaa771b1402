"""What the GM is asked when a table can be read in two ways. Each question names the key that settles it."""

from travelkit.reading.format.tables import FileKeys
from travelkit.reading.report import Mistake, quoted, shortlist
from travelkit.reading.tables.readings.columns import Column
from travelkit.reading.tables.readings.evidence import ReadAs, has_spans
from travelkit.reading.tables.readings.reading import Reading


def which_column(columns: list[Column], keys: FileKeys) -> Mistake:
    labels = [column.label for column in columns]
    choices = shortlist(labels if len(set(labels)) == len(labels) else (str(each.number) for each in columns))
    return Mistake(
        keys.at("column"), f"this table has several columns to roll on; choose a 'column': {choices}"
    )


def which_rows(column: Column, keys: FileKeys, could_keep_all: bool) -> Mistake:
    name = column.header or column.number
    groups = shortlist(map(quoted, dict.fromkeys(column.filled)), "and", most=6)
    advice = f"add 'where: {{{name}: {column.filled[0]}}}' for one of them"
    if could_keep_all:
        advice += f", or 'where: {{{name}: any}}' for them all"
    return Mistake(keys.at("where"), f"column {column.label} sorts these rows into {groups}; {advice}")


def which_odds(readings: list[Reading], keys: FileKeys) -> Mistake:
    columns = list(dict.fromkeys(each.odds for each in readings if each.read_as is not ReadAs.EQUAL))
    if len(columns) > 1 and not keys.column and readings[-1].read_as is not ReadAs.EQUAL:
        return which_column(columns, keys)
    choices = shortlist(dict.fromkeys(map(_key_for, readings)))
    labels = shortlist((column.label for column in columns), "and")
    return Mistake(keys.at("weights"), f"the odds depend on what the numbers in {labels} mean; add {choices}")


def down_or_across(results: Column, keys: FileKeys) -> Mistake:
    name = keys.column or results.filled[0]
    advice = f"add 'weights: {name}' to read down that column, or copy the row you mean into a table"
    cause = "this table's rows and columns have the same names, so it could be read down or across"
    return Mistake(keys.at("column"), f"{cause}; {advice}")


def ranges_or_numbers(results: Column) -> Mistake:
    advice = "give them a column of their own, or add 'weights: none' if they are how many appear"
    return Mistake(results.filled[0].where, f"these results seem to start with their ranges; {advice}")


def _key_for(reading: Reading) -> str:
    name = reading.odds.header or reading.odds.number
    if reading.read_as is ReadAs.EQUAL:
        return "'weights: none' for equal odds"
    if reading.read_as is ReadAs.WEIGHTS:
        return f"'weights: {name}' if they are weights"
    if has_spans(reading.odds):
        return f"'weights: {name}' to roll on those ranges"
    return "'roll' with the dice if they are what is rolled"
