"""Small regions in which every row of the day grid comes up."""

from support.regions import grid, region_of

TABLES = """
    terrain:
      plain: {lost: DC 11, encounter_chance: 3-in-6, hazard_chance: 2-in-6, encounters: [$reavers, 2d4 elk]}
      hills: {speed: 1/2, lost: 3-in-6, encounter_chance: 2-in-6, night_encounters: [an owl, $reavers]}
      park: {like: plain, name: Park, lost: never, speed: 1}
      water: {encounters: [a pike], encounter_chance: 2-in-6}
    seasons:
      autumn: {roll: d6, 1-3: Clear, 4-5: $rain, 6: $fog}
    weather:
      rain: {speed: 3/4, in: {hills: {speed: 1/2}}}
      fog: {sight: closing, harder: {navigation: +5}, causes: [The fog hides the hills.]}
    encounters:
      reavers:
        number: 2d6
        horizon: Dust on the skyline.
        distant: {seems: Riders with spears., mistaken: Drovers with goads.}
        disposition: [{stance: approach}, {stance: disengage}]
    hazards:
      flood: {kind: disaster, threats: {speed: 1d4 hours, course: true}}
      mice: {threats: {provisions: 1d2 days}}
      bull: {threats: {course: true}}
"""
HEXES = """
    region: {name: Fell, seed: fell, hex_size: 3}
    paces:
      careful: {speed: 1/2, harder: {navigation: -5}}
      canoe: {river: 2, in: {water: 1}}
    map:
      legend: {p: plain, h: hills, w: water, k: park}
      grid: |
        p p h h h p p p
        p k h h h h p p
        p w w h k h h p
        p p w p h h h p
        k p p p p h p p
      roads: [0101-0401]
      rivers: [0701-0705]
    places:
      mill: {name: Mill, hex: 0402, known: true, encounter_chance: 3-in-6, encounters: [the miller]}
      isle: {name: Isle, hex: 0303}
      inn: {name: Inn, hex: 0601, safe: true}
    journeys:
      across: {from: 0101, to: 0201}
"""
POINTS = """
    region: {name: Fell, seed: fell}
    places:
      gate: {name: Gate}
      mill: {name: Mill, encounter_chance: 3-in-6, encounters: [the miller]}
      tor: {name: Tor}
      ford: {name: Ford, safe: true}
    links:
      - {from: gate, to: mill, distance: 9, terrain: plain, road: true}
      - {from: mill, to: tor, distance: 12, terrain: hills}
      - {from: gate, to: ford, distance: 6, terrain: park}
      - {from: ford, to: tor, distance: 21, terrain: plain}
      - {from: ford, to: mill, distance: 3, terrain: hills}
"""
NO_MAP = "region: {name: Fell, seed: fell, hex_size: 3}"
# The trails cross open water and a road, and the canoe keeps off them all.
TRAILS = HEXES.replace(
    "  rivers:", "  trails: [0301-0305, 0102-0802, 0402-0604-0805]\n      rivers:"
).replace("river: 2,", "river: 2, road: 0,")
LANDS = {"hexes": HEXES, "trails": TRAILS, "points": POINTS, "no map": NO_MAP}
_ZONES = """
    zones:
      march: {{name: the March, {}, share: 50%, encounters: [$reavers, a spy], hazards: [$bull, $flood]}}
      lane: {{name: the Lane, along: roads, encounter_chance: 5-in-6, hazard_chance: never}}
      hush: {{name: the Hush, {}, encounter_chance: 1-in-6, night_encounters: [bats], hazard_chance: 4-in-6}}
"""
ZONES = {
    "hexes": _ZONES.format("area: 0301-0604", "around: 0704"),
    "points": _ZONES.format("around: ford", "links: [ford to mill]"),
}
# Each cadence, system and kind of land, with and without players who roll; then other games' days.
SETTINGS = [
    ("hexes", "d20", "{day: 2, night: 1}", False),
    ("hexes", "osr", "watch", False),
    ("hexes", "d20", "hex", True),
    ("hexes", "osr", "hex", True),
    ("points", "d20", "hex", False),
    ("points", "osr", "{day: 1, night: 1}", False),
    ("points", "d20", "watch", True),
    ("no map", "d20", "hex", False),
    ("no map", "osr", "watch", False),
    ("trails", "d20", "watch", False, "watches: 3, trail_speed: 5/4"),
    ("trails", "osr", "{day: 2, night: 2}", True, "travel_hours: 8"),
    ("points", "d20", "watch", False, "travel_hours: 15, watches: 4"),
]


def day_region(
    land="hexes", system="d20", checks="{day: 1, night: 1}", players_roll=False, rules="", more=""
):
    navigator = "+0" if system == "osr" else "+2"
    return region_of(
        TABLES,
        LANDS[land],
        f"rules: {{system: {system}, checks: {checks}, players_roll: {str(players_roll).lower()}, {rules}}}",
        f"party: {{pace: 18, navigator: {navigator}, days_of_food: 30}}",
        more,
    )


def region_with(terrains, more):
    """A map with this many terrains, which differ in their going and their odds."""
    letters = "abcdefghijklmnopqrstuvwxyzABCD"[:terrains]
    kinds = (
        f"t{n}: {{name: Land {n}, speed: 1/{1 + n % 2}, lost: {2 + n % 3}-in-6,"
        f" hazard_chance: {2 + n % 2}-in-6, encounter_chance: {2 + n % 4}-in-6,"
        f" encounters: [elk, beast {letter}], hazards: [$bull, mud]}}"
        for n, letter in enumerate(letters)
    )
    rows = ["".join(letters[(6 * row + column) % terrains] for column in range(6)) for row in range(5)]
    return region_of(
        grid(rows, f"{{{', '.join(f'{letter}: t{n}' for n, letter in enumerate(letters))}}}"),
        f"terrain: {{{', '.join(kinds)}}}",
        "region: {seed: fell, hex_size: 3}\nparty: {pace: 18, days_of_food: 30}",
        "hazards: {bull: {threats: {course: true}}}",
        more,
    )


def starts_of(region):
    land = region.land
    if land.map:
        return [at for at, id in land.map.terrain.items() if land.terrain[id].speed]
    return list(land.places.values()) or [None]
