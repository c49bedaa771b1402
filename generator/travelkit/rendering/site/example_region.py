"""The worked example's region: one terrain and one short journey, played by a real region's rules."""

from dataclasses import replace
from fractions import Fraction

from travelkit.dice.expression import Dice
from travelkit.dice.table import Table
from travelkit.geography.hexes import Layout
from travelkit.geography.hexmap import HexMap
from travelkit.region.encounters import Disposition, Encounter, LookoutReading
from travelkit.region.hazards import Hazard
from travelkit.region.land import Land, Link, Place, Tables, Terrain
from travelkit.region.model import AlmanacSettings, Journey, Region
from travelkit.region.terms import DC, Mode, Stance
from travelkit.region.text import Text
from travelkit.region.weather import ALWAYS_FAIR, Cause
from travelkit.rendering.site.local_rules import LocalRules
from travelkit.wording.example import EXAMPLE_WORDS, ExampleWords

SEED = "a worked example"
PLANNED_DAYS = Fraction(3, 2)
FEWEST_HEXES = 2
MOST_HEXES = 10
MOST_DAYS_A_HEX = 2
_SYMBOLS = {Mode.FOOT: "hills", Mode.SHIP: "water", Mode.STARSHIP: "space"}


def example_region(local_rules: LocalRules) -> Region:
    words = EXAMPLE_WORDS[local_rules.rules.mode]
    land = _land(local_rules, words)
    return Region(
        id="example",
        name=Text(),
        rules=local_rules.rules,
        party=replace(local_rules.party, days_of_food=None),
        pace=local_rules.pace,
        land=land,
        seasons=(ALWAYS_FAIR,),
        almanac=AlmanacSettings((ALWAYS_FAIR,)),
        journeys=(Journey("example", Text(), tuple(land.places.values()), ALWAYS_FAIR),),
        seed=SEED,
    )


def _land(local_rules: LocalRules, words: ExampleWords) -> Land:
    terrain = _terrain(local_rules, words)
    origin = Place("origin", Text.plain(words.origin), known=True)
    goal = Place("goal", Text.plain(words.goal), known=True)
    # Hexes that take weeks to cross would make a tale of weeks.
    hex_size = min(local_rules.hex_size, local_rules.pace * MOST_DAYS_A_HEX)
    land = Land(
        {terrain.id: terrain}, hex_size=hex_size, unit=local_rules.unit, tables={terrain.id: _tables(words)}
    )
    distance = local_rules.pace * PLANNED_DAYS
    if local_rules.on_hexes:
        steps = max(FEWEST_HEXES, min(MOST_HEXES, round(distance / land.hex_size)))
        layout = Layout()
        rows = steps // 2 + 3
        hexes = [layout.hex_at(column + 1, row + 1) for column in range(steps + 3) for row in range(rows)]
        land = replace(land, map=HexMap(layout, dict.fromkeys(hexes, terrain.id)))
        origin = replace(origin, hex=layout.hex_at(2, rows - 1))
        goal = replace(goal, hex=layout.hex_at(2 + steps, 2))
    else:
        land = replace(land, links=(Link((origin.id, goal.id), distance, terrain.id),))
    return replace(land, places={origin.id: origin, goal.id: goal})


def _terrain(local_rules: LocalRules, words: ExampleWords) -> Terrain:
    return Terrain(
        "open",
        Text.plain(words.terrain),
        _SYMBOLS[local_rules.rules.mode],
        # Hard enough for even the best Navigator to go wrong.
        lost=DC(max(12, local_rules.party.navigator + 8)),
        causes=Table.of([Cause(Text.plain(words.cause))]),
    )


def _tables(words: ExampleWords) -> Tables:
    encounters = Table.of([raiders(words)])
    return Tables(
        "open",
        encounters=encounters,
        night_encounters=encounters,
        hazards=Table.of([Hazard("delay", Text.plain(words.hazard), speed=Dice(1, 4))]),
    )


def raiders(words: ExampleWords) -> Encounter:
    return Encounter(
        "raiders",
        Text.plain(words.raiders),
        Table.of([Disposition((Stance.APPROACH,) * 3)]),
        perception=1,
        horizon=Text.plain(words.horizon),
        distant=LookoutReading(Text.plain(words.disguise), Text.plain(words.mistake)),
        closing=LookoutReading(Text.plain(words.truth), Text.plain(words.all_well)),
    )
