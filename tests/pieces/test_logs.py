"""The words of the logs: single days with the dice set by hand, and whole printed logs against the engine."""

import re

import pytest
from markupsafe import Markup

from support.days import HIGHEST, Party
from support.regions import BUNDLED, bundled, grid, kit_of, region_of
from travelkit.procedures.travel.events import (
    EncounterChecked,
    HazardStruck,
    HexEntered,
    NavigationChecked,
    WrongTurnDue,
)
from travelkit.region.terms import WrongTurn
from travelkit.rendering.pieces.context import gm_context
from travelkit.rendering.pieces.journeys import journeys_context
from travelkit.rendering.pieces.render import render_pieces
from travelkit.rendering.theme import Theme
from travelkit.wording.events import EventSentences, hazard_costs

FORWARD, VEER_RIGHT, CIRCLE_RIGHT, BACKWARD, CIRCLE_LEFT, VEER_LEFT = WrongTurn
PLAIN = """
region: {hex_size: 3}
terrain: {plain: {lost: DC 10, forage: 2, causes: [Grass.]}, hills: {speed: 1, lost: never}}
weather: {sun: , gale: {speed: 0}}
journeys: {out: {from: 0520, to: 0501}}
"""
CRAWL = """
terrain: {plain: {lost: DC 10, causes: [Grass.]}}
places: {mill: , ford: }
links: [{from: mill, to: ford, distance: 30}]
"""


def party(more="", bands=None, ways=""):
    return Party(
        region_of(PLAIN, grid([(bands or {}).get(row, "p") * 9 for row in range(1, 21)], more=ways), more)
    )


def told(went):
    sentences = EventSentences(went.region, went.party.plan.ground)
    return [text for event in went.events if (text := sentences.of(event).striptags())]


def test_a_veer_to_the_right():
    assert told(party().day(VEER_RIGHT))[:4] == [
        "The Navigator fails the check for Plain.",
        "The party enters 0519 (Plain).",
        "Wrong turn. The party veers right. It meant to go north. “Grass.”",
        "The party enters 0618 (Plain). It believes that it is in 0518 (Plain).",
    ]


@pytest.mark.parametrize(
    ("second", "result"),
    [(HIGHEST, "passes a second check. The party sees what it has done"), (0, "fails a second check.")],
)
def test_crossing_its_own_trail(second, result):
    assert f"just like yours.” The Navigator {result}" in " ".join(told(party().day(BACKWARD, second=second)))


@pytest.mark.parametrize(
    ("options", "hour", "why"),
    [
        ({"bands": {18: "h"}}, 1, "the party is heading into Hills, where nobody gets lost."),
        ({"ways": "roads: [0520-0517]"}, 1, "the party is following the road."),
        ({}, 12, "the day’s travel is over."),
    ],
)
def test_why_no_wrong_turn_comes(options, hour, why):
    assert f"The failed check brings no wrong turn, as {why}" in told(party(**options).day(BACKWARD, at=hour))


def test_a_port_ahead_is_named_and_the_reefs_are_not_said_to_be_safe():
    reefs = "region: {mode: ship, hex_size: 3}\nterrain: {water: {name: Reefs, lost: 5-in-6}}\n"
    went = Party(
        region_of(
            reefs,
            "party: {pace: 36}\nplaces: {quay: {hex: 0301}, cay: {hex: 0101}}",
            grid(["wwp"]),
            "journeys: {out: {from: cay, to: quay}}",
        )
    )
    assert told(went.day(BACKWARD))[2] == (
        "The failed check brings no wrong turn, as the ship is on its last step to Quay (0301), "
        "which it cannot fail to find."
    )


@pytest.mark.parametrize(("turn", "side"), [(VEER_LEFT, "left"), (VEER_RIGHT, "right")])
def test_a_point_crawl_gives_distances_along_and_off_the_link(turn, side):
    assert told(Party(region_of(CRAWL)).day(turn, at=4))[6] == (
        f"The party has come through Plain, and is now 5 miles from Mill towards Ford, but 1 mile off to the "
        f"{side}. It believes that it is 5 miles from Mill towards Ford."
    )


def test_food_and_weather():
    assert told(party("party: {days_of_food: 0}").day(weather="gale")) == [
        "The party has no food. It spends 6 hours foraging, and gains 2 days of food.",
        "The party stops for the day, held by the weather.",
    ]


@pytest.mark.parametrize(
    ("hazard", "day", "costs"),
    [
        (
            "threats: {provisions: 1 day, speed: 3 hours}",
            {},
            "It costs 1 day of food. The party must stop for 3 hours.",
        ),
        ("threats: {provisions: 9 days}", {}, "It costs 4 days of food, which is all there was."),
        ("threats: {speed: 11 hours}", {}, "The party must stop for the rest of the day."),
        ("threats: {course: true}", {}, "It forces a wrong turn."),
        (
            "kind: disaster, threats: {speed: 2 hours, course: true}",
            {"error": VEER_LEFT, "at": 2},
            "Going round it forces a wrong turn. The players could instead stop and shelter for 2 hours.",
        ),
        (
            "kind: disaster, threats: {speed: 2 hours, course: true}",
            {},
            "The party must stop for 2 hours. The players could instead go round, which forces a wrong turn.",
        ),
        ("kind: disaster, threats: {speed: 1d1-1 hours, course: true}", {}, "It costs no time. The players"),
    ],
)
def test_what_a_hazard_costs(hazard, day, costs):
    went = party(f"hazards: {{flood: {{{hazard}}}}}").day(hazard_at=2, **day)
    assert " ".join(filter(None, hazard_costs(went.one(HazardStruck), went.region.rules))).startswith(costs)


def page_of(region):
    context = gm_context(region, "journeys") | journeys_context(kit_of(region))
    return Theme().render("print/journeys.html", page_letter="J", **context)


def words(html):
    return Markup(re.sub(r"<(t[dh]|li|p|div)\b", r" <\1", html)).striptags()


def printed_days(page):
    return [words(day) for day in re.findall(r'<section class="log-day.*?</p>', page, re.DOTALL)]


TURNS = dict(
    zip(
        WrongTurn,
        ("finds no way on", "veers right", "circles right", "doubles back", "circles left", "veers left"),
        strict=True,
    )
)


@pytest.mark.parametrize("name", BUNDLED)
def test_the_printed_days_say_what_the_engine_did(name):
    region = bundled(name)
    days = [logged.day for logs in kit_of(region).journeys for log in logs.logs for logged in log.days]
    sections = re.findall(r'<section class="log-day.*?</table>', page_of(region), re.DOTALL)
    for day, text in zip(days, map(words, sections), strict=True):
        checks = [e for e in day.events if isinstance(e, NavigationChecked) and e.check]
        assert re.findall(r"The Navigator (\w+)", text) == ["passes" if e.passed else "fails" for e in checks]
        turns = [TURNS[e.wrong_turn] for e in day.events if isinstance(e, WrongTurnDue) and not e.no_effect]
        assert re.findall(r"Wrong turn\. The \w+ ([\w ]+)\.", text) == turns
        met = [e.encounter for e in day.events if isinstance(e, EncounterChecked) and e.encounter]
        assert re.findall(r"See Card (\d+\.\d+)", text) == [f"{day.number}.{n + 1}" for n in range(len(met))]
        assert all(str(encounter.name) in text for encounter in met)
        assert ("is still lost" in text) == day.began_lost
        if region.land.map:
            hexes = [region.land.map.layout.label(e.at) for e in day.events if isinstance(e, HexEntered)]
            assert all(label in text for label in hexes)


@pytest.mark.parametrize("name", BUNDLED)
def test_each_card_and_its_row_link_to_each_other(name):
    page = page_of(bundled(name))
    ids = re.findall(r' id="(journey[^"]+)"', page)
    links = set(re.findall(r'href="#(journey[^"]+)"', page))
    assert len(ids) == len(set(ids))
    assert set(ids) >= links >= {id for id in ids if re.search("-(card|encounter)-", id)} != set()


DATED = """
terrain: {plain: {lost: never}}
weather: {sun: }
rules: {each_day: {Omen: A white hare}}
calendar:
  months: [{name: Thaw, days: 28}]
  weekdays: [Oakday, Ashday]
  moons: {Pale: {days: 29, full: 7 Thaw}}
  events: {7: The fair opens}
almanac: {days: 7}
journeys: {out: {from: 0101, to: 0105, start: 7, runs: 2}}
"""


def test_a_log_that_starts_on_an_almanac_day_prints_its_dates_and_says_where_to_pick_up():
    first, second, own_dice, _ = printed_days(page_of(region_of(DATED, grid("ppppp"))))
    assert "Oakday, 7 Thaw Pale is full. The fair opens. Omen A white hare." in first
    assert (
        "18:00 The party enters 0103 (Plain). The party makes camp in 0103 (Plain). It has 3 days of" in first
    )
    assert "turn to the almanac, where today is 7 Thaw (day 7)." in first
    assert "Today is 8 Thaw (day 8), which is not in the almanac." in second
    assert "Omen A white hare." in own_dice
    assert "Oakday" not in own_dice
    assert "use the almanac’s 2 Thaw (day 2) for tomorrow." in own_dice


def test_the_day_to_pick_up_on_is_a_link_into_the_almanac():
    pieces = render_pieces(kit_of(region_of(DATED, grid("ppppp"))), Theme())
    almanac, logs = (pieces[f"gm/vale/{name}.html"].decode() for name in ("almanac", "journeys"))
    days = re.findall(r'href="almanac.html#([^"]+)"', logs)
    assert len(days) == 3
    assert all(f'id="{day}"' in almanac for day in days)


@pytest.mark.parametrize(
    ("speed", "cost"), [("1/2", "arrives 2 days late"), ("1", "on time"), ("2", "1 day early")]
)
def test_the_costs_against_the_plan(speed, cost):
    region = region_of(
        f"terrain: {{plain: {{lost: never}}}}\nweather: {{wind: {{speed: {speed}}}}}",
        "journeys: {out: {from: 0101, to: 0105}}",
        grid("ppppp"),
    )
    assert cost in words(page_of(region))


def test_a_journey_that_never_ends_says_so():
    text = words(page_of(region_of("terrain: {plain: {forage: 1}}\nweather: {ice: {speed: 0}}")))
    assert "takes over 14 days" in text
    assert "gives up short of its goal, 13 days after it was due" in text
    assert "at most" not in text


def test_a_log_is_the_same_whether_or_not_the_players_roll():
    land = "terrain: {plain: {lost: 3-in-6, encounter_chance: always, encounters: [2d4 wolves]}, hills: }"
    days = (
        re.findall(r'<section class="log-day.*?</section>', page_of(region_of(land, rules)), re.DOTALL)
        for rules in ("rules: {players_roll: false}", "rules: {players_roll: true}")
    )
    ours, theirs = ([words(day) for day in each] for each in days)
    assert ours == theirs
    assert "There is an encounter by night: " in ours[0]
