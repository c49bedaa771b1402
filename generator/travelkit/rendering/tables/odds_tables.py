"""The exact odds of running, chasing and how an encounter ends, as printed tables."""

from collections.abc import Sequence
from fractions import Fraction

from travelkit.kit.tables.odds import EncounterOdds, TerrainOdds
from travelkit.procedures.encounter.brackets import Ending
from travelkit.region.model import Region
from travelkit.region.rules import CHASE_START
from travelkit.region.terms import Stance
from travelkit.rendering.tables.cells import Cell
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.wording import phrases
from travelkit.wording import tables as say
from travelkit.wording.labels import label
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import percent


def chases_table(region: Region, odds: Sequence[TerrainOdds]) -> PrintedTable:
    words = words_for(region.rules.mode)
    splits = _can_split(region)
    rows: list[list[Cell]] = []
    for there in odds:
        roll = phrases.movement_roll(region.rules, there.terrain.harder.movement)
        rows.append([there.terrain.name, roll, percent(there.movement.odds), percent(there.escape)])
        if splits:
            each = ", ".join(f"{name} {percent(check.odds)}" for name, check in there.movement.checks)
            rows[-1] += [percent(there.escape_split), each]
    head = [words.fill(name, start=label(CHASE_START)) for name in say.CHASES_HEAD]
    widths = [FIT_LABELS, 1.5, 1.2, 1.2]
    if splits:
        head += say.CHASES_SPLIT_HEAD
        widths += [1.3, 5]
    return PrintedTable(say.CHASES, widths, rows, head, say.CHASES_NOTE)


def endings_table(region: Region, odds: TerrainOdds) -> PrintedTable:
    """Under each stance, the endings that it can have here; then the split, where there is one to make."""
    words = words_for(region.rules.mode)
    encounters = sorted((met for met in odds.encounters if met.ends), key=lambda met: -met.chance)
    groups = [("", 2)]
    columns: list[tuple[str, list[Fraction]]] = [(say.CHANCE, [met.chance for met in encounters])]
    for stance, title in zip(Stance, say.STANCE_HELD, strict=True):
        under = _under_stance(encounters, stance, _can_split(region))
        groups.append((words.fill(title), len(under)))
        columns += under
    rows: list[list[Cell]] = [
        [met.encounter.name, *(percent(chances[n]) if chances[n] else say.NOTHING for _, chances in columns)]
        for n, met in enumerate(encounters)
    ]
    return PrintedTable(
        say.HOW_IT_ENDS.format(terrain=odds.terrain.name),
        [3.4, *(1.5 if name in (say.SPLIT_REACHES, say.SPLIT_ESCAPES) else 0.9 for name, _ in columns)],
        rows,
        ["", *(name for name, _ in columns)],
        words.fill(say.HOW_IT_ENDS_NOTE),
        kind="ends",
        groups=groups,
    )


def _under_stance(
    encounters: Sequence[EncounterOdds], stance: Stance, splits: bool
) -> list[tuple[str, list[Fraction]]]:
    ends = [(label(end), [met.ends[stance][end] for met in encounters]) for end in Ending]
    columns = [(name, chances) for name, chances in ends if any(chances)]
    if splits and stance is not Stance.HALT:
        name = say.SPLIT_REACHES if stance is Stance.APPROACH else say.SPLIT_ESCAPES
        columns.append((name, [met.split[stance] for met in encounters]))
    return columns


def _can_split(region: Region) -> bool:
    return len(region.rules.movement(region.party).checks) > 1
