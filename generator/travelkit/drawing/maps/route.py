"""The map at the head of a journey's log."""

from collections.abc import Collection, Sequence
from itertools import chain

from markupsafe import Markup

from travelkit.drawing.maps import key, tracks
from travelkit.drawing.maps.grid import HexGrid, extent, least_radius
from travelkit.drawing.maps.hex_layer import LIGHT, HexLayer
from travelkit.drawing.maps.map_frame import MapFrame, Size
from travelkit.drawing.maps.scale import Scale
from travelkit.drawing.maps.ways import Run
from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.region.land import Land
from travelkit.wording.modes import Words

_LARGEST_RADIUS = 10
_LEAST_HEIGHT = 45
_MOST_LANDMARKS = 8  # off the route, when the scale is small


def route_map(land: Land, words: Words, width: float, height: float, trip: tracks.Trip) -> Markup:
    hexmap, plan = land.map, trip.plan
    assert hexmap is not None, "a journey with no hex map is drawn by strip_map"
    visited = dict.fromkeys(chain(plan[:1], plan[-1:], plan, trip.true_track, *trip.believed))
    lines = list(tracks.entries(trip, words))
    crossed = key.terrain_entries(land, {hexmap.terrain[at] for at in visited if at in hexmap.terrain})
    # A key with no room for the terrain leaves it to the region's own map.
    options = _plates((width, height), [*lines, *crossed]) or _plates((width, height), lines, share=1)
    plate, grid = _framed(hexmap, visited, options)
    shown = [at for at in grid.within(plate.field) if at in hexmap.terrain]
    country = HexLayer(land, hexmap, grid, shown, plate.field, grid.radius >= least_radius(hexmap.layout))
    country.mark_places(_sites(country, visited))
    return plate.draw("Route map", _parts(country, trip), Scale(grid.radius, land, words))


def _framed(
    hexmap: HexMap, visited: Collection[Hex], options: Sequence[MapFrame]
) -> tuple[MapFrame, HexGrid]:
    needed = extent(hexmap.layout, visited).grown(0.9)

    def radius_on(plate: MapFrame) -> float:
        room = plate.field.grown(-3)
        return min(room.width / needed.width, room.height / needed.height, _LARGEST_RADIUS)

    plate = max(options, key=radius_on)
    radius = radius_on(plate)
    plate = plate.trimmed(max((needed.height + 1.6) * radius + 6, _LEAST_HEIGHT))
    return plate, HexGrid.looking_at(hexmap, radius, needed, plate.field.grown(-0.5))


def _parts(country: HexLayer, trip: tracks.Trip) -> list[Markup]:
    grid = country.grid

    def runs(lines: Sequence[Sequence[Hex]], aside: float) -> list[Run]:
        offset = aside * min(1.2, max(0.5, grid.radius * 0.14))
        return [tracks.keeping_right([grid.centre(at) for at in line], offset) for line in lines if line]

    planned, true = runs([trip.plan], 0), runs([trip.true_track], 1)
    camps = tracks.Camps(country.board, trip.camps, grid.centre)
    tracks.reserve(country.board, planned + true)
    country.name_places(7.5)
    return [
        country.ground(LIGHT, under=tracks.plan_line(planned)),
        tracks.believed_line(runs(trip.believed, -0.5)),
        tracks.true_line(true) + tracks.start(true) + camps.dots(),
        country.places(LIGHT),
        camps.numbers(),
    ]


def _plates(size: Size, entries: Sequence[key.KeyEntry], share: float = 0.3) -> list[MapFrame]:
    """`share` is the most of the height that a key underneath may take."""
    legend = key.MapKey(entries, 0, scaled=True, least_row=tracks.KEY_ROW)
    below = MapFrame.key_below(size, legend)
    beside = MapFrame.key_to_right(size, legend)
    return [below, *beside] if below.key.height <= below.height * share else beside


def _sites(country: HexLayer, visited: Collection[Hex]) -> list[Hex]:
    """Those on the way come first, and so have first call on the room for a name."""
    places = country.land.places_at
    others = [at for at in places if at in country.hexes and at not in visited]
    return [at for at in visited if at in places] + (others if country.numbered else others[:_MOST_LANDMARKS])
