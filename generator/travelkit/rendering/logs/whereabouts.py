"""A position in words: a hex on a map, a distance along and off a link in a point crawl."""

from dataclasses import dataclass
from fractions import Fraction

from travelkit.geography.hexes import Face, Hex
from travelkit.lists import listed
from travelkit.region.land import Land
from travelkit.routing.ground import Ground
from travelkit.routing.strip import HexStrip, Stretch
from travelkit.wording.numbers import amount

# Columns of hexes stand closer together than the hexes in a column.
_COLUMN_SPACING = Fraction(13, 15)


@dataclass(frozen=True)
class Whereabouts:
    land: Land
    ground: Ground

    def terrain(self, at: Hex) -> str:
        terrain = self.ground.terrain(at)
        return str(terrain.name) if terrain else ""

    def places(self, at: Hex) -> str:
        return listed(place.name for place in self.ground.places(at))

    def heading(self, face: Face | None) -> str:
        return self.land.map.layout.compass(face) if self.land.map and face is not None else ""

    def link(self, at: Hex) -> str:
        assert isinstance(self.ground, HexStrip)
        stretch = self.ground.stretches[self.ground.stretch_number(at)]
        if stretch.origin and stretch.to:
            return f"{stretch.origin.name} – {stretch.to.name}"
        return str(stretch.terrain.name)

    def short(self, at: Hex) -> str:
        if self.land.map:
            return self.land.map.layout.label(at)
        along, _ = self._along(at)
        off = f", {self._off(at)} off" if at.q else ""
        return self.places(at) or f"{self._distance(abs(along))} {'back' if along < 0 else 'along'}{off}"

    def full(self, at: Hex) -> str:
        places = self.places(at)
        if self.land.map:
            return f"{places} ({self.short(at)})" if places else f"{self.short(at)} ({self.terrain(at)})"
        along, stretch = self._along(at)
        if not along and not at.q and not stretch.origin:
            return f"the edge of {stretch.terrain.name}"
        if along < 0:
            where = f"behind {stretch.origin.name if stretch.origin else 'the start'}"
        elif along > stretch.distance:
            where, along = f"past {stretch.to.name if stretch.to else 'the goal'}", along - stretch.distance
        else:
            where = f"{'along' if stretch.origin else 'into'} {self.link(at)}"
        off = f", {self._off(at)} off to the {'right' if at.q > 0 else 'left'}" if at.q else ""
        distance = self._distance(abs(along))
        unit = self.land.unit.removesuffix("s") if distance == "1" else self.land.unit
        return places or f"{distance} {unit} {where}{off}"

    def _along(self, at: Hex) -> tuple[Fraction, Stretch]:
        strip = self.ground
        assert isinstance(strip, HexStrip)
        number = strip.stretch_number(at)
        start, end = strip.marks[number : number + 2]
        stretch = strip.stretches[number]
        return stretch.distance * (strip.along(at) - start) / (end - start), stretch

    def _off(self, at: Hex) -> str:
        return self._distance(abs(at.q) * self.ground.hex_size * _COLUMN_SPACING)

    def _distance(self, distance: Fraction) -> str:
        """No finer than the hidden hexes can tell."""
        decimals = next((n for n in (0, 1) if self.ground.hex_size * 10**n >= 1), 2)
        return amount(round(distance, decimals))
