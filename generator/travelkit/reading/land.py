"""Puts terrain, the map, places and links together."""

from dataclasses import replace
from fractions import Fraction

from travelkit.reading.context import ReadingContext
from travelkit.reading.maps.hexmap import read_map
from travelkit.reading.paces import read_paces
from travelkit.reading.places import imported_places, read_links, read_places
from travelkit.reading.tables.building import TableUse
from travelkit.reading.terrain import TerrainReader
from travelkit.region.encounters import Encounter
from travelkit.region.land import Land, Place
from travelkit.region.terms import Mode
from travelkit.words import Words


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
    hexmap = None
    imported = dict[str, Place]()
    if document.map:
        # On a chart, a hex with a town and nothing else is land.
        bare = "space" if document.region.mode is Mode.STARSHIP else "plain"
        with report.catching():
            hexmap, landmarks = read_map(document.map, terrains.ids, terrains.ids.get(bare) or bare, context)
            imported = imported_places(landmarks, hexmap, document.map.at("file"), words)
    places = read_places(context, hexmap, imported, encounters)
    links = read_links(context, places, terrains.ids, terrains.ids.get(open_terrain) or open_terrain, pace)
    used = set(hexmap.terrain.values()) if hexmap else {link.terrain for link in links}
    unit = " ".join(document.region.given().get("unit", words.plain("built-in-unit")).split())
    land = document.region.make(
        Land, terrain=terrains.in_use(used or None), places=places, map=hexmap, links=links, unit=unit
    )
    tables = {id: terrains.tables(id) for id in land.terrain}
    return replace(land, paces=read_paces(context, land, terrains, words), tables=tables)
