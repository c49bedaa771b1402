"""What the pieces carry for a browser, and that none of it reaches WeasyPrint."""

import re

import pytest

from support.regions import bundled, kit_of
from travelkit.rendering.layout.stylesheets import css_string, for_browser
from travelkit.rendering.pdf.parts import cut
from travelkit.rendering.pieces.context import ListedHeading, contents_of
from travelkit.rendering.pieces.render import render_pieces
from travelkit.rendering.theme import Theme

PRINT_SHEETS = {name: css for name, css in Theme().assets.items() if name.startswith("print/")}


@pytest.fixture(scope="module")
def pieces():
    return {
        path: html.decode() for path, html in render_pieces(kit_of(bundled("kelderdale")), Theme()).items()
    }


def test_weasyprint_reads_nothing_that_is_for_a_browser(pieces):
    for html in pieces.values():
        assert "<script" in html
        assert not re.search("<script|<button|browser/|dark.css| hidden>", "".join(cut(html)))
    assert not [name for name, css in PRINT_SHEETS.items() if b"var(" in css]


def test_ticks_are_kept_by_seed_and_the_players_never_get_it(pieces):
    assert 'data-remembered-as="kelderdale/almanac/curfew/"' in pieces["gm/kelderdale/almanac.html"]
    assert "curfew" not in pieces["players/kelderdale/handouts.html"]
    assert "almanac.html" not in pieces["players/kelderdale/handouts.html"]


@pytest.mark.parametrize("name", PRINT_SHEETS)
def test_every_printed_colour_has_a_dark_one(name):
    published = for_browser(name, PRINT_SHEETS[name]).decode()
    assert re.findall(r"#[0-9a-f]{3,6}\b(?!\))", published) == []


def test_a_published_print_sheet_falls_back_on_its_own_values():
    css = b"p { font: bold 9pt/1 serif; border: 1pt solid #9c2f1c; }"
    assert for_browser("print/type.css", css) == (
        b"p { font: bold calc(9pt + var(--larger, 0pt))/1 serif; border: 1pt solid var(--accent, #9c2f1c); }"
    )
    assert for_browser("theme.css", css) == css


def test_a_regions_name_stays_inside_its_css_string():
    assert css_string('Côte "</b>') == r'"Côte \000022 \00003c \00002f b\00003e "'


def test_contents_list_headings_and_the_days_under_them():
    html = """<section id="one"><h2>Salt &amp; <b>sea</b> <span class="aside">and more</span></h2>
    <tbody id="day-a" data-day="3"></tbody></section><h2>No id</h2>
    <h2 class="chapter" id="two"><svg><text>x</text></svg> Moor</h2>"""
    assert contents_of(html) == [
        ListedHeading("one", "Salt & sea", {"day-a": "3"}),
        ListedHeading("two", "Moor"),
    ]
