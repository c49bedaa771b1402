import logging
from itertools import combinations

import pdfplumber
import pytest
from PIL import ImageChops, ImageFilter, ImageStat
from weasyprint import HTML

from support.drawings import assert_legible, texts
from support.lands import crawl, hex_land, nearby_pairs, strip_of, wandering
from travelkit.drawing.maps.routes.route_map import route_maps
from travelkit.drawing.maps.routes.strip_map import strip_map
from travelkit.drawing.maps.routes.tracks import JourneyTracks
from travelkit.drawing.maps.sheets import hex_sheet, map_sheets
from travelkit.drawing.symbols.map_symbols import place_icon, terrain_glyphs, terrain_icon, waters
from travelkit.drawing.wrong_turns import path_of, wrong_turn_rose
from travelkit.geography.hexes import Hex, Layout, line
from travelkit.geography.hexmap import HexMap
from travelkit.region.land import PLACE_SYMBOLS, TERRAIN_SYMBOLS, Land, Terrain
from travelkit.region.rules import Rules
from travelkit.region.terms import WrongTurn
from travelkit.region.text import Text
from travelkit.resources import STATIC
from travelkit.words import words_for


def land_of(symbols, **more):
    return Land(
        {str(n): Terrain(str(n), Text.plain("Land"), symbol) for n, symbol in enumerate(symbols)}, **more
    )


def printed(svgs, paper, path):
    style = f"@page {{ size: {paper}; margin: 0 }} body {{ margin: 0 }}"
    style += "svg { display: block; break-after: page }"
    html = f'<link rel="stylesheet" href="fonts.css"><style>{style}</style>{"".join(svgs)}'
    HTML(string=html, base_url=f"{STATIC}/").write_pdf(path)
    return pdfplumber.open(path)


def test_every_symbol_looks_different_in_grey_at_8_mm(tmp_path):
    land = land_of(TERRAIN_SYMBOLS)
    icons = [terrain_icon(land, id, 8) for id in land.terrain] + [
        place_icon(name, 8, words_for(Rules())) for name in PLACE_SYMBOLS
    ]
    with printed(icons, "8.1mm 8.1mm", tmp_path / "icons.pdf") as pdf:
        pictures = [page.to_image(150, antialias=True).original.convert("L") for page in pdf.pages]
    inks = [ImageChops.invert(picture).filter(ImageFilter.GaussianBlur(1)) for picture in pictures]
    for (one, a), (other, b) in combinations(zip(TERRAIN_SYMBOLS + PLACE_SYMBOLS, inks, strict=True), 2):
        apart, together = (
            ImageStat.Stat(mix(a, b)).sum[0] for mix in (ImageChops.difference, ImageChops.lighter)
        )
        assert apart / together > 0.35, (one, other)


def test_any_number_of_terrains_can_share_a_symbol():
    assert len(set(terrain_glyphs(land_of(["plain"] * 40)).values())) == 40


def test_terrain_that_is_not_on_the_map_changes_no_mark():
    hexmap = HexMap(Layout(), {Hex(0, 0): "1"})
    with_another, alone = land_of(["plain", "plain"], map=hexmap), land_of(["", "plain"], map=hexmap)
    assert terrain_icon(with_another, "1", 8) == terrain_icon(alone, "1", 8)
    assert terrain_icon(alone, "0", 8) == ""


@pytest.mark.parametrize(("sea", "afloat"), [(1, {"0", "3"}), (9, {"0", "2", "3"})])
def test_fog_is_never_an_island_and_nor_is_weed_at_sea(sea, afloat):
    hexmap = HexMap(Layout(), {Hex(0, n): id for n, id in enumerate("0" * sea + "1123")})
    assert waters(land_of(["water", "hills", "swamp", "nebula"], map=hexmap)) == afloat


def test_the_rose_is_numbered_clockwise_from_ahead():
    svg = wrong_turn_rose(60, words_for(Rules()))
    assert_legible(svg, 60, 60)
    at = {words.text: words.box.centre for words in texts(svg)}
    assert at["6"].real < at["1"].real < at["2"].real and at["5"].real < at["4"].real < at["3"].real
    assert max(at[face].imag for face in "612") < min(at[face].imag for face in "345")
    assert at["left"].real < at["1"].real < at["right"].real


def test_the_rose_follows_the_rules():
    layout = Layout()
    start = layout.hex_at(10, 10)
    entered = [Hex(start.q + at.q, start.r + at.r) for at in path_of(WrongTurn.VEER_RIGHT, 4)[1:]]
    assert list(map(layout.label, entered)) == ["1110", "1109", "1208", "1308"]


def test_everything_prints_in_our_fonts_with_no_complaint(tmp_path, caplog):
    words, land, links = words_for(Rules()), hex_land(9, 7), crawl(6, nearby_pairs(6))
    strip, corners = strip_of(links), (land.map.layout.hex_at(1, 6), land.map.layout.hex_at(9, 2))
    svgs = [
        *(sheet.svg for each in (land, links) for sheet in map_sheets(each, words, (190, 250), (190, 150))),
        route_maps(land, words, (190, 110), JourneyTracks(*wandering(line(*corners))))[0].svg,
        strip_map(strip, links, words, 190, JourneyTracks(*wandering(line(Hex(0, 0), strip.stops[-1])))).svg,
        hex_sheet(Layout(), 80, 80, words),
        wrong_turn_rose(60, words),
    ]
    with caplog.at_level(logging.WARNING), printed(svgs, "A4", tmp_path / "maps.pdf") as pdf:
        assert len(pdf.pages) == len(svgs)
        assert all("Alegreya" in char["fontname"] for page in pdf.pages for char in page.chars)
        assert "0907" in "".join(char["text"] for char in pdf.pages[0].chars)
    assert [record for record in caplog.records if record.name.startswith("weasyprint")] == []
