from dataclasses import replace

import pytest

from support.drawings import assert_legible, texts, wording
from support.lands import crawl, hex_land, strip_of, wandering
from travelkit.drawing.maps.routes.route_map import route_maps
from travelkit.drawing.maps.routes.strip_map import strip_map
from travelkit.drawing.maps.routes.tracks import JourneyTracks, keeping_right
from travelkit.geography.hexes import Hex, line
from travelkit.region.rules import Rules
from travelkit.region.terms import Mode
from travelkit.region.text import Text
from travelkit.words import words_for

FOOT = words_for(Rules())


def route_map(land, words, width, height, journey):
    return route_maps(land, words, (width, height), journey)[0].svg


def trip_across(land, start, end):
    return wandering(line(land.map.layout.hex_at(*start), land.map.layout.hex_at(*end)))


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize(("start", "end"), [((2, 8), (13, 3)), ((7, 1), (7, 10)), ((1, 1), (2, 1))])
def test_a_route_map_numbers_the_hexes_of_the_plan(start, end, pointy):
    land = hex_land(14, 10, 0, pointy)
    plan, *rest = trip_across(land, start, end)
    svg = route_map(land, FOOT, 190, 110, JourneyTracks(plan, *rest))
    assert_legible(svg, 190, 110)
    assert {land.map.layout.label(at) for at in plan} <= {words.text for words in texts(svg)}


def test_camps_in_one_hex_share_a_number_even_at_a_place():
    land = hex_land(8, 6, 1)
    (inn,) = land.places.values()
    plan = line(land.map.layout.hex_at(1, 1), inn.hex)
    camps = [(1, plan[0]), (2, inn.hex), (3, inn.hex), (4, inn.hex), (7, inn.hex)]
    svg = route_map(land, words_for(Rules(Mode.SHIP)), 190, 110, JourneyTracks(plan, plan, [], camps))
    assert_legible(svg, 190, 110)
    assert all(words in wording(svg) for words in ("2–4, 7", str(inn.name), "Where that day ended"))
    assert "thought" not in wording(svg)


def test_a_party_that_never_moves_still_gets_a_map():
    land = hex_land(8, 6)
    plan, *_ = trip_across(land, (1, 1), (5, 5))
    assert "1–9" in wording(
        route_map(
            land, FOOT, 190, 110, JourneyTracks(plan, plan[:1], [], [(n, plan[0]) for n in range(1, 10)])
        )
    )


def test_a_very_long_journey_numbers_some_camps_and_stays_small():
    land = hex_land(120, 120, 200)
    svg = route_map(land, FOOT, 190, 110, JourneyTracks(*trip_across(land, (5, 8), (110, 113))))
    assert_legible(svg, 190, 110)
    assert {"5", "10", "15", "30"} <= {words.text for words in texts(svg)}
    assert "11" not in wording(svg)
    assert len(svg) < 300_000


def numbers_on(svgs):
    return {words.text for svg in svgs for words in texts(svg)}


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize(("columns", "rows", "places", "parts"), [(14, 10, 30, False), (70, 50, 150, True)])
def test_every_hex_of_a_journey_has_a_number_that_nothing_covers(columns, rows, places, parts, pointy):
    land = hex_land(columns, rows, places, pointy)
    plan, track, believed, camps = trip_across(land, (2, 3), (columns - 1, rows - 2))
    sheets = route_maps(land, FOOT, (186, 165), JourneyTracks(plan, track, believed, camps))
    for sheet in sheets:
        assert_legible(sheet.svg, 186, 165)
    cited = {land.map.layout.label(at) for at in (*plan, *track) if at in land.map.terrain}
    assert cited <= numbers_on(sheet.svg for sheet in sheets)
    printed = numbers_on(sheet.svg for sheet in sheets)
    assert {str(day) for day, _ in camps} <= {day for words in printed for day in words.split("–")}
    assert bool(sheets[1:]) == parts
    assert not parts or sheets[1].title == f"Part 1 of {len(sheets) - 1} of the route"


def test_the_key_names_the_terrain_of_every_hex_drawn_and_no_other():
    land = hex_land(30, 30, 0)
    svg = route_map(land, FOOT, 186, 165, JourneyTracks(*trip_across(land, (2, 2), (5, 3))))
    printed = numbers_on([svg])
    drawn = {id for at, id in land.map.terrain.items() if land.map.layout.label(at) in printed}
    assert 1 < len(drawn) < len(land.terrain)
    assert {id for id, terrain in land.terrain.items() if str(terrain.name) in printed} == drawn


def test_long_terrain_names_make_the_map_taller_and_do_not_crowd_the_route_out():
    land = hex_land(30, 30, 0)
    wordy = {
        id: replace(each, name=Text.plain("Very wide country " * 9)) for id, each in land.terrain.items()
    }
    svg = route_map(
        replace(land, terrain=wordy), FOOT, 190, 110, JourneyTracks(*trip_across(land, (2, 2), (28, 28)))
    )
    assert_legible(svg, 190, 165)
    assert "Very wide country" in wording(svg)


def test_the_way_back_lies_beside_the_way_out():
    assert keeping_right([0, 10, 0], 1) == [1j, 10 + 1j, 11, 10 - 1j, -1j]


@pytest.mark.parametrize("links", [1, 4, 14])
def test_a_strip_shows_places_and_distances_from_left_to_right(links):
    land = crawl(links + 1, [])
    strip = strip_of(land)
    svg = strip_map(strip, land, FOOT, 190, JourneyTracks(*wandering(line(Hex(0, 0), strip.stops[-1])))).svg
    assert_legible(svg, 190, 130)
    assert all(str(each.name) in wording(svg) for each in land.places.values())
    lengths = [words for words in texts(svg) if words.text.endswith(" miles")]
    assert [words.text for words in lengths] == [f"{each.distance} miles" for each in strip.stretches]
    assert lengths == sorted(lengths, key=lambda words: (round(words.box.top), words.box.left))
    assert "hex" not in wording(svg)


def test_a_strip_holds_a_track_that_strays_far_and_past_its_ends():
    land = crawl(61, [])
    strip = strip_of(land)
    plan = line(Hex(0, 0), strip.stops[-1])
    track = line(Hex(0, 0), Hex(-30, 40)) + line(Hex(-30, 40), Hex(25, -900))[1:]
    camps = list(enumerate(track[::12], 1))
    assert_legible(strip_map(strip, land, FOOT, 190, JourneyTracks(plan, track, [plan], camps)).svg, 190, 220)
