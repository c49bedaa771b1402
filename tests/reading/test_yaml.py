"""Files as people type and save them, and how they are found."""

import pickle
from fractions import Fraction
from pathlib import Path

import pytest

from support.reading import hills_table, odds, read, read_folder, region, write
from travelkit.dice.checks import Chance
from travelkit.kit.export.kit_json import kit_json
from travelkit.kit.rolling import roll_kit
from travelkit.problems import Refusal
from travelkit.reading.reader import Overrides
from travelkit.reading.sources import find_regions
from travelkit.region.party import Member, Party
from travelkit.region.rules import Cadence, Rules
from travelkit.region.terms import DC, Bracket, Harder, Mode, Paper, System

pytestmark = pytest.mark.usefixtures("short_forecasts")

PARTS = [
    "region: {name: Café Vale, seed: 0101}\nalmanac: {days: 3, cards_per_terrain: 2}\n",
    "terrain:\n  hills:\n    lost: 2-in-6\n  forest:\n",
    "encounters:\n  wolves: {number: 2d4}\n",
    "  boar: {name: A boar}\n",
]
CLEAN = "".join(PARTS)


def rolled(yaml, files=None):
    return kit_json(roll_kit(region(yaml, files)))


def test_scalars_mean_what_was_typed():
    vale = region("region: {seed: 0101, name: no}\nrules: {dawn: 6:30}\nparty: {lookout: 010}")
    assert (vale.seed, str(vale.name), vale.rules.dawn, vale.party.lookout) == ("0101", "no", 390, 10)
    assert odds(hills_table("[no, 00, null, 1e3]")) == dict.fromkeys(["no", "00", "null", "1e3"], "1/4")


def test_defaults_are_those_of_the_model():
    vale = region("terrain: {hills: }")
    assert (vale.rules, vale.party, vale.pace, vale.seed) == (
        Rules(),
        Party().numbered("PC {}".format),
        12,
        "1",
    )
    assert (str(vale.name), vale.almanac.days, vale.handouts) == ("Vale", 30, True)


def test_every_setting_reaches_the_region():
    vale = region("""
        region: {mode: ship, paper: Letter, hex_size: 1.5, unit: km, handouts: no}
        rules:
          system: OSR
          checks: {day: 2, night: 0}
          watches: 8
          dawn: 5pm
          perception_dc: 14
          retry_dc: DC 9
          movement_dc: 13
          group_check: half
          after_failure: {distant: 2 in 3}
          night_sight: within range
          road_speed: 125%
        party:
          lookout: −1
          navigator: +2
          helm: 3
          pace: 30
          days_of_food: 0
          members: [Ann, {name: Bo, strength: 9}]
    """)
    after_failure = (Chance(5), Chance(4), Chance(2))
    assert vale.rules == Rules(
        Mode.SHIP, System.OSR, Cadence.COUNTED, 2, 0, watches=8, dawn=17 * 60, perception_dc=14, retry_dc=9,
        movement_dc=13, half_is_enough=True, after_failure=after_failure, night_sight=Bracket.WITHIN_RANGE,
        road_speed=Fraction(5, 4),
    )  # fmt: skip
    assert vale.party == Party(-1, 2, 3, 0, (Member("Ann"), Member("Bo", strength=9)))
    assert (vale.paper, vale.handouts, vale.pace) == (Paper.LETTER, False, 30)
    assert (vale.land.hex_size, vale.land.unit) == (Fraction(3, 2), "km")


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("speed", "2/3", Fraction(2, 3)),
        ("speed", ".5", Fraction(1, 2)),
        ("speed", "1 1/2", Fraction(3, 2)),
        ("speed", "¾", Fraction(3, 4)),
        ("speed", "&unused 50%", Fraction(1, 2)),
        ("speed", "1/2 #3 was too quick", Fraction(1, 2)),
        ("lost", "dc12", DC(12)),
        ("lost", "“2–in–6”", Chance(2)),
        ("lost", "Never", None),
        ("encounter_chance", "25%", Chance(25, 100)),
        ("encounter_chance", "12.5%", Chance(1, 8)),
        ("encounter_chance", "3 IN 20", Chance(3, 20)),
        ("encounter_chance", "always", Chance(6)),
    ],
)
def test_ways_to_write_a_value(key, typed, value):
    land = region(f"terrain:\n  a:\n    {key}: {typed}").land
    assert (vars(land.terrain["a"]) | vars(land.tables["a"]))[key] == value


def test_anchors_and_merge_keys():
    land = region("""
        terrain:
          a: &rough {speed: 1/2, hazard_chance: never, harder: &steep {movement: 2}}
          b: {<<: *rough, Hazard Chance: always}
          c: {harder: *steep}
    """).land
    assert (land.terrain["b"].speed, land.tables["b"].hazard_chance) == (Fraction(1, 2), Chance(6))
    assert land.terrain["c"].harder == Harder(movement=2)


@pytest.mark.parametrize(
    "saved",
    [
        ("\ufeff" + CLEAN.replace("\n", "\r\n")).encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace("  ", "\u00a0\u00a0"),
        CLEAN.replace("terrain:\n", "TERRAIN:\n").replace("cards_per_terrain", "Cards per-terrain"),
        CLEAN.replace("0101", "“0101”").replace("2-in-6", "2–in–6"),
        "---\n" + PARTS[0] + "---\n" + "".join(PARTS[1:]) + "...\n",
    ],
)
def test_an_untidy_file_gives_the_same_kit(saved):
    assert rolled(saved) == rolled(CLEAN)


@pytest.mark.parametrize("names", ["abc", "cba", "zas"])
def test_one_file_or_several_whatever_their_names(names):
    contents = [PARTS[1], PARTS[2], "encounters:\n" + PARTS[3]]
    files = {f"{name}.YML": content for name, content in zip(names, contents, strict=True)}
    assert rolled(PARTS[0], files | {".hidden.yaml": "][", "empty.yaml": "# later"}) == rolled(CLEAN)


def test_ids_in_any_script():
    table = hills_table("[$СЕРЫЕ_ВОЛКИ, 2d4 भेड़िया]", "encounters: {серые волки: , भेड़िया: }")
    assert list(odds(table)) == ["серые волки", "भेड़िया"]


def test_overrides_win():
    vale = read(CLEAN, overrides=Overrides("x", Paper.LETTER, System.OSR)).region
    assert (vale.seed, vale.paper, vale.rules.system) == ("x", Paper.LETTER, System.OSR)


def test_inputs_are_every_file_read(tmp_path):
    files = {"r.yaml": "region: {hazards: {file: h.csv}}", "h.csv": "Mud\nFlies", "pages/a.md": "Hi"}
    write(tmp_path, files | {"unread.csv": "x"})
    assert set(read_folder(tmp_path).inputs) == {tmp_path.resolve() / name for name in files}


def test_regions_are_found_by_default_and_by_path(tmp_path, monkeypatch):
    monkeypatch.chdir(
        write(tmp_path, {f"{name}/r.yaml": CLEAN for name in ("a", "b", "output", "pages", ".git")})
    )
    assert [source.id for source in find_regions([])] == ["a", "b"]
    assert [source.id for source in find_regions([Path("b/r.yaml"), Path("a"), tmp_path / "a"])] == ["r", "a"]
    write(tmp_path, {"content/c/r.yaml": CLEAN})
    (source,) = find_regions([])
    assert pickle.loads(pickle.dumps(source)) == source
    monkeypatch.chdir("a")
    assert (source.id, find_regions([])[0].id) == ("c", "a")


@pytest.mark.parametrize(
    ("paths", "words"),
    [
        (["one/vale", "two/Vale"], "two regions with the id"),
        (["nowhere"], "no such file or folder"),
        (["notes/a.txt"], "not a .yaml or .yml file"),
        (["notes"], "travelkit new"),
    ],
)
def test_paths_that_are_no_region(tmp_path, paths, words):
    write(tmp_path, {"one/vale/r.yaml": CLEAN, "two/Vale/r.yaml": CLEAN, "notes/a.txt": ""})
    with pytest.raises(Refusal, match=words):
        find_regions([tmp_path / path for path in paths])


@pytest.mark.parametrize(
    ("yaml", "link", "target"),
    [
        ("region: {hazards: {file: ../mine/a.csv}}", None, None),
        ("region: {hazards: {file: 'OUTSIDE/a.csv'}}", None, None),
        ("region: {hazards: {file: a.csv}}", "a.csv", "a.csv"),
        ("map: {file: in/a.csv}", "in", ""),
        ("region: {about: '![](a.png)'}", "a.png", "a.csv"),
        (CLEAN, "more.yaml", "a.csv"),
        (CLEAN, "pages", ""),
    ],
)
def test_no_file_is_read_from_outside_the_folder(tmp_path, yaml, link, target):
    mine = write(tmp_path / "mine", {"a.csv": "private", "a.md": "private"})
    folder = write(tmp_path / "vale", {"r.yaml": yaml.replace("OUTSIDE", str(mine))})
    if link:
        (folder / link).symlink_to(mine / target)
    with pytest.raises(Refusal, match="outside the region's folder"):
        read_folder(folder)
