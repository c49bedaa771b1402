"""The bundled kits, printed and read back."""

import re

import pdfplumber
import pytest

from support.printed import PIECES, assert_well_set, handouts_of, letters, printed, sheets, text_of
from support.regions import BUNDLED, PINNED, bundled, kit_of
from travelkit.dice.table import Table
from travelkit.rendering.pieces.screen import screen_panels
from travelkit.resources import CONTENT

OUT_OF_PLACE = {
    "kelderdale": r"\b(Sailing|Piloting|sectors?|heaves to)\b",
    "tontines": r"\b(DC|Athletics|Piloting|sectors?|[Mm]arch(es)?|makes camp|in camp|[Ff]orag(e|ing))\b",
    "long-hold": r"\b(Athletics|Sailing|[Mm]arch(es)?|[Cc]amps?|[Ff]orag(e|ing)|[Hh]ex(es)?|dawn|dusk)\b",
}


def names_in(table):
    return [row.result.name for row in table.rows if not isinstance(row.result, Table)]


def assert_next_days_well_set(path, paper):
    assert_well_set(path, paper)
    first, *others = sheets(path)
    assert "The GM’s map has the rest" not in first.text, "the map is cropped"
    assert others[0].text.startswith("Finer points"), "the rules run over their page"
    assert len(others) < 17
    day = None
    for sheet in others:
        assert "Days 1 to 4 · page" in sheet.text
        starts = re.match(r"Day (\d)|After the game", sheet.text)
        assert re.findall(r"Day (\d), continued", sheet.text) == ([day] if day and not starts else [])
        day = starts[1] if starts else day


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_kit_on_paper(name, paper, tmp_path):
    gm, region = printed(CONTENT / name, tmp_path, "--paper", paper), bundled(name, paper=paper)
    for path in (gm / "kit.pdf", handouts_of(gm)):
        assert_well_set(path, paper)
        assert not re.findall(OUT_OF_PLACE[name], text_of(path))

    pages = {piece: sheets(gm / f"{piece}.pdf") for piece in PIECES}
    text = {piece: letters(" ".join(sheet.text for sheet in pages[piece])) for piece in PIECES}
    assert all(f"seed {region.seed}" in sheet.text for piece in pages.values() for sheet in piece)
    assert len(pages["screen"]) == len(screen_panels(region)) <= 5
    assert len(pages["flowcharts"]) == 2
    for terrain in region.land.travelled:
        for table in region.land.tables_in(terrain).each:
            assert all(
                letters(row) in text[piece] for row in names_in(table) for piece in ("screen", "tables")
            )

    assert re.match(r"(Days|[\w ]+: days) 1 to", pages["almanac"][1].text), "the guide runs over its page"
    for sheet in pages["almanac"][1:]:
        days = len(re.findall(r"\bDay \d+ ", sheet.text))
        assert days == sheet.text.count("Part way to"), "a day is split"
        assert not days or "Cards, page" in sheet.text
    assert_next_days_well_set(gm / "next.pdf", paper)
    for queue in kit_of(region).queues:
        for number, card in enumerate(queue.cards, 1):
            label = rf"(?<!: )(?<! or ){str(queue.terrain.name).lower()} {number}\b"
            [page] = [letters(sheet.text) for sheet in pages["almanac"] if re.search(label, sheet.text)]
            assert letters(card.notes) in page, "a card is split"


def in_a_strip(char):
    return round(char["size"]) == 7 and char["text"] in "0123456789:Night"


def test_body_text_is_nine_points_and_the_screen_eight(tmp_path):
    gm = printed(PINNED, tmp_path)
    for piece, least in {
        "screen": 8,
        "almanac": 9,
        "next": 9,
        "journeys": 9,
        "tables": 9,
        "flowcharts": 8,
        "map": 5,
    }.items():
        with pdfplumber.open(gm / f"{piece}.pdf") as pdf:
            # Away from the route map and the rose, whose figures are smaller, as are those of a day's strip.
            page = pdf.pages[-1 if piece != "map" else 0]
            sizes = [
                char["size"]
                for char in page.chars
                if char["bottom"] < page.height - 50 and char["text"].strip() and not in_a_strip(char)
            ]
        assert min(sizes) >= least - 0.05, piece
