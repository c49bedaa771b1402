"""The odds that someone gets away, or catches up, by going on alone."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from support.regions import kit_of, region_of
from travelkit.kit.export.kit_json import kit_json
from travelkit.kit.tables import terrain_odds
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter.brackets import AIMS, EncounterState, Side, advance, begin
from travelkit.procedures.encounter.checks import BracketChecks
from travelkit.procedures.encounter.odds import encounter_odds, split_odds
from travelkit.region.terms import OPEN_BRACKETS, Stance

MOVES_FOLLOWED = 40


def checks_of(disposition, more="", lookout="+3", perception="+1", sight="horizon"):
    region = region_of(
        f"party: {{lookout: {lookout}, members: [{{name: A, athletics: +4}}, {{name: B, athletics: -1}}]}}",
        f"terrain: {{plain: {{encounters: [$riders], sight: {sight}, speed: 1}}}}",
        f"encounters: {{riders: {{disposition: [{{stance: {disposition}}}], perception: {perception}}}}}",
        more,
    )
    return BracketChecks(Conditions(region, region.land.terrain["plain"]), region.encounters[0])


class GivenDice:
    def __init__(self, spotting, passed=None):
        self.spotting = spotting
        self.passed = passed

    def spots(self, side, bracket):
        return self.spotting[side, bracket]

    def passes_movement(self):
        return self.passed


def every_result(odds):
    for results in product((True, False), repeat=len(odds)):
        yield results, prod(float(p if yes else 1 - p) for p, yes in zip(odds, results, strict=True))


def brute_force(checks, stance):
    """Follows all the members at once, through every result of every roll."""
    start = checks.conditions.sight()
    [disposition] = checks.encounter.disposition.odds
    setup = checks.setup(disposition, start)
    asked = list(product(Side, OPEN_BRACKETS[start:]))
    movement = list(every_result([check.odds for _, check in checks.movement.checks]))
    total = 0
    for spotted, chance in every_result([checks.spotting(side, at, start).odds for side, at in asked]):
        spotting = dict(zip(asked, spotted, strict=True))
        playing = {(begin(setup, GivenDice(spotting)),) * 2: chance}
        for _ in range(MOVES_FOLLOWED):
            after = Counter()
            for (states, so_far), (passes, rolled) in product(playing.items(), movement):
                together = sum(passes) >= checks.movement.needed
                moved = tuple(
                    advance(
                        setup, state, stance, GivenDice(spotting, passed if state.party_aware else together)
                    )
                    if isinstance(state, EncounterState)
                    else state
                    for state, passed in zip(states, passes, strict=True)
                )
                if any(getattr(state, "end", None) is AIMS[stance] for state in moved):
                    total += so_far * rolled
                elif any(isinstance(state, EncounterState) for state in moved):
                    after[moved] += so_far * rolled
            playing = after
    return total


@pytest.mark.parametrize("stance", AIMS)
@pytest.mark.parametrize(
    ("disposition", "rules"),
    [
        ("approach", ""),
        ("disengage", "rules: {group_check: half}"),
        ("{horizon: halt, closing: disengage}", "rules: {system: osr}"),
        ("{horizon: disengage, distant: approach}", ""),
    ],
)
def test_the_exact_odds_agree_with_brute_force(disposition, rules, stance):
    checks = checks_of(disposition, rules)
    assert float(split_odds(checks, stance)) == pytest.approx(brute_force(checks, stance), abs=1e-5)


def test_worked_odds_of_one_roll_each():
    checks = checks_of("approach", lookout="+20", perception="+20", sight="closing")
    assert encounter_odds(checks, Stance.DISENGAGE)["gone"] == Fraction(1, 2) * Fraction(1, 4)
    assert split_odds(checks, Stance.DISENGAGE) == 1 - Fraction(1, 2) * Fraction(3, 4)
    assert terrain_odds(checks.conditions.region, checks.conditions.terrain).escape_split == Fraction(5, 8)
    rows = json.loads(kit_json(kit_of(checks.conditions.region)))["odds"]["brackets"]
    assert {row["party"]: row["split"] for row in rows} == {"approach": "1", "halt": None, "disengage": "5/8"}


@pytest.mark.parametrize("stance", AIMS)
def test_a_ship_cannot_split(stance):
    checks = checks_of("{horizon: disengage, closing: approach}", "region: {mode: ship}")
    assert split_odds(checks, stance) == encounter_odds(checks, stance)[AIMS[stance]]
