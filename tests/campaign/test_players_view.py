"""What a campaign shows the players, and what it keeps from them."""

import pytest

from support.commands import tree
from support.reading import write
from support.regions import region_of
from travelkit.building.build import build
from travelkit.building.options import BuildOptions
from travelkit.region.public import public_view
from travelkit.terminal import Terminal

HEXES = """
map:
  legend: {p: plain, h: hills, s: swamp}
  grid: |
    p p h s
    p h h s
  roads: [0101-0401]
  rivers: [0102-0402]
places:
  mill: {hex: 0101, known: true, supplies: true}
  cave: {name: Sally Hole, hex: 0302, about: Turf huts., notes: Outlaws.}
"""
POINTS = """
places: {mill: {known: true}, cave: {name: Sally Hole, about: Turf huts., notes: Outlaws.}}
links: [{from: mill, to: cave, distance: 20}]
"""
SECRETS = """
almanac: {{days: 2, cards_per_terrain: 1, first_day: {day}, repeats: {yes}}}
journeys: {{out: {{from: mill, to: cave, start: {day}}}}}
seasons: {{dry: [Sun], wet: [Rain]}}
encounters: {{strake: {{unique: {yes}}}, wolves: }}
rules: {{each_day: {{{word}: {word}}}, each_encounter: {{{word}: {word}}}}}
party: {{track: oil}}
paces: {{slow: {{speed: 1/2}}}}
campaign: {{day: {day}, season: {season}, at: {at}, food: {day}, ahead: {ahead}, gone: {gone}, {more}}}
calendar:
  months: [{{name: Thaw, days: 28, season: {season}}}]
  moons: {{Pale: {{days: 9}}}}
  events: {{{day}: {word}, {day} Thaw: {{text: {word}, hour: {day}, place: {at}}}}}
"""
FIRST = {"day": 1, "season": "dry", "at": "mill", "ahead": 1, "gone": [], "word": "Omen", "yes": "no"}
LATER = {"day": 9, "season": "wet", "at": "cave", "ahead": 2, "gone": "strake", "word": "Doom", "yes": "yes"}
STOPPED = "hours_done: 2, thinks_at: cave, heading_for: mill, pace: slow, tracked: {oil: 7}, notes: Doom, "


def players_files(home, yaml):
    region = write(home / "fell", {"region.yaml": yaml})
    build([region], home / "output", BuildOptions(pdf=False), Terminal(quiet=True))
    return tree(home / "output/players")


@pytest.mark.parametrize(
    ("land", "where"),
    [(HEXES, "toward: 0301, came_by: 0202"), (POINTS, "toward: mill, off_route: 2 left")],
    ids=["hexes", "points"],
)
def test_the_players_files_are_the_same_wherever_play_has_got_to(tmp_path, land, where):
    first = players_files(tmp_path / "first", land + SECRETS.format(**FIRST, more=""))
    assert players_files(tmp_path / "later", land + SECRETS.format(**LATER, more=STOPPED + where)) == first
    assert b"Sally Hole" not in b"".join(first.values())


def test_what_is_found_and_explored_is_on_the_handouts(tmp_path):
    files = players_files(tmp_path, HEXES + "campaign: {found: [cave], explored: [0201-0301]}")
    handouts = files["fell/handouts.html"].decode()
    assert all(words in handouts for words in ("Sally Hole", "Turf huts.", "Hills", "Plain"))
    assert not any(words in handouts for words in ("Outlaws", "Swamp"))


def test_only_explored_hexes_show_their_terrain_roads_and_rivers():
    land = public_view(region_of(HEXES, "campaign: {explored: [0201-0301, 0402]}")).land
    label = land.map.layout.label
    shown = {label(at): str(land.terrain[id].name) for at, id in land.map.terrain.items() if id}
    assert shown == {"0201": "Plain", "0301": "Hills", "0402": "Swamp"}
    assert len(land.map.terrain) == 8
    assert ([list(map(label, road)) for road in land.map.roads], land.map.rivers) == ([["0201", "0301"]], ())
