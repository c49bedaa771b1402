"""The map at the head of a journey's log."""

from collections.abc import Collection, Sequence
from math import sqrt

from markupsafe import Markup

from travelkit.drawing.maps import key, tracks
from travelkit.drawing.maps.country import LIGHT, Country
from travelkit.drawing.maps.grid import Grid, extent, least_radius
from travelkit.drawing.maps.plate import Plate
from travelkit.drawing.maps.strips import strip_map
from travelkit.geography.hexes import Hex
from travelkit.region.land import Land
from travelkit.wording.modes import Words

__all__ = ["route_map", "strip_map"]

_LARGEST_RADIUS = 10
_MOST_TERRAIN = 12  # with more, the key leaves terrain to the region's own map
_MOST_LANDMARKS = 8  # off the route, when the scale is small


def route_map(
    land: Land,
    words: Words,
    width: float,
    height: float,
    plan: Sequence[Hex],
    true_track: Sequence[Hex],
    believed: Sequence[Sequence[Hex]],
    camps: Sequence[tuple[int, Hex]],
) -> Markup:
    """Each track starts with the hex it sets out from. `camps` holds the day and the hex."""
    hexmap = land.map
    assert hexmap is not None, "a journey with no hex map is drawn by strip_map"
    visited = dict.fromkeys(
        [*plan[:1], *plan[-1:], *plan, *true_track, *(at for run in believed for at in run)]
    )
    crossed = {hexmap.terrain[at] for at in visited if at in hexmap.terrain}
    entries = [
        *tracks.entries(words, any(believed), bool(camps)),
        *key.terrain_entries(land, crossed if len(crossed) <= _MOST_TERRAIN else ()),
    ]
    needed = extent(hexmap.layout, visited).grown(0.9)

    def radius_on(plate: Plate) -> float:
        room = plate.field.grown(-3)
        return min(room.width / needed.width, room.height / needed.height, _LARGEST_RADIUS)

    legend = key.Key(entries, 0, scaled=True, least_row=5.6)
    options = [Plate.key_below((width, height), legend), *Plate.key_to_right((width, height), legend)]
    plate = max(options, key=radius_on)
    radius = radius_on(plate)
    plate = plate.trimmed(max((needed.height + 1.6) * radius + 6, 45))
    grid = Grid.looking_at(hexmap, radius, needed, plate.field.grown(-0.5))
    shown = [at for at in grid.within(plate.field) if at in hexmap.terrain]
    country = Country(land, hexmap, grid, shown, plate.field, numbered=radius >= least_radius(hexmap.layout))

    country.mark_places(_sites(country, visited))
    planned = [[grid.centre(at) for at in plan]] if plan else []
    offset = min(1.2, max(0.5, radius * 0.14))
    true = [tracks.keeping_right([grid.centre(at) for at in true_track], offset)] if true_track else []
    fancied = [tracks.keeping_right([grid.centre(at) for at in run], -offset / 2) for run in believed if run]
    nights = tracks.Camps(country.board, camps, grid.centre)
    tracks.reserve(country.board, planned + true)
    country.name_places(7.5)
    parts = [
        country.ground(LIGHT, tracks.plan_line(planned)), tracks.believed_line(fancied), tracks.true_line(true),
        tracks.start(true), nights.dots(), country.places(LIGHT), nights.numbers(),
    ]  # fmt: skip
    return plate.draw("Route map", parts, key.Scale(radius * sqrt(3), land, words))


def _sites(country: Country, visited: Collection[Hex]) -> list[Hex]:
    """Those on the way come first, and so have first call on the room for a name."""
    places = country.land.places_at
    others = [at for at in places if at in country.hexes and at not in visited]
    return [at for at in visited if at in places] + (others if country.numbered else others[:_MOST_LANDMARKS])
