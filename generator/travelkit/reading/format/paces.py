"""The paces that a party can choose between."""

from fractions import Fraction
from typing import Annotated, ClassVar

from travelkit.reading.format import values
from travelkit.reading.format.keys import Id, Keys, by_id, key
from travelkit.reading.format.land import MOST_TERRAIN
from travelkit.reading.format.values import Bonus, Label, Speed, value
from travelkit.region.paces import Pace

MOST_PACES = 8
_ONLY_NAVIGATION = "a pace can change only 'navigation', because the same cards serve every pace"


class PaceHarderKeys(Keys):
    """Points against the Navigator, added to those from terrain and weather."""

    advice: ClassVar = {"perception": _ONLY_NAVIGATION, "movement": _ONLY_NAVIGATION}
    navigation: Bonus = key(Pace.harder_navigation, "Above 0 is harder, and below 0 is easier.")


class PaceKeys(Keys):
    """Another way to travel, such as carefully, in a hurry or by canoe."""

    advice: ClassVar = {
        "navigation": "write it as 'harder: {navigation: +5}'",
        "road": "set 'road_speed' under 'rules'; a pace's own 'speed' multiplies it",
    }
    name: Label | None = key(None, "Default: from the id.")
    speed: Annotated[Fraction, value(lambda text: values.speed(text, zero=False))] = key(
        Pace.speed, "Multiplies every other speed, on roads and rivers too."
    )
    harder: PaceHarderKeys | None = key(None, "Points added to the navigation check.")
    river: Speed = key(Pace.river, "Its speed along a river, which it then follows like a road.")
    by_terrain: Annotated[dict[Id, Speed], by_id(MOST_TERRAIN)] = key(
        {}, "For each terrain named, a speed that replaces the terrain's own; 0 closes it.", alias="in"
    )
