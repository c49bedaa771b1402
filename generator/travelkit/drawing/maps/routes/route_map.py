"""The map at the head of a journey's log."""

from collections.abc import Collection, Sequence
from itertools import chain

from markupsafe import Markup

from travelkit.drawing.maps.frame import key
from travelkit.drawing.maps.frame.map_frame import MapFrame, Size
from travelkit.drawing.maps.frame.scale import Scale
from travelkit.drawing.maps.hexes.grid import HexGrid, extent, least_radius
from travelkit.drawing.maps.hexes.layer import LIGHT, HexLayer
from travelkit.drawing.maps.routes import tracks
from travelkit.drawing.symbols.ways import Run
from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.region.land import Land
from travelkit.wording.modes import Words

_LARGEST_RADIUS = 10
_LEAST_HEIGHT = 45
_MOST_LANDMARKS = 8  # off the route, when the scale is small


def route_map(land: Land, words: Words, width: float, height: float, journey: tracks.JourneyTracks) -> Markup:
    hexmap, plan = land.map, journey.plan
    assert hexmap is not None, "a journey with no hex map is drawn by strip_map"
    visited = dict.fromkeys(chain(plan[:1], plan[-1:], plan, journey.true_track, *journey.believed))
    lines = list(tracks.entries(journey, words))
    crossed = key.terrain_entries(land, {hexmap.terrain[at] for at in visited if at in hexmap.terrain})
    # A key with no room for the terrain leaves it to the region's own map.
    options = _frame_options((width, height), [*lines, *crossed]) or _frame_options(
        (width, height), lines, share=1
    )
    frame, grid = _framed(hexmap, visited, options)
    shown = [at for at in grid.within(frame.field) if at in hexmap.terrain]
    layer = HexLayer(land, hexmap, grid, shown, frame.field, grid.radius >= least_radius(hexmap.layout))
    layer.mark_places(_sites(layer, visited))
    return frame.draw("Route map", _parts(layer, journey), Scale(grid.radius, land, words))


def _framed(
    hexmap: HexMap, visited: Collection[Hex], options: Sequence[MapFrame]
) -> tuple[MapFrame, HexGrid]:
    needed = extent(hexmap.layout, visited).grown(0.9)

    def radius_on(frame: MapFrame) -> float:
        room = frame.field.grown(-3)
        return min(room.width / needed.width, room.height / needed.height, _LARGEST_RADIUS)

    frame = max(options, key=radius_on)
    radius = radius_on(frame)
    frame = frame.trimmed(max((needed.height + 1.6) * radius + 6, _LEAST_HEIGHT))
    return frame, HexGrid.looking_at(hexmap, radius, needed, frame.field.grown(-0.5))


def _parts(layer: HexLayer, journey: tracks.JourneyTracks) -> list[Markup]:
    grid = layer.grid

    def runs(lines: Sequence[Sequence[Hex]], aside: float) -> list[Run]:
        offset = aside * min(1.2, max(0.5, grid.radius * 0.14))
        return [tracks.keeping_right([grid.centre(at) for at in line], offset) for line in lines if line]

    planned, true = runs([journey.plan], 0), runs([journey.true_track], 1)
    camps = tracks.Camps(layer.occupancy, journey.camps, grid.centre)
    tracks.reserve(layer.occupancy, planned + true)
    layer.name_places(7.5)
    return [
        layer.ground(LIGHT, under=tracks.plan_line(planned)),
        tracks.believed_line(runs(journey.believed, -0.5)),
        tracks.true_line(true) + tracks.start(true) + camps.dots(),
        layer.places(LIGHT),
        camps.numbers(),
    ]


def _frame_options(size: Size, entries: Sequence[key.KeyEntry], share: float = 0.3) -> list[MapFrame]:
    """`share` is the most of the height that a key underneath may take."""
    legend = key.MapKey(entries, 0, scaled=True, least_row=tracks.KEY_ROW)
    below = MapFrame.key_below(size, legend)
    beside = MapFrame.key_to_right(size, legend)
    return [below, *beside] if below.key.height <= below.height * share else beside


def _sites(layer: HexLayer, visited: Collection[Hex]) -> list[Hex]:
    """Those on the way come first, and so have first call on the room for a name."""
    places = layer.land.places_at
    others = [at for at in places if at in layer.hexes and at not in visited]
    return [at for at in visited if at in places] + (others if layer.numbered else others[:_MOST_LANDMARKS])
