"""A point crawl, as places and the labelled links between them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from travelkit.drawing.labels.captions import Caption
from travelkit.drawing.maps.crawls.diagram import DIAGRAM_SIZES, MARGIN, Diagram
from travelkit.drawing.maps.crawls.layout import arrange
from travelkit.drawing.maps.frame import key
from travelkit.drawing.maps.frame.map_frame import MapFrame, MapSheet, Size, frames_and_key_sheets
from travelkit.drawing.maps.secrecy import has_secret_links
from travelkit.drawing.symbols.ways import link_lines
from travelkit.region.land import Land, Link, Place
from travelkit.wording.modes import Words

Part = Sequence[Link | Place]  # what one sheet shows: links with their ends, and places that have no link
_MOST_PLACES = 48
_MOST_LINKS = 80
_ATTEMPTS = 3
_FEW_LINKS = 20


def crawl_sheets(land: Land, words: Words, upright: Size, turned: Size) -> list[MapSheet]:
    """What cannot be labelled clearly on one sheet is halved until it can."""
    entries = list(_entries(land, words))
    options, overflow = frames_and_key_sheets(upright, turned, key.MapKey(entries, 0))
    frame = max(options, key=lambda option: option.field.width * option.field.height)
    diagrams = list(_diagrams(land, _outwards(land), frame))
    if len(diagrams) == 1:
        return [diagrams[0].sheet("Map"), *overflow]
    titles = (
        f"Sheet {n} of {len(diagrams)}: from {each.places[0].name}" for n, each in enumerate(diagrams, 1)
    )
    return [*map(Diagram.sheet, diagrams, titles), *overflow]


def _entries(land: Land, words: Words) -> Iterator[key.KeyEntry]:
    yield from key.terrain_entries(land, {link.terrain for link in land.links})
    secrets = has_secret_links(land)
    for secret, road in sorted({(secrets and not link.known, link.road) for link in land.links}):
        name = "secret " * secret + (words.road if road else words.link)
        yield key.line_entry(partial(link_lines, road=road, secret=secret), name.capitalize())
    yield from key.secrecy_entries(land.places.values(), ringed=True)
    yield key.entry(Caption(("12",), bold=True).draw, f"Distance in {land.unit}")


def _outwards(land: Land) -> Part:
    """Links in the order they are met from the first place, so that any run of them hangs together."""
    exits = defaultdict(list)
    for number, link in enumerate(land.links):
        for end in link.ends:
            exits[end].append(number)
    met: dict[int, Link] = {}
    seen = set()
    for start in land.places:
        queue = [start]
        for here in queue:
            if here not in seen:
                seen.add(here)
                met |= {number: land.links[number] for number in exits[here]}
                queue += (end for number in exits[here] for end in land.links[number].ends)
    return [*met.values(), *(place for id, place in land.places.items() if not exits[id])]


def _diagrams(land: Land, part: Part, frame: MapFrame) -> Iterator[Diagram]:
    links = [each for each in part if isinstance(each, Link)]
    ids = (id for each in part for id in (each.ends if isinstance(each, Link) else [each.id]))
    places = [land.places[id] for id in dict.fromkeys(ids)]
    if len(places) <= _MOST_PLACES and len(links) <= _MOST_LINKS:
        numbers = {place.id: n for n, place in enumerate(places)}
        lengths = {_edge(link, numbers): float(link.distance) for link in links if len(set(link.ends)) == 2}
        # Trying again is worth its time if it is quick, or might get the whole map on to one sheet.
        attempts = _ATTEMPTS if len(links) <= _FEW_LINKS or len(links) == len(land.links) else 1
        for attempt in range(attempts):
            spots = arrange(len(places), lengths, frame.field.grown(-MARGIN), attempt)
            for sizes in DIAGRAM_SIZES:
                diagram = Diagram(land, frame, dict(zip(places, spots, strict=True)), links, sizes)
                if diagram.labelled() or (len(part) == 1 and sizes is DIAGRAM_SIZES[-1]):
                    yield diagram
                    return
    yield from _diagrams(land, part[: len(part) // 2], frame)
    yield from _diagrams(land, part[len(part) // 2 :], frame)


def _edge(link: Link, numbers: dict[str, int]) -> tuple[int, int]:
    first, second = sorted(numbers[end] for end in link.ends)
    return first, second
