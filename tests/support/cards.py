"""Cards as they are printed, and the engine's own playing of the same encounter to hold them to."""

from dataclasses import dataclass, field
from functools import cache, lru_cache

from support.card_reader import Played, PrintedCard, bare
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
from travelkit.rendering.cards import CardWriter
from travelkit.rendering.pieces.context import gm_context
from travelkit.rendering.theme import Theme

AIMS = {"Flee": "gone", "Chase": "within_range"}


@cache
def card_macro(region):
    template = Theme().environment.get_template("print/parts/card.html")
    return template.make_module(gm_context(region, "almanac")).card


def card_html(region, card):
    return str(card_macro(region)(CardWriter(region).printed(card), "card-1", "1"))


def printed_card(region, card):
    return PrintedCard(card_html(region, card))


@dataclass
class Players:
    """They roll the engine's own dice, against whatever target the card gives them."""

    checks: BracketChecks
    key: DiceKey
    rolls_made: int = 0  # of which a card with answers says nothing

    def spots(self, bracket, target):
        return self._lookout(PerceptionQuestion.SPOT, bracket, target)

    def reads(self, mistaken, bracket, target):
        """The mistaken words tell which of the engine's dice this is."""
        is_kind = bare(mistaken) == bare(_with_text(self.checks, self.key).distant.mistaken)
        question = PerceptionQuestion.KIND if is_kind else PerceptionQuestion.SEEMING
        return self._lookout(question, bracket, target)

    def _lookout(self, question, bracket, target):
        die = face(self.key.at(question, Bracket(bracket)).roll(), 20)
        return die + self.checks.conditions.region.party.lookout >= target

    def runners(self, number, target, alone):
        """`target` is the DC or, in OSR play, what is added to the die."""
        region = self.checks.conditions.region
        harder = target - region.rules.movement_dc if region.rules.rolls_perception else target
        movement = region.rules.movement(region.party, harder)
        return _passes(_rolled(self.key, movement, self.rolls_made + number), movement, alone)


_rolled = lru_cache(maxsize=256)(RunningResult.rolled)


def _passes(result, movement, alone):
    return result.passed if alone is None else result.keeps_up[list(dict(movement.checks)).index(alone)]


@dataclass
class _SplitDice(CardDice):
    alone: str | None = None
    leaves_after: int = 0

    def passes_movement(self):
        alone = self.alone if self.movement_checks >= self.leaves_after else None
        self.movement_checks += 1
        movement = self.checks.movement
        return _passes(_rolled(self.key, movement, self.movement_checks), movement, alone)


@dataclass
class EnginePlay:
    played: Played
    # For each bracket that the party comes to with its eyes open: their stance, and the checks made so far.
    reached: dict = field(default_factory=dict)


def engine_plays(checks, key, night, in_camp, stance, alone=None, leaves_after=0, to_the_end=False):
    """Move by move with the keyed dice, and with none of the code that makes a card.

    With `to_the_end`, a flight or a chase that has begun is kept up, and nothing more is read aloud.
    """
    choose = stance if callable(stance) else lambda move, bracket: stance
    start = checks.conditions.sight(night)
    table = checks.encounter.disposition
    setup = checks.setup(table.pick(key.at("disposition")) if table else None, start, in_camp)
    dice = _SplitDice(checks, start, key, leaves_after=leaves_after)
    state = begin(setup, dice)
    reached = {}
    moves = 0
    running = False
    ours = Stance.HALT
    while isinstance(state, EncounterState):
        closest, aware, made = state.closest, state.party_aware, dice.movement_checks
        if aware and not running:
            dice.alone = alone
            reached.setdefault(closest, (setup.stances[closest] if state.other_aware else "approach", made))
            ours = Stance(choose(moves, state.bracket))
            moves += 1
        state = advance(setup, state, ours, dice)
        running |= to_the_end and aware and dice.movement_checks > made
    played = Played(state.end.value, state.party_aware, state.other_aware, checks=dice.movement_checks)
    if reached:
        _read_aloud(played, checks, key, min(reached), max(reached))
    elif played.end != "within_range" and setup.never_notices:
        played.end = "unnoticed"
    elif played.end == "standoff":
        played.watched_from = closest
    if running and played.end == "gone":
        played.other_aware = None
    return EnginePlay(played, reached)


@lru_cache(maxsize=1)
def _with_text(checks, key):
    return encounter_with_rolled_text(checks.encounter, TextRoller(checks.conditions.region, key))


def _read_aloud(played, checks, key, seen_at, closest):
    """A mistake that has no words is no mistake."""
    encounter = _with_text(checks, key)
    said = [(seen_at, encounter.horizon)] if seen_at is Bracket.HORIZON else []
    for each in (it for it in lookout_readings(checks, key, seen_at) if it.bracket <= closest):
        texts = encounter.distant if each.question is PerceptionQuestion.KIND else encounter.closing
        if each.retry:
            said += [(each.bracket, texts.right)] if played.truths and each.is_right else []
        elif texts.mistaken and not each.is_right:
            said.append((each.bracket, texts.mistaken))
            played.truths.append((each.bracket, bare(texts.right)))
        else:
            said.append((each.bracket, texts.right))
    played.said = [(bracket, " ".join(str(text).split())) for bracket, text in said if text]


def come_near_then(bracket, stance):
    """A way of playing: approach as far as `bracket`, and from then on hold `stance`."""
    turned = []

    def choose(move, at):
        turned[move:] = [any(turned[:move]) or at >= bracket]
        return stance if turned[move] else "approach"

    return choose


def assert_card_agrees(printed, encounter, key, conditions, night, in_camp):
    """Plays a `PrintedCard` in these conditions in every stance, together and with each member alone.

    A card that has answers is played by them, and again with the players rolling against its target.
    Returns the number of the last box that was ticked.
    """
    checks = BracketChecks(conditions, encounter)
    members = [name for name, _ in checks.movement.checks]
    turns = [come_near_then(at, "disengage") for at in (Bracket.DISTANT, Bracket.CLOSING)]
    together = [*(stance.value for stance in Stance), *turns] if encounter.disposition else ["approach"]
    ways = [(stance, None, False) for stance in together]
    ways += [(stance, member, False) for stance in together if stance != "halt" for member in members]
    ways += [(stance, None, True) for stance in together if printed.answers]
    today = (str(conditions.terrain.name), str(conditions.weather.name), night)
    last_box = 0
    for stance, alone, by_answers in ways:
        engine = engine_plays(checks, key, night, in_camp, stance, alone, to_the_end=by_answers)
        unseen = min((made for _, made in engine.reached.values()), default=0)
        players = Players(checks, key, unseen if printed.answers else 0)
        read = printed.play(today, in_camp, stance, alone, players, by_answers)
        assert read == engine.played, (read, engine, today, in_camp, stance, alone, by_answers, printed.rows)
        last_box = max(last_box, read.checks)
        if not engine.reached:
            break  # The party never has a choice.
    if printed.answers:
        _assert_answers_agree(printed, checks, key, night, in_camp)
    return last_box


def _assert_answers_agree(printed, checks, key, night, in_camp):
    """Every answer, and no other, for the party and for each member leaving it at every possible moment."""

    def play(*way):
        return engine_plays(checks, key, night, in_camp, *way)

    members = [name for name, _ in checks.movement.checks]
    reached = play("approach").reached
    if in_camp and not reached:
        return
    rolled = {}
    for at, (theirs, made) in reached.items():
        still_chasing = at - 1 in reached and reached[at - 1][0] == "disengage"
        if theirs == "halt" or (theirs == "disengage" and still_chasing):
            continue
        kind = "Flee" if theirs == "approach" else "Chase"
        stance = come_near_then(at, "disengage") if kind == "Flee" else "approach"
        party = play(stance).played
        rolled[at, kind] = {None: party.end == AIMS[kind]} | {
            name: any(play(stance, name, n).played.end == AIMS[kind] for n in range(made, party.checks + 1))
            for name in members
        }
    read = {line: {who: it.succeeds(who) for who in (None, *members)} for line, it in printed.answers.items()}
    assert read == rolled, (read, rolled, printed.rows)
    assert all(len(it.names) <= len(members) / 2 for it in printed.answers.values()), printed.rows
