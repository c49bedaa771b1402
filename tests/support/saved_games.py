"""A small region in a folder, and its record changed through the forms of `travelkit play`."""

import json
from html.parser import HTMLParser

from markupsafe import Markup

from support.commands import write
from travelkit.building.jobs import ThemeRef
from travelkit.playing.game import Game
from travelkit.playing.pages import PlayPages
from travelkit.reading.reader import Overrides

VALE = """\
region: {name: Vale, seed: 7, hex_size: 6}
party: {pace: 12, days_of_food: 9, track: [torches, lamp oil]}
almanac: {days: 2, cards_per_terrain: 1}
calendar:
  months: [{name: Thaw, days: 30}, {name: Seed, days: 30}]
terrain:
  plain: {lost: never, encounter_chance: never, encounters: [$ogre, "wolves, starving", boars]}
encounters:
  ogre: {name: Old Grum, unique: true}
map:
  legend: {p: plain}
  grid: |
    p p p p p p p p p
    p p p p p p p p p
places:
  inn: {hex: "0101", known: true, safe: true}
  fort: {hex: "0901", known: true}
  lair: {name: "Den, Upper", hex: "0502"}
  crypt: {name: Zarn’s Crypt, hex: "0702"}
journeys:
  east: {from: inn, to: fort}
"""
CAMPAIGN = "# Mine.\ncampaign:\n  heading_for: fort  # for now\n"


class Page(HTMLParser):
    """`forms` has what a browser would send from each, by its address."""

    def __init__(self, response):
        super().__init__()
        self.status, self.html = response.status_code, response.text
        self.words = Markup(self.html).striptags()
        self.forms, self._fields, self._textarea = {}, {}, None
        self.feed(self.html.replace("\r\n", "\n"))

    def handle_starttag(self, tag, attrs):
        it = dict(attrs)
        if tag == "form":
            self._fields = self.forms[it["action"].partition("?")[0]] = {}
        elif tag == "input" and "name" in it and (it.get("type") != "checkbox" or "checked" in it):
            self._fields[it["name"]] = it.get("value", "").replace("\n", "\r\n")
        self._textarea = it["name"] if tag == "textarea" else None

    def handle_data(self, data):
        if self._textarea:
            self._fields[self._textarea] = data.removeprefix("\n").replace("\n", "\r\n")
            self._textarea = None


class Table:
    def __init__(self, folder, campaign=CAMPAIGN, region=VALE):
        self.folder = write(folder, {"region.yaml": region})
        self.campaign, self.journal = folder / "campaign.yaml", folder / "campaign-journal.md"
        if campaign is not None:
            write(folder, {"campaign.yaml": campaign})
        self.restart()

    def restart(self):
        self.game = Game(self.folder, Overrides())
        self.app = PlayPages(self.game, ThemeRef(None, "")).app

    @property
    def record(self):
        return self.game.load().record

    def get(self, address="/"):
        return Page(self.app.test_client().get(address))

    def post(self, address, form):
        return Page(self.app.test_client().post(address, data=form))

    def day_form(self, **typed):
        """For a day on the way, or else at rest."""
        saved = self.game.load()
        return {"version": saved.version, "today": json.dumps(self._today(saved.region.campaign))} | typed

    def _today(self, campaign):
        return {"day": campaign.day, "said": [{"do": "carry-on" if campaign.heading_for else "rest"}]}

    def end_day(self, expect=303, **typed):
        return _expected(self.post("/end", self.day_form(**typed)), expect)

    def rest(self, days):
        return _expected(self.post("/rest", self.day_form(days=days)), 303)

    def correct(self, expect=303, **typed):
        return _expected(self.post("/record", self.get("/record").forms["/record"] | typed), expect)

    def undo(self, day, expect=303):
        return _expected(self.post("/undo", self.get("/record").forms["/undo"] | {"day": day}), expect)


def _expected(page, status):
    assert page.status == status, page.words
    return page
