"""Terrain, places and the ways between them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from travelkit.dice.checks import ALWAYS, Chance
from travelkit.dice.expression import Dice
from travelkit.dice.keyed import DiceKey
from travelkit.dice.table import Table
from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.lists import grouped
from travelkit.region.encounters import Encounter, Hazard
from travelkit.region.party import USUAL_PACE, Pace
from travelkit.region.terms import DC, NO_HARDER, Bracket, Harder
from travelkit.region.text import NO_TEXT, Text
from travelkit.region.weather import Reason
from travelkit.region.zones import Zone

BUILT_IN_TERRAIN = (
    "plain", "hills", "mountains", "water", "forest", "jungle", "swamp", "desert", "tundra", "space",
)  # fmt: skip
TERRAIN_SYMBOLS = (
    *BUILT_IN_TERRAIN, "fields", "pines", "heath", "volcano", "shallows", "reef", "current", "ice",
    "nebula", "asteroids", "debris",
)  # fmt: skip
PLACE_SYMBOLS = (
    "site", "house", "village", "town", "city", "tower", "keep", "castle", "shrine", "temple", "pyramid",
    "ruin", "cave", "mine", "camp", "bridge", "stones", "port", "lighthouse", "wreck", "station", "planet",
    "derelict", "beacon", "gate",
)  # fmt: skip
USUAL_CHANCE = Chance(1)
NO_FORAGE = Dice()


@dataclass(frozen=True, eq=False)
class Terrain:
    """The going in one kind of country, with all that it inherits filled in."""

    id: str
    name: Text
    symbol: str = "plain"
    about: Text = NO_TEXT
    notes: Text = NO_TEXT
    speed: Fraction = Fraction(1)
    lost: DC | Chance | None = None  # None for never; a Chance is in 6
    sight: Bracket = Bracket.HORIZON
    harder: Harder = NO_HARDER
    forage: Dice = NO_FORAGE
    causes: Table[Reason] | None = None
    each_encounter: Mapping[str, Table[Text]] = field(default_factory=dict)  # over the region's, by label
    forage_chance: Chance = ALWAYS

    @property
    def has_forage(self) -> bool:
        return self.forage.highest > 0 and self.forage_chance.hits > 0

    def forage_found(self, key: DiceKey) -> int:
        """The days of food that one try at foraging finds."""
        return max(0, self.forage.roll(key)) if self.forage_chance.happens(key.at("chance").roll()) else 0

    def speed_at(self, pace: Pace) -> Fraction:
        """Its own speed, unless the pace has one for it. 0 is impassable."""
        return pace.by_terrain.get(self.id, self.speed)


@dataclass(frozen=True, eq=False)
class Tables:
    """What can be met and suffered in one terrain, and how often."""

    id: str = ""  # the terrain's, which keys the dice of its lists in the almanac
    encounter_chance: Chance = USUAL_CHANCE
    encounters: Table[Encounter] | None = None
    night_chance: Chance = USUAL_CHANCE
    night_encounters: Table[Encounter] | None = None  # `encounters` itself, unless it has its own
    hazard_chance: Chance = USUAL_CHANCE
    hazards: Table[Hazard] | None = None

    @property
    def has_night_table(self) -> bool:
        return self.night_encounters is not self.encounters

    @property
    def each(self) -> list[Table[Encounter] | Table[Hazard]]:
        return [table for table in (self.encounters, self.night_encounters, self.hazards) if table]


_NO_TABLES = Tables()


@dataclass(frozen=True, eq=False)
class Place:
    id: str
    name: Text
    symbol: str = "site"
    hex: Hex | None = None  # None in a point crawl
    known: bool = False
    supplies: bool = False
    safe: bool = False  # a party that has stopped here meets nothing from the terrain's tables
    about: Text = NO_TEXT
    notes: Text = NO_TEXT
    encounter_chance: Chance = USUAL_CHANCE
    encounters: Table[Encounter] | None = None
    is_named: bool = True  # or else it goes by its hex's number, which a map has already


def hex_of(stop: Place | Hex | None) -> Hex | None:
    return stop.hex if isinstance(stop, Place) else stop


def hexes_of(stops: Iterable[Place | Hex | None]) -> list[Hex]:
    return [at for at in map(hex_of, stops) if at is not None]


@dataclass(frozen=True)
class Link:
    """Runs both ways."""

    ends: tuple[str, str]  # places' ids
    distance: Fraction
    terrain: str  # empty on a map that keeps it from the players
    road: bool = False
    known: bool = False
    river: bool = False
    zones: tuple[str, ...] = ()  # the ids of all that it lies in


@dataclass(frozen=True, eq=False)
class Land:
    """A hex map, a point crawl (`links`), or with neither, only kinds of terrain."""

    terrain: Mapping[str, Terrain]
    places: Mapping[str, Place] = field(default_factory=dict)
    map: HexMap | None = None
    links: tuple[Link, ...] = ()
    hex_size: Fraction = Fraction(6)
    unit: str = "miles"  # as printed, in the plural
    paces: tuple[Pace, ...] = (USUAL_PACE,)  # the usual one comes first
    tables: Mapping[str, Tables] = field(default_factory=dict)  # by the terrain's id
    zones: tuple[Zone, ...] = ()

    def tables_in(self, terrain: Terrain, zone: Zone | None = None) -> Tables:
        """With a zone, all that it sets is in place of the terrain's, whatever its `share`."""
        tables = self.tables.get(terrain.id, _NO_TABLES)
        return replace(tables, **zone.changes) if zone else tables  # type: ignore[arg-type]

    @cached_property
    def zoned_tables(self) -> tuple[Tables, ...]:
        """Those of each terrain in each zone."""
        return tuple(self.tables_in(it, zone) for zone, each in self.zone_terrains.items() for it in each)

    def all_tables_in(self, terrain: Terrain) -> list[Tables]:
        """Its own, and then as each zone changes them."""
        zones = (zone for zone, inside in self.zone_terrains.items() if terrain in inside)
        return [self.tables_in(terrain, zone) for zone in (None, *zones)]

    @cached_property
    def _zones_by_rank(self) -> list[Zone]:
        """Where they overlap a way's wins, and then the smaller. One that changes no roll hides no other."""

        def rank(zone: Zone) -> tuple[bool, Fraction | int]:
            length = sum(link.distance for link in self.links if zone.id in link.zones)
            return not zone.follows_a_way, len(zone.hexes) + length

        return sorted((zone for zone in self.zones if zone.changes), key=rank)

    @cached_property
    def zone_at(self) -> dict[Hex, Zone]:
        return {at: zone for zone in reversed(self._zones_by_rank) for at in zone.hexes}

    def zone_letter(self, zone: Zone) -> str:
        """A to Z, and then AA, BB and so on."""
        rounds, letter = divmod(self.zones.index(zone), 26)
        return chr(ord("A") + letter) * (rounds + 1)

    def zone_on(self, link: Link) -> Zone | None:
        return next((zone for zone in self._zones_by_rank if zone.id in link.zones), None)

    @cached_property
    def zone_hexes(self) -> dict[Zone, frozenset[Hex]]:
        """What a map outlines: each zone, less the hexes in which another wins."""
        return {
            zone: frozenset(at for at in zone.hexes if not zone.changes or self.zone_at[at] is zone)
            for zone in self.zones
        }

    @cached_property
    def zone_terrains(self) -> dict[Zone, tuple[Terrain, ...]]:
        """For each zone that changes some roll, the terrain in which a party can be there."""
        found = {(self.zone_on(link), link.terrain) for link in self.links}
        found.update((zone, self.map.terrain[at]) for at, zone in self.zone_at.items() if self.map)
        entered = (*self.travelled, *self.ports)
        inside = {zone: tuple(it for it in entered if (zone, it.id) in found) for zone in self.zones}
        return {zone: terrains for zone, terrains in inside.items() if terrains}

    @cached_property
    def places_at(self) -> dict[Hex, list[Place]]:
        by_hex = grouped(self.places.values(), lambda place: place.hex)
        return {at: places for at, places in by_hex.items() if at is not None}

    @cached_property
    def known_links(self) -> tuple[Link, ...]:
        """The links that the players know, between places that they know."""
        return tuple(
            link for link in self.links if link.known and all(self.places[end].known for end in link.ends)
        )

    @cached_property
    def with_roads(self) -> frozenset[str]:
        """The ids of the terrain that a road runs through, other than to call at a port."""
        if self.map:
            between = self.map.road_hexes - self.places_at.keys()
            return frozenset(self.map.terrain[at] for at in between if at in self.map.terrain)
        return frozenset(link.terrain for link in self.links if link.road)

    @cached_property
    def with_trails(self) -> frozenset[str]:
        """The ids of the terrain that a trail runs through. Only a hex map has trails."""
        hexes = self.map.terrain if self.map else {}
        return frozenset(hexes[at] for at in self.map.trail_hexes if at in hexes) if self.map else frozenset()

    @cached_property
    def with_rivers(self) -> frozenset[str]:
        """As `with_roads`, for a river, if there is a pace that can use one."""
        if not any(pace.river for pace in self.paces):
            return frozenset()
        if self.map:
            between = self.map.river_hexes - self.places_at.keys()
            return frozenset(self.map.terrain[at] for at in between if at in self.map.terrain)
        return frozenset(link.terrain for link in self.links if link.river)

    @cached_property
    def with_places(self) -> frozenset[str]:
        """The ids of the terrain that a place stands in, on a hex map."""
        return frozenset(self.map.terrain[at] for at in self.places_at) if self.map else frozenset()

    @cached_property
    def travelled(self) -> tuple[Terrain, ...]:
        """The terrain that a party can cross at some pace, if only by road, trail or river."""
        with_routes = self.with_roads | self.with_rivers | self.with_trails
        return tuple(
            terrain
            for terrain in self.terrain.values()
            if terrain.id in with_routes or any(map(terrain.speed_at, self.paces))
        )

    @cached_property
    def ports(self) -> tuple[Terrain, ...]:
        """The terrain that a party cannot cross, but can enter to reach a place."""
        return tuple(t for t in self.terrain.values() if t.id in self.with_places and t not in self.travelled)

    @cached_property
    def visited(self) -> tuple[Terrain, ...]:
        """The terrain in which something can happen to a party: all it can cross, and ports with a table."""
        busy_ports = (t for t in self.ports if any(tables.each for tables in self.all_tables_in(t)))
        return (*self.travelled, *busy_ports)
