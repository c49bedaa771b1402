"""A Worldographer map, classic or 2025, as terrain, places and lines. Its positions count 300 to a hex."""

import gzip
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from math import ceil
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

from travelkit.geography.hexes import Hex, Layout, line
from travelkit.problems import Location
from travelkit.reading.folder import LARGEST_UNPACKED, check_unpacked_size
from travelkit.reading.format.values import LONGEST_LABEL, LONGEST_TEXT
from travelkit.reading.located import Mistake, Report, Scalar, quoted, tidy
from travelkit.reading.maps import labels, words
from travelkit.reading.maps.contents import PATH_KINDS, Landmark, MapContents, so_many_hexes
from travelkit.reading.maps.labels import WIDEST, Point
from travelkit.reading.names import NameIndex
from travelkit.reading.text.markup import words_of_html

_STRIDE = 30  # between the points taken along a line
_THROUGH = 100  # a line that comes no nearer than this to a hex's centre only clips it
_FURTHEST = 2 * WIDEST * 300
_BLANK = "Blank"


class WorldographerMap:
    def __init__(self, path: Path, data: bytes, top_left: Point, report: Report) -> None:
        self._where = Location(str(path))
        self._report = report
        self._first = top_left
        self._left_out: dict[str, int] = {}
        self._here: dict[Point, list[Landmark]] = {}
        self._by_uuid: dict[str | None, tuple[Point, int]] = {}
        try:
            xml = gzip.GzipFile(fileobj=BytesIO(data)).read(LARGEST_UNPACKED + 1)
            check_unpacked_size(len(xml), path)
            self._root = root = fromstring(xml)
            if root.get("hexOrientation") == "SQUARE" or root.get("mapProjection") == "ICOSAHEDRAL":
                raise Mistake(
                    self._where, "this map has squares or is a globe, and only flat maps of hexes are read"
                )
            [self._tiles] = root.findall("tiles")
            pointy = {"COLUMNS": False, "ROWS": True}[root.attrib["hexOrientation"]]
            # Its second column is the one that sits lower, or its second row further right.
            self.contents = MapContents(Layout(pointy, even_shifted=top_left[pointy] % 2 == 1))
            self._names = dict(self._terrain())
            for add in (self._add_features, self._add_labels, self._add_notes, self._add_lines):
                add()
        except (EOFError, LookupError, OSError, ParseError, ValueError, zlib.error):
            advice = "open it there and save it again"
            raise Mistake(self._where, f"this is not a whole Worldographer map; {advice}") from None
        self.contents.landmarks = [it for each in self._here.values() for it in each]
        for what, count in self._left_out.items():
            tell = report.warn if "view level" in what else report.remark
            tell(self._where, f"left out {what} ({count})")

    @property
    def shown_top_left(self) -> Point | None:
        """The number that Worldographer prints in its first hex, if it prints any."""
        numbering = self._root.find("gridandnumbering")
        if numbering is None or self._root.get("showGridNumbers") != "true":
            return None
        return labels.point(f"{numbering.get('numberFirstCol')}.{numbering.get('numberFirstRow')}")

    def with_terrain(self, legend: NameIndex[str], terrain: NameIndex[str], otherwise: str) -> MapContents:
        for points in self.contents.name_terrain(self._names, legend, terrain, self._report):
            self.contents.terrain |= dict.fromkeys(points, otherwise)
            name = self._names[points[0]]
            advice = f"add '{name}: none' to the legend to leave that off the map, or give it a terrain there"
            self._report.warn(
                self._where, f"{quoted(name)} is taken for {otherwise} ({so_many_hexes(points)}); {advice}"
            )
        return self.contents

    def _text(self, text: str | None) -> Scalar:
        return Scalar(" ".join(tidy(text or "").split()), self._where)

    def _name(self, typed: str) -> Scalar:
        """Without the "Classic/" of the 2025 version."""
        return self._text(typed.rpartition("/")[2][:LONGEST_LABEL])

    def _leave_out(self, what: str) -> None:
        self._left_out[what] = self._left_out.get(what, 0) + 1

    def _terrain(self) -> Iterator[tuple[Point, Scalar]]:
        """Each `tilerow` is a column. Terrain on another layer fills only a blank hex."""
        listed = (self._root.findtext("terrainmap") or "").strip().split("\t")
        names = {number: self._name(name) for name, number in zip(listed[::2], listed[1::2], strict=True)}
        columns = [(it.text or "").strip().splitlines() for it in self._tiles.iter("tilerow")]
        if max(len(columns), *map(len, columns)) > WIDEST:
            raise labels.too_large(self._text(""))
        if {len(it) for it in columns} != {int(self._tiles.attrib["tilesHigh"])}:
            raise ValueError
        extra = {
            self._nearest(_pair(it.attrib["location"]) + 150 + 150j): it
            for it in self._root.iter("terrainAndLocation")
        }
        for column, tiles in enumerate(columns, self._first[0]):
            for row, tile in enumerate(tiles, self._first[1]):
                number, _, _, gm_only, *_ = tile.strip().split("\t")
                name, above = names[number], extra.get((column, row))
                if above is not None and name == _BLANK:
                    name, gm_only = (
                        self._name(above.attrib["name"]),
                        "1" if above.get("gmOnly") == "true" else gm_only,
                    )
                elif above is not None:
                    self._leave_out("terrain on a layer above other terrain")
                if gm_only == "1":
                    self.contents.secret_hexes.add((column, row))
                yield (column, row), name

    def _centre(self, at: Point) -> complex:
        column, row = at[0] - self._first[0], at[1] - self._first[1]
        if self.contents.layout.pointy:
            return complex(150 + 300 * column + 150 * (row % 2), 150 + 225 * row)
        return complex(150 + 225 * column, 150 + 300 * row + 150 * (column % 2))

    def _nearest(self, spot: complex) -> Point:
        if not abs(spot) < _FURTHEST:
            raise ValueError
        across, down = (300, 225) if self.contents.layout.pointy else (225, 300)
        column, row = int(spot.real // across) + self._first[0], int(spot.imag // down) + self._first[1]
        near = ((column - left, row - up) for left in (0, 1) for up in (0, 1))
        return min(near, key=lambda at: abs(self._centre(at) - spot))

    def _hex_of(self, thing: Element, what: str) -> Point | None:
        """A 2025 note has only a key, such as WORLD,450.0,300.0."""
        spot = next(thing.iterfind("location"), thing)
        level, _, pair = spot.get("key", "").partition(",")
        at = self._nearest(_xy(spot) if "x" in spot.attrib else _pair(pair))
        if spot.get("viewLevel", level) != self._tiles.get("viewLevel"):
            self._leave_out(f"{what} placed at another view level than the hexes")
        elif at not in self._names:
            self._leave_out(f"{what} beyond the edge of the map")
        else:
            return at
        return None

    def _words_of(self, label: Element | None) -> Scalar:
        return self._text("" if label is None else "".join(label.itertext())[:LONGEST_TEXT])

    def _add_words(self, at: Point, number: int, text: Scalar, is_a_name: bool) -> None:
        """What cannot be a name goes to the notes. A message cites its hex, for want of a line."""
        text = Scalar(text, Location("{}[{:02}{:02}]".format(self._where.file, *at)))
        it = self._here[at][number]
        names_it = is_a_name and not it.label and len(text) <= LONGEST_LABEL
        self._here[at][number] = replace(it, label=text) if names_it else replace(it, notes=(*it.notes, text))

    def _new_landmark(self, at: Point, symbol: str | None = None, gm_only: bool = False) -> int:
        """Its number among those of its hex."""
        self._here.setdefault(at, []).append(Landmark(at, self._text(""), symbol, gm_only=gm_only))
        return len(self._here[at]) - 1

    def _add_features(self) -> None:
        for feature in self._root.iterfind("features/feature"):
            kind, label = self._name(feature.get("type", "")), feature.find("label")
            if "Coasts" in kind:
                self._leave_out("coasts that are drawn as features")
            elif at := self._hex_of(feature, "features"):
                number = self._new_landmark(at, words.place_symbol(kind) or "site", _is_secret(feature))
                self._by_uuid[feature.get("uuid", "")] = at, number
                if text := self._words_of(label):
                    self._add_words(at, number, text, _is_secret(feature) or not _is_secret(label))

    def _add_labels(self) -> None:
        """One names a feature in its hex that has no name and is as secret, or else is a place itself."""
        for label in self._root.iterfind("labels/label"):
            if (text := self._words_of(label)) and (at := self._hex_of(label, "labels")):
                secret = _is_secret(label)
                free = [
                    n for n, it in enumerate(self._here.get(at, ())) if not it.label and it.gm_only == secret
                ]
                self._add_words(at, free[0] if free else self._new_landmark(at, gm_only=secret), text, True)

    def _add_notes(self) -> None:
        """Even a title is secret, so it names no place."""
        for note in self._root.iterfind("notes/note"):
            title, body = self._text(note.get("title")), tidy(words_of_html(note.findtext("notetext") or ""))
            at, number = self._by_uuid.get(note.get("parent") or None) or (self._hex_of(note, "notes"), 0)
            if at and (title or body):
                text = Scalar(f"**{title}:** {body}" if title and body else title or body, self._where)
                self._add_words(at, number if at in self._here else self._new_landmark(at), text, False)

    def _add_lines(self) -> None:
        steps = 0
        drawn = []  # all are measured first, so that too many are refused quickly
        for shape in self._root.iterfind("shapes/shape"):
            tags = re.findall("[a-z]+", shape.get("tags", "").lower())
            kind = next((PATH_KINDS[it] for tag in tags if (it := tag.removesuffix("s")) in PATH_KINDS), None)
            level = self._tiles.get("viewLevel")
            if not kind or (shape.get("type") != "Path" and kind != "borders"):
                self._leave_out("shapes that are not lines tagged road, trail, river or border")
            elif shape.get("currentShapeViewLevel", level) != level:
                self._leave_out("lines drawn at another view level than the hexes")
            else:
                for stroke in _strokes(shape):
                    steps += len(stroke)
                    if steps > labels.MOST_LINE_STEPS * 300 // _STRIDE:
                        raise labels.too_long(self._text(""))
                    drawn.append((kind, stroke, _is_secret(shape)))
        for kind, stroke, is_secret in drawn:
            if len(hexes := self._hexes_along(stroke)) > 1 and is_secret:
                self.contents.secret_lines.append((kind, hexes))
            elif len(hexes) > 1:
                self.contents.lines[kind].append(hexes)

    def _hexes_along(self, stroke: list[complex]) -> tuple[Hex, ...]:
        """A hex that it only clips is passed over, if the line stays unbroken without it."""
        hexes: list[Hex] = []
        closest: dict[Hex, float] = {}
        for spot in stroke:
            point = self._nearest(spot)
            at = self.contents.layout.hex_at(*point)
            closest[at] = min(closest.get(at, _FURTHEST), abs(self._centre(point) - spot))
            while (
                hexes[1:]
                and at != hexes[-1]
                and closest[hexes[-1]] > _THROUGH
                and hexes[-2].steps_to(at) <= 1
            ):
                hexes.pop()
            hexes += line(hexes[-1], at)[1:] if hexes else [at]
        return tuple(hexes)


def _strokes(shape: Element) -> Iterator[list[complex]]:
    """Points close together, along each part of a shape that is drawn without lifting the pen."""
    stroke: list[complex] = []
    for point in shape.iterfind("p"):
        end = _xy(point)
        if point.get("type") == "m" or not stroke:
            yield stroke
            stroke = [end]
            continue
        start = stroke[-1]
        is_curve = point.get("type") == "c"
        one, two = (
            (_xy(point, "cx1", "cy1"), _xy(point, "cx2", "cy2"))
            if is_curve
            else ((2 * start + end) / 3, (start + 2 * end) / 3)
        )
        length = abs(one - start) + abs(two - one) + abs(end - two)
        if not length < _FURTHEST or len(stroke) > labels.MOST_LINE_STEPS:
            raise ValueError
        count = ceil(length / _STRIDE)
        for t in (n / count for n in range(1, count + 1)):
            stroke.append((1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * one + t * two) + t**3 * end)
    yield stroke


def _xy(element: Element, x: str = "x", y: str = "y") -> complex:
    return complex(float(element.attrib[x]), float(element.attrib[y]))


def _pair(text: str) -> complex:
    x, y = map(float, text.split(","))
    return complex(x, y)


def _is_secret(element: Element | None) -> bool:
    return element is not None and element.get("isGMOnly") == "true"
