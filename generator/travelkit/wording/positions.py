"""Where the party is, in words: a hex on a map, or a distance along and off a link in a point crawl."""

from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from travelkit.geography.hexes import Hex
from travelkit.lists import listed
from travelkit.region.land import Land
from travelkit.routing.ground import Ground
from travelkit.routing.strip import HexStrip
from travelkit.wording.numbers import in_units

# Columns of hexes stand closer together than the hexes in a column.
_COLUMN_SPACING = Fraction(13, 15)


@dataclass(frozen=True)
class Positions:
    """Names the hexes of one journey's ground."""

    land: Land
    ground: Ground

    def terrain(self, at: Hex) -> str:
        terrain = self.ground.terrain(at)
        return str(terrain.name) if terrain else ""

    def places(self, at: Hex) -> str:
        return listed(place.name for place in self.ground.places(at))

    def label(self, at: Hex) -> str:
        """A hex's number; empty without a hex map."""
        return self.land.map.layout.label(at) if self.land.map else ""

    def name(self, at: Hex) -> Markup:
        """Of a place or a hex on a map: "Ormsgate (0208)", "0606 (Oakwood)"."""
        places = self.places(at)
        if not self.land.map:
            return Markup("<b>{}</b>").format(places)
        if places:
            return Markup("<b>{}</b> ({})").format(places, self.label(at))
        return Markup("<b>{}</b> ({})").format(self.label(at), self.terrain(at))

    def where(self, at: Hex) -> Markup:
        """To follow "The party is": "at Ormsgate (0208)", "in 0606 (Oakwood)", "3 miles into Hills"."""
        if self.places(at):
            return Markup("at {}").format(self.name(at))
        if not isinstance(self.ground, HexStrip):
            return Markup("in {}").format(self.name(at))
        along = self._along(self.ground, at)
        if not at.q:
            return along
        off = (
            "{along}, but {distance} off to the right"
            if at.q > 0
            else "{along}, but {distance} off to the left"
        )
        distance = self._distance(abs(at.q) * self.ground.hex_size * _COLUMN_SPACING)
        return Markup(off).format(along=along, distance=distance)

    def _along(self, strip: HexStrip, at: Hex) -> Markup:
        number = strip.stretch_number(at)
        start, end = strip.marks[number : number + 2]
        stretch = strip.stretches[number]
        gone = stretch.distance * (strip.along(at) - start) / (end - start)
        origin = stretch.origin.name if stretch.origin else "the start"
        to = stretch.to.name if stretch.to else "the goal"
        if gone < 0:
            return Markup("<b>{}</b> back beyond {}").format(self._distance(-gone), origin)
        if gone > stretch.distance:
            return Markup("<b>{}</b> past {}").format(self._distance(gone - stretch.distance), to)
        if stretch.origin and gone in (0, stretch.distance):
            return Markup("level with {}").format(to if gone else origin)
        if stretch.origin:
            return Markup("<b>{}</b> from {} towards {}").format(self._distance(gone), origin, to)
        if gone:
            return Markup("<b>{}</b> into {}").format(self._distance(gone), stretch.terrain.name)
        return Markup("at the edge of {}").format(stretch.terrain.name)

    def _distance(self, distance: Fraction) -> str:
        """No finer than the hidden hexes can tell."""
        decimals = next((n for n in (0, 1) if self.ground.hex_size * 10**n >= 1), 2)
        return in_units(round(distance, decimals), self.land.unit)
