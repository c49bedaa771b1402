"""Every piece as a web page, from a folder."""

import io

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from support.browsers import (
    OVERFLOW,
    PIECE_NAMES,
    SMALL_TEXT,
    address_of,
    build_html,
    open_contents,
)
from support.commands import TINY, write
from support.random_regions import write_random_region
from travelkit.resources import CONTENT

each_piece = pytest.mark.parametrize("name", PIECE_NAMES)
RUNNING_OVER = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.innerText)"
# How bright each colour of text on the page is, from 0 to 255.
INKS = """() => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const colours = [...document.querySelectorAll("body *:not(svg *)")]
        .filter(each => each.checkVisibility() && each.firstChild?.data?.trim())
        .map(each => getComputedStyle(each).color);
    return [...new Set(colours)].map(colour => {
        canvas.fillStyle = colour;
        canvas.fillRect(0, 0, 1, 1);
        const [red, green, blue] = canvas.getImageData(0, 0, 1, 1).data;
        return (red + green + blue) / 3;
    });
}"""


def greys(locator):
    return ImageStat.Stat(Image.open(io.BytesIO(locator.screenshot())).convert("L"))


@each_piece
def test_it_reflows_and_its_contents_lead_to_each_heading(tab, kelderdale, name):
    tab.goto(address_of(kelderdale, name))
    assert tab.evaluate(OVERFLOW) <= 0
    assert tab.evaluate(SMALL_TEXT) == []
    assert tab.locator(".cue, .when").evaluate_all(RUNNING_OVER) == []
    links = open_contents(tab).locator("ul:first-child > li > a")
    listed = links.all_text_contents()[1:]
    headings = tab.locator("h2").all_text_contents()
    assert len(listed) == len(headings) > 0
    for title, heading in zip(listed, headings, strict=True):
        assert " ".join(heading.split()).startswith(title)
    links.last.click()
    assert 45 < tab.locator(":target").bounding_box()["y"] < 750
    expect(tab.locator(":popover-open")).to_have_count(0)


@each_piece
def test_it_reads_without_script(new_tab, kelderdale, name):
    tab = new_tab(java_script_enabled=False)
    tab.goto(address_of(kelderdale, name))
    assert tab.evaluate(OVERFLOW) <= 0
    assert tab.locator("button:visible, select:visible").all_text_contents() == ["Contents"]
    open_contents(tab).locator("ul:first-child a").last.click()
    expect(tab.locator(":target")).to_be_in_viewport()


@each_piece
def test_the_switch_turns_all_its_words_light_and_its_paper_dark(new_tab, kelderdale, name):
    tab = new_tab()
    tab.goto(address_of(kelderdale, name))
    assert max(tab.evaluate(INKS)) < 120
    tab.get_by_role("button", name="Dark theme").click()
    tab.reload()
    expect(tab.locator("body")).to_have_css("background-color", "rgb(26, 26, 26)")
    assert min(tab.evaluate(INKS)) > 140


@pytest.mark.parametrize("forced", ["none", "active"])
@pytest.mark.parametrize(("name", "drawing"), [("flowcharts", ".chart:visible"), ("map", ".map-frame")])
def test_drawings_show_in_the_dark_and_under_forced_colours(new_tab, kelderdale, name, drawing, forced):
    tab = new_tab(color_scheme="dark", forced_colors=forced)
    tab.goto(address_of(kelderdale, name))
    picture = greys(tab.locator(drawing).first)
    assert picture.median[0] < 50
    assert picture.stddev[0] > 20


def test_one_flowchart_of_each_procedure_shows(tab, kelderdale):
    tab.goto(address_of(kelderdale, "flowcharts"))
    expect(tab.get_by_role("img")).to_have_count(2)


@pytest.mark.parametrize("region", ["tontines", "long-hold", "long texts"])
def test_other_regions_fit_a_phone(new_tab, tmp_path, region):
    folder = CONTENT / region
    if region == "long texts":
        folder = write_random_region(tmp_path / "long", 5, terrains=30, longest=2000, days=2, cards=1)
    output = build_html(folder, tmp_path / "output")
    tab = new_tab()
    for file in (file for file in output.glob("*/*/*.html") if file.stem in PIECE_NAMES):
        tab.goto(file.as_uri())
        assert tab.evaluate(OVERFLOW) <= 0, file
        assert tab.evaluate(SMALL_TEXT) == [], file


@pytest.mark.parametrize(
    "files",
    [
        {"static/theme.css": ".title { font-size: 50px; }"},
        {"static/print.css": '@import "default-print.css";\n.title { font-size: 50px; }'},
        {"static/print.css": ".title { font-size: 50px; }"},
        {
            "print/base.html": '{% extends "default/print/base.html" %}'
            "{% block head %}<style>.title { font-size: 50px; }</style>{% endblock %}"
        },
    ],
    ids=["theme.css", "print.css on ours", "print.css alone", "base.html"],
)
def test_a_theme_has_the_last_word_and_the_page_still_plays(new_tab, tmp_path, files):
    write(tmp_path, {"fell/region.yaml": TINY} | {f"theme/{name}": text for name, text in files.items()})
    output = build_html(tmp_path / "fell", tmp_path / "output", "--theme", tmp_path / "theme")
    tab = new_tab()
    tab.goto(address_of(output, "almanac"))
    expect(tab.locator("h1")).to_have_css("font-size", "50px")
    tab.get_by_role("checkbox", name="Day 1", exact=True).check()
    tab.reload()
    expect(tab.get_by_role("checkbox", name="Day 1", exact=True)).to_be_checked()
