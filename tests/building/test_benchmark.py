import shutil
import sys

import pytest
from benchmark.imports import IMPORTS, whole_hexcrawl, write_files
from benchmark.play import slowest_clicks
from benchmark.regions import play_a_game, write_region
from benchmark.serve import seconds_to_reload
from benchmark.timing import measure

from travelkit.reading.reader import read_region
from travelkit.reading.sources import find_regions
from travelkit.resources import CONTENT


def test_its_regions_are_the_size_it_asks_for(tmp_path):
    [source] = find_regions([write_region(tmp_path / "large", days=7, runs=3, cards=5, side=12)])
    region = read_region(source).region
    assert (region.almanac.days, region.journeys[0].runs, region.almanac.cards_per_terrain) == (7, 3, 5)
    assert len(region.land.map.terrain) == 144


def test_it_makes_every_kind_of_click(tmp_path):
    folder = write_region(tmp_path / "large", side=30, places=10)
    assert set(slowest_clicks(folder)) == {
        "Opening today", "A near place", "A run of hexes", "A far place", "A card's move", "A turn",
        "Ending a day", "Putting the party somewhere", "A week's rest", "The record", "Undo",
    }  # fmt: skip
    region = read_region(*find_regions([folder])).region
    assert (len(region.land.places), region.campaign.day) == (12, 2)


@pytest.mark.parametrize("name", IMPORTS)
def test_each_import_is_read_whole(name, tmp_path):
    region = read_region(*find_regions([write_files(tmp_path / "vale", IMPORTS[name](16))])).region
    land = region.land
    assert len(land.map.terrain if land.map else land.tables["hills"].encounters.rows) in (16, 144)


def test_a_save_is_timed_as_far_as_the_page_that_shows_it(tmp_path):
    folder = write_files(tmp_path / "vale", whole_hexcrawl(4, 5))
    assert len(seconds_to_reload(folder, 1)) == 1


def test_its_game_changes_the_day_and_the_place(tmp_path):
    folder = shutil.copytree(CONTENT / "kelderdale", tmp_path / "kelderdale")
    before = read_region(*find_regions([folder])).region.campaign
    play_a_game(folder)
    after = read_region(*find_regions([folder])).region.campaign
    assert after.day != before.day
    assert after.at != before.at


@pytest.mark.skipif(sys.platform == "win32", reason="the benchmark needs wait4")
def test_peak_memory_takes_in_a_commands_own_workers():
    worker = "b'x' * 600_000_000"
    command = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {worker!r}])"
    assert measure([sys.executable, "-c", command]).megabytes > 600
