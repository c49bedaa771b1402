"""Sorts the lines of a Text Mapper file into hexes, paths and options. What it includes is never fetched."""

import re
from dataclasses import dataclass, field, replace

from travelkit.geography.hexes import Layout
from travelkit.reading.format.values import LONGEST_LABEL
from travelkit.reading.maps import labels
from travelkit.reading.maps.labels import WIDEST, Point
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, Report, quoted

PATH_KINDS = {"road": "roads", "trail": "roads", "river": "rivers", "canyon": "canyons", "border": "borders"}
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
    """What a Text Mapper file says. Lines that are skipped are remarked on."""

    def __init__(self, text: Scalar, report: Report) -> None:
        self.layout = Layout()
        self.hexes: dict[Point, MapperHex] = {}
        self.paths: list[MapperPath] = []
        self.drawn: set[str] = set()  # the words that the file has a style for
        self._last: MapperHex | None = None
        self._skipped: dict[str, list[Scalar]] = {}
        if text.count("\n") > 5 * WIDEST**2:
            raise labels.too_large(text)
        for line in _map_in(text).lines():
            with report.catching():
                self._take(Scalar(line.strip(), line.where))
        for what, lines in self._skipped.items():
            more = f" and {len(lines) - 1} more like it" if len(lines) > 1 else ""
            report.remark(lines[0].where, f"skipped {what}: {quoted(lines[0])}{more}")
        if any(max(numbers) - min(numbers) >= WIDEST for numbers in zip(*self.hexes, strict=True)):
            raise labels.too_large(text)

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
        self._skipped.setdefault(what, []).append(line)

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
