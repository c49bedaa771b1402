"""What terrain and weather do, and where, in a few words."""

from collections.abc import Iterable, Sequence

from travelkit.region.land import Terrain
from travelkit.region.terms import Bracket, Harder
from travelkit.region.weather import Effects, Weather
from travelkit.wording.numbers import amount


def among(travelled: Sequence[Terrain], some: Sequence[Terrain]) -> str:
    """The shorter way to say where."""
    others = [terrain for terrain in travelled if terrain not in some]
    if not others:
        return "everywhere"
    if len(others) + 1 < len(some):
        return "everywhere but " + ", ".join(str(terrain.name) for terrain in others)
    return "in " + ", ".join(str(terrain.name) for terrain in some)


def harder_words(harder: Harder, with_navigation: bool = True) -> list[str]:
    points = {
        "navigation": harder.navigation * with_navigation,
        "Perception": harder.perception,
        "Movement": harder.movement,
    }
    return [f"{check} {abs(n)} {'harder' if n > 0 else 'easier'}" for check, n in points.items() if n]


def effect_words(effects: Effects, with_checks: bool = True) -> list[str]:
    speed = "speed 0" if not effects.speed else f"speed ×{amount(effects.speed)}"
    return [
        *([speed] if effects.speed != 1 else []),
        *([f"sight {effects.sight.label}"] if effects.sight is not Bracket.HORIZON else []),
        *(harder_words(effects.harder) if with_checks else []),
    ]


def local_effects(weather: Weather, terrains: Iterable[Terrain], with_checks: bool = True) -> list[str]:
    """What is different in each terrain, or all of it where something drops away."""
    usual, notes = effect_words(weather.effects, with_checks), []
    for terrain in terrains:
        local = effect_words(weather.on(terrain.id), with_checks)
        dropped = {words.split()[0] for words in usual} - {words.split()[0] for words in local}
        if dropped:
            notes.append(f"{terrain.name}: {'only ' + ', '.join(local) if local else 'no effect'}")
        elif local != usual:
            notes.append(f"{terrain.name}: {', '.join(words for words in local if words not in usual)}")
    return notes
