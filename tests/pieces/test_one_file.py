"""A page that holds all that it loads."""

import re
from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont

from travelkit.rendering.pieces.one_file import in_one_file
from travelkit.rendering.theme import Theme

LINK = '<link rel="stylesheet" href="../site.files/a.css" media="screen">'
DOT = f"data:image/png;base64,{b64encode(b'dot').decode()}"


def held(html):
    return [b64decode(data) for data in re.findall(r"base64,([\w+/=]*)", html)]


@pytest.mark.parametrize(
    "html",
    [
        "<img alt='a > b' src='../site.files/art/a%20dot.png?2'>",
        '<p style="background: url(../site.files/art/a%20dot.png)">',
        "<style>@media print { p { background: url('../site.files/art/a dot.png') } }</style>",
        '<style>p { background: image-set("../site.files/art/a dot.png" 1x) }</style>',
        '<svg><image href="../site.files/art/a%20dot.png"/></svg>',
    ],
)
def test_a_picture_is_found_however_it_is_named(html):
    assert DOT in in_one_file(html, {"art/a dot.png": b"dot"}, {})


def test_imports_keep_their_media_and_their_own_folder_and_a_ring_of_them_ends():
    assets = {
        "a.css": b'@import "art/b.css" print; p::after { content: "</style>" }',
        "art/b.css": b'@import url("../a.css"); p { background: url(dot.png) }',
        "art/dot.png": b"dot",
    }
    html = in_one_file(LINK, assets, {})
    assert re.fullmatch(r'<style media="screen">@import "data:text/css[^"]+" print;[^<]+<\\/.*</style>', html)
    assert held(held(html)[0].decode()) == [b"", b"dot"]


def test_what_loads_none_of_the_kits_files_is_left_alone():
    html = """<!-- <img src="images/dot.png"> --><script>"<img src='images/dot.png'>"</script>
    <a href="images/dot.png">url(images/dot.png)</a><img src="gone.png"><svg viewBox="0" fill="url(#a)"/>"""
    assert in_one_file(html, {}, {"images/dot.png": b"dot"}) == html


def test_a_picture_on_many_cards_is_held_once():
    html = in_one_file("<head></head>" + '<img src="images/dot.png">' * 3, {}, {"images/dot.png": b"dot"})
    assert held(html) == [b"dot"]
    assert html.count('data-picture="0">') == 3


def test_a_font_is_made_smaller_and_keeps_every_letter():
    font = Theme().assets["fonts/Alegreya-Bold.ttf"]
    css = b"@font-face { src: url(a.ttf), url(broken.ttf) }"
    packed, broken = held(in_one_file(LINK, {"a.css": css, "a.ttf": font, "broken.ttf": b"no"}, {}))
    assert len(packed) < 0.6 * len(font)
    assert TTFont(BytesIO(packed)).getBestCmap() == TTFont(BytesIO(font)).getBestCmap()
    assert broken == b"no"
