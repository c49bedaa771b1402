"""A bestiary's rows or notes become encounters, which tables find by name."""

from datetime import date

import pytest
from benchmark.other_programs import ods, xlsx

from support.reading import assert_problem, odds, read, region

ROWS = [["Name", "No. Appearing", "AC", "HD", "HP", "Morale", "Notes"],
        ["Wolf", "2-12", 7, "2+2", "11 (2d8+2)", 8, "They fear fire."],
        ["Ogre", 1, 5, 4, 19, "", ""]]  # fmt: skip
CSV = "".join(",".join(map(str, row)) + "\n" for row in ROWS)
BESTIARIES = {
    "csv": {"beasts.csv": CSV},
    "numbered": {"beasts.csv": "".join(f"{n or '#'},{it}\n" for n, it in enumerate(CSV.splitlines()))},
    "xlsx": {"beasts.xlsx": xlsx(Beasts=ROWS)},
    "ods": {"beasts.ods": ods(Beasts=ROWS)},
    "notes": {
        "beasts/Wolf.md": "---\nnumber: 2d6\nAC: 7\nHD: 2+2\nhp: 2d8+2\nMorale: 8\ntags: [beast]\n---\n"
        "They fear [[Fire|fire]].",
        "beasts/big/ogre-1.md": "---\nname: Ogre\nAC: 5\nHD: 4\nHP: 19\nMorale:\n---\n",
    },
}  # fmt: skip
HILLS = "terrain: {hills: {}}\n"


def creatures(vale):
    return {
        it.id: (str(it.name), str(it.number), str(it.hp), str(it.stats), str(it.notes))
        for it in vale.encounters
    }


@pytest.mark.parametrize("files", BESTIARIES.values(), ids=BESTIARIES)
def test_every_form_gives_the_same_creatures(files):
    vale = region(f"{HILLS}encounters: {{file: {next(iter(files)).split('/')[0]}}}", files)
    assert creatures(vale) == {
        "ogre": ("Ogre", "None", "None", "AC 5, HD 4, HP 19", ""),
        "wolf": ("Wolf", "2d6", "2d8+2", "AC 7, HD 2+2, Morale 8", "They fear fire."),
    }


def test_an_imported_table_finds_them_by_name_and_the_rest_are_left_out():
    files = {"beasts.csv": CSV + "Troll,1,4,6,,10,\n", "moor.md": "1. Wolves\n2. 1d4 ogres\n3. A drover\n"}
    loaded = read("terrain: {hills: {encounters: moor.md}}\nencounters: {file: beasts.csv}", files)
    table = loaded.region.land.tables["hills"].encounters
    assert {it.id: (str(it.number), bool(it.stats)) for it in table.odds} == {
        "wolf": ("2d6", True), "ogre": ("1d4", True), "A drover": ("None", False),
    }  # fmt: skip
    assert list(creatures(loaded.region)) == ["ogre", "wolf"]
    assert not loaded.warnings
    assert loaded.remarks[-1].endswith("beasts.csv:4:1: left out creatures that no table names: 'troll'")


def test_yaml_overrules_key_by_key():
    vale = region(HILLS + "encounters: {file: beasts.csv, Wolf: {number: 3}, imp: {}}", {"beasts.csv": CSV})
    assert creatures(vale)["Wolf"] == ("Wolf", "3", "2d8+2", "AC 7, HD 2+2, Morale 8", "They fear fire.")
    assert len(vale.encounters) == 3


def test_one_file_can_be_the_bestiary_and_its_tables():
    files = {"b.csv": "Name,AC,Forest,Hills\nWolf,7,1-4,1\nOgre,5,5-6,2-6\n"}
    vale = region(
        "terrain: {hills: {encounters: {file: b.csv, column: Hills}}}\nencounters: {file: b.csv}", files
    )
    assert odds(vale.land.tables["hills"].encounters) == {"wolf": "1/6", "ogre": "5/6"}
    assert creatures(vale)["wolf"][3] == "AC 7"


def test_a_note_for_fantasy_statblocks():
    note = """---
layout: Basic 5e Layout
date created: 2024-01-03
met: 2024-02-01
creature: Wolf
actions: [{name: Bite, desc: +4 to hit}]
---
"""
    vale = region(HILLS + "encounters: {file: b}", {"b/Old Grey.md": note})
    assert creatures(vale)["old-grey"][3] == "met 2024-02-01, creature Wolf, actions Bite: +4 to hit"


def test_none_in_a_dungeon_and_a_column_that_is_only_named_like_a_terrain():
    vale = region(HILLS + "encounters: {file: b.csv}", {"b.csv": "Name,Number,Space\nWolf,0 (2d6),5 ft\n"})
    assert creatures(vale)["wolf"] == ("Wolf", "2d6", "None", "Space 5 ft", "")


def test_a_long_cell_goes_to_the_notes_and_odd_figures_stay_as_they_are():
    long = "It can only be harmed by silver or by a blade that has been blessed."
    files = {"b.csv": f"Monster,Number,CR,Damage,Special\nWight,a few,1/2,1/1/6,{long}\n"}
    assert creatures(region(HILLS + "encounters: {file: b.csv}", files))["wight"][3:] == (
        "Number a few, CR 1/2, Damage 1/1/6", f"Special: {long}",
    )  # fmt: skip


@pytest.mark.parametrize(("name", "text", "place", "words"), [
    ("b.csv", "Name,HD\nGoblin,1-Jan", "b.csv:2:8", "may have made a date of '1-Jan'"),
    ("b.xlsx", xlsx(All=[["Name", "Number"], ["Orc", date(2026, 2, 8)]]), "b.xlsx[All]:2:2", "made a date"),
    ("b.csv", "Name,AC\nOrc,6\norc,5", "b.csv:3:1", "'orc' is given twice"),
    ("b.csv", "Name,AC\nOrc,6\n,5", "b.csv:3:", "this row has no name"),
    ("b.csv", "Orc,6\nElf,5", "2:20", "it needs a header with a column called Name"),
    ("b.csv", "d6,Name\n1-5,Orc\n6,Elf", "b.csv:2:1", "no table, so its column 'd6' would be ignored"),
], ids=range(6))  # fmt: skip
def test_an_unclear_bestiary_asks(name, text, place, words):
    assert_problem(f"{HILLS}encounters: {{file: {name}}}", place, words, {name: text})
