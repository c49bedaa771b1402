"""Where the party is: a hex on a map, or a distance along and off a link in a point crawl."""

from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from travelkit.geography.hexes import Hex
from travelkit.region.land import Land
from travelkit.routing.ground import Ground
from travelkit.routing.strip import COLUMN_SPACING, HexStrip
from travelkit.words import Choice, words_for


@dataclass(frozen=True)
class Positions:
    """Names the hexes of one journey's ground."""

    land: Land
    ground: Ground
    in_hours: bool = False  # the next days count hours along a link, so a distance would only mislead

    def say(self, id: str, at: Hex, /, **values: object) -> Markup:
        """A message that writes this position as `{ where }` or `{ spot }`."""
        terrain = self.ground.terrain(at)
        places = [str(place.name) for place in self.ground.places(at)]
        position: dict[str, object] = {
            "spot": Choice(("place-in-hex" if self.land.map else "place") if places else "hex"),
            "off": False,
            "place": places,
            "hex": self.label(at),
            "terrain": str(terrain.name) if terrain else "",
        }
        if isinstance(self.ground, HexStrip) and not places:
            position |= self._along(self.ground, at)
        return words_for(self.ground.rules).say(id, **position | values)

    def label(self, at: Hex) -> str:
        """A hex's number; empty without a hex map."""
        return self.land.map.layout.label(at) if self.land.map else ""

    def _along(self, strip: HexStrip, at: Hex) -> dict[str, object]:
        number = strip.stretch_number(at)
        start, end = strip.marks[number : number + 2]
        stretch = strip.stretches[number]
        origin, goal = stretch.origin, stretch.to
        gone = stretch.distance * (strip.along(at) - start) / (end - start)
        off = Choice("right" if at.q > 0 else "left" if at.q else "no")
        if self.in_hours and not goal:
            return {"spot": Choice("in-terrain")}
        if self.in_hours and origin and goal:
            off = Choice("astray" if at.q else "no")
            return {"spot": Choice("on-link"), "origin": origin.name, "goal": goal.name, "off": off}
        if gone < 0:
            spot = "before" if origin else "before-start"
        elif gone > stretch.distance:
            spot, gone = "past" if goal else "past-goal", gone - stretch.distance
        elif origin and gone in (0, stretch.distance):
            spot, goal = "level", goal if gone else origin
        else:
            spot = "between" if origin else "into" if gone else "edge"
        return {
            "spot": Choice(spot),
            "distance": self._distance(abs(gone)),
            "origin": origin.name if origin else "",
            "goal": goal.name if goal else "",
            "off": off,
            "aside": self._distance(abs(at.q) * strip.hex_size * COLUMN_SPACING),
        }

    def _distance(self, distance: Fraction) -> str:
        """No finer than the hidden hexes can tell."""
        decimals = next((n for n in (0, 1) if self.ground.hex_size * 10**n >= 1), 2)
        return words_for(self.ground.rules).distance(round(distance, decimals), self.land.unit)
