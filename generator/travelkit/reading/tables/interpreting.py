"""Gives each column of an imported table its part: results, odds, how many appear, or left out."""

from travelkit.reading.format.tables import MOST_ROWS, FileKeys, WrittenEntry, WrittenTable
from travelkit.reading.names import fold
from travelkit.reading.report import Mistake, Report, quoted, shortlist
from travelkit.reading.tables.appearing import number_columns, numbered_row
from travelkit.reading.tables.columns import (
    Column,
    Holds,
    ask_for_column,
    column_named,
    columns_of,
    side_by_side,
)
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
from travelkit.reading.tables.odds import OddsReading, ReadAs, possible_readings, settle, stated_reading
from travelkit.reading.tables.row_filters import check_is_one_table, rows_with
from travelkit.reading.tables.shares import NamedDice, Share, Shares
from travelkit.reading.tables.sheets import Sheet

_NOT_RESULTS = (HeaderSays.NOTES, HeaderSays.APPEARING, HeaderSays.NUMBERED)


def interpret(rows: HeadedRows, keys: FileKeys, report: Report) -> WrittenTable:
    """The table that these rows hold. What was used and what was left out are remarked on."""
    check_cells_fit_header(rows)
    every, filters = _asked_rows(columns_of(rows.header, rows.body), keys)
    asked = column_named(keys.column, every) if keys.column else None
    free = [column for column in every if column.number not in filters]
    results = _results(free, asked, keys)
    part = next((part for part in side_by_side(free) if results in part), free)
    named = _named_dice(rows.sheet, part, results, keys)
    reading = _odds(part, every, results, asked, named, keys)

    others = [column for column in part if column not in (results, reading.column)]
    rolled = reading.column if reading.read_as is ReadAs.RANGES else None
    check_is_one_table(others, results, rolled, keys)
    if not asked and not rolled:
        check_ticks_are_chosen(results, others, keys)
    if reading.read_as is ReadAs.EQUAL:
        check_results(results, others)
    else:
        check_every_row_has_odds(results, reading.column, every)

    gives_numbers = asked is not None and asked is not results and asked.holds is Holds.DICE
    numbers = [asked] if asked and gives_numbers else number_columns(others)
    shares = reading.shares(results, named)
    entries = tuple(_entry(share, results, numbers, report) for share in shares.rows)
    if not 1 <= shares.count <= MOST_ROWS:
        limit = f"the limit is 1 to {MOST_ROWS:,} rows"
        raise Mistake(keys.at("column"), f"this column has {shares.count:,} results; {limit}")

    where = reading.column.header.where
    unused = [each for each in free if each.filled and each not in (results, reading.column, *numbers)]
    report.remark(where, _summary(rows, results, shares, numbers, unused))
    for place, remark in rows.remarks:
        report.remark(place, remark)
    return WrittenTable(where, entries, shares.dice)


def _entry(share: Share, results: Column, numbers: list[Column], report: Report) -> WrittenEntry:
    if share.row is None:
        return WrittenEntry(None, range=share.range)
    counts = [column.cells[share.row] for column in numbers]
    return WrittenEntry(numbered_row(results.cells[share.row], counts, report), share.weight, share.range)


def _summary(
    rows: HeadedRows, results: Column, shares: Shares, numbers: list[Column], unused: list[Column]
) -> str:
    clauses = [f"read {shares.count} results from column {results.label}, {shares.how}"]
    if numbers:
        clauses.append(f"took how many appear from column {_labels(numbers)}")
    if unused:
        clauses.append(f"left out column {_labels(unused)}")
    if dropped := len(results.filled) + len(results.left_out) - shares.count:
        clauses.append(f"left out {dropped} of the rows")
    if not rows.header:
        clauses.append("no row was taken for a header")
    return "; ".join(clauses)


def _labels(columns: list[Column]) -> str:
    return shortlist((column.label for column in columns), "and")


def _asked_rows(columns: list[Column], keys: FileKeys) -> tuple[list[Column], set[int]]:
    """The columns cut down to the rows that `where` or ticks ask for, and which columns did that."""
    tests = {}
    for name, wanted in keys.where.items():
        column = column_named(name, columns)
        if not wanted:
            raise Mistake(name.where, f"{quoted(name)} needs a value, as in 'where: {{Area: Moor}}'")
        tests[column.number] = rows_with(wanted, column)
    if keys.column and _marks_rows(asked := column_named(keys.column, columns), columns):
        tests[asked.number] = asked.ticked
    kept = list(map(all, zip(*tests.values(), strict=True)))
    if tests and not any(kept):
        raise Mistake(keys.at("where" if keys.where else "column"), "this leaves none of the table's rows")
    return [column.keeping(kept) for column in columns] if tests else columns, set(tests)


def _marks_rows(asked: Column, columns: list[Column]) -> bool:
    """Whether a column only says which results are found somewhere: by ticks, or by how many appear."""
    if not any(column.holds is Holds.WORDS for column in columns):
        return False
    is_rolled = any(column.says is HeaderSays.ROLL for column in columns)
    return asked.holds is Holds.TICKS or (asked.holds is Holds.DICE and not is_rolled)


def _results(columns: list[Column], asked: Column | None, keys: FileKeys) -> Column:
    if asked and asked in columns and asked.holds is not Holds.NUMBERS:
        return asked
    if asked:
        columns = next((part for part in side_by_side(columns) if asked in part), columns)
    words = [column for column in columns if column.holds is Holds.WORDS]
    words = words or [column for column in columns if column.holds in (Holds.DICE, Holds.TICKS)]
    if not words:
        raise Mistake(columns[0].header.where if columns else keys.at("where"), NO_RESULTS)
    candidates = [column for column in words if column.says not in _NOT_RESULTS] or words
    if asked:
        return next((each for each in candidates if each.says is not HeaderSays.AREA), candidates[0])
    candidates = (
        [column for column in candidates if column.says is HeaderSays.RESULT]
        or [column for column in candidates if column.says is not HeaderSays.AREA]
        or candidates
    )
    if len(candidates) > 1:
        raise ask_for_column(candidates, keys.at("column"))
    return candidates[0]


def _named_dice(sheet: Sheet, columns: list[Column], results: Column, keys: FileKeys) -> NamedDice:
    if _is_none(keys.weights):
        return NamedDice(keys.roll, (), ())
    binding = [*results.dice]
    for column in columns:
        if column.says is HeaderSays.ROLL and column.holds is not Holds.NUMBERS:
            # A long table may give each of its parts its own die, in a column.
            is_one_die = column.holds is Holds.DICE and len(set(column.filled)) == 1
            binding += column.filled[:1] if is_one_die else column.dice
    binding += [dice for title in reversed(sheet.titles) for dice in dice_in(title)]
    nearby = [sheet.lead_in, *(column.header for column in columns), *reversed(sheet.headings)]
    return NamedDice(keys.roll, binding, [dice for text in nearby for dice in dice_in(text)])


def _is_none(name: str | None) -> bool:
    return fold(name or "") in ("none", "equal", "no", "false")


def _odds(
    part: list[Column],
    every: list[Column],
    results: Column,
    asked: Column | None,
    named: NamedDice,
    keys: FileKeys,
) -> OddsReading:
    if _is_none(keys.weights):
        return OddsReading(ReadAs.EQUAL, results)
    if keys.weights:
        return stated_reading(column_named(keys.weights, every))
    check_is_not_a_matrix(results, part, keys)
    return settle(possible_readings(part, results, asked, keys), results, named, keys)
