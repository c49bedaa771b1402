"""Tables from workbooks and from Foundry's exports."""

from datetime import date

import pytest
from benchmark.other_programs import foundry, ods, xlsx, zipped

from support.reading import assert_problem, hills, hills_table, odds, read

FEN = [["d6", "Result"], ["1-3", "Eels"], ["4-5", "Herons"], [6, "A hag"]]
FEN_ODDS = {"Eels": "1/2", "Herons": "1/3", "A hag": "1/6"}
MOOR = [["Result", "Chance"], ["Crows", 0.75], ["A lynx", 0.25]]


@pytest.mark.parametrize(("name", "save"), [("t.xlsx", xlsx), ("t.ods", ods)])
def test_a_sheets_name_is_its_heading(name, save):
    files = {name: save(Fen=FEN, Moor=MOOR)}
    assert odds(hills_table(f"{{file: {name}, heading: fen}}", files=files)) == FEN_ODDS
    assert odds(hills_table(f"{name}#Moor", files=files)) == {"Crows": "3/4", "A lynx": "1/4"}
    assert_problem(hills(name), "3:17", "choose a 'heading': 'Fen' or 'Moor'", files)


def test_a_hidden_sheet_is_left_out_and_check_says_so():
    book = xlsx(lambda it: setattr(it["Old"], "sheet_state", "hidden"), Fen=FEN, Old=MOOR)
    loaded = read(hills("t.xlsx"), {"t.xlsx": book})
    assert odds(loaded.region.land.tables["hills"].encounters) == FEN_ODDS
    assert loaded.remarks[0].endswith("left out the hidden sheet 'Old'")


def test_a_cell_merged_down_belongs_to_each_row():
    rows = [["d4", "Result"], [1, "Eels"], [2], [3], [4, "A hag"]]
    book = xlsx(lambda it: it["Fen"].merge_cells("B2:B4"), Fen=rows)
    assert odds(hills_table("t.xlsx", files={"t.xlsx": book})) == {"Eels": "3/4", "A hag": "1/4"}


def test_a_range_that_became_a_date_is_reported_at_its_cell():
    book = xlsx(Fen=[FEN[0], FEN[1], [date(2026, 4, 5), "Herons"], FEN[3]])
    assert_problem(
        hills("t.xlsx"), "t.xlsx[Fen]:3:1", "a spreadsheet may have made a date of it", {"t.xlsx": book}
    )


@pytest.mark.parametrize(("name", "make", "words"), [
    ("t.xlsx", lambda: xlsx(Fen=FEN)[:900], "this is not a whole .xlsx workbook"),
    ("t.xlsx", lambda: b"d6,Result", "this is not a whole .xlsx workbook"),
    ("t.ods", lambda: zipped({"a.txt": "a"}), "this is not a whole .ods workbook"),
    ("t.xlsx", lambda: zipped({"a.xml": " " * 50_000_001}), "unpacks to more than the limit of 50 MB"),
    ("t.xlsx", lambda: xlsx(lambda it: it["Fen"].cell(1_000_000, 26, "x"), Fen=FEN), "far below"),
    ("t.xlsx", lambda: xlsx(lambda it: it["Fen"].cell(9000, 100, "x"), Fen=FEN), "200,000 cells"),
    ("t.ods", lambda: ods(repeat=1_000_000, Fen=FEN[:1]), "far below"),
    ("t.json", lambda: foundry("1d2", (1, 2, {"text": "A"}))[:40], "this JSON is damaged or cut short"),
    ("t.json", lambda: '{"name": "Wolf", "type": "npc"}', "this is not a roll table from Foundry"),
    ("t.json", lambda: "[" * 100_000, "this is not a roll table from Foundry"),
    ("t.json", lambda: foundry("1d7", (1, 3, {"text": "A"}), (4, 6, {"text": "B"})), "1d7"),
])  # fmt: skip
def test_a_damaged_or_vast_file_is_refused(name, make, words):
    assert_problem(hills(name), name, words, {name: make()})


@pytest.mark.parametrize("fields", [
    lambda words: {"type": 0, "text": words},
    lambda words: {"type": "pack", "text": words},
    lambda words: {"type": "text", "name": "", "description": f"<p>{words}</p>"},
    lambda words: {"type": "text", "name": words, "description": ""},
    lambda words: {"type": "document", "name": words, "description": "<p>All about them.</p>"},
])  # fmt: skip
def test_each_version_of_foundry_gives_the_odds_of_its_ranges(fields):
    table = foundry("1d6", (4, 5, fields("Herons")), (1, 3, fields("Eels")), (6, 6, fields("A hag")))
    assert odds(hills_table("t.json", files={"t.json": table})) == FEN_ODDS


@pytest.mark.parametrize(("fields", "words"), [
    ({"text": "[[/r 2d4]] @UUID[Compendium.a.Actor.x1]{Wolves}"}, "2d4 Wolves"),
    ({"text": "Gems: [[/r 1d4 * 10]]{a heap}"}, "Gems: 1d4×10"),
    ({"text": "A [[/save con 15]] save, or &amp;Reference[Stunned]."}, "A DC 15 Con save, or Stunned."),
    ({"text": "<p>Fog.</p><p>Then <b>rain</b>.<script>alert(1)</script></p>"}, "Fog. Then rain."),
    ({"name": "Slip", "description": "Take [[/damage 1d6 cold]] damage."}, "Slip: Take 1d6 cold damage."),
])  # fmt: skip
def test_foundrys_markup_is_reduced_to_words_and_dice(fields, words):
    assert list(odds(hills_table("t.json", files={"t.json": foundry("1d2", (1, 2, fields))}))) == [words]
