"""The pages in Firefox, from a folder. Playwright cannot drive Debian's build of it, so Marionette does."""

import shutil
import socket
import subprocess

import pytest

from support.browsers import PIECE_NAMES, SMALL_TEXT, address_of

marionette = pytest.importorskip("marionette_driver")

CSS = "css selector"
OVERFLOW = "return document.documentElement.scrollWidth - document.documentElement.clientWidth"
PAPER = "return getComputedStyle(document.body).backgroundColor"
DARK = "rgb(26, 26, 26)"


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("Firefox is not on PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    profile = tmp_path_factory.mktemp("firefox")
    # With no names and no proxy, Firefox cannot call home as it starts.
    settings = {"marionette.port": port, "network.dns.disabled": "true", "network.proxy.type": 0}
    # Marionette would otherwise let all files share one storage, as no reader's Firefox does.
    settings["security.fileuri.strict_origin_policy"] = "true"
    lines = [f'user_pref("{name}", {value});\n' for name, value in settings.items()]
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command) as process:
        try:
            driver = marionette.marionette.Marionette("127.0.0.1", port)
            driver.start_session()
            yield driver
            driver.delete_session()
        finally:
            process.terminate()


@pytest.mark.parametrize("width", [500, 1280])  # Firefox makes no window narrower than 500
def test_every_page_fits_the_window(firefox, output, width):
    firefox.set_window_rect(width=width, height=800)
    for file in sorted(output.glob("*/côte/**/*.html")):
        firefox.navigate(file.as_uri())
        assert firefox.execute_script(OVERFLOW) <= 0, file


def test_search_the_menu_and_the_dark_switch(firefox, output):
    firefox.set_window_rect(width=500, height=800)
    firefox.navigate((output / "players/côte/index.html").as_uri())
    assert firefox.execute_script(PAPER) != DARK
    firefox.find_element(CSS, ".dark-switch").click()
    firefox.refresh()
    assert firefox.execute_script(PAPER) == DARK

    menu = firefox.find_element(CSS, ".menu")
    for button, shown in ((".menu-button", True), (".menu-close", False)):
        firefox.find_element(CSS, button).click()
        assert menu.is_displayed() == shown

    firefox.find_element(CSS, ".search input").send_keys("chace")
    firefox.find_element(CSS, ".results a").click()
    marionette.Wait(firefox).until(lambda _: firefox.get_url().endswith("/rules/chases.html"))
    assert firefox.execute_script(PAPER) == DARK


def test_the_dark_choice_holds_on_every_page_in_a_folder(firefox, kelderdale):
    pages = [
        address_of(kelderdale, "next"),
        address_of(kelderdale, "handouts"),
        f"{kelderdale.as_uri()}/gm/index.html",
    ]
    firefox.navigate(pages[0])
    firefox.execute_script("localStorage.setItem('probe', 'kept')")
    firefox.navigate(pages[1])
    assert firefox.execute_script("return localStorage.getItem('probe')") is None
    for switched_on in pages[:2]:
        firefox.navigate(switched_on)
        before = firefox.execute_script(PAPER)
        firefox.find_element(CSS, ".dark-switch").click()
        for page in pages:
            firefox.navigate(page)
            assert [before, firefox.execute_script(PAPER)].count(DARK) == 1


def in_view(firefox, selector):
    """Whether the top of the element is what shows there, and not the bar or a grid's head."""
    script = """
        const element = document.querySelector(arguments[0]);
        const { x, y } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + 30, y + 8));"""
    return firefox.execute_script(script, [selector])


def tap(firefox, element):
    firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", [element])
    element.click()


@pytest.mark.parametrize("width", [500, 1280])
@pytest.mark.parametrize("name", PIECE_NAMES)
def test_each_piece_reflows_and_has_contents(firefox, kelderdale, name, width):
    firefox.set_window_rect(width=width, height=800)
    firefox.navigate(address_of(kelderdale, name))
    assert firefox.execute_script(OVERFLOW) <= 0
    assert firefox.execute_script(f"return ({SMALL_TEXT})()") == []
    button = firefox.find_element(CSS, ".contents-button")
    if button.is_displayed():
        button.click()
    firefox.find_elements(CSS, ".piece-contents ul:first-child a")[-1].click()
    top = firefox.execute_script("return document.querySelector(':target').getBoundingClientRect().top")
    assert 40 < top < 700

    light_or_dark = firefox.execute_script(PAPER)
    firefox.find_element(CSS, ".dark-switch").click()
    assert [light_or_dark, firefox.execute_script(PAPER)].count(DARK) == 1


@pytest.mark.parametrize(("name", "width"), [("almanac", 500), ("next", 1280)])
def test_from_a_day_to_its_card_and_back_with_ticks_that_last(firefox, kelderdale, name, width):
    firefox.set_window_rect(width=width, height=800)
    firefox.navigate(address_of(kelderdale, name))
    firefox.find_element(CSS, ".terrain-choice option:nth-child(3)").click()
    day = ".day-grid[data-day='2']"
    firefox.find_element(CSS, f"{day} .pencil input:not([type])").send_keys("0705")
    mark = firefox.find_element(CSS, f"{day} td:not(.other-terrain, .what) > .mark")
    assert "Moor" in mark.get_attribute("aria-label")
    tap(firefox, mark)
    assert in_view(firefox, ".card:target, .tick:target")
    # Only the almanac's entries have boxes.
    boxes = firefox.find_elements(CSS, ".card:target .field, .tick:target .field")[:1]
    labels = [box.get_attribute("aria-label") for box in boxes]
    assert len(boxes) == (name == "almanac")
    for box in boxes:
        tap(firefox, box)
    firefox.find_element(CSS, ".way-back").click()
    is_back = "const { top } = arguments[0].getBoundingClientRect(); return 0 < top && top < innerHeight"
    marionette.Wait(firefox).until(lambda _: firefox.execute_script(is_back, [mark]))

    firefox.refresh()
    ticked = firefox.find_elements(CSS, "input:checked")
    assert [each.get_attribute("aria-label") for each in ticked] == labels
    assert firefox.find_element(CSS, f"{day} .pencil input:not([type])").get_property("value") == "0705"
    assert firefox.find_element(CSS, ".terrain-choice").get_property("value") == "moor"


def test_a_map_zooms(firefox, kelderdale):
    firefox.navigate(address_of(kelderdale, "map"))
    drawing = firefox.find_element(CSS, ".map-frame svg")
    before = drawing.rect["width"]
    firefox.find_element(CSS, ".zoom-in").click()
    assert drawing.rect["width"] > 1.5 * before
