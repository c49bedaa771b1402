"""Exact odds for each terrain: what is met there, and how it ends."""

from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import NamedTuple

from travelkit.dice.checks import GroupCheck
from travelkit.lists import grouped
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter.brackets import AIMS, Ending
from travelkit.procedures.encounter.checks import BracketChecks
from travelkit.procedures.encounter.odds import encounter_odds, escape_odds, split_odds
from travelkit.region.encounters import Encounter
from travelkit.region.land import Terrain
from travelkit.region.model import Region
from travelkit.region.terms import NOTHING, Stance


class EncounterOdds(NamedTuple):
    """How likely one encounter is on a terrain's table, and how it ends for each stance."""

    encounter: Encounter
    chance: Fraction
    ends: dict[Stance, dict[Ending, Fraction]]  # for a party that stays together; empty with no disposition
    # That at least one member gets within range, or away, if each goes on alone. Halting has no entry.
    split: dict[Stance, Fraction]


@dataclass(frozen=True)
class TerrainOdds:
    """The odds of one terrain's encounters and chases, by day in fair weather."""

    terrain: Terrain
    encounters: tuple[EncounterOdds, ...]
    movement: GroupCheck
    escape: Fraction  # from a chase, for a party that stays together
    escape_split: Fraction  # for at least one member, if each goes on alone


def terrain_odds(region: Region, terrain: Terrain) -> TerrainOdds:
    conditions = Conditions(region, terrain)
    table = region.land.tables_in(terrain).encounters
    shares = table.odds if table else {}
    encounters = []
    # Rows that differ only in the number appearing are one encounter.
    for same in grouped((met for met in shares if met.id != NOTHING), lambda met: met.id).values():
        checks = BracketChecks(conditions, same[0])
        ends = {stance: encounter_odds(checks, stance) for stance in Stance if same[0].disposition}
        split = {stance: split_odds(checks, stance) for stance in AIMS if same[0].disposition}
        chance = sum((shares[each] for each in same), Fraction(0))
        encounters.append(EncounterOdds(same[0], chance, ends, split))
    movement = region.rules.movement(region.party, conditions.harder.movement)
    sight = conditions.sight()
    all_caught = prod((1 - escape_odds(check.odds, sight) for _, check in movement.checks), start=Fraction(1))
    return TerrainOdds(
        terrain, tuple(encounters), movement, escape_odds(movement.odds, sight), 1 - all_caught
    )
