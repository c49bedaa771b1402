"""A Text Mapper file as terrain, places, roads and rivers. What it includes is never fetched."""

import re
from dataclasses import dataclass, field, replace

from travelkit.geography.hexes import Hex, Layout
from travelkit.lists import grouped
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.values import LONGEST_LABEL
from travelkit.reading.located import Mistake, Report, Scalar, quoted, shortlist
from travelkit.reading.maps import labels, words
from travelkit.reading.maps.contents import PATH_KINDS, Landmark, MapContents, so_many_hexes
from travelkit.reading.maps.labels import MOST_LINE_STEPS, WIDEST, Point
from travelkit.reading.names import NameIndex, fold

MOST_WORDS = 20

_POINT = r"-?\d{1,3}\.-?\d{1,3}(?:\.\d\d)?|-?\d\d-?\d\d(?:\d\d)?"
_HEX = re.compile(rf"({_POINT})(?:\s+|$)")
_PATH = re.compile(rf"((?:{_POINT})(?:[-–](?:{_POINT}))++)\s+([^\s\"“]+)")
_IN_PATH = re.compile(rf"({_POINT})(?:[-–]|$)")
_LABEL = re.compile(
    r'(?:\b(?P<tag>[a-z]{1,20})=)?["“„](?P<text>[^"“”]*)["“”]?\s*+\d*+(?P<transform>(?:\s*+[a-z]++\([^()]*\))*)'
)
_STYLE = re.compile(r"(?:\S+\s+(?:attributes|path|lib|xml)|text|glow|label|url|license|other|use)\b|<")
_OPTION = re.compile(r"(?i)options?\s+(\S+)(\s+false)?")
# A Traveller world, with its name before or after its hex, and then its profile.
_WORLD = re.compile(
    r'([^"]{0,80}?)(?<!\S)(\d{4})\s([^"]{0,80}?)(?<!\S)[A-HXY?][\dA-Z?]{6}-[\dA-Z?]{1,2}(?!\S)'
)
_MISPLACED_HEX = re.compile(r"(?i)(?:\W|hex)*\d{4}\b|.{0,80}\b\d{4}\s+[A-HX]\d")
_IN_NOTE = re.compile(r"(?ms)^(```+|~~~+) ?text-mapper[^\n]*\n(.*?)(?:^\1|\Z)")

_TIES = (5, 0, 1, 2, 3, 4)  # clockwise from the north-west
_OTHER_FORMATS = {
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".svg"), "a picture"),
    ".pdf": "a PDF",
    ".hxm": "a Hexographer map",
    ".wonderdraft_map": "a Wonderdraft map",
}
# JSON, as in Hex Kit's .map files, then XML, gzip and zip. A Text Mapper file can have any name.
_OTHER_STARTS = (b"{", b"[{", b"<?xml", b"\x1f\x8b", b"PK\x03")


@dataclass
class MapperHex:
    line: Scalar  # the first that mentions it
    words: list[str] = field(default_factory=list)
    name: str = ""
    unquoted: str = ""  # its words as they were typed
    has_text_below: bool = False


@dataclass(frozen=True)
class MapperPath:
    line: Scalar
    kind: str  # one of PATH_KINDS' values
    points: list[Point]


class MapperFile:
    """What a Text Mapper file says."""

    def __init__(self, text: Scalar) -> None:
        self.layout = Layout()
        self.hexes: dict[Point, MapperHex] = {}
        self.paths: list[MapperPath] = []
        self.drawn: set[str] = set()  # the words that the file has a style for
        self._last: MapperHex | None = None
        self.skipped: dict[str, list[Scalar]] = {}
        self.mistakes: list[Mistake] = []
        if text.count("\n") > 5 * WIDEST**2:
            raise labels.too_large(text)
        for line in _map_in(text).lines():
            try:
                self._take(Scalar(line.strip(), line.where))
            except Mistake as mistake:
                self.mistakes.append(mistake)
        labels.check_width(self.hexes, text)

    def _take(self, line: Scalar) -> None:
        if not line or line.startswith("#"):
            return
        if found := _WORLD.match(line):
            name = " ".join((found[3].strip() or found[1]).split())
            self._take_hex(line, found[2], f'starport "{name}"')
        elif found := _PATH.match(line):
            self._take_path(line, [point[1] for point in _IN_PATH.finditer(found[1])], found[2])
        elif found := _HEX.match(line):
            self._take_hex(line, found[1], line[found.end() :])
        elif found := _OPTION.match(line):
            self._take_option(line, found[1].lower(), is_on=not found[2])
        elif _STYLE.match(line):
            self.drawn.add(line.split()[0].lower())
            self._skip(line, "a style")
        elif line.lower().startswith("include"):
            self._skip(line, "an include")
        elif re.match(r"-?\d", line) or _MISPLACED_HEX.match(line):
            raise Mistake(
                line.where, f"{quoted(line)} is not a hex or a line; write '0304 forest' or '0101-0304 road'"
            )
        else:
            self._skip(line, "an unknown line")
            if self._last:
                self._last.has_text_below = True

    def _skip(self, line: Scalar, what: str) -> None:
        self.skipped.setdefault(what, []).append(line)

    def _take_option(self, line: Scalar, option: str, is_on: bool) -> None:
        if option == "horizontal":
            self.layout = replace(self.layout, pointy=is_on)
        elif option == "swap-even-odd":
            self.layout = replace(self.layout, even_shifted=not is_on)
        else:
            self._skip(line, "an option")

    def _take_hex(self, line: Scalar, label: str, rest: str) -> None:
        at = _on_the_surface(label)
        if at is None:
            self._skip(line, "another level")
            return
        found = self._last = self.hexes.setdefault(at, MapperHex(line))
        # A label that is turned or moved is decoration, and one with a tag other than name= is a note.
        for text in sorted(_LABEL.finditer(rest), key=lambda text: text["tag"] != "name"):
            if found.name or text["transform"] or text["tag"] not in ("name", None):
                self._skip(line, "a label that is not a hex's name")
            else:
                found.name = text["text"].rpartition("|")[2].strip("[] ")[:LONGEST_LABEL]
        unquoted = re.sub(r"<[^<>]*>|(?:^|\s)#.*", " ", _LABEL.sub(" ", rest))
        found.unquoted = f"{found.unquoted} {unquoted}"[:500]
        words = unquoted.lower().split()
        found.words += [word for word in words[:MOST_WORDS] if not re.fullmatch(r"[\d.+-]+|.*[(=].*", word)]

    def _take_path(self, line: Scalar, typed: list[str], word: str) -> None:
        points = [at for at in map(_on_the_surface, typed) if at is not None]
        # Other tile sets have trail-right and apoc-road.
        kinds = [PATH_KINDS[part] for part in re.split("[-_]", word.lower()) if part in PATH_KINDS]
        if len(points) < len(typed):
            self._skip(line, "another level")
        elif not kinds:
            self._skip(line, f"a line of {quoted(word)}")
        else:
            self.paths.append(MapperPath(line, kinds[0], points))
            if _LABEL.search(line):
                self._skip(line, "the label of a line")


def _map_in(text: Scalar) -> Scalar:
    """An Obsidian note keeps its map in a block of code."""
    blocks = list(_IN_NOTE.finditer(text))
    if len(blocks) > 1:
        raise Mistake(text.at(blocks[1].start()), "this note has a second map; give each a file of its own")
    return text.part(*blocks[0].span(2)) if blocks else text


def _on_the_surface(label: str) -> Point | None:
    """A third number is a level of a dungeon, where 00 is the map itself."""
    levelled = label.count(".") == 2 or ("." not in label and len(label.replace("-", "")) == 6)
    if levelled and not label.endswith("00"):
        return None
    return labels.point(label[:-2].rstrip(".") if levelled else label)


def open_mapper_file(name: Scalar, folder: RegionFolder) -> MapperFile:
    """Says so if the file is from another program."""
    path = folder.find(name)
    kind = _OTHER_FORMATS.get(path.suffix.lower())
    if not kind and folder.bytes(path, name.where).lstrip().startswith(_OTHER_STARTS):
        kind = "another program's map"
    if kind:
        advice = "type its hexes as a 'grid' instead"
        raise Mistake(
            name.where,
            f"{quoted(name)} is {kind}, and only Text Mapper and Worldographer maps are read; {advice}",
        )
    return MapperFile(folder.text(path))


def contents_of(
    file: MapperFile, legend: NameIndex[str], terrain: NameIndex[str], otherwise: str, report: Report
) -> MapContents:
    """`otherwise` is the terrain of a hex that names none. Each guess is remarked on."""
    for mistake in file.mistakes:
        report.error(mistake.where, mistake.message)
    for what, lines in file.skipped.items():
        more = f" and {len(lines) - 1} more like it" if len(lines) > 1 else ""
        report.remark(lines[0].where, f"skipped {what}: {quoted(lines[0])}{more}")
    contents = MapContents(file.layout, dict.fromkeys(file.hexes, otherwise))
    for found, points in grouped(file.hexes, lambda at: tuple(file.hexes[at].words)).items():
        id, is_guess = words.terrain_for(found, legend, terrain)
        symbol = words.symbol_for(found, legend, terrain)
        where = file.hexes[points[0]].line.where
        count = so_many_hexes(points)
        contents.words.update(map(fold, found))
        typed = quoted(" ".join(found))
        if id is None:
            unknown = [quoted(word) for word in found if not words.symbol_for([word], legend, terrain)]
            advice = f"; add {shortlist(unknown)} to the legend to change that" if unknown else ""
            report.remark(where, f"{typed} names no terrain, so it is {otherwise} ({count}){advice}")
        elif is_guess:
            report.remark(where, f"took {typed} for {id} ({count})")
        contents.terrain |= dict.fromkeys(points, id or otherwise)
        named = (at for at in points if symbol or file.hexes[at].name)
        contents.landmarks += [
            Landmark(at, Scalar(file.hexes[at].name, file.hexes[at].line.where), symbol) for at in named
        ]
    _add_paths(file, contents, report)
    return contents


def first_prose(file: MapperFile, legend: NameIndex[str], terrain: NameIndex[str]) -> Scalar | None:
    """A hex key's lines start as a map's do, but "a tower above a lake" is not water."""
    for typed, hexes in grouped(file.hexes.values(), lambda each: each.unquoted).items():
        if words.is_prose(typed, file.drawn, legend, terrain):
            return hexes[0].line
    described = [each.line for each in file.hexes.values() if each.has_text_below]
    return described[0] if len(described) > max(1, len(file.hexes) // 4) else None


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
