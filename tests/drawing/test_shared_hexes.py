"""Several places in one hex. Every hex map sets out its places with HexContents."""

from dataclasses import replace
from itertools import pairwise

import pytest

from support.drawings import wording
from support.lands import hex_land, place
from support.regions import grid as grid_of
from support.regions import region_of
from travelkit.drawing.labels import Box, dots
from travelkit.drawing.maps.contents import HexContents
from travelkit.drawing.maps.grid import HexGrid
from travelkit.drawing.maps.sheets import map_sheets
from travelkit.region.rules import Rules
from travelkit.words import words_for

NAMES = ("Eel Market", "Old Gallows", "Tithe Barn", "Well", "Leper House", "Ford", "Kiln", "Beacon")


def crowded(count, pointy=False):
    land = hex_land(5, 5, 0, pointy)
    at = land.map.layout.hex_at(3, 3)
    return replace(land, places={f"p{n}": place(n, at, NAMES[n]) for n in range(count)}), at


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize(("radius", "numbered"), [(3, False), (6, True), (8, True), (18, True)])
@pytest.mark.parametrize("count", [2, 3, 4])
def test_each_name_is_nearest_to_its_own_symbol_and_joined_to_it(count, radius, numbered, pointy):
    land, at = crowded(count, pointy)
    field = Box(0, 0, 180, 180)
    grid = HexGrid.centred(land.map.layout, radius, land.map.terrain, field.centre)
    contents = HexContents(land, grid, land.map.terrain, field, numbered, needed=land.map.terrain)
    contents.mark_places([at])
    contents.name_places(7)
    symbols = {str(place.name): box for place, box in contents.symbols.items()}
    labels = {" ".join(label.caption.lines): label for label in contents.labels}
    assert set(symbols) == set(NAMES[:count])
    # Between small hexes whose numbers must all show, there may be room for only three names.
    assert len(labels) == count - len(contents.unnamed) >= min(count, 3)
    for name, label in labels.items():
        assert min(symbols, key=lambda other: abs(symbols[other].centre - label.box.centre)) == name
        assert [other for other, box in symbols.items() if box.grown(0.1).has(label.leader[0])] == [name]


def test_the_map_lists_any_place_that_its_hex_has_no_room_for():
    sheets = map_sheets(crowded(8)[0], words_for(Rules()), (186, 250), (273, 168))
    assert all(name in " ".join(wording(sheet.svg) for sheet in sheets) for name in NAMES)


def test_a_name_keeps_off_the_road_to_its_place():
    land = region_of(grid_of(["ppppp"] * 5, more="roads: [0303-0305]"), "places: {Appleby: {hex: 0303}}").land
    field = Box(0, 0, 180, 180)
    hexes = HexGrid.centred(land.map.layout, 6.5, land.map.terrain, field.centre)
    contents = HexContents(land, hexes, land.map.terrain, field, needed=land.map.terrain)
    contents.mark_places(land.places_at)
    contents.name_places(8)
    [label], [road] = contents.labels, contents.lines.roads
    assert not any(label.box.meets(dot) for ends in pairwise(road) for dot in dots(*ends, 0.5))
