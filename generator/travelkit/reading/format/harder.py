"""The `harder` key, which terrain, weather and encounters share."""

from travelkit.reading.format.keys import Keys, key
from travelkit.reading.format.values import Bonus
from travelkit.region.terms import Harder


class HarderKeys(Keys):
    """Points against whoever rolls. Those from terrain, weather and encounter add up."""

    navigation: Bonus = key(Harder.navigation, "Against keeping the course.")
    perception: Bonus = key(Harder.perception, "Against spotting and reading the other side.")
    movement: Bonus = key(Harder.movement, "Against closing or opening the gap.")


def with_harder(harder: Harder, keys: HarderKeys | None) -> Harder:
    """`harder`, with the points that `keys` gives in place of its own."""
    return keys.make(harder) if keys else harder
