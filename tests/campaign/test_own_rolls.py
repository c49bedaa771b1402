"""The GM's own rolls for each day and each encounter."""

import re
from collections import Counter

import pytest

from support.regions import kit_of, region_of
from travelkit.dice.keyed import DiceKey
from travelkit.kit.text import roll_each_day, roll_each_encounter
from travelkit.procedures.travel.day_rolls import DayRolls
from travelkit.region.rules import Rules
from travelkit.rendering.tables.roll_tables import RollTables, own_tables

OWN_ROLLS = """
    rules:
      each_day: {Omen: $omens, Water found: 1d4 skins}
      each_encounter:
        Reaction: {roll: 2d6, 2-5: Hostile, 6-12: Wary}
        Distance: 4d6x10 yards
    tables:
      omens: [A white hare, $birds overhead]
      birds: [Crows]
"""


def each_day(yaml, number):
    rolled = roll_each_day(region_of(yaml), DayRolls.rolled(DiceKey("1").at(number), Rules()))
    return {label: str(text) for label, text in rolled.items()}


def test_each_day_has_every_label_in_order_with_its_text_rolled():
    days = [each_day(OWN_ROLLS, number) for number in range(50)]
    assert all(list(day) == ["Omen", "Water found"] for day in days)
    assert {day["Omen"] for day in days} == {"A white hare", "Crows overhead"}
    assert {day["Water found"] for day in days} == {f"{n} (1d4) skins" for n in range(1, 5)}


def test_one_roll_does_not_move_another():
    more = OWN_ROLLS.replace("{Omen:", "{Portent: $omens, Omen:")
    days = [each_day(more, number) for number in range(20)]
    assert [day["Omen"] for day in days] == [each_day(OWN_ROLLS, number)["Omen"] for number in range(20)]
    assert any(day["Omen"] != day["Portent"] for day in days)


def test_each_encounter_keeps_its_tables_odds():
    rolled = [roll_each_encounter(region_of(OWN_ROLLS), DiceKey(str(number))) for number in range(1800)]
    assert Counter(str(each["Reaction"]) for each in rolled)["Hostile"] == pytest.approx(500, abs=60)
    assert all(re.fullmatch(r"\d+0 \(4d6.10\) yards", str(each["Distance"])) for each in rolled)


BY_TERRAIN = """
    rules:
      each_encounter:
        Surprise: {roll: d6, 1-2: Caught out, 3-6: none}
        Distance: Far
    region: {encounters: [Wolves]}
    almanac: {days: 2, cards_per_terrain: 12}
    terrain:
      plain: {each_encounter: {Surprise: none}}
      forest: {each_encounter: {distance: Near, Cover: $cover}}
      copse: {like: forest, each_encounter: {Cover: Thin}}
      hills: {}
    tables: {cover: [Ferns]}
"""


def test_a_terrain_replaces_adds_and_leaves_out_rolls_and_none_is_not_printed():
    rolled = {
        queue.terrain.id: {tuple(f"{label} {text}" for label, text in card.own_rolls) for card in queue.cards}
        for queue in kit_of(region_of(BY_TERRAIN)).queues
    }
    assert rolled.pop("plain") == {("Distance Far",)}
    others = {
        "hills": ("Distance Far",),
        "forest": ("Distance Near", "Cover Ferns"),
        "copse": ("Distance Near", "Cover Thin"),
    }
    assert rolled == {id: {rolls, ("Surprise Caught out", *rolls)} for id, rolls in others.items()}


def test_a_terrains_rolls_are_among_the_tables_to_roll_on():
    region = region_of(BY_TERRAIN)
    titles = [table.title for table in own_tables(region, RollTables(region, in_full=True))]
    assert "Distance, each encounter in Forest and Copse" in titles
    assert "Cover, each encounter in Copse" in titles
