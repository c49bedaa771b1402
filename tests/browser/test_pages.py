import io
from urllib.parse import unquote, urldefrag

import pdfplumber
from playwright.sync_api import expect

from support.sites import HOSTILE

SURVEY = """async () => {
    await document.fonts.ready;
    return {
        links: [...document.querySelectorAll("a[href]")].map(link => link.href),
        ids: [...document.querySelectorAll("[id]")].map(element => element.id),
        overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
        broken: [...document.images].filter(image => !image.naturalWidth).map(image => image.src),
        fonts: [...document.fonts].filter(font => font.status == "loaded").length,
        printed: !!document.querySelector('link[href$="print.css"]'),
    };
}"""


def test_every_page_and_link(page, top, output):
    seen, waiting = {}, [top + "index.html"]
    for address in waiting:
        page.goto(address)
        found = seen[address] = page.evaluate(SURVEY)
        assert found["fonts"], address
        assert not found["broken"]
        # The printed pieces are sheets of paper, and keep its width.
        assert found["printed"] or found["overflow"] <= 0, address
        for link in found["links"]:
            file = urldefrag(link).url
            if not link.startswith(top):
                assert link.startswith("https://")
                continue
            assert (output / unquote(file.removeprefix(top))).is_file(), link
            if file.endswith(".html") and file not in waiting:
                waiting.append(file)
    assert len(seen) == len(list(output.rglob("*.html")))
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
    button = page.get_by_role("button", name="Menu")
    phone = button.is_visible()
    for name in ("The travel day", "Being lost"):
        if phone:
            button.click()
        page.get_by_role("navigation").get_by_role("link", name=name).click()
        page.wait_for_load_state()
    expect(page.get_by_role("heading", name="Being lost")).to_be_in_viewport()
    expect(page.get_by_role("navigation")).to_be_visible(visible=not phone)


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
    (chart,) = [sheet for sheet in sheets if "nocheck" in sheet and "Hasitarrived?" in sheet]
    assert "Weather" in chart
