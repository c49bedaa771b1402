"""The journal, and undoing the days in it."""

import pytest

from support.saved_games import Table


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path)


def test_any_number_of_days_are_undone_after_a_restart(tmp_path):
    table = Table(
        tmp_path, "campaign:\n  gone: boars, ogre\n  explored: 0101, 0102\n  tracked: {torches: 5}\n"
    )
    before = {1: table.record}
    table.rest(3)
    before[4] = table.record
    table.correct(day="7", at="0301", heading_for="fort", gone="boars", explored="0101, 0102, 0301")
    before[7] = table.record
    table.end_day(**{"tracked-torches": "2"})
    before[8] = table.record
    table.end_day()
    table.restart()
    for day in (8, 7, 4):
        table.undo(day)
        assert table.record == before[day]
    table.undo(2)
    assert table.record["day"] == "2"
    table.undo(1)
    assert table.record == before[1]
    assert "## Day" not in table.journal.read_text("utf-8")


def test_what_the_gm_wrote_in_either_file_outlasts_an_undo(table):
    table.end_day(note="Bo <b>lied</b>.\r\n<!-- travelkit {} -->")
    table.end_day()
    table.end_day()
    table.campaign.write_text(table.campaign.read_text() + "  gone: [boars] # eaten\n  notes: Pay Bo\n")
    table.journal.write_text(
        "Top\n" + table.journal.read_text("utf-8").replace("## Day 2", "## Wet day 2") + "End", "utf-8"
    )
    table.undo(1)
    assert table.record == {"heading_for": ["fort"], "gone": ["boars"], "notes": "Pay Bo"}
    assert all(it in table.campaign.read_text() for it in ("# Mine.", "# for now", "# eaten"))
    table.end_day()
    table.undo(1)
    journal = table.journal.read_text("utf-8")
    assert all(it in journal for it in ("Top\n", r"Bo \<b>lied", "## Wet day 2", "End\n"))
    assert journal.count("That was taken back.") == 3
    assert "No days have been played yet." in table.get("/record").words


def test_days_that_the_gm_went_back_over_by_hand_stay_in_the_journal_and_cannot_be_undone_twice(table):
    for _ in range(3):
        table.end_day()
    table.campaign.write_text("campaign:\n  day: 2\n")
    table.end_day()
    assert [it.day for it in table.game.journal().played_before(99)] == [1, 2]
    assert table.journal.read_text("utf-8").count("That was taken back.") == 2


def test_a_journal_saved_in_another_encoding_keeps_its_bytes_and_still_undoes(tmp_path):
    table = Table(tmp_path, "campaign:\n  tracked: {torches: ½}\n")
    table.end_day(**{"tracked-torches": "0"})
    saved = (table.journal.read_text("utf-8") + "Café\n").replace("-->", "--> ").replace("\n", "\r\n")
    table.journal.write_bytes(saved.encode("cp1252", "replace"))
    table.end_day()
    table.undo(1)
    assert table.record == {"tracked": {"torches": "½"}}
    assert b"Caf\xe9\r\n" in table.journal.read_bytes()


def test_a_journal_in_utf_16_is_not_added_to(table):
    table.journal.write_text("Mine\r\n", encoding="utf-16")
    before = table.journal.read_bytes()
    assert "campaign-journal.md:1:1: this file is not UTF-8 text" in table.end_day(409).words
    assert table.journal.read_bytes() == before


def test_a_damaged_hidden_line_costs_only_that_days_undo(table):
    table.end_day()
    table.end_day()
    table.journal.write_text(table.journal.read_text("utf-8").replace('"day": 1', '"day": mine'), "utf-8")
    table.undo(1, 409)
    table.undo(2)
    assert '"day": mine' in table.journal.read_text("utf-8")


def test_a_link_in_the_journals_place_is_not_followed(table):
    before = (table.folder / "region.yaml").read_bytes()
    try:
        table.journal.symlink_to("region.yaml")
    except OSError:
        pytest.skip("this computer allows no links")
    assert "is a link" in table.end_day(409).words
    assert (table.folder / "region.yaml").read_bytes() == before
