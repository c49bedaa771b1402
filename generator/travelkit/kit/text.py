"""The GM's own rolls, and weather, hazards, causes and encounters with their text rolled."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from travelkit.dice.keyed import DiceKey
from travelkit.dice.table import Table
from travelkit.procedures.picking import unique_in
from travelkit.procedures.text_roller import TextRoller
from travelkit.procedures.travel.calendar_days import CalendarDay
from travelkit.procedures.travel.day_rolls import DayRolls, RolledHazard
from travelkit.region.encounters import Encounter, LookoutReading
from travelkit.region.land import Place, Terrain
from travelkit.region.model import Region
from travelkit.region.rules import HOURS_IN_A_DAY
from travelkit.region.text import UNSAID, Text
from travelkit.region.weather import Reason, Weather

MOST_WITH_HIT_POINTS = 40  # more would fill a card with numbers


def hazard_with_rolled_text(region: Region, rolled: RolledHazard) -> RolledHazard:
    hazard = rolled.hazard
    roll = TextRoller(region, rolled.key).roll
    gear = hazard.provisions
    with_text = replace(
        hazard,
        name=roll(hazard.name, "name", is_row=True),
        text=roll(hazard.text, "text"),
        life=roll(hazard.life, "life"),
        provisions=roll(gear, "provisions") if isinstance(gear, Text) else gear,
        mission=roll(hazard.mission, "mission"),
        notes=roll(hazard.notes, "notes"),
    )
    return rolled._replace(hazard=with_text, unique=unique_in(region, hazard, rolled.key))


def cause_with_rolled_text(region: Region, cause: Reason, key: DiceKey) -> Reason:
    return replace(cause, text=TextRoller(region, key).roll(cause.text, "cause"))


class WeatherText(NamedTuple):
    """The day's weather with its text rolled."""

    name: Text
    text: Text
    by_terrain: dict[str, Text]  # only where it differs


def rolled_weather_text(region: Region, weather: Weather, rolls: DayRolls) -> WeatherText:
    roll = TextRoller(region, rolls.key.at("weather")).roll
    local = {
        id: effects.text for id, effects in weather.by_terrain.items() if effects.text != weather.effects.text
    }
    return WeatherText(
        roll(weather.name, "name"),
        roll(weather.effects.text, "text"),
        {id: roll(text, "text") for id, text in local.items()},
    )


def number_appearing(encounter: Encounter, key: DiceKey) -> int:
    """`key` is the card's. A plain row counts as one, since its dice are only words in its name."""
    return max(1, encounter.number.roll(key.at("number"))) if encounter.number else 1


def hit_points(region: Region, encounter: Encounter, key: DiceKey) -> tuple[int, ...]:
    """Of each one that appears, up to the limit. A unique creature has the same on all of its cards."""
    if encounter.hp is None:
        return ()
    count = min(number_appearing(encounter, key), MOST_WITH_HIT_POINTS)
    own = DiceKey(region.seed).at("unique", encounter.id) if encounter.unique else key
    return tuple(max(1, encounter.hp.roll(own.at("hp", n))) for n in range(count))


def encounter_with_rolled_text(encounter: Encounter, roller: TextRoller) -> Encounter:
    """With the number appearing put before its name."""

    def reading(of: LookoutReading, field: str) -> LookoutReading:
        return LookoutReading(roller.roll(of.right, field), roller.roll(of.mistaken, f"{field} mistaken"))

    number = encounter.number
    appearing = number_appearing(encounter, roller.key)
    written = encounter.name_for_several if appearing > 1 else encounter.name
    name = roller.roll(written, "name", is_row=True, counted=number is not None)
    if number:
        name = Text(Text.plain(f"{appearing} ").parts + name.parts)
    return replace(
        encounter,
        name=name,
        text=roller.roll(encounter.text, "text"),
        horizon=roller.roll(encounter.horizon, "horizon"),
        distant=reading(encounter.distant, "distant"),
        closing=reading(encounter.closing, "closing"),
        stats=roller.roll(encounter.stats, "stats"),
        notes=roller.roll(encounter.notes, "notes"),
    )


def roll_each_day(region: Region, rolls: DayRolls) -> dict[str, Text]:
    """`rules.each_day`, by label."""
    return _rolled(region, region.each_day, rolls.key.at("each day"))


def roll_each_encounter(region: Region, card_key: DiceKey, terrain: Terrain | None = None) -> dict[str, Text]:
    """`rules.each_encounter` and the terrain's own, by label."""
    tables = {**region.each_encounter, **(terrain.each_encounter if terrain else {})}
    return _rolled(region, tables, card_key.at("each encounter"))


class RolledEvent(NamedTuple):
    """One of the calendar's events, with its text rolled."""

    text: Text
    hour: Fraction | None  # from dawn
    place: Place | None


def roll_events(region: Region, day: CalendarDay) -> tuple[RolledEvent, ...]:
    """The calendar's events for that day."""
    key = day.rolls.key.at("event")
    return tuple(
        RolledEvent(
            TextRoller(region, key.at(n)).roll(event.text, "text"),
            None if event.clock is None else Fraction(event.clock - day.dawn, 60) % HOURS_IN_A_DAY,
            event.place,
        )
        for n, event in enumerate(day.events)
    )


def _rolled(region: Region, tables: Mapping[str, Table[Text]], key: DiceKey) -> dict[str, Text]:
    rolled = {
        label: TextRoller(region, key.at(label)).roll(table.pick(key.at(label)), "text")
        for label, table in tables.items()
    }
    return {label: text for label, text in rolled.items() if str(text).casefold() != UNSAID}
