"""Names in scripts that join their letters or run from right to left."""

import io
from dataclasses import replace

import pdfplumber
import pytest

from support.drawings import texts
from support.lands import crawl, hex_land, place
from support.played_days import piece_html
from support.regions import region_of
from travelkit.drawing.maps.sheets import map_sheets
from travelkit.drawing.text_metrics import needs_shaping
from travelkit.region.rules import Rules
from travelkit.rendering.pdf.renderer import PdfRenderer
from travelkit.rendering.theme import Theme
from travelkit.words import words_for

POINTS_PER_MM = 72 / 25.4


def map_naming(name, land):
    first = land.places["p0"]
    places = land.places | {"p0": place(0, first.hex, name)}
    return map_sheets(replace(land, places=places), words_for(Rules()), (186, 250), (186, 160))[0].svg


def printed_chars(svg):
    style = (
        "@page { size: A4; margin: 0 } body { margin: 0 } div { margin: 0 !important } svg { display: block }"
    )
    pdf, log = PdfRenderer(Theme().assets).print(f"<style>{style}</style><body>{svg}", {})
    assert not log.errors
    if log.characters:
        pytest.skip("no font here has these letters")
    with pdfplumber.open(io.BytesIO(pdf)) as opened:
        return opened.pages[0].chars


@pytest.mark.parametrize("name", ["שלום", "سلام", "दिल्ली", "น้ำตก"])
def test_these_need_shaping(name):
    assert needs_shaping(name)


@pytest.mark.parametrize("name", ["Łódź", "Ἀθῆναι", "北京城", "0101"])
def test_these_do_not(name):
    assert not needs_shaping(name)


@pytest.mark.parametrize("land", [hex_land(8, 6, 2), crawl(2, [(0, 1)])])
def test_hebrew_is_printed_once_from_right_to_left_where_the_map_put_it(land):
    svg = map_naming("שלום", land)
    letters = sorted((c for c in printed_chars(svg) if c["text"] in "שלום"), key=lambda c: -c["x0"])
    assert "".join(c["text"] for c in letters) == "שלום"
    (label,) = (words for words in texts(svg) if words.text == "שלום")
    middle = complex(letters[0]["x1"] + letters[-1]["x0"], letters[0]["top"] + letters[0]["bottom"]) / 2
    assert abs(middle / POINTS_PER_MM - label.box.centre) < 1


def test_an_arabic_letter_changes_its_shape_to_join_its_neighbours():
    letters = [c for c in printed_chars(map_naming("ععع", crawl(2, [(0, 1)]))) if c["text"] == "ع"]
    assert len({round(c["width"], 1) for c in letters}) > 1


def test_such_a_name_stays_text():
    svg = map_naming("<i>ש</i>", crawl(2, [(0, 1)]))
    assert "<i>" not in svg
    assert "".join(c["text"] for c in printed_chars(svg)).count("<") == 2


def test_a_signposts_strip_stays_under_its_clock():
    def left_of_first_hex(name):
        region = region_of(
            f"terrain: {{plain: {{name: {name}}}}}\nmap: {{legend: {{p: plain}}, grid: p p p}}",
            "places: {ford: {hex: 0101}, mill: {hex: 0301, known: true}}",
            "campaign: {at: ford, ahead: 1}",
        )
        pdf, _ = PdfRenderer(Theme().assets).print(piece_html(region, "next"), {})
        with pdfplumber.open(io.BytesIO(pdf)) as opened:
            return opened.pages[1].search("0201")[0]["x0"]

    assert left_of_first_hex("سهل") == pytest.approx(left_of_first_hex("Plain"))
