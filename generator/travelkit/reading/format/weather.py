"""The `weather` section."""

from typing import Annotated

from travelkit.reading.format.harder import HarderKeys
from travelkit.reading.format.keys import Id, Keys, by_id, key
from travelkit.reading.format.land import MOST_TERRAIN
from travelkit.reading.format.settings import Sight
from travelkit.reading.format.tables import AnyTable
from travelkit.reading.format.values import Odds, Speed, Words
from travelkit.region.weather import Weather, WeatherEffects


class EffectsKeys(Keys):
    """What weather does to travel."""

    text: Words | None = key(None, "Read aloud at the start of the day.")
    speed: Speed = key(WeatherEffects.speed, "Multiplies the terrain's speed; with 0, nobody travels.")
    sight: Sight = key(WeatherEffects.sight, "The furthest bracket that can be seen.")
    harder: HarderKeys | None = key(None, "Points added to checks.")
    causes: AnyTable | None = key(None, "Why a party goes wrong in this weather.")


class WeatherKeys(EffectsKeys):
    """One kind of weather."""

    name: Words | None = key(None, "Default: from the id.")
    lingers: Odds = key(Weather.lingers, "The chance that it stays for another day.")
    next: AnyTable | None = key(None, "Tomorrow's weather, in place of the season's table.")
    by_terrain: Annotated[dict[Id, EffectsKeys], by_id(MOST_TERRAIN)] = key(
        {}, "For each terrain named, what replaces these values there.", alias="in"
    )
