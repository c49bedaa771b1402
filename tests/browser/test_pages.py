import io
import re
import shutil
from urllib.parse import unquote, urldefrag

import pdfplumber
import pytest
from playwright.sync_api import expect

from support.browsers import is_uncovered
from support.sites import HOSTILE

SURVEY = """async () => {
    await document.fonts.ready;
    return {
        links: [...document.querySelectorAll("a[href]")].map(link => link.href),
        ids: [...document.querySelectorAll("[id]")].map(element => element.id),
        overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
        broken: [...document.images].filter(image => !image.naturalWidth).map(image => image.src),
        fonts: [...document.fonts].filter(font => font.status == "loaded").length,
    };
}"""


def test_every_page_and_link(page, top, output):
    seen, waiting = {}, [top + "index.html"]
    for address in waiting:
        page.goto(address)
        found = seen[address] = page.evaluate(SURVEY)
        assert found["fonts"], address
        assert not found["broken"]
        assert found["overflow"] <= 0, address
        for link in found["links"]:
            file = urldefrag(link).url
            if not link.startswith(top):
                assert link.startswith("https://")
                continue
            assert (output / unquote(file.removeprefix(top))).is_file(), link
            if file.endswith(".html") and file not in waiting:
                waiting.append(file)
    # Pages about other ways to play keep their addresses, but nothing leads to them.
    pages = [file for file in output.rglob("*.html") if file.stem not in ("modes", "osr")]
    assert len(seen) == len(pages)
    for file, fragment in (urldefrag(link) for found in seen.values() for link in found["links"]):
        assert not fragment or unquote(fragment) in seen[file]["ids"]


def test_one_readable_flowchart_shows(page, top):
    page.goto(top + "players/distance-brackets.html")
    chart = page.locator(".chart svg:visible")
    expect(chart).to_have_count(1)
    pixels_per_mm = chart.evaluate("svg => svg.getScreenCTM().a")
    assert 9 * 25.4 / 72 * pixels_per_mm > 11.5


def test_the_menu_and_the_skip_link(page, top):
    page.goto(top + "players/côte/pages/tides.html")
    page.keyboard.press("Tab")
    expect(page.get_by_text("Skip to the text")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_be_focused()
    button = page.get_by_role("button", name="Menu", exact=True)
    phone = button.is_visible()
    for name in ("The travel day", "Being lost"):
        if phone:
            button.click()
        page.get_by_role("navigation").get_by_role("link", name=name).click()
        page.wait_for_load_state()
    expect(page.get_by_role("heading", name="Being lost")).to_be_in_viewport()
    expect(page.get_by_role("navigation")).to_be_visible(visible=not phone)


@pytest.fixture
def open_menu(browser, output):
    """On a phone's touch screen."""
    page = browser.new_page(viewport={"width": 390, "height": 800}, has_touch=True)
    page.goto((output / "players/côte/rules/index.html").as_uri())
    page.get_by_role("button", name="Menu", exact=True).tap()
    expect(page.get_by_role("navigation")).to_be_visible()
    yield page
    page.close()


def test_a_tap_outside_the_phone_menu_closes_it_and_follows_no_link(open_menu):
    page, address = open_menu, open_menu.url
    behind = page.locator("main h2 a").first.bounding_box()
    page.touchscreen.tap(behind["x"] + 5, behind["y"] + 10)
    expect(page.get_by_role("navigation")).to_be_hidden()
    assert page.url == address
    page.touchscreen.tap(behind["x"] + 5, behind["y"] + 10)
    page.wait_for_url("**/travel-day.html")


@pytest.mark.parametrize("key", ["Tab", "Shift+Tab"])
def test_tab_goes_round_inside_the_phone_menu(open_menu, key):
    page, visited = open_menu, set()
    stops = page.locator(".menu :is(a, button)")
    for _ in range(stops.count() + 2):
        page.keyboard.press(key)
        visited.add(stops.evaluate_all("stops => stops.indexOf(document.activeElement)"))
    assert visited == set(range(stops.count()))
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Menu", exact=True)).to_be_focused()


@pytest.mark.parametrize("path", ["rules/distance-brackets.html#movement", "index.html#perception"])
def test_the_region_is_named_wherever_a_link_lands_on_a_phone(new_tab, kelderdale, path):
    tab = new_tab()
    tab.goto(f"{kelderdale.as_uri()}/players/kelderdale/{path}")
    assert "Kelderdale" in tab.title()
    expect(tab.locator(".whose")).to_have_text("Kelderdale")
    assert is_uncovered(tab.locator(".whose"))
    assert is_uncovered(tab.locator(":target"))


@pytest.fixture(scope="module")
def without_popovers(kelderdale, tmp_path_factory):
    """The kit as iOS 16 reads it: the attributes, the selector and the methods all mean nothing."""
    folder = shutil.copytree(kelderdale / "gm", tmp_path_factory.mktemp("old-phone") / "gm")
    for file in folder.rglob("*"):
        if file.suffix in (".html", ".css", ".js"):
            file.write_bytes(re.sub(rb"(?i)popover", b"unheardof", file.read_bytes()))
    return folder


@pytest.mark.parametrize(
    ("path", "name", "selector"),
    [("rules/travel-day.html", "Menu", ".menu"), ("almanac.html", "Contents", ".piece-contents")],
)
def test_the_menus_open_and_close_in_a_browser_with_no_popovers(
    new_tab, without_popovers, path, name, selector
):
    tab = new_tab()
    tab.goto((without_popovers / "kelderdale" / path).as_uri())
    menu, button = tab.locator(selector), tab.get_by_role("button", name=name, exact=True)
    expect(menu).to_be_hidden()
    for close in (
        lambda: tab.touchscreen.tap(5, 400),
        lambda: (tab.keyboard.press("Tab"), tab.keyboard.press("Escape")),
        menu.locator("a[href^='#']").nth(2).tap,
    ):
        button.tap()
        assert is_uncovered(menu)
        close()
        expect(menu).to_be_hidden()
    expect(tab.locator(":target")).to_be_in_viewport()
    tab.set_viewport_size({"width": 1280, "height": 800})
    expect(menu).to_be_visible()


def test_markdowns_extras_are_shown_and_not_their_marks(page, top):
    page.goto(top + "players/côte/pages/tides.html")
    expect(page.get_by_text("free", exact=True)).to_have_css("text-decoration-line", "line-through")
    expect(page.locator(".callout")).to_have_css("border-left-style", "solid")
    page.locator("sup a").click()
    expect(page.locator(":target")).to_contain_text("Since May.")
    assert not re.search(r"~~|\[[!^]", page.locator("main").inner_text())


def test_a_regions_text_stays_text(page, top):
    page.goto(top + "players/côte/index.html")
    expect(page.get_by_role("heading", name=f"The {HOSTILE} Inn")).to_be_visible()
    page.get_by_role("searchbox").fill("<img src=x")
    expect(page.locator(".results a").first).to_contain_text(f"The {HOSTILE} Inn")
    expect(page.locator("img[onerror]")).to_have_count(0)


def test_printing_drops_the_menu_and_keeps_the_chart_whole(page, top):
    page.goto(top + "players/travel-day.html")
    page.evaluate("document.fonts.ready")
    with pdfplumber.open(io.BytesIO(page.pdf(format="Letter"))) as pdf:
        sheets = [sheet.extract_text_simple().replace(" ", "") for sheet in pdf.pages]
    assert not [sheet for sheet in sheets if "Overview" in sheet]
    (chart,) = [sheet for sheet in sheets if "Rolltheweather" in sheet]
    assert "Thenextday" in chart
