"""What is on a map, whether it was typed as a grid or imported."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from travelkit.geography.hexes import Layout
from travelkit.geography.hexmap import Line
from travelkit.lists import grouped
from travelkit.reading.located import Report, Scalar, quoted
from travelkit.reading.maps import words
from travelkit.reading.maps.labels import Point
from travelkit.reading.names import NameIndex, fold

PATH_KINDS = {"road": "roads", "trail": "trails", "river": "rivers", "canyon": "canyons", "border": "borders"}


@dataclass(frozen=True)
class Landmark:
    """A place as a map or a hex key gives it."""

    at: Point
    label: Scalar  # may be empty
    symbol: str | None
    notes: tuple[Scalar, ...] = ()
    about: Scalar | None = None
    known: bool = False
    supplies: bool = False
    gm_only: bool = False  # so its name and symbol go to no other place


@dataclass
class MapContents:
    layout: Layout
    terrain: dict[Point, str] = field(default_factory=dict)
    lines: dict[str, list[Line]] = field(default_factory=lambda: {kind: [] for kind in PATH_KINDS.values()})
    landmarks: list[Landmark] = field(default_factory=list)
    words: set[str] = field(default_factory=set)  # all that a legend could match, folded
    secret_hexes: set[Point] = field(default_factory=set)
    secret_lines: list[tuple[str, Line]] = field(default_factory=list)  # each with its kind; not in `lines`

    def name_terrain(
        self, named: Mapping[Point, Scalar], legend: NameIndex[str], terrain: NameIndex[str], report: Report
    ) -> list[list[Point]]:
        """From names such as Hills Grassland. Gives back the hexes of each name that says no terrain."""
        unknown = []
        for name, points in grouped(named, named.__getitem__).items():
            parts = words.parts_of_name(name)
            self.words.update(map(fold, parts))
            exact = legend.get(name) or terrain.get(name)
            if id := exact or words.terrain_for(parts, legend, terrain)[0]:
                self.terrain |= dict.fromkeys(points, id)
                if not exact:
                    report.remark(name.where, f"took {quoted(name)} for {id} ({so_many_hexes(points)})")
            else:
                unknown.append(points)
        return unknown


def so_many_hexes(points: list[Point]) -> str:
    return "1 hex" if len(points) == 1 else f"{len(points)} hexes"


def with_key(drawn: Iterable[Landmark], keyed: Iterable[Landmark]) -> list[Landmark]:
    """An entry of a hex key takes over what the map has in its hex, unless they go by different names."""
    spare = grouped(drawn, lambda it: it.at)
    landmarks = []
    for entry in keyed:
        name, here = fold(entry.label), spare.get(entry.at, [])
        open_to_it = [it for it in here if not it.gm_only or (name and fold(it.label) == name)]
        alike = (it for it in open_to_it if name in fold(it.label) or fold(it.label) in name)
        if same := max(alike, key=lambda it: len(it.label), default=None):
            here.remove(same)
            label, symbol = entry.label or same.label, entry.symbol or same.symbol
            entry = replace(entry, label=label, symbol=symbol, notes=entry.notes + same.notes)
        last_word = "".join(entry.label.split()[-1:])
        landmarks.append(replace(entry, symbol=entry.symbol or words.place_symbol(last_word)))
    return [*landmarks, *(it for here in spare.values() for it in here)]
