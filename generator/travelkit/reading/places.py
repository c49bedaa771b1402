"""Places, and the links between them in a point crawl."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.lists import grouped
from travelkit.problems import Location
from travelkit.reading.context import ReadingContext
from travelkit.reading.format.document import MOST_PLACES
from travelkit.reading.format.land import LinkKeys, PlaceKeys
from travelkit.reading.maps.hexmap import hex_on
from travelkit.reading.maps.text_mapper import Landmark
from travelkit.reading.names import NameIndex, fold, slug
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted, shortlist
from travelkit.reading.tables.building import TableUse
from travelkit.reading.text.hidden import without_comments
from travelkit.reading.text.leaks import check_nothing_is_hidden
from travelkit.reading.text.parser import ABOUT, NOTES, PUBLIC_LABEL
from travelkit.region.encounters import Encounter
from travelkit.region.land import Link, Place
from travelkit.region.text import Text
from travelkit.words import Words

LONGEST_LINK = 100  # days at the party's pace


def imported_places(
    landmarks: Sequence[Landmark], hexmap: HexMap, where: Location, words: Words
) -> dict[str, Place]:
    places: dict[str, Place] = {}
    for landmark in sorted(landmarks, key=lambda landmark: landmark.at):
        at = hexmap.layout.hex_at(*landmark.at)
        symbol = landmark.symbol or Place.symbol
        label = without_comments(Scalar(landmark.label, where)).strip()
        id = slug(label)
        if not id or fold(id) in places:
            id = f"{id or symbol}-{hexmap.layout.label(at)}"
        places[fold(id)] = Place(id, Text.plain(label or words.plain(f"map-symbol-{symbol}")), symbol, at)
    return places


def read_places(
    context: ReadingContext,
    hexmap: HexMap | None,
    imported: Mapping[str, Place],
    encounters: TableUse[Encounter],
) -> dict[str, Place]:
    """A place of the GM's takes over from an imported one with its id, or in its hex."""
    document = context.document
    parser = context.parser
    places = {}
    for id, keys in document.places.items():
        at = None
        base = imported.get(fold(id))
        with context.report.catching():
            at = base.hex if base and not keys.hex else _hex(id, keys, hexmap, context)
        places[str(id)] = keys.make(
            Place,
            id=str(id),
            name=base.name if base and not keys.name else parser.name(keys.name, id, PUBLIC_LABEL),
            symbol=base.symbol if base and "symbol" not in keys.model_fields_set else keys.symbol,
            hex=at,
            about=parser.text(keys.about, ABOUT),
            notes=parser.text(keys.notes, NOTES),
            encounters=context.tables.build(keys.encounters, encounters),
        )
        if keys.known and not keys.name:  # its name is its id or a map's label, which no parser has read
            check_nothing_is_hidden(Scalar(str(places[str(id)].name), id.where), context.report)
        if "encounter_chance" in keys.model_fields_set and not keys.encounters:
            context.report.warn(
                keys.at("encounter_chance"), "this is never used, as the place has no 'encounters'"
            )
    taken = {*map(fold, places), *(place.hex for place in places.values())}
    places |= {
        place.id: place for id, place in imported.items() if id not in taken and place.hex not in taken
    }
    if len(places) > MOST_PLACES:
        context.report.error(document.at("map"), f"this map is over the limit of {MOST_PLACES:,} places")
    return places


def _hex(id: Scalar, keys: PlaceKeys, hexmap: HexMap | None, context: ReadingContext) -> Hex | None:
    if context.document.map and not keys.hex:
        raise Mistake(id.where, f"{quoted(id)} needs a 'hex', such as 0304, to be on the map")
    if keys.hex and not context.document.map:
        raise Mistake(keys.hex.where, "there is no map for this hex to be on; add a 'map', or take 'hex' out")
    return hex_on(keys.hex, hexmap) if keys.hex and hexmap else None


def place_names(places: Mapping[str, Place]) -> NameIndex[Place]:
    """By id, or else by a name that only one of them has."""
    by_name = grouped(places.values(), lambda place: fold(str(place.name)))
    ids = set(map(fold, places))
    named = {
        str(same[0].name): same[0] for name, same in by_name.items() if len(same) == 1 and name not in ids
    }
    return NameIndex("place", {**places, **named})


def place_or_hex(name: Scalar, places: NameIndex[Place], hexmap: HexMap | None) -> Place | Hex:
    """A name with no letters is a hex, unless a place has that name."""
    if hexmap and not places.get(name) and not any(map(str.isalpha, name)):
        return hex_on(name, hexmap)
    return places.need(name)


def read_links(
    context: ReadingContext,
    places: Mapping[str, Place],
    terrain: NameIndex[str],
    otherwise: str,
    pace: Fraction,
) -> tuple[Link, ...]:
    names = place_names(places)
    links = []
    for keys in context.document.links:
        ends = []
        id = otherwise
        for name in (keys.origin, keys.to):
            with context.report.catching():
                ends.append(names.need(name))
        with context.report.catching():
            id = terrain.need(keys.terrain) if keys.terrain else otherwise
        if len(ends) == 2:
            with context.report.catching():
                _check_link(keys, ends, pace)
            links.append(keys.make(Link, ends=(ends[0].id, ends[1].id), terrain=id))
    linked = {end for link in links for end in link.ends}
    for place in context.document.places:
        if not context.document.map and place not in linked:
            context.report.warn(place.where, f"no map or link leads to {quoted(place)}, so it is never used")
    return tuple(links)


def _check_link(keys: LinkKeys, ends: list[Place], pace: Fraction) -> None:
    if ends[0] is ends[1]:
        raise Mistake(keys.to.where, f"this link starts and ends at {quoted(keys.to)}; name another place")
    if keys.distance > LONGEST_LINK * pace:
        limit = f"the limit of {LONGEST_LINK} days at the party's pace"
        raise Mistake(keys.at("distance"), f"this link is over {limit}; shorten it, or raise party.pace")
    if keys.known and (secret := [quoted(end.id) for end in ends if not end.known]):
        advice = f"give {shortlist(secret, 'and')} 'known: true', or take it off the link"
        raise Mistake(keys.at("known"), f"a known link needs both its ends known; {advice}")
