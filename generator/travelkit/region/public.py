"""What the players may see. It is built up from nothing, so a new field is secret until it is named here."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap, Line
from travelkit.region.calendar import Calendar
from travelkit.region.land import Land, Link, Place, Terrain
from travelkit.region.model import Page, Region
from travelkit.region.party import Pace, Party
from travelkit.region.rules import Rules
from travelkit.region.terms import Paper
from travelkit.region.text import Text
from travelkit.region.zones import Zone


@dataclass(frozen=True, eq=False)
class PublicRegion:
    """A region with nothing secret in it."""

    id: str
    name: Text
    about: Text
    paper: Paper
    rules: Rules
    party: Party
    pace: Fraction
    paces: tuple[Pace, ...]
    on_hexes: bool
    land: Land
    pages: tuple[Page, ...]
    calendar: Calendar
    year: int  # that play has reached, for the printed calendar; the day stays secret


def public_view(region: Region) -> PublicRegion:
    today = region.calendar.date(region.campaign.day)
    return PublicRegion(
        id=region.id,
        name=region.name,
        about=region.about,
        paper=region.paper,
        rules=region.rules,
        party=region.party,
        pace=region.pace,
        paces=tuple(_public_pace(pace, _shown_terrain(region)) for pace in region.paces),
        on_hexes=region.on_hexes,
        land=_public_land(region),
        pages=tuple(page for page in region.pages if page.for_players),
        calendar=region.calendar,
        year=(today and today.year) or 1,
    )


def _seen_hexes(region: Region) -> dict[Hex, str]:
    hexmap = region.land.map
    if not hexmap:
        return {}
    shown = hexmap.terrain.keys() - hexmap.secret_hexes if region.players_see_terrain else set()
    return {at: id for at, id in hexmap.terrain.items() if at in shown or at in region.campaign.explored}


def _shown_terrain(region: Region) -> list[Terrain]:
    on_show = set(_seen_hexes(region).values())
    return [terrain for terrain in region.land.terrain.values() if terrain.id in on_show or terrain.about]


def _public_pace(pace: Pace, shown: list[Terrain]) -> Pace:
    speeds = {
        str(number): pace.by_terrain[old.id] for number, old in enumerate(shown) if old.id in pace.by_terrain
    }
    return Pace("", pace.name, pace.speed, pace.harder_navigation, pace.river, speeds, pace.road, pace.about)


def _outlined(region: Region, zone: Zone, seen: Iterable[Hex]) -> frozenset[Hex]:
    """A zone must not show where a secret or unexplored road runs, or where the land ends."""
    if zone.follows_a_way:
        return zone.hexes.intersection(seen) - zone.on_secret_ways
    return zone.hexes if region.players_see_terrain else zone.hexes | zone.off_the_land


def _public_land(region: Region) -> Land:
    """Ids are the GM's own words, so they give way to numbers."""
    land = region.land
    seen = _seen_hexes(region)
    on_show = set(seen.values())
    terrain = {
        old.id: Terrain(str(number), old.name, old.symbol if old.id in on_show else "", old.about)
        for number, old in enumerate(_shown_terrain(region))
    }
    places = {
        old.id: Place(
            str(number),
            old.name,
            old.symbol,
            old.hex,
            known=True,
            supplies=old.supplies,
            about=old.about,
            is_named=old.is_named,
        )
        for number, old in enumerate(place for place in land.places.values() if place.known)
    }
    zones = {
        old.id: Zone(str(number), old.name, _outlined(region, old, seen), known=True, about=old.about)
        for number, old in enumerate(zone for zone in land.zones if zone.known)
    }
    links = tuple(
        Link(
            (places[link.ends[0]].id, places[link.ends[1]].id),
            link.distance,
            "",
            link.road,
            known=True,
            river=link.river,
            zones=tuple(zones[id].id for id in link.zones if id in zones),
        )
        for link in land.known_links
    )
    mapped = {at: terrain[old].id for at, old in seen.items()}
    return Land(
        terrain={new.id: new for new in terrain.values()},
        places={new.id: new for new in places.values()},
        map=land.map and _public_map(land.map, mapped, region.players_see_terrain),
        links=links,
        zones=tuple(zones.values()),
        hex_size=land.hex_size,
        unit=land.unit,
        paces=tuple(_public_pace(pace, []) for pace in land.paces),
    )


def _public_map(hexmap: HexMap, mapped: dict[Hex, str], is_whole: bool) -> HexMap:
    """Until it is whole it is a full rectangle, because even the outline of the land is to be discovered."""

    def shown(kind: str) -> tuple[Line, ...]:
        public = hexmap.public_lines(kind)
        return public if is_whole else _stretches(public, mapped)

    return HexMap(
        hexmap.layout,
        dict.fromkeys(hexmap.terrain if is_whole else hexmap.rectangle, "") | mapped,
        roads=shown("roads"),
        trails=shown("trails"),
        rivers=shown("rivers"),
        canyons=shown("canyons"),
        borders=shown("borders") if is_whole else (),
    )


def _stretches(lines: Iterable[Line], within: Container[Hex]) -> tuple[Line, ...]:
    """The parts of these lines that run from one explored hex to the next."""
    runs = (tuple(run) for line in lines for inside, run in groupby(line, lambda at: at in within) if inside)
    return tuple(sorted(run for run in runs if len(run) > 1))
