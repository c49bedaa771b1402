"""Cards as they are printed, and the engine's own playing of the same encounter to hold them to."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

from support.card_reader import Played, PrintedCard
from travelkit.dice.keyed import DiceKey, face
from travelkit.kit.text import encounter_with_rolled_text
from travelkit.procedures.encounter.brackets import EncounterState, advance, begin
from travelkit.procedures.encounter.checks import (
    BracketChecks,
    CardDice,
    PerceptionQuestion,
    RunningResult,
    lookout_readings,
)
from travelkit.procedures.text_roller import TextRoller
from travelkit.region.terms import Bracket, Stance
from travelkit.rendering.pieces.context import gm_context
from travelkit.rendering.theme import Theme

IMPORTS = """
{% from "print/parts/card.html" import card with context %}
{% from "print/parts/card-rules.html" import card_rules, edge_of_sight with context %}
{% set macros = {"card": card, "rules": card_rules, "sight": edge_of_sight} %}
"""
OUR_THEME = Theme()


@cache
def card_macros(region, theme=OUR_THEME):
    return theme.environment.from_string(IMPORTS).make_module(gm_context(region, "almanac")).macros


def card_html(region, card, theme=OUR_THEME, logged=False):
    return str(
        card_macros(region, theme)["card"](card, "card-1", "1", endings=card.usual.endings if logged else ())
    )


def printed_card(region, card, theme=OUR_THEME, logged=False):
    return PrintedCard(card_html(region, card, theme, logged), str(card_macros(region, theme)["sight"](card)))


@dataclass
class Players:
    """They roll the engine's own dice, against whatever target the card gives them."""

    checks: BracketChecks
    key: DiceKey

    def lookout(self, question, bracket, target):
        die = face(self.key.at(question, Bracket(bracket)).roll(), 20)
        return die + self.checks.conditions.region.party.lookout >= target

    def runners(self, number, target, alone):
        """`target` is the DC or, in OSR play, what is added to the die."""
        region = self.checks.conditions.region
        harder = target - region.rules.movement_dc if region.rules.rolls_perception else target
        movement = region.rules.movement(region.party, harder)
        return _passes(RunningResult.rolled(self.key, movement, number), movement, alone)


def _passes(result, movement, alone):
    return result.passed if alone is None else result.keeps_up[list(dict(movement.checks)).index(alone)]


@dataclass
class _SplitDice(CardDice):
    alone: str | None = None

    def passes_movement(self):
        self.movement_checks += 1
        movement = self.checks.movement
        return _passes(RunningResult.rolled(self.key, movement, self.movement_checks), movement, self.alone)


def engine_plays(checks, key, night, in_camp, stance, alone=None):
    """Move by move with the keyed dice, and with none of the code that makes a card."""
    choose = stance if callable(stance) else lambda move, bracket: stance
    start = checks.conditions.sight(night)
    setup = checks.setup(checks.encounter.disposition.pick(key.at("disposition")), start, in_camp)
    dice = _SplitDice(checks, start, key)
    state = begin(setup, dice)
    seen_at = None
    moves = 0
    while isinstance(state, EncounterState):
        closest = state.closest
        if state.party_aware and seen_at is None:
            seen_at = state.bracket
            dice.alone = alone
        ours = Stance(choose(moves, state.bracket)) if state.party_aware else Stance.HALT
        moves += state.party_aware
        state = advance(setup, state, ours, dice)
    played = Played(state.end.value, state.party_aware, state.other_aware)
    if seen_at is not None:
        readings = [each for each in lookout_readings(checks, key, seen_at) if each.bracket <= closest]
        played.said = _said(_with_text(checks, key), seen_at, readings)
        played.first_mistake = next((each.bracket for each in readings if not each.is_right), None)
    return played


@lru_cache(maxsize=1)
def _with_text(checks, key):
    return encounter_with_rolled_text(checks.encounter, TextRoller(checks.conditions.region, key))


def _said(encounter, seen_at, readings):
    said = [(seen_at, encounter.horizon)] if seen_at is Bracket.HORIZON else []
    for each in readings:
        texts = encounter.distant if each.question is PerceptionQuestion.KIND else encounter.closing
        if not each.retry or each.is_right != readings[0].is_right:
            said.append((each.bracket, texts.right if each.is_right else texts.mistaken))
    return [(bracket, str(text)) for bracket, text in said if text]


def come_near_then(bracket, stance):
    """A way of playing: approach as far as `bracket`, and from then on hold `stance`."""
    turned = []

    def choose(move, at):
        turned[move:] = [any(turned[:move]) or at >= bracket]
        return stance if turned[move] else "approach"

    return choose


def assert_card_agrees(printed, encounter, key, conditions, night, in_camp):
    """Plays a `PrintedCard` in these conditions in every stance, together and with each member alone."""
    checks = BracketChecks(conditions, encounter)
    members = [name for name, _ in checks.movement.checks]
    ways = [(stance.value, None) for stance in Stance]
    for stance in ("approach", "disengage", come_near_then(Bracket.CLOSING, "disengage")):
        ways += [(stance, member) for member in (members if members[1:] else [None])]
    for stance, alone in ways:
        read = printed.play(str(conditions.weather.name), night, in_camp, stance, alone, Players(checks, key))
        read = replace(read, said=[(bracket, words) for bracket, words in read.said if words])
        rolled = engine_plays(checks, key, night, in_camp, stance, alone)
        assert read == rolled, (
            read,
            rolled,
            conditions.weather.id,
            night,
            in_camp,
            stance,
            alone,
            printed.rows,
        )
