"""The dice that the GM or the file names for a table. Only if there are none do they come from the ranges."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from travelkit.dice.expression import Dice, DiceError
from travelkit.problems import Location
from travelkit.reading.format import values
from travelkit.reading.format.tables import FileKeys, KeyNeeded
from travelkit.reading.names import fold
from travelkit.reading.nodes import Scalar
from travelkit.reading.tables import ranges
from travelkit.reading.tables.readings.columns import Column, Holds
from travelkit.reading.tables.sheets.header_words import Says, dice_in
from travelkit.reading.tables.sheets.sheet import Sheet

MOST_TRIED = 10


@dataclass(frozen=True)
class NamedDice:
    roll: Dice | None  # the GM's own key
    binding: list[Dice]  # in a header or the nearest heading: these are never overruled
    nearby: list[Dice]  # in the text or headings above: these are used only if they fit

    def for_ranges(self, typed: list[Scalar], unused: list[Scalar], header: Scalar) -> Dice:
        """Dice in the ranges' own header come first. If they do not fit, that is reported row by row.

        The `unused` ranges have no result, so the dice need not reach them.
        """
        if self.roll:
            return self.roll
        own = [values.dice(Scalar(dice, header.where)) for dice in dice_in(header)[:MOST_TRIED]]
        for dice in own or self.binding + self.nearby:
            beyond = {text for text in unused if ranges.is_beyond(text, dice)}
            if ranges.ways_to_roll([text for text in typed if text not in beyond], dice):
                return dice
        if self.binding and not own and ranges.follow_on(typed):
            cause = (
                f"the file names {self.binding[0].short} for this table, but its ranges end at {typed[-1]}"
            )
            raise KeyNeeded(header.where, f"{cause}; put the rows right, or give other dice with 'roll'")
        return next(iter(own + self.binding), None) or ranges.inferred_dice(typed, header.where)

    def for_list(self, rows: int, where: Location) -> Dice | None:
        """A list with no ranges needs a row for each total."""
        dice = self.with_outcomes(rows)
        if not dice and (self.roll or self.binding):
            named = self.roll or self.binding[0]
            cause = f"{named} has {named.outcomes} outcomes but there are {rows} rows"
            equal = "put 'weights: none' in place of 'roll'" if self.roll else "add 'weights: none'"
            advice = f"write a row for each, such as 'Nothing', or add a column of ranges, or {equal}"
            raise KeyNeeded(where, f"{cause}; {advice} for equal odds")
        return dice

    def with_outcomes(self, count: int) -> Dice | None:
        named = [self.roll] if self.roll else self.binding + self.nearby
        small = (dice for dice in named if ranges.is_quick_to_try(dice))
        return next((dice for dice in small if len(dice.weights) == count), None)


def means_equal_odds(weights: str | None) -> bool:
    return fold(weights or "") in ("none", "equal", "no", "false")


def named_dice(sheet: Sheet, columns: list[Column], results: Column, keys: FileKeys) -> NamedDice:
    if means_equal_odds(keys.weights):
        return NamedDice(keys.roll, [], [])
    binding: list[str] = [results.header]
    for column in columns:
        if column.says is Says.ROLL and column.holds is not Holds.NUMBERS:
            # A long table may give each of its parts its own die, in a column.
            is_one_die = column.holds is Holds.DICE and len(set(column.filled)) == 1
            binding.append(column.filled[0] if is_one_die else column.header)
    binding += reversed(sheet.titles)
    nearby = [sheet.lead_in, *sheet.header, *reversed(sheet.headings), *sheet.skipped]
    return NamedDice(keys.roll, dice_named_in(binding), dice_named_in(nearby))


def dice_named_in(texts: Iterable[str]) -> list[Dice]:
    found = []
    for typed in [dice for text in texts for dice in dice_in(text)][:MOST_TRIED]:
        with suppress(DiceError):
            found.append(Dice.parse(typed))
    return found
