"""One sheet of a point crawl: its places in rings, and a label on every link."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from markupsafe import Markup

from travelkit.drawing.labels.captions import Caption, place_name
from travelkit.drawing.labels.occupancy import Box, Occupancy
from travelkit.drawing.labels.placing import Label, draw_labels, set_beside
from travelkit.drawing.maps.crawls.tidying import clearance
from travelkit.drawing.maps.frame.map_frame import MapFrame, MapSheet
from travelkit.drawing.maps.secrecy import is_secret_link, is_secret_place
from travelkit.drawing.paths import circle, stroke, unit
from travelkit.drawing.svg import PAPER
from travelkit.drawing.symbols.glyphs import Stamp
from travelkit.drawing.symbols.map_symbols import (
    IN_RING,
    RING,
    place_symbols,
    rings,
    terrain_glyphs,
    terrain_symbols,
)
from travelkit.drawing.symbols.place_art import PLACE_ART
from travelkit.drawing.symbols.ways import Run, link_lines
from travelkit.region.land import Land, Link, Place
from travelkit.wording.numbers import amount, in_units

MARGIN = 14.5  # round the outermost places, for their names
_LONGEST_UNIT = 8
_ALONG = (0.5, 0.44, 0.56, 0.38, 0.62, 0.32, 0.68, 0.26, 0.74, 0.2, 0.8)


@dataclass(frozen=True)
class DiagramSizes:
    symbol: float
    name_points: float
    link_symbol: float
    in_full: bool  # whether a link's label spells out the unit and the terrain


DIAGRAM_SIZES = (
    DiagramSizes(9, 9, 7.5, True),
    DiagramSizes(7, 8, 6, False),
    DiagramSizes(5.4, 7, 4.8, False),
)


class CrawlDiagram:
    """Call `labelled` before `sheet`. The frame is cut down to the height that the places need."""

    def __init__(
        self,
        land: Land,
        frame: MapFrame,
        spots: Mapping[Place, complex],
        links: Sequence[Link],
        sizes: DiagramSizes,
    ) -> None:
        self.land = land
        self.links = links
        self.sizes = sizes
        self.spots = spots
        self.places = list(spots)
        runs = list(self._runs())
        used = Box.round([*spots.values(), *(point for run in runs for point in run)]).grown(MARGIN + 2)
        self.frame = frame.trimmed(used.height)
        shift = (self.frame.field.centre.imag - used.centre.imag) * 1j
        self.spots = {place: spot + shift for place, spot in spots.items()}
        self.runs = [[point + shift for point in run] for run in runs]
        self.occupancy = Occupancy(self.frame.field.grown(-1))
        self.labels: list[Label] = []
        self.link_symbols: list[Stamp] = []
        self.gaps: list[Box] = []

    def _runs(self) -> Iterator[Run]:
        """Links between the same two places bow apart."""
        pairs = [tuple(sorted(map(self.places.index, self._ends(link)))) for link in self.links]
        total = Counter(pairs)
        done: Counter[tuple[int, ...]] = Counter()
        for pair in pairs:
            start, end = (self.spots[self.places[n]] for n in pair)
            bow = unit(end - start) * 19j * (done[pair] - (total[pair] - 1) / 2)
            done[pair] += 1
            yield (
                [start + (end - start) * n / 6 + bow * n * (6 - n) / 9 for n in range(7)]
                if bow
                else [start, end]
            )

    def _ends(self, link: Link) -> list[Place]:
        return [self.land.places[end] for end in link.ends]

    def labelled(self, names: Mapping[Place, str]) -> bool:
        """Finds room for every link's label and for these names. False if something found none."""
        width = 2 * RING * self.sizes.symbol
        sites = {place: Box.at(spot, width, width) for place, spot in self.spots.items()}
        for site in sites.values():
            self.occupancy.add(site, owner=site)
        for number, run in enumerate(self.runs):
            for start, end in pairwise(run):
                self.occupancy.add_line(start, end, owner=number)
        return (
            all(
                self._passes_clear(link, run, width / 2 + 1)
                for link, run in zip(self.links, self.runs, strict=True)
            )
            and all(map(self._label_link, range(len(self.links))))
            and all(self._name(place, names[place], site) for place, site in sites.items())
        )

    def _passes_clear(self, link: Link, run: Run, margin: float) -> bool:
        others = [spot for place, spot in self.spots.items() if place.id not in link.ends]
        return all(clearance(spot, *step) > margin for step in pairwise(run) for spot in others)

    def _name(self, place: Place, words: str, site: Box) -> bool:
        name = place_name(words, self.sizes.name_points, is_secret_place(self.land, place))
        if found := set_beside(self.occupancy, site, list(name.shapes())):
            self.labels.append(found)
        return found is not None

    def _label_link(self, number: int) -> bool:
        """The label breaks the line it belongs to, with the terrain's symbol above it."""
        link = self.links[number]
        run = self.runs[number]
        glyph = terrain_glyphs(self.land).get(link.terrain)
        size = self.sizes.link_symbol
        captions = self._captions(link)
        above = size * 0.9 if glyph else 0
        width = max(above, *(caption.width for caption in captions)) + 1
        height = above + sum(caption.height for caption in captions)
        boxes = (Box.at(_along(run, share), width, height) for share in _ALONG)
        box = next((box for box in boxes if self.occupancy.free(box.grown(0.3), ignoring=number)), None)
        if box is None:
            return False
        self.occupancy.add(box)
        self.gaps.append(box)
        if glyph:
            self.link_symbols.append((glyph, complex(box.centre.real, box.top + above * 0.47), size))
        top = box.top + above
        for caption in captions:
            middle = complex(box.centre.real, top + caption.height / 2)
            self.labels.append(Label(caption, Box.at(middle, caption.width, caption.height)))
            top += caption.height
        return True

    def _captions(self, link: Link) -> list[Caption]:
        """A long unit is left to the key, as it would hide too much of the line."""
        in_full = self.sizes.in_full
        words = amount(link.distance)
        if in_full and 0 < len(self.land.unit) <= _LONGEST_UNIT:
            words = in_units(link.distance, self.land.unit)
        captions = [Caption((words,), 9 if in_full else 8, bold=True)]
        if in_full and link.terrain:
            name = str(self.land.terrain[link.terrain].name)
            captions.append(Caption((name,), 7.5, italic=True).wrapped(20, 3))
        return captions

    def sheet(self, title: str, start: Place | None = None) -> MapSheet:
        """`start` gets a heavy ring."""
        radius = self.sizes.symbol * RING
        marked = stroke([circle(self.spots[start], radius)] if start else [], 1)
        return self.frame.sheet(title, [*self._parts(), marked])

    def _parts(self) -> Iterator[Markup]:
        for link, run in zip(self.links, self.runs, strict=True):
            yield link_lines([run], link.road, link.river, is_secret_link(self.land, link))
        yield stroke((gap.grown(-0.6).outline for gap in self.gaps), 1.6, PAPER, fill=PAPER)
        yield terrain_symbols(self.link_symbols)
        stamps = {
            place: (PLACE_ART[place.symbol], spot, self.sizes.symbol) for place, spot in self.spots.items()
        }
        for secret in (False, True):
            yield rings(
                [s for place, s in stamps.items() if is_secret_place(self.land, place) == secret], secret
            )
        yield place_symbols([(glyph, spot, size * IN_RING) for glyph, spot, size in stamps.values()])
        yield draw_labels(self.labels)


def _along(run: Run, share: float) -> complex:
    step, part = divmod(share * (len(run) - 1), 1)
    return run[int(step)] + (run[int(step) + 1] - run[int(step)]) * part
