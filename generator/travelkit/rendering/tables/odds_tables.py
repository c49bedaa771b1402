"""The exact odds of running, chasing and how an encounter ends, as printed tables."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from travelkit.kit.tables import EncounterOdds, TerrainOdds
from travelkit.procedures.encounter.brackets import Ending
from travelkit.region.model import Region
from travelkit.region.terms import Stance
from travelkit.rendering.tables.cells import DASH, Cell
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.wording.rulebook import Rulebook
from travelkit.words import Words, words_for


class _Column(NamedTuple):
    name: str
    chances: list[Fraction]
    width: float = 0.9


def chases_table(region: Region, odds: Sequence[TerrainOdds]) -> PrintedTable:
    words = words_for(region.rules)
    splits = _can_split(region)
    rows: list[list[Cell]] = []
    for there in odds:
        roll = Rulebook(region.rules).movement_roll(there.terrain.harder.movement)
        rows.append(
            [there.terrain.name, roll, words.percent(there.movement.odds), words.percent(there.escape)]
        )
        if splits:
            each = ", ".join(f"{name} {words.percent(check.odds)}" for name, check in there.movement.checks)
            rows[-1] += [words.percent(there.escape_split), each]
    head = ["", *map(words.say, ("tables-chases-roll", "tables-chases-gains", "tables-chases-escapes"))]
    widths = [FIT_LABELS, 1.5, 1.2, 1.2]
    if splits:
        head += map(words.say, ("tables-chases-split", "tables-chases-each"))
        widths += [1.3, 5]
    return PrintedTable(words.plain("tables-chases"), widths, rows, head, words.plain("tables-chases-note"))


def endings_table(region: Region, odds: TerrainOdds) -> PrintedTable:
    """Under each stance, the endings that it can have here; then the split, where there is one to make."""
    words = words_for(region.rules)
    encounters = sorted((met for met in odds.encounters if met.ends), key=lambda met: -met.chance)
    groups = [("", 2)]
    columns: list[_Column] = []
    for stance in Stance:
        under = _under_stance(words, encounters, stance, _can_split(region))
        groups.append((words.plain("tables-stance-held", stance=stance), len(under)))
        columns += under
    rows: list[list[Cell]] = [
        [
            met.encounter.name,
            percent_range(words, *(met.varies or (met.chance, met.chance))),
            *(words.percent(it.chances[n]) if it.chances[n] else DASH for it in columns),
        ]
        for n, met in enumerate(encounters)
    ]
    return PrintedTable(
        words.plain("tables-endings", terrain=words.either(it.name for it in odds.serves or [odds.terrain])),
        [3.4, 1.4 if any(met.varies for met in encounters) else 0.9, *(column.width for column in columns)],
        rows,
        ["", words.plain("tables-chance"), *(column.name for column in columns)],
        words.plain("tables-endings-note"),
        kind="ends",
        groups=groups,
    )


def percent_range(words: Words, least: Fraction, most: Fraction) -> str:
    low, high = words.percent(least), words.percent(most)
    return words.plain("tables-chance-range", least=low, most=high) if low != high else high


def _under_stance(
    words: Words, encounters: Sequence[EncounterOdds], stance: Stance, splits: bool
) -> list[_Column]:
    ends = [_Column(words.label(end), [met.ends[stance][end] for met in encounters]) for end in Ending]
    columns = [column for column in ends if any(column.chances)]
    if splits and stance is not Stance.HALT:
        name = words.plain("tables-split-ending", stance=stance)
        columns.append(_Column(name, [met.split[stance] for met in encounters], 1.5))
    return columns


def _can_split(region: Region) -> bool:
    return len(region.rules.movement(region.party).checks) > 1
