"""One terrain, in one weather, at one pace: the numbers that the engine, the almanac and the tables read."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from travelkit.dice.checks import Chance, Check
from travelkit.dice.keyed import Roll
from travelkit.region.land import Link, Place, Terrain
from travelkit.region.model import Region
from travelkit.region.party import USUAL_PACE, Pace
from travelkit.region.terms import DC, Bracket, Harder
from travelkit.region.text import NO_TEXT
from travelkit.region.weather import FAIR, Weather, WeatherEffects
from travelkit.routing.speed import Way, link_way, step_speed
from travelkit.routing.strip import travelled_length

# A place in a point crawl lies between terrains, so none of them hides it or slows a chase there.
_OPEN_GROUND = Terrain("", NO_TEXT)


def terrain_around(region: Region, place: Place) -> Terrain:
    """The terrain that an encounter at this place happens in."""
    land = region.land
    return land.terrain[land.map.terrain[place.hex]] if land.map and place.hex else _OPEN_GROUND


@dataclass(frozen=True, eq=False)
class Conditions:
    """One terrain, in one weather, at one pace."""

    region: Region
    terrain: Terrain
    weather: Weather = FAIR
    pace: Pace = USUAL_PACE

    @property
    def effects(self) -> WeatherEffects:
        return self.weather.on(self.terrain.id)

    @cached_property
    def harder(self) -> Harder:
        return self.terrain.harder + self.effects.harder + Harder(navigation=self.pace.harder_navigation)

    def sight(self, night: bool = False) -> Bracket:
        """The furthest bracket that anyone can see."""
        by_day = max(self.terrain.sight, self.effects.sight)
        return max(by_day, self.region.rules.night_sight) if night else by_day

    def speed(self, way: Way = Way.OFF_ROAD) -> Fraction:
        """The speed of a step into this terrain before the weather is counted; 0 if that way is closed."""
        return step_speed(self.region.rules, self.pace, self.terrain, way)

    def hours(self, way: Way = Way.OFF_ROAD, distance: Fraction | None = None) -> Fraction | None:
        """The time to enter a hex, or to go `distance`. None if the way is closed or the weather bars it."""
        speed = self.speed(way) * self.effects.speed
        distance = distance or self.region.land.hex_size
        return self.region.rules.travel_hours * distance / (self.region.pace * speed) if speed else None

    @cached_property
    def navigation(self) -> Check | None:
        """The Navigator's check. None where nobody gets lost."""
        return self.region.rules.navigation(self._lost, self.region.party.navigator, self.harder.navigation)

    @property
    def navigation_target(self) -> Check | None:
        """The check for players who roll it themselves, and so add their own bonus."""
        return self.region.rules.navigation_target(self._lost, self.harder.navigation)

    @property
    def _lost(self) -> DC | Chance | None:
        # Only a port, road, trail or river leads into impassable terrain, and none of them can be missed.
        return self.terrain.lost if self.speed() else None

    @cached_property
    def odds_lost(self) -> Fraction:
        return 1 - self.navigation.odds if self.navigation else Fraction(0)

    def goes_wrong(self, roll: Roll) -> bool:
        """Whether the Navigator fails here with this roll."""
        return self.navigation is not None and not self.navigation.passes(roll)

    def blames_weather(self, roll: Roll) -> bool:
        """Whether the weather's causes, rather than the terrain's, explain this failed check."""
        return self.effects.causes is not None and not replace(self, weather=FAIR).goes_wrong(roll)


def hours_along(region: Region, link: Link, weather: Weather, pace: Pace = USUAL_PACE) -> Fraction | None:
    """The time to follow a link from end to end. None if there is no moving along it."""
    conditions = Conditions(region, region.land.terrain[link.terrain], weather, pace)
    return conditions.hours(link_way(region.rules, pace, region.land, link), travelled_length(region, link))
