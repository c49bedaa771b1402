"""Worldographer's maps, and what they keep from the players."""

import gzip

import pytest
from benchmark.other_programs import centre, feature, label, note, shape, wxx

from support.reading import assert_problem, read, region
from travelkit.region.public import public_view

PLAIN = ["ppppp"] * 4


def vale(data, keys="", more=""):
    return region(f"map: {{file: m.wxx, {keys}}}\n{more}", {"m.wxx": data})


def terrain(land):
    return {
        land.map.layout.label(at): id and str(land.terrain[id].name) for at, id in land.map.terrain.items()
    }


def lines(land, kind):
    return ["-".join(map(land.map.layout.label, it)) for it in getattr(land.map, kind)]


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize("pointy", [False, True])
def test_each_tilerow_is_a_column(classic, pointy):
    tower = feature(centre("0302", pointy), "Classic/Military Tower", "Crow Keep")
    land = vale(wxx(["pfhm", "wsdj"], tower, pointy=pointy, classic=classic)).land
    assert (land.map.layout.pointy, land.map.layout.even_shifted) == (pointy, True)
    assert terrain(land) == {
        "0101": "Plain", "0201": "Forest", "0301": "Hills", "0401": "Mountains",
        "0102": "Water", "0202": "Swamp", "0302": "Desert", "0402": "Jungle",
    }  # fmt: skip
    [place] = land.places.values()
    assert (place.id, place.symbol, land.map.layout.label(place.hex), place.known) == (
        "crow-keep",
        "tower",
        "0302",
        False,
    )


def test_the_legend_takes_a_whole_name_or_a_word_and_can_leave_blanks_off():
    land = vale(wxx(["pf_"]), "legend: {Flat Grassland: desert, deciduous: jungle, Blank: none}").land
    assert terrain(land) == {"0101": "Desert", "0201": "Jungle"}
    [warning] = read("map: {file: m.wxx}", {"m.wxx": wxx(["p__"])}).warnings
    assert "'Blank' is taken for plain (2 hexes)" in warning.message


def test_terrain_on_another_layer_fills_a_blank_hex():
    extra = (
        '<extraTerrain><terrainAndLocation name="Classic/Flat Swamp" location="225.0,150.0"/></extraTerrain>'
    )
    assert terrain(vale(wxx(["p_"], more=extra)).land)["0201"] == "Swamp"


def test_labels_and_notes_go_to_their_places():
    things = [
        feature("0101", "Settlement Village"), label((170, 230), "Crowfield"),
        note("0303", "Cult", "<p>They meet at <b>dusk</b>.</p>", parent="id-0101"),
        feature("0201", "Ruins", "A lich sleeps here", secret_name=True),
        label("0301", "The Downs"), note("0401", "Ambush", "Orcs &amp; wolves"),
        feature("0501", "Classic/Coasts A"), feature("0502", "Tower", level="KINGDOM"),
        feature((9000, 50), "Tower"),
    ]  # fmt: skip
    loaded = read("map: {file: m.wxx}", {"m.wxx": wxx(PLAIN, *things)})
    assert {id: (str(it.name), it.symbol, str(it.notes)) for id, it in loaded.region.land.places.items()} == {
        "crowfield": ("Crowfield", "village", "Cult: They meet at dusk."),
        "ruin-0201": ("Ruin", "ruin", "A lich sleeps here"),
        "the-downs": ("The Downs", "site", ""),
        "hex-0401": ("Hex 0401", "site", "Ambush: Orcs & wolves"),
    }
    assert [it.message for it in loaded.warnings] == [
        "left out features placed at another view level than the hexes (1)"
    ]
    assert any("left out features beyond the edge of the map (1)" in it for it in loaded.remarks)


def test_lines_are_followed_through_the_hexes():
    curve = 'type="c" x="1050" y="1050" cx1="150" cy1="1050" cx2="150" cy2="1050"'
    things = [
        shape("road", "0101", "0104"), shape("Trail", "0101", "0502"), shape("", "0101", "0303"),
        shape("river", "0103", curve), shape("road", "0301", "0302", 'type="m" x="1050" y="150"', "0502"),
    ]  # fmt: skip
    land = vale(wxx(PLAIN, *things)).land
    assert lines(land, "roads") == ["0101-0102-0103-0104", "0301-0302", "0501-0502"]
    [trail], [river] = land.map.trails, lines(land, "rivers")
    assert len(trail) == 5
    assert (river[:9], river[-4:]) == ("0103-0104", "0504")


@pytest.mark.parametrize("keys", ["players_see: terrain", ""])
def test_what_is_gm_only_stays_off_the_players_map(keys):
    data = wxx(["pF", "hM"], shape("road", "0101", "0102", secret=True), shape("river", "0101", "0102"))
    zone = "zones: {toll: {along: roads, known: true, encounters: [A toll]}}\n"
    land = public_view(vale(data, keys, zone + "campaign: {explored: [0101, 0102, 0202]}")).land
    assert terrain(land) == {"0101": "Plain", "0201": "", "0102": "Hills", "0202": "Mountains"}
    assert (lines(land, "roads"), lines(land, "rivers")) == ([], ["0101-0102"])
    assert not (land.map.secret_hexes or land.map.secret_lines or land.zones[0].hexes)
    typed = vale(data, f"roads: [0101-0102], {keys}", "campaign: {explored: [0101-0102]}")
    assert set(lines(public_view(typed).land, "roads")) == {"0101-0102"}


def test_a_key_must_say_whose_numbers_it_goes_by():
    files = {"m.wxx": wxx(["pf", "hm"], root='showGridNumbers="true"'), "k.txt": "0101 Old Mill"}
    yaml = "map: {file: m.wxx}\nplaces: {file: k.txt}"
    assert_problem(yaml, "1:13", "Worldographer calls this map's first hex 0000", files)
    for first, under_the_mill in (("0000", "mountains"), ("0101", "plain")):
        land = region(yaml.replace("m.wxx", f"m.wxx, top_left: {first}"), files).land
        assert land.map.terrain[land.places["old-mill"].hex] == under_the_mill
        by_terrain = {id: at for at, id in land.map.terrain.items()}
        assert by_terrain["forest"].steps_to(by_terrain["hills"]) == 1


@pytest.mark.parametrize(("make", "words"), [
    (lambda: wxx(PLAIN)[:-30], "this is not a whole Worldographer map"),
    (lambda: b"0101 hills", "this is not a whole Worldographer map"),
    (lambda: gzip.compress(b"<svg/>"), "this is not a whole Worldographer map"),
    (lambda: wxx(PLAIN, shape("road", "0101", 'x="1e99" y="nan"')), "this is not a whole Worldographer map"),
    (lambda: wxx(PLAIN, root='mapProjection="ICOSAHEDRAL"'), "only flat maps of hexes are read"),
    (lambda: wxx(["p" * 201]), "over the limit of 200 x 200 hexes"),
    (lambda: gzip.compress(b" " * 50_000_001, 1), "unpacks to more than the limit of 50 MB"),
])  # fmt: skip
def test_a_damaged_or_vast_map_is_refused(make, words):
    assert_problem("map: {file: m.wxx}", "m.wxx:1:1", words, {"m.wxx": make()})


def test_a_mistake_in_a_note_names_its_hex():
    files = {"m.wxx": wxx(PLAIN, note("0302", "Sale", "50%% off"))}
    assert_problem("map: {file: m.wxx}", "m.wxx[0302]:", "this comment is never closed", files)


def test_two_notes_in_a_hex_stay_apart():
    [place] = vale(wxx(PLAIN, note("0302", "", "Rats."), note("0302", "", "Bats."))).land.places.values()
    assert place.notes.html().split() == ["<p>Rats.</p><p>Bats.</p>"]
