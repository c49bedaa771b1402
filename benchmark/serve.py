"""Times a save under `travelkit serve`, as far as the reloaded page."""

import json
import time
from pathlib import Path

from benchmark.play import Player, running

_POLL = 0.1  # as often as the page itself asks


def seconds_to_reload(folder: Path, saves: int) -> list[float]:
    """Each save rewrites a page of the GM's notes. It changes the folder."""
    page = folder / "pages" / "benchmark.md"
    page.parent.mkdir(exist_ok=True)
    seconds = []
    with running("serve", folder) as browser:
        for number in range(saves):
            edition = _edition(browser)
            started = time.perf_counter()
            page.write_text(f"# Benchmark\n\nSave number {number}.\n", encoding="utf-8")
            while _edition(browser) == edition:
                time.sleep(_POLL)
            browser.click("Reload", f"/gm/{folder.name}/notes.html")
            seconds.append(time.perf_counter() - started)
            if f"Save number {number}." not in browser.page:
                raise RuntimeError("the reloaded page does not have what was saved")
    return seconds


def _edition(browser: Player) -> str:
    browser.click("Status", "/preview/status.json")
    status = json.loads(browser.page)
    if status["problems"]:
        raise RuntimeError(status["problems"])
    return str(status["edition"])
