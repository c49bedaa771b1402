"""The `zones` section: where each zone lies, and what it changes."""

from collections.abc import Iterable
from dataclasses import replace

from travelkit.dice.table import Table
from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.reading.campaign import hexes_listed, links_between
from travelkit.reading.context import ReadingContext
from travelkit.reading.format.land import ZoneKeys
from travelkit.reading.land import place_names, place_or_hex
from travelkit.reading.located import Mistake, Report, Scalar, quoted
from travelkit.reading.maps import labels
from travelkit.reading.tables.building import TableUse
from travelkit.reading.text.parser import ABOUT, NOTES, PUBLIC_LABEL
from travelkit.reading.typed_lists import UP_TO_COMMA, parts_of
from travelkit.region.encounters import Encounter, EncounterKind, Hazard
from travelkit.region.land import Land, Link, Tables, hex_of
from travelkit.region.terms import NOTHING
from travelkit.region.zones import Zone


def with_zones(
    land: Land, context: ReadingContext, encounters: TableUse[Encounter], hazards: TableUse[Hazard]
) -> Land:
    document, parser, report, build = context.document, context.parser, context.report, context.tables.build
    zones = []
    on_links: dict[str, set[Link]] = {}
    for id, keys in document.zones.items():
        by_day = build(keys.encounters, encounters)
        zone = keys.make(
            Zone,
            id=str(id),
            name=parser.name(keys.name, id, PUBLIC_LABEL),
            hexes=frozenset(),
            follows_a_way=bool(keys.along),
            about=parser.text(keys.about, ABOUT),
            notes=parser.text(keys.notes, NOTES),
            encounters=by_day,
            night_chance=keys.night_chance or keys.encounter_chance,
            night_encounters=build(keys.night_encounters, encounters) or by_day,
            hazards=build(keys.hazards, hazards),
        )
        if document.map and not land.map:  # its mistakes have been reported
            continue
        with report.catching():
            _check_keys(id, keys, land)
            if land.map:
                shape = _hexes(keys, land, land.map, report)
                hexes = shape.intersection(land.map.terrain)
                zone = replace(zone, hexes=hexes, off_the_land=shape - hexes)
                if keys.along:
                    zone = replace(zone, on_secret_ways=hexes.difference(*land.map.public_lines(keys.along)))
            else:
                on_links[zone.id] = _links(keys, land)
            if keys.along and not (zone.hexes or on_links.get(zone.id)):
                advice = "add one, or take 'along' out"
                raise Mistake(
                    keys.at("along"), f"there are no {keys.along} for this zone to follow; {advice}"
                )
            zones.append(zone)
    links = (replace(it, zones=tuple(id for id in on_links if it in on_links[id])) for it in land.links)
    land = replace(land, zones=tuple(zones), links=tuple(links))
    used = {zone.id for zone in land.zones if not zone.changes or zone in land.zone_terrains}
    for id in document.zones:
        if id not in used and any(zone.id == id for zone in zones):
            reason = "other zones win in all of it, or no party can enter it"
            report.warn(id.where, f"the zone {quoted(id)} is never used, as {reason}")
    for zone, terrains in land.zone_terrains.items():
        rolling = [it for it in terrains if _is_an_event_die(land.tables_in(it))]
        if rolling and not zone.encounter_chance and _is_only_creatures(zone.encounters):
            id = next(id for id in document.zones if id == zone.id)
            found = f"in {rolling[0].name} the chance is 'always', so every check there meets something"
            report.remark(id.where, f"give the zone {quoted(id)} its own 'encounter_chance'; {found}")
    return land


def _is_an_event_die(tables: Tables) -> bool:
    table = tables.encounters
    return tables.encounter_chance.odds == 1 and table is not None and not _is_only_creatures(table)


def _is_only_creatures(table: Table[Encounter] | None) -> bool:
    return table is not None and all(
        met.id != NOTHING and met.kind is not EncounterKind.EVENT for met in table.odds
    )


def _check_keys(id: Scalar, keys: ZoneKeys, land: Land) -> None:
    if not (land.map or land.links):
        raise Mistake(id.where, "a zone needs a 'map' or 'links' to lie on; add one, or make this a terrain")
    if land.map and keys.links:
        raise Mistake(keys.at("links"), "a hex map has no links; use 'hexes', with a chain such as 0101-0302")
    if not land.map and (keys.area or keys.hexes):
        advice = "use 'links', such as 'links: [ferry to priory]'"
        raise Mistake(keys.at("area" if keys.area else "hexes"), f"a point crawl has no hexes; {advice}")
    if "radius" in keys.model_fields_set and not keys.around:
        raise Mistake(keys.at("radius"), "a radius needs a middle; add 'around', with a place")
    if not (keys.area or keys.hexes or keys.around or keys.along or keys.links):
        choices = "'area', 'hexes'" if land.map else "'links'"
        raise Mistake(id.where, f"say where {quoted(id)} lies, with {choices}, 'around' or 'along'")


def _hexes(keys: ZoneKeys, land: Land, hexmap: HexMap, report: Report) -> frozenset[Hex]:
    """All that its keys name, or the part of that which its way runs through."""
    hexes = set(hexes_listed(keys.hexes, hexmap, report, "hexes"))
    if keys.area:
        hexes.update(_area(keys.area, hexmap))
    if keys.around and (middle := hex_of(place_or_hex(keys.around, place_names(land.places), hexmap))):
        hexes.update(at for at in hexmap.rectangle if middle.steps_to(at) <= keys.radius)
    if not keys.along:
        return frozenset(hexes)
    on_the_way = {at for line in getattr(hexmap, keys.along) for at in line}
    return frozenset(on_the_way.intersection(hexes or hexmap.terrain))


def _area(text: Scalar, hexmap: HexMap) -> Iterable[Hex]:
    try:
        one, other = labels.chain(text)
    except (Mistake, ValueError):
        raise Mistake(text.where, "an area is two opposite corners; write it like 0101-0405") from None
    (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
    spots = {hexmap.layout.column_and_row(at): at for at in hexmap.rectangle}
    inside = [at for (column, row), at in spots.items() if left <= column <= right and top <= row <= bottom]
    if hexmap.terrain.keys().isdisjoint(inside):
        raise Mistake(text.where, "no hex of this area is on the map; each corner's column comes first")
    return inside


def _links(keys: ZoneKeys, land: Land) -> set[Link]:
    named = (part for typed in keys.links for part in parts_of(typed, UP_TO_COMMA))
    links = {link for text in named for link in links_between(text, land)}
    if keys.around:
        reached = {place_names(land.places).need(keys.around).id}
        for _ in range(max(1, keys.radius)):
            near = [link for link in land.links if not reached.isdisjoint(link.ends)]
            reached.update(end for link in near for end in link.ends)
        links.update(near)
    if not keys.along:
        return links
    return {it for it in links or land.links if {"roads": it.road, "rivers": it.river}.get(keys.along)}
