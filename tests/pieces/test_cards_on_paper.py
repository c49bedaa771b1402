"""Encounter cards in a real PDF."""

import re
from itertools import pairwise
from statistics import median

import pytest

from support.cards import card_html
from support.printed import sheets
from support.regions import region_of
from travelkit.dice.keyed import DiceKey
from travelkit.kit.cards.rolling import roll_card, roll_day_card
from travelkit.procedures.conditions import Conditions
from travelkit.rendering.pdf.renderer import PdfRenderer
from travelkit.rendering.theme import Theme

STYLES = "".join(
    f'<link rel="stylesheet" href="../site.files/{name}.css">' for name in ("fonts", "print", "paper-a4")
)


def printed(region, cards, folder):
    html = STYLES + "".join(card_html(region, card).replace('id="card-1"', "") for card in cards)
    pdf, warnings = PdfRenderer(Theme().assets).print(html, {})
    assert not warnings
    (folder / "cards.pdf").write_bytes(pdf)
    return sheets(folder / "cards.pdf")


def dealt(region, count, any_weather):
    [terrain] = region.land.travelled
    for key in map(DiceKey("seed").at, range(count)):
        encounter = region.land.tables_in(terrain).encounters.pick(key)
        if any_weather:
            yield roll_card(encounter, key, Conditions(region, terrain), any_weather=True)
        else:
            yield roll_day_card(encounter, key, Conditions(region, terrain))


@pytest.mark.parametrize("any_weather", [True, False])
def test_a_card_longer_than_a_page_is_printed_in_full(any_weather, tmp_path):
    words = [f"entry{number}z" for number in range(1500)]
    region = region_of(f"""
        party:
          lookout: +20
          members: [{{name: {"Maximilian " * 5}, athletics: -10}}, {{name: Bo, athletics: +20}}]
        terrain: {{plain: {{encounters: [$riders]}}}}
        encounters:
          riders: {{disposition: approach, closing: {" ".join(words[:200])}, notes: {" ".join(words[200:])}}}
    """)
    pages = printed(region, dealt(region, 1, any_weather), tmp_path)
    assert len(pages) > 1
    assert re.findall(r"entry\d+z", " ".join(page.text for page in pages)) == words
    assert "out of sight" in pages[-1].text
    assert all(page.width - right >= 10 for page in pages for _, _, right, _ in page.runs)


@pytest.mark.parametrize("any_weather", [True, False])
def test_a_plain_row_takes_two_or_three_lines(any_weather, tmp_path):
    region = region_of("terrain: {hills: {encounters: [2d4 wolves]}}")
    [page] = printed(region, dealt(region, 12, any_weather), tmp_path)
    tops = sorted({round(top) for left, _, right, top in page.drawn if right - left > 150})
    heights = [upper - lower for lower, upper in pairwise(tops) if upper - lower > 3]
    # A line is under 4 mm, and the frame takes under 3.
    assert 5 < median(heights) <= 15
