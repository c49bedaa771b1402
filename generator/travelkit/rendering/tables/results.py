"""A region's encounters and hazards, as they read in a cell, on the screen and in the reference tables."""

import re
from typing import NamedTuple

from markupsafe import Markup, escape

from travelkit.dice.expression import Dice
from travelkit.dice.table import Table
from travelkit.lists import alphabetical, grouped
from travelkit.region.encounters import Disposition, Encounter, Hazard
from travelkit.region.model import Region
from travelkit.region.terms import NOTHING, Bracket
from travelkit.region.text import Text
from travelkit.region.weather import Reason
from travelkit.rendering.tables.cells import Cell, aside, bold, joined
from travelkit.rendering.tables.die_faces import die_faces
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.wording.effects import harder_effects
from travelkit.words import Words, sentences, signed, with_full_stop, words_for


class UnrolledCosts(NamedTuple):
    """Each is a sentence, or empty if the hazard has no such threat."""

    food: str
    speed: str  # for a disaster that can cost either, the course too
    course: str


_MOST_REPEATS = 12


def unrolled_costs(words: Words, hazard: Hazard) -> UnrolledCosts:
    """With the dice still to be rolled."""
    food = speed = ""
    if isinstance(hazard.provisions, Dice):
        food = words.plain("hazard-costs-food", days=how_many(words, hazard.provisions))
    if hazard.speed:
        id = "tables-costs-hours-or-turn" if hazard.shelter_or_detour else "tables-costs-hours"
        speed = words.plain(id, hours=how_many(words, hazard.speed))
    return UnrolledCosts(food, speed, words.plain("hazard-forces-turn") if hazard.always_turns else "")


def how_many(words: Words, dice: Dice) -> int | str:
    """A fixed number stays a number, for a message's plural."""
    return dice.plus if dice.is_constant else words.dice(dice)


def wants(words: Words, disposition: Disposition) -> Markup:
    """The GM's own words and then the stance: "Hungry. They halt, then approach from Closing."."""
    first, second, third = disposition.stances
    if first is second is third:
        stances = words.say("tables-one-stance", first=first)
    elif second in (first, third):
        bracket = Bracket.CLOSING if second is first else Bracket.DISTANT
        stances = words.say("tables-two-stances", first=first, second=third, bracket=bracket)
    else:
        stances = words.say("tables-three-stances", first=first, second=second, third=third)
    return sentences(with_full_stop(disposition.text.html()), stances)


def dispositions(words: Words, table: Table[Disposition] | None) -> tuple[str, list[Markup]]:
    """The die to roll, if there is a choice, and a line for each row."""
    if table is None:
        return "", []
    nested = any(isinstance(row.result, Table) for row in table.rows)
    flat = table.flattened() if nested else table
    die, numbers, spare = die_faces(flat)
    lines = [
        joined([bold(number) if die else "", wants(words, row.result)], "&ensp;")
        for number, row in zip(numbers, flat.rows, strict=True)
        if isinstance(row.result, Disposition)
    ]
    if spare:
        lines.append(joined([bold(spare), words.say("tables-roll-again")], "&ensp;"))
    return words.plain("tables-roll-die", die=words.dice(die)) if die else "", lines


def limits(region: Region, thing: Reason | Hazard) -> Markup:
    """The weather and the wrong turns that it is only for, in brackets; empty if it always applies."""
    words = words_for(region.rules)
    weather = words.either(map(str, region.weather_names(thing.weather)))
    turns = words.either(thing.wrong_turns if isinstance(thing, Reason) else ())
    if not weather and not turns:
        return Markup()
    id = "tables-only-in-and-for" if weather and turns else "tables-only-in" if weather else "tables-only-for"
    return aside(words.say(id, weather=weather, turns=turns))


def bestiary(region: Region) -> list[Encounter]:
    """In alphabetical order, past any article."""
    articles = "|".join(
        map(re.escape, alphabetical(words_for(region.rules).plain("tables-articles")).split())
    )
    return sorted(
        region.encounters, key=lambda met: re.sub(f"^({articles})[ ’']", "", alphabetical(met.name))
    )


def with_usual_wants(region: Region) -> list[Encounter]:
    """The creatures that share one table of motives, if they are too many to repeat it for each."""
    with_wants = (met for met in bestiary(region) if met.disposition)
    alike = grouped(with_wants, lambda met: (met.disposition, checks_against(region, met)))
    most = max(alike.values(), key=len, default=[])
    return most if len(most) > _MOST_REPEATS else []


def plain_row(region: Region) -> Encounter | None:
    """Any encounter that is only a row in a table: they all have the same dispositions."""
    defined = {NOTHING, *(encounter.id for encounter in region.encounters)}
    tables = [
        table
        for it in (*map(region.land.tables_in, region.land.visited), *region.land.zoned_tables)
        for table in (it.encounters, it.night_encounters)
    ]
    tables += [place.encounters for place in region.land.places.values()]
    return next((met for table in tables if table for met in table.odds if met.id not in defined), None)


def hazards_by_name(region: Region) -> list[Hazard]:
    return sorted(region.hazards, key=lambda hazard: alphabetical(hazard.name))


def checks_against(region: Region, met: Encounter) -> str:
    """How well they see, and what they make harder, in sentences."""
    words = words_for(region.rules)
    if not met.has_brackets:
        return ""
    seeing = ""
    if met.perception is None:
        seeing = words.plain("tables-never-notices")
    elif region.rules.rolls_perception:
        seeing = words.plain("tables-perception", bonus=signed(met.perception))
    return " ".join(filter(None, (seeing, harder_effects(met.harder, region.rules))))


def wants_table(region: Region) -> PrintedTable:
    """What each encounter wants, for the screen. Those that are gone are left out."""
    words = words_for(region.rules)
    usual = with_usual_wants(region)
    left_out = {*region.campaign.gone, *(met.id for met in usual)}
    named: list[tuple[Cell, Encounter]] = [
        (met.name, met) for met in bestiary(region) if met.disposition and met.id not in left_out
    ]
    named += [(words.say("screen-usual-wants", others=bool(named)), met) for met in usual[:1]]
    if plain := plain_row(region):
        named.append((words.say("screen-anything-else" if named else "screen-anything"), plain))
    rows = []
    for name, met in named:
        roll, lines = dispositions(words, met.disposition)
        about = joined([bold(name), aside(joined([checks_against(region, met), roll]))], "&ensp;")
        rows.append(["", joined([about, *lines], "<br>")])
    note = words.plain("screen-wants-note")
    return PrintedTable(words.plain("rule-wants-title"), [FIT_LABELS, 1], rows, note=note)


def hazards_table(region: Region) -> PrintedTable:
    """What each hazard does, for the screen. Those that are gone are left out."""
    words = words_for(region.rules)
    rows: list[list[Cell]] = []
    for hazard in hazards_by_name(region):
        gear = hazard.provisions if isinstance(hazard.provisions, Text) else ""
        does = [hazard.life, gear, *unrolled_costs(words, hazard), hazard.mission]
        said = joined(with_full_stop(escape(it)) for it in does if it) or words.say("screen-gm-decides")
        if hazard.id not in region.campaign.gone:
            rows.append(["", joined([bold(hazard.name), said], "&ensp;")])
    return PrintedTable(words.plain("screen-hazards-do"), [FIT_LABELS, 1], rows)
