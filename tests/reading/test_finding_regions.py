"""No path leaves out a region, or a part of one, without a word."""

import os
from pathlib import Path

import pytest

from support.commands import TINY, write
from travelkit.building.build import build
from travelkit.building.check import check
from travelkit.building.options import BuildOptions
from travelkit.problems import Refusal
from travelkit.reading.sources import find_regions
from travelkit.terminal import Terminal

HILLS = "terrain: {hills: {encounters: [Goats]}}\n"


def ids(path):
    return [source.id for source in find_regions([path])]


@pytest.mark.parametrize(
    "beside",
    [
        "region: {handouts: false}",
        "Region:\n  Handouts: no\nterrain: {forest: }",
        "party: {lookout: 3}",
        "---\nweather: {fog: }",
        "region: {handouts: false",
    ],
)
def test_one_file_of_a_region_is_not_built_alone(tmp_path, beside):
    write(tmp_path, {"region.yaml": HILLS, "more.yml": beside})
    with pytest.raises(Refusal, match=r"more\.yml:1:1: this may be part of the same region as region\.yaml"):
        ids(tmp_path / "region.yaml")


@pytest.mark.parametrize(
    "beside", [HILLS + "region: {handouts: false}", "terrain: {forest: }", "theme: dark", ""]
)
def test_a_file_that_is_a_whole_region_may_have_neighbours(tmp_path, beside):
    write(tmp_path, {"dale.yaml": HILLS, "other.yaml": beside})
    assert ids(tmp_path / "dale.yaml") == ["dale"]


@pytest.mark.parametrize("stray", ["content/ideas.yaml", "content/region.yaml", "mine/mkdocs.yml"])
def test_a_stray_file_does_not_hide_the_regions_beside_it(tmp_path, stray):
    folder = write(tmp_path, {stray: "terrain: {hills: }"}) / Path(stray).parent
    write(folder, {"dale/region.yaml": HILLS})
    with pytest.raises(Refusal, match=rf"{Path(stray).name}:1:1: .* leaves out .*dale"):
        ids(folder)


@pytest.mark.parametrize("unread", ["settings/secret.yaml", "secret.yaml.txt"])
def test_a_file_that_is_not_read_cannot_seem_to_keep_a_region_from_the_players(tmp_path, unread):
    write(tmp_path / "dale", {"region.yaml": HILLS, unread: "region: {handouts: false}"})
    for path in (tmp_path / "dale", tmp_path):
        with pytest.raises(Refusal, match=r"secret\.yaml.*:1:1: this file sets 'handouts', but is not read"):
            ids(path)
    write(tmp_path / "dale", {unread: HILLS + "region: {handouts: false}"})  # an old copy of it all
    assert ids(tmp_path / "dale") == ["dale"]


def test_a_region_may_keep_other_yaml_in_its_folders(tmp_path):
    write(tmp_path, {"dale/region.yaml": HILLS, "dale/old/region.yaml": HILLS})
    write(tmp_path, {"fen/fen.yaml": HILLS, "fen/art/palette.yaml": "reds: [brick]"})
    assert ids(tmp_path / "dale") + ids(tmp_path / "fen") == ["dale", "fen"]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot make these folders")
@pytest.mark.parametrize("name", ["aux", "CON", "nul.v2", "com1", "Lpt3", "what?", "Book 2: Moor", "etc."])
def test_a_name_that_windows_does_not_allow_is_refused(tmp_path, name):
    with pytest.raises(Refusal, match="Windows does not allow a folder called"):
        check([write(tmp_path / name, {"region.yaml": HILLS})], BuildOptions(), Terminal(quiet=True))


def test_a_drive_that_gives_every_file_the_inode_0_can_be_built_on(tmp_path, monkeypatch):
    def without_inode(real):
        def stat(*arguments, **options):
            found = real(*arguments, **options)
            return os.stat_result((found[0], 0, *found[2:]), {"st_mtime": found.st_mtime})

        return stat

    for name in ("stat", "lstat", "fstat"):
        monkeypatch.setattr(os, name, without_inode(getattr(os, name)))

    def built(name, output="output"):
        region = write(tmp_path / name, {"region.yaml": TINY})
        return build([region], tmp_path / output, BuildOptions(pdf=False), Terminal(quiet=True))

    assert [built(name).dropped for name in ("auxiliary", "fen", "fen")] == [[], [], []]
    assert (tmp_path / "output/gm/auxiliary/kit.json").exists()
    with pytest.raises(Refusal, match="among its own inputs"):
        built("fen", output="fen")
    with pytest.raises(Refusal, match="another region with the same name"):
        built("elsewhere/fen")
