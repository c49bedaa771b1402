"""A map that is keyed in every hex, with a long bestiary, still gives pages that can be read."""

from functools import cache

from markupsafe import Markup

from support.drawings import texts
from support.reading import region
from support.regions import kit_of
from travelkit.drawing.maps.tabletop import tabletop_svg
from travelkit.rendering.pieces.render import render_pieces
from travelkit.rendering.theme import Theme

HEXES = [f"{column:02}{row:02}" for column in range(1, 9) for row in range(1, 9)]
FILES = {
    "key.csv": "Hex,Terrain,Name,Known,Notes\n"
    + "".join(
        f"{at},Plain,{f'Spot {at}' * (at != '0405')},{'x' * (at in ('0404', '0606'))},Tale {at}.\n"
        for at in HEXES
    ),
    "beasts.csv": "Name,AC\n" + "".join(f"Beast {letter},5\n" for letter in "ABCDEFGHIJKLMNOP"),
}


@cache
def vale():
    yaml = "map: {file: key.csv}\nencounters: {file: beasts.csv}\nalmanac: {days: 1}\ncampaign: {at: 0404}"
    return region(yaml, FILES)


@cache
def pages():
    return {
        path.rpartition("/")[2]: html.decode()
        for path, html in render_pieces(kit_of(vale()), Theme()).items()
    }


def test_the_next_days_list_by_hex_what_has_no_signpost():
    next_days = kit_of(vale()).next_days
    assert [place.id for place in next_days.signposts.places] == ["spot-0404", "spot-0606"]
    assert next_days.signposts.here is None
    key = Markup(pages()["next.html"].partition('id="hex-key"')[2]).striptags()
    assert "0403 Spot 0403. Tale 0403. 0405 Tale 0405. 0406 Spot 0406." in key
    in_reach = [vale().land.map.layout.label(place.hex) for place in next_days.reach.places]
    assert len(in_reach) > 40
    assert all(f"Tale {at}." in pages()["next.html"] for at in in_reach)


def test_the_map_names_only_the_known_places():
    land = vale().land
    assert {it.text for it in texts(tabletop_svg(land, land.map))} == {"Spot 0404", "Spot 0606"}


def test_motives_that_every_creature_shares_are_printed_once():
    [motive, *_] = vale().encounters[0].disposition.odds
    assert "Any creature of the bestiary" in pages()["screen.html"]
    assert [pages()[piece].count(str(motive.text)) for piece in ("screen.html", "tables.html")] == [1, 1]
