"""What they want, what hazards cost, and odds, as they read in a cell."""

from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from travelkit.dice.expression import Dice
from travelkit.dice.table import Table
from travelkit.lists import listed
from travelkit.region.encounters import Disposition
from travelkit.region.hazards import Hazard
from travelkit.region.model import Region
from travelkit.region.terms import OPEN_BRACKETS
from travelkit.region.weather import Cause
from travelkit.rendering.tables.cells import aside, bold, joined
from travelkit.rendering.tables.die_faces import die_faces
from travelkit.wording import tables as say
from travelkit.wording.labels import label
from travelkit.wording.modes import Words
from travelkit.wording.numbers import counted, percent, with_full_stop


def wants(disposition: Disposition) -> Markup:
    """The GM's own words and then the stance: "Hungry. They halt, then approach from Closing."."""
    held = disposition.stances
    stances = bold(label(held[0]))
    for bracket in OPEN_BRACKETS[1:]:
        if held[bracket] is not held[bracket - 1]:
            stance = bold(label(held[bracket]))
            stances = Markup(say.CHANGES_STANCE).format(before=stances, stance=stance, bracket=label(bracket))
    sentence = say.WANTS if disposition.text else say.WANTS_NO_TEXT
    return Markup(sentence).format(text=with_full_stop(disposition.text.html()), stances=stances)


def dispositions(table: Table[Disposition]) -> tuple[str, list[Markup]]:
    """The die to roll, if there is a choice, and a line for each row."""
    nested = any(isinstance(row.result, Table) for row in table.rows)
    flat = table.flattened() if nested else table
    die, numbers, spare = die_faces(flat)
    lines = [
        joined([bold(number) if die else "", wants(row.result)], "&ensp;")
        for number, row in zip(numbers, flat.rows, strict=True)
        if isinstance(row.result, Disposition)
    ]
    if spare:
        lines.append(joined([bold(spare), say.ROLL_AGAIN], "&ensp;"))
    return say.ROLL_DIE.format(die=die) if die else "", lines


class UnrolledCosts(NamedTuple):
    """Whole sentences, with the dice still to be rolled. Each is empty if the hazard has no such cost."""

    food: str
    hours: str
    turn: str


def unrolled_costs(hazard: Hazard, words: Words) -> UnrolledCosts:
    food = ""
    if isinstance(hazard.provisions, Dice):
        food = words.fill(say.COSTS_FOOD, days=counted(hazard.provisions, *say.DAYS))
    hours = ""
    if hazard.speed:
        sentence = say.HOURS_OR_TURN if hazard.shelter_or_detour else say.COSTS_HOURS
        hours = words.fill(sentence, hours=counted(hazard.speed, *say.HOURS))
    return UnrolledCosts(
        food, hours, say.FORCES_TURN if hazard.course and not hazard.shelter_or_detour else ""
    )


def limits(region: Region, thing: Cause | Hazard) -> Markup:
    """When it applies, if not always."""
    weather = listed((region.weather[id].name if id in region.weather else id for id in thing.weather), "or")
    turns = listed(map(label, thing.wrong_turns), "or") if isinstance(thing, Cause) else ""
    if not (weather or turns):
        return Markup()
    sentence = say.ONLY_IN_AND_FOR if weather and turns else say.ONLY_IN if weather else say.ONLY_FOR
    return aside(f"({sentence.format(weather=weather, turns=turns)})")


def exact_odds(odds: Fraction) -> Markup:
    return joined([percent(odds), aside(f"({odds})" if 0 < odds < 1 else "")])
