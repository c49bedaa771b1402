"""Text Mapper's other tile sets, its labels, and the options of its Obsidian plugin."""

from itertools import pairwise

import pytest

from support.reading import assert_problem, read, region, shown


def land(text, more="", name="m.txt"):
    return region(f"map: {{file: {name}}}\n{more}", {name: f"{text}\n0909 grass\n0908 grass"}).land


def first_hex(found):
    return found.map.terrain[found.map.layout.hex_at(1, 1)]


@pytest.mark.parametrize(
    ("terrain", "hexes"),
    [
        ("water", ["coastal", "deep_sea", "apoc-sea", "coast lighthouse", "ocean"]),
        (
            "mountains",
            ["mountain_ridges mountain_ridge", "clear extinct_volcano", "volcanoes", "apoc-mountain"],
        ),
        ("hills", ["green-hills", "green_hills green_hill_caves", "moors moor", "apoc-hill"]),
        ("forest", ["clear light_evergreen_forest", "green_hills deciduous_forest_hill", "forests"]),
        ("jungle", ["jungles", "jungle_hills jungle_hill"]),
        ("swamp", ["swamps fen", "mud_flats"]),
        (
            "desert",
            ["sandy_dunes dune", "rocky_deserts", "dead_lands", "barren_lands barren_land", "apoc-sand"],
        ),
        ("tundra", ["ice", "snow snow_field", "snow glacier"]),
        ("plain", ["clear grazing_land", "steppes steppe", "rough", "water island"]),
    ],
)
def test_every_tile_set_gives_its_terrain(terrain, hexes):
    assert {words: first_hex(land(f"0101 {words}")) for words in hexes} == dict.fromkeys(hexes, terrain)


def test_the_gms_terrain_outranks_a_tile_sets_word():
    assert first_hex(land("0101 ice mountain", "terrain: {ice: }")) == "ice"
    assert first_hex(land("0101 deep_sea", "terrain: {sea: {like: water}}")) == "sea"
    assert not land("0101 stone", "terrain: {stone: }").places


@pytest.mark.parametrize(
    ("rest", "places"),
    [
        ("clear capital_large_town", [("Town", "town")]),
        ("hills ruined-tower", [("Ruin", "ruin")]),
        ("mountains mountain_caves", [("Cave", "cave")]),
        ('grass starport-B size-7 "Ura"', [("Ura", "planet")]),
        ('grass "Notes/Mill|Old Mill"', [("Old Mill", "site")]),
        ('grass "[[Notes/Mill|Old Mill]]" 20', [("Old Mill", "site")]),
        ('forest "The Great Wood" 60 rotate(30) translate(0, -50)', []),
        ('forest "The Great Wood" 60 rotate(30) tower "Spire"', [("Spire", "tower")]),
        ('grass owner="The Duke" "Far" name="Ashby" village', [("Ashby", "village")]),
        ('grass owner="The Duke"', []),
    ],
)
def test_places_and_their_names(rest, places):
    assert [(str(place.name), place.symbol) for place in land(f"0101 {rest}").places.values()] == places


@pytest.mark.parametrize(
    ("options", "touches_0202"),
    [
        ("", {"0102", "0103", "0201", "0203", "0302", "0303"}),
        ("option swap-even-odd", {"0101", "0102", "0201", "0203", "0301", "0302"}),
        ("option horizontal", {"0102", "0302", "0201", "0301", "0203", "0303"}),
        ("option horizontal\noption swap-even-odd", {"0102", "0302", "0101", "0201", "0103", "0203"}),
    ],
)
def test_options_decide_which_hexes_touch(options, touches_0202):
    hexmap = land(f'0202 grass\n0101-0507 trail-right "Old Way" 30%\n{options}').map
    assert set(map(hexmap.layout.label, hexmap.layout.hex_at(2, 2).neighbours())) == touches_0202
    (road,) = hexmap.roads
    assert [hexmap.layout.label(at) for at in (road[0], road[-1])] == ["0101", "0507"]
    assert all(after in before.neighbours() for before, after in pairwise(road))


def test_a_map_is_read_out_of_an_obsidian_note():
    note = '# Isle\n1066 was a bad year.\n```text-mapper\n0101 forest\n0102 grass\n0101-0102 road "Way"\n```'
    found = read("map: {file: isle.md}", {"isle.md": note})
    assert list(found.region.land.map.terrain.values()) == ["forest", "plain"]
    assert "isle.md:6:1: skipped the label of a line" in "\n".join(shown(found.remarks))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("m.png", b"\x89PNG\r\n\x1a\n\0"),
        ("m.svg", b"<svg></svg>"),
        ("m.gz", b"\x1f\x8b\x08\0"),
        ("m.map", b'{"width": 2, "layers": []}'),
    ],
)
def test_another_programs_map_is_named_as_that(name, content):
    assert_problem(
        f"map: {{file: {name}}}", "1:13", "only Text Mapper and Worldographer maps are read", {name: content}
    )


@pytest.mark.parametrize(
    "line",
    [
        "0102 Moor: a drover sleeps in his cart",
        "0102 shrine beside the sea",
        "0102 Forest - charcoal burners",
        "0102 forest Crowfield",
        "0102 Verfallener Turm am See",
        "0102 vieille tour en ruine",
        "0102\thills\tGoats graze here.",
    ],
)
def test_a_line_of_a_hex_key_is_not_taken_for_tiles(line):
    files = {"m.txt": f'0101 grass "Crowfield"\n{line}'}
    assert_problem("map: {file: m.txt}", "m.txt:2:1", "reads like a hex key", files)


def test_a_file_with_text_below_each_hex_is_a_hex_key():
    text = "0101 Hills\nGoats graze.\n\n0102 Swamp\nEels breed."
    assert [str(place.notes) for place in land(text).places.values()] == ["Goats graze.", "Eels breed."]
    assert first_hex(land(text.replace("Goats", "# Goats").replace("Eels", "# Eels"))) == "hills"


def test_tiles_that_are_not_known_are_no_hex_key():
    assert first_hex(land("0101 forest gloop glop")) == "forest"
    assert first_hex(land("0101 Forest Keep")) == "forest"
    assert first_hex(land("0101 forest arrow3 dry windy high")) == "forest"
    assert first_hex(land("0101 forest ab cd ef\nab path M 0,0")) == "forest"
    files = {"m.txt": "0101 Red Scree\n0102 grass"}
    assert first_hex(region("map: {file: m.txt, legend: {red: hills, scree: hills}}", files).land) == "hills"


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Tessaly 0101 C553642-8", "Tessaly"),
        ("New  Tessaly     0101 X100000-0  N G  Ba Va  R", "New Tessaly"),
        ("61 Cygni\t0101\tA788899-C\tRi", "61 Cygni"),
        ("0101 Tessaly B564789-12 Ag Ni", "Tessaly"),
        ("0101 E200000-0 Va", "Planet"),
    ],
)
def test_a_traveller_world_is_a_planet(line, name):
    found = land(line)
    assert first_hex(found) == "space"
    (place,) = found.places.values()
    assert (str(place.name), place.symbol, found.map.layout.label(place.hex)) == (name, "planet", "0101")


@pytest.mark.parametrize(
    "line", ["Tessaly 0102 C55364-8", "Hex 0102 forest", "- 0102 forest", "**0102** forest"]
)
def test_a_hex_that_cannot_be_read_is_not_skipped(line):
    assert_problem("map: {file: m.txt}", "m.txt:2:1", "is not a hex", {"m.txt": f"0101 grass\n{line}"})
