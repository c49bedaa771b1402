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
        ("m.wxx", b"\x1f\x8b\x08\0"),
        ("m.map", b'{"width": 2, "layers": []}'),
    ],
)
def test_another_programs_map_is_named_as_that(name, content):
    assert_problem(f"map: {{file: {name}}}", "1:13", "only Text Mapper maps are read", {name: content})
