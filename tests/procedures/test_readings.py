"""The Lookout's readings, and the retry of "what kind?"."""

import pytest

from support.regions import region_of
from travelkit.dice.keyed import DiceKey
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter.checks import BracketChecks, lookout_readings
from travelkit.region.terms import Bracket


def readings(first_seen, system="d20"):
    region = region_of(f"rules: {{system: {system}}}", "terrain: {plain: {encounters: [wolves]}}")
    plain = region.land.terrain["plain"]
    [wolves] = region.land.tables_in(plain).encounters.odds
    checks = BracketChecks(Conditions(region, plain), wolves)
    return [lookout_readings(checks, DiceKey("seed").at(number), first_seen) for number in range(200)]


def test_what_kind_is_retried_at_closing_only_after_a_failure_at_distant():
    for first, *retries, seeming in readings(Bracket.HORIZON):
        assert (first.bracket, first.perception.check.label) == (Bracket.DISTANT, "DC 15")
        assert (seeming.bracket, seeming.perception.check.label) == (Bracket.CLOSING, "DC 15")
        expected = [] if first.rolls.passes(first.perception) else [(Bracket.CLOSING, "DC 10")]
        assert [(retry.bracket, retry.perception.check.label) for retry in retries] == expected


def test_a_failed_retry_leaves_the_earlier_reading():
    seen = set()
    for first, retry, _ in (asked for asked in readings(Bracket.DISTANT) if len(asked) == 3):
        assert retry.is_right == (retry.rolls.passes(retry.perception) or first.is_right)
        seen.add((first.is_right, retry.is_right))
    assert seen == {(True, True), (False, True), (False, False)}


@pytest.mark.parametrize(("first_seen", "system"), [(Bracket.CLOSING, "d20"), (Bracket.HORIZON, "osr")])
def test_there_is_no_retry_from_closing_or_in_osr_play(first_seen, system):
    assert {len(asked) for asked in readings(first_seen, system)} == {2}
