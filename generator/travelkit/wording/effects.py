"""What terrain and weather do, and where, in sentences."""

from collections.abc import Iterable
from fractions import Fraction

from travelkit.lists import grouped, listed
from travelkit.region.land import Terrain
from travelkit.region.paces import Pace
from travelkit.region.rules import Rules
from travelkit.region.terms import Bracket, Harder
from travelkit.region.weather import NO_EFFECTS, Weather, WeatherEffects
from travelkit.wording.labels import label
from travelkit.wording.modes import looking_skill, movement_skill, words_for
from travelkit.wording.numbers import amount
from travelkit.wording.punctuation import capitalised


def pace_effects(pace: Pace, rules: Rules, terrains: Iterable[Terrain] = ()) -> str:
    """What choosing it does, in sentences. It names no terrain but these."""
    w = words_for(rules.mode)
    said = []
    if pace.speed != 1:
        said.append(f"The {w.party} goes at {_speed(pace.speed)}.")
    said += map(_sentence, _harder_clauses(Harder(navigation=pace.harder_navigation), rules))
    if pace.river:
        said.append(
            f"The {w.party} can follow a river at {_speed(pace.river * pace.speed)}, with no need to "
            "navigate."
        )
    named = [terrain for terrain in terrains if terrain.id in pace.by_terrain]
    for speed, alike in grouped(named, lambda terrain: terrain.speed_at(pace)).items():
        names = [terrain.name for terrain in alike]
        if speed:
            said.append(f"The {w.party} crosses {listed(names)} at {_speed(speed * pace.speed)}.")
        else:
            said.append(f"The {w.party} cannot cross {listed(names, 'or')}.")
    return " ".join(said)


def harder_effects(harder: Harder, rules: Rules) -> str:
    """Such as "Perception is 2 harder."."""
    return " ".join(map(_sentence, _harder_clauses(harder, rules)))


def weather_effects(weather: Weather, rules: Rules, terrains: Iterable[Terrain], checks: bool = True) -> str:
    """What it does everywhere, then what is different in some terrain. `checks` adds harder rolls."""
    usual = _clauses(weather.effects, rules, checks)
    said = [
        _sentence(clause)
        for clause, fair in zip(usual, _clauses(NO_EFFECTS, rules, checks), strict=True)
        if clause != fair
    ]
    local = grouped(terrains, lambda terrain: _clauses(weather.on(terrain.id), rules, checks))
    for clauses, alike in local.items():
        if different := [clause for clause in clauses if clause not in usual]:
            said.append(f"In {listed(terrain.name for terrain in alike)}, {listed(different)}.")
    return " ".join(said)


def _clauses(effects: WeatherEffects, rules: Rules, checks: bool) -> tuple[str, ...]:
    """One for each thing that weather can change, whether or not this does."""
    speed = f"travel is at {_speed(effects.speed)}"
    sight = f"nobody sees past {label(effects.sight)}"
    if effects.sight is Bracket.HORIZON:
        sight = "the view is clear"
    elif effects.sight is Bracket.WITHIN_RANGE:
        sight = "nothing is seen until it is Within range"
    harder = _harder_clauses(effects.harder, rules, unchanged_too=True) if checks else []
    return (speed if effects.speed else "nobody can travel", sight, *harder)


def _harder_clauses(harder: Harder, rules: Rules, unchanged_too: bool = False) -> list[str]:
    by_check = {
        "navigation": harder.navigation,
        looking_skill(rules): harder.perception,
        movement_skill(rules): harder.movement,
    }
    clauses = []
    for check, points in by_check.items():
        if points:
            clauses.append(f"{check} is {points} harder" if points > 0 else f"{check} is {-points} easier")
        elif unchanged_too:
            clauses.append(f"{check} is no harder")
    return clauses


def _speed(share: Fraction) -> str:
    if share == 1:
        return "full speed"
    return f"{amount(share)} speed" if share < 1 else f"{amount(share)} times the usual speed"


def _sentence(clause: str) -> str:
    return f"{capitalised(clause)}."
