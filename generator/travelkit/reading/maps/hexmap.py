"""The `map` section."""

from dataclasses import replace
from itertools import pairwise

from travelkit.geography.hexes import Hex, Layout, line
from travelkit.geography.hexmap import HexMap, Line
from travelkit.reading.context import ReadingContext
from travelkit.reading.format.land import MapKeys
from travelkit.reading.maps import labels
from travelkit.reading.maps.grid import NO_HEX, read_grid
from travelkit.reading.maps.text_mapper import Landmark, MapContents, contents_of, open_mapper_file
from travelkit.reading.names import NameIndex, fold
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted


def read_map(
    keys: MapKeys, terrain: NameIndex[str], otherwise: str, context: ReadingContext
) -> tuple[HexMap, list[Landmark]]:
    """`otherwise` is the terrain of an imported hex that names none."""
    contents = _contents(keys, terrain, otherwise, context)
    if not contents.terrain:
        raise Mistake(keys.at("file" if keys.file else "grid"), "this map has no hexes")
    largest = max(abs(number) for at in contents.terrain for number in at)
    layout = replace(contents.layout, digits=3 if largest > 99 else 2)
    hexes = {layout.hex_at(*at): id for at, id in contents.terrain.items()}
    bare = HexMap(layout, hexes)
    steps = 0
    for kind, chains in (("roads", keys.roads), ("rivers", keys.rivers)):
        for chain in chains:
            with context.report.catching():
                contents.lines[kind].append(line_on(chain, bare))
                steps += len(contents.lines[kind][-1])
            if steps > labels.MOST_LINE_STEPS:
                raise labels.too_long(chain)
    ways = {kind: tuple(lines) for kind, lines in contents.lines.items()}
    return HexMap(layout, hexes, **ways), contents.landmarks


def _contents(keys: MapKeys, terrain: NameIndex[str], otherwise: str, context: ReadingContext) -> MapContents:
    legend = {}
    for mark, name in keys.legend.items():
        legend[str(mark)] = otherwise
        with context.report.catching():
            if keys.grid and (mark == NO_HEX or len(mark.split()) != 1):
                raise Mistake(
                    mark.where, f"a dot is no hex and a space is a gap, so {quoted(mark)} cannot be used"
                )
            legend[str(mark)] = terrain.need(name)
    layout = Layout(keys.top == "pointy", keys.shifted == "even")
    if keys.grid and not keys.file:
        return MapContents(layout, read_grid(keys.grid, legend, terrain, context.report))
    if keys.grid or not keys.file:
        raise Mistake(keys.at("file"), "a map needs either a 'grid' or a 'file', and not both")
    file = open_mapper_file(keys.file, context.folder, context.report)
    if "top" in keys.model_fields_set and layout.pointy != file.layout.pointy:
        reason = "a Text Mapper map has flat tops unless its file says 'option horizontal'"
        raise Mistake(keys.at("top"), f"{reason}; take this out")
    if "shifted" in keys.model_fields_set and layout.even_shifted != file.layout.even_shifted:
        reason = "a Text Mapper map has its even columns lower unless its file says 'option swap-even-odd'"
        raise Mistake(keys.at("shifted"), f"{reason}; take this out")
    seen = {fold(word) for found in file.hexes.values() for word in found.words}
    for word in keys.legend:
        if fold(word) not in seen:
            context.report.warn(word.where, f"no hex of {quoted(keys.file)} has the word {quoted(word)}")
    return contents_of(file, NameIndex("word", legend), terrain, otherwise, context.report)


def line_on(chain: Scalar, hexmap: HexMap) -> Line:
    """Every hex of a road or river that is typed as 0101-0302-0305."""
    points = [hexmap.layout.hex_at(*at) for at in labels.chain(chain)]
    for at in points:
        # It may end just off the edge, to show that it leads somewhere.
        if not any(near in hexmap.terrain for near in (at, *at.neighbours())):
            raise Mistake(chain.where, _off_the_map(at, hexmap))
    if sum(start.steps_to(end) for start, end in pairwise(points)) > labels.MOST_LINE_STEPS:
        raise labels.too_long(chain)
    if len(set(points)) < 2:
        raise Mistake(chain.where, f"{quoted(chain)} stays in one hex; add the hex it leads to")
    return (points[0], *(at for start, end in pairwise(points) for at in line(start, end)[1:]))


def hex_on(label: Scalar, hexmap: HexMap) -> Hex:
    """The hex of this map that has a label such as 0304."""
    point = labels.point(label)
    if point is None:
        raise Mistake(label.where, f"{quoted(label)} is not a hex; write its column and row, like 0304")
    at = hexmap.layout.hex_at(*point)
    if at not in hexmap.terrain:
        raise Mistake(label.where, _off_the_map(at, hexmap))
    return at


def _off_the_map(at: Hex, hexmap: HexMap) -> str:
    nearest = min(hexmap.terrain, key=at.squared_distance)
    label = hexmap.layout.label
    return f"hex {label(at)} is not on the map, where the nearest is {label(nearest)}; the column comes first"
