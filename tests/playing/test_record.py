"""The form that corrects the record, and the files that it is kept in."""

import errno
import os
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from support.commands import travelkit, tree, write
from support.saved_games import CAMPAIGN, VALE, Table
from travelkit.playing.game import one_region
from travelkit.problems import Refusal


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path / "vale")


def test_only_what_was_corrected_is_written_again(tmp_path):
    text = (
        "campaign:\n  Day: '3'\n  food: 4 # low\n  gone: ogre, boars\n  ahead: 2\n  notes: |\n    A\n    B\n"
    )
    table = Table(tmp_path, text)
    table.correct(food=" 6 ", ahead="3")
    assert table.campaign.read_text() == text.replace("4", "6").replace("2", "3")
    assert not table.journal.exists()


def test_a_game_on_paper_is_typed_in_as_it_was_written(table):
    table.end_day()
    table.correct(
        day="6 Thaw", at="0401", toward="0501", hours_done="1½", thinks_at="—", food="3",
        gone="Old Grum, boars", found="Den, Upper\r\nZarn's Crypt", explored="0101-0401, 0402",
        notes="Pay Bo: 3 gp\r\n# Soon", **{"tracked-lamp oil": "½ flask"},
    )  # fmt: skip
    region = table.game.load().region
    it = region.campaign
    assert (it.day, it.hours_done, it.food, it.thinks_at, it.came_by) == (6, 1.5, 3, None, ())
    assert (it.gone, it.tracked, len(it.explored)) == (("ogre", "boars"), {"lamp oil": "½ flask"}, 5)
    assert all(place.known for place in region.land.places.values())
    assert table.record["notes"] == "Pay Bo: 3 gp\n# Soon"
    assert "## Days 2 to 5\n\nThis was played on paper." in table.journal.read_text("utf-8")


def test_something_with_a_comma_in_its_name_can_be_marked_gone(table):
    table.correct(gone="wolves, starving\r\nogre")
    assert table.game.load().region.campaign.gone == ("wolves, starving", "ogre")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ({"food": "lots"}, "Food: 'lots' is not a whole number"),
        (
            {"gone": "boars\r\nogr"},
            "Gone: there is no encounter or hazard called 'ogr'; did you mean 'ogre'?",
        ),
        ({"hours_done": "2"}, "Hours done: this needs 'Toward' as well"),
        ({"toward": "fort"}, "further off under 'Heading for'"),
        ({"gone": "food"}, "called 'food'"),
        ({"tracked-lamp oil": "x" * 101}, "lamp oil: this text is over the limit of 100"),
    ],
)
def test_a_mistake_names_its_field_and_what_was_typed_is_kept(table, typed, told):
    typed |= {"notes": "Pay\r\nBo"}
    page = table.correct(409, **typed)
    assert told in page.words
    assert "campaign.yaml:" not in page.words
    assert typed.items() <= page.forms["/record"].items()
    assert table.campaign.read_text() == CAMPAIGN


def test_the_form_mends_a_campaign_that_has_a_mistake(tmp_path):
    table = Table(tmp_path, "campaign:\n  at: nowhere\n  day: [1, 2]\n")
    assert "campaign.yaml:3:8: this needs one value" in table.get().words
    assert "At: " in table.correct(409, day="2").words
    table.correct(day="2", at="fort")
    assert table.get().status == 200


@pytest.mark.parametrize("line", ["fod: 3", "tracked: some rope", "tracked: {rope: 3}", "came_by: moon"])
def test_a_mistake_that_has_no_field_is_placed_in_the_file_as_it_is(tmp_path, line):
    table = Table(tmp_path, f"campaign:\n  notes: |\n    A\n    B\n  {line}\n")
    assert "campaign.yaml:5:3: " in table.correct(409, notes="C").words


def test_an_edit_made_meanwhile_is_kept_and_so_is_what_was_typed(table):
    form = table.get("/record").forms["/record"] | {"notes": "Pay Bo"}
    table.campaign.write_text(CAMPAIGN + "  food: 2 # eaten\n")
    page = table.post("/record", form)
    assert "Nothing was saved" in page.words
    assert table.post("/record", page.forms["/record"]).status == 303
    assert table.campaign.read_text() == CAMPAIGN + "  food: 2 # eaten\n  notes: Pay Bo\n"


def test_a_second_tab_cannot_play_the_day_again_and_gets_its_note_back(table):
    other = table.day_form(note="From the other tab")
    table.end_day()
    page = table.post("/end", other)
    assert "Nothing was saved" in page.words
    assert "From the other tab" in page.words
    assert table.record["day"] == "2"


def test_a_double_click_plays_one_day_and_shows_no_complaint(table):
    form = table.day_form(note="Once")
    with ThreadPoolExecutor() as clicks:
        assert [it.status for it in clicks.map(table.post, ["/end"] * 2, [form] * 2)] == [303, 303]
    assert table.record["day"] == "2"
    assert table.journal.read_text("utf-8").count("Once") == 1


class Killed(BaseException):
    pass


def at_step(patch, step, happen):
    """Steps are the times that a file is flushed or moved into place."""
    steps = count()
    for owner, name in ((os, "fsync"), (Path, "replace")):

        def interrupted(*arguments, real=getattr(owner, name)):  # noqa: B008
            if next(steps) == step:
                happen()
            return real(*arguments)

        patch.setattr(owner, name, interrupted)


@pytest.mark.parametrize("step", range(4))
def test_a_full_disk_changes_nothing_at_any_step(table, monkeypatch, step):
    def fill():
        raise OSError(errno.ENOSPC, "No space left on device")

    table.end_day()
    before = tree(table.folder)
    for change in (lambda: table.end_day(409, note="Pay Bo"), lambda: table.undo(1, 409)):
        with monkeypatch.context() as patch:
            at_step(patch, step, fill)
            assert "the disk is full" in change().words
        assert tree(table.folder) == before


@pytest.mark.parametrize("step", range(4))
@pytest.mark.parametrize("undoing", [False, True])
def test_being_killed_at_any_step_loses_nothing_and_plays_no_day_twice(table, monkeypatch, step, undoing):
    def kill():
        left.update(tree(table.folder))
        raise Killed

    left = {}
    table.end_day(note="Pay Bo")
    table.end_day()
    with monkeypatch.context() as patch, pytest.raises(Killed):
        at_step(patch, step, kill)
        table.undo(2) if undoing else table.end_day()
    write(table.folder, left)
    table.restart()
    assert len(one_region(table.folder).files) == 2
    while table.record["day"] != "4":
        table.end_day()
    journal = table.journal.read_text("utf-8")
    assert [journal.count(it) for it in ("## Day 1", "## Day 2", "## Day 3", "Pay Bo")] == [1, 1, 1, 1]
    assert list(tree(table.folder)) == ["campaign-journal.md", "campaign.yaml", "region.yaml"]


@pytest.mark.parametrize("name", ["campaign.yaml", "campaign-journal.md"])
def test_a_file_saved_during_the_write_is_not_written_over(table, monkeypatch, name):
    table.end_day()
    edited = (table.folder / name).read_text("utf-8") + "# Just now\n"
    at_step(monkeypatch, 1, lambda: write(table.folder, {name: edited}))
    table.end_day(409)
    assert (table.folder / name).read_text("utf-8") == edited
    assert table.record["day"] == "2"


@pytest.mark.parametrize("name", ["campaign.yaml", "campaign-journal.md"])
def test_a_read_only_file_is_left_alone(table, name):
    table.end_day()
    before = tree(table.folder)
    (table.folder / name).chmod(0o444)
    page = table.end_day(409, note="Pay Bo")
    assert f"{name} is read-only" in page.words
    assert "Pay Bo" in page.words
    assert tree(table.folder) == before


@pytest.mark.parametrize(
    ("files", "told"),
    [
        (
            {"region.yaml": VALE + "campaign:\n  day: 2\n"},
            "region.yaml:23:3: play keeps the campaign in a file",
        ),
        ({"region.yaml": VALE.replace("seed:", "sead:")}, "region.yaml:1:22: unknown key 'sead'"),
        (
            {"region.yaml": VALE[VALE.index("map:") :], "campaign.yaml": VALE[: VALE.index("map:")]},
            "campaign.yaml:6:1: play keeps this file for one 'campaign' section; move 'terrain'",
        ),
    ],
)
def test_a_mistake_in_the_region_is_located_and_play_goes_on_once_it_is_mended(table, files, told):
    form = table.day_form(note="Pay Bo")
    before = tree(write(table.folder, files))
    page = table.post("/end", form)
    assert told in page.words
    assert "Pay Bo" in page.words
    assert tree(table.folder) == before
    write(table.folder, {"region.yaml": VALE, "campaign.yaml": CAMPAIGN})
    table.end_day()


def test_the_notes_can_link_to_a_page_that_was_written_since_play_began(table):
    assert "Notes: " in table.correct(409, notes="See [it](pages/plot.md).").words
    write(table.folder, {"pages/plot.md": "Bo did it."})
    table.correct(notes="See [it](pages/plot.md).")
    assert "Bo did it." in table.get("/pages/plot.html").words


def test_it_plays_one_region_that_has_a_folder(tmp_path):
    write(tmp_path, {"one/region.yaml": VALE, "two/region.yaml": VALE})
    with pytest.raises(Refusal, match="several regions here; name one"):
        one_region(tmp_path)
    with pytest.raises(Refusal, match="a folder of its own, and play that folder"):
        one_region(tmp_path / "one/region.yaml")


def test_a_played_region_builds_and_its_secrets_stay_with_the_gm(table, tmp_path):
    table.end_day(note="Xyzzy")
    table.correct(notes="Plugh", gone="ogre", found="lair")
    write(table.folder, {".campaign.yaml.new": "campaign: [", ".campaign-journal.md.new": "Xyzzy"})
    travelkit("build", "vale", "--no-pdf", "--strict", cwd=tmp_path)
    players = b" ".join(filter(None, tree(tmp_path / "output/players").values())).decode(errors="replace")
    assert "Den, Upper" in players
    assert [it for it in ("Xyzzy", "Plugh", "Grum", "Zarn", "days played") if it in players] == []


def test_a_note_that_is_added_to_a_hex_key_is_seen(tmp_path):
    write(tmp_path, {f"key/{at}.md": f"Hex: {at}\nTerrain: hills" for at in ("0101", "0201")})
    table = Table(tmp_path, "campaign: {at: 0101}\n", "map: {file: key}\nencounters: {wolf: {}}\n")
    table.get()
    write(tmp_path, {"key/Cellar.md": "---\nhex: 0101\n---\n"})
    assert set(table.game.load().region.land.places) == {"cellar"}
