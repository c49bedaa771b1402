from collections import Counter
from fractions import Fraction

import pytest

from support.regions import region_of
from travelkit.dice.checks import Chance
from travelkit.dice.keyed import DiceKey
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter.brackets import (
    EncounterOutcome,
    EncounterSetup,
    EncounterState,
    Ending,
    Side,
    advance,
    play,
)
from travelkit.procedures.encounter.checks import BracketChecks, CardDice, PerceptionQuestion
from travelkit.procedures.encounter.odds import encounter_odds, escape_odds
from travelkit.region.party import Member, Party
from travelkit.region.rules import Rules
from travelkit.region.terms import DC, Bracket, Mode, Stance, System

HORIZON, DISTANT, CLOSING, WITHIN_RANGE = Bracket
APPROACH, HALT, DISENGAGE = Stance


def checks_of(disposition, system="d20", encounter="perception: +1", terrain=""):
    region = region_of(f"""
        region: {{mode: ship}}
        rules: {{system: {system}}}
        party: {{lookout: +3, helm: +4}}
        terrain: {{water: {{encounters: [$sail], {terrain}}}}}
        encounters: {{sail: {{disposition: {disposition}, {encounter}}}}}
    """)
    return BracketChecks(Conditions(region, region.land.terrain["water"]), region.encounters[0])


class GivenDice:
    def __init__(self, spotting=(), movement=()):
        self.spotting, self.movement, self.asked = spotting, list(movement), []

    def spots(self, side, bracket):
        self.asked.append((side, bracket))
        return side in self.spotting

    def passes_movement(self):
        return self.movement.pop(0)


@pytest.mark.parametrize(
    ("ours", "theirs", "odds"),
    [
        (APPROACH, DISENGAGE, "749/1800 1051/1800 0"),
        (DISENGAGE, APPROACH, "7363/19200 11837/19200 0"),
        (HALT, HALT, "30557/1440000 0 1409443/1440000"),
    ],
)
def test_worked_odds(ours, theirs, odds):
    assert list(encounter_odds(checks_of(theirs), ours).values()) == [Fraction(f) for f in odds.split()]


def test_worked_spotting_and_osr_odds():
    assert checks_of(HALT).spotting(Side.PARTY, HORIZON, HORIZON).odds == Fraction(13, 24)
    assert encounter_odds(checks_of(HALT, "osr"), HALT)[Ending.WITHIN_RANGE] == Fraction(335, 1296)


@pytest.mark.parametrize(
    ("theirs", "ours", "checks", "after"),
    [
        (APPROACH, APPROACH, [], CLOSING),
        (APPROACH, HALT, [], CLOSING),
        (APPROACH, DISENGAGE, [True], HORIZON),
        (APPROACH, DISENGAGE, [False], CLOSING),
        (HALT, APPROACH, [], CLOSING),
        (HALT, HALT, [], None),
        (HALT, DISENGAGE, [], HORIZON),
        (DISENGAGE, APPROACH, [True], CLOSING),
        (DISENGAGE, APPROACH, [False], HORIZON),
        (DISENGAGE, HALT, [], HORIZON),
        (DISENGAGE, DISENGAGE, [], HORIZON),
    ],
)
def test_every_cell_of_the_stance_grid(theirs, ours, checks, after):
    dice = GivenDice(movement=checks)
    state = advance(
        EncounterSetup(HORIZON, HORIZON, (theirs,) * 3),
        EncounterState(DISTANT, DISTANT, True, True),
        ours,
        dice,
    )
    assert state.end is Ending.STANDOFF if after is None else state.bracket is after
    assert not dice.movement


def test_the_unaware_approach_and_are_surprised():
    outcome = play(EncounterSetup(HORIZON, HORIZON, (DISENGAGE,) * 3), DISENGAGE, GivenDice())
    assert outcome == EncounterOutcome(Ending.WITHIN_RANGE, party_aware=False, other_aware=False)


def test_an_unaware_party_in_camp_halts():
    setup = EncounterSetup(CLOSING, CLOSING, (HALT,) * 3, in_camp=True)
    assert play(setup, APPROACH, GivenDice([Side.OTHER])) == EncounterOutcome(Ending.STANDOFF, False, True)


def test_starting_within_range_has_no_checks_and_no_surprise():
    dice = GivenDice()
    outcome = play(EncounterSetup(WITHIN_RANGE, WITHIN_RANGE, (HALT,) * 3), DISENGAGE, dice)
    assert (outcome, dice.asked) == (EncounterOutcome(Ending.WITHIN_RANGE, True, True), [])


def test_coming_back_brings_no_new_checks():
    dice = GivenDice([Side.PARTY], movement=[False, True, False, True, True])
    assert play(EncounterSetup(HORIZON, HORIZON, (HALT,) * 3), DISENGAGE, dice).end is Ending.OUT_OF_SIGHT
    assert dice.asked == [(Side.PARTY, HORIZON), (Side.OTHER, HORIZON), (Side.OTHER, DISTANT)]


def test_a_new_stance_is_kept_when_the_gap_opens_again():
    ambush = EncounterSetup(HORIZON, HORIZON, (HALT, HALT, APPROACH))
    assert advance(ambush, EncounterState(DISTANT, CLOSING, True, True), HALT, GivenDice()).bracket is CLOSING


def test_past_the_sight_limit_they_are_gone():
    assert (
        play(EncounterSetup(CLOSING, CLOSING, (HALT,) * 3), DISENGAGE, GivenDice(list(Side))).end
        is Ending.OUT_OF_SIGHT
    )


def test_a_wreck_never_gives_chase():
    wreck = checks_of(HALT, encounter="perception: never")
    unseen = 1
    for bracket in (HORIZON, DISTANT, CLOSING):
        unseen *= 1 - wreck.spotting(Side.PARTY, bracket, HORIZON).odds
    assert encounter_odds(wreck, DISENGAGE)[Ending.OUT_OF_SIGHT] == 1 - unseen


def test_escaping_a_chase_is_a_gamblers_ruin():
    assert [escape_odds(Fraction(1, 2), sight) for sight in Bracket] == [
        Fraction(1, 4), Fraction(1, 3), Fraction(1, 2), Fraction(1, 2),
    ]  # fmt: skip
    assert (escape_odds(Fraction(0), HORIZON), escape_odds(Fraction(1), HORIZON)) == (0, 1)


@pytest.mark.parametrize("system", ["d20", "osr"])
@pytest.mark.parametrize("stance", Stance)
def test_keyed_encounters_agree_with_the_exact_odds(system, stance):
    mixed = "[{stance: approach}, {stance: disengage}, {stance: {horizon: halt, closing: approach}}]"
    seen = checks_of(mixed, system, terrain="harder: {perception: +2, movement: -1}")
    ends, tries = Counter(), 2500
    for key in map(DiceKey("seed").at, range(tries)):
        setup = seen.setup(seen.encounter.disposition.pick(key), HORIZON)
        ends[play(setup, stance, CardDice(seen, HORIZON, key)).end] += 1
    for end, odds in encounter_odds(seen, stance).items():
        assert ends[end] / tries == pytest.approx(odds, abs=0.03)


def test_harder_points_add_up_against_whoever_rolls():
    seen = checks_of(
        HALT, encounter="harder: {perception: 1, movement: 2}", terrain="harder: {perception: 2}"
    )
    assert [seen.spotting(side, DISTANT, DISTANT).check.label for side in Side] == ["DC 18", "DC 18"]
    assert seen.spotting(Side.PARTY, CLOSING, DISTANT).check.label == "DC 13"
    assert {check.label for _, check in seen.movement.checks} == {"DC 17"}


def test_what_kind_is_wrong_at_the_distant_odds_wherever_it_is_asked():
    assert checks_of(HALT).perception(PerceptionQuestion.KIND, CLOSING, retry=False).wrong == Chance(3)


@pytest.mark.parametrize(
    ("harder", "pips"), [(0, 3), (1, 3), (2, 4), (4, 4), (5, 5), (20, 5), (-2, 2), (-20, 0)]
)
def test_without_a_dc_three_points_are_a_pip(harder, pips):
    assert Rules(system=System.OSR).perception(DISTANT, harder=harder).wrong == Chance(pips)
    assert Rules().navigation(Chance(3), harder=harder).odds == 1 - Fraction(pips, 6)
    assert Rules().navigation(None, harder=harder) is None


@pytest.mark.parametrize(("dc", "pips"), [(1, 0), (5, 1), (6, 2), (12, 3), (15, 4), (16, 5), (30, 5)])
def test_osr_reads_a_dc_as_x_in_6(dc, pips):
    assert Rules(system=System.OSR).navigation(DC(dc - 1), navigator=9, harder=10).odds == 1 - Fraction(
        pips, 6
    )


def test_who_rolls_a_movement_check():
    party = Party(helm=4, members=(Member("A", 4, 15), Member("B", -1, 10)))
    assert Rules().movement(party).odds == Fraction(1, 2) * Fraction(1, 4)
    assert Rules(half_is_enough=True).movement(party).odds == 1 - Fraction(1, 2) * Fraction(3, 4)
    assert Rules(mode=Mode.SHIP).movement(party).odds == Fraction(1, 2)
    assert Rules(system=System.OSR).movement(party, harder=2).odds == Fraction(13, 20) * Fraction(8, 20)
    assert Rules(Mode.SHIP, System.OSR).movement(party).odds == Fraction(15, 20)


def test_harder_never_makes_a_sure_failure_easier():
    assert Rules().navigation(Chance(6), harder=3).odds == 0
