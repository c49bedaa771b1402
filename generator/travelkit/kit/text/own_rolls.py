"""What the GM has added to each day and each encounter, with its text rolled. No other die changes."""

from collections.abc import Mapping

from travelkit.dice.keyed import DiceKey
from travelkit.dice.table import Table
from travelkit.procedures.text_roller import TextRoller
from travelkit.procedures.travel.calendar_days import CalendarDay
from travelkit.procedures.travel.day_rolls import DayRolls
from travelkit.region.model import Region
from travelkit.region.text import Text


def roll_each_day(region: Region, rolls: DayRolls) -> dict[str, Text]:
    """`rules.each_day`, by label."""
    return _rolled(region, region.each_day, rolls.key.at("each day"))


def roll_each_encounter(region: Region, card_key: DiceKey) -> dict[str, Text]:
    """`rules.each_encounter`, by label."""
    return _rolled(region, region.each_encounter, card_key.at("each encounter"))


def roll_events(region: Region, day: CalendarDay) -> tuple[Text, ...]:
    """The calendar's events for that day."""
    key = day.rolls.key.at("event")
    return tuple(TextRoller(region, key.at(n)).roll(text, "text") for n, text in enumerate(day.events))


def _rolled(region: Region, tables: Mapping[str, Table[Text]], key: DiceKey) -> dict[str, Text]:
    return {
        label: TextRoller(region, key.at(label)).roll(table.pick(key.at(label)), "text")
        for label, table in tables.items()
    }
