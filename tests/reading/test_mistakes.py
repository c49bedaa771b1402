"""Bad input, with the place and the words of the one problem that it must give."""

import pytest

from support.reading import assert_problem, hills, problems, read, shown

MAP = "map:\n  legend: {p: plain, w: water}\n  grid: |\n    p p w p\n    p p w p\n"
PLACES = "places: {mill: , abbey: , cave: }\n"

YAML_TRAPS = [
    (hills("[1,000 gp]"), "3:18", "splits '1,000 gp'; put this in quotes"),
    (hills("[wolves (lean, hungry)]"), "3:18", "put this in quotes"),
    (hills("[{text: Cold, wet men, weight: 2}]"), "3:31", "leaves 'wet men' on its own"),
    (hills("\n      - Camp #2"), "4:9", "YAML drops '#2' as a comment"),
    (hills("\n      - #1 bandit"), "4:8", "YAML drops '#1 bandit'"),
    (hills("\n      - &co traders"), "4:9", "YAML drops '&co'"),
    (hills("\n      - !Danger ahead"), "4:9", "YAML drops '!Danger'"),
    (hills("\n      - Ambush: 2d6 bandits"), "4:9", "put this in quotes"),
    (hills("\n      - *Very* large bears"), "4:14", "put this in quotes"),
    (hills("\n      - **Ogre**"), "4:10", "put this in quotes"),
    (hills("\n      - *Ogre"), "4:9", "put it in quotes"),
    (hills("\n      - `2d6` coins"), "4:9", "put this in quotes"),
    (hills('\n      - "Lucky" Jack'), "4:17", "goes on after its closing quote"),
    ("region:\n  about: [Lore](lore.md) is here", "2:16", "put this in quotes"),
    ("region:\n  name: Vale: the return", "2:13", "put this text in straight quotes"),
    ("region:\n  name: 'Vale\n  seed: 2\n", "2:9", "quote is never closed"),
    ('region:\n  name: "C:\\games"', "2:12", "backslash"),
    ("region:\n\tname: Vale", "2:1", "indented with a tab"),
    ("region:\n  name: Vale\n seed: 2", "3:2", "does not line up"),
    ("region:\n  name:Vale", "2:3", "with a space after the colon"),
    ("region:\n  name: Vale\n  seed 2\n  paper: a4", "3:3", "needs a key, a colon and a space"),
    (hills("[wolves, bears"), "3:17", "never closed"),
    ("```yaml\nregion:\n```", "1:1", "backticks"),
    ("tables: &all\n  a: *all", "2:6", "inside the very thing"),
    ("region:\n  <<: words", "2:7", "merges keys"),
    ("map:\n  grid:\n    plain plain\n    plain plain", "3:5", "write 'grid: |'"),
]
KEYS_AND_VALUES = [
    ("", "1:1", "this region is empty"),
    ("- wolves", "1:1", "holds sections"),
    ("format: 2\nwonders: 1", "1:9", "update travelkit"),
    ("format: one", "1:9", "write 'format: 1'"),
    ("terain: {hills: }", "1:1", "did you mean 'terrain'?"),
    ("seed: 4", "1:1", "indent it under 'region:'"),
    ("terrain: {hills: {sped: 1}}", "1:19", "did you mean 'speed'?"),
    ("hazards: {flood: {speed: 2}}", "1:19", "belongs under 'threats'"),
    ("region:\n  seed: 1\n  seed: 2", "3:3", "given twice; the first is on line 2"),
    ("region:\n  hex_size: 1\n  Hex Size: 2", "3:3", "given twice"),
    ("terrain:\n  deep-wood:\n  Deep Wood:", "3:3", "given twice"),
    ("tables: {fog: [a]}\nweather: {fog: }", "2:11", "already the id of a table"),
    ("encounters: [wolves]", "1:13", "not a list"),
    ("encounters: {$wolves: }", "1:14", "cannot be an id"),
    ("region: {name: [a, b]}", "1:16", "one value, not a list"),
    ("region: {mode: boat}", "1:16", "use foot, ship or starship"),
    ("region: {handouts: maybe}", "1:20", "use true, false"),
    ("region: {hex_size: 6 miles}", "1:20", "the number alone"),
    ("region: {unit: leagues}", "1:16", "give party.pace in leagues a day"),
    ("region: {hex_size: 0.1}\n" + MAP, "1:20", "limit of 100 hexes a day"),
    ("rules: {dawn: 25:00}", "1:15", "not a time of day"),
    ("rules: {watches: 7}", "1:18", "use 3, 4, 6 or 8"),
    ("rules: {checks: wach}", "1:17", "did you mean 'watch'?"),
    ("rules: {checks: {day: 13}}", "1:23", "limit of 0 to 12"),
    ("rules: {road_speed: 0}", "1:21", "outside the limit"),
    ("rules: {after_failure: {horizon: 10%}}", "1:34", "on a d6"),
    ("party: {lookout: good}", "1:18", "not a whole number"),
    ("party: {members: [{athletics: 1}]}", "1:19", "needs 'name'"),
    ("party: {members: [Ann, Ann]}", "1:24", "a name of their own"),
    ("almanac: {days: 1001}", "1:17", "limit of 1 to 1,000"),
    ("almanac: {cards_per_terrain: 1001}", "1:30", "limit of 1 to 1,000"),
    ("journeys: {a: {runs: 1001}}", "1:22", "limit of 1 to 1,000"),
    ("terrain: {a: {speed: 1e9999999}}", "1:22", "not a speed"),
    ("terrain: {a: {speed: 1/0}}", "1:22", "not a speed"),
    ("terrain: {a: {speed: 0.33333}}", "1:22", "finer than the limit"),
    ("terrain: {a: {lost: 12}}", "1:21", "like 2-in-6 or DC 12"),
    ("terrain: {a: {encounter_chance: 7-in-6}}", "1:33", "more than certain"),
    ("terrain: {a: {forage: 101d6}}", "1:23", "limit of 100"),
    ("encounters: {a: {number: d1001}}", "1:26", "limit of 1,000"),
    ("hazards: {a: {threats: {speed: a day}}}", "1:32", "not a delay in hours"),
    ("hazards: {a: {threats: {provisions: 1d4-2 days}}}", "1:37", "can come to -1"),
    ("places: {a: {symbol: towr}}", "1:22", "did you mean 'tower'?"),
]
TABLES = [
    (hills("{roll: 2d6, 2-4: a, 8-11: b}"), "3:17", "no row for 5-7 and 12"),
    (hills("{roll: d6, 1-4: a, 3-6: b}"), "3:36", "both have 3-4"),
    (hills("{roll: 2d6, 1-6: a, 7+: b}"), "3:29", "1 cannot be rolled on 2d6, which gives 2 to 12"),
    (hills("{roll: d66, 11-66: a, 17: b}"), "3:39", "digits from 1 to 6"),
    (hills("{roll: d6, 6-1: a}"), "3:28", "runs backwards; write 1-6"),
    (hills("{roll: d6, 1-5: a, six: b}"), "3:36", "'six' is not a range"),
    (hills("{rol: d6, 1-6: a}"), "3:18", "did you mean 'roll'?"),
    (hills("{roll: 2d1000, 2+: a}"), "3:17", "1,999 outcomes, over the limit of 1,000"),
    (hills("{roll: 6, 6: a}"), "3:17", "give it dice"),
    (hills("{roll: d6}"), "3:17", "no rows"),
    (hills("{1-3: a, 4+: b}"), "3:17", "cannot tell the dice"),
    (hills("{roll: d6, 1-6: {text: a, weight: 2}}"), "3:51", "takes no weight"),
    (hills("[{text: a, weight: 0}]"), "3:36", "limit of 1 to"),
    (hills("[{weight: 2}]"), "3:18", "needs 'text'"),
    (hills("[{txet: a}]"), "3:19", "did you mean 'text'?"),
    (hills("[{text: a, stance: halt}]"), "3:36", "is for dispositions"),
    (hills("[$wolfs]") + "encounters: {wolves: }", "3:18", "did you mean '$wolves'?"),
    (hills("[a man with $god]") + "tables: {goods: [salt]}", "3:29", "did you mean '$goods'?"),
    (hills("[$fog]") + "weather: {fog: }", "3:18", "is weather, but this row needs an encounter"),
    (hills("[Wolf]") + "encounters: {a: {name: Wolf}, b: {name: wolf}}", "3:18", "write $a or $b"),
    (hills("[the D2000 droid]"), "3:22", "put it in `backticks`"),
    (hills("$a") + "tables: {a: [$b], b: [x, $a]}", "4:26", "($a > $b > $a)"),
    (hills("[a $a]") + "tables: {a: [more $a]}", "4:10", "may never finish"),
    (hills("[a $a]") + "tables: {a: [$a $a $a, x]}", "4:10", "limit of 1,000 nested picks"),
    ("encounters: {a: {name: son of $a}}", "1:14", "may never finish"),
    ("tables: {a: []}", "1:10", "at least one row"),
    ("tables: {unused: {roll: d6, 1: a}}", "1:18", "no row for 2-6"),
    ("encounters: {a: {disposition: aproach}}", "1:31", "did you mean 'approach'?"),
    ("encounters: {a: {disposition: [Hungry]}}", "1:32", "has no stance"),
    ("hazards: {a: {weather: [rian]}}", "1:25", "did you mean 'rain'?"),
    ("weather: {a: {in: {hils: {speed: 1}}}}", "1:20", "did you mean 'hills'?"),
    ("almanac: {seasons: [wintre]}\nseasons: {winter: [Snow]}", "1:21", "did you mean 'winter'?"),
]
LAND = [
    ("terrain: {a: {like: forrest}}", "1:21", "did you mean 'forest'?"),
    ("terrain: {a: {like: b}, b: {like: a}}", "1:35", "(a > b > a)"),
    ("map: {legend: {p: plain}}", "1:6", "either a 'grid' or a 'file'"),
    (MAP + "    p p X p", "6:9", "'X' is not in the map's legend"),
    (MAP + "    p p p", "6:5", "has 3 hexes and others have 4"),
    (MAP + "  roads: [0101-0901]", "6:11", "hex 0901 is not on the map"),
    (MAP + "  roads: [0101]", "6:11", "two or more hexes"),
    (MAP + "places: {a: {hex: 101}}", "6:19", "like 0304"),
    (MAP + "places: {a: {hex: 0104}}", "6:19", "the nearest is 0202"),
    (MAP + "places: {a: }", "6:10", "needs a 'hex'"),
    (MAP + "journeys: {a: {from: 0101}}", "6:12", "both 'from' and 'to'"),
    (MAP + "journeys: {a: {from: 0101, to: 0101}}", "6:32", "add a 'via'"),
    (MAP + "journeys: {a: {from: 0101, via: 0202, to: 0401}}", "6:43", "no way from '0202' to '0401'"),
    (MAP + PLACES + "links: [{from: mill, to: abbey, distance: 2}]", "7:8", "not both"),
    ("places: {a: {hex: 0101}}", "1:19", "no map"),
    ("journeys: {a: {from: here, to: there}}", "1:22", "no 'map'"),
    ("region: {mode: ship}\nterrain: {hills: }", "2:10", "give a 'speed' to 'hills'"),
    (PLACES + "links: [{from: mill, to: abey, distance: 2}]", "2:26", "did you mean 'abbey'?"),
    (PLACES + "links: [{from: mill, to: abbey}]", "2:9", "needs 'distance'"),
    (PLACES + "links: [{from: mill, to: mill, distance: 2}]", "2:26", "name another place"),
    (PLACES + "links: [{from: mill, to: abbey, distance: 1300}]", "2:43", "limit of 100 days"),
    (PLACES + "links: [{from: mill, to: abbey, distance: 2, known: yes}]", "2:53", "both its ends known"),
    (
        PLACES + "links: [{from: mill, to: abbey, distance: 2}]\njourneys: {a: {from: mill, to: cave}}",
        "3:32",
        "add a link",
    ),
]


@pytest.mark.parametrize(("yaml", "place", "words"), YAML_TRAPS + KEYS_AND_VALUES + TABLES + LAND)
def test_one_mistake_is_one_located_problem(yaml, place, words):
    assert_problem(yaml, place, words)


def test_a_phase_reports_all_its_problems_in_order():
    found = problems("region: {mode: x, colour: red}\nparty: {helm: y}", {"s.yaml": "rules: {dawn: z}"})
    assert [problem.split(": ")[0] for problem in found] == [
        "r.yaml:1:16",
        "r.yaml:1:19",
        "r.yaml:2:15",
        "s.yaml:1:15",
    ]


def test_a_key_given_in_two_files_names_both():
    assert_problem("region: {seed: 1}", "s.yaml:1:10", "r.yaml:1:10", {"s.yaml": "region: {seed: 2}"})


def test_a_flood_of_problems_is_cut_short():
    found = problems("region:\n" + "".join(f"  key{n}: 1\n" for n in range(500)))
    assert len(found) == 101
    assert "stopped after 100" in found[-1]


@pytest.mark.parametrize(
    ("data", "place"),
    [("region:\n  name: Café".encode("cp1252"), "2:12"), ("region:".encode("utf-16"), "1:1")],
)
def test_another_encoding_is_named(data, place):
    assert_problem(data, place, "not UTF-8")


@pytest.mark.parametrize(
    ("yaml", "warning"),
    [
        (hills("[a]") + "encounters: {ogre: }", "4:14: warning: 'ogre' is an encounter that is never used"),
        ("tables: {loot: [a]}", "1:10: warning: 'loot' is a table that is never used"),
        ("seasons: {a: [Snow]}\nweather: {fog: }", "2:11: warning: 'fog' is weather that is never used"),
        ("terrain: {bog: }\n" + MAP, "1:11: warning: the terrain 'bog' is never used"),
        (PLACES + "links: [{from: mill, to: abbey, distance: 2}]", "1:27: warning: no map or link leads to"),
        (hills("\n      - Camp #B"), "4:9: warning: YAML drops '#B'"),
    ],
)
def test_warnings(yaml, warning):
    (found,) = shown(read(yaml).warnings)
    assert found.startswith(f"r.yaml:{warning}")
