import json
import re

import jsonschema
import pytest
import yaml

from support.commands import TINY, travelkit, tree, write
from travelkit import __version__
from travelkit.reading.reader import read_region
from travelkit.reading.sources import find_regions
from travelkit.region.terms import Mode
from travelkit.resources import CONTENT

UNUSED = TINY + "tables:\n  spare:\n    - a row\n"


def test_the_version_and_bad_usage(tmp_path):
    assert travelkit("--version", cwd=tmp_path, apart=True).stdout == f"travelkit {__version__}\n"
    for usage in (["bild"], ["build", "--paper", "a5"], ["build", "--theme", "nowhere"], ["new"]):
        assert "Usage" in travelkit(*usage, cwd=tmp_path, expect=2).stderr
    assert "nowhere" in travelkit("build", "nowhere", cwd=tmp_path, expect=1).stderr
    assert tree(tmp_path) == {}


def test_check_warns_and_writes_nothing_and_strict_refuses(tmp_path):
    before = tree(write(tmp_path, {"fell.yaml": UNUSED}))
    assert re.match(r"fell.yaml:12:\d+: warning: ", travelkit("check", "fell.yaml", cwd=tmp_path).stderr)
    for command in ("check", "build"):
        assert "--strict" in travelkit(command, "fell.yaml", "--strict", cwd=tmp_path, expect=1).stderr
    assert tree(tmp_path) == before


def test_check_says_what_an_importer_inferred(tmp_path):
    text_mapper = "0101 light-green firs\n0201 light-green firs\n"
    write(tmp_path, {"region.yaml": "map: {file: map.txt}\n", "map.txt": text_mapper})
    assert re.search("firs.*forest", travelkit("check", cwd=tmp_path).stdout)


def test_too_many_pages_are_refused_before_anything_is_rolled(tmp_path):
    terrain = "".join(f"  land-{number}: {{like: plain, encounters: [wolves]}}\n" for number in range(12))
    write(tmp_path, {"region.yaml": f"almanac: {{cards_per_terrain: 1000}}\nterrain:\n{terrain}"})
    for command in ("check", "build"):
        assert re.search("2,000.*--no-pdf", travelkit(command, cwd=tmp_path, expect=1).stderr)


def test_check_catches_what_only_rolling_would_refuse(tmp_path):
    far = (
        "map:\n  legend: {p: plain}\n  grid: "
        + "p " * 99
        + "\njourneys:\n  far: {from: 0101, to: 9901, runs: 1000}\n"
    )
    write(tmp_path, {"region.yaml": far})
    assert "20,000" in travelkit("check", "--no-pdf", cwd=tmp_path, expect=1).stderr


def test_a_regions_text_cannot_drive_the_terminal(tmp_path):
    write(tmp_path, {"[bold]fell/region.yaml": TINY + '"[/red]\\e[2J": 1\n'})
    said = travelkit("check", cwd=tmp_path, expect=1).stderr
    assert "[bold]fell" in said
    assert "[/red]" in said
    assert "\x1b" not in said


def test_regions_that_would_share_a_folder_are_refused(tmp_path):
    write(tmp_path, {"a/fell/region.yaml": TINY, "b/FELL/region.yaml": TINY})
    assert "FELL" in travelkit("build", "a", "b", cwd=tmp_path, expect=1).stderr


def test_a_new_region_has_its_own_name_and_seed_and_fits_its_schema(tmp_path):
    for name in ("misty-fen", "other"):
        travelkit("new", name, cwd=tmp_path)
    text, other = ((tmp_path / name / "region.yaml").read_text() for name in ("misty-fen", "other"))
    assert yaml.safe_load(text)["region"]["name"] == "Misty Fen"
    assert yaml.safe_load(text)["region"]["seed"] != yaml.safe_load(other)["region"]["seed"]

    schema = (tmp_path / "other" / text.splitlines()[0].partition("$schema=")[2]).read_text()
    assert schema == travelkit("schema", cwd=tmp_path).stdout
    jsonschema.validate(json.loads(json.dumps(yaml.safe_load(text))), json.loads(schema))
    travelkit("check", "--strict", cwd=tmp_path)


def test_schema_writes_its_own_file(tmp_path):
    write(tmp_path, {"fell/travelkit.schema.json": "an old one".encode("utf-16")})
    travelkit("schema", "fell", cwd=tmp_path)
    assert (
        json.loads((tmp_path / "fell/travelkit.schema.json").read_text("utf-8"))["title"]
        == "travelkit region"
    )


@pytest.mark.parametrize("mode", Mode)
def test_a_starter_works_as_its_comments_invite(tmp_path, mode):
    travelkit("new", "mine", "--mode", mode, cwd=tmp_path)
    file = tmp_path / "mine/region.yaml"
    text = file.read_text(encoding="utf-8")

    def region_from(text):
        file.write_text(text, encoding="utf-8")
        read = read_region(find_regions([file.parent])[0])
        assert not read.warnings
        return read.region

    region = region_from(text)
    assert (region.rules.mode, region.almanac.repeats) == (mode, False)
    assert "campaign:" not in text  # play keeps that in a file of its own
    for other in Mode:
        assert region_from(text.replace(f"mode: {mode}", f"mode: {other}")).rules.mode is other


def test_new_refuses_a_name_that_windows_keeps_and_a_mode_for_a_bundled_region(tmp_path):
    assert "Windows" in travelkit("new", "aux", cwd=tmp_path, expect=1).stderr
    travelkit("new", "mine", "--mode", "ship", "--from", "kelderdale", cwd=tmp_path, expect=2)
    assert tree(tmp_path) == {}


def test_new_copies_a_bundled_region(tmp_path):
    travelkit("new", "mine", "--from", "Kelderdale", cwd=tmp_path)
    copy = tree(tmp_path / "mine")
    assert all(copy[name].endswith(data) for name, data in tree(CONTENT / "kelderdale").items())
    travelkit("check", "mine", "--strict", cwd=tmp_path)
    assert "kelderdale" in travelkit("new", "other", "--from", "../templates", cwd=tmp_path, expect=1).stderr


@pytest.mark.parametrize(
    "existing", ["mine/region.yaml", "mine/Fell.YML", "mine/travelkit.schema.json", "mine"]
)
def test_new_never_overwrites(tmp_path, existing):
    before = tree(write(tmp_path, {existing: "mine"}))
    assert existing.split("/")[-1] in travelkit("new", "mine", cwd=tmp_path, expect=1).stderr
    assert tree(tmp_path) == before
