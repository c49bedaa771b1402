"""Where a zone lies, what it rolls, and who may see it."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import islice
from math import sqrt

import pytest

from support.day_reader import with_class, words_of
from support.day_regions import HEXES, POINTS, TABLES, ZONES
from support.played_days import on_a_screen, piece_html, printed_days
from support.reading import problems, read, shown
from support.regions import grid, kit_of, region_of
from support.table import words_in
from travelkit.kit.export.kit_json import kit_json
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.procedures.travel.events import EncounterChecked, HazardStruck
from travelkit.procedures.travel.instructions import DAWN, Action, Instruction, follow
from travelkit.region.public import public_view
from travelkit.wording.rulebook import Rulebook

MAP = grid(["ppph", "ppph", "pphh"], more="roads: [0101-0401]\n  trails: [0102-0103]\n  rivers: [0402-0403]")
SHORT = "almanac: {days: 8, cards_per_terrain: 2}"


def labels(land, hexes):
    return " ".join(sorted(map(land.map.layout.label, hexes)))


@pytest.mark.parametrize(
    ("where", "hexes"),
    [
        ("area: 0302-0201", "0201 0202 0301 0302"),
        ("area: 0403-0909", "0403"),
        ("hexes: [0101-0103, 0402]", "0101 0102 0103 0402"),
        ("around: 0101", "0101 0102 0201"),
        ("around: 0101, radius: 0, hexes: 0403", "0101 0403"),
        ("along: roads, area: 0301-0403", "0301 0401"),
        ("along: trails", "0102 0103"),
        ("along: rivers", "0402 0403"),
    ],
)
def test_where_it_lies(where, hexes):
    land = region_of(MAP, f"zones: {{z: {{{where}}}}}").land
    assert labels(land, land.zones[0].hexes) == hexes


def test_a_way_wins_and_then_the_smaller_but_never_one_that_is_only_drawn():
    land = region_of(
        MAP,
        """
        zones:
          wide: {area: 0101-0403, hazard_chance: never}
          small: {hexes: [0301, 0302], hazard_chance: never}
          road: {along: roads, hazard_chance: never}
          shire: {hexes: 0303}
        """,
    ).land
    winners = [land.zone_at[land.map.layout.hex_at(3, row)].id for row in (1, 2, 3)]
    assert winners == ["road", "small", "wide"]


def test_in_a_point_crawl_it_lies_on_links():
    land = region_of(TABLES, POINTS, ZONES["points"]).land
    assert [(zone := land.zone_on(it)) and zone.id for it in land.links] == [
        "lane", None, "march", "march", "hush",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("name: Z", "say where 'z' lies"),
        ("area: 0101", "two opposite corners"),
        ("area: 0808-0909", "no hex of this area is on the map"),
        ("hexes: 0909", "hex 0909 is not on the map"),
        ("radius: 2", "a radius needs a middle"),
        ("around: nowhere", "nowhere"),
        ("links: [a to b]", "a hex map has no links"),
        ("along: rivers, hexes: 0101", "there are no rivers for this zone to follow"),
        ("along: roads, speed: 2", "a zone never changes the going"),
    ],
)
def test_a_mistake_is_located(keys, words):
    [problem] = problems(f"zones:\n  z: {{{keys}}}\n{MAP}")
    assert problem.startswith("r.yaml:2:")
    assert words in problem


def test_a_zone_that_is_hidden_everywhere_is_warned_of():
    zones = "zones: {a: {hexes: 0101, hazard_chance: never}, b: {along: roads, hazard_chance: never}}"
    [warning] = shown(read(f"{zones}\n{MAP}").warnings)
    assert "the zone 'a' is never used" in warning


OVERLAPPING = """
calendar:
  months: [{name: Hay, days: 10}]
  seasons: {summer: 2 Hay, winter: 7 Hay}
seasons: {summer: [Sun], winter: [Sun]}
terrain:
  plain:
    encounter_chance: 4-in-6
    night_chance: 3-in-6
    encounters: [elk, {text: wolves, season: winter}]
zones:
  march:
    area: 0101-0303
    share: 1-in-3
    encounter_chance: 3-in-6
    encounters: [goblins, {text: wolves, season: summer}]
    night_chance: 2-in-6
    night_encounters: [bats]
    hazard_chance: 2-in-6
    hazards: [{text: $slide, season: winter}]
  lane:
    along: trails
    share: 50%
    encounters: [$cairn, {text: wights, season: winter, time: night, weight: 2}]
encounters: {cairn: {kind: event, text: A cairn.}}
hazards: {slide: {kind: disaster}}
"""
# Worked by hand, by zone, season and check: the chance of anything, and each thing's share of that.
EXACT = {
    ("march", "summer", "day"): ("1/2", {"goblins": "1/6", "wolves": "1/6", "elk": "2/3"}),
    ("march", "winter", "day"): ("1/2", {"goblins": "1/3", "wolves": "1/3", "elk": "1/3"}),
    ("march", "summer", "night"): ("1/3", {"bats": "1/3", "elk": "2/3"}),
    ("march", "winter", "night"): ("1/3", {"bats": "1/3", "wolves": "1/3", "elk": "1/3"}),
    ("march", "winter", "hazard"): ("1/3", {"slide": "1"}),
    ("lane", "summer", "day"): ("2/3", {"cairn": "1/2", "elk": "1/2"}),
    ("lane", "winter", "day"): ("2/3", {"cairn": "1/2", "wolves": "1/4", "elk": "1/4"}),
    ("lane", "summer", "night"): ("1/2", {"cairn": "1/2", "elk": "1/2"}),
    ("lane", "winter", "night"): ("1/2", {"cairn": "1/6", "wights": "1/3", "wolves": "1/4", "elk": "1/4"}),
}


@pytest.mark.parametrize(("zone", "at"), [("march", "0202"), ("lane", "0102")])
def test_thousands_of_days_match_the_exact_odds_in_each_zone_and_season(zone, at):
    region = region_of(MAP, SHORT, OVERLAPPING, f"campaign: {{at: {at}}}")
    days, met = 1000, Counter()  # in each season
    for dated in islice(calendar_days(region, region.seasons[0], 1), 2 * days):
        for event in follow(region, dated, [Instruction(DAWN, Action.REST)]).legs[0].record.events:
            if isinstance(event, HazardStruck):
                met[event.zone.id, dated.season.id, "hazard", event.rolled.hazard.id] += 1
            elif isinstance(event, EncounterChecked) and event.encounter:
                met[
                    event.zone.id, dated.season.id, "night" if event.night else "day", event.encounter.id
                ] += 1
    exact = {
        (*case, id): Fraction(chance) * Fraction(share)
        for case, (chance, shares) in EXACT.items()
        for id, share in shares.items()
        if case[0] == zone
    }
    assert met.keys() == exact.keys()
    for what, chance in exact.items():
        assert abs(met[what] - days * chance) < 4 * sqrt(days * chance * (1 - chance)), what
    odds = json.loads(kit_json(kit_of(region)))["odds"]["zones"]
    ranges = {it["id"]: it["range"] for it in odds if (it["zone"], it["terrain"]) == (zone, "plain")}
    by_day = [EXACT[zone, season, "day"][1] for season in ("summer", "winter")]
    assert ranges.keys() >= by_day[0].keys() | by_day[1].keys()
    for id, found in ranges.items():
        shares = sorted((it[id] for it in by_day if id in it), key=Fraction) or ["0"]
        assert found == [shares[0], shares[-1]]


def test_the_data_counts_the_share_of_each_table():
    zone = "zones: {z: {hexes: 0202, share: 1-in-3, encounters: [goblins, wolves]}}"
    region = region_of(MAP, SHORT, "terrain: {plain: {encounters: [elk, wolves]}}", zone)
    odds = json.loads(kit_json(kit_of(region)))["odds"]["zones"]
    assert {it["id"]: it["chance"] for it in odds} == {"goblins": "1/6", "wolves": "1/2", "elk": "1/3"}


def words_on(region, piece):
    return words_in(piece_html(region, piece))


def test_where_only_a_zone_has_encounters_the_kit_still_says_how_to_meet_them():
    region = region_of(
        MAP,
        SHORT,
        "terrain: {hills: {encounter_chance: 3-in-6, night_chance: 1-in-6}}",
        "zones: {z: {area: 0301-0403, encounters: [Goblins, {text: Wights, time: night}], hazards: [Mud]}}",
        "campaign: {gone: [wights]}",
    )
    screen = words_on(region, "screen")
    assert "Encounter by day in Hills: 3-in-6. Encounter by day in Plain: 1-in-6." in screen
    assert "Encounter by night: 1-in-6. Hazard: 1-in-6." in screen
    assert 'id="example-card"' in piece_html(region, "almanac")
    assert "Goblins" in words_on(region, "almanac")
    assert "Wights" not in words_on(region, "almanac")


@pytest.mark.parametrize("piece", ["screen", "tables"])
def test_a_table_that_only_a_zone_gives_a_chance_is_printed(piece):
    quiet = "terrain: {plain: {encounter_chance: never, night_chance: never, hazard_chance: never, "
    tables = "encounters: [Elk, Hares], night_encounters: [Owls, Bats], hazards: [Mud, Flies]}}"
    zone = "zones: {z: {hexes: 0202, encounter_chance: 2-in-6, hazard_chance: 2-in-6}}"
    words = words_on(region_of(MAP, SHORT, quiet + tables, zone), piece)
    assert [it for it in ("Hares", "Owls", "Flies") if it not in words] == []


@pytest.mark.parametrize("piece", ["next", "almanac"])
def test_a_port_in_a_zone_has_its_encounters(piece):
    region = region_of(
        grid(["ppw"]),
        SHORT,
        "places: {inn: {hex: 0101}, rock: {hex: 0301}}\ncampaign: {at: rock}",
        "zones: {z: {hexes: 0301, encounter_chance: always, encounters: [Sirens]}}",
    )
    assert "Sirens" in words_on(region, piece)
    assert "Water" in words_on(region, piece)


def test_without_brackets_one_list_of_cards_serves_a_whole_zone():
    def lists(brackets):
        zone = "terrain: {hills: {sight: closing}}\nzones: {z: {area: 0301-0403, encounters: [Goblins]}}"
        return len(kit_of(region_of(MAP, SHORT, zone, f"rules: {{brackets: {brackets}}}")).zone_queues)

    assert (lists(True), lists(False)) == (2, 1)


def test_the_almanac_names_the_season_that_its_rows_wait_for():
    words = words_on(region_of(MAP, SHORT, OVERLAPPING), "almanac")
    told = re.findall(r"(\d+) Hay (It is \w+|\w+ begins)\.", words)
    assert told == [("1", "It is Winter"), ("2", "Summer begins"), ("7", "Winter begins")]


@pytest.mark.parametrize("where", ["area: 0101-0302", "around: 0201"])
def test_a_known_zone_does_not_show_where_the_land_ends(where):
    def outlined(rows):
        land = public_view(region_of(grid(rows), f"zones: {{z: {{{where}, known: true}}}}")).land
        return labels(land, land.zones[0].hexes)

    assert outlined(["ppp", "p.p"]) == outlined(["ppp", "ppp"])


def test_a_list_says_what_to_do_once_all_that_always_fits_has_been_met():
    def says_so(unique):
        zone = "zones: {z: {hexes: 0202, encounters: [$ogre, $ogre, {text: Wights, time: night}]}}"
        region = region_of(MAP, "almanac: {days: 1}", zone, f"encounters: {{ogre: {{unique: {unique}}}}}")
        return "If none fits the day, roll on the table instead." in words_on(region, "almanac")

    assert (says_so(True), says_so(False)) == (True, False)


def test_the_rule_for_overlaps_names_trails():
    rule = Rulebook.of(region_of(MAP, OVERLAPPING)).say("rule-zone-long")
    assert "one that follows a road, a trail or a river" in words_in(rule)


def test_zones_add_no_column_and_change_no_cell():
    def grids(*zones):
        days = printed_days(region_of(TABLES, HEXES, SHORT, *zones), "almanac").days
        return [[(row.label, row.cells) for row in day.rows if row.cells and not row.zone] for day in days]

    assert grids(ZONES["hexes"]) == grids()


def test_a_signpost_shows_when_the_party_is_in_one():
    places = "places: {inn: {hex: 0101, known: true}, tor: {hex: 0103, known: true}}\ncampaign: {at: inn}"
    zone = "zones: {z: {name: the Hush, hexes: 0102, hazard_chance: never}}"
    page = on_a_screen(region_of(grid(["p", "p", "p"]), SHORT, places, zone))
    assert "It reaches the Hush at 12:00. It leaves the Hush at 18:00." in page.words("place-inn")
    [(_, strip)] = page.strips("place-inn")["Tor"]
    assert [text for _, y, text in strip.labels if y > 5] == ["0101", "0102", "A", "0103"]
    assert "Where a strip is shaded" in words_of(with_class(page.by_id["places"], "lead")[1])


def test_the_players_see_only_what_is_known():
    region = region_of(
        MAP,
        SHORT,
        """
        campaign: {explored: [0101]}
        zones:
          open: {name: Crownland, area: 0101-0202, known: true, notes: Bribable, encounters: [Bailiffs]}
          shut: {name: Lair, hexes: 0202, about: Charred, hazard_chance: always}
          road: {name: Highway, along: roads, known: true}
        """,
    )
    land = public_view(region).land
    assert [labels(land, it) for it in land.zone_hexes.values()] == ["0101 0102 0201 0202", "0101"]
    words = ("Crownland", "Bribable", "Bailiffs", "Lair", "Charred")
    assert [it for it in words if it in repr(land.zones)] == ["Crownland"]
    assert all(it in piece_html(region, "map") for it in ("Crownland", "Bribable", "Lair", "Charred"))
