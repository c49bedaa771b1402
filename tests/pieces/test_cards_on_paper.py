"""Encounter cards in a real PDF."""

import re

import pytest
from pypdf import PdfReader

from support.card_reader import says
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
    assert says("edge", " ".join(page.text for page in pages))
    assert all(page.width - right >= 10 for page in pages for _, _, right, _ in page.runs)


@pytest.mark.parametrize("key", ["name", "stats", "notes"])
def test_whatever_makes_a_card_tall_it_stays_on_the_paper(key, tmp_path):
    words = [f"entry{number}z" for number in range(600 if key == "stats" else 400 if key == "name" else 90)]
    text = ("\\n\\n" if key == "notes" else " ").join(words)
    region = region_of(
        "terrain: {plain: {encounters: [$riders]}}", f'encounters: {{riders: {{{key}: "{text}"}}}}'
    )
    pages = printed(region, dealt(region, 1, any_weather=False), tmp_path)
    assert re.findall(r"entry\d+z", " ".join(page.text for page in pages)) == words
    assert all(bottom >= 10 for page in pages for _, bottom, _, _ in page.runs)


@pytest.mark.parametrize(("any_weather", "to_a_page"), [(True, 6), (False, 12)])
def test_plain_rows_stand_two_abreast_and_many_to_a_page(any_weather, to_a_page, tmp_path):
    region = region_of("terrain: {hills: {encounters: [2d4 wolves]}}")
    pages = printed(region, dealt(region, 12, any_weather), tmp_path)
    assert pages[0].text.count("wolves") >= to_a_page
    assert all(right - left < page.width / 2 for page in pages for left, _, right, _ in page.runs)


def test_a_line_never_breaks_between_a_statistic_and_its_number(tmp_path):
    stats = [f"{name} {number}" for number in range(1, 21) for name in ("AC", "Morale", "HD")]
    region = region_of(
        "party: {lookout: +20}\nterrain: {hills: {encounters: [$ogre]}}",
        f"encounters: {{ogre: {{disposition: halt, hp: 19, stats: '{', '.join(stats)}'}}}}",
    )
    printed(region, dealt(region, 1, any_weather=False), tmp_path)
    [page] = PdfReader(tmp_path / "cards.pdf").pages
    lines = [re.findall(r"(?:AC|Morale|HD) +\d+", line) for line in page.extract_text().splitlines()]
    assert sum(map(bool, lines)) > 5
    assert [" ".join(it.split()) for line in lines for it in line] == stats
