"""A point crawl, as places and the labelled links between them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from travelkit.drawing.labels.captions import shortened
from travelkit.drawing.maps.crawls.diagram import DIAGRAM_SIZES, MARGIN, CrawlDiagram
from travelkit.drawing.maps.crawls.layout import arrange
from travelkit.drawing.maps.frame import entries
from travelkit.drawing.maps.frame.key import MapKey
from travelkit.drawing.maps.frame.map_frame import MapFrame, MapSheet, Size, frames_and_key_sheets
from travelkit.region.land import Land, Link, Place
from travelkit.wording import maps as say
from travelkit.wording.modes import Words

Part = Sequence[Link | Place]  # what one sheet shows: links with their ends, and places that have no link
Spots = Mapping[str, complex]  # by the ids of places
_MOST_PLACES = 48
_MOST_LINKS = 80
_ATTEMPTS = 3
_FEW_LINKS = 20


def crawl_sheets(land: Land, words: Words, upright: Size, turned: Size) -> list[MapSheet]:
    """What cannot be labelled clearly on one sheet is halved until it can."""
    frame, key_sheets = _frame(land, words, upright, turned)
    whole = _whole_diagram(land, words, upright, turned)
    if whole:
        return [whole.sheet(say.MAP), *key_sheets]
    diagrams = list(_halves(land, _outwards(land), frame, _players_layout(land, words, upright, turned)))
    sheets = (
        each.sheet(say.CRAWL_SHEET.format(number=number, count=len(diagrams), place=each.places[0].name))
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
    return laid_out(land, _outwards(land), frame, _players_layout(land, words, upright, turned))


@lru_cache(maxsize=4)
def _players_layout(land: Land, words: Words, upright: Size, turned: Size) -> Spots:
    """Empty if this land is the players' own, or if they have no diagram on one sheet."""
    known = _as_players_see(land)
    is_theirs = known.links == land.links and len(known.places) == len(land.places)
    return {} if is_theirs or not known.links else crawl_layout(known, words, upright, turned)


def _as_players_see(land: Land) -> Land:
    places = {id: place for id, place in land.places.items() if place.known}
    links = tuple(replace(link, terrain="") for link in land.known_links)
    return replace(land, terrain={}, places=places, links=links)


def _frame(land: Land, words: Words, upright: Size, turned: Size) -> tuple[MapFrame, list[MapSheet]]:
    """With any sheets that its key needs."""
    keyed = [
        *entries.terrain_entries(land, {link.terrain for link in land.links}),
        *entries.link_entries(land, land.links, words),
        *entries.secrecy_entries(land.places.values(), ringed=True),
    ]
    options, key_sheets = frames_and_key_sheets(upright, turned, MapKey(keyed, 0))
    # Upright, so that the GM's diagram and the players' have the same shape whatever their keys.
    return options[0], key_sheets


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


def _halves(land: Land, part: Part, frame: MapFrame, homes: Spots) -> Iterator[CrawlDiagram]:
    for half in (part[: len(part) // 2], part[len(part) // 2 :]):
        if diagram := laid_out(land, half, frame, homes):
            yield diagram
        else:
            yield from _halves(land, half, frame, homes)


def places_of(land: Land, part: Part) -> list[Place]:
    ids = (id for each in part for id in (each.ends if isinstance(each, Link) else [each.id]))
    return [land.places[id] for id in dict.fromkeys(ids)]


def laid_out(
    land: Land,
    part: Part,
    frame: MapFrame,
    homes: Spots,
    names: Mapping[Place, str] | None = None,
) -> CrawlDiagram | None:
    """None if it cannot be labelled clearly. `homes` are where to keep some of the places."""
    links = [each for each in part if isinstance(each, Link)]
    places = places_of(land, part)
    if len(places) > _MOST_PLACES or len(links) > _MOST_LINKS:
        return None
    names = names or {place: _name(land, place, links) for place in places}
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
            diagram = CrawlDiagram(land, frame, dict(zip(places, spots, strict=True)), links, sizes)
            if diagram.labelled(names) or (len(part) == 1 and sizes is DIAGRAM_SIZES[-1]):
                return diagram
    return None


def _name(land: Land, place: Place, links: Sequence[Link]) -> str:
    """A place with links on other sheets says so."""
    name = shortened(str(place.name))
    if any(place.id in link.ends and link not in links for link in land.links):
        return say.CONTINUES.format(place=name)
    return name


def _edge(link: Link, numbers: dict[str, int]) -> tuple[int, int]:
    first, second = sorted(numbers[end] for end in link.ends)
    return first, second
