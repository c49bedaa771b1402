"""The map of the next days."""

import pytest

from support.drawings import assert_legible, size_of, texts, wording
from support.lands import crawl, hex_land, nearby_pairs
from support.regions import bundled, kit_of
from travelkit.drawing.labels import Box
from travelkit.drawing.maps.contents import HexContents
from travelkit.drawing.maps.crawls import crawl_layout
from travelkit.drawing.maps.grid import HexGrid
from travelkit.drawing.maps.reach import CrawlInReach, hexes_in_reach
from travelkit.region.rules import Rules
from travelkit.rendering.pieces.next_days import next_days_context
from travelkit.words import words_for

FOOT = words_for(Rules())
PAGE = (186, 230)


def days_round(land, column, row, days, hexes_a_day, first_day=1):
    start = land.map.layout.hex_at(column, row)
    near = sorted(
        (at for at in land.map.terrain if start.steps_to(at) <= days * hexes_a_day), key=start.steps_to
    )
    return {at: first_day + max(start.steps_to(at) - 1, 0) // hexes_a_day for at in near}


def hex_numbers(svg):
    return {words.text for words in texts(svg) if words.text.isdigit()}


def test_kelderdale_has_every_number_and_name_in_a_small_map():
    kit = kit_of(bundled("kelderdale"))
    drawn, reach = next_days_context(kit)["reach_map"], kit.next_days.reach
    assert_legible(drawn.svg, 116, 100)
    assert drawn.is_small and (drawn.width, drawn.height) == pytest.approx(size_of(drawn.svg), abs=0.01)
    assert hex_numbers(drawn.svg) == set(map(kit.region.land.map.layout.label, reach.hexes))
    assert all(str(place.name) in wording(drawn.svg) for place in reach.places)
    italic = " ".join(words.text for words in texts(drawn.svg) if words.italic)
    assert all((str(place.name) in italic) != place.known for place in reach.places)


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize(("hexes_a_day", "width"), [(1, 116), (3, 186)])
def test_exactly_the_hexes_in_reach_are_numbered(hexes_a_day, width, pointy):
    land = hex_land(40, 40, 150, pointy)
    days = days_round(land, 20, 20, 3, hexes_a_day, first_day=7)
    drawn = hexes_in_reach(land, FOOT, days, PAGE)
    assert_legible(drawn.svg, *PAGE)
    assert (drawn.width, drawn.left_out) == (width, "")
    assert hex_numbers(drawn.svg) == set(map(land.map.layout.label, days))
    assert "Start In reach on day 7 day 8 day 9" in wording(drawn.svg)
    assert "1 hex = 6 miles N" in wording(drawn.svg)


def test_too_wide_a_reach_shows_its_first_days_and_says_so():
    land = hex_land(60, 60)
    days = days_round(land, 30, 30, 4, 5)
    drawn = hexes_in_reach(land, FOOT, days, PAGE)
    assert "in reach by day 2." in drawn.left_out
    assert hex_numbers(drawn.svg) == {land.map.layout.label(at) for at, day in days.items() if day <= 2}
    assert "Out of reach" not in wording(drawn.svg)


def test_too_wide_a_first_day_shows_what_is_nearest():
    land = hex_land(60, 60)
    drawn = hexes_in_reach(land, FOOT, days_round(land, 30, 30, 1, 25), PAGE)
    assert_legible(drawn.svg, *PAGE)
    assert "nearest the start" in drawn.left_out
    assert {"3030", "3020", "4030"} <= hex_numbers(drawn.svg)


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


def test_a_point_crawl_gives_each_place_its_day_and_each_link_its_length():
    kit = kit_of(bundled("long-hold"))
    drawn, reach = next_days_context(kit)["reach_map"], kit.next_days.reach
    assert_legible(drawn.svg, *PAGE)
    words = wording(drawn.svg).replace("\N{NO-BREAK SPACE}", " ")
    start, *others = sorted(reach.places, key=reach.places.get)
    assert f"{start.name} (start)" in words
    assert all(f"{place.name} (day {reach.places[place].day + 1})" in words for place in others)
    lengths = [each.text for each in texts(drawn.svg) if each.text.isdigit()]
    assert sorted(lengths) == sorted(["12", *(str(link.distance) for link in reach.links)])


def test_a_point_crawl_keeps_the_layout_of_the_gms_diagram():
    land = crawl(2, [(0, 1)])
    first = land.places["p0"]
    in_reach = CrawlInReach(land, FOOT, first, {first: 1}, {land.links[0]: 1})
    for way in (60, -60, 60j, -60j):
        svg = in_reach.draw({"p0": 0, "p1": way}, PAGE).svg
        start, beyond = (
            next(w.box.centre for w in texts(svg) if end in w.text) for end in ("start", "of reach")
        )
        assert ((beyond - start) / way).real > 0.5


def test_too_large_a_point_crawl_shows_its_first_days():
    land = crawl(60, [(n, n + 1) for n in range(59)])
    places = {place: 1 + n // 30 for n, place in enumerate(land.places.values())}
    links = {link: 1 + n // 20 for n, link in enumerate(land.links)}
    drawn = CrawlInReach(land, FOOT, land.places["p0"], places, links).draw({}, PAGE)
    assert_legible(drawn.svg, *PAGE)
    assert "in reach by day" in drawn.left_out


def test_a_place_with_no_links_is_drawn_alone():
    land = crawl(4, nearby_pairs(3))
    alone = land.places["p3"]
    layout = crawl_layout(land, FOOT, PAGE, PAGE[::-1])
    assert f"{alone.name} (start)" in wording(
        CrawlInReach(land, FOOT, alone, {alone: 1}, {}).draw(layout, PAGE).svg
    )
