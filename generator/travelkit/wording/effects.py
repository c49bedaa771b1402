"""What paces, weather and creatures do to travel and to checks, in sentences."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from operator import attrgetter

from travelkit.lists import grouped
from travelkit.region.land import Terrain
from travelkit.region.party import Pace
from travelkit.region.rules import Rules
from travelkit.region.terms import Harder
from travelkit.region.weather import NO_EFFECTS, Weather, WeatherEffects
from travelkit.words import Choice, words_for

# The values for each message, by its id.
_Messages = Mapping[str, Mapping[str, object]]
_NUMBERS = attrgetter("speed", "sight", "harder")


def pace_effects(pace: Pace, rules: Rules, terrains: Iterable[Terrain] = ()) -> str:
    """What choosing it does. It names no terrain but these."""
    words = words_for(rules)
    said = [
        words.plain("pace-speed", **_speed(pace.speed)) if pace.speed != 1 else "",
        harder_effects(Harder(navigation=pace.harder_navigation), rules),
        words.plain("pace-river", **_speed(pace.river * pace.speed)) if pace.river else "",
    ]
    if pace.road is not None:
        said.append(words.plain("pace-road", **_speed(pace.road * pace.speed)))
    named = [terrain for terrain in terrains if terrain.id in pace.by_terrain]
    for speed, alike in grouped(named, lambda terrain: terrain.speed_at(pace)).items():
        names = [terrain.name for terrain in alike]
        if speed:
            said.append(words.plain("pace-crosses", terrain=names, **_speed(speed * pace.speed)))
        else:
            said.append(words.plain("pace-cannot-cross", terrain=words.either(names)))
    return " ".join(filter(None, [*said, str(pace.about)]))


def harder_effects(harder: Harder, rules: Rules) -> str:
    """Such as "Perception is 2 harder."."""
    return " ".join(
        words_for(rules).plain(id, **values) for id, values in _checks(harder).items() if values["points"]
    )


def weather_effects(weather: Weather, rules: Rules, terrains: Iterable[Terrain]) -> str:
    """What it does everywhere, then what is different in some terrain."""
    words = words_for(rules)
    usual, fair = _effects(weather.effects, rules), _effects(NO_EFFECTS, rules)
    said = [words.plain(id, **values) for id, values in usual.items() if values != fair[id]]
    numbers = _NUMBERS if rules.brackets else attrgetter("speed", "harder.navigation")
    for alike in grouped(terrains, lambda terrain: numbers(weather.on(terrain.id))).values():
        names = [terrain.name for terrain in alike]
        local = _effects(weather.on(alike[0].id), rules)
        said += [
            words.plain(f"{id}-in", terrain=names, **local[id]) for id in local if local[id] != usual[id]
        ]
    return " ".join(said)


def _effects(effects: WeatherEffects, rules: Rules) -> _Messages:
    """One for each thing that weather can change, whether or not this does."""
    said = {
        "effect-speed": _speed(effects.speed),
        "effect-sight": {"sight": effects.sight},
        **_checks(effects.harder),
    }
    return said if rules.brackets else {id: said[id] for id in ("effect-speed", "effect-navigation")}


def _checks(harder: Harder) -> _Messages:
    by_check = {
        "effect-navigation": harder.navigation,
        "effect-looking": harder.perception,
        "effect-movement": harder.movement,
    }
    return {
        id: {
            "points": abs(points),
            "change": Choice("harder" if points > 0 else "easier" if points else "none"),
        }
        for id, points in by_check.items()
    }


def _speed(share: Fraction) -> Mapping[str, object]:
    change = "faster" if share > 1 else "none" if share == 1 else "slower" if share else "stopped"
    return {"speed": share, "change": Choice(change)}
