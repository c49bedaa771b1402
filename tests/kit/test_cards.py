"""A GM who reads only what a card says gets what the engine would have rolled."""

import re
from itertools import product

import pytest

from support.regions import kit_of, region_of
from travelkit.dice.keyed import DiceKey
from travelkit.kit.cards import roll_card
from travelkit.problems import Refusal
from travelkit.procedures.brackets import Side, play
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter_checks import (
    EncounterChecks,
    KeyedDice,
    PerceptionQuestion,
    PerceptionRolls,
)
from travelkit.region.terms import OPEN_BRACKETS, Bracket, Stance

REGION = """
party:
  lookout: +3
  members: [{name: Ann, athletics: +9, strength: 17}, {name: Bo, athletics: +8, strength: 15}]
terrain: {plain: {encounters: [$reavers], harder: {perception: +1}}}
weather:
  sun: {}
  glare: {harder: {perception: -4}}
  rain: {sight: distant, harder: {perception: +3, movement: +3}}
  fog: {sight: closing, harder: {perception: +6}}
tables: {goods: [salt, wool, 2d6 x 10 candles, tin, pitch, eels]}
encounters:
  reavers:
    name: Reavers with $goods
    number: 2d6
    harder: {movement: +1}
    disposition: [{stance: approach}, {stance: disengage}, {stance: {horizon: halt, closing: approach}}]
    closing: {truth: They carry $goods}
    notes: Spear 1d6, and $goods
"""


def cards(system, count, **options):
    region = region_of(REGION, f"rules: {{system: {system}}}")
    conditions = Conditions(region, region.land.terrain["plain"])
    for key in map(DiceKey("seed").at, range(count)):
        yield region, key, roll_card(region.encounters[0], key, conditions, **options)


def read(answer, weather, first_try):
    applies = (
        case.first_try in (None, first_try) and weather in (case.weather or [weather])
        for case in answer.unless
    )
    return answer.right != any(applies)


class ReadFromCard:
    def __init__(self, card, weather, start):
        self.stages, self.weather, self.start = (
            {stage.bracket: stage for stage in card.stages},
            weather,
            start,
        )
        self.boxes = list(
            next((row for row in card.dashes if weather in row.weather), card.dashes[0]).results
        )

    def spots(self, side, bracket):
        stage = self.stages[bracket]
        return read(
            stage.spot if side is Side.PARTY else stage.they_spot, self.weather, bracket is self.start
        )

    def passes_movement(self):
        return self.boxes.pop(0).passed


@pytest.mark.parametrize("system", ["d20", "osr"])
def test_a_card_works_in_any_weather_from_any_bracket(system):
    for region, key, card in cards(system, 120, any_weather=True):
        for weather in region.weather.values():
            sighting = EncounterChecks(
                Conditions(region, region.land.terrain["plain"], weather), region.encounters[0]
            )
            reachable = OPEN_BRACKETS[sighting.conditions.sight() :]
            for start, stance in product(reachable, Stance):
                setup = sighting.setup(card.disposition, start)
                rolled = play(setup, stance, KeyedDice(sighting, start, key))
                assert play(setup, stance, ReadFromCard(card, weather, start)) == rolled
            asked = [
                (PerceptionQuestion.SEEMING, Bracket.CLOSING, True),
                (PerceptionQuestion.KIND, Bracket.CLOSING, True),
            ]
            if Bracket.DISTANT in reachable:
                asked += [
                    (PerceptionQuestion.KIND, Bracket.DISTANT, True),
                    (PerceptionQuestion.KIND, Bracket.CLOSING, False),
                ]
            for question, bracket, first in asked:
                right = PerceptionRolls.rolled(key, question, bracket).is_right(
                    sighting.perception(question, bracket, not first)
                )
                assert read(getattr(card.stages[bracket], question), weather, first) == right


@pytest.mark.parametrize("system", ["d20", "osr"])
def test_a_logs_shorter_card_leaves_out_nothing_that_is_needed(system):
    for region, _, card in cards(system, 150):
        sighting = EncounterChecks(Conditions(region, region.land.terrain["plain"]), region.encounters[0])
        setup = sighting.setup(card.disposition, card.start)
        assert {s: play(setup, s, ReadFromCard(card, None, card.start)) for s in Stance} == card.outcomes


def test_a_failed_retry_leaves_the_earlier_reading():
    """So a reading that was right in spite of a failure can never turn wrong."""
    dealt = [card for _, _, card in cards("d20", 300, any_weather=True)]
    assert all(card.stages[1].kind.sure == card.stages[2].kind.sure for card in dealt)
    wrong_first = [card.stages[2].kind for card in dealt if not card.stages[1].kind.right]
    assert {kind.right for kind in wrong_first} == {True, False}
    assert all(kind.right == (kind.total >= 11) for kind in wrong_first)


def test_osr_has_no_retry_of_what_kind():
    assert all(
        card.stages[1].kind.right == card.stages[2].kind.right
        for _, _, card in cards("osr", 60, any_weather=True)
    )


def test_a_name_reads_the_same_all_through_and_notes_keep_their_dice():
    seen = set()
    for _, _, card in cards("d20", 40):
        goods = re.fullmatch(r"\d+ \(2d6\) Reavers with (.+)", str(card.encounter.name))[1]
        assert (str(card.encounter.closing.right), str(card.encounter.notes)) == (
            f"They carry {goods}", f"Spear 1d6, and {goods}",
        )  # fmt: skip
        seen.add(re.sub(r"^\d+0 ", "N ", goods))
    assert {"salt", "N (2d6×10) candles"} <= seen


def test_text_that_runs_away_is_refused_where_it_was_written():
    rows = "[{text: $hydra and $hydra and $hydra, weight: 50}, a head]"
    with pytest.raises(Refusal, match=r"vale\.yaml:\d+:\d+: .*1,000"):
        kit_of(
            region_of(f"tables: {{hydra: {rows}}}\nterrain: {{plain: {{encounters: [A beast of $hydra]}}}}")
        )
