"""Another game's day: its length, its watches, trails, paces on roads, and foraging by chance."""

import json
import re
from collections import Counter
from fractions import Fraction
from html import unescape

import pytest

from support.day_regions import day_region
from support.days import Party
from support.reading import assert_problem, read
from support.regions import grid, kit_of, region_of
from support.sites import site_of
from travelkit.dice.keyed import DiceKey
from travelkit.kit.export.kit_json import kit_json
from travelkit.procedures.travel.day_rolls import DayRolls
from travelkit.procedures.travel.events import Foraged, NavigationChecked, WayFound, WrongTurnDue
from travelkit.region.public import public_view
from travelkit.region.rules import Cadence, Rules
from travelkit.rendering.pieces.render import render_pieces
from travelkit.rendering.theme import Theme
from travelkit.routing.ground import MapGround
from travelkit.routing.speed import Way

SHORT = "almanac: {days: 4, cards_per_terrain: 1}"
ROWS = ["hhh", "hhh", "hhh", "hwh", "hhh"]


def fell(rules="", lines="trails: [0101-0103]", more="", food=9):
    return region_of(
        grid(ROWS, more=lines),
        f"rules: {{{rules}}}\nparty: {{pace: 24, days_of_food: {food}}}\n{SHORT}",
        "terrain: {hills: {speed: 1/2, lost: 3-in-6, forage: 2}}\njourneys: {out: {from: 0101, to: 0103}}",
        more,
    )


def words_in(files):
    """Of every page, chart and search index, less the markup."""
    texts = {
        str(name): it.decode(errors="ignore") if isinstance(it, bytes) else it for name, it in files.items()
    }
    return {
        name: " ".join(unescape(re.sub(r"(?s)<(style|script).*?</\1>|<[^>]*>", " ", text)).split())
        for name, text in texts.items()
        if name.endswith((".html", ".svg")) or "search-index" in name
    }


def pieces(region):
    return words_in(render_pieces(kit_of(region), Theme()))


def checks(rules):
    days = (DayRolls.rolled(DiceKey("going").at(day), rules) for day in range(400))
    return [check for day in days for check in day.timed_checks(rules)]


@pytest.mark.parametrize("hours", [4, 8, 16])
def test_the_night_is_the_rest_of_the_24_hours(hours):
    met = {(check.hour, check.night) for check in checks(Rules(travel_hours=hours))}
    assert met == {(hour, hour > hours) for hour in range(1, 25)}


def test_in_a_watch_that_spans_dusk_the_hour_decides_whether_it_is_night():
    rolled = checks(Rules(cadence=Cadence.WATCH, watches=3))
    assert Counter((check.hour - 1) // 8 for check in rolled) == {0: 400, 1: 400, 2: 400}
    assert {(check.hour, check.night) for check in rolled} == {(hour, hour > 12) for hour in range(1, 25)}


@pytest.mark.parametrize(("hours", "foraging"), [(4, 2), (7, 3), (12, 6)])
def test_foraging_takes_half_the_day(hours, foraging):
    party = Party(fell(f"travel_hours: {hours}", food=0)).day()
    assert party.one(Foraged)
    assert party.hours[0] == foraging + Fraction(hours, 4)


def test_foraging_by_chance():
    region = region_of("terrain: {hills: {forage: 2, forage_chance: 1-in-4}, moor: {like: hills}}", SHORT)
    found = Counter(region.land.terrain["moor"].forage_found(DiceKey("food").at(day)) for day in range(2000))
    assert set(found) == {0, 2}
    assert 440 < found[2] < 560
    assert set(json.loads(kit_json(kit_of(region)))["forage"]["hills"]) == {0, 2}
    assert any("1-in-4 to find 2 days" in words for words in pieces(region).values())


@pytest.mark.parametrize(("rules", "hours"), [("", [3, 6]), ("trail_speed: 3/4", [4, 8])])
def test_a_trail_replaces_the_terrains_speed(rules, hours):
    party = Party(fell(rules)).day()
    assert (party.path, party.hours) == ("0102 0103", hours)
    assert party.one(NavigationChecked).passed


def test_a_party_can_lose_a_trail_and_is_not_set_right_by_one():
    party = Party(fell(lines="trails: [0101-0103, 0201-0301]")).day(error=6, at=1)
    assert party.one(WrongTurnDue).no_effect is None
    assert party.path.startswith("0201")
    assert not [found for found in party.all(WayFound) if party.label(found.at) == "0201"]


@pytest.mark.parametrize(
    ("pace", "road", "trail", "over_water"),
    [
        ("{}", (Way.ROAD, Fraction(3, 2)), (Way.TRAIL, 1), 1),
        ("{road: 2, speed: 2}", (Way.ROAD, 4), (Way.TRAIL, 2), 2),
        ("{road: 0}", (Way.OFF_ROAD, Fraction(1, 2)), (Way.OFF_ROAD, Fraction(1, 2)), 0),
        ("{in: {hills: 0}}", (Way.ROAD, Fraction(3, 2)), (Way.OFF_ROAD, 0), 1),
    ],
)
def test_a_pace_on_a_road_and_a_trail(pace, road, trail, over_water):
    region = fell(lines="roads: [0301-0302]\n  trails: [0101-0103-0204]", more=f"paces: {{cart: {pace}}}")
    hexmap = region.land.map
    at = {hexmap.layout.label(each): each for each in hexmap.terrain}
    ground = MapGround(region, hexmap, [at["0105"]], region.paces[1])

    def step(origin, to):
        return ground.way(at[origin], at[to]), ground.speed(at[origin], at[to])

    assert (step("0301", "0302"), step("0101", "0102")) == (road, trail)
    assert step(*map(hexmap.layout.label, hexmap.trails[0][-2:]))[1] == over_water


def test_the_pages_tell_of_trails_and_of_what_a_pace_costs():
    more = "paces: {boat: {road: 0, about: Someone must bail.}}\ncampaign: {at: 0101, heading_for: 0103}"
    pages = pieces(fell(lines="trails: [0101-0103]\n  players_see: terrain", more=more))

    def with_words(words):
        return {name.rpartition("/")[2].removesuffix(".html") for name in pages if words in pages[name]}

    assert with_words("Along a trail, a hex takes 3 h") >= {"next", "almanac"}
    assert with_words("follows the trail to") >= {"journeys"}
    assert with_words(" Trail ") >= {"map", "tables", "screen", "next"}
    assert with_words("On a trail, the Navigator rolls as usual.") >= {"screen", "handouts", "flowcharts"}
    assert with_words("cannot use a road. Someone must bail.") >= {"screen", "tables", "handouts"}
    assert "next" in with_words("Boat: Someone must bail.") & with_words("Boat: There is no going by trail.")


def test_the_players_see_only_the_trails_that_they_have_explored():
    assert not public_view(fell()).land.map.trails
    [stretch] = public_view(fell(more="campaign: {explored: [0101, 0102]}")).land.map.trails
    assert len(stretch) == 2


@pytest.mark.parametrize(("rules", "roads", "trails"), [("{}", 1, 0), ("{trail_speed: 1}", 0, 1)])
def test_a_text_mapper_trail_is_a_road_unless_the_region_has_a_trail_speed(rules, roads, trails):
    files = {"map.txt": "0101 forest\n0102 forest\n0101-0102 trail\n"}
    hexmap = read(f"rules: {rules}\nmap: {{file: map.txt}}", files).region.land.map
    assert (len(hexmap.roads), len(hexmap.trails)) == (roads, trails)


def test_a_day_that_is_too_long_is_refused():
    assert_problem("rules: {travel_hours: 17}", "1:23", "4 to 16")


# The worked example's plan of a day and a half is "with 12 hours on the move".
TWELVE = r"(?i)twelve|\bd12\b|(?<!with )\b12[ -]hour|roll of 12|at 18:00 the|to 18:00|6 hours forag|spare 6"


@pytest.mark.parametrize("land", ["trails", "points"])
def test_with_eight_hours_nothing_says_twelve(land):

    region = day_region(land, rules="travel_hours: 8", more=SHORT)
    pages = pieces(region) | words_in(site_of(region))
    assert [(name, found) for name in pages for found in re.findall(TWELVE, pages[name])] == []
    everything = " ".join(pages.values())
    assert "d8 after dawn, or d16 after dusk" in everything
    assert "8 hours on the move, from dawn, and 16 at rest" in everything
    assert "roll the next larger die" in everything
