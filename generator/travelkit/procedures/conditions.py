"""One terrain in one weather: the numbers that the engine, the almanac and the tables all read."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from travelkit.dice.checks import Check
from travelkit.dice.keyed import Roll
from travelkit.region.land import Place, Terrain
from travelkit.region.model import Region
from travelkit.region.rules import TRAVEL_HOURS
from travelkit.region.terms import Bracket, Harder
from travelkit.region.text import NO_TEXT
from travelkit.region.weather import FAIR, Effects, Weather

# A place in a point crawl lies between terrains, so none of them hides it or slows a chase there.
_OPEN_GROUND = Terrain("", NO_TEXT)


def terrain_round(region: Region, place: Place) -> Terrain:
    land = region.land
    return land.terrain[land.map.terrain[place.hex]] if land.map and place.hex else _OPEN_GROUND


@dataclass(frozen=True, eq=False)
class Conditions:
    region: Region
    terrain: Terrain
    weather: Weather = FAIR

    @property
    def effects(self) -> Effects:
        return self.weather.on(self.terrain.id)

    @cached_property
    def harder(self) -> Harder:
        return self.terrain.harder + self.effects.harder

    def sight(self, night: bool = False) -> Bracket:
        by_day = max(self.terrain.sight, self.effects.sight)
        return max(by_day, self.region.rules.night_sight) if night else by_day

    def hours(self, distance: Fraction, fair_speed: Fraction) -> Fraction | None:
        """None if there is no moving."""
        speed = fair_speed * self.effects.speed
        return TRAVEL_HOURS * distance / (self.region.pace * speed) if speed else None

    @cached_property
    def navigation(self) -> Check | None:
        if not self.terrain.speed:
            return None  # only a port or a road leads in, and neither can be missed
        return self.region.rules.navigation(
            self.terrain.lost, self.region.party.navigator, self.harder.navigation
        )

    @cached_property
    def odds_lost(self) -> Fraction:
        return 1 - self.navigation.odds if self.navigation else Fraction(0)

    def goes_wrong(self, roll: Roll) -> bool:
        return self.navigation is not None and not self.navigation.passes(roll)

    def blames_weather(self, roll: Roll) -> bool:
        """Whether the weather's causes, rather than the terrain's, explain this failed check."""
        return self.effects.causes is not None and not Conditions(self.region, self.terrain).goes_wrong(roll)
