"""Exact odds for each terrain: what is met there, and how it ends."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from travelkit.dice.checks import GroupCheck
from travelkit.lists import grouped
from travelkit.procedures.bracket_odds import encounter_odds, escape_odds
from travelkit.procedures.brackets import Ending
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter_checks import EncounterChecks
from travelkit.region.encounters import Encounter
from travelkit.region.land import Terrain
from travelkit.region.model import Region
from travelkit.region.terms import Stance


class EncounterOdds(NamedTuple):
    encounter: Encounter
    chance: Fraction
    ends: dict[Stance, dict[Ending, Fraction]]


@dataclass(frozen=True)
class TerrainOdds:
    """By day, in fair weather."""

    terrain: Terrain
    encounters: tuple[EncounterOdds, ...]
    movement: GroupCheck
    escape: Fraction


def terrain_odds(region: Region, terrain: Terrain) -> TerrainOdds:
    conditions = Conditions(region, terrain)
    shares = terrain.encounters.odds if terrain.encounters else {}
    encounters = []
    # Rows that differ only in the number appearing are one encounter.
    for same in grouped(shares, lambda encounter: encounter.id).values():
        sighting = EncounterChecks(conditions, same[0])
        ends = {stance: encounter_odds(sighting, stance) for stance in Stance}
        encounters.append(EncounterOdds(same[0], sum((shares[each] for each in same), Fraction(0)), ends))
    movement = region.rules.movement(region.party, conditions.harder.movement)
    return TerrainOdds(terrain, tuple(encounters), movement, escape_odds(movement.odds, conditions.sight()))
