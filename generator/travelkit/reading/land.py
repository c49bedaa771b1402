"""Puts terrain, the map, places, links and paces together."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain, count

from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.lists import grouped
from travelkit.reading.context import ReadingContext
from travelkit.reading.format.document import MOST_PLACES
from travelkit.reading.format.land import LinkKeys, PaceKeys, PlaceKeys
from travelkit.reading.located import Mistake, Scalar, quoted, shortlist
from travelkit.reading.maps.contents import Landmark
from travelkit.reading.maps.hexmap import hex_on, read_map
from travelkit.reading.names import NameIndex, fold, slug
from travelkit.reading.tables.building import TableUse
from travelkit.reading.terrain import TerrainReader
from travelkit.reading.text.hidden import without_comments
from travelkit.reading.text.leaks import check_nothing_is_hidden
from travelkit.reading.text.parser import ABOUT, NOTES, PUBLIC_LABEL
from travelkit.region.encounters import Encounter
from travelkit.region.land import Land, Link, Place
from travelkit.region.party import USUAL_PACE, Pace
from travelkit.region.terms import Mode
from travelkit.region.text import Text
from travelkit.words import Words

LONGEST_LINK = 100  # days at the party's pace


def read_land(
    context: ReadingContext,
    terrains: TerrainReader,
    open_terrain: str,
    encounters: TableUse[Encounter],
    pace: Fraction,
    words: Words,
) -> Land:
    document = context.document
    report = context.report
    if document.map and document.links:
        raise report.refuse(document.at("links"), "a region has a 'map' or 'links', not both; take one out")
    if context.hex_key and not document.map:
        advice = (
            f"add one; if the key gives each hex's terrain, write 'map: {{file: {context.hex_key.file}}}'"
        )
        raise report.refuse(context.hex_key.file.where, f"a hex key needs a map; {advice}")
    hexmap = None
    imported = dict[str, Place]()
    if document.map:
        # On a chart, a hex with a town and nothing else is land.
        bare = "space" if document.region.mode is Mode.STARSHIP else "plain"
        with report.catching():
            hexmap, landmarks = read_map(document.map, terrains.ids, terrains.ids.get(bare) or bare, context)
            imported = imported_places(landmarks, hexmap, context, words)
    places = read_places(context, hexmap, imported, encounters)
    links = read_links(context, places, terrains.ids, terrains.ids.get(open_terrain) or open_terrain, pace)
    used = set(hexmap.terrain.values()) if hexmap else {link.terrain for link in links}
    unit = " ".join(document.region.given().get("unit", words.plain("built-in-unit")).split())
    land = document.region.make(
        Land, terrain=terrains.in_use(used or None), places=places, map=hexmap, links=links, unit=unit
    )
    tables = {id: terrains.tables(id) for id in land.terrain}
    return replace(land, paces=read_paces(context, land, terrains, words), tables=tables)


def imported_places(
    landmarks: Sequence[Landmark], hexmap: HexMap, context: ReadingContext, words: Words
) -> dict[str, Place]:
    """By their folded ids. One with no name is called after its symbol, or else its hex."""
    places: dict[str, Place] = {}
    repeats: dict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for landmark in sorted(landmarks, key=lambda landmark: landmark.at):
        at = hexmap.layout.hex_at(*landmark.at)
        number = hexmap.layout.label(at)
        label = Scalar(without_comments(landmark.label).strip(), landmark.label.where)
        stem = f"{slug(label) or landmark.symbol or 'hex'}-{number}"
        ids = chain([slug(label), stem], (f"{stem}-{n}" for n in repeats[fold(stem)]))
        id = next(id for id in ids if id and fold(id) not in places)
        unnamed = words.plain(
            f"map-symbol-{landmark.symbol}" if landmark.symbol else "place-in-hex", label=number
        )
        if landmark.known:
            check_nothing_is_hidden(label, context.report)
        notes = (part for text in landmark.notes for part in context.parser.text(text, NOTES).parts)
        places[fold(id)] = Place(
            id,
            Text.plain(label or unnamed),
            landmark.symbol or Place.symbol,
            at,
            landmark.known,
            landmark.supplies,
            landmark.supplies,
            context.parser.text(landmark.about, ABOUT),
            Text(tuple(notes)),
            is_named=bool(label or landmark.symbol),
        )
    return places


def read_places(
    context: ReadingContext,
    hexmap: HexMap | None,
    imported: Mapping[str, Place],
    encounters: TableUse[Encounter],
) -> dict[str, Place]:
    """A place of the GM's takes over from an imported one with its id, or in its hex if that has no text."""
    document = context.document
    parser = context.parser
    places = {}
    for id, keys in document.places.items():
        at = None
        base = imported.get(fold(id))
        with context.report.catching():
            at = base.hex if base and not keys.hex else _hex(id, keys, hexmap, context)
        supplies = base.supplies if base and "supplies" not in keys.model_fields_set else keys.supplies
        places[str(id)] = keys.make(
            base or Place,
            id=str(id),
            name=base.name if base and not keys.name else parser.name(keys.name, id, PUBLIC_LABEL),
            is_named=not base or base.is_named or bool(keys.name),
            hex=at,
            safe=supplies if keys.safe is None else keys.safe,
            about=base.about if base and not keys.about else parser.text(keys.about, ABOUT),
            notes=base.notes if base and not keys.notes else parser.text(keys.notes, NOTES),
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
        place.id: place
        for id, place in imported.items()
        if id not in taken and (place.hex not in taken or place.notes or place.about)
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


def read_paces(
    context: ReadingContext, land: Land, terrains: TerrainReader, words: Words
) -> tuple[Pace, ...]:
    """The usual pace, and then the GM's own."""
    paces = [replace(USUAL_PACE, name=Text.plain(words.plain("built-in-pace")))]
    has_rivers = bool(land.map.rivers) if land.map else any(link.river for link in land.links)
    for id, keys in context.document.paces.items():
        if fold(id) == USUAL_PACE.id:
            advice = "set its distance with party.pace, or give this one another id"
            context.report.error(id.where, f"every region has the pace {quoted(id)} already; {advice}")
        if keys.river and not has_rivers:
            advice = "give a link 'river: true'" if land.links else "add 'rivers' to a map"
            context.report.warn(keys.at("river"), f"the region has no river, so this is never used; {advice}")
        paces.append(
            keys.make(
                Pace,
                id=str(id),
                name=context.parser.name(keys.name, id, PUBLIC_LABEL),
                about=context.parser.text(keys.about, PUBLIC_LABEL),
                harder_navigation=keys.harder.navigation if keys.harder else 0,
                by_terrain=_speeds_by_terrain(keys, context, land, terrains),
            )
        )
    if not any(pace.river for pace in paces):
        for link in (link for link in context.document.links if link.river):
            context.report.warn(link.at("river"), "no pace has a 'river' speed, so this is never used")
    return tuple(paces)


def _speeds_by_terrain(
    keys: PaceKeys, context: ReadingContext, land: Land, terrains: TerrainReader
) -> dict[str, Fraction]:
    """A speed reaches the terrain that is like the one named, unless a nearer one is named too."""
    lineages = {id: terrains.lineage(id) for id in land.terrain}
    named = {}
    for name, speed in keys.by_terrain.items():
        with context.report.catching():
            id = terrains.ids.need(name)
            named[id] = speed
            if not any(id in lineage for lineage in lineages.values()):
                message = f"the region has no {quoted(name)} to travel through, so this is never used"
                context.report.warn(name.where, message)
    return {
        id: named[like] for id, lineage in lineages.items() for like in reversed(lineage) if like in named
    }


def pace_names(land: Land) -> NameIndex[Pace]:
    return NameIndex("pace", {pace.id: pace for pace in land.paces})
