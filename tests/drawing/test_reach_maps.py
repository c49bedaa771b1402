"""The map of the next days, and its drawings of wrong turns."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest

from support.drawings import assert_legible, size_of, texts, wording
from support.lands import crawl, hex_land, nearby_pairs
from support.regions import BUNDLED, bundled, kit_of
from travelkit.drawing.labels import Box
from travelkit.drawing.maps.contents import HexContents
from travelkit.drawing.maps.crawls import crawl_layout
from travelkit.drawing.maps.grid import HexGrid
from travelkit.drawing.maps.reach_hexes import HexesInReach
from travelkit.drawing.maps.reach_links import CrawlInReach
from travelkit.drawing.wrong_turns import numbered_steps, path_of
from travelkit.geography.hexes import Layout
from travelkit.region.rules import Rules
from travelkit.region.terms import WrongTurn
from travelkit.region.text import Text
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.pieces.first_page import next_map
from travelkit.words import words_for

FOOT = words_for(Rules())
ROOM = PageArea(186, 125)


def round_the_party(land, column, row, steps=3, **marks):
    at = land.map.layout.hex_at(column, row)
    reach = sorted((to for to in land.map.terrain if at.steps_to(to) <= steps), key=at.steps_to)
    return HexesInReach(land, land.map, FOOT, reach, at, **marks)


def hex_numbers(svg):
    return {words.text: words for words in texts(svg) if words.text.isdigit()}


def stopped(name, **campaign):
    kit = kit_of(bundled(name))
    region = replace(kit.region, campaign=replace(kit.region.campaign, **campaign))
    return next_map(replace(kit, region=region), ROOM)


def arrow_tip(svg):
    """The map's arrow comes before the key's. Each is a filled shape of eight corners."""
    x, y = re.search(r'd="M([\d.]+) ([\d.]+)(L[\d. ]+){7}Z" fill="#1c', svg).groups()[:2]
    return complex(float(x), float(y))


def spot_of(svg, text):
    return next(words.box.centre for words in texts(svg) if text in words.text)


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_region_is_shown_whole_and_fills_its_room(name):
    land, drawn = bundled(name).land, stopped(name)
    assert_legible(drawn.svg, *ROOM)
    assert (drawn.width, drawn.height) == pytest.approx(size_of(drawn.svg), abs=0.01)
    assert drawn.height > 115 and not drawn.left_out
    italic = " ".join(words.text for words in texts(drawn.svg) if words.italic)
    for place in land.places.values():
        assert str(place.name) in wording(drawn.svg) and (str(place.name) in italic) != place.known
    used = set(land.map.terrain.values()) if land.map else {link.terrain for link in land.links}
    assert {terrain.id for terrain in drawn.terrains} == used
    if land.map:
        assert hex_numbers(drawn.svg).keys() == set(map(land.map.layout.label, land.map.terrain))
    assert "thinks" not in wording(drawn.svg) and "Part way" not in wording(drawn.svg)


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize("room", [ROOM, (120, 70)])
@pytest.mark.parametrize(("size", "column", "row"), [(5, 1, 1), (60, 30, 30), (60, 60, 1), (120, 2, 70)])
def test_any_map_has_legible_numbers_round_the_party(size, column, row, room, pointy):
    land = hex_land(size, size, size, pointy)
    hexes = round_the_party(land, column, row, steps=25)
    drawn = hexes.draw(room)
    assert_legible(drawn.svg, *room)
    numbers = hex_numbers(drawn.svg)
    assert min(number.points for number in numbers.values()) >= 6
    assert {land.map.layout.label(at) for at in hexes.reach[:7]} <= numbers.keys()
    assert ("has the rest" in drawn.left_out) == (size > 5)
    assert drawn.height > room[1] - 17  # a row of the largest hexes, and a line of the key
    assert {"North", "NE"} & set(wording(drawn.svg).split())


def test_part_of_a_map_leans_towards_what_is_in_reach():
    land = hex_land(60, 60)
    road = [land.map.layout.hex_at(column, 30) for column in range(30, 47)]
    drawn = replace(round_the_party(land, 30, 30), reach=road).draw(ROOM)
    assert {"2930", "4630"} <= hex_numbers(drawn.svg).keys()


@pytest.mark.parametrize("face", range(6))
def test_the_arrow_points_into_the_next_hex(face):
    layout = bundled("kelderdale").land.map.layout
    at = layout.hex_at(7, 5)
    svg = stopped("kelderdale", at=at, toward=at.neighbour(face), thinks_at=layout.hex_at(3, 3)).svg
    assert f"Part way to {layout.label(at.neighbour(face))} Where it thinks it is" in wording(svg)
    numbers = hex_numbers(svg)
    middles = {to: numbers[layout.label(to)].box.centre + 4j for to in at.neighbours()}
    assert min(middles, key=lambda to: abs(middles[to] - arrow_tip(svg))) == at.neighbour(face)


def test_a_name_with_no_room_is_given_under_the_map():
    land = hex_land(14, 10, 1)
    place = replace(land.places["p0"], name=Text.plain("Very " * 40), hex=land.map.layout.hex_at(7, 5))
    drawn = round_the_party(replace(land, places={"p0": place}), 3, 3).draw(ROOM)
    assert_legible(drawn.svg, *ROOM)
    assert "Very Very" in drawn.left_out and "(0705)" in drawn.left_out


@pytest.mark.parametrize("pointy", [False, True])
def test_no_name_covers_the_symbol_of_a_hex_in_reach(pointy):
    land = hex_land(14, 10, 20, pointy)
    hexes, room = land.map.terrain, Box(0, 0, 130, 100)
    grid = HexGrid.centred(land.map.layout, 4.9, hexes, room.centre)
    contents = HexContents(land, grid, hexes, room, needed=hexes)
    contents.mark_places(land.places_at)
    contents.name_places(7)
    symbols = [contents.symbol_spot(grid, at) for at in hexes if at not in land.places_at]
    assert len(contents.labels) > 10 and min(symbol.size for symbol in symbols) > 3
    assert not any(label.box.meets(symbol.box) for label in contents.labels for symbol in symbols)


def test_each_link_has_its_hours_its_length_and_its_terrain():
    land, svg = bundled("long-hold").land, stopped("long-hold").svg
    labels = re.findall(r"(\S+) h \((\d+)\)", wording(svg))
    assert sorted(length for _, length in labels) == sorted(
        ["12", *(str(link.distance) for link in land.links)]
    )
    # A beacon lane, clear space, the Stacks, and the key's example.
    assert {hours for hours, length in labels if length == "12"} == {"8", "12", "16", "6"}
    assert all(str(land.terrain[link.terrain].name) in wording(svg) for link in land.links)


@pytest.mark.parametrize("ends", [("sorrel", "outer-marker"), ("outer-marker", "sorrel")])
def test_a_party_moves_along_its_link_with_the_hours(ends):
    at, toward = (bundled("long-hold").land.places[end] for end in ends)
    early, late = (
        stopped("long-hold", at=at, toward=toward, hours_done=Fraction(hours)).svg for hours in (1, 6)
    )
    goal = spot_of(early, str(toward.name).split()[0])
    assert abs(arrow_tip(late) - goal) < abs(arrow_tip(early) - goal) - 3
    assert "on its way" in wording(early)


def test_a_point_crawl_keeps_the_layout_of_the_gms_diagram():
    land = crawl(2, [(0, 1)])
    for way in (60, -60, 60j, -60j):
        svg = CrawlInReach(land, FOOT, land.links, land.places["p0"]).draw({"p0": 0, "p1": way}, ROOM).svg
        assert ((spot_of(svg, "CrowGate") - spot_of(svg, "Ashford")) / way).real > 0.5


def test_too_large_a_point_crawl_shows_what_is_nearest():
    land = crawl(60, [(n, n + 1) for n in range(59)])
    drawn = CrawlInReach(land, FOOT, [], land.places["p40"]).draw({}, ROOM)
    assert_legible(drawn.svg, *ROOM)
    assert "has the rest" in drawn.left_out
    assert all(str(land.places[f"p{n}"].name) in wording(drawn.svg) for n in (39, 40, 41))


def test_a_place_with_no_links_is_drawn():
    land = crawl(4, nearby_pairs(3))
    alone = land.places["p3"]
    drawn = CrawlInReach(land, FOOT, [], alone).draw(crawl_layout(land, FOOT, (186, 250), (273, 168)), ROOM)
    assert str(alone.name) in wording(drawn.svg)


@pytest.mark.parametrize("turn", [turn for turn in WrongTurn if turn is not WrongTurn.FORWARD])
def test_a_small_wrong_turn_numbers_the_hexes_that_the_engine_enters(turn):
    svg = numbered_steps(turn, FOOT)
    assert_legible(svg, 24, 24)
    figures = texts(svg)
    steps = {"VEER": 4, "CIRCLE": 5, "BACKWARD": 2}[turn.name.split("_")[0]]
    assert [figure.text for figure in figures] == list("123456"[:steps])
    path = [complex(*Layout().centre(at)) for at in path_of(turn, steps)[1:]]
    moved = [figure.box.centre - figures[0].box.centre for figure in figures]
    scale = abs(moved[1] / (path[1] - path[0]))
    assert moved == pytest.approx([(at - path[0]) * scale for at in path], abs=0.1)
