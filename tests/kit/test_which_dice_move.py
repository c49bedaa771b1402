"""Makes each edit that docs/dice.md lists, and looks at which dice have moved."""

import re
from functools import cache
from pathlib import Path

import pytest

from support.reading import read_folder, write
from travelkit.kit.rolling import roll_kit
from travelkit.kit.text import roll_each_day
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.procedures.travel.journey import run_journey
from travelkit.procedures.travel.journey_plan import JourneyPlan

DOC = (Path(__file__).parents[2] / "docs/dice.md").read_text(encoding="utf-8")
LISTED = dict(re.findall(r"(?m)^\| (.*) \| (.*) \|$", DOC)[1:])
# Every card shows a d1000, which tells whether its dice have moved.
REGION = """\
region: {seed: one, name: Vale, encounters: [$wolves], hazards: [$slide]}
party: {lookout: 0}
rules: {system: d20, each_day: {Omen: d1000, Find: Some $goods, Wind: d1000}}
almanac: {days: 2, cards_per_terrain: 2, seasons: [spring, winter]}
campaign: {day: 1}
terrain: {moor: {speed: 1}, fen: {}}
map: {grid: moor moor fen fen}
places: {cave: {hex: 0101, encounters: $wolves}, mill: {hex: 0401, encounters: $wolves}}
journeys: {raid: {from: 0101, to: 0401}, errand: {from: 0201, to: 0401, runs: 1}}
seasons: {spring: [$fog], winter: [$fog]}
weather: {fog: }
encounters: {wolves: {name: Wolves, number: d1000}}
hazards: {slide: }
tables: {goods: [d1000]}
"""
EDITS = {
    "Change a `name`, `about` or `notes`": [("Vale", "Dale, about: Hi"), ("moor: {", "moor: {name: Tops, ")],
    "Rename the region's folder, or rename or split its files": [("\nmap:", "\n---\nmap:")],
    "Change the party, a DC, a chance, a speed or the `system`": [
        ("lookout: 0", "lookout: 9"),
        ("d20", "osr"),
        ("speed: 1", "speed: 1/2, lost: DC 18, encounter_chance: always"),
    ],
    "Add, remove, reorder or reweight the rows of a table": [
        ("[$slide]", "[Mud, {text: $slide, weight: 2}]")
    ],
    "Change the map, or a journey's stops or pace": [
        ("moor moor fen fen", "fen moor moor fen"),
        ("m: 0201", "m: 0301"),
    ],
    "Ask for more days, cards or runs": [(": 2,", ": 3,"), ("runs: 1", "runs: 2")],
    "Add a terrain, a place, a season or a journey": [
        ("fen fen}", "fen fen hills}"),
        ("places: {", "places: {den: {hex: 0201}, "),
        ("winter: [$fog]", "winter: [$fog], autumn: [Sun]"),
        ("runs: 1}", "runs: 1}, back: {from: 0401, to: 0101}"),
    ],
    "Change anything under `campaign`": [("day: 1", "day: 9, at: mill, food: 2, found: [cave]")],
    "Respell the id of an encounter, a hazard or weather": [
        ("wolves", "dogs"),
        ("slide", "slip"),
        ("fog", "mist"),
    ],
    "Respell a terrain's id": [("moor", "Moor")],
    "Respell a place's id": [("cave", "Cave")],
    "Respell a season's id": [("winter", "Winter")],
    "Respell a journey's id": [("raid", "Raid")],
    "Respell a table's id": [("goods", "Goods")],
    "Respell a label under `each_day` or `each_encounter`": [("Omen", "Sign")],
    "Move a journey's `start`": [("raid: {", "raid: {start: 2, ")],
    "Change a journey's `seed`": [("raid: {", "raid: {seed: 2, ")],
    "Change `almanac.first_day`": [("almanac: {", "almanac: {first_day: 3, ")],
    "Change the region's `seed`": [("seed: one", "seed: two")],
}
CARDS = {"moor cards", "moor hazards", "fen cards", "fen hazards", "cave", "mill"}
MOVED = {
    "None": set(),
    "That terrain's cards and hazards": {"moor cards", "moor hazards"},
    "That place's cards": {"cave"},
    "That season's days": {"winter"},
    "That journey's logs": {"raid"},
    "What its `$name` gives inside a text": {"find"},
    "That label's rolls": {"omen"},
    "All cards and hazards": CARDS,
    "All": CARDS | {"spring", "winter", "raid", "errand", "omen", "find", "wind"},
}


@cache
def dice_of(yaml, folder):
    """A sample of the dice of each part of the kit."""
    region = read_folder(write(folder, {f"{folder.name}.yaml": yaml})).region
    kit = roll_kit(region)
    days = {season.id: next(calendar_days(region, season)).rolls for season in region.seasons}
    dice = {id: rolls.key.roll() for id, rolls in days.items()}
    dice |= zip(("omen", "find", "wind"), roll_each_day(region, days["spring"]).values(), strict=True)
    dice |= {queue.place.id: queue.cards[0].encounter.name for queue in kit.place_queues}
    for queues in kit.queues:
        dice[f"{queues.terrain.id} cards"] = queues.cards[0].encounter.name
        dice[f"{queues.terrain.id} hazards"] = queues.hazards[0].key.roll()
    for journey in region.journeys:
        dice[journey.id] = run_journey(JourneyPlan(region, journey), 1).days[0].rolls.key.roll()
    return {part.lower(): sample for part, sample in dice.items()}


@pytest.mark.parametrize("edit", LISTED)
def test_an_edit_moves_the_dice_that_the_docs_say(edit, tmp_path_factory, short_forecasts):
    edited = REGION
    for old, new in EDITS[edit]:
        assert old in edited
        edited = edited.replace(old, new)
    before = dice_of(REGION, tmp_path_factory.getbasetemp() / "unedited")
    after = dice_of(edited, tmp_path_factory.mktemp("edited"))
    assert {part for part in before if before[part] != after[part]} == MOVED[LISTED[edit]]
