"""Whatever the GM keeps secret may change, and players/ does not."""

from io import BytesIO
from string import Template

import pytest
from benchmark.other_programs import feature, foundry, label, note, shape, wxx, xlsx
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from support.commands import png, travelkit, tree, write
from travelkit.building.build import build
from travelkit.building.options import BuildOptions
from travelkit.publishing.manifest import digest
from travelkit.terminal import Terminal

COMMON = """\
region:
  name: Fell <!-- $comment -->
  about: "![A view](view.png) ![[view.png]] [[customs]] %%$comment%%"
  unit: miles %%$comment%%
  notes: $notes
  seed: $seed
party:
  members:
    - Ysolde <!-- $comment -->
    - name: Amos %%$comment%%
  track: ["water %%$comment%%"]
paces: {slow: {name: "Slow <!-- $comment -->", speed: 1/2}}
calendar:
  months: [{name: "Thaw %%$comment%%", days: 9}]
  weekdays: ["Oakday <!-- $comment -->"]
  moons: {Pale: {days: 4}}
  seasons: {$season: $season_starts}
  events:
    $event_days: {text: $event, hour: "$event_hour", place: $lair}
almanac: {days: $days, cards_per_terrain: $cards}
terrain:
  hills:
    name: Tops %%$comment%%
    about: Bracken. <!-- $comment -->
    speed: $speed
    lost: $lost
    sight: $sight
    causes: [$cause]
    encounter_chance: $chance
    encounters: [$row, $foe]
    hazards: [$hazard]
  $hidden_terrain: {like: $like, name: $hidden_name}
encounters:
  $foe: {number: $number, horizon: $horizon, stats: $stats, hp: $hp, notes: $foe_notes}
seasons:
  $season: [$weather]
journeys:
  $journey: {from: $town, to: $lair, runs: $runs}
"""
HEXES = """\
map:
  legend: {h: hills, x: $hidden_terrain}
  grid: "$grid"
  roads: [$road]
  trails: [$trail]
places:
  $town: {name: Ford, hex: 0101, known: true, about: An inn., notes: $town_notes}
  $lair: {name: $lair_name, hex: $lair_hex, symbol: $lair_symbol, about: $lair_about, supplies: $supplies}
zones:
  $zone: {$zone_hexes, $secret_zone}
  $shire: {area: 0101-0302, $known_zone}
"""
POINTS = """\
places:
  $lair: {name: $lair_name, symbol: $lair_symbol, about: $lair_about, supplies: $supplies}
  $town: {name: Ford, known: true, about: An inn., notes: $town_notes}
  mill: {name: Mill, known: true}
  $more_places
links:
  - {from: $town, to: $lair, distance: $distance, terrain: $hidden_terrain}
  - {from: $town, to: mill, distance: 12, terrain: $link_terrain, known: true}
  - {from: mill, to: $lair, distance: 9, terrain: hills}
  $more_links
zones:
  $zone: {links: [mill to $zone_end], $secret_zone}
  $shire: {around: $town, $known_zone}
"""
# Its files are in `imported_files`.
IMPORTED = """\
map: {file: fell.wxx, players_see: terrain, legend: {Hills Grassland: hills, deciduous: $hidden_terrain}}
places:
  file: key.xlsx
  $town: {name: Ford, hex: 0101, known: true, about: An inn., notes: $town_notes}
  $lair: {hex: $lair_hex}
campaign: {found: [ruin-0102]}
zones:
  $shire: {along: roads, $known_zone}
---
encounters: {file: beasts}
tables: {rumours: rumours.json}
"""
# The secret one lies inside the known one, and wins there.
ZONES = {
    "secret_zone": """name: $zone_name, about: "$zone_about ![[plan.png]]", notes: $zone_notes, share: $share,
    encounter_chance: $chance, encounters: [$foe, {text: $zone_row, $limit}], hazards: [$zone_hazard]""",
    "known_zone": """name: Shire %%$comment%%, known: true, about: Hedges., notes: $zone_notes, share: $share,
    night_chance: $chance, encounters: [$row, {text: $zone_row, $limit}], hazards: [$zone_hazard]""",
}
CUSTOMS = """\
---
status: $comment
---
# Customs %%$comment%%

Pay the toll.[^1] <!-- $comment
-->

[//]: # ($comment)
[^1]: A penny.
[^2]: $comment
"""
# The first of each is the starting point.
CHOICES = {
    "seed": ["1", "other"], "days": ["1", "2"], "cards": ["1", "2"], "runs": ["1", "2"],
    "speed": ["1", "1/2"], "lost": ["never", "DC 18"], "sight": ["horizon", "closing"],
    "chance": ["1-in-6", "always"], "number": ["1", "3d6"], "like": ["forest", "swamp"],
    "hidden_terrain": ["woods", "aaa"], "foe": ["reavers", "ghouls"], "season": ["autumn", "thaw"],
    "journey": ["out", "raid"], "town": ["ford", "traitors"], "lair": ["tomb", "aerie"],
    "grid": [r"h h x\nh x h", r"h x x\nx h h", r"h h h\n. x x"], "road": ["0101-0201", "0201-0302"],
    "supplies": ["false", "true"], "lair_hex": ["0302", "0201"], "lair_symbol": ["tower", "cave"],
    "distance": ["6", "30"], "link_terrain": ["hills", "plain"],
    "extra_link": [False, True], "hp": ["1d8", "9d6"],
    "page": ["lore", "customs", "old/far/customs", "index"], "colour": ["red", "blue"],
    "zone": ["haunt", "cult"], "shire": ["shire", "bought"], "share": ["always", "50%"],
    "zone_hexes": ["hexes: 0101", "along: trails", "area: 0201-0301"], "zone_end": ["town", "lair"],
    "trail": ["0101-0201", "0201-0301"], "limit": ["time: night", "moon: full"],
    "event_days": ["every Oakday", "full moon", "2-4 Thaw", "every 3 days"], "event_hour": ["9:00", "23:00"],
    "season_starts": ["1 Thaw", "5 Thaw"], "tiles": [["hhh", "hFh"], ["hhh", "hSh"]],
}  # fmt: skip
TEXTS = (
    "notes", "cause", "row", "hazard", "hidden_name", "horizon", "stats", "weather", "town_notes",
    "lair_name", "lair_about", "page_text", "comment", "metadata", "foe_notes",
    "zone_name", "zone_about", "zone_notes", "zone_row", "zone_hazard", "event",
)  # fmt: skip
FIRST = {name: values[0] for name, values in CHOICES.items()} | {name: f"First {name}" for name in TEXTS}
others = {name: st.sampled_from(values[1:]) for name, values in CHOICES.items()}
words = st.text("abcxyzéЖ ", min_size=1, max_size=30).map("Secret {}!".format)
changes = st.fixed_dictionaries({}, optional=others | dict.fromkeys(TEXTS, words)).filter(bool)


def picture_with(metadata):
    text = PngInfo()
    text.add_text("Title", metadata)
    Image.new("RGB", (4, 4), "green").save(file := BytesIO(), "png", pnginfo=text)
    return file.getvalue()


def imported_files(values):
    things = [
        feature("0102", "Ruins", values["lair_about"], secret_name=True),
        feature(values["lair_hex"], values["lair_symbol"], values["lair_name"], secret=True),
        feature("0301", values["lair_symbol"], secret=True),
        label("0301", values["zone_name"], secret=True),
        note("0102", values["zone_row"], values["zone_notes"]),
        shape("road", "0101", "0102"),
        shape("road", *values["road"].split("-"), secret=True),
        shape("trail", *values["trail"].split("-"), secret=True),
    ]
    key = [
        ["Hex", "Name", "Known", "Public", "Description", values["foe"]],
        ["0301", "Mill", "yes", "A wheel.", values["notes"], values["stats"]],
        [values["lair_hex"], values["hidden_name"], "", values["zone_about"], values["cause"]],
    ]
    return {
        "fell.wxx": wxx(values["tiles"], *things),
        "key.xlsx": xlsx(Key=key),
        "beasts/Wight.md": f"---\nAC: {values['distance']}\n---\n{values['foe_notes']}",
        "rumours.json": foundry("1d2", (1, 2, {"text": values["row"]})),
    }


def write_region(home, land, changed):
    values = FIRST | changed
    values["more_places"] = "den: {name: Den}" * values["extra_link"]
    values["more_links"] = "- {from: mill, to: den, distance: 3, terrain: hills}" * values["extra_link"]
    values["zone_end"] = values[values["zone_end"]]
    values |= {name: Template(keys).substitute(values) for name, keys in ZONES.items()}
    files = {
        "region.yaml": Template(COMMON + land).substitute(values),
        "view.png": picture_with(values["metadata"]),
        "pages/plan.png": png(values["colour"]),
        f"pages/{values['page']}.md": f"# Plans\n\n{values['page_text']}\n\n![[plan.png]]\n",
        "pages/players/customs.md": Template(CUSTOMS).substitute(values),
    }
    return write(home / "fell", files | imported_files(values))


def players_folder(home):
    return {path: digest(data) for path, data in tree(home / "output/players").items()}


def web_pages(home, land, changed):
    build([write_region(home, land, changed)], home / "output", BuildOptions(pdf=False), Terminal(quiet=True))
    return players_folder(home)


@pytest.fixture(scope="module", params=[HEXES, POINTS, IMPORTED], ids=["hexes", "points", "imported"])
def first(request, tmp_path_factory):
    return request.param, web_pages(tmp_path_factory.mktemp("first"), request.param, {})


@settings(max_examples=10, deadline=None, derandomize=True, phases=[Phase.generate])
@given(changed=changes)
def test_any_secret_may_change(first, tmp_path_factory, changed):
    land, players = first
    assert web_pages(tmp_path_factory.mktemp("changed"), land, changed) == players


def test_something_public_does_show(first, tmp_path):
    land, players = first
    changed = web_pages(tmp_path, land.replace("name: Ford", "name: Weir"), {})
    assert changed != players
    assert land == POINTS or changed["fell/map.png"] != players["fell/map.png"]


def test_with_every_secret_changed_the_pdfs_are_the_same_too(tmp_path):
    everything = {name: values[-1] for name, values in CHOICES.items()} | {
        name: f"Other {name}" for name in TEXTS
    }
    for name, changed in (("first", {}), ("other", everything)):
        write_region(tmp_path / name, HEXES, changed)
        # In one process, the second build would be handed the first one's PDF.
        travelkit("build", "fell", cwd=tmp_path / name, apart=name == "other")
    players = players_folder(tmp_path / "first")
    assert "fell/handouts.pdf" in players
    assert players_folder(tmp_path / "other") == players
    assert tree(tmp_path / "other/output/gm") != tree(tmp_path / "first/output/gm")
