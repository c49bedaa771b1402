"""Dispositions, encounters, limits and odds, as they read in a cell."""

from fractions import Fraction

from markupsafe import Markup

from travelkit.dice.table import Table
from travelkit.lists import listed
from travelkit.region.encounters import Disposition, Encounter
from travelkit.region.hazards import Hazard
from travelkit.region.model import Region
from travelkit.region.terms import OPEN_BRACKETS, Bracket
from travelkit.region.weather import Cause
from travelkit.rendering.tables.cells import aside, bold, joined
from travelkit.rendering.tables.die_faces import faces
from travelkit.wording.numbers import percent
from travelkit.wording.phrases import error_name


def stances(disposition: Disposition, start: Bracket = Bracket.HORIZON) -> Markup:
    """Such as: halt, then approach from Closing."""
    held = disposition.stances
    changes = [
        Markup("then {} from {}").format(bold(held[at]), at.label)
        for at in OPEN_BRACKETS[start + 1 :]
        if held[at] is not held[at - 1]
    ]
    return joined([bold(held[min(start, Bracket.CLOSING)]), *changes], ", ")


def dispositions(table: Table[Disposition], with_text: bool = True) -> Markup:
    """A whole table on one line."""
    nested = any(isinstance(row.result, Table) for row in table.rows)
    flat = table.flattened() if nested else table
    die, labels, spare = faces(flat)
    rows = [
        joined(
            [label if die else "", joined([row.result.text if with_text else "", stances(row.result)], ": ")]
        )
        for label, row in zip(labels, flat.rows, strict=True)
        if isinstance(row.result, Disposition)
    ]
    return joined([die, joined([*rows, f"{spare} roll again" if spare else ""], " · ")], ": ")


def encounter_name(encounter: Encounter) -> Markup:
    return joined([str(encounter.number or ""), encounter.name])


def limits(region: Region, thing: Cause | Hazard) -> Markup:
    """When it applies, if not always."""
    parts = []
    if thing.weather:
        names = (region.weather[id].name if id in region.weather else id for id in thing.weather)
        parts.append(f"in {listed(names, 'or')}")
    if isinstance(thing, Cause) and thing.errors:
        parts.append(f"for {listed(map(error_name, thing.errors), 'or')}")
    return aside(f"(only {', '.join(parts)})" if parts else "")


def exact(odds: Fraction) -> Markup:
    return joined([percent(odds), aside(f"({odds})" if 0 < odds < 1 else "")])
