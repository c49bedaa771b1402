"""Exact odds of how an encounter ends, by trying the transition with every answer the dice could give."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, lru_cache, partial
from math import prod

from travelkit.procedures.encounter.brackets import (
    AIMS,
    DiceSource,
    EncounterOutcome,
    EncounterSetup,
    EncounterState,
    Ending,
    Side,
    advance,
    begin,
)
from travelkit.procedures.encounter.checks import BracketChecks
from travelkit.region.rules import CHASE_START
from travelkit.region.terms import OPEN_BRACKETS, Bracket, Stance

# Who tries to spot, and where; None for a Movement check.
_Asked = tuple[Side, Bracket] | None
_Answers = tuple[tuple[_Asked, bool], ...]
_Chances = tuple[tuple[_Asked, Fraction], ...]
# None is the moment before the encounter begins.
_State = EncounterState | Ending | None


def encounter_odds(checks: BracketChecks, stance: Stance) -> dict[Ending, Fraction]:
    """For a party that stays together and holds `stance`, by day, over all the encounter's dispositions."""
    start = checks.conditions.sight()
    chances = _chances(checks, start)
    odds = dict.fromkeys(Ending, Fraction(0))
    for disposition, share in checks.encounter.disposition_odds.items():
        ends = _solve(checks.setup(disposition, start), stance, chances)
        for end in Ending:
            odds[end] += share * ends.get(end, 0)
    return odds


def split_odds(checks: BracketChecks, stance: Stance) -> Fraction:
    """That at least one member gets away (disengaging) or within range (approaching), each going on alone."""
    start = checks.conditions.sight()
    chances = _chances(checks, start)
    members = tuple(check.odds for _, check in checks.movement.checks)
    odds = Fraction(0)
    for disposition, share in checks.encounter.disposition_odds.items():
        odds += share * _someone_succeeds(checks.setup(disposition, start), stance, chances, members)
    return odds


def escape_odds(movement: Fraction, sight: Bracket) -> Fraction:
    """Of getting out of sight of a pursuer. Where sight is shorter than a chase, one bracket is enough."""
    pursuit = (Stance.APPROACH,) * 3
    setup = EncounterSetup(CHASE_START, min(sight, CHASE_START), pursuit, chase=True)
    return _solve(setup, Stance.DISENGAGE, ((None, movement),)).get(Ending.OUT_OF_SIGHT, Fraction(0))


def _chances(checks: BracketChecks, start: Bracket) -> _Chances:
    spotting = (
        ((side, bracket), checks.spotting(side, bracket, start).odds)
        for side in Side
        for bracket in OPEN_BRACKETS[start:]
    )
    return ((None, checks.movement.odds), *spotting)


@lru_cache(maxsize=10_000)
def _someone_succeeds(
    setup: EncounterSetup, stance: Stance, chances: _Chances, members: tuple[Fraction, ...]
) -> Fraction:
    """Once it is known where each side sees the other, the members' fates are independent."""
    aim = AIMS[stance]
    before_choice = _solve(setup, None, chances)
    odds = before_choice.get(aim, Fraction(0))
    for state, reached in before_choice.items():
        if not isinstance(state, EncounterState):
            continue
        for spotting, chance in _later_spotting(state, chances):
            alone = (_solve(setup, stance, ((None, own), *spotting), state).get(aim, 0) for own in members)
            odds += reached * chance * (1 - prod(1 - succeeds for succeeds in alone))
    return odds


def _later_spotting(state: EncounterState, chances: _Chances) -> Iterator[tuple[_Chances, Fraction]]:
    """Each bracket at which they may yet see the party, as certainties, with its odds; and last, none."""
    later = () if state.other_aware else OPEN_BRACKETS[state.closest + 1 :]
    unseen = Fraction(1)
    for seen_at in (*later, None):
        spots = Fraction(1) if seen_at is None else dict(chances)[Side.OTHER, seen_at]
        yield tuple(((Side.OTHER, at), Fraction(at is seen_at)) for at in later), unseen * spots
        unseen *= 1 - spots


@lru_cache(maxsize=10_000)
def _solve(
    setup: EncounterSetup, stance: Stance | None, chances: _Chances, start: EncounterState | None = None
) -> dict[_State, Fraction]:
    """The odds of each ending or, with no `stance`, of each state in which the party first has a choice.

    A chase can swing back and forth for ever, so states are cut out one by one rather than followed.
    """
    odds = {(asked, yes): chance if yes else 1 - chance for asked, chance in chances for yes in (True, False)}
    flows: dict[_State, dict[_State, Fraction]] = {}
    for state, branches in _graph(setup, stance, start).items():
        flow = flows[state] = {}
        for answers, after in branches:
            flow[after] = flow.get(after, 0) + prod((odds[answer] for answer in answers), start=Fraction(1))
    for cut in [state for state in reversed(flows) if state is not None]:
        onward = flows.pop(cut)
        leaves = 1 - onward.pop(cut, 0)
        for flow in flows.values():
            if cut in flow:
                share = flow.pop(cut) / leaves
                for after, chance in onward.items():
                    flow[after] = flow.get(after, 0) + share * chance
    return flows[None]


@cache
def _graph(
    setup: EncounterSetup, stance: Stance | None, start: EncounterState | None
) -> dict[_State, list[tuple[_Answers, _State]]]:
    """Where each state can lead, and on which answers."""
    graph: dict[_State, list[tuple[_Answers, _State]]] = {None: [((), start)]} if start else {}
    waiting = [start]
    for state in waiting:
        if state and state.party_aware and not stance:
            continue
        move = partial(advance, setup, state, stance or Stance.HALT) if state else partial(begin, setup)
        branches = graph[state] = []
        for answers, after in _every_way(move):
            branches.append((answers, after.end if isinstance(after, EncounterOutcome) else after))
            if isinstance(after, EncounterState) and after not in waiting:
                waiting.append(after)
    return graph


class _ScriptedDice:
    """Gives the answers it was handed, then yes to everything."""

    def __init__(self, given: tuple[bool, ...]) -> None:
        self._given = iter(given)
        self.answers: list[tuple[_Asked, bool]] = []

    def _answer(self, asked: _Asked) -> bool:
        self.answers.append((asked, next(self._given, True)))
        return self.answers[-1][1]

    def spots(self, side: Side, bracket: Bracket) -> bool:
        return self._answer((side, bracket))

    def passes_movement(self) -> bool:
        return self._answer(None)


def _every_way(
    move: Callable[[DiceSource], EncounterState | EncounterOutcome],
) -> Iterator[tuple[_Answers, EncounterState | EncounterOutcome]]:
    untried: list[tuple[bool, ...]] = [()]
    for given in untried:
        script = _ScriptedDice(given)
        after = move(script)
        said = [yes for _, yes in script.answers]
        untried.extend((*said[:n], False) for n in range(len(given), len(said)))
        yield tuple(script.answers), after
