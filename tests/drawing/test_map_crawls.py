from cmath import phase
from dataclasses import replace
from itertools import combinations
from math import radians

import pytest

from support.drawings import assert_legible, texts, wording
from support.lands import crawl, nearby_pairs, place
from support.regions import bundled
from travelkit.drawing.labels import Box
from travelkit.drawing.maps.arranging import arrange, crossings
from travelkit.drawing.maps.crawls import crawl_layout
from travelkit.drawing.maps.sheets import map_sheets
from travelkit.region.public import public_view
from travelkit.region.rules import Rules
from travelkit.words import words_for

ROOM = Box(0, 0, 155, 195)
SHAPES = {
    "one link": (2, [(0, 1)]),
    "twin links": (3, [(0, 1), (1, 0), (0, 1), (1, 2)]),
    "chain": (20, [(n, n + 1) for n in range(19)]),
    "ring": (12, [(n, (n + 1) % 12) for n in range(12)]),
    "star": (13, [(0, n) for n in range(1, 13)]),
    "islands": (11, [(0, 1), (1, 2), (2, 0), (3, 4), (5, 6), (6, 7)]),
    "country": (14, nearby_pairs(14)),
    "province": (40, nearby_pairs(40)),
}


def legible_sheets(land):
    sheets = map_sheets(land, words_for(Rules()), (186, 250), (273, 168))
    for sheet in sheets:
        assert_legible(sheet.svg, *((273, 168) if sheet.landscape else (186, 250)))
    return sheets


def assert_whole(land, sheets):
    words = " ".join(wording(sheet.svg) for sheet in sheets)
    assert all(str(each.name) in words for each in land.places.values())
    distances = [words.text.split()[0] for sheet in sheets for words in texts(sheet.svg)]
    for link in land.links:
        distances.remove(str(link.distance))


@pytest.mark.parametrize("shape", SHAPES)
def test_every_place_and_link_is_labelled_on_one_sheet(shape):
    land = crawl(*SHAPES[shape])
    sheets = legible_sheets(land)
    assert len(sheets) == 1
    assert_whole(land, sheets)


@pytest.mark.parametrize("shape", ["chain", "ring", "star", "islands", "country", "province"])
def test_links_that_need_not_cross_do_not(shape):
    count, pairs = SHAPES[shape]
    spots = arrange(count, dict.fromkeys(pairs, 1), ROOM)
    assert crossings(spots, pairs) == 0
    assert all(map(ROOM.has, spots))
    assert min(abs(a - b) for a, b in combinations(spots, 2)) > 14


def test_crossings_are_counted():
    assert crossings([0, 1, 1 + 1j, 1j], list(combinations(range(4), 2))) == 1


@pytest.mark.parametrize("shape", [(70, nearby_pairs(70)), (10, list(combinations(range(10), 2)))])
def test_too_much_for_one_sheet_goes_on_to_others(shape):
    land = crawl(*shape)
    sheets = legible_sheets(land)
    assert len(sheets) > 1 and "(continues)" in wording(sheets[0].svg)
    assert_whole(land, sheets)


def test_the_key_tells_roads_and_secrets_apart():
    words = wording(legible_sheets(crawl(*SHAPES["country"]))[0].svg)
    assert all(kind in words for kind in ("Route", "Road", "Secret route", "Secret road", "Secret place"))


def test_the_players_see_no_terrain_and_no_word_of_secrets():
    land = crawl(*SHAPES["ring"])
    public = replace(
        land,
        terrain={},
        places={id: replace(each, known=True) for id, each in land.places.items()},
        links=tuple(replace(link, terrain="", known=True) for link in land.links),
    )
    sheets = legible_sheets(public)
    assert_whole(public, sheets)
    assert "Secret" not in wording(sheets[0].svg)


def test_ids_leave_no_trace():
    land = crawl(*SHAPES["country"])
    ids = {id: str(99 - n) for n, id in enumerate(land.places)}
    renumbered = replace(
        land,
        places={ids[id]: replace(each, id=ids[id]) for id, each in land.places.items()},
        links=tuple(replace(link, ends=tuple(ids[end] for end in link.ends)) for link in land.links),
    )
    assert legible_sheets(renumbered) == legible_sheets(land)


def test_an_endless_name_is_cut_short_and_stays_text():
    land = crawl(2, [(0, 1)])
    (sheet,) = legible_sheets(replace(land, places={"p0": place(0, words="<i>&" * 500), "p1": place(1)}))
    assert "<i>&" in wording(sheet.svg) and "…" in wording(sheet.svg) and "<i>" not in sheet.svg


def spots_by_name(land):
    spots = crawl_layout(land, words_for(Rules()), (186, 250), (273, 168))
    return {str(land.places[id].name): spot for id, spot in spots.items()}


def test_the_gm_sees_known_places_on_the_same_sides_of_each_other_as_the_players_do():
    region = bundled("long-hold")
    gm, players = spots_by_name(region.land), spots_by_name(public_view(region).land)
    assert "Issel Gate" in players and len(gm) > len(players)
    for a, b in combinations(players, 2):
        assert abs(phase((gm[a] - gm[b]) / (players[a] - players[b]))) < radians(25), (a, b)


def test_a_link_along_a_river_is_keyed():
    land = crawl(3, [(0, 1), (1, 2)])
    rivers = replace(land, links=tuple(replace(link, river=True) for link in land.links))
    words = wording(legible_sheets(rivers)[0].svg)
    assert "River" in words and "Secret river" in words and "Route" not in words
    assert "River" not in wording(legible_sheets(land)[0].svg)
