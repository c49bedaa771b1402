"""What the players may see. It is built up from nothing, so a new field is secret until it is named here."""

from dataclasses import dataclass, replace
from fractions import Fraction

from travelkit.geography.hexmap import HexMap
from travelkit.region.calendar import Calendar
from travelkit.region.land import Land, Link, Place, Terrain
from travelkit.region.model import Page, Region
from travelkit.region.party import Party
from travelkit.region.rules import Rules
from travelkit.region.terms import Paper
from travelkit.region.text import Text


@dataclass(frozen=True, eq=False)
class PublicRegion:
    id: str
    name: Text
    about: Text
    paper: Paper
    rules: Rules
    party: Party
    pace: Fraction
    on_hexes: bool
    land: Land
    pages: tuple[Page, ...]
    calendar: Calendar


def public_view(region: Region) -> PublicRegion:
    return PublicRegion(
        id=region.id,
        name=region.name,
        about=region.about,
        paper=region.paper,
        rules=region.rules,
        party=region.party,
        pace=region.pace,
        on_hexes=region.on_hexes,
        land=_public_land(region.land, region.players_see_terrain),
        pages=tuple(page for page in region.pages if page.for_players),
        calendar=region.calendar,
    )


def _public_land(land: Land, show_terrain: bool) -> Land:
    """Ids are the GM's own words, so they give way to numbers."""
    on_show = set(land.map.terrain.values()) if land.map and show_terrain else set()
    shown = [terrain for terrain in land.terrain.values() if terrain.id in on_show or terrain.about]
    terrain = {
        old.id: Terrain(str(number), old.name, old.symbol if old.id in on_show else "", old.about)
        for number, old in enumerate(shown)
    }
    places = {
        old.id: Place(
            str(number), old.name, old.symbol, old.hex, known=True, supplies=old.supplies, about=old.about
        )
        for number, old in enumerate(place for place in land.places.values() if place.known)
    }
    links = tuple(
        Link((places[link.ends[0]].id, places[link.ends[1]].id), link.distance, "", link.road, known=True)
        for link in land.links
        if link.known and all(end in places for end in link.ends)
    )
    hexmap = None
    if land.map and show_terrain:
        hexmap = replace(land.map, terrain={at: terrain[old].id for at, old in land.map.terrain.items()})
    elif land.map:
        hexmap = _blank(land.map)
    return Land(
        terrain={new.id: new for new in terrain.values()},
        places={new.id: new for new in places.values()},
        map=hexmap,
        links=links,
        hex_size=land.hex_size,
        unit=land.unit,
    )


def _blank(hexmap: HexMap) -> HexMap:
    """A full rectangle, because even the outline of the land is something to discover."""
    layout = hexmap.layout
    columns, rows = layout.bounds(hexmap.terrain)
    return HexMap(layout, {layout.hex_at(column, row): "" for row in rows for column in columns})
