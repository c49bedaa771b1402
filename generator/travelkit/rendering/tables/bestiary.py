"""A region's encounters and hazards, as the screen and the reference tables list them."""

import re

from markupsafe import escape

from travelkit.region.encounters import Encounter
from travelkit.region.hazards import Hazard
from travelkit.region.model import Region
from travelkit.region.terms import NOTHING
from travelkit.region.text import Text
from travelkit.rendering.tables.cells import Cell, aside, bold, joined
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.rendering.tables.results import dispositions
from travelkit.wording import tables as say
from travelkit.wording.effects import harder_effects
from travelkit.wording.hazard_costs import unrolled_costs
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import signed
from travelkit.wording.punctuation import with_full_stop


def bestiary(region: Region) -> list[Encounter]:
    """In alphabetical order, past any article."""
    return sorted(region.encounters, key=lambda met: re.sub(r"^(an?|the) ", "", str(met.name).casefold()))


def plain_row(region: Region) -> Encounter | None:
    """Any encounter that is only a row in a table: they all have the same dispositions."""
    defined = {NOTHING, *(encounter.id for encounter in region.encounters)}
    tables = [
        table
        for it in map(region.land.tables_in, region.land.visited)
        for table in (it.encounters, it.night_encounters)
    ]
    tables += [place.encounters for place in region.land.places.values()]
    return next((met for table in tables if table for met in table.odds if met.id not in defined), None)


def hazards_by_name(region: Region) -> list[Hazard]:
    return sorted(region.hazards, key=lambda hazard: str(hazard.name).casefold())


def checks_against(region: Region, met: Encounter) -> str:
    """How well they see, and what they make harder, in sentences."""
    seeing = ""
    if met.perception is None:
        seeing = say.NEVER_NOTICES
    elif region.rules.rolls_perception:
        seeing = say.PERCEPTION.format(bonus=signed(met.perception))
    return " ".join(filter(None, (seeing, harder_effects(met.harder, region.rules))))


def wants_table(region: Region) -> PrintedTable:
    """What each encounter wants, for the screen. Those that are gone are left out."""
    named: list[tuple[Cell, Encounter]] = [
        (met.name, met) for met in bestiary(region) if met.disposition and met.id not in region.campaign.gone
    ]
    if plain := plain_row(region):
        named.append((say.ANYTHING_ELSE if named else say.ANYTHING, plain))
    rows = []
    for name, met in named:
        roll, lines = dispositions(met.disposition)
        about = joined([bold(name), aside(joined([checks_against(region, met), roll]))], "&ensp;")
        rows.append(["", joined([about, *lines], "<br>")])
    note = words_for(region.rules.mode).fill(say.OTHERS_NOTE)
    return PrintedTable(say.OTHERS, [FIT_LABELS, 1], rows, note=note)


def hazards_table(region: Region) -> PrintedTable:
    """What each hazard does, for the screen. Those that are gone are left out."""
    words = words_for(region.rules.mode)
    rows: list[list[Cell]] = []
    for hazard in hazards_by_name(region):
        gear = hazard.provisions if isinstance(hazard.provisions, Text) else ""
        does = [hazard.life, gear, *unrolled_costs(hazard, words), hazard.mission]
        said = joined(with_full_stop(escape(it)) for it in does if it) or say.GM_DECIDES
        if hazard.id not in region.campaign.gone:
            rows.append(["", joined([bold(hazard.name), said], "&ensp;")])
    return PrintedTable(say.HAZARDS_DO, [FIT_LABELS, 1], rows)
