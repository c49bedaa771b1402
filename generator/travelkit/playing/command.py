"""Starts `travelkit play`, and keeps it running."""

import signal
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from travelkit.building.jobs import ThemeRef
from travelkit.building.options import Reporter
from travelkit.playing.game import Game, one_region
from travelkit.playing.pages import PlayPages
from travelkit.publishing.server import start_serving
from travelkit.reading.reader import Overrides


def play(
    path: Path | None,
    overrides: Overrides,
    theme: Path | None,
    reporter: Reporter,
    port: int,
    open_browser: bool,
) -> None:
    """Runs until it is interrupted."""
    pages = PlayPages(Game(one_region(path).folder, overrides), ThemeRef(theme, ""))
    url = start_serving(pages.app, port)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        for problem in pages.problems():
            reporter.warn(problem)
        pages.warm_up()
        reporter.say(f"Playing at {url} (Ctrl-C stops it)")
        if open_browser:
            webbrowser.open(url)
        while True:
            time.sleep(60)
    pages.lock.acquire()  # so that a day that is being saved is finished
