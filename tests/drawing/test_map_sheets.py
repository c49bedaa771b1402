from dataclasses import replace
from itertools import product
from random import Random

import pytest

from support.drawings import assert_legible, texts, wording
from support.lands import TERRAIN, hex_land, place
from travelkit.drawing.maps.sheets import cuts, hex_sheet, map_sheets, tiling
from travelkit.geography.hexes import Layout
from travelkit.geography.hexmap import HexMap
from travelkit.region.land import Land, Terrain
from travelkit.region.rules import Rules
from travelkit.region.terms import Mode
from travelkit.region.text import Text
from travelkit.words import words_for

UPRIGHT, TURNED = (186, 250), (273, 168)


def sheets_of(land, mode=Mode.FOOT):
    return map_sheets(land, words_for(Rules(mode)), UPRIGHT, TURNED)


def legible_sheets(land):
    sheets = sheets_of(land)
    for sheet in sheets:
        assert_legible(sheet.svg, *(TURNED if sheet.landscape else UPRIGHT))
    return sheets


def numbers_on(sheets):
    return {words.text for sheet in sheets for words in texts(sheet.svg)}


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize(("columns", "rows", "places"), [(1, 1, 1), (14, 10, 12), (10, 8, 70), (3, 22, 9)])
def test_a_small_map_is_one_sheet_with_every_name_and_number(columns, rows, places, pointy):
    land = hex_land(columns, rows, places, pointy)
    (sheet,) = legible_sheets(land)
    assert all(str(each.name) in wording(sheet.svg) for each in land.places.values())
    # Only in a crowd may a number give way to a name.
    assert len(set(map(land.map.layout.label, land.map.terrain)) - numbers_on([sheet])) <= places // 30


def test_the_page_is_turned_only_if_that_draws_the_map_larger():
    assert sheets_of(hex_land(20, 8))[0].landscape
    assert not sheets_of(hex_land(8, 14))[0].landscape
    assert not sheets_of(hex_land(2, 2, 1))[0].landscape


def test_the_key_names_what_is_on_the_map_in_the_words_of_the_mode():
    land = hex_land(14, 10)
    words = wording(sheets_of(land, Mode.STARSHIP)[0].svg)
    for wanted in ("Forest", "Beacon lane", "River", "Canyon", "Border", "1 sector = 6 miles", " N"):
        assert wanted in words
    assert "mountains" not in land.map.terrain.values() and "Mountains" not in words


def test_secret_places_are_marked_only_beside_known_ones():
    land = hex_land(8, 6, 0)
    first, second, *_ = land.map.terrain
    secret, known = place(0, first, "Lair"), place(1, second, "Inn")
    both = texts(sheets_of(replace(land, places={"a": secret, "b": known}))[0].svg)
    assert {words.text for words in both if words.italic} == {"Lair", "Secret place"}
    assert not any(words.italic for words in texts(sheets_of(replace(land, places={"a": secret}))[0].svg))


def test_a_blank_map_shows_numbers_and_places():
    land = hex_land(6, 5, 2)
    blank = replace(land, terrain={}, map=replace(land.map, terrain=dict.fromkeys(land.map.terrain, "")))
    (sheet,) = legible_sheets(blank)
    assert "0605" in wording(sheet.svg) and "Ashford" in wording(sheet.svg)


def test_ids_leave_no_trace():
    land = hex_land(9, 7)
    ids = {id: str(100 - n) for n, id in enumerate(land.terrain)}
    renumbered = Land(
        {ids[id]: replace(terrain, id=ids[id]) for id, terrain in land.terrain.items()},
        {f"{-n}": replace(each, id=f"{-n}") for n, each in enumerate(land.places.values())},
        replace(land.map, terrain={at: ids[id] for at, id in land.map.terrain.items()}),
    )
    assert sheets_of(renumbered) == sheets_of(land)


def test_names_stay_text():
    land, sly = hex_land(4, 4, 0), '<b>&"</text>'
    terrain = {id: replace(each, name=Text.plain(sly)) for id, each in TERRAIN.items()}
    land = replace(land, terrain=terrain, places={"a": place(1, next(iter(land.map.terrain)), sly)}, unit=sly)
    (sheet,) = sheets_of(land)
    assert "<b>" not in sheet.svg and wording(sheet.svg).count(sly) >= 3


def test_a_name_with_no_room_is_listed_with_its_hex():
    land = hex_land(18, 18, 0)
    at = land.map.layout.hex_at(9, 9)
    crowd = {str(n): place(n, at, f"Tenement number{n}x") for n in range(40)}
    sheet, index = legible_sheets(replace(land, places=crowd))
    assert all(f"number{n}x" in wording(sheet.svg) + wording(index.svg) for n in range(40))
    assert "0909" in wording(index.svg)


def test_a_very_long_key_gets_its_own_sheet():
    hexes = list(hex_land(12, 12).map.terrain)
    kinds = {str(n): Terrain(str(n), Text.plain(f"Country of kind{n}x")) for n in range(len(hexes))}
    _, key = legible_sheets(Land(kinds, map=HexMap(Layout(), dict(zip(hexes, kinds, strict=True)))))
    assert all(f"kind{n}x" in wording(key.svg) for n in kinds)


@pytest.mark.parametrize(("columns", "rows", "pointy"), [(40, 30, False), (33, 35, True), (110, 2, False)])
def test_a_large_map_is_tiled_behind_an_overview(columns, rows, pointy):
    land = hex_land(columns, rows, 20, pointy)
    overview, *tiles = legible_sheets(land)
    assert {str(n + 1) for n in range(len(tiles))} <= numbers_on([overview])
    assert set(map(land.map.layout.label, land.map.terrain)) <= numbers_on(tiles)
    assert all(any(str(each.name) in wording(tile.svg) for tile in tiles) for each in land.places.values())


def test_cuts_are_of_one_length_and_overlap():
    for length, most in product(range(1, 70), range(2, 25)):
        runs = cuts(range(1, length + 1), most)
        assert len({len(run) for run in runs}) == 1 and len(runs[0]) <= most
        assert (runs[0][0], runs[-1][-1]) == (1, length)
        assert all(runs[n + 1][0] in runs[n] for n in range(len(runs) - 1))


@pytest.mark.parametrize("seed", range(8))
def test_any_two_neighbours_share_a_tile_on_a_ragged_map(seed):
    dice = Random(seed)
    isles = [(complex(dice.randint(1, 50), dice.randint(1, 50)), dice.randint(2, 14)) for _ in range(4)]
    hexmap = hex_land(50, 50, 0, seed % 2, lambda x, y: any(abs(complex(x, y) - c) < r for c, r in isles)).map
    hexes = hexmap.terrain.keys()
    tiles = [hexes & tile.hexes(hexmap.layout) for tile in tiling(hexmap.layout, hexes, 12, 14)]
    assert all(tiles)
    for at in hexes:
        assert all(any({at, near} <= tile for tile in tiles) for near in hexes & {at, *at.neighbours()})


def test_the_corner_of_an_island_does_not_get_an_almost_empty_tile():
    hexmap = hex_land(60, 60, 0, keep=lambda x, y: abs(x - 30) + abs(y - 30) < 30).map
    for tile in tiling(hexmap.layout, hexmap.terrain, 16, 16):
        assert len(hexmap.terrain.keys() & tile.hexes(hexmap.layout)) > len(tile.columns) * len(tile.rows) / 4


def test_with_neither_map_nor_links_there_is_nothing_to_draw():
    assert sheets_of(Land(TERRAIN, {"a": place(1)})) == []


@pytest.mark.parametrize("layout", [Layout(), Layout(pointy=True, even_shifted=False, digits=3)])
def test_the_blank_sheet_is_numbered_from_the_first_hex(layout):
    svg = hex_sheet(layout, *UPRIGHT, words_for(Rules()))
    assert_legible(svg, *UPRIGHT)
    numbers = [words.text for words in texts(svg)]
    assert numbers[0] == layout.label(layout.hex_at(1, 1)) and len(set(numbers)) == len(numbers) > 150
