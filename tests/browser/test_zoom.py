"""Maps fill the window and zoom."""

import pytest
from playwright.sync_api import expect

from support.browsers import OVERFLOW, address_of

SMALLEST_TYPE = """svg => Math.min(...[...svg.querySelectorAll("text")].map(
    text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))"""


def drawing(tab):
    return tab.locator(".map-frame > svg").first


def width(tab):
    return drawing(tab).bounding_box()["width"]


def spot_at(tab, x, y):
    """As shares of the map's width and height."""
    box = drawing(tab).bounding_box()
    return pytest.approx([(x - box["x"]) / box["width"], (y - box["y"]) / box["height"]], abs=0.01)


def test_the_map_opens_as_large_as_the_window_with_numbers_that_can_be_read(tab, kelderdale):
    tab.goto(address_of(kelderdale, "map"))
    frame = tab.locator(".map-frame").bounding_box()
    assert frame["width"] > 0.93 * tab.viewport_size["width"]
    assert frame["height"] > 0.8 * tab.viewport_size["height"]
    assert drawing(tab).evaluate(SMALLEST_TYPE) > 9.5


@pytest.mark.parametrize("name", ["map", "next", "journeys", "handouts"])
def test_the_buttons_zoom_and_fill_the_window(tab, kelderdale, name):
    tab.goto(address_of(kelderdale, name))

    def after(button):
        tab.get_by_role("button", name=button).first.click()
        return width(tab)

    whole = after("Whole map")
    frame = tab.locator(".map-frame").first
    assert whole <= frame.bounding_box()["width"]
    assert after("Zoom in") > 1.5 * whole
    assert tab.evaluate(OVERFLOW) <= 0
    assert after("Zoom out") == pytest.approx(whole, abs=2)

    after("Fill the window")
    assert frame.bounding_box()["width"] == tab.viewport_size["width"]
    assert frame.bounding_box()["height"] > 0.9 * tab.viewport_size["height"]
    assert drawing(tab).evaluate(SMALLEST_TYPE) > 11
    tab.keyboard.press("Escape")
    expect(tab.locator(".full-window")).to_have_count(0)
    assert frame.bounding_box()["x"] > 0


@pytest.mark.parametrize("name", ["map", "next", "journeys", "handouts"])
def test_the_buttons_cover_no_part_of_a_map(tab, kelderdale, name):
    tab.goto(address_of(kelderdale, name))
    for button in ("Whole map", "Fill the window"):
        tab.get_by_role("button", name=button).first.click()
        buttons, frame = (tab.locator(part).first.bounding_box() for part in (".zoom-buttons", ".map-frame"))
        assert buttons["y"] + buttons["height"] <= frame["y"]


def test_back_closes_a_map_that_fills_the_window_and_close_leaves_no_step_behind(tab, kelderdale):
    first, address = address_of(kelderdale, "screen"), address_of(kelderdale, "journeys")
    tab.goto(first)
    tab.goto(address)
    fill, full = tab.get_by_role("button", name="Fill the window").last, tab.locator(".full-window")
    for close in (tab.go_back, tab.get_by_role("button", name="Close").click):
        fill.click()
        expect(full).to_have_count(1)
        close()
        expect(full).to_have_count(0)
        expect(fill).to_be_in_viewport()
        assert tab.url == address
    tab.go_back()
    assert tab.url == first


def test_the_wheel_zooms_on_the_pointer_and_dragging_moves_the_map(new_tab, kelderdale):
    tab = new_tab(1280)
    tab.goto(address_of(kelderdale, "map"))
    tab.get_by_role("button", name="Zoom in").click()
    before, spot = width(tab), spot_at(tab, 500, 300)
    tab.mouse.move(500, 300)
    tab.mouse.wheel(0, -200)
    tab.wait_for_function(f"document.querySelector('.map-frame svg').clientWidth > {1.2 * before}")
    assert spot_at(tab, 500, 300).expected == spot
    tab.mouse.down()
    tab.mouse.move(400, 250, steps=4)
    assert spot_at(tab, 400, 250).expected == spot


def test_the_wheel_scrolls_past_a_map_that_is_whole(new_tab, kelderdale):
    tab = new_tab(1280)
    tab.goto(address_of(kelderdale, "next"))
    tab.mouse.move(700, 500)
    tab.mouse.wheel(0, 300)
    tab.wait_for_function("scrollY > 200")


def test_a_pinch_zooms_the_map_and_not_the_page(new_tab, kelderdale):
    tab = new_tab(is_mobile=True)
    tab.goto(address_of(kelderdale, "map"))
    before, spot = width(tab), spot_at(tab, 200, 400)
    screen = tab.context.new_cdp_session(tab)
    for event, reach in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
        fingers = [{"x": 200 - reach, "y": 400}, {"x": 200 + reach, "y": 400}]
        screen.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert width(tab) == pytest.approx(2 * before, rel=0.02)
    assert spot_at(tab, 200, 400).expected == spot
    assert tab.evaluate("visualViewport.scale") == 1
