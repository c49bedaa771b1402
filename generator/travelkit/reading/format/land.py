"""Terrain, the map, places, links, journeys, paces and weather."""

from fractions import Fraction
from typing import Annotated, ClassVar

from travelkit.dice.expression import Dice
from travelkit.reading.format import values
from travelkit.reading.format.encounters import DAYS_OF_FOOD
from travelkit.reading.format.keys import REQUIRED, Id, Keys, by_id, checked, key, up_to
from travelkit.reading.format.settings import MOST_OWN_ROLLS, Sight
from travelkit.reading.format.tables import AnyTable
from travelkit.reading.format.values import (
    Bonus,
    Distance,
    Flag,
    HarderKeys,
    Label,
    Lost,
    Name,
    Odds,
    Speed,
    Words,
    choice,
    value,
)
from travelkit.reading.located import Scalar
from travelkit.region.land import PLACE_SYMBOLS, TERRAIN_SYMBOLS, Link, Place, Tables
from travelkit.region.model import Journey
from travelkit.region.party import Pace
from travelkit.region.weather import Weather, WeatherEffects
from travelkit.region.zones import Zone

MOST_TERRAIN = 100
MOST_LINES = 1000
MOST_VIAS = 20
MOST_RUNS = 1000
MOST_ZONES = 50
MOST_RADIUS = 200

PLACE_WORDS = {symbol: symbol for symbol in PLACE_SYMBOLS} | {
    "thorp": "village", "hamlet": "village", "large-town": "town", "ruins": "ruin", "harbour": "port",
    "harbor": "port", "inn": "house", "farm": "house", "fort": "keep", "fortress": "castle",
    "abbey": "temple", "church": "temple", "monastery": "temple", "cavern": "cave", "dungeon": "cave",
    "ford": "bridge", "shipwreck": "wreck", "moon": "planet", "mill": "house",
}  # fmt: skip
TERRAIN_WORDS = {symbol: symbol for symbol in TERRAIN_SYMBOLS} | {
    "plains": "plain", "hill": "hills", "mountain": "mountains", "sea": "water", "ocean": "water",
    "lake": "water", "woods": "forest", "marsh": "swamp", "moor": "heath", "farmland": "fields",
    "forests": "forest", "wood": "forest", "jungles": "jungle", "swamps": "swamp", "marshes": "swamp",
    "deserts": "desert", "seas": "water", "oceans": "water", "lakes": "water", "moors": "heath",
}  # fmt: skip

MOST_PACES = 8
LONGEST_COST = 300
_ONLY_NAVIGATION = "a pace can change only 'navigation', because the same cards serve every pace"


class TerrainKeys(Keys):
    """One kind of country. What it does not set comes from the terrain it is like."""

    name: Label | None = key(None, "Default: from the id.")
    like: Name | None = key(None, "Another terrain, yours or built in, that gives every value not set here.")
    symbol: Annotated[str, choice(TERRAIN_WORDS)] | None = key(None, "How the map draws it.")
    about: Words | None = key(None, "Markdown that the players see.")
    notes: Words | None = key(None, "Markdown for the GM only.")
    speed: Speed | None = key(None, "A fraction, a decimal or a percentage of the pace; 0 is impassable.")
    lost: Lost = key(None, "The navigation check: 2-in-6 to fail, DC 12 to pass, or never.")
    sight: Sight | None = key(None, "The furthest bracket that can be seen.")
    harder: HarderKeys | None = key(None, "Points added to checks.")
    forage: (
        Annotated[Dice, value(lambda text: values.amount(text, values.MOST_DAYS, DAYS_OF_FOOD, floored=True))]
        | None
    ) = key(None, "Days of food found by foraging, such as 1d4.")
    forage_chance: Odds | None = key(None, "That foraging finds anything at all. Default: always.")
    causes: AnyTable | None = key(None, "Why a party goes wrong here.")
    encounter_chance: Odds = key(Tables.encounter_chance, "At each check by day.")
    encounters: AnyTable | None = key(None, "Default: the region's table.")
    night_chance: Odds | None = key(None, "At each check by night. Default: encounter_chance.")
    night_encounters: AnyTable | None = key(None, "Default: the same table as by day.")
    hazard_chance: Odds = key(Tables.hazard_chance, "At the day's one check.")
    hazards: AnyTable | None = key(None, "Default: the region's table.")
    each_encounter: Annotated[dict[Id, AnyTable], by_id(MOST_OWN_ROLLS)] = key(
        {}, "By label, what replaces or adds to rules.each_encounter here; none leaves one out."
    )


_Lines = Annotated[list[Name], up_to(MOST_LINES, Name | list[Name])]


class MapKeys(Keys):
    """A hex map: a grid typed here, or a file."""

    advice: ClassVar = {"hexsize": "it belongs under 'region'", "places": "it is a section; do not indent it"}
    grid: Name | None = key(None, "After a |, a line for each row from 0101 at top left; a dot is no hex.")
    file: Name | None = key(None, "A Text Mapper or Worldographer map, or a hex key that gives terrain.")
    top_left: Name | None = key(None, "The number of a Worldographer map's first hex. Default: 0101.")
    legend: Annotated[dict[Id, Name], by_id(500, exact=True)] = key(
        {}, "The terrain for each character of the grid, or for words of a file; none is no hex."
    )
    top: Annotated[str, choice({"flat": "flat", "pointy": "pointy"})] = key("flat", "The top of each hex.")
    shifted: Annotated[str, choice({"even": "even", "odd": "odd"})] = key(
        "even", "The columns that sit lower; with pointy tops, the rows that sit further right."
    )
    players_see: Annotated[str, choice({"blank": "blank", "terrain": "terrain"})] = key(
        "blank", "What the players' map shows besides known places."
    )
    roads: _Lines = key([], "Each a chain of hexes, such as 0101-0302-0305.")
    trails: _Lines = key([], "Like roads, at rules.trail_speed, but the party can get lost on one.")
    rivers: _Lines = key([], "Like roads, for a pace that has a river speed.")


class PlaceKeys(Keys):
    """Somewhere on the map, or at the end of a link."""

    name: Label | None = key(None, "Default: from the id.")
    hex: Name | None = key(None, "Column and row, such as 0304. A point crawl has none.")
    symbol: Annotated[str, choice(PLACE_WORDS)] = key(Place.symbol, "How the map draws it.")
    known: Flag = key(Place.known, "True puts it on the players' pages.")
    supplies: Flag = key(Place.supplies, "True restores the party's food.")
    safe: Flag | None = key(
        None, "True spares a party that has stopped here the terrain's tables. Default: as supplies."
    )
    about: Words | None = key(None, "Markdown that the players see, if the place is known.")
    notes: Words | None = key(None, "Markdown for the GM only.")
    encounter_chance: Odds = key(Place.encounter_chance, "On entering, if it has its own table.")
    encounters: AnyTable | None = key(None, "For one more check on entering.")


class LinkKeys(Keys):
    """A way between two places of a point crawl. It runs both ways."""

    advice: ClassVar = {
        "trail": "a link with no road can be lost already, as a trail can; to make it quicker, "
        "give it a 'terrain' with more 'speed'"
    }
    origin: Name = key(REQUIRED, "A place.", alias="from")
    to: Name = key(REQUIRED, "Another place.")
    distance: Distance = key(REQUIRED, "In the region's unit.")
    terrain: Name | None = key(None, "Default: plain on foot, water for a ship, space for a starship.")
    road: Flag = key(Link.road, "True is quicker, and nobody gets lost on it.")
    river: Flag = key(Link.river, "True makes it like a road for a pace that has a river speed.")
    known: Flag = key(Link.known, "True puts it on the players' map; both its places must be known.")


_WAYS = {word: f"{way}s" for way in ("road", "trail", "river") for word in (f"{way}s", way)}


class ZoneKeys(Keys):
    """A part of the land with its own encounters or hazards. What it does not set is the terrain's."""

    advice: ClassVar = dict.fromkeys(
        ("speed", "lost", "sight", "harder", "forage"),
        "a zone never changes the going; set this on a terrain",
    )
    name: Label | None = key(None, "Default: from the id.")
    area: Name | None = key(None, "Two opposite corners, such as 1101-1805.")
    hexes: _Lines = key([], "Hexes, or chains such as 0101-0302.")
    around: Name | None = key(None, "The place or hex at its middle.")
    radius: Annotated[int, values.whole(0, MOST_RADIUS)] = key(1, "In hexes, or in a point crawl in links.")
    along: Annotated[str, choice(_WAYS)] | None = key(
        None, "Wherever one of these runs; with other keys for where it lies, only there."
    )
    links: _Lines = key([], "In a point crawl: links by their ends, such as ferry to priory.")
    known: Flag = key(Zone.known, "True puts it on the players' map.")
    about: Words | None = key(None, "Markdown that the players see, if the zone is known.")
    notes: Words | None = key(None, "Markdown for the GM only.")
    share: Odds = key(
        Zone.share, "How many of its encounters come from its own table, and not the terrain's."
    )
    encounter_chance: Odds | None = key(None, "At each check by day. Default: the terrain's.")
    encounters: AnyTable | None = key(None, "Default: the terrain's table.")
    night_chance: Odds | None = key(
        None, "At each check by night. Default: its encounter_chance, if it has one."
    )
    night_encounters: AnyTable | None = key(None, "Default: its table by day, if it has one.")
    hazard_chance: Odds | None = key(None, "At the day's one check. Default: the terrain's.")
    hazards: AnyTable | None = key(None, "Default: the terrain's table.")


class JourneyKeys(Keys):
    """A route to roll a log for."""

    name: Label | None = key(None, "Default: from the id.")
    origin: Name | None = key(None, "A place or a hex.", alias="from")
    via: Annotated[list[Name], up_to(MOST_VIAS, Name | list[Name])] = key([], "Places or hexes on the way.")
    to: Name | None = key(None, "A place or a hex.")
    season: Name | None = key(None, "Default: the first season written.")
    start: Name | None = key(None, "A day's number or a date. The first run uses the almanac's days from it.")
    pace: Name | None = key(None, "One of the region's paces. Default: the usual one.")
    runs: Annotated[int, values.whole(1, MOST_RUNS)] = key(Journey.runs, "How many logs of it to roll.")
    seed: values.Seed = key(Journey.seed, "Any text. Change it to roll this journey alone again.")


class PaceHarderKeys(Keys):
    """Points against the Navigator, added to those from terrain and weather."""

    advice: ClassVar = {"perception": _ONLY_NAVIGATION, "movement": _ONLY_NAVIGATION}
    navigation: Bonus = key(Pace.harder_navigation, "Above 0 is harder, and below 0 is easier.")


_Cost = Annotated[
    Scalar, checked(lambda node, report: values.words(node, report, LONGEST_COST), values.ANY_SCALAR)
]


class PaceKeys(Keys):
    """Another way to travel, such as carefully, in a hurry or by canoe."""

    advice: ClassVar = {
        "navigation": "write it as 'harder: {navigation: +5}'",
        "trail": "set 'trail_speed' under 'rules'; 'road: 0' keeps a pace off trails too",
    }
    name: Label | None = key(None, "Default: from the id.")
    about: _Cost | None = key(None, "A line that the players see, such as what this pace costs.")
    speed: Annotated[Fraction, value(lambda text: values.speed(text, zero=False))] = key(
        Pace.speed, "Multiplies every other speed, on roads and rivers too."
    )
    harder: PaceHarderKeys | None = key(None, "Points added to the navigation check.")
    road: Speed | None = key(None, "Replaces rules.road_speed; 0 keeps it off roads and trails.")
    river: Speed = key(Pace.river, "Its speed along a river, which it then follows like a road.")
    by_terrain: Annotated[dict[Id, Speed], by_id(MOST_TERRAIN)] = key(
        {}, "For each terrain named, a speed that replaces the terrain's own; 0 closes it.", alias="in"
    )


class EffectsKeys(Keys):
    """What weather does to travel."""

    text: Words | None = key(None, "Read aloud at the start of the day.")
    speed: Speed = key(WeatherEffects.speed, "Multiplies the terrain's speed; with 0, nobody travels.")
    sight: Sight = key(WeatherEffects.sight, "The furthest bracket that can be seen.")
    harder: HarderKeys | None = key(None, "Points added to checks.")
    causes: AnyTable | None = key(None, "Why a party goes wrong in this weather.")


class WeatherKeys(EffectsKeys):
    """One kind of weather."""

    name: Words | None = key(None, "Default: from the id.")
    lingers: Odds = key(Weather.lingers, "The chance that it stays for another day.")
    next: AnyTable | None = key(None, "Tomorrow's weather, in place of the season's table.")
    by_terrain: Annotated[dict[Id, EffectsKeys], by_id(MOST_TERRAIN)] = key(
        {}, "For each terrain named, what replaces these values there.", alias="in"
    )
