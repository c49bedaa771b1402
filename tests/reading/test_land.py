"""Terrain, maps, places, links and journeys."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.reading import assert_problem, read, region, shown
from travelkit.dice.checks import Chance
from travelkit.geography.hexes import Layout
from travelkit.problems import Refusal
from travelkit.reading.builtin import built_in
from travelkit.region.land import BUILT_IN_TERRAIN, Link
from travelkit.region.public import public_view
from travelkit.region.rules import ENGLISH
from travelkit.region.terms import Harder, Mode, WrongTurn
from travelkit.routing.journey_ground import ground_for

EVERY_TERRAIN = "terrain: {odd: , " + ", ".join(f"{id}: " for id in BUILT_IN_TERRAIN) + "}"
MAPPER = """
# A small isle
0101 light-green firs thorp "Crow's $5 *Inn*" 20
0102 water
0103 dark-grey swamp2
0201 soil forest-hill
0202 white mountain cave
0203 gloop "Pit"
03.01 sand tower
0302 green
0302 "Pit"
030301 rock
-0101 ocean
0101-0302 trail "Old way"
0100-0103 river
0101-0103 cliff
gloop attributes fill="green"
include https://example.org/never-fetched.txt
"""


def grid(rows, more=""):
    legend = "{p: plain, h: hills, w: water}"
    return f"map:\n  legend: {legend}\n  grid: |\n" + "".join(f"    {row}\n" for row in rows) + more


def labelled(hexmap):
    return {hexmap.layout.label(at): id for at, id in hexmap.terrain.items()}


def labels(hexmap, lines):
    return [" ".join(map(hexmap.layout.label, line)) for line in lines]


def test_terrain_inherits_what_it_does_not_set():
    land = region("""
        terrain:
          peaks: {like: Mountains, harder: {perception: 1}, encounter_chance: 3-in-6}
          mountains: {speed: 1/3, name: Fells, about: High.}
          reef:
          marsh:
    """).land
    terrain = land.terrain
    peaks = terrain["peaks"]
    assert (peaks.symbol, peaks.speed, peaks.lost) == ("mountains", Fraction(1, 3), Chance(3))
    assert (peaks.harder, land.tables["peaks"].night_chance) == (Harder(0, 1, 2), Chance(3))
    assert (str(peaks.name), bool(peaks.about)) == ("Peaks", False)
    assert (terrain["reef"].symbol, terrain["marsh"].symbol) == ("reef", "swamp")


@pytest.mark.parametrize(
    ("mode", "passable"),
    [
        (Mode.FOOT, {"odd", *BUILT_IN_TERRAIN} - {"water", "space"}),
        (Mode.SHIP, {"odd", "water"}),
        (Mode.STARSHIP, {"odd", "space"}),
    ],
)
def test_built_in_terrain_fits_the_mode(mode, passable):
    vale = region(f"region: {{mode: {mode}}}\n{EVERY_TERRAIN}")
    assert {id for id, terrain in vale.land.terrain.items() if terrain.speed} == passable
    for terrain in vale.land.terrain.values():
        assert len(terrain.causes.odds) >= 5
        for error in WrongTurn:
            assert sum(cause.fits("any", error) for cause in terrain.causes.odds) >= 3


def test_nothing_built_in_takes_a_starship_for_a_walk():
    vale = region(f"region: {{mode: starship}}\n{EVERY_TERRAIN}\nencounters: {{a: , b: {{kind: flavour}}}}")
    tables = [terrain.causes for terrain in vale.land.terrain.values()] + [
        met.disposition for met in vale.encounters
    ]
    texts = [row.text for table in tables for row in table.odds]
    texts += [text for weather in vale.weather.values() for text in (weather.name, weather.effects.text)]
    assert not re.search(r"(?i)\b(march|camp|rain|fog|ground|walk|sail|wind)", " ".join(map(str, texts)))


@pytest.mark.parametrize("rows", [["p h .", "w p p"], ["ph.", "", "wpp"], ["plain hills .", " water p p"]])
def test_a_grid_runs_from_the_top_left(rows):
    hexmap = region(grid(rows).replace("    \n", "\n")).land.map
    assert labelled(hexmap) == {
        "0101": "plain",
        "0201": "hills",
        "0102": "water",
        "0202": "plain",
        "0302": "plain",
    }


def test_layout_roads_and_the_terrain_in_use():
    more = "  top: pointy\n  shifted: odd\n  roads: 0101 – 0401\nterrain: {base: , hills: {like: base}}"
    found = read(grid(["h p p p"], more))
    land = found.region.land
    assert land.map.layout == Layout(pointy=True, even_shifted=False)
    assert labels(land.map, land.map.roads) == ["0101 0201 0301 0401"]
    assert (list(land.terrain), found.warnings) == (["hills", "plain"], ())


def test_a_wide_map_has_longer_labels():
    vale = region(grid(["p" * 120], "journeys: {a: {from: 0101, via: 110.1, to: 120001}}"))
    assert [vale.land.map.layout.label(at) for at in vale.journeys[0].stops] == ["001001", "110001", "120001"]


def test_a_point_crawl():
    vale = region("""
        region: {hex_size: 1}
        places: {mill: {known: yes, symbol: Thorp}, abbey: {name: St Bee's, known: yes}, cave: }
        links:
          - {from: mill, to: st bee’s, distance: 24, terrain: hill, road: true, known: true}
          - {from: cave, to: abbey, distance: 1.5}
    """)
    assert vale.land.links == (
        Link(("mill", "abbey"), 24, "hills", road=True, known=True),
        Link(("cave", "abbey"), Fraction(3, 2), "plain"),
    )
    assert (vale.pace, vale.land.places["mill"].symbol) == (12, "village")
    assert [stop.id for stop in vale.journeys[0].stops] == ["mill", "cave"]


def test_a_secret_link_has_no_say_in_which_terrain_is_described():
    yaml = "terrain: {bog: {about: Wet.}}\nplaces: {a: , b: }\n"
    yaml += "links: [{from: a, to: b, distance: 6, terrain: WHICH}]"
    for which in ("bog", "hills"):
        (described,) = public_view(region(yaml.replace("WHICH", which))).land.terrain.values()
        assert str(described.about) == "Wet."


def test_the_default_journey_joins_places_that_are_far_apart():
    places = "places: {isle: {hex: 0901}, near: {hex: 0201}, far: {hex: 0601}, home: {hex: 0101, known: yes}}"
    (journey,) = region(grid(["ppppppwwp"], places)).journeys
    assert str(journey.name) == "Home to Far"


def test_the_default_journey_is_a_fortnight_at_most():
    (journey,) = region(grid(["p" * 90])).journeys
    assert str(journey.name) == "0101 to 2901"


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.text("pww", min_size=5, max_size=5), min_size=3, max_size=3), st.booleans())
def test_a_default_journey_can_always_be_made(rows, road):
    more = "  roads: [0201-0203]\n" * road + "places: {a: {hex: 0101}, b: {hex: 0302}, c: {hex: 0503}}"
    try:
        vale = region(grid(rows, more))
    except Refusal as refusal:
        assert "no journey to be made" in str(refusal)
    else:
        ground = ground_for(vale, vale.journeys[0])
        assert ground.way(ground.stops[0], 1)


def test_a_text_mapper_map():
    found = read("map: {file: m.txt, legend: {forest-hill: hills}}", {"m.txt": MAPPER})
    land = found.region.land
    assert labelled(land.map) == {
        "0101": "forest", "0102": "water", "0103": "swamp", "0201": "hills", "0202": "mountains",
        "0203": "plain", "0301": "desert", "0302": "plain", "-0101": "water",
    }  # fmt: skip
    assert labels(land.map, land.map.roads + land.map.rivers) == ["0101 0201 0302", "0100 0101 0102 0103"]
    assert {id: (str(place.name), place.symbol, place.known) for id, place in land.places.items()} == {
        "crows-5-inn": ("Crow's $5 *Inn*", "village", False),
        "cave-0202": ("Cave", "cave", False),
        "pit": ("Pit", "site", False),
        "tower-0301": ("Tower", "tower", False),
        "pit-0302": ("Pit", "site", False),
    }
    remarks = "\n".join(shown(found.remarks))
    for words in ("m.txt:2:1: took 'light-green firs thorp' for forest", "add 'gloop' to the legend"):
        assert words in remarks
    for skipped in ("another level", "a line of 'cliff'", "a style", "an include"):
        assert f"skipped {skipped}" in remarks


def test_gaps_in_a_text_mapper_line_are_filled_its_own_way():
    hexmap = region("map: {file: m.txt}", {"m.txt": "0101 grass\n0102 grass\n0101-0501-0304 road"}).land.map
    assert labels(hexmap, hexmap.roads) == ["0101 0201 0301 0401 0501 0502 0503 0403 0304"]


def test_the_gm_can_take_over_imported_places_and_words():
    yaml = "map: {file: m.txt}\nterrain: {gloop: }\nplaces: {tower-0301: {known: yes}, inn: {hex: 0101}}"
    land = region(yaml, {"m.txt": MAPPER}).land
    tower = land.places["tower-0301"]
    assert (tower.known, tower.symbol, land.map.layout.label(tower.hex)) == (True, "tower", "0301")
    assert "crows-5-inn" not in land.places
    assert labelled(land.map)["0203"] == "gloop"


@pytest.mark.parametrize(
    ("keys", "text", "place", "words"),
    [
        ("", "0101 grass\n102 hill", "m.txt:2:1", "not a hex or a line"),
        ("", "# nothing", "1:13", "no hexes"),
        ("", "1.1 grass\n201.1 grass", "m.txt:1:1", "limit of 200 x 200"),
        ("top: pointy", "0101 grass", "1:25", "flat tops"),
    ],
)
def test_mistakes_in_a_text_mapper_map(keys, text, place, words):
    assert_problem(f"map: {{file: m.txt, {keys}}}", place, words, {"m.txt": text})


@pytest.mark.parametrize("mode", list(Mode))
def test_no_built_in_reason_for_a_wrong_turn_brings_its_own_weather(mode):
    words = "squall|haze|cloud|mist|fog|rain|snow|wind|sun|steam|dust|ice|hot"
    weather = rf"(?i)(?<!old |ast |ant )\bstorm|\b({words})\b"
    usual = built_in(mode, ENGLISH)
    tables = [terrain["causes"] for terrain in (*usual.terrain.values(), usual.like_nothing)]
    texts = [str(cause.text) for table in tables for cause in table.odds]
    assert len(texts) > 50
    assert [text for text in texts if re.search(weather, text)] == []


def test_the_default_journey_keeps_a_link_in_the_regions_name():
    vale = region("region: {name: '[Vale](lore.md)'}", {"pages/players/lore.md": "Old."})
    assert vale.journeys[0].name.html("../").startswith('Across <a href="../pages/lore.html"')


def test_the_usual_pace_is_named_and_is_the_one_that_journeys_take():
    for journeys in ("", "journeys: {walk: }"):
        vale = region(f"terrain: {{hills: }}\n{journeys}")
        assert vale.journeys[0].pace is vale.paces[0]
        assert str(vale.paces[0].name) == "Usual"
