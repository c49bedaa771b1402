"""A Text Mapper map as terrain, places, roads and rivers."""

from dataclasses import dataclass, field

from travelkit.geography.hexes import Hex, Layout
from travelkit.geography.hexmap import Line
from travelkit.lists import grouped
from travelkit.reading.folder import RegionFolder
from travelkit.reading.maps import labels, words
from travelkit.reading.maps.labels import MOST_LINE_STEPS, Point
from travelkit.reading.maps.text_mapper_lines import PATH_KINDS, MapperFile
from travelkit.reading.names import NameIndex
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, Report, quoted, shortlist

_TIES = (5, 0, 1, 2, 3, 4)  # clockwise from the north-west
_OTHER_FORMATS = {
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".svg"), "a picture"),
    ".pdf": "a PDF",
    ".wxx": "a Worldographer map",
    ".hxm": "a Hexographer map",
    ".wonderdraft_map": "a Wonderdraft map",
}
# JSON, as in Hex Kit's .map files, then XML, gzip and zip. A Text Mapper file can have any name.
_OTHER_STARTS = (b"{", b"[{", b"<?xml", b"\x1f\x8b", b"PK\x03")


@dataclass(frozen=True)
class Landmark:
    at: Point
    label: str
    symbol: str | None


@dataclass
class MapContents:
    """What is on a map, whether it was typed as a grid or imported."""

    layout: Layout
    terrain: dict[Point, str] = field(default_factory=dict)
    lines: dict[str, list[Line]] = field(default_factory=lambda: {kind: [] for kind in PATH_KINDS.values()})
    landmarks: list[Landmark] = field(default_factory=list)


def open_mapper_file(name: Scalar, folder: RegionFolder, report: Report) -> MapperFile:
    """Says so if the file is from another program."""
    path = folder.find(name)
    kind = _OTHER_FORMATS.get(path.suffix.lower())
    if not kind and folder.bytes(path, name.where).lstrip().startswith(_OTHER_STARTS):
        kind = "another program's map"
    if kind:
        advice = "type its hexes as a 'grid' instead"
        raise Mistake(name.where, f"{quoted(name)} is {kind}, and only Text Mapper maps are read; {advice}")
    return MapperFile(folder.text(path), report)


def contents_of(
    file: MapperFile, legend: NameIndex[str], terrain: NameIndex[str], otherwise: str, report: Report
) -> MapContents:
    """`otherwise` is the terrain of a hex that names none. Each guess is remarked on."""
    _check_it_is_no_hex_key(file, legend, terrain)
    contents = MapContents(file.layout, dict.fromkeys(file.hexes, otherwise))
    for found, points in grouped(file.hexes, lambda at: tuple(file.hexes[at].words)).items():
        id, is_guess = words.terrain_for(found, legend, terrain)
        symbol = words.symbol_for(found, legend, terrain)
        where = file.hexes[points[0]].line.where
        count = "1 hex" if len(points) == 1 else f"{len(points)} hexes"
        typed = quoted(" ".join(found))
        if id is None:
            unknown = [quoted(word) for word in found if not words.symbol_for([word], legend, terrain)]
            advice = f"; add {shortlist(unknown)} to the legend to change that" if unknown else ""
            report.remark(where, f"{typed} names no terrain, so it is {otherwise} ({count}){advice}")
        elif is_guess:
            report.remark(where, f"took {typed} for {id} ({count})")
        contents.terrain |= dict.fromkeys(points, id or otherwise)
        named = (at for at in points if symbol or file.hexes[at].name)
        contents.landmarks += [Landmark(at, file.hexes[at].name, symbol) for at in named]
    _add_paths(file, contents, report)
    return contents


def _check_it_is_no_hex_key(file: MapperFile, legend: NameIndex[str], terrain: NameIndex[str]) -> None:
    """A hex key's lines start as a map's do, but "a tower above a lake" is not water."""
    advice = (
        """write each hex like '0304 hills tower "Old Keep"', and put what is there under 'places'; """
        "if these are the names of tiles, add them to the 'legend'"
    )
    for typed, hexes in grouped(file.hexes.values(), lambda each: each.unquoted).items():
        if words.is_prose(typed, file.drawn, legend, terrain):
            line = hexes[0].line
            raise Mistake(
                line.where, f"{quoted(line)} reads like a hex key, and its text would be lost; {advice}"
            )
    described = [each.line for each in file.hexes.values() if each.has_text_below]
    if len(described) > max(1, len(file.hexes) // 4):
        cause = "the text under this hex and others reads like a hex key, and would be lost"
        raise Mistake(described[0].where, f"{cause}; move it to 'places', or start each line of it with #")


def _add_paths(file: MapperFile, contents: MapContents, report: Report) -> None:
    steps = 0
    for path in file.paths:
        hexes = [file.layout.hex_at(*path.points[0])]
        for target in path.points[1:]:
            while hexes[-1] != file.layout.hex_at(*target):
                hexes.append(_step(hexes[-1], target, file.layout))
                steps += 1
                if steps > MOST_LINE_STEPS:
                    raise report.refuse(path.line.where, labels.too_long(path.line).message)
        if len(hexes) > 1:
            contents.lines[path.kind].append(tuple(hexes))


def _step(at: Hex, target: Point, layout: Layout) -> Hex:
    """Text Mapper fills a gap by the nearest column and row, which is not always the straightest line."""

    def distance(to: Hex) -> int:
        column, row = layout.column_and_row(to)
        return (column - target[0]) ** 2 + (row - target[1]) ** 2

    return min(map(at.neighbour, _TIES), key=distance)
