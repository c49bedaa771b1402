"""A real build, opened in the Chromium on PATH. Run with `pytest tests/browser`."""

import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from support.browsers import build_html
from support.commands import travelkit, write
from support.sites import FILES
from travelkit.resources import CONTENT

# Without these Chromium calls home as it starts.
QUIET = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
]  # fmt: skip
WIDTHS = {"desktop": 1280, "phone": 340}


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "these tests need chromium on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="session")
def output(tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser")
    write(folder / "côte", FILES)
    travelkit("build", "côte", "-o", "host/our game/output", cwd=folder)
    return folder / "host/our game/output"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session", params=["folder", "sub-path"])
def top(request, output):
    """The address of the output folder."""
    if request.param == "folder":
        yield output.as_uri() + "/"
        return
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=output.parents[1])) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/our%20game/output/"
        server.shutdown()


@pytest.fixture(params=WIDTHS)
def page(request, browser, top):
    """Fails its test on any console error, dialog, or request for something outside the kit."""
    page = browser.new_page(viewport={"width": WIDTHS[request.param], "height": 800})
    page.set_default_timeout(15_000)
    faults = []
    page.on("console", lambda said: said.type in ("error", "warning") and faults.append(said.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    outside = re.compile(f"^(?!{re.escape(top)})")
    page.route(outside, lambda to: (faults.append(to.request.url), to.abort()))
    yield page
    page.close()
    assert faults == []


@pytest.fixture(scope="session")
def kelderdale(tmp_path_factory):
    """The output folder of a region that has every piece."""
    return build_html(CONTENT / "kelderdale", tmp_path_factory.mktemp("kelderdale") / "output")


@pytest.fixture
def new_tab(browser):
    """Makes pages that are offline, each with nothing remembered. An error in a script fails the test."""
    tabs = []
    faults = []

    def new_tab(width=390, **options):
        size = {"width": width, "height": 800}
        tab = browser.new_page(viewport=size, has_touch=width < 600, offline=True, **options)
        tab.set_default_timeout(15_000)
        tab.on("pageerror", lambda error: faults.append(error))
        tabs.append(tab)
        return tab

    yield new_tab
    for tab in tabs:
        tab.close()
    assert faults == []


@pytest.fixture(params=[390, 1280], ids=["phone", "laptop"])
def tab(request, new_tab):
    return new_tab(request.param)
