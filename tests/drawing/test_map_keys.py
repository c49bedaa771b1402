"""What a hex map's key says about paces and exploring."""

from support.drawings import wording
from support.regions import grid, region_of
from travelkit.drawing.maps.sheets import map_sheets
from travelkit.region.public import public_view
from travelkit.words import words_for

HEAD = "region: {name: Vale}"
ROWS = ["ppw", "phw"]


def key_of(region):
    return wording(map_sheets(region.land, words_for(region.rules), (186, 250), (273, 168))[0].svg)


def test_water_and_rivers_say_which_paces_can_use_them():
    land = grid(ROWS, more="rivers: [0101-0102]")
    on_foot = key_of(region_of(HEAD, land))
    assert "Water (impassable)" in on_foot and "a route" not in on_foot
    afloat = key_of(region_of(HEAD, land, "paces: {canoe: {river: 2, in: {water: 1}}}"))
    assert "Water (only by Canoe)" in afloat and "River (a route by Canoe)" in afloat


def test_a_partly_explored_map_keys_its_blank_hexes_and_only_the_terrain_seen():
    land = grid(ROWS, more="players_see: blank")
    partly = key_of(public_view(region_of(HEAD, land, "campaign: {explored: [0202]}")))
    assert "Not yet explored" in partly and "Hills" in partly and "Plain" not in partly
    assert "Not yet explored" not in key_of(public_view(region_of(HEAD, land)))


def test_a_hex_of_one_mile_is_in_the_singular():
    assert "1 hex = 1 mile " in key_of(region_of("region: {name: Vale, hex_size: 1}", grid(ROWS)))


def test_the_players_see_which_river_is_a_route():
    land = grid(ROWS, more="rivers: [0101-0102]\n  players_see: terrain")
    assert "River (a route by Canoe)" in key_of(
        public_view(region_of(HEAD, land, "paces: {canoe: {river: 2}}"))
    )
