"""Maps in Text Mapper's format. Its styles are skipped, and what it includes is never fetched."""

import re
from collections import Counter
from dataclasses import dataclass, field

from travelkit.geography.hexes import Hex, Layout
from travelkit.geography.hexmap import Line
from travelkit.reading.format.land import PLACE_WORDS
from travelkit.reading.format.values import LONGEST_LABEL
from travelkit.reading.maps import labels, words
from travelkit.reading.maps.labels import MOST_LINE_STEPS, WIDEST, Point
from travelkit.reading.names import NameIndex, fold
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, Report, quoted, shortlist

_POINT = r"-?\d{1,3}\.-?\d{1,3}(?:\.\d\d)?|-?\d\d-?\d\d(?:\d\d)?"
_HEX = re.compile(rf"({_POINT})(?:\s+|$)")
_LINE = re.compile(rf"((?:{_POINT})(?:[-–](?:{_POINT}))++)\s+([^\s\"“]+)")
_IN_LINE = re.compile(rf"({_POINT})(?:[-–]|$)")
_LABEL = re.compile(r'["“„]([^"“”]*)["“”]?')
_KINDS = {"road": "roads", "trail": "roads", "river": "rivers", "canyon": "canyons", "border": "borders"}
_STYLE = re.compile(r"(?:\S+\s+(?:attributes|path|lib|xml)|text|glow|label|url|license|other|options?)\b|<")
_SYMBOLS = NameIndex("symbol", PLACE_WORDS)
_LAYOUT = Layout()
_TIES = (5, 0, 1, 2, 3, 4)  # clockwise from the north-west


@dataclass(frozen=True)
class Landmark:
    at: Point
    label: str
    symbol: str | None


@dataclass
class Drawing:
    """A map before its layout is known."""

    terrain: dict[Point, str] = field(default_factory=dict)
    lines: dict[str, list[Line]] = field(default_factory=lambda: {kind: [] for kind in _KINDS.values()})
    landmarks: list[Landmark] = field(default_factory=list)


class TextMapper:
    def __init__(
        self, legend: NameIndex[str], terrain: NameIndex[str], otherwise: str, report: Report
    ) -> None:
        self._legend, self._terrain, self._otherwise, self._report = legend, terrain, otherwise, report
        self._drawing = Drawing()
        self._hexes: dict[Point, tuple[Scalar, list[str], list[str]]] = {}
        self._skipped: dict[str, list[Scalar]] = {}
        self._steps = 0
        self.words_seen: set[str] = set()

    def read(self, text: Scalar) -> Drawing:
        if text.count("\n") > 5 * WIDEST**2:
            raise labels.too_large(text)
        for line in text.lines():
            with self._report.catching():
                self._take(Scalar(line.strip(), line.where))
        for what, lines in self._skipped.items():
            more = f" and {len(lines) - 1} more like it" if len(lines) > 1 else ""
            self._report.remark(lines[0].where, f"skipped {what}: {quoted(lines[0])}{more}")
        if any(max(numbers) - min(numbers) >= WIDEST for numbers in zip(*self._hexes, strict=True)):
            raise labels.too_large(text)
        self._infer()
        return self._drawing

    def _take(self, line: Scalar) -> None:
        if not line or line.startswith("#"):
            return
        if found := _LINE.match(line):
            self._take_line(line, [point[1] for point in _IN_LINE.finditer(found[1])], found[2])
        elif found := _HEX.match(line):
            self._take_hex(line, found[1], line[found.end() :])
        elif re.match(r"-?\d", line) and not _STYLE.match(line):
            raise Mistake(
                line.where, f"{quoted(line)} is not a hex or a line; write '0304 forest' or '0101-0304 road'"
            )
        else:
            includes = line.lower().startswith("include")
            self._skip(
                line, "an include" if includes else "a style" if _STYLE.match(line) else "an unknown line"
            )

    def _skip(self, line: Scalar, what: str) -> None:
        self._skipped.setdefault(what, []).append(line)

    def _take_hex(self, line: Scalar, label: str, rest: str) -> None:
        if (at := _on_the_surface(label)) is None:
            return self._skip(line, "another level")
        _, found, names = self._hexes.setdefault(at, (line, [], []))
        names += [name.strip() for name in _LABEL.findall(rest) if name.strip()]
        plain = re.sub(r"<[^<>]*>|(?:^|\s)#.*", " ", _LABEL.sub(" ", rest)).lower().split()
        found += [word for word in plain[:20] if not re.fullmatch(r"[\d.+-]+|.*[(=].*", word)]
        return None

    def _take_line(self, line: Scalar, typed: list[str], kind: str) -> None:
        points = [at for at in map(_on_the_surface, typed) if at is not None]
        if len(points) < len(typed) or fold(kind) not in _KINDS:
            return self._skip(
                line, "another level" if len(points) < len(typed) else f"a line of {quoted(kind)}"
            )
        hexes = [_LAYOUT.hex_at(*points[0])]
        for target in points[1:]:
            while hexes[-1] != _LAYOUT.hex_at(*target):
                hexes.append(_step(hexes[-1], target))
                self._steps += 1
                if self._steps > MOST_LINE_STEPS:
                    raise self._report.refuse(line.where, labels.too_long(line).message)
        if len(hexes) > 1:
            self._drawing.lines[_KINDS[fold(kind)]].append(tuple(hexes))
        return None

    def _infer(self) -> None:
        counts = Counter(tuple(found) for _, found, _ in self._hexes.values())
        meanings: dict[tuple[str, ...], tuple[str, str | None]] = {}
        for at, (line, found, names) in self._hexes.items():
            if tuple(found) not in meanings:
                meanings[tuple(found)] = self._meaning(found, line, counts[tuple(found)])
            self._drawing.terrain[at], symbol = meanings[tuple(found)]
            if names or symbol:
                self._drawing.landmarks.append(
                    Landmark(at, names[0][:LONGEST_LABEL] if names else "", symbol)
                )

    def _meaning(self, found: list[str], line: Scalar, hexes: int) -> tuple[str, str | None]:
        self.words_seen.update(map(fold, found))
        id, guessed = words.terrain_for(found, self._legend, self._terrain)
        count = f"{hexes} hex{'es' * (hexes > 1)}"
        if id is None:
            id = self._otherwise
            unknown = [quoted(word) for word in found if not _SYMBOLS.get(word)]
            advice = f"; add {shortlist(unknown)} to the legend to change that" if unknown else ""
            self._report.remark(
                line.where, f"{quoted(' '.join(found))} names no terrain, so it is {id} ({count}){advice}"
            )
        elif guessed:
            self._report.remark(line.where, f"took {quoted(' '.join(found))} for {id} ({count})")
        return id, next(filter(None, map(_SYMBOLS.get, found)), None)


def _on_the_surface(label: str) -> Point | None:
    """A third number is a level of a dungeon, where 00 is the map itself."""
    levelled = label.count(".") == 2 or ("." not in label and len(label.replace("-", "")) == 6)
    if levelled and not label.endswith("00"):
        return None
    return labels.point(label[:-2].rstrip(".") if levelled else label)


def _step(at: Hex, target: Point) -> Hex:
    def distance(to: Hex) -> int:
        column, row = _LAYOUT.column_and_row(to)
        return (column - target[0]) ** 2 + (row - target[1]) ** 2

    return min(map(at.neighbour, _TIES), key=distance)
