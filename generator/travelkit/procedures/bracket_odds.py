"""Exact odds of how an encounter ends, by trying the transition with every answer the dice could give."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, lru_cache, partial
from math import prod

from travelkit.procedures.brackets import (
    DiceSource,
    EncounterOutcome,
    EncounterSetup,
    EncounterState,
    Ending,
    Side,
    advance,
    begin,
)
from travelkit.procedures.encounter_checks import EncounterChecks
from travelkit.region.rules import CHASE_START
from travelkit.region.terms import OPEN_BRACKETS, Bracket, Stance

# Who tries to spot, and where; None for a Movement check.
_Asked = tuple[Side, Bracket] | None
_Answers = tuple[tuple[_Asked, bool], ...]
_Chances = tuple[tuple[_Asked, Fraction], ...]
# None is the moment before the encounter begins.
_State = EncounterState | Ending | None


def encounter_odds(sighting: EncounterChecks, stance: Stance) -> dict[Ending, Fraction]:
    """By day, over all of its dispositions."""
    start = sighting.conditions.sight()
    chances: _Chances = (
        (None, sighting.movement.odds),
        *(
            ((side, at), sighting.spotting(side, at, start).odds)
            for side in Side
            for at in OPEN_BRACKETS[start:]
        ),
    )
    odds = dict.fromkeys(Ending, Fraction(0))
    for disposition, share in sighting.encounter.disposition.odds.items():
        for end, chance in _solve(sighting.setup(disposition, start), stance, chances).items():
            odds[end] += share * chance
    return odds


def escape_odds(movement: Fraction, sight: Bracket) -> Fraction:
    """Of getting out of sight of a pursuer. Where sight is shorter than a chase, one bracket is enough."""
    pursuit = (Stance.APPROACH,) * 3
    setup = EncounterSetup(CHASE_START, min(sight, CHASE_START), pursuit, chase=True)
    return _solve(setup, Stance.DISENGAGE, ((None, movement),)).get(Ending.GONE, Fraction(0))


@lru_cache(maxsize=10_000)
def _solve(setup: EncounterSetup, stance: Stance, chances: _Chances) -> dict[Ending, Fraction]:
    """A chase can swing back and forth for ever, so states are cut out one by one rather than followed."""
    odds = {(asked, yes): chance if yes else 1 - chance for asked, chance in chances for yes in (True, False)}
    flows: dict[_State, dict[_State, Fraction]] = {}
    for state, branches in _graph(setup, stance).items():
        flow = flows[state] = {}
        for answers, after in branches:
            flow[after] = flow.get(after, 0) + prod((odds[answer] for answer in answers), start=Fraction(1))
    for gap in [state for state in reversed(flows) if state is not None]:
        onward = flows.pop(gap)
        leaves = 1 - onward.pop(gap, 0)
        for flow in flows.values():
            if gap in flow:
                share = flow.pop(gap) / leaves
                for after, chance in onward.items():
                    flow[after] = flow.get(after, 0) + share * chance
    return {Ending(end): chance for end, chance in flows[None].items() if isinstance(end, Ending)}


@cache
def _graph(setup: EncounterSetup, stance: Stance) -> dict[_State, list[tuple[_Answers, _State]]]:
    graph: dict[_State, list[tuple[_Answers, _State]]] = {}
    waiting: list[EncounterState | None] = [None]
    for gap in waiting:
        move = partial(advance, setup, gap, stance) if gap else partial(begin, setup)
        branches = graph[gap] = []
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
