"""Where a zone lies, what it rolls, and who may see it."""

import json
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
from travelkit.kit.export.kit_json import kit_json
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.procedures.travel.events import EncounterChecked, HazardStruck
from travelkit.procedures.travel.instructions import DAWN, Action, Instruction, follow
from travelkit.region.public import public_view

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


def test_thousands_of_days_match_the_exact_odds():
    region = region_of(
        MAP,
        SHORT,
        """
        terrain: {plain: {encounters: [elk, wolves], hazards: [mud]}}
        campaign: {at: 0202}
        zones:
          march:
            around: 0202
            share: 1-in-3
            encounter_chance: 3-in-6
            encounters: [goblins, wolves]
            night_chance: 2-in-6
            night_encounters: [bats]
            hazard_chance: 2-in-6
            hazards: [$slide]
        hazards: {slide: {kind: disaster}}
        """,
    )
    odds = json.loads(kit_json(kit_of(region)))["odds"]["zones"]
    shares = {it["id"]: Fraction(it["chance"]) for it in odds if it["terrain"] == "plain"}
    assert shares == {"goblins": Fraction(1, 6), "wolves": Fraction(1, 2), "elk": Fraction(1, 3)}
    exact = {(id, False): share / 2 for id, share in shares.items()} | {"slide": Fraction(1, 3)}
    exact |= {(id, True): Fraction(1, 9) for id in ("bats", "elk", "wolves")}
    days, met = 2000, Counter()
    for dated in islice(calendar_days(region, region.seasons[0], 1), days):
        for event in follow(region, dated, [Instruction(DAWN, Action.REST)]).legs[0].record.events:
            if isinstance(event, HazardStruck):
                met[event.rolled.hazard.id] += 1
            elif isinstance(event, EncounterChecked) and event.encounter:
                met[event.encounter.id, event.night] += 1
    assert met.keys() == exact.keys()
    for what, chance in exact.items():
        assert abs(met[what] - days * chance) < 4 * sqrt(days * chance * (1 - chance))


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
    assert "Where a strip is shaded" in words_of(with_class(page.by_id["places"], "lead")[0])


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
