"""A GM who uses the addresses and forms of `travelkit play`, with no browser."""

import re
from html import unescape
from html.parser import HTMLParser
from shutil import copytree
from textwrap import dedent, indent
from urllib.parse import parse_qs, urlsplit

from werkzeug.datastructures import MultiDict

from support.day_regions import LANDS, TABLES
from travelkit.building.jobs import ThemeRef
from travelkit.playing.game import Game
from travelkit.playing.pages import PlayPages
from travelkit.playing.played_day import PlayedDay
from travelkit.playing.today import Today
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.reading.reader import Overrides
from travelkit.resources import CONTENT

THEME = ThemeRef(None, "")


def words_in(html):
    return " ".join(unescape(re.sub("<[^>]*>", "", str(html))).split())


class _EndForm(HTMLParser):
    def __init__(self, html, ticks_all):
        super().__init__()
        self.fields, self.ticks_all = MultiDict(), ticks_all
        self.feed(re.search(r'(?s)<form[^>]*action="/end.*?</form>', html)[0])

    def handle_starttag(self, tag, attrs):
        it = dict(attrs)
        if tag == "input" and (it.get("type") != "checkbox" or "checked" in it or self.ticks_all):
            self.fields.add(it["name"], it.get("value", ""))


class Table:
    def __init__(self, folder):
        self.folder, self.game = folder, Game(folder, Overrides())
        self.client = PlayPages(self.game, THEME).app.test_client()
        self.today = Today(day=self.region.campaign.day)

    @classmethod
    def of(cls, folder, *sections, campaign="day: 1"):
        folder.mkdir(exist_ok=True)
        (folder / "region.yaml").write_text("\n".join(map(dedent, sections)), encoding="utf-8")
        (folder / "campaign.yaml").write_text(f"campaign:\n{indent(campaign, '  ')}\n", encoding="utf-8")
        return cls(folder)

    @classmethod
    def in_the_fell(cls, folder, land, system, checks, players_roll, more=""):
        """One of the settings of day_regions.py."""
        rules = f"rules: {{system: {system}, checks: {checks}, players_roll: {players_roll}, {more}}}"
        party = f"party: {{pace: 18, navigator: {0 if system == 'osr' else 2}, days_of_food: 9}}"
        paces = (
            "" if land in ("hexes", "trails") else "paces: {careful: {speed: 2/3, harder: {navigation: -5}}}"
        )
        return cls.of(folder, TABLES, LANDS[land], rules, party, paces)

    @classmethod
    def bundled(cls, folder, name):
        return cls(copytree(CONTENT / name, folder / name))

    @property
    def region(self):
        return self.game.load().region

    @property
    def record(self):
        return self.game.load().record

    @property
    def played(self):
        region = self.region
        return PlayedDay(region, next(self.days()), self.today)

    def days(self):
        campaign = self.region.campaign
        return calendar_days(self.region, campaign.season, campaign.day)

    def say(self, **form):
        """Sends the form of instructions. Returns the page's objection, if it has one."""
        response = self.client.get("/say", query_string=form | {"today": self.today.text})
        if not response.location:
            return words_in(re.search(r'(?s)role="alert".*?>(.*?)</div>', response.text)[1])
        self.go_to(response.location)
        return None

    def go_to(self, address):
        [text] = parse_qs(urlsplit(unescape(address)).query)["today"]
        self.today = Today.model_validate_json(text)

    def page(self):
        response = self.client.get(self.today.address())
        assert response.status_code == 200
        return response.text

    def answer_rolls(self, passes):
        """`passes` is given each question to the Navigator."""
        while to_roll := self.played.to_roll:
            self.go_to(self.today.address(**{to_roll.answer: passes(to_roll)}))

    def end_day(self, ticks_all=False):
        """Returns the page that it was ended from."""
        page = self.page()
        response = self.client.post("/end", data=_EndForm(page, ticks_all).fields)
        assert response.status_code == 303, words_in(response.text)[:600]
        assert self.region.campaign.day == self.today.day + 1
        assert not self.game.load().reader._context.report.warnings, self.record
        self.today = Today(day=self.today.day + 1)
        return page

    def timeline(self):
        played = self.played
        return [words_in(f"{played.words.time(it.row.hour)} {it.row.text}") for it in played.rows]


def spot_name(region, spot):
    return getattr(spot, "id", None) or region.land.map.layout.label(spot)


def random_way(region, random, at):
    """Names to click, or with no map a terrain: places near and far, and runs of hexes."""
    land = region.land
    if not (land.map or land.links):
        return [random.choice(list(land.terrain))]
    if not land.map or random.random() < 0.3:
        return random.choices(list(land.places), k=random.randint(1, 3))
    way = [getattr(at, "hex", at)]
    for _ in range(random.randint(1, 5)):
        furthest = random.choice([1, 1, 1, 4])
        way.append(random.choice([it for it in land.map.terrain if 0 < way[-1].steps_to(it) <= furthest]))
    return [spot_name(region, it) for it in way[1:]]


def story(events):
    """What happens and when, whatever the ground that it was worked out on."""

    def told(event):
        met = getattr(event, "encounter", None) or getattr(getattr(event, "rolled", None), "hazard", None)
        details = (
            "passed",
            "wrong_turn",
            "no_effect",
            "how",
            "astray",
            "way",
            "in_camp",
            "hours_lost",
            "food",
        )
        return type(event).__name__, event.hour, met and met.id, [getattr(event, it, None) for it in details]

    return list(map(told, events))


def events_of(played):
    return [event for leg in played.day.legs for event in leg.record.events]
