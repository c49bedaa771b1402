"""A point crawl, as places in rings and the labelled links between them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from markupsafe import Markup

from travelkit.drawing.labels import (
    Box,
    Caption,
    Label,
    Occupancy,
    draw_labels,
    place_name,
    set_beside,
    shortened,
)
from travelkit.drawing.maps import entries
from travelkit.drawing.maps.arranging import arrange, clearance
from travelkit.drawing.maps.frame import MapFrame, MapKey, MapSheet, Size, frames_and_key_sheets
from travelkit.drawing.maps.zones import zone_letter, zones_of
from travelkit.drawing.svg import PAPER, TINT, curve, stroke, unit
from travelkit.drawing.symbols.glyphs import PLACE_ART, Stamp
from travelkit.drawing.symbols.map_symbols import (
    IN_RING,
    RING,
    is_secret_link,
    is_secret_place,
    place_symbols,
    rings,
    terrain_glyphs,
    terrain_symbols,
)
from travelkit.drawing.symbols.ways import Run, link_lines
from travelkit.region.land import Land, Link, Place
from travelkit.region.zones import Zone
from travelkit.words import Words

MARGIN = 14.5  # round the outermost places, for their names
_LONGEST_UNIT = 8
_ALONG = (0.5, 0.44, 0.56, 0.38, 0.62, 0.32, 0.68, 0.26, 0.74, 0.2, 0.8)
Part = Sequence[Link | Place]  # what one sheet shows: links with their ends, and places that have no link
Spots = Mapping[str, complex]  # by the ids of places
_MOST_PLACES = 48
_MOST_LINKS = 80
_ATTEMPTS = 3
_FEW_LINKS = 20


@dataclass(frozen=True)
class DiagramSizes:
    symbol: float
    name_points: float
    link_symbol: float  # 0 for none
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
        words: Words,
        frame: MapFrame,
        spots: Mapping[Place, complex],
        links: Sequence[Link],
        sizes: DiagramSizes,
    ) -> None:
        self.land = land
        self.words = words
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
        self.hours: Mapping[Link, str] = {}  # to print before each length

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

    def point_on(self, link: Link, origin: Place, share: float) -> complex:
        """This share of the way along a link, from one of its ends."""
        run = self.runs[self.links.index(link)]
        starts_there = abs(run[0] - self.spots[origin]) < abs(run[-1] - self.spots[origin])
        return _along(run, share if starts_there else 1 - share)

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

    def _name(self, place: Place, text: str, site: Box) -> bool:
        name = place_name(text, self.sizes.name_points, is_secret_place(self.land, place))
        if found := set_beside(self.occupancy, site, list(name.shapes())):
            self.labels.append(found)
        return found is not None

    def _label_link(self, number: int) -> bool:
        """The label breaks the line it belongs to, with the terrain's symbol above it."""
        link = self.links[number]
        run = self.runs[number]
        size = self.sizes.link_symbol
        glyph = terrain_glyphs(self.land).get(link.terrain) if size else None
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
        length = self.words.amount(link.distance)
        if in_full and 0 < len(self.land.unit) <= _LONGEST_UNIT:
            length = self.words.distance(link.distance, self.land.unit)
        if link in self.hours:
            length = self.words.plain("map-link-hours", hours=self.hours[link], length=length)
        captions = [Caption((length,), 9 if in_full else 8, bold=True)]
        if in_full and link.terrain:
            name = str(self.land.terrain[link.terrain].name)
            captions.append(Caption((name,), 7.5, italic=True).wrapped(20, 3))
        return captions + [zone_letter(self.land, zone) for zone in zones_of(self.land, link)]

    def sheet(self, title: str) -> MapSheet:
        return self.frame.sheet(title, self.parts())

    def parts(self) -> Iterator[Markup]:
        zoned = (run for link, run in zip(self.links, self.runs, strict=True) if zones_of(self.land, link))
        yield stroke(map(curve, zoned), 3.2, TINT)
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


def crawl_sheets(land: Land, words: Words, upright: Size, turned: Size) -> list[MapSheet]:
    """What cannot be labelled clearly on one sheet is halved until it can."""
    frame, key_sheets = _frame(land, words, upright, turned)
    whole = _whole_diagram(land, words, upright, turned)
    if whole:
        return [whole.sheet(words.plain("map-title")), *key_sheets]
    diagrams = list(
        _halves(land, words, outwards(land), frame, _players_layout(land, words, upright, turned))
    )
    sheets = (
        each.sheet(
            words.plain("map-crawl-sheet", number=number, count=len(diagrams), place=each.places[0].name)
        )
        for number, each in enumerate(diagrams, 1)
    )
    return [*sheets, *key_sheets]


def crawl_layout(land: Land, words: Words, upright: Size, turned: Size) -> Spots:
    """Where the diagram has each place or, if it takes several sheets, where the players' has theirs."""
    whole = _whole_diagram(land, words, upright, turned)
    if whole is None:
        return _players_layout(land, words, upright, turned)
    return {place.id: spot for place, spot in whole.spots.items()}


@lru_cache(maxsize=4)
def _whole_diagram(land: Land, words: Words, upright: Size, turned: Size) -> CrawlDiagram | None:
    """All of it on one sheet, if it will go, laid out round what the players' diagram shows."""
    frame, _ = _frame(land, words, upright, turned)
    return laid_out(land, words, outwards(land), frame, _players_layout(land, words, upright, turned))


@lru_cache(maxsize=4)
def _players_layout(land: Land, words: Words, upright: Size, turned: Size) -> Spots:
    """Empty if this land is the players' own, or if they have no diagram on one sheet."""
    known = _as_players_see(land)
    is_theirs = known.links == land.links and len(known.places) == len(land.places)
    return {} if is_theirs or not known.links else crawl_layout(known, words, upright, turned)


def _as_players_see(land: Land) -> Land:
    places = {id: place for id, place in land.places.items() if place.known}
    links = tuple(replace(link, terrain="") for link in land.known_links)
    zones = tuple(Zone(it.id, it.name) for it in land.zones if it.known)
    return replace(land, terrain={}, places=places, links=links, zones=zones)


def _frame(land: Land, words: Words, upright: Size, turned: Size) -> tuple[MapFrame, list[MapSheet]]:
    """With any sheets that its key needs."""
    keyed = [
        *entries.terrain_entries(land, {link.terrain for link in land.links}, words),
        *entries.link_entries(land, land.links, words),
        *entries.secrecy_entries(land.places.values(), words, ringed=True),
    ]
    options, key_sheets = frames_and_key_sheets(upright, turned, MapKey(keyed, 0), words)
    # Upright, so that the GM's diagram and the players' have the same shape whatever their keys.
    return options[0], key_sheets


def outwards(land: Land, first: Place | None = None) -> Part:
    """Links in the order they are met from the first place, so that any run of them hangs together."""
    exits = defaultdict(list)
    for number, link in enumerate(land.links):
        for end in link.ends:
            exits[end].append(number)
    met: dict[int, Link] = {}
    seen = set()
    for start in [first.id, *land.places] if first else land.places:
        queue = [start]
        for here in queue:
            if here not in seen:
                seen.add(here)
                met |= {number: land.links[number] for number in exits[here]}
                queue += (end for number in exits[here] for end in land.links[number].ends)
    return [*met.values(), *(place for id, place in land.places.items() if not exits[id])]


def _halves(land: Land, words: Words, part: Part, frame: MapFrame, homes: Spots) -> Iterator[CrawlDiagram]:
    for half in (part[: len(part) // 2], part[len(part) // 2 :]):
        if diagram := laid_out(land, words, half, frame, homes):
            yield diagram
        else:
            yield from _halves(land, words, half, frame, homes)


def places_of(land: Land, part: Part) -> list[Place]:
    ids = (id for each in part for id in (each.ends if isinstance(each, Link) else [each.id]))
    return [land.places[id] for id in dict.fromkeys(ids)]


def laid_out(land: Land, words: Words, part: Part, frame: MapFrame, homes: Spots) -> CrawlDiagram | None:
    """None if it cannot be labelled clearly."""
    links = [each for each in part if isinstance(each, Link)]
    for diagram in layouts(land, words, part, frame, homes):
        names = {place: _name(land, words, place, links) for place in diagram.places}
        if diagram.labelled(names) or (len(part) == 1 and diagram.sizes is DIAGRAM_SIZES[-1]):
            return diagram
    return None


def layouts(land: Land, words: Words, part: Part, frame: MapFrame, homes: Spots) -> Iterator[CrawlDiagram]:
    """Diagrams to try labelling, best first. `homes` are where to keep some of the places."""
    links = [each for each in part if isinstance(each, Link)]
    places = places_of(land, part)
    if len(places) > _MOST_PLACES or len(links) > _MOST_LINKS:
        return
    numbers = {place.id: n for n, place in enumerate(places)}
    lengths = {_edge(link, numbers): float(link.distance) for link in links if len(set(link.ends)) == 2}
    kept = {numbers[id]: spot for id, spot in homes.items() if id in numbers}
    # Trying again is worth its time if it is quick, or might get the whole map on to one sheet.
    attempts = _ATTEMPTS if len(links) <= _FEW_LINKS or len(links) == len(land.links) else 1
    for attempt in range(attempts):
        spots = arrange(
            len(places), lengths, frame.field.grown(-MARGIN), attempt, kept, attempt < attempts - 1
        )
        for sizes in DIAGRAM_SIZES:
            yield CrawlDiagram(land, words, frame, dict(zip(places, spots, strict=True)), links, sizes)


def _name(land: Land, words: Words, place: Place, links: Sequence[Link]) -> str:
    """A place with links on other sheets says so."""
    name = shortened(str(place.name))
    if any(place.id in link.ends and link not in links for link in land.links):
        return words.plain("map-place-continues", place=name)
    return name


def _edge(link: Link, numbers: dict[str, int]) -> tuple[int, int]:
    first, second = sorted(numbers[end] for end in link.ends)
    return first, second
