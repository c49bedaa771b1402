"""Whatever is typed is either read, or refused at a line and column."""

import json
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from support.reading import hills, read
from travelkit.problems import Refusal
from travelkit.reading.format.document import RegionFileKeys

fuzz = settings(max_examples=120, deadline=None, derandomize=True)


def made_of(*pieces, most=12):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=1), max_size=most).map("".join)


DICE = made_of(*"dD012369%x*+- ", "2d6", "d66", "kh", "kl", "100", "9" * 30, most=5)
RANGES = made_of(*"0123456+-–, ", "00", "12", "1-6", "²", "٣", "9" * 5000, most=4)
CELLS = (
    RANGES | DICE | st.sampled_from(["", "-", "a", "b", "Weight", "Result", "d6", "1", "2", "50%", '"', "$x"])
)
SHEETS = st.lists(st.lists(CELLS, min_size=1, max_size=4), max_size=6)
SHEET_KEYS = st.sampled_from(["", "column: 1", "column: 2", "column: a", "roll: d2", "heading: a"])
KEYS = (
    "roll text weight stance file weather errors name like speed lost in from to via hex grid legend roads "
    "encounters hazards causes disposition distant threats provisions members checks seasons distance"
)
WORDS = st.sampled_from(
    [*KEYS.split(), "a", "$a", "a $a", "2d4 a", "1-6", "d6", "0101", "halt", "hills", "2", ""]
)
TREES = st.recursive(
    WORDS, lambda tree: st.lists(tree, max_size=3) | st.dictionaries(WORDS, tree, max_size=3)
)
SECTIONS = st.sampled_from([name for name in RegionFileKeys.model_fields if name != "format"])


def region_or_none(yaml, files=None):
    try:
        return read(yaml, files).region
    except Refusal as refusal:
        assert all(problem.where and problem.where.line > 0 for problem in refusal.problems[:100])
        return None


def check_table(table, files=None):
    if vale := region_or_none(hills(table), files):
        found = vale.land.tables["hills"].encounters
        assert sum(found.odds.values()) == 1
        if found.dice:
            assert sorted(total for row in found.rows for total in row.totals) == list(found.dice.weights)


@fuzz
@given(DICE | st.just("d6"), st.lists(RANGES, min_size=1, max_size=3))
def test_dice_and_ranges(dice, ranges):
    check_table(json.dumps({"roll": dice, **dict.fromkeys(ranges, "a")}))


@fuzz
@given(SHEETS, st.sampled_from(",;"), SHEET_KEYS)
def test_csv(rows, delimiter, keys):
    check_table(f"{{file: t.csv, {keys}}}", {"t.csv": "\n".join(map(delimiter.join, rows)).encode()})


@fuzz
@given(SHEETS, SHEET_KEYS)
def test_markdown_tables(rows, keys):
    lines = [f"|{'|'.join(row)}|" for row in rows]
    check_table(
        f"{{file: t.md, {keys}}}", {"t.md": "\n".join(["# a", *lines[:1], "|-|", *lines[1:]]).encode()}
    )


@fuzz
@given(made_of("0101", "0203", "-", ".", " ", "\n", "\n0102 grass\n", " road", "hill", '"', "01", most=16))
def test_text_mapper_maps(text):
    if vale := region_or_none("map: {file: m.txt}", {"m.txt": text.encode()}):
        assert set(vale.land.map.terrain.values()) == set(vale.land.terrain)


@fuzz
@given(made_of("p", "pp", ".", " ", "\n"), made_of("0101", "0201", "-", " ", ".", most=4))
def test_grids(grid, road):
    keys = {"legend": {"p": "plain"}, "grid": grid, "roads": road}
    if vale := region_or_none(json.dumps({"map": keys})):
        assert set(vale.land.map.terrain.values()) == {"plain"}


@fuzz
@given(
    made_of("region:", "name:", "\n", "  ", "- ", "&a ", "*a", "<<: ", *"[]{},|>\"'#!?\t\\", "---", most=16)
)
def test_yaml(text):
    region_or_none(text.encode())


@fuzz
@given(st.dictionaries(SECTIONS, TREES | st.fixed_dictionaries({"a": TREES}), min_size=1, max_size=2))
def test_documents(document):
    region_or_none(json.dumps(document))


@fuzz
@given(
    made_of(
        *'*_`[]()<>!\\"#&;\n$', "2d6", "$a", "&#27;", "<script>", "](", "javascript:x", "https://a", most=20
    )
)
def test_text_stays_text(text):
    keys = {"horizon": text, "notes": text}
    if vale := region_or_none(json.dumps({"encounters": {"a": keys}})):
        html = str(vale.encounters[0].horizon.html()) + str(vale.encounters[0].notes.html())
        assert not re.search(r'<script|href="(?!https?:|mailto:)|[\x00-\x08\x0b-\x1f\ufdd0\ufdd1]', html)
