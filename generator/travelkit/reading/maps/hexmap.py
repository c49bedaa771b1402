"""The `map` section, and a map typed there as rows of characters."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from travelkit.geography.hexes import Hex, line
from travelkit.geography.hexmap import HexMap, Line
from travelkit.reading.context import ReadingContext
from travelkit.reading.format.land import MapKeys
from travelkit.reading.located import Mistake, Report, Scalar, quoted, shortlist
from travelkit.reading.maps import labels
from travelkit.reading.maps.contents import Landmark, MapContents, with_key
from travelkit.reading.maps.files import MapFiles
from travelkit.reading.maps.labels import WIDEST, Point, too_large
from travelkit.reading.names import NameIndex

NO_HEX = "."


def read_map(
    keys: MapKeys, terrain: NameIndex[str], otherwise: str, context: ReadingContext
) -> tuple[HexMap, list[Landmark]]:
    """`otherwise` is the terrain of an imported hex that names none."""
    files = MapFiles(keys, _legend(keys, terrain, otherwise, context.report), terrain, otherwise, context)
    if bool(keys.grid) == bool(keys.file):
        raise Mistake(keys.at("file"), "a map needs either a 'grid' or a 'file', and not both")
    if keys.top_left and not (keys.file or "").lower().endswith(".wxx"):
        raise Mistake(keys.at("top_left"), "only a Worldographer map can be renumbered; take this out")
    if keys.grid:
        contents = MapContents(files.layout, read_grid(keys.grid, files.legend, terrain, context.report))
    else:
        contents = files.contents()
    ids = {at: id for at, id in contents.terrain.items() if id != NO_HEX}
    if not ids:
        raise Mistake(keys.at("file" if keys.file else "grid"), "this map has no hexes")
    largest = max(abs(number) for at in ids for number in at)
    layout = replace(contents.layout, digits=3 if largest > 99 else 2)
    hexes = {layout.hex_at(*at): id for at, id in ids.items()}
    bare = HexMap(layout, hexes)
    steps = 0
    for kind, chains in (("roads", keys.roads), ("trails", keys.trails), ("rivers", keys.rivers)):
        for chain in chains:
            with context.report.catching():
                contents.lines[kind].append(line_on(chain, bare))
                steps += len(contents.lines[kind][-1])
            if steps > labels.MOST_LINE_STEPS:
                raise labels.too_long(chain)
    hidden = [(kind, it) for kind, it in contents.secret_lines if it not in contents.lines[kind]]
    ways = {
        kind: (*lines, *(it for of, it in hidden if of == kind)) for kind, lines in contents.lines.items()
    }
    secret = frozenset(layout.hex_at(*at) for at in contents.secret_hexes)
    hexmap = HexMap(layout, hexes, secret_hexes=secret, secret_lines=frozenset(hidden), **ways)
    keyed = files.keyed_landmarks()
    for landmark in (it for it in keyed if it.at not in ids):
        context.report.error(landmark.label.where, _off_the_map(layout.hex_at(*landmark.at), bare))
    for landmark in (it for it in contents.landmarks if it.at not in ids):
        label = layout.label(layout.hex_at(*landmark.at))
        context.report.remark(landmark.label.where, f"left out the place in {label}, which is off the map")
    return hexmap, [it for it in with_key(contents.landmarks, keyed) if it.at in ids]


def _legend(keys: MapKeys, terrain: NameIndex[str], otherwise: str, report: Report) -> dict[str, str]:
    legend = {}
    for mark, name in keys.legend.items():
        legend[str(mark)] = otherwise
        with report.catching():
            if keys.grid and (mark == NO_HEX or len(mark.split()) != 1):
                raise Mistake(
                    mark.where, f"a dot is no hex and a space is a gap, so {quoted(mark)} cannot be used"
                )
            legend[str(mark)] = NO_HEX if name == "none" and not terrain.get(name) else terrain.need(name)
    return legend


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


def read_grid(
    grid: Scalar, legend: Mapping[str, str], terrain: NameIndex[str], report: Report
) -> dict[Point, str]:
    """The id of the terrain at each column and row."""
    if grid.folded:
        raise Mistake(grid.where, "YAML joins these rows into one line; write 'grid: |' above them")
    if len(re.findall(r"\S.*", grid)) > WIDEST or grid.count("\n") > 3 * WIDEST:
        raise too_large(grid)
    rows = [_marks(line, legend, terrain) for line in grid.lines() if line.strip()]
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    hexes = {}
    unknown: dict[str, Scalar] = {}
    for row, marks in enumerate(rows, 1):
        if len(marks) != width:
            advice = f"write {NO_HEX} where there is no hex"
            report.error(marks[0].where, f"this row has {len(marks)} hexes and others have {width}; {advice}")
        for column, mark in enumerate(marks, 1):
            if id := legend.get(mark) or terrain.get(mark):
                hexes[column, row] = id
            elif mark != NO_HEX:
                hexes[column, row] = ""
                unknown.setdefault(mark, mark)
    for mark in unknown.values():
        advice = (
            f"add it, or use {shortlist(legend)}"
            if legend
            else f"add one, such as 'legend: {{{mark}: hills}}'"
        )
        report.error(mark.where, f"{quoted(mark)} is not in the map's legend; {advice}")
    return hexes


def _marks(line: Scalar, legend: Mapping[str, str], terrain: NameIndex[str]) -> list[Scalar]:
    """A word is one hex; or one hex a character, where the legend has nothing longer."""
    marks: list[Scalar] = []
    by_character = bool(legend) and all(len(mark) == 1 for mark in legend)
    for word in re.finditer(r"\S+", line):
        whole = not by_character or (terrain.get(word[0]) and not set(word[0]) <= {*legend, NO_HEX})
        starts = [word.start()] if whole else range(*word.span())
        if len(marks) + len(starts) > WIDEST:
            raise too_large(line)
        marks += [line.part(start, word.end() if whole else start + 1) for start in starts]
    return marks
