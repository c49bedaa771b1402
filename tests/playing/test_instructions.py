"""Worked examples of each instruction, with their times and words, and of what a day records."""

import re
from itertools import islice

import pytest

from support.day_regions import LANDS, TABLES
from support.played_days import printed_days
from support.regions import grid
from support.table import Table, events_of, words_in
from travelkit.playing.today import Today
from travelkit.procedures.travel.events import HazardStruck, HexEntered, NavigationChecked
from travelkit.procedures.travel.journey import carry_on

# A hex of plain takes 3 hours, and one of hills 12.
QUIET = """
    region: {seed: one, hex_size: 6}
    rules: {checks: {day: 0, night: 0}}
    party: {pace: 24, days_of_food: 5}
    seasons: {dry: [Sun]}
    paces: {slow: {speed: 1/2}}
    terrain:
      plain: {speed: 1, lost: never, hazard_chance: never, forage: 2}
      hills: {speed: 1/4, lost: never, hazard_chance: never}
"""
PLACES = "places: {inn: {name: Inn, hex: 0101, known: true}, cave: {name: Cave, hex: 0106}}"
MAP = grid(["ppp"] * 5 + ["ppw"], "{p: plain, w: water}") + PLACES
CRAWL = """
    places: {inn: {name: Inn, known: true}, cave: {name: Cave}, tor: {name: Tor}}
    links:
      - {from: inn, to: cave, distance: 30, terrain: plain}
      - {from: inn, to: tor, distance: 4, terrain: plain}
"""


def with_hazard(hazard):
    return QUIET.replace(
        "hazard_chance: never, forage", f"hazard_chance: always, hazards: [{hazard}], forage"
    )


def test_waiting_foraging_and_pressing_on(tmp_path):
    table = Table.of(tmp_path, QUIET, MAP)
    table.say(add="cave")
    table.say(do="wait", now="4", hours=2)
    assert "fewer than that" in table.say(do="forage", now="7")
    table.say(do="forage", now="6")
    assert "only once a day" in table.say(do="forage", now="12")
    table.say(do="press-on", hours=3)
    assert table.timeline()[2:] == [
        "09:00 The party enters 0102 (Plain).",
        "10:00 The party waits for 2 hours.",
        "12:00 The party spends 6 hours foraging, and gains 2 days of food.",
        "18:00 The party presses on for 3 hours. Fatigue is your game’s own rule.",
        "20:00 The party enters 0103 (Plain).",
        "21:00 The party makes camp in 0103 (Plain). It has 6 days of food left.",
    ]
    table.end_day()
    assert [table.record[key] for key in ("at", "toward", "hours_done", "food")] == ["0103", "0104", "1", "6"]


def test_stopping_going_on_more_slowly_and_being_put(tmp_path):
    table = Table.of(tmp_path, QUIET, MAP)
    table.say(add="cave")
    table.say(do="rest", now="4")
    table.say(do="go", now="6", pace="slow")
    assert "no way there" in table.say(do="put", now="11", to="0306")
    table.say(do="put", now="11", to="0303")
    assert table.timeline()[3:-1] == [
        "10:00 The party rests in 0102 (Plain).",
        "12:00 The party makes for Cave (0106). Its pace is Slow.",
        "16:00 The party enters 0103 (Plain).",
        "17:00 You put the party in 0303 (Plain), and it rests there.",
    ]
    table.end_day()
    assert table.record == {
        "day": "2",
        "at": "0303",
        "food": "4",
        "explored": ["0101", "0102", "0103", "0303"],
    }


def test_turning_back_on_a_link_and_finding_a_secret_one(tmp_path):
    table = Table.of(tmp_path, QUIET, CRAWL)
    table.say(add="cave")
    table.say(do="rest", now="4")
    table.say(do="go", now="5", to="tor")
    assert table.timeline()[2:-1] == [
        "10:00 The party rests between Inn and Cave.",
        "11:00 The party makes for Tor.",
        "15:00 The party reaches Inn.",
        "17:00 The party arrives at Tor.",
    ]
    table.end_day()
    assert (table.record["found"], table.record["explored"]) == (["tor"], ["inn to tor"])


def test_a_link_is_explored_though_the_party_is_then_put_somewhere(tmp_path):
    table = Table.of(tmp_path, QUIET, CRAWL)
    table.say(add="tor")
    table.say(do="put", now="5", to="cave")
    table.end_day(ticks_all=True)
    assert table.record["explored"] == ["inn to tor"]


def test_with_no_map_a_change_of_terrain_keeps_the_distance_towards_the_next_check(tmp_path):
    text = QUIET.replace("{day: 0, night: 0}", "hex").replace(
        "1/4", "1, encounter_chance: always, encounters: [elk]"
    )
    table = Table.of(tmp_path, text)
    table.say(do="go", to="plain")
    table.say(do="go", to="hills", now="2")
    met = [it.split()[0] for it in table.timeline() if "elk" in it.casefold()]
    assert met[:4] == ["09:00", "12:00", "15:00", "18:00"]


def test_going_round_a_disaster_in_place_of_sheltering(tmp_path):
    flood = "hazards: {flood: {kind: disaster, threats: {speed: 2 hours, course: true}}}"
    table = Table.of(tmp_path, with_hazard("$flood"), MAP, flood)
    table.say(add="cave")
    [struck] = (it for it in events_of(table.played) if isinstance(it, HazardStruck))
    assert (struck.hours_lost, struck.detour) == (min(2, 12 - struck.hour), False)
    table.go_to(re.search(r'href="([^"]*)"[^>]*>\s*Go round', table.page())[1])
    [struck] = (it for it in events_of(table.played) if isinstance(it, HazardStruck))
    assert (struck.hours_lost, struck.detour) == (0, True)
    assert "Stop instead" in table.page()


def test_a_unique_thing_that_is_met_is_gone(tmp_path):
    table = Table.of(tmp_path, with_hazard("$slide"), MAP, "hazards: {slide: {unique: true}}")
    table.say(add="cave")
    table.end_day()
    assert table.record["gone"] == ["slide"]
    assert not [it for it in events_of(table.played) if isinstance(it, HazardStruck)]


@pytest.mark.parametrize("hours_first", [0, 2])
def test_clicked_hexes_are_walked_as_clicked_though_a_road_goes_round(tmp_path, hours_first):
    hills = grid(["hhh"] * 3, "{h: hills}", "roads: [0101-0201-0102]")
    table = Table.of(tmp_path, QUIET, hills, "places: {a: {hex: 0101}, b: {hex: 0303}}")
    table.say(add="0102")
    table.say(add="0103")
    if hours_first:
        table.say(do="wait", hours=hours_first)
    walked = []
    while table.played.has_begun:
        walked += [it.at for it in events_of(table.played) if isinstance(it, HexEntered)]
        table.end_day()
    assert list(map(table.region.land.map.layout.label, walked)) == ["0102", "0103"]


def test_an_instruction_that_no_longer_fits_takes_back_only_itself_and_what_follows(tmp_path):
    table = Table.of(tmp_path, QUIET, MAP)
    table.say(add="cave")
    table.say(do="forage", now="4")
    [_, forage] = table.today.said
    table.go_to(table.today.address(said=(*table.today.said, forage.model_copy(update={"when": "11"}))))
    page = words_in(table.page())
    assert "only once a day" in page
    assert "gains 2 days of food" in page


@pytest.mark.parametrize(
    "way", ["way+inn>cave+tor>inn", "way+inn>gone", "way+cave>tor", "way+@1x1>@2x2", "way"]
)
def test_a_bookmark_for_a_way_that_is_not_there_is_ignored(tmp_path, way):
    table = Table.of(tmp_path, QUIET, CRAWL, campaign=f"heading_for: cave\nbookmark: {way}/0x0tn1c0")
    assert table.region.campaign.bookmark is None
    assert carry_on(table.region, islice(table.days(), 2)).party.arrived


@pytest.mark.parametrize("system", ["d20", "osr"])
def test_the_navigator_is_asked_for_the_printed_targets(tmp_path, system):
    rules = f"rules: {{system: {system}, players_roll: true}}\nparty: {{pace: 18}}"
    sheets = "almanac: {days: 30, cards_per_terrain: 1}"
    table = Table.of(tmp_path, TABLES, LANDS["hexes"], rules, sheets)
    asked = set()
    for day, printed in enumerate(printed_days(table.region, "almanac").days, 1):
        (tmp_path / "campaign.yaml").write_text(f"campaign: {{day: {day}, at: 0504}}")
        table.today = Today(day=day)
        table.say(do="go", to="0604, 0603, 0602, 0502")

        def fails(to_roll, printed=printed):
            assert words_in(to_roll.asked) in words_in(table.page())
            assert 'action="/end' not in table.page()
            target, terrain = re.search(r"rolls (.*) for (.*)\.", words_in(to_roll.asked)).groups()
            cells = [
                row.cells[terrain]
                for row in printed.of("navigation")
                if not row.aside or "Usual" in row.aside
            ]
            assert not cells or re.findall(r"\d+", cells[0])[0] == re.findall(r"\d+", target)[0]
            asked.update([to_roll.answer] * len(cells))
            return False

        table.answer_rolls(fails)
        assert not any(
            it.passed and it.check for it in events_of(table.played) if isinstance(it, NavigationChecked)
        )
    assert asked == {"navigation", "second_navigation"}
