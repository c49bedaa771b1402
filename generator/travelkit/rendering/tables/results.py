"""What they want, what hazards cost, and odds, as they read in a cell."""

from fractions import Fraction

from markupsafe import Markup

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
from travelkit.wording.numbers import percent
from travelkit.wording.punctuation import with_full_stop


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


def dispositions(table: Table[Disposition] | None) -> tuple[str, list[Markup]]:
    """The die to roll, if there is a choice, and a line for each row."""
    if table is None:
        return "", []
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


def limits(region: Region, thing: Cause | Hazard) -> Markup:
    """The weather and the wrong turns that it is only for, in brackets; empty if it always applies."""
    weather = listed(region.weather_names(thing.weather), "or")
    turns = listed(map(label, thing.wrong_turns), "or") if isinstance(thing, Cause) else ""
    if weather and turns:
        sentence = say.ONLY_IN_AND_FOR
    elif weather or turns:
        sentence = say.ONLY_IN if weather else say.ONLY_FOR
    else:
        return Markup()
    return aside(f"({sentence.format(weather=weather, turns=turns)})")


def exact_odds(odds: Fraction) -> Markup:
    """Such as "33% (1/3)"."""
    return joined([percent(odds), aside(f"({odds})" if 0 < odds < 1 else "")])
