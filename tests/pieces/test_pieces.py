"""What the pieces say, from their HTML."""

import re
from fractions import Fraction

import pytest
from markupsafe import Markup

from support.regions import PINNED, kit_of, region_of
from travelkit.dice.expression import Dice
from travelkit.dice.table import Row, Table
from travelkit.drawing.histogram import histogram
from travelkit.region.rules import Rules
from travelkit.region.terms import Paper
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.layout.panels import fit_panels
from travelkit.rendering.pieces.render import render_pieces
from travelkit.rendering.tables.die_faces import die_faces
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.rendering.theme import Theme
from travelkit.words import with_full_stop, words_for

YAML = (PINNED / "region.yaml").read_text(encoding="utf-8")


def html_of(*sections):
    files = render_pieces(kit_of(region_of(*sections)), Theme())
    return {path.rsplit("/")[-1].removesuffix(".html"): data.decode() for path, data in files.items()}


def words_of(*sections):
    return {piece: Markup(html.replace("<", " <")).striptags() for piece, html in html_of(*sections).items()}


def test_changing_a_dc_changes_the_screen_the_flowcharts_and_the_handouts():
    words = words_of(
        YAML.replace("DC 14", "DC 7"), "rules: {perception_dc: 23, retry_dc: 21, movement_dc: 22}"
    )
    for piece in ("screen", "flowcharts", "handouts"):
        assert {"21", "22", "23"} <= set(re.findall(r"DC (\d+)", words[piece])), piece
        assert not re.findall(r"DC 1[05]\b", words[piece]), piece


def test_an_osr_kit_prints_no_dc():
    assert [piece for piece, words in words_of(YAML, "rules: {system: osr}").items() if "DC" in words] == []


CRAWL = """
places: {mill: {known: true, supplies: true}, ford: {encounters: [a troll]}, abbey: {known: true}}
links:
  - {from: mill, to: ford, distance: 14, terrain: hills}
  - {from: ford, to: abbey, distance: 20, terrain: plain, road: true}
rules: {checks: hex}
journeys: {out: {from: mill, via: [ford, mill], to: abbey, runs: 25}}
"""


@pytest.mark.parametrize(
    "yaml",
    [YAML.replace("runs: 3", "runs: 25"), CRAWL + YAML[YAML.index("\nterrain:") :]],
    ids=["map", "crawl"],
)
def test_no_template_leaves_a_slip_in_a_sentence(yaml):
    for piece, html in html_of(yaml).items():
        text = Markup(
            re.sub(r"<svg.*?</svg>", "", re.sub(r"</(td|th|p|div|li|h\d)>|<br>", " ", html))
        ).striptags()
        assert not re.findall(r"\w+[.,][A-Z]\w+|,,|\.\.|\bNone\b|\b1 (?:days|hours)\b|&\w+;", text), piece


def test_a_gms_text_stays_text_in_every_piece():
    trap = "<script>x</script> & {{ 7*7 }}"
    pieces = html_of(f"""
        region: {{name: "{trap}", about: "{trap}", notes: "{trap}", seed: "{trap}", unit: "<script>"}}
        party: {{pace: 12, members: [{{name: "<script>"}}, {{name: B}}]}}
        terrain:
          "<script>": {{lost: DC 30, causes: ["{trap}"], hazards: ["{trap}"], encounters: ["{trap}"]}}
        seasons: {{"<script>s": ["{trap}"]}}
        places: {{a: {{name: "{trap}", known: true}}, b: {{known: true}}}}
        links: [{{from: a, to: b, distance: 30, terrain: "<script>", known: true}}]
    """)
    for piece, html in pieces.items():
        assert not re.search('<script(?! src="../site.files/)', html), piece
        assert "&lt;script&gt;x&lt;/script&gt; &amp; {{ 7*7 }}" in html, piece
        assert "&amp;lt;" not in html, piece


def test_a_plain_row_gets_no_invented_description():
    almanac = html_of("terrain: {plain: {lost: never, encounters: [2d4 wolves]}}\nweather: {sun: {}}")[
        "almanac"
    ]
    cards = almanac[almanac.index('id="terrain-plain-cards"') :]
    assert re.search(r"\d \(2d4\) wolves", cards)
    assert "“" not in cards


@pytest.mark.parametrize(
    ("weights", "expected"),
    [
        ([1], ("", ["–"], "")),
        ([1, 1], ("d4", ["1–2", "3–4"], "")),
        ([2, 1], ("d4", ["1–2", "3"], "4")),
        ([10, 20, 30], ("d6", ["1", "2–3", "4–6"], "")),
        ([1] * 7, ("d8", list("1234567"), "8")),
        ([20, 1], ("d100", ["1–80", "81–84"], "85–100")),
        ([100, 1], ("d1000", ["1–900", "901–909"], "910–1000")),
    ],
)
def test_a_list_gets_the_smallest_die_that_fits(weights, expected):
    assert die_faces(Table(tuple(Row("", weight) for weight in weights))) == expected


def test_ranges_skip_totals_that_the_dice_cannot_give():
    d66 = Dice.parse("d66")
    low, high = (tuple(n for n in d66.weights if (n < 24 or n == 66) is side) for side in (True, False))
    assert die_faces(Table((Row("", 10, low), Row("", 26, high)), d66)).rows == ["11–23, 66", "24–65"]


@pytest.mark.parametrize("rows", [1, 9, 10, 47, 100, 400])
def test_panels_keep_every_row_in_order(rows):
    grids = [
        PrintedTable(name, [FIT_LABELS, 1], [[name, f"row {n} " * (n % 9)] for n in range(rows)])
        for name in "abc"
    ]
    panels = fit_panels(words_for(Rules()), "", grids, PageArea.on(Paper.A4, landscape=True), 4)
    set_out = [row for panel in panels for column in panel.columns for grid in column for row in grid.rows]
    assert set_out == [row for grid in grids for row in grid.rows]
    assert all(panel.points >= 8 and panel.columns[0] for panel in panels)


def test_numbers_as_a_gm_says_them():
    words = words_for(Rules())
    assert [words.time(hour) for hour in (Fraction(4, 3), 18, 24)] == ["07:20", "00:00", "06:00"]
    assert [words.duration(hours) for hours in (Fraction(1, 3), 2, Fraction(8, 3))] == [
        "20 min",
        "2 h",
        "2 h 40",
    ]
    assert [words.amount(n) for n in (Fraction(3, 2), Fraction(2, 3), Fraction(6, 5), -2)] == [
        "1½",
        "⅔",
        "1.2",
        "-2",
    ]
    assert [words.percent(Fraction(n, 1000)) for n in (0, 1, 125, 999, 1000)] == [
        "0%",
        "<1%",
        "13%",
        ">99%",
        "100%",
    ]


@pytest.mark.parametrize(
    ("html", "expected"), [("<b>Go</b>", "<b>Go</b>."), ("<i>Go!</i>",) * 2, ("<img>",) * 2]
)
def test_a_full_stop_is_added_only_where_one_is_missing(html, expected):
    assert with_full_stop(Markup(html)) == expected


def test_histogram_bars_say_what_they_hold():
    words = words_for(Rules())
    labels = re.findall(r">([^<%]+)</text>", histogram(dict.fromkeys(range(4, 14), 10), 60, 24, words))
    assert labels == ["4–5", "6–7", "8–9", "10–11", "12–13"]


@pytest.mark.parametrize("words", ["They slip away…", "逃げろ！", "霧が出る。"])
def test_a_sentence_that_has_ended_gets_no_second_stop(words):
    assert with_full_stop(Markup(words)) == words


def test_the_screen_does_not_turn_food_lost_into_a_sum():
    screen = words_of("terrain: {plain: }\nhazards: {rats: {threats: {provisions: 1d4+1 days}}}")["screen"]
    assert "1d4+1 days of food" in screen
