"""Tables that could be read, but would most likely be misread. Each check raises a `Mistake`."""

from travelkit.reading.format.tables import FileKeys
from travelkit.reading.names import fold
from travelkit.reading.report import Mistake, quoted
from travelkit.reading.tables import ranges
from travelkit.reading.tables.columns import Column, Holds, ask_for_column
from travelkit.reading.tables.header_words import HeaderSays, header_says
from travelkit.reading.tables.headers import HeadedRows
from travelkit.reading.tables.list_sheets import split_at_range
from travelkit.reading.tables.sheets import not_here

NO_RESULTS = "this table has no results in it; add a column of them"
_RARITIES = {"common", "uncommon", "rare", "veryrare", "verycommon", "c", "u", "r", "vr"}


def check_cells_fit_header(rows: HeadedRows) -> None:
    """A comma or a bar in a result cuts it in two, and moves the cells after it along."""
    if not rows.body:
        raise Mistake((rows.header or rows.skipped[0])[0].where, NO_RESULTS)
    if not rows.header or header_says(rows.header[-1]) is HeaderSays.NOTES:
        return
    extra = [cell for row in rows.body for cell in row[len(rows.header) :] if cell]
    if extra and len(extra) < len(rows.body):
        advice = "put its text in quotes, or give the column a header"
        raise Mistake(extra[0].where, f"this row has more cells than the header; {advice}")


def check_every_row_has_odds(results: Column, odds: Column, columns: list[Column]) -> None:
    """Where there is a column of numbers for each terrain, an empty cell means "not here" instead."""
    if sum(column.holds is Holds.NUMBERS and column.says is odds.says for column in columns) > 1:
        return
    for result, number in zip(results.cells, odds.cells, strict=True):
        if not number and not not_here(result):
            advice = "write one, or a dash to leave it out"
            raise Mistake(result.where, f"{quoted(result)} has no range or weight; {advice}")


def check_ticks_are_chosen(results: Column, others: list[Column], keys: FileKeys) -> None:
    if ticks := [column for column in others if column.holds is Holds.TICKS]:
        raise ask_for_column([*ticks, results], keys.at("column"))


def check_results(results: Column, others: list[Column]) -> None:
    """For a list with equal odds, whose cells may be hiding its real odds."""
    cells = results.filled
    if cells and set(map(fold, cells)) <= _RARITIES and any(each.holds is Holds.WORDS for each in others):
        advice = "write a weight for each, such as 4 for common and 1 for rare"
        raise Mistake(cells[0].where, f"{quoted(cells[0])} does not say how likely a row is; {advice}")
    starts = [split_at_range(cell)[0] for cell in cells]
    if len(starts) > 1 and ranges.follow_on(starts) and not all(map(str.isdecimal, starts)):
        advice = "give them a column of their own, or save the file as .txt"
        raise Mistake(cells[0].where, f"these results seem to start with their ranges; {advice}")


def check_is_not_a_matrix(results: Column, columns: list[Column], keys: FileKeys) -> None:
    """Such as a table of which weather follows which, where nothing says whether to read down or across."""
    names = {fold(column.header) for column in columns if column.holds is Holds.NUMBERS}
    if len(names.intersection(map(fold, results.filled))) > 1:
        name = keys.column or results.filled[0]
        advice = f"add 'weights: {name}' to read down that column, or copy the row you mean into a table"
        cause = "this table's rows and columns have the same names, so it could be read down or across"
        raise Mistake(keys.at("column"), f"{cause}; {advice}")
