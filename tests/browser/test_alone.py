"""The next days and the almanac, copied to a folder with nothing else in it."""

import shutil

import pytest

from support.browsers import build_html
from support.commands import TINY, png, write

REGION = TINY.replace("wolves", "wolves ![A wolf](wolf.png)") + "    encounter_chance: always\n"
THEME = {
    "theme/static/theme.css": '@import "more/title.css" screen; @import "more/paper.css" print;',
    "theme/static/more/title.css": 'h1::after { content: "é"; background: url(../crest.png) }',
    "theme/static/more/paper.css": "h1 { display: none }",
    "theme/static/crest.png": png("red"),
}


@pytest.fixture(scope="module")
def themed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("alone")
    write(folder, {"fell/region.yaml": REGION, "fell/wolf.png": png("grey"), **THEME})
    return build_html(folder / "fell", folder / "output", "--theme", "theme")


@pytest.mark.parametrize("piece", ["next", "almanac"])
def test_it_needs_no_other_file(new_tab, themed, tmp_path, piece):
    shutil.copy(themed / f"gm/fell/{piece}.html", tmp_path)
    address = (tmp_path / f"{piece}.html").as_uri()
    tab = new_tab()
    asked = []
    tab.on("request", lambda request: request.url.startswith("data:") or asked.append(request.url))
    tab.goto(address)
    assert tab.locator("h1").is_visible()
    assert tab.evaluate("getComputedStyle(document.querySelector('h1'), '::after').content") == '"é"'
    assert tab.evaluate("document.fonts.load('italic 1em Alegreya').then(fonts => fonts.length)") == 1
    assert tab.locator(".card img").last.evaluate("picture => picture.decode().then(() => picture.width)")
    blank = tab.locator(".pencil input").first
    blank.fill("0705")
    tab.reload()
    assert blank.input_value() == "0705"
    assert set(asked) == {address}
