"""The campaign's keys, and the place and words of each mistake in them."""

import pytest

from support.reading import assert_problem, read, shown
from support.regions import grid, region_of

MAP = """\
map: {legend: {p: plain}, grid: "p p p"}
places: {mill: {hex: 0101, known: true}, cave: {name: Sally Hole, hex: 0301}}
encounters: {strake: {name: Captain Strake}}
region: {encounters: [$strake, 2d4 wolves], hazards: [Rockfall]}
"""
CRAWL = """\
places: {mill: {known: true}, old-abbey: , cave: }
links: [{from: mill, to: old-abbey, distance: 6}, {from: cave, to: old-abbey, distance: 6}]
"""
SEASONS = "seasons: {spring: [Rain], summer: [Sun]}\n"
YEAR = """\
calendar:
  months: [{name: Thaw, days: 28}, {name: Sun, days: 9, season: summer}]
  weekdays: [Oak, Ash]
"""


def test_the_defaults():
    vale = region_of(MAP, SEASONS, "almanac: {seasons: [summer]}\njourneys: {j: {from: cave, to: mill}}")
    campaign = vale.campaign
    assert (campaign.day, campaign.ahead, campaign.food, campaign.season.id) == (1, 4, None, "summer")
    assert campaign.at is vale.land.places["cave"]
    assert region_of("party: {days_of_food: 9}").campaign.food == 9
    assert region_of("party: {days_of_food: 9}\ncampaign: {food: 0}").campaign.food == 0
    assert region_of("terrain: {plain: }").campaign.at is None


def test_every_key_is_read():
    vale = region_of(
        MAP,
        SEASONS,
        """
        campaign:
          day: 70
          season: Summer
          at: 0201
          ahead: 2
          gone: [Captain Strake, 2d4 Wolves, rockfall, $strake]
          found: Sally Hole
          explored: [0101, 0201-0301]
        """,
    )
    campaign, label = vale.campaign, vale.land.map.layout.label
    assert (campaign.day, campaign.season.id, label(campaign.at), campaign.ahead) == (70, "summer", "0201", 2)
    assert campaign.gone == ("strake", "2d4 wolves", "Rockfall")
    assert vale.land.places["cave"].known
    assert sorted(map(label, campaign.explored)) == ["0101", "0201", "0301"]


@pytest.mark.parametrize("land", [MAP, CRAWL], ids=["map", "crawl"])
@pytest.mark.parametrize("nothing", ["", "none", "[None]", "~", "____", "–"])
def test_a_list_may_say_that_there_is_nothing(land, nothing):
    vale = region_of(land, f"campaign:\n  gone: {nothing}\n  found: {nothing}\n  explored: {nothing}")
    assert (vale.campaign.gone, vale.campaign.explored) == ((), frozenset())
    assert [place.id for place in vale.land.places.values() if place.known] == ["mill"]


def test_a_list_may_be_typed_without_its_brackets():
    typed = "campaign:\n  gone: strake, rockfall\n  found: mill, cave\n  explored: 0101, 0301"
    vale = region_of(MAP, typed)
    assert (vale.campaign.gone, vale.land.places["cave"].known) == (("strake", "Rockfall"), True)
    assert len(vale.campaign.explored) == 2


@pytest.mark.parametrize(("typed", "count"), [("[0101 0103]", 2), ("0101 - 0103", 3), ("0101>0103", 3)])
def test_only_a_chain_fills_in_the_hexes_between(typed, count):
    assert len(region_of(grid("ppp"), f"campaign:\n  explored: {typed}").campaign.explored) == count


def test_finding_a_place_does_not_change_the_journey_that_we_choose():
    crawl = CRAWL.replace("{known: true}", "")
    before, after = region_of(crawl), region_of(crawl, "campaign: {found: [cave]}")
    assert [stop.id for stop in after.journeys[0].stops] == [stop.id for stop in before.journeys[0].stops]
    assert set(after.journeys[0].stops) <= set(after.land.places.values())


def test_a_point_crawl_explores_links():
    vale = region_of(CRAWL, "campaign: {found: [old-abbey], explored: [Old Abbey to mill]}")
    assert [link.known for link in vale.land.links] == [True, False]


def test_the_months_give_the_season_of_the_campaign_the_almanac_and_a_journey():
    vale = region_of(
        SEASONS,
        YEAR.replace("days: 28", "days: 28, season: spring"),
        "campaign: {day: 2 Sun}\nalmanac: {first_day: 1 Sun}\njourneys: {a: {start: 3 Sun}, b: }",
    )
    assert (vale.campaign.day, vale.campaign.season.id) == (30, "summer")
    assert (vale.almanac.first_day, vale.almanac.seasons[0].id) == (29, "summer")
    assert [(journey.start, journey.season.id) for journey in vale.journeys] == [
        (31, "summer"),
        (None, "spring"),
    ]


@pytest.mark.parametrize(
    ("yaml", "place", "words"),
    [
        ("campaign: {day: 0}", "1:17", "limit of 1 to 10,000"),
        ("campaign: {day: 10001}", "1:17", "limit of 1 to 10,000"),
        ("campaign: {day: 7.5}", "1:17", "not a whole number"),
        ("campaign: {day: 3 Thaw}", "1:17", "give the calendar 'months'"),
        ("campaign: {day: 3 Thow}\n" + SEASONS + YEAR, "1:17", "did you mean 'Thaw'?"),
        ("campaign: {day: 29 Thaw}\n" + SEASONS + YEAR, "1:17", "its days run from 1 to 28"),
        ("campaign: {day: Thaw}\n" + SEASONS + YEAR, "1:17", "needs a day as well"),
        ("campaign: {day: 2024-03-01}\n" + SEASONS + YEAR, "1:17", "is not a date; write it like 1 Thaw"),
        ("campaign: {day: Ash 3 Thaw}\n" + SEASONS + YEAR, "1:17", "falls on Oak, not Ash"),
        ("campaign: {day: 3 Thaw 1203}\n" + SEASONS + YEAR, "1:17", "the calendar has none"),
        (
            "calendar:\n  events: {2 or 4 Thaw: Fair}\n  months: {name: Thaw, days: 9}",
            "2:12",
            "write one day",
        ),
        ("campaign: {day: 0705}", "1:17", "looks like a hex"),
        ("journeys: {a: {start: 0101}}", "1:23", "looks like a hex"),
        ("calendar: {weekdays: 7}", "1:22", "not how many there are"),
        ("campaign:\n  gone: -", "2:9", "gives a meaning to the -"),
        ("region: {encounters: [{text: A hermit, unique: true}]}", "1:40", "define this in its own section"),
        ("rules: {each_day: {Fever: 1-in-6}}", "1:27", "like {roll: d6, 1: Fever"),
        ("campaign: {ahead: 31}", "1:19", "limit of 1 to 30"),
        ("campaign: {food: -1}", "1:18", "limit of 0 to 1,000"),
        ("campaign: {season: sumer}\n" + SEASONS, "1:20", "did you mean 'summer'?"),
        ("campaign: {at: 0705}", "1:16", "there is no 'map'"),
        ("campaign: {at: 0705}\n" + MAP, "1:16", "hex 0705 is not on the map"),
        ("campaign: {at: 705}\n" + MAP, "1:16", "like 0304"),
        ("campaign: {at: mil}\n" + CRAWL, "1:16", "did you mean 'mill'?"),
        ("campaign: {gone: [strak]}\n" + MAP, "1:19", "did you mean 'strake'?"),
        ("campaign: {found: [cav]}\n" + MAP, "1:20", "did you mean 'cave'?"),
        ("campaign: {explored: [0909]}\n" + MAP, "1:23", "not on the map"),
        ("campaign: {explored: [0101-0909]}\n" + MAP, "1:23", "not on the map"),
        ("campaign: {explored: [0101]}", "1:23", "no 'links' to explore"),
        ("campaign: {explored: [0101]}\n" + CRAWL, "1:23", "like mill to old-abbey"),
        ("campaign: {explored: [mill to cave]}\n" + CRAWL, "1:23", "no link joins"),
        ("campaign: {explored: [mill to old-abbey]}\n" + CRAWL, "1:23", "add 'old-abbey' to 'found'"),
        ("campaign:\nat: 0101", "2:1", "indent it under 'campaign:'"),
        ("almanac: {first_day: 0}", "1:22", "limit of 1 to 10,000"),
        ("journeys: {a: {start: soon}}", "1:23", "not the number of a day"),
        ("calendar: {start: 1 Thaw}", "1:19", "a date needs 'months'"),
        ("calendar: {months: [{name: A}]}", "1:21", "needs 'days'"),
        ("calendar: {months: [{name: A, days: 401}]}", "1:37", "limit of 1 to 400"),
        ("calendar: {months: [{name: A, days: 4, season: wet}]}", "1:48", "no season called 'wet'"),
        ("calendar: {months: [{name: A, days: 4}, {name: a, days: 4}]}", "1:48", "a name of its own"),
        (f"calendar: {{months: {[{'name': n, 'days': 400} for n in 'abcdef']}}}", "1:20", "2,000 days"),
        ("calendar:\n  weekdays: Oak, Ash", "2:13", "square brackets"),
        ("party:\n  track: water, torches", "2:10", "square brackets"),
        ("calendar: {weekdays: [A, A]}", "1:26", "a name of its own"),
        ("calendar: {moons: {Pale: {days: 1}}}", "1:33", "limit of 2 to 1,000"),
        ("calendar: {events: {soon: War}}", "1:21", "not the number of a day"),
        ("calendar:\n  events:\n    3:", "3:5", "say what happens that day"),
        ("calendar:\n  events:\n    3: $nobody comes", "3:8", "nothing is defined"),
        ("weather: {rain: {next: [$fgo]}}", "1:25", "nothing is defined"),
        ("encounters: {a: {unique: maybe}}", "1:26", "not one of the choices"),
        ("rules: {each_day: {Omen: $omens}}", "1:26", "nothing is defined"),
        ("rules: {each_encounter: {Mood: none}}", "1:26", "needs a table or a text"),
        ("party: {track: [a, b, c, d, e, f, g, h, i]}", "1:16", "over the limit of 8"),
        ("party: {track: [$loot]}\ntables: {loot: [a]}", "1:17", "the players may see this"),
    ],
)
def test_mistakes(yaml, place, words):
    assert_problem(yaml, place, words)


@pytest.mark.parametrize(
    "yaml",
    [
        "campaign: {season: spring}",
        "almanac: {seasons: [spring]}",
        "journeys: {a: {start: 1, season: spring}}",
    ],
)
def test_a_season_that_the_months_overrule_is_warned_of(yaml):
    (warning,) = shown(read(f"{yaml}\n{SEASONS}{YEAR}").warnings)
    assert "this is never used" in warning


@pytest.mark.parametrize(
    ("way", "warnings"),
    [
        ("", ["hex 0301 is 'water', which the party cannot enter"]),
        ("  roads: [0101-0301]", []),
        ("  rivers: [0101-0301]\npaces: {canoe: {river: 1}}", []),
        ("paces: {canoe: {in: {water: 1}}}", []),
        ("places: {a: {hex: 0101}, isle: {hex: 0301}}", []),
    ],
)
def test_a_party_where_nothing_could_take_it_gets_a_warning(way, warnings):
    found = read(f"campaign: {{at: 0301}}\nmap:\n  legend: {{p: plain, w: water}}\n  grid: p p w\n{way}")
    assert [warning.message.partition(";")[0] for warning in found.warnings] == warnings
