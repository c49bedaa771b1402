"""Gives each column of an imported table its part: results, odds, how many appear, or left out."""

from travelkit.reading.format.tables import MOST_ROWS, FileKeys, WrittenEntry, WrittenTable
from travelkit.reading.report import Mistake, Report, shortlist
from travelkit.reading.tables.appearing import number_column, numbered_row
from travelkit.reading.tables.column_groups import columns_of, min_and_max_joined, side_by_side
from travelkit.reading.tables.columns import Column, Holds, ask_for_column, column_named
from travelkit.reading.tables.doubts import (
    NO_RESULTS,
    check_cells_fit_header,
    check_every_row_has_odds,
    check_is_not_a_matrix,
    check_results,
    check_ticks_are_chosen,
)
from travelkit.reading.tables.header_words import HeaderSays, dice_in
from travelkit.reading.tables.headers import HeadedRows
from travelkit.reading.tables.odds import (
    OddsReading,
    ReadAs,
    choose_reading,
    possible_readings,
    stated_reading,
)
from travelkit.reading.tables.row_filters import asked_rows, check_is_one_table
from travelkit.reading.tables.shares import NamedDice, Share, Shares

_NOT_RESULTS = (HeaderSays.NOTES, HeaderSays.APPEARING, HeaderSays.NUMBERED)


def interpret(rows: HeadedRows, keys: FileKeys, report: Report) -> WrittenTable:
    """The table that these rows hold. What was used and what was left out are remarked on."""
    check_cells_fit_header(rows)
    every, filters = asked_rows(columns_of(rows.header, rows.body), keys)
    if len(every[0].cells) > MOST_ROWS:
        raise Mistake(
            every[0].header.where, f"this table is over the limit of {MOST_ROWS:,} rows; split it up"
        )
    asked = column_named(keys.column, every) if keys.column else None
    free = min_and_max_joined([column for column in every if column.number not in filters], asked)
    results = _results(free, asked, keys)
    part = next((part for part in side_by_side(free) if results in part), free)
    named = _named_dice(rows, part, results, keys)
    if keys.weights:
        reading = stated_reading(every, results, keys.weights)
    else:
        check_is_not_a_matrix(results, part, keys)
        reading = choose_reading(possible_readings(part, results, asked, keys), results, named, keys)

    others = [column for column in part if column not in (results, reading.column)]
    _check_for_misreading(reading, results, others, every, keys)
    gives_numbers = asked is not None and asked is not results and asked.holds is Holds.DICE
    numbers = asked if gives_numbers else number_column(others)
    shares = reading.shares(results, named)
    entries = tuple(_entry(share, results, numbers, report) for share in shares.rows)
    if not shares.count:
        raise Mistake(keys.at("column"), "this column has no results; choose another, or fill it in")

    where = reading.column.header.where
    unused = [each for each in free if each.filled and each not in (results, reading.column, numbers)]
    report.remark(where, _summary(rows, results, shares, numbers, unused))
    for place, remark in rows.remarks:
        report.remark(place, remark)
    return WrittenTable(where, entries, shares.dice)


def _check_for_misreading(
    reading: OddsReading, results: Column, others: list[Column], every: list[Column], keys: FileKeys
) -> None:
    rolled = reading.column if reading.read_as is ReadAs.RANGES else None
    check_is_one_table(others, results, rolled, keys)
    if not keys.column and not rolled:
        check_ticks_are_chosen(results, others, keys)
    if keys.roll and reading.read_as is ReadAs.WEIGHTS:
        raise Mistake(
            keys.at("roll"), "a table with weights is not rolled on dice; take out 'roll' or 'weights'"
        )
    if reading.read_as is ReadAs.EQUAL:
        check_results(results, others)
    else:
        check_every_row_has_odds(results, reading.column, every)


def _entry(share: Share, results: Column, numbers: Column | None, report: Report) -> WrittenEntry:
    if share.row is None:
        return WrittenEntry(None, range=share.range)
    number = numbers.cells[share.row] if numbers else None
    return WrittenEntry(numbered_row(results.cells[share.row], number, report), share.weight, share.range)


def _summary(
    rows: HeadedRows, results: Column, shares: Shares, numbers: Column | None, unused: list[Column]
) -> str:
    clauses = [f"read {shares.count} results from column {results.label}, {shares.how}"]
    if numbers:
        clauses.append(f"took how many appear from column {numbers.label}")
    if unused:
        labels = shortlist((column.label for column in unused), "and")
        clauses.append(f"left out column {labels}" if len(unused) == 1 else f"left out columns {labels}")
    if dropped := len(results.filled) + len(results.left_out) - shares.count:
        clauses.append(f"left out {dropped} of the rows")
    if not rows.header:
        clauses.append("no row was taken for a header")
    return "; ".join(clauses)


def _results(columns: list[Column], asked: Column | None, keys: FileKeys) -> Column:
    """The column of results. `asked` is the GM's `column`, which may hold the odds or ticks instead."""
    if asked and asked in columns and asked.holds is not Holds.NUMBERS:
        return asked
    if asked:
        columns = next((part for part in side_by_side(columns) if asked in part), columns)
    words = [column for column in columns if column.holds is Holds.WORDS]
    if not words and (not asked or asked in columns):
        others = (column for column in columns if column.says not in _NOT_RESULTS)
        words = [column for column in others if column.holds in (Holds.DICE, Holds.TICKS)]
    if not words:
        raise Mistake(columns[0].header.where if columns else keys.at("where"), NO_RESULTS)
    candidates = [column for column in words if column.says not in _NOT_RESULTS] or words
    named = [column for column in candidates if column.says is HeaderSays.RESULT]
    candidates = [column for column in candidates if column.says is not HeaderSays.AREA] or candidates
    # Beside the column that was asked for, the first column of words is the results, unless it repeats.
    if asked and (not named or len(set(candidates[0].filled)) == len(candidates[0].filled)):
        return candidates[0]
    candidates = (named[:1] if asked else named) or candidates
    if len(candidates) > 1:
        raise ask_for_column(candidates, keys.at("column"))
    return candidates[0]


def _named_dice(rows: HeadedRows, columns: list[Column], results: Column, keys: FileKeys) -> NamedDice:
    if keys.weights:
        return NamedDice(keys.roll, (), ())
    binding = [*results.dice]
    for column in columns:
        if column.says is HeaderSays.ROLL and column.holds is not Holds.NUMBERS:
            # A long table may give each of its parts its own die, in a column.
            is_one_die = column.holds is Holds.DICE and len(set(column.filled)) == 1
            binding += column.filled[:1] if is_one_die else column.dice
    binding += [dice for title in reversed(rows.sheet.titles) for dice in dice_in(title)]
    nearby = [rows.sheet.lead_in, *(column.header for column in columns), *reversed(rows.sheet.headings)]
    nearby += [cell for row in rows.skipped for cell in row]
    return NamedDice(keys.roll, binding, [dice for text in nearby for dice in dice_in(text)])
