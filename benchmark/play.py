"""Plays a game through the real command, and times each click as far as the page that it leads to."""

import html
import re
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

from benchmark.timing import AS_A_USER
from travelkit.drawing.maps.crawls import outwards
from travelkit.reading.reader import read_region
from travelkit.reading.sources import find_regions
from travelkit.region.land import Link, Place, hex_of
from travelkit.region.model import Region

_DAYS = 6  # and then as many as it takes to meet something
_MOST_DAYS = 60
_RUN = 4


class Player:
    """Sends what a browser would, and keeps the page that comes back."""

    def __init__(self, connection: HTTPConnection) -> None:
        self._connection = connection
        self.page = ""
        self.seconds: dict[str, list[float]] = defaultdict(list)  # by the kind of click

    def click(self, kind: str, address: str, form: Mapping[str, str] | None = None) -> None:
        started = time.perf_counter()
        while True:
            headers = {"Content-Type": "application/x-www-form-urlencoded"} if form else {}
            body = urlencode(form) if form else None
            self._connection.request("POST" if form else "GET", address.partition("#")[0], body, headers)
            with self._connection.getresponse() as response:
                self.page = response.read().decode()
            if response.status != HTTPStatus.SEE_OTHER:
                break
            address, form = response.headers["Location"], None
        self.seconds[kind].append(time.perf_counter() - started)
        if response.status != HTTPStatus.OK:
            raise RuntimeError(f"{kind}: {address} was refused:\n{self.page}")

    def say(self, kind: str, **fields: str) -> bool:
        """Whether the party can do it."""
        self.click(kind, f"/say?{urlencode(self._hidden('today') | fields)}")
        return 'class="notices"' not in self.page

    def save(self, kind: str, address: str, **fields: str) -> None:
        self.click(kind, address, self._hidden("today", "version") | fields)

    def find(self, pattern: str) -> list[str]:
        return [html.unescape(it) for it in re.findall(pattern, self.page)]

    def _hidden(self, *names: str) -> dict[str, str]:
        return {name: it for name in names for it in self.find(f'name="{name}" value="([^"]*)"')[:1]}


@contextmanager
def running(name: str, *arguments: object, cwd: Path | None = None) -> Iterator[Player]:
    """Runs `travelkit play` or `serve` on a free port."""
    command = [sys.executable, "-m", "travelkit", name, *map(str, arguments), "--port", "0"]
    with subprocess.Popen(command, cwd=cwd, env=AS_A_USER, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            [port] = re.findall(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())
            with closing(HTTPConnection("127.0.0.1", int(port), timeout=120)) as connection:
                yield Player(connection)
        finally:
            server.terminate()


def slowest_clicks(folder: Path) -> dict[str, float]:
    """Seconds for the slowest of each kind, in one game from a fresh start. It changes the folder."""
    region = read_region(find_regions([folder])[0]).region
    with running("play", folder) as player:
        play_a_week(player, region)
    return {kind: max(each) for kind, each in player.seconds.items()}


def play_a_week(player: Player, region: Region) -> None:
    places = _nearest_first(region)
    near, far = [it.id for it in places[1:]], [it.id for it in reversed(places[1:])]
    player.click("Opening today", "/")
    _go(player, "A near place", near)
    player.click("Opening today", "/")
    if (hexmap := region.land.map) and (at := hex_of(region.campaign.at)):
        for _ in range(_RUN):
            steps = (it for it in reversed(at.neighbours()) if it in hexmap.terrain)
            at = next(it for it in steps if player.say("A run of hexes", add=hexmap.layout.label(it)))
    for day in range(_MOST_DAYS):
        _go(player, "A far place", far)
        while moves := player.find(r'class="button[^"]*" href="([^"]*#today-card-\d+)"'):
            player.click("A card's move", moves[0])
        if day % 2:
            player.say("A turn", now="3")
            _go(player, "A turn", near)
        player.save("Ending a day", "/end")
        if day + 1 >= _DAYS and "A card's move" in player.seconds:
            break
    player.say("Putting the party somewhere", do="put", to=next(it.id for it in places if it.safe))
    # Finding a place changes the map, and what the players know of it.
    player.save("Ending a day", "/end", found=next(it.id for it in places if not it.known))
    player.save("A week's rest", "/rest", days="7")
    player.click("The record", "/record")
    player.save("The record", "/record", food="9")
    player.click("The record", "/record")
    player.save("Undo", "/undo", day=str(region.campaign.day + 1))


def _go(player: Player, kind: str, places: Sequence[str]) -> None:
    """To the first that the party can make for."""
    if not any(player.say(kind, do="go", to=place) for place in places):
        raise RuntimeError(f"{kind}: the party can go nowhere")


def _nearest_first(region: Region) -> list[Place]:
    land, at = region.land, region.campaign.at
    if here := hex_of(at):
        return [place for it in sorted(land.places_at, key=here.steps_to) for place in land.places_at[it]]
    assert isinstance(at, Place)
    ends = (land.places[end] for it in outwards(land, at) if isinstance(it, Link) for end in it.ends)
    return list(dict.fromkeys([at, *ends]))
