"""The dark theme, judged by the pixels on the screen."""

import io

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from support.commands import travelkit, write
from support.sites import FILES

PAGES = [
    "index.html",
    "gm/index.html",
    "gm/côte/index.html",
    "gm/côte/pages/tides.html",
    "gm/côte/rules/example.html",
]


def paper_and_contrast(shown):
    """The usual brightness of a page or an element, and how far from that its marks reach."""
    picture = Image.open(io.BytesIO(shown.screenshot())).convert("L")
    paper = ImageStat.Stat(picture).median[0]
    return paper, max(abs(paper - value) for value in picture.getextrema())


def is_dark(page):
    paper, contrast = paper_and_contrast(page)
    assert contrast > 150
    return paper < 50


@pytest.mark.parametrize("system", ["light", "dark"])
def test_every_kind_of_page_follows_the_system(page, top, system):
    page.emulate_media(color_scheme=system)
    for path in PAGES:
        page.goto(top + path)
        assert is_dark(page) == (system == "dark"), path


def test_it_follows_the_system_without_scripts(browser, output):
    page = browser.new_page(color_scheme="dark", java_script_enabled=False)
    page.goto((output / "players/index.html").as_uri())
    assert is_dark(page)
    expect(page.get_by_role("button", name="Dark theme")).to_have_count(0)
    page.close()


def test_the_switch_is_remembered_until_it_agrees_with_the_system(page, top):
    switch = page.get_by_role("button", name="Dark theme")
    page.goto(top + "players/index.html")
    switch.click()
    page.goto(top + "players/côte/index.html")
    assert is_dark(page)
    expect(switch).to_have_attribute("aria-pressed", "true")
    switch.click()
    assert not is_dark(page)
    page.emulate_media(color_scheme="dark")
    page.reload()
    assert is_dark(page)
    page.emulate_media(media="print")
    assert not is_dark(page)


@pytest.mark.parametrize("system", ["light", "dark"])
@pytest.mark.parametrize("forced", ["none", "active"])
def test_a_flowchart_can_be_read_in_any_colours(browser, output, system, forced):
    page = browser.new_page(color_scheme=system, forced_colors=forced)
    page.goto((output / "players/travel-day.html").as_uri())
    paper, contrast = paper_and_contrast(page.locator(".chart svg:visible"))
    assert contrast > 170
    assert (paper < 50) == (system == "dark")
    page.close()


def test_a_themes_light_colours_do_not_spoil_the_dark(browser, tmp_path):
    colours = ":root { --ink: #222; --accent: #1f5c4a; } body { background: ivory; }"
    write(tmp_path, {"theme/static/theme.css": colours})
    write(tmp_path / "coast", FILES)
    travelkit("build", "coast", "--theme", "theme", "--no-pdf", cwd=tmp_path)
    page = browser.new_page(color_scheme="dark")
    page.goto((tmp_path / "output/players/index.html").as_uri())
    assert is_dark(page)
    assert paper_and_contrast(page.locator(".next"))[1] > 120
    page.emulate_media(color_scheme="light")
    expect(page.locator(".next")).to_have_css("color", "rgb(31, 92, 74)")
    page.close()
