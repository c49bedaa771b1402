"""A hex key gives the same places however it is kept, and asks where it is unclear."""

import pytest
from benchmark.other_programs import feature, ods, wxx, xlsx

from support.reading import assert_problem, problems, read, region
from travelkit.region.public import public_view

GRID = "map: {grid: 'p p p', legend: {p: plain}}\n"
ROWS = [["Hex", "Name", "Terrain", "Notes"], [101, "Gull Rock", "Hills", "Gulls nest here."],
        [201, "", "Forest", "A shepherd, far from home."], [301, "", "Swamp", ""]]  # fmt: skip
CSV = """\
Hex,Name,Terrain,Notes
0101,Gull Rock,Hills,Gulls nest here.
0201,,Forest,"A shepherd, far from home."
0301,,Swamp,
"""
LAST_TWO = "0201 Forest: a shepherd, far from home.\n0301 Swamp\n"
KEYS = {
    "commas": {"key.csv": CSV},
    "a title and a total": {"key.csv": f"Hexes of the vale,,,\n\n{CSV}\nTotal,3,,\n"},
    "numbered": {"key.csv": "\n".join(f"{n or ''},{it}" for n, it in enumerate(CSV.splitlines()))},
    "no leading zeros": {"key.csv": CSV.replace("\n0", "\n")},
    "dotted": {"key.csv": CSV.replace("01,", ".01,")},
    "xlsx": {"key.xlsx": xlsx(Key=ROWS, Beasts=[["Name", "AC"], ["Wolf", 7]])},
    "ods": {"key.ods": ods(Key=ROWS)},
    "a table in a note": {"key.md": "# Key\n\n| Hex | Name | Terrain | Notes |\n|-|-|-|-|\n" + "".join(
        "| {} | {} | {} | {} |\n".format(*row) for row in ROWS[1:])},
    "headings": {"key.md": "# Key\nBy me.\n## 0101 Gull Rock (Hills)\nGulls nest here.\n"
                 "## 0201\n**Terrain:** Forest\n\nA shepherd, far from home.\n"
                 "## Hex 0301 - Swamp\n# Rumours\nNone."},
    "lines": {"key.txt": f"0101 Gull Rock – Hills – Gulls nest here.\n{LAST_TWO}"},
    "wrapped lines": {"key.txt": f"0101 Hills. Gull Rock. Gulls\n  nest here.\n\n{LAST_TWO}"},
    "bold": {"key.md": "**0101 Gull Rock (Hills).** Gulls nest here.\n\n"
             "**0201** Forest: a shepherd, far from home.\n\n- 0301: swamp\n"},
    "notes": {
        "key/0101 Gull Rock.md": "---\nhex: 0101\nterrain: hills\ntags: [hex]\n---\n# Gull Rock\n"
        "[[Birds|Gulls]] nest here. %% or terns %%\n![[gull.png]]",
        "key/west/0201.md": "---\nhex: '0201'\nterrain: Forest\n---\nA shepherd, far from home.",
        "key/0301.md": "hex:: 0301\nterrain:: swamp\n",
        "key/Index.md": "See the others.",
        "key/.trash/Old.md": "---\nhex: 0101\n---\nGone.",
    },
}  # fmt: skip


def places(vale):
    label = vale.land.map.layout.label
    return [(label(it.hex), str(it.name), str(it.notes)) for it in vale.land.places.values()]


def keyed(text, name="key.csv", more=""):
    return region(f"{GRID}places:\n  file: {name}\n{more}", {name: text})


@pytest.mark.parametrize("files", KEYS.values(), ids=KEYS)
@pytest.mark.parametrize(
    "yaml", ["map: {file: KEY}", GRID + "places: {file: KEY}", "map: {file: KEY}\nplaces: {file: KEY}"]
)
def test_every_form_gives_the_same_places(files, yaml):
    vale = region(yaml.replace("KEY", next(iter(files)).split("/")[0]), files)
    assert places(vale) == [
        ("0101", "Gull Rock", "Gulls nest here."),
        ("0201", "Hex 0201", "A shepherd, far from home."),
    ]
    assert list(vale.land.map.terrain.values()) == (
        ["plain"] * 3 if GRID in yaml else ["hills", "forest", "swamp"]
    )
    assert not public_view(vale).land.places


@pytest.mark.parametrize(("line", "name", "notes"), [
    ("0101 Black Hills", "Black Hills", ""),
    ("0101 Ruined tower above a lake", "Hex 0101", "Ruined tower above a lake"),
    ("0101 Wolves (2d4) den here.", "Hex 0101", "Wolves (2d4) den here."),
    ("0101 Haunted forest: wolves", "Hex 0101", "Haunted forest: wolves"),
    ("0101 St. Anne's Well: it is dry.", "Hex 0101", "St. Anne's Well: it is dry."),
    ("0101. Old mill: it is empty.", "Old mill", "It is empty."),
    ("## 0101 St. Anne's Well, the dry\nIt holds\n1200 gp.", "St. Anne's Well, the dry", "It holds 1200 gp."),
    ("## 0101 Mill\n### Cellar\nRats.", "Mill", "Cellar Rats."),
    ("## 0101 Mill\n### **Cellar** (locked)\nRats.", "Mill", "Cellar (locked) Rats."),
    ("## 0101 Mill (burnt)", "Mill (burnt)", ""),
    ("## [[0101 Mill]]\nRats.", "Mill", "Rats."),
    ("## Hex: 0101 Mill\nHex: a curse.", "Mill", "Hex: a curse."),
])  # fmt: skip
def test_no_word_of_an_entry_is_lost(line, name, notes):
    assert places(keyed(line, "key.md")) == [("0101", name, notes)]


def test_other_columns_join_the_notes_and_a_type_gives_the_symbol():
    [place] = keyed("Hex,Location,Type,Lord,Notes\n0101,Crow End,Village,Ulf,Poor.").land.places.values()
    assert (place.id, place.symbol, str(place.notes)) == ("crow-end", "village", "Lord: Ulf Poor.")


@pytest.mark.parametrize(("name", "text", "seen"), [
    ("key.csv", "Hex,Name,Description,About,Players\n0101,Mill,A trap.,A lie.,Not yet", None),
    ("key.csv", "Hex,Name,Known,Description\n0101,Mill,x,A trap.", ""),
    ("key.csv", "Hex,Name,Public,Notes\n0101,Mill,A wheel.,A trap.", None),
    ("key.csv", "Hex,Name,Known,Public,Notes\n0101,Mill,yes,A wheel.,A trap.", "A wheel."),
    ("key.csv", "Hex,Name,Public,Description,Notes\n0101,Mill,TRUE,A wheel.,A trap.", "A wheel."),
    ("key.csv", "Hex,Name,Public,Description\n0101,Mill,no,A trap.", None),
    ("key.md", "## 0101 Mill\nKnown: yes\n**Public:** A wheel.\nA trap.", "A wheel."),
    ("key.md", "## 0101 Mill\nPublic: yes\n\nA wheel. %% A trap. %%", "A wheel."),
    ("key.md", "## 0101 Mill\nPublic: yes\nA wheel.\n**Notes:** A trap.", "A wheel."),
    ("key.md", "## 0101 Mill\nPublic: yes\nA wheel.\n### Treasure\nA ruby.", "A wheel."),
    ("key.csv", "Hex,Name,Public (true/false),Description (GM),Description\n0101,Mill,x,Trap,Old.", "Old."),
    ("key.csv", "Hex,Name,Public,Description (short),Description (full)\n0101,Mill,x,Old.,A trap.", "Old."),
])  # fmt: skip
def test_text_is_the_gms_unless_it_is_marked_public(name, text, seen):
    shown = [str(it.about) for it in public_view(keyed(text, name)).land.places.values()]
    assert shown == ([] if seen is None else [seen])


def test_a_name_that_is_marked_as_the_gms_is_not_shown():
    vale = keyed("Hex,Name (GM only),Name (players),Known\n0101,Ghoul lair,Mill,yes")
    assert places(public_view(vale)) == [("0101", "Mill", "")]


def test_a_note_is_named_after_its_file_and_not_its_location():
    files = {"key/Mill.md": "---\nhex: 0101\nlocation: Vale\n---\n"}
    assert places(region(GRID + "places: {file: key}", files)) == [("0101", "Mill", "location: Vale")]


def test_a_hex_that_has_only_supplies_is_a_place():
    assert [it.supplies for it in keyed("Hex,Supplies\n0101,yes\n0201,no").land.places.values()] == [True]


@pytest.mark.parametrize("line", ["## Ford (0201)", "**0201 Ford** Wet.", "201 Ford: wet", "0201a Ford"])
def test_a_line_that_is_nearly_an_entry_is_warned_of(line):
    [warning] = read(GRID + "places: {file: key.md}", {"key.md": f"## 0101 Mill\n{line}"}).warnings
    assert "is not read as a hex's entry" in str(warning)


def test_a_block_of_code_in_one_file_is_remarked_on():
    loaded = read(GRID + "places: {file: key.md}", {"key.md": "## 0101 Mill\n```\nAC 6\n```"})
    assert "left out a picture or a block of code" in loaded.remarks[0]


def test_public_text_with_a_secret_in_it_is_refused():
    files = {"key.md": "## 0101 Mill\nPublic: yes\n\nA wheel.\n\nGM only: a trap."}
    [problem] = problems(GRID + "places: {file: key.md}", files)
    assert "GM only" in problem


def test_yaml_overrules_key_by_key_and_loses_no_entry():
    vale = keyed(CSV, more="  gull-rock: {known: true, supplies: true}\n  hut: {hex: 0201}")
    rock = vale.land.places["gull-rock"]
    assert (rock.known, rock.safe, str(rock.notes)) == (True, True, "Gulls nest here.")
    assert [name for _, name, _ in places(vale)] == ["Gull Rock", "Hut", "Hex 0201"]


def test_a_place_may_still_be_called_file():
    assert places(region(GRID + "places: {file: {hex: 0101}}")) == [("0101", "File", "")]


def test_an_entry_takes_over_what_the_map_has_in_its_hex():
    things = (feature("0101", "Tower"), feature("0201", "Cave", "Wolf Den", secret=True))
    files = {"m.wxx": wxx(["ppp"], *things), "key.csv": CSV}
    vale = region("map: {file: m.wxx}\nplaces: {file: key.csv}", files)
    assert {it.id: it.symbol for it in vale.land.places.values()} == {
        "gull-rock": "tower",
        "hex-0201": "site",
        "wolf-den": "cave",
    }


def test_check_says_what_was_left_out():
    remarks = "\n".join(read(GRID + "places: {file: key}", KEYS["notes"]).remarks)
    for said in ("left out what has no hex: 'Index'", "left out a picture", "left out the key's terrain",
                 "read 3 hexes and 2 places from 'key'; the players know of none"):  # fmt: skip
        assert said in remarks


@pytest.mark.parametrize(("name", "text", "place", "words"), [
    ("key.csv", "Hex,Name\n0909,Mill", "key.csv:2:", "hex 0909 is not on the map"),
    ("key.csv", "Hex,Name\nA1,Mill", "key.csv:2:1", "'A1' is not one hex"),
    ("key.csv", "Hex,Name\n1.01,Mill\n1.1,Ford", "key.csv:3:1",
     "a 0 off the end of '1.1'; write it as 0110"),
    ("key.csv", "Hex,Notes\n0101,Rats\n,and more rats", "key.csv:3:", "this row has no hex"),
    ("key.csv", "Hex,Notes\n0101,Rats, and bats\n0201,Cats", "key.csv:2:", "'and bats' has no header"),
    ("key.csv", "Hex,Name,Hex,Name\n0101,Mill,0201,Ford", "key.csv:1:1", "two columns are headed 'Hex'"),
    ("key.csv", "Hex,Name,Known\n0101,Mill,rumoured", "key.csv:2:", "'rumoured' is not yes or no"),
    ("key.csv", "Hex,Terrain\n0101,Hills\n0101,Swamp", "key.csv:3:", "this hex is 'Hills' at"),
    ("key.csv", "Where,Name\n0101,Mill", "2:16", "it needs a column or a property called Hex"),
    ("key.txt", "0101-0103 Sea", "key.txt:1:1", "is for several hexes"),
    ("key.txt", "0101 Mill: it holds\n1010 gp in sacks", "key.txt:2:1", "could be a hex, or more of"),
    ("key.xlsx", xlsx(North=ROWS, South=ROWS), "2:16", "choose a 'heading': 'North' or 'South'"),
    ("key.docx", "", "2:16", "is not a .csv, .tsv, .xlsx, .ods, .md or .txt file"),
], ids=lambda it: it if isinstance(it, str) and len(it) < 40 else "")  # fmt: skip
def test_an_unclear_key_asks(name, text, place, words):
    assert_problem(f"{GRID}places: {{file: {name}}}", place, words, {name: text})


def test_a_key_that_is_the_map_must_give_terrain_that_is_known():
    files = {"key.csv": "Hex,Terrain\n0101,Moonscape\n0201,Dense forest"}
    assert_problem("map: {file: key.csv}", "key.csv:2:6", "'Moonscape' is not a terrain (1 hex)", files)
    vale = region("map: {file: key.csv, legend: {moonscape: desert}}", files)
    assert list(vale.land.map.terrain.values()) == ["desert", "forest"]
    assert_problem("places: {file: key.csv}", "1:16", "a hex key needs a map", files)
