"""The pages in Firefox, from a folder. Playwright cannot drive Debian's build of it, so Marionette does."""

import shutil
import socket
import subprocess

import pytest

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
        is_piece = firefox.find_elements(CSS, 'link[href$="print.css"]')
        assert is_piece or firefox.execute_script(OVERFLOW) <= 0, file


def test_search_the_menu_and_the_dark_switch(firefox, output):
    firefox.set_window_rect(width=500, height=800)
    firefox.navigate((output / "players/côte/index.html").as_uri())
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
