import re
import subprocess

import pytest
from playwright.sync_api import expect

from support.commands import COMMAND, write
from support.sites import FILES, REGION

A_BUILD = 60_000  # milliseconds to wait for one


@pytest.fixture
def server(tmp_path):
    write(tmp_path / "coast", FILES)
    command = [*COMMAND, "serve", "coast", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        try:
            yield server
        finally:
            server.terminate()


@pytest.fixture
def preview(server):
    addresses = (re.search(rb"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
    return next(filter(None, addresses))[0].decode()


def test_a_save_reloads_the_page_and_a_mistake_shows_over_the_last_good_build(browser, preview, tmp_path):
    page, errors = browser.new_page(), []
    page.on("console", lambda said: said.type == "error" and errors.append(said.text))
    page.goto(preview + "players/coast/index.html")
    main, alert = page.locator("main"), page.get_by_role("alert")
    expect(main).to_contain_text("Salt marsh")

    write(tmp_path / "coast", {"region.yaml": REGION.replace("Salt marsh", "Mud flats")})
    expect(main).to_contain_text("Mud flats", timeout=A_BUILD)

    write(tmp_path / "coast", {"region.yaml": REGION.replace("movement_dc", "movment_dc")})
    expect(alert).to_contain_text("region.yaml:7:3", timeout=A_BUILD)
    page.reload()
    expect(main).to_contain_text("Mud flats")
    expect(alert).to_contain_text("movement_dc")

    write(tmp_path / "coast", {"region.yaml": REGION})
    expect(main).to_contain_text("Salt marsh", timeout=A_BUILD)
    expect(alert).to_have_count(0)
    page.close()
    assert errors == []


def test_a_warning_a_renamed_page_and_a_stopped_server_all_show(browser, server, preview, tmp_path):
    page = browser.new_page(viewport={"width": 390, "height": 700})
    page.goto(preview + "gm/coast/pages/plot.html")
    notice = page.locator("#travelkit-problems")

    write(tmp_path / "coast", {"region.yaml": REGION.replace("tides.md", "tides.md#neaps")})
    expect(notice).to_contain_text("warning", timeout=A_BUILD)
    expect(notice).to_be_in_viewport()
    # Playwright refuses to click what something else covers.
    for link in (".brand", "footer a"):
        page.locator(link).click(trial=True, timeout=5000)

    (tmp_path / "coast/pages/plot.md").rename(tmp_path / "coast/pages/scheme.md")
    page.get_by_role("link", name="nearest list of pages").click(timeout=A_BUILD)
    expect(page.get_by_role("heading", level=1)).to_have_text("Côte d’Écume")
    expect(notice).to_be_visible()

    server.terminate()
    expect(page.get_by_role("alert")).to_contain_text("The preview has stopped", timeout=A_BUILD)
    page.close()
